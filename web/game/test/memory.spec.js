import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./table.js";

const STORED = {
  version: 1,
  settings: { size: 3, mode: "ladder", level: "medium", side: "X", first: "X", hints: false },
  matches: {
    "3x3 ladder": {
      side: "X",
      game: { version: 1, size: 3, line: 3, first: "X", moves: [4, 8] },
      earlier: { won: 1, drawn: 0, lost: 0 },
    },
  },
};
const TEXT = JSON.stringify(STORED);

const stored = (name) => readFileSync(`../../tests/stored/${name}.json`, "utf8");
const VERSION_1 = stored("browser-v1");

test("a reload keeps the game, Back shows the menu, and Forward the game", async ({
  table,
  page,
}) => {
  await table.start({ Board: "4×4", Level: "Easy" });
  await table.click(5);
  await page.reload();
  await table.expectBoard(".....X..........");
  await table.wait(500);
  await table.expectBoard("O....X..........");
  await page.goBack();
  await expect(table.button("Play")).toBeVisible();
  await page.goForward();
  await table.expectBoard("O....X..........");
  await table.press("Menu");
  await page.reload();
  await expect(table.chosen).toHaveText(["Computer", "4×4", "Easy", "X", "X"]);
});

test("version 4 is what the game writes, and it opens, as do versions 2 and 3", async ({
  table,
}) => {
  await table.choose({ Level: "Medium" });
  await table.start({ Game: "Two players", Board: "Vanishing", "Who begins": "O" });
  await table.click(4);
  await table.press("New game");
  expect(JSON.parse(await table.stored())).toEqual(JSON.parse(stored("browser-v4")));
  for (const name of ["browser-v2", "browser-v3", "browser-v4"]) {
    await table.openWith(stored(name));
    await table.listed("Continue", "1 move");
    await table.expectBoard("....O....");
    expect(JSON.parse(await table.stored()).settings).toEqual(JSON.parse(stored(name)).settings);
  }
});

test("all that the second release kept opens whole", async ({ table, page }) => {
  const { matches } = JSON.parse(VERSION_1);
  // Its history entries said only this.
  await page.evaluate(() => history.pushState("game", ""));
  await table.openWith(VERSION_1);
  await table.expectBoard(".....O........XX");
  await expect(table.hints).toBeChecked();
  expect(await table.stored(), "looking writes nothing").toBe(VERSION_1);
  await table.press("Menu");
  await expect(table.chosen).toHaveText(["Computer", "4×4", "Careful", "O", "X"]);

  await table.start({ Board: "5×5", Level: "Easy" });
  await table.expectBoard("......X.....X..........OO");
  await table.press("Menu");
  await table.start({ Board: "3×3", Game: "Ladder" });
  await table.expectBoard("....X...O");
  await expect(table.heading).toContainText("Level 3 of 5");
  expect(JSON.parse(await table.stored()).matches).toMatchObject(matches);

  await table.press("Menu");
  await table.start({ Game: "Two players" });
  await expect(table.status).toContainText("O’s turn");
  await expect(table.score).toHaveText(["0", "1", "1"]);
});

test("version 1 opens, and other choices leave its score alone", async ({ table }) => {
  await table.openWith(TEXT);
  await table.start({ Game: "Two players" });
  await expect(table.score).toHaveText(["0", "0", "0"]);
  await table.click(0);
  await table.press("Menu");
  await table.start({ Game: "Ladder" });
  await table.expectBoard("....X...O");
  await expect(table.heading).toContainText("Level 2 of 5");

  await table.press("Menu");
  await table.start({ "Who begins": "O" });
  await table.wait(500);
  await table.expectBoard("O........");
  await expect(table.score).toHaveText(["1", "0", "0"]);

  await table.press("Menu");
  await table.start({ "Play as": "O" });
  await table.expectBoard(".........");
  await expect(table.score).toHaveText(["0", "0", "1"]);
});

test("a reset asks first, forgets everything, and says so", async ({ table, page }) => {
  await table.openWith(TEXT);
  page.once("dialog", (dialog) => dialog.dismiss());
  await table.press("Reset everything");
  expect(await table.stored()).toBe(TEXT);
  page.once("dialog", (dialog) => dialog.accept());
  await expect(table.status).toBeEmpty();
  await table.press("Reset everything");
  await expect(table.status).toHaveText("Everything is erased.");
  await page.reload();
  await expect(page.getByRole("radio", { name: "Computer" })).toBeChecked();
  await table.start({ Game: "Ladder" });
  await table.expectBoard(".........");
  await expect(table.heading).toContainText("Level 1 of 5");
});

