// Undo only undoes, and a game that is left stays in a list.
import { expect } from "@playwright/test";
import { test } from "./table.js";

test("a game that is left outlasts any others, until it is finished", async ({ table, page }) => {
  await table.start({ Game: "Two players" });
  await table.click(0, 1, 2);
  await table.press("Menu");
  await table.start({ "Who begins": "O" });
  await table.click(0, 3, 1, 4, 2);
  await table.press("Play again");
  await table.click(0, 1, 2, 4, 3, 5);
  await table.press("New game");
  await page.reload();
  await expect(table.unfinished).toHaveText([
    "3×3, two players, O began, 6 moves.",
    "3×3, two players, X began, 3 moves.",
  ]);
  await expect(page.locator(".thumbnail")).toHaveText(["OXOOXX", "XOX"]);

  await table.listed("Continue", "3 moves");
  await table.expectBoard("XOX......");
  await expect(table.squares.nth(4)).toBeFocused();
  await table.press("Menu");
  await expect(table.unfinished).toHaveCount(2);
  await table.listed("Continue", "3 moves");
  await table.click(4, 3, 7);
  await table.press("Play again");
  await expect(table.unfinished).toHaveText(["3×3, two players, O began, 6 moves."]);
});

test("Undo brings no game back, and takes no point from an earlier one", async ({ table }) => {
  await table.start({ Game: "Two players" });
  await table.click(4);
  await table.press("New game");
  await table.click(0, 3, 1, 4, 8, 5);
  await table.press("Play again");
  await expect(table.button("Undo")).toBeDisabled();
  await table.type("Tab Enter");
  await table.expectBoard(".........");
  await expect(table.score).toHaveText(["0", "0", "1"]);
});

test("the list has every board's games, and Remove asks first", async ({ table, page }) => {
  await table.start({ Board: "4×4", Level: "Easy", "Play as": "O", "Who begins": "O" });
  await table.play(5);
  await table.press("Menu");
  await table.start({ Board: "3×3", Game: "Two players" });
  await table.click(4);
  await page.reload();
  await expect(table.unfinished).toHaveText(["4×4, easy, you are O, O began, 2 moves."]);
  await table.listed("Continue", "4×4");
  await table.expectBoard("X....O..........");

  page.once("dialog", (dialog) => dialog.dismiss());
  await table.listed("Remove", "3×3");
  await expect(table.unfinished).toHaveCount(1);
  page.once("dialog", (dialog) => dialog.accept());
  await table.listed("Remove", "3×3");
  await expect(table.status).toHaveText("Removed that game.");
  await expect(table.squares.nth(5)).toBeFocused();
  await page.goBack();
  await expect(table.unfinished).toHaveText(["4×4, easy, you are O, O began, 2 moves."]);
});

test("on the ladder a game counts at the level at which it began", async ({ table }) => {
  await table.start({ Game: "Ladder" });
  await table.fixRandom(0.99);
  await table.play(0);
  await table.press("New game");
  await table.climb();
  await table.climb();
  await table.listed("Continue", "ladder level 1");
  await expect(table.heading).toContainText("Level 1 of 5");
  // Level 3 would block with this roll.
  await table.fixRandom(0.4);
  await table.play(1, 2);
  await expect(table.result).toContainText("That was level 1. You are on level 3.");
  await table.press("Play again");
  await expect(table.heading).toContainText("Level 3 of 5");
  await expect(table.score).toHaveText(["3", "0", "0"]);
});

test("Play does not open a passed level on which no move is left", async ({ table }) => {
  await table.start({ Game: "Ladder" });
  await table.fixRandom(0.99);
  await table.play(0);
  await table.press("New game");
  await table.climb();
  await table.listed("Continue", "ladder level 1");
  await table.press("Undo");
  await table.press("Menu");
  await table.start();
  await expect(table.heading).toContainText("Level 2 of 5");
});

test("after Remove the focus is on the next row, and the chosen match comes first", async ({
  table,
  page,
}) => {
  await table.start({ Game: "Two players", Board: "4×4" });
  await table.click(0);
  await table.press("Menu");
  await table.start({ Board: "3×3" });
  await table.click(0, 1);
  await table.press("New game");
  await expect(table.unfinished).toHaveText([/^3×3/, /^4×4/]);
  page.once("dialog", (dialog) => dialog.accept());
  await table.listed("Remove", "3×3");
  await expect(page.getByRole("button", { name: /^Remove: 4×4/ })).toBeFocused();

  await page.route("**/4x4-*.js", (route) => route.abort());
  await page.reload();
  await expect(page.getByText("Its games are kept")).toBeVisible();
});
