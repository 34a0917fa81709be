import { expect } from "@playwright/test";
import { test } from "./table.js";

test("the start screen defaults to careful, with X beginning", async ({ table }) => {
  await expect(table.chosen).toHaveText(["Computer", "3×3", "Careful", "X", "X"]);
  await table.start();
  await expect(table.status).toContainText("Your turn (X)");
});

test("a win leaves its line in view, and every button alive", async ({ table, page }) => {
  await table.start({ Level: "Easy" });
  await table.play(3, 4);
  await table.click(5);
  await expect(table.status).toContainText("You win!");
  await table.wait(5000);
  for (const square of [3, 4, 5]) await table.squares.nth(square).hover();
  await expect(page.locator(".primary")).toHaveText("Play again");
  await table.click(8);
  await table.expectBoard("OO.XXX...");
  await table.press("New game");
  await table.expectBoard(".........");
  await expect(table.score).toHaveText(["1", "0", "0"]);
});

test("careful blocks, and takes its win", async ({ table }) => {
  await table.start({ Level: "Careful" });
  await table.play(8, 7);
  await table.expectBoard("O.....OXX");
  await table.play(5);
  await table.expectBoard("O..O.XOXX");
});

test("the computer can begin, takes square 0, and beats careless play", async ({ table }) => {
  await table.start({ Level: "Difficult", "Play as": "O" });
  await table.wait(499);
  await table.expectBoard(".........");
  await table.wait(1);
  await table.expectBoard("X........");
  while (!(await table.status.textContent()).includes("wins"))
    await table.play((await table.board()).indexOf("."));
  await expect(table.status).toContainText("The computer wins");
  await table.press("Play again");
  await table.wait(500);
  await table.expectBoard("X........");
  await expect(table.score).toHaveText(["1", "0", "0"]);
});

test("two players can draw, with O beginning", async ({ table }) => {
  await table.start({ Game: "Two players", "Who begins": "O" });
  await expect(table.status).toContainText("O’s turn");
  await table.click(0, 1, 2, 4, 3, 5, 7, 6, 8);
  await expect(table.status).toContainText("It’s a draw");
  await expect(table.score).toHaveText(["0", "1", "0"]);
});

test("each win climbs the ladder, a loss stays, and the top is marked, perfect and kept", async ({
  table,
}) => {
  await table.start({ Game: "Ladder" });
  await table.fixRandom(0.99);
  await table.play(0, 1, 3);
  await expect(table.status).toContainText("The computer wins You stay on level 1.");
  await expect(table.result).toContainText("Better was");
  await expect(table.result).toContainText("You stay on level 1.");
  await table.press("Play again");
  for (const level of [1, 2, 3, 4]) {
    await expect(table.heading).toContainText(`Level ${level} of 5:`);
    await table.climb();
  }
  await table.play(0, 1);

  await table.press("Menu");
  await table.start();
  await expect(table.heading).toHaveText("Level 5 of 5, the top: perfect");
  await expect(table.score).toHaveText(["4", "0", "1"]);
  await table.expectBoard("XXO.O....");
});

test("a win at the top of the ladder is called one", async ({ table, page }) => {
  const game = { version: 1, size: 6, line: 4, first: "X", moves: [14, 0, 15, 5, 16, 30] };
  const match = { side: "X", game, earlier: { won: 4, drawn: 0, lost: 0 } };
  await page.evaluate(() => history.pushState({ version: 1, board: "6x6", mode: "ladder" }, ""));
  await table.openWith(JSON.stringify({ version: 2, matches: { "6x6 ladder": match } }));
  await table.click(17);
  await expect(table.result).toContainText("You have beaten level 5, the top.");
});

/** Wins on this line for X, and gives how the stroke lies over the squares and their marks. */
async function strike(table, line) {
  const others = [...Array(await table.squares.count()).keys()].filter((i) => !line.includes(i));
  await table.click(...line.flatMap((square, i) => [square, others[i]]).slice(0, -1));
  return table.page.locator(".strike path").evaluate((stroke) => {
    const points = (path, count) =>
      Array.from({ length: count }, (_, i) =>
        path
          .getPointAtLength((i / (count - 1)) * path.getTotalLength())
          .matrixTransform(path.getScreenCTM()),
      );
    const boxes = [...document.querySelectorAll(".square")].map((s) => s.getBoundingClientRect());
    const along = points(stroke, 300);
    // Of the squares' middles, the ones that it passes near.
    const crossed = boxes.flatMap(({ x, y, width }, square) =>
      along.some((p) => Math.hypot(p.x - x - width / 2, p.y - y - width / 2) < width / 4)
        ? [square]
        : [],
    );
    const width = Number.parseFloat(getComputedStyle(stroke).strokeWidth) * stroke.getScreenCTM().a;
    const touches = (q) => along.some((p) => Math.hypot(p.x - q.x, p.y - q.y) < width);
    const arms = [...document.querySelectorAll(".mark.ink-X path")];
    const hidden = Math.max(...arms.map((arm) => points(arm, 50).filter(touches).length / 50));
    return { crossed, hidden };
  });
}

for (const [size, lines] of Object.entries({
  "3×3": ["012", "345", "678", "036", "147", "258", "048", "246"],
  "5×5": ["17dj", "48cg", "lmno"],
})) {
  test(`on ${size} a line is struck through, and each X keeps both arms`, async ({ table }) => {
    await table.start({ Game: "Two players", Board: size });
    for (const digits of lines) {
      const line = [...digits].map((digit) => Number.parseInt(digit, 25));
      const { crossed, hidden } = await strike(table, line);
      expect(crossed).toEqual(line);
      expect(hidden, `the share of an arm under line ${line}`).toBeLessThan(0.3);
      await table.press("Play again");
    }
  });
}

test("clicks out of turn or on a taken square do nothing", async ({ table }) => {
  await table.start({ Level: "Easy" });
  await table.click(4, 5, 6);
  await table.wait(500);
  await table.expectBoard("O...X....");
  await table.click(0, 4);
  await table.wait(2000);
  await table.expectBoard("O...X....");
});

for (const action of ["Undo", "New game"]) {
  test(`${action} during the pause lets no stale move land`, async ({ table }) => {
    await table.start({ Level: "Easy" });
    await table.click(4);
    await table.wait(400);
    await table.press(action);
    await table.click(0);
    await table.wait(400);
    await table.expectBoard("X........");
    await table.wait(2000);
    await table.expectBoard("XO.......");
  });
}

test("switching Hints does not start the computer's pause again", async ({ table }) => {
  await table.start({ Level: "Easy" });
  await table.click(4);
  await table.wait(400);
  await table.hints.click();
  await table.wait(100);
  await table.expectBoard("O...X....");
});

test("the computer waits while the menu shows", async ({ table }) => {
  await table.start({ Level: "Easy" });
  await table.click(4);
  await table.press("Menu");
  await table.wait(2000);
  await table.start();
  await table.expectBoard("....X....");
  await table.wait(500);
  await table.expectBoard("O...X....");
});

test("undoing a win takes back its point", async ({ table }) => {
  await table.start({ Level: "Easy" });
  await table.play(6, 7);
  await table.click(8);
  await table.press("Undo");
  await expect(table.button("Play again")).toBeHidden();
  await expect(table.score).toHaveText(["0", "0", "0"]);
  await table.press("Undo");
  await table.expectBoard("O.....X..");
});
