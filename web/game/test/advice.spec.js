// Hints and the review, which a worker works out.
import { expect } from "@playwright/test";
import { test } from "./table.js";

test("hints give each empty square's result and distance", async ({ table }) => {
  await table.start({ Game: "Two players" });
  await table.click(0, 3, 1, 4);
  await table.hints.click();
  const losses = Array(3).fill("loss in 2");
  await expect(table.squares).toHaveText(["", "", "win in 1", "", "", "draw in 5", ...losses]);
  await expect(table.squares.nth(2)).toHaveAccessibleName("top right, empty, win in 1");
});

const HANDS = {
  mouse: (square) => square.click(),
  touch: (square) => square.tap(),
  keyboard: (square) => square.press("Enter"),
};

for (const [Board, opening, first] of [
  ["3×3", [0, 1], "win in 5"],
  ["4×4", [0, 4, 1, 5, 2, 6], "win in 1"],
  ["5×5", [12, 0, 11, 4], "win in 3"],
  ["6×6", [14, 0, 15, 5], "win in 3"],
  ["Vanishing", [4, 1], "win in 7"],
]) {
  test(`on ${Board}, following the hints wins, by mouse, touch and keyboard`, async ({
    table,
    browserName,
  }) => {
    await table.start({ Game: "Two players", Board });
    await table.click(...opening);
    await table.hints.click();
    for (const [hand, mark] of Object.entries(HANDS)) {
      // Playwright cannot tap in Firefox.
      if (hand === "touch" && browserName === "firefox") continue;
      await expect(table.squares.filter({ hasText: first }).first()).toBeVisible();
      const start = await table.board();
      while (!(await table.result.isVisible())) {
        const before = await table.board();
        await expect(table.squares.nth(before.indexOf("."))).not.toBeEmpty();
        const worths = (await table.squares.allTextContents()).map((hint) => {
          const [result, , plies] = hint.split(" ");
          return { win: 100 - plies, draw: 0, loss: plies - 100 }[result] ?? -Infinity;
        });
        await mark(table.squares.nth(worths.indexOf(Math.max(...worths))));
        await expect.poll(() => table.board()).not.toBe(before);
      }
      await expect(table.result, hand).toContainText("X wins!");
      while ((await table.board()) !== start) await table.press("Undo");
    }
  });
}

test("the page searches nothing, and takes a move while the worker is busy", async ({
  table,
  page,
}) => {
  await page.evaluate(() => {
    window.WebAssembly = undefined;
  });
  await page.route(
    /worker-/,
    (route) => route.fulfill({ contentType: "text/javascript", body: "" }),
    { times: 1 },
  );
  await table.start({ Game: "Two players", Board: "6×6" });
  await table.click(14, 0, 15);
  const silent = page.waitForEvent("worker");
  await table.hints.click();
  await silent;
  await expect(page.locator(".remarks .made")).toHaveText("Working out the hints…");
  await table.click(5);
  await expect(table.squares.nth(16)).toHaveText("win in 3");
});

test("without its worker, the game says so and plays on", async ({ table, page }) => {
  await page.evaluate(() => {
    window.Worker = undefined;
  });
  await table.start({ Level: "Easy" });
  await table.hints.click();
  await expect(page.locator(".remarks .made")).toHaveText("The hints did not load.");
  await table.play(4, 8, 7);
  await expect(table.result).toContainText("The review did not load.");
});

test("the review shows the move that lost, and a better one", async ({ table }) => {
  await table.start({ Level: "Easy" });
  await table.play(4, 8, 7);
  await table.expectBoard("OOO.X..XX");
  await expect(table.result).toContainText(
    "Move 5, bottom middle, lost the win. Better was top right.",
  );
  await table.press("Show me");
  await table.expectBoard("OO..X...X");
  await expect(table.squares.nth(7)).toHaveAccessibleName("bottom middle, empty, loss played");
  await expect(table.squares.nth(2)).toHaveAccessibleName("top right, empty, win better");
  await table.press("The end");
  await table.expectBoard("OOO.X..XX");
});

test("the review goes back from the lost draw to the lost win", async ({ table }) => {
  await table.start({ Game: "Two players" });
  // X's corner is answered on an edge, which loses. X lets that go, and then fails to block.
  await table.click(0, 1, 2, 4, 3, 7);
  await expect(table.result).toContainText(
    "Move 5, middle left, lost the draw. Better was bottom middle.",
  );
  await table.press("Show me");
  await table.expectBoard("XOX.O....");
  await table.press("Earlier");
  await expect(table.result).toContainText("Move 3, top right, lost the win.");
  await table.expectBoard("XO.......");
  await table.press("Undo");
  await table.expectBoard("XOXXO....");
});
