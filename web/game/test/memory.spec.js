import { expect } from "@playwright/test";
import { KEY, test } from "./table.js";

// Version 1, as docs/javascript.md gives it. Every later release must open this.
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

const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

async function openWith(page, text) {
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
  await page.reload();
}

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
  await expect(page.locator("label:has(:checked)")).toHaveText([
    "Computer",
    "4×4",
    "Easy",
    "X",
    "X",
  ]);
});

test("version 1 is what the game writes", async ({ table, page }) => {
  await table.start({ Game: "Ladder" });
  await table.climb();
  await table.play(4);
  expect(JSON.parse(await stored(page))).toEqual(STORED);
});

test("version 1 opens, and other choices leave its score alone", async ({ table, page }) => {
  await openWith(page, TEXT);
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

test("a reset asks first, and then forgets everything", async ({ table, page }) => {
  await openWith(page, TEXT);
  page.once("dialog", (dialog) => dialog.dismiss());
  await table.press("Reset everything");
  expect(await stored(page)).toBe(TEXT);
  page.once("dialog", (dialog) => dialog.accept());
  await table.press("Reset everything");
  await page.reload();
  await expect(page.getByRole("radio", { name: "Computer" })).toBeChecked();
  await table.start({ Game: "Ladder" });
  await table.expectBoard(".........");
  await expect(table.heading).toContainText("Level 1 of 5");
});

test("damage costs only the part that is damaged", async ({ table, page }) => {
  await table.start();
  for (const [text, heading, board] of [
    [TEXT.slice(0, 50), "Level: medium", "........."],
    ["null", "Level: medium", "........."],
    [TEXT.replace('"size":3,"mode"', '"size":7,"mode"'), "Level: medium", "........."],
    [JSON.stringify({ ...STORED, matches: { "3x3 ladder": null } }), "Level 1 of", "........."],
    [TEXT.replace('"won":1', '"won":-1'), "Level 1 of", "........."],
    [TEXT.replace("[4,8]", "[4,4]"), "Level 2 of", "........."],
    [TEXT.replace('"game"', '"gone"'), "Level 2 of", "........."],
    [TEXT, "Level 2 of", "....X...O"],
  ]) {
    await openWith(page, text);
    await expect(table.heading).toContainText(heading);
    await table.expectBoard(board);
  }
});

test("what a newer release stored is neither read nor overwritten", async ({ table, page }) => {
  const newer = JSON.stringify({ ...STORED, version: 2 });
  await openWith(page, newer);
  await table.start({ Game: "Ladder" });
  await table.play(8);
  await table.expectBoard("O.......X");
  await expect(page.getByRole("alert")).toHaveText("This browser is not keeping your games.");
  expect(await stored(page)).toBe(newer);
});

for (const [fault, owner, name] of [
  ["full", "Storage.prototype", "setItem"],
  ["forbidden", "window", "localStorage"],
]) {
  test(`the game plays on, and says so, when storage is ${fault}`, async ({ table, page }) => {
    await page.addInitScript(
      `Object.defineProperty(${owner}, "${name}", { get() { throw new Error("${fault}"); } })`,
    );
    await page.reload();
    await table.start({ Level: "Easy" });
    await table.play(4);
    await table.press("Menu");
    await table.start();
    await table.expectBoard("O...X....");
    await expect(page.getByRole("alert")).toHaveText("This browser is not keeping your games.");
  });
}

test("a tab left open does not undo what another has played", async ({ table, page, context }) => {
  await table.start({ Game: "Two players" });
  const second = await context.newPage();
  await second.goto("./");
  await second.getByRole("button", { name: "Play", exact: true }).click();
  await second.keyboard.press("1");
  await table.expectBoard("X........");
  await table.click(8);
  expect(JSON.parse(await stored(page)).matches["3x3 two-players"].game.moves).toEqual([0, 8]);
});
