// Tabs share their matches. One that nobody is using never moves or writes.
import { expect } from "@playwright/test";
import { test } from "./table.js";

/** Counts a tab's writes from now on, and gives a way to ask for the count. */
async function countWrites({ page }) {
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    window.writes = 0;
    Storage.prototype.setItem = function (...item) {
      window.writes++;
      setItem.apply(this, item);
    };
  });
  return () => page.evaluate(() => window.writes);
}

test("an idle tab with another side follows the game, and leaves it alone", async ({ table }) => {
  await table.start({ Level: "Easy", "Play as": "O" });
  await table.wait(500);
  await table.expectBoard("X........");
  const writes = await countWrites(table);
  const used = await table.newTab();
  await used.start({ "Play as": "X" });
  await used.click(4);
  await table.expectBoard("....X....");
  await used.wait(3000);
  await used.expectBoard("O...X....");
  await table.expectBoard("O...X....");
  expect(await writes()).toBe(0);

  // The person comes back to the first tab, and plays on.
  await table.play(8);
  await used.expectBoard("OO..X...X");
});

test("a reset stands, though another tab shows a game that the computer begins", async ({
  table,
}) => {
  await table.start({ Level: "Easy", "Play as": "O" });
  await table.wait(500);
  await table.expectBoard("X........");
  const used = await table.newTab();
  used.page.once("dialog", (dialog) => dialog.accept());
  await used.press("Reset everything");
  await table.expectBoard(".........");
  await used.wait(3000);
  expect(JSON.parse(await used.stored())).toMatchObject({
    settings: { level: "careful", side: "X" },
  });
  expect(JSON.parse(await used.stored()).matches).toEqual({});
});

test("a tab takes over the computer's turn from one that closed, once it is used", async ({
  table,
}) => {
  await table.start({ Level: "Easy" });
  const closing = await table.newTab();
  await closing.start();
  await closing.click(4);
  await table.expectBoard("....X....");
  await closing.page.close();
  await table.type("Shift");
  await table.wait(500);
  await table.expectBoard("O...X....");
});

test("each tab reloads to its own game, and saves without undoing the other's", async ({
  table,
  page,
}) => {
  await table.start({ Game: "Two players" });
  await table.click(0);
  const other = await table.newTab();
  await other.start({ Board: "4×4" });
  await other.click(5);
  await page.reload();
  await table.click(8);
  await table.expectBoard("X.......O");
  await other.page.reload();
  await other.expectBoard(".....X..........");
});

test("a move writes no settings over another tab's, nor over a reset", async ({ table }) => {
  const settings = async () => JSON.parse(await table.stored()).settings;
  await table.start({ Game: "Two players" });
  const other = await table.newTab();
  await other.choose({ Board: "4×4", Game: "Ladder" });
  await table.click(0);
  await table.expectBoard("X........");
  expect(await settings()).toMatchObject({ board: "4x4", mode: "ladder" });

  other.page.once("dialog", (dialog) => dialog.accept());
  await other.press("Reset everything");
  await table.expectBoard(".........");
  await table.click(4);
  await table.expectBoard("....X....");
  expect(await settings()).toMatchObject({ board: "3x3", mode: "computer" });
});

test("after a failed save, a tab keeps its own game and the other's", async ({ table, page }) => {
  await table.start({ Game: "Two players" });
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      Storage.prototype.setItem = setItem;
      throw new Error("full");
    };
  });
  await table.click(0);
  await expect(page.getByRole("alert")).toHaveText("This browser is not keeping your games.");
  const other = await table.newTab();
  await other.start({ Board: "4×4" });
  await other.click(5);
  await expect.poll(() => table.stored()).toContain('"moves":[5]');
  await table.click(8);
  expect(JSON.parse(await table.stored()).matches).toMatchObject({
    "3x3 two-players": { game: { moves: [0, 8] } },
    "4x4 two-players": { game: { moves: [5] } },
  });
});