test("damage costs only the part that is damaged", async ({ table, page }) => {
  await page.evaluate(() => history.pushState("game", ""));
  const setAside = TEXT.replace('"earlier"', '"setAside":{"side":"X","game":7},"earlier"');
  for (const [text, heading, board] of [
    [TEXT.slice(0, 50), "Level: careful", "........."],
    ["null", "Level: careful", "........."],
    [TEXT.replace('"size":3,"mode"', '"size":7,"mode"'), "Level 2 of", "....X...O"],
    [setAside, "Level 2 of", "....X...O"],
    [JSON.stringify({ ...STORED, matches: { "3x3 ladder": null } }), "Level 1 of", "........."],
    [TEXT.replace('"won":1', '"won":-1'), "Level 1 of", "........."],
    [TEXT.replace("[4,8]", "[4,4]"), "Level 2 of", "........."],
    [TEXT.replace('"game"', '"gone"'), "Level 2 of", "........."],
    [TEXT, "Level 2 of", "....X...O"],
  ]) {
    await table.openWith(text);
    await expect(table.heading).toContainText(heading);
    await table.expectBoard(board);
  }
});

test("what a newer release stored is neither read nor overwritten", async ({ table, page }) => {
  const newer = JSON.stringify({ ...STORED, version: 5 });
  await table.openWith(newer);
  await table.start({ Game: "Ladder" });
  await table.play(8);
  await table.expectBoard("O.......X");
  await expect(page.getByRole("alert")).toHaveText("This browser is not keeping your games.");
  expect(await table.stored()).toBe(newer);
});

for (const [fault, owner, name] of [
  ["full", "Storage.prototype", "setItem"],
  ["forbidden", "window", "localStorage"],
]) {
  test(`the game plays on, and says so, when storage is ${fault}`, async ({ table, page }) => {
    const breakage = await page.addInitScript(
      `Object.defineProperty(${owner}, "${name}", { get() { throw new Error("${fault}"); } })`,
    );
    await page.reload();
    await breakage.dispose();
    await table.start({ Level: "Easy" });
    await table.play(4);
    await table.press("Menu");
    await table.start();
    await table.expectBoard("O...X....");
    await expect(page.getByRole("alert")).toHaveText("This browser is not keeping your games.");
    await page.reload();
  });
}

test("each match keeps its own side and first player", async ({ table }) => {
  await table.start({ Level: "Easy" });
  await table.play(4);
  await table.press("Menu");
  await table.start({ "Play as": "O", "Who begins": "O", Level: "Careful" });
  await table.play(8);
  await table.press("Menu");
  await table.choose({ Level: "Easy" });
  await expect(table.chosen).toHaveText(["Computer", "3×3", "Easy", "X", "X"]);
  await table.start();
  await table.expectBoard("O...X....");
  await table.press("Menu");
  await table.start({ Level: "Careful" });
  await table.expectBoard("X.......O");
});

test("a side that was just chosen stays when the level changes", async ({ table, page }) => {
  await table.start({ Level: "Easy" });
  await table.play(4);
  await table.press("Menu");
  await table.choose({ Level: "Careful", "Play as": "O" });
  await table.choose({ Level: "Easy" });
  await expect(table.chosen).toHaveText(["Computer", "3×3", "Easy", "O", "X"]);
  await expect(page.getByText("Your game of 2 moves stays in the list.")).toBeVisible();

  await table.start({ Level: "Medium" });
  await table.press("Menu");
  await page.getByRole("group", { name: "Play as" }).getByRole("radio", { name: "O" }).click();
  await table.choose({ Level: "Easy" });
  await expect(table.chosen).toHaveText(["Computer", "3×3", "Easy", "O", "X"]);
});

test("a reload keeps the menu's choices, whatever another tab has chosen", async ({
  table,
  page,
}) => {
  await table.start({ Level: "Easy" });
  await table.play(4);
  await table.press("Menu");
  await table.choose({ Level: "Medium", "Play as": "O" });
  await (await table.newTab()).choose({ Board: "4×4", Game: "Ladder" });
  await page.reload();
  await expect(table.chosen).toHaveText(["Computer", "3×3", "Medium", "O", "X"]);
  await table.choose({ Level: "Easy" });
  await expect(table.chosen).toHaveText(["Computer", "3×3", "Easy", "O", "X"]);
});

test("Play follows a finished game with a new one, and keeps its point", async ({ table }) => {
  await table.start({ Game: "Two players", Board: "4×4" });
  await table.click(0, 4, 1, 5, 2, 6, 3);
  await table.press("Menu");
  await table.start();
  await table.expectBoard(".".repeat(16));
  await expect(table.score).toHaveText(["1", "0", "0"]);
});

test("so does a Play that comes before the board's code", async ({ table, page }) => {
  const game = { version: 1, size: 4, line: 4, first: "X", moves: [0, 4, 1, 5, 2, 6, 3] };
  const matches = { "4x4 careful": { ...STORED.matches["3x3 ladder"], game } };
  const asked = new Promise((resolve) => page.route(/4x4-/, resolve, { times: 1 }));
  await table.openWith(JSON.stringify({ version: 2, settings: { board: "4x4" }, matches }));
  await table.press("Play");
  await expect(table.status).toHaveText("Loading the board…");
  await (await asked).continue();
  await table.expectBoard(".".repeat(16));
  await expect(table.score).toHaveText(["2", "0", "0"]);
  await expect(table.squares.nth(5)).toBeFocused();
});
