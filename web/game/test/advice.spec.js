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
  await expect(table.remark).toHaveText("Working out the hints…");
  await table.click(5);
  await expect(table.squares.nth(16)).toHaveText("win in 3");
});

test("without its worker, the game says so, plays on, and can try again", async ({
  table,
  page,
}) => {
  await page.evaluate(() => {
    [window.Kept, window.Worker] = [window.Worker, undefined];
  });
  await table.start({ Level: "Easy" });
  await table.hints.click();
  await expect(table.remark).toHaveText(/did not load, or took too long. Try again$/);
  await table.play(4, 8, 7);
  await expect(table.result).toContainText("The review did not load.");
  await page.evaluate(() => {
    window.Worker = window.Kept;
  });
  await table.press("Try again");
  await expect(table.result).toContainText("Better was");
  await expect(table.squares.nth(7), "the link that had the focus has gone").toBeFocused();
});

test("a worker that hangs over the computer's move can be tried again", async ({ table, page }) => {
  await page.route(
    /worker-/,
    (route) => route.fulfill({ contentType: "text/javascript", body: "" }),
    { times: 1 },
  );
  await table.start({ Board: "6×6", Level: "Easy" });
  const silent = page.waitForEvent("worker");
  await table.click(14);
  await silent;
  await table.wait(20_000);
  await table.press("Try again");
  await table.wait(500);
  await expect(table.turn).toHaveText("Your turn (X)");
  await expect(table.button("Try again")).toBeHidden();
});

test("under a strict policy the tables still advise, and a search says what it needs", async ({
  table,
  page,
}) => {
  await page.context().route("**", async (route) => {
    const response = await route.fetch();
    const headers = { ...response.headers(), "content-security-policy": "default-src 'self'" };
    await route.fulfill({ response, headers });
  });
  await page.reload();
  await table.start({ Level: "Easy" });
  await table.hints.click();
  await expect(table.squares.first()).toHaveText("draw in 9");
  await table.play(4, 8, 7);
  await expect(table.result).toContainText("Better was");
  for (const [Board, hint] of [
    ["4×4", "draw in 16"],
    ["Vanishing", "draw"],
  ]) {
    await table.press("Menu");
    await table.start({ Board });
    await expect(table.squares.first()).toHaveText(hint);
  }
  for (const Board of ["5×5", "6×6"]) {
    await table.press("Menu");
    await table.start({ Board, Level: "Difficult" });
    await expect(table.remark).toContainText("needs WebAssembly");
    await table.click(8);
    await expect(table.remark).not.toContainText("needs WebAssembly");
    await table.wait(500);
    await expect(table.remark).toContainText("needs WebAssembly");
  }
  await page.context().unrouteAll();
});

test("the review shows the move that lost, and play goes on from a better one", async ({
  table,
}) => {
  await table.start({ Level: "Easy" });
  await table.play(4, 8, 7);
  await expect(table.result).toContainText(
    "Move 5, bottom middle, missed a win and lost the game. Better was top right.",
  );
  await table.press("Show me");
  await table.expectBoard("OO..X...X");
  await expect(table.status).toContainText("The board shows the game before move 5.");
  await expect(table.squares.nth(7)).toHaveText("played");
  await expect(table.squares.nth(2)).toHaveText("better");
  await table.click(4);
  await table.press("The end");
  await table.expectBoard("OOO.X..XX");

  await table.press("Show me");
  await table.play(2);
  await table.expectBoard("OOXOX...X");
  await expect(table.result).toBeHidden();
});

test("the review goes back from the lost game to the missed win, and Undo from there", async ({
  table,
}) => {
  await table.start({ Game: "Two players" });
  // X's corner is answered on an edge, which loses. X lets that go, and then fails to block.
  await table.click(0, 1, 2, 4, 3, 7);
  await expect(table.result).toContainText(
    "Move 5, middle left, lost the game. Better was bottom middle.",
  );
  await table.press("Show me");
  await table.expectBoard("XOX.O....");
  await table.press("Earlier");
  await expect(table.result).toContainText("Move 3, top right, missed a win.");
  await table.expectBoard("XO.......");
  await table.press("Undo");
  await table.expectBoard("X........");
});

test("where no move changed the result, the review shows the one that hastened it most", async ({
  table,
}) => {
  await table.start({ Game: "Two players", Board: "Vanishing" });
  // O's moves bring the loss 4 plies nearer, then none, and then 2.
  await table.click(1, 0, 4, 7, 3, 2, 5);
  await expect(table.result).toContainText("Move 2, top left, hastened the loss.");
});

test("a defence that holds out longest has no move to blame", async ({ table }) => {
  await table.start({ Board: "Vanishing", Level: "Difficult", "Play as": "O" });
  await table.hints.click();
  await table.wait(500);
  for (let turn = 0; turn < 6; turn++) {
    await table.squares
      .filter({ hasText: `loss in ${12 - 2 * turn}` })
      .first()
      .click();
    await table.wait(500);
  }
  await expect(table.result).toContainText("No move lost it");
});
