import { expect } from "@playwright/test";
import { test } from "./table.js";

test("the start screen defaults to medium, with X beginning", async ({ table, page }) => {
  await expect(page.locator("label:has(:checked)")).toHaveText(["Computer", "Medium", "X", "X"]);
  await table.start();
  await expect(table.status).toContainText("Your turn (X)");
});

test("a game against the computer ends in a dialog, and the board outlasts it", async ({
  table,
}) => {
  await table.start({ Level: "Easy" });
  await table.play(6, 7);
  await table.click(8);
  await table.expectBoard("OO....XXX");
  await expect(table.dialog).toBeHidden();
  await table.wait(1000);
  await expect(table.dialog).toContainText("You win!");
  await table.press("Close");
  await table.click(4);
  await table.wait(5000);
  await expect(table.dialog).toBeHidden();
  await table.expectBoard("OO....XXX");
  await table.press("New game");
  await table.expectBoard(".........");
  await expect(table.score).toHaveText(["1", "0", "0"]);
});

test("the computer can begin, takes square 0, and beats careless play", async ({ table }) => {
  await table.start({ Level: "Difficult", "Play as": "O" });
  await table.wait(499);
  await table.expectBoard(".........");
  await table.wait(1);
  await table.expectBoard("X........");
  while (!(await table.status.textContent()).includes("wins"))
    await table.play((await table.board()).indexOf("."));
  await table.wait(1000);
  await expect(table.dialog).toContainText("The computer wins");
  await table.press("Start over");
  await table.wait(500);
  await table.expectBoard("X........");
  await expect(table.score).toHaveText(["1", "0", "0"]);
});

test("two players can draw, with O beginning", async ({ table }) => {
  await table.start({ Game: "Two players", "Who begins": "O" });
  await expect(table.status).toContainText("O’s turn");
  await table.click(0, 1, 2, 4, 3, 5, 7, 6, 8);
  await table.wait(1000);
  await expect(table.dialog).toContainText("It’s a draw");
  await expect(table.score).toHaveText(["0", "1", "0"]);
});

test("each win climbs the ladder, a loss stays, and the top plays perfectly", async ({
  table,
  page,
}) => {
  await table.start({ Game: "Ladder" });
  // This roll plays at random below level 100, and picks the last empty square.
  await table.fixRandom(0.99);
  await table.play(0, 1, 3);
  await expect(table.status).toContainText("The computer wins");
  await table.press("New game");
  for (const level of [1, 2, 3, 4]) {
    await expect(page.getByRole("heading", { name: `Level ${level} of 5` })).toBeVisible();
    await table.play(0, 1, 2);
    await table.wait(1000);
    await expect(table.dialog).toContainText(`to level ${level + 1}`);
    await table.press("Start over");
  }
  await table.play(0, 1);
  await table.expectBoard("XXO.O....");
});

for (const line of ["012", "345", "678", "036", "147", "258", "048", "246"]) {
  test(`line ${line} is struck through`, async ({ table, page }) => {
    const [a, b, c] = [...line].map(Number);
    const others = [...Array(9).keys()].filter((square) => !line.includes(square));
    await table.start({ Game: "Two players" });
    await table.click(a, others[0], b, others[1], c);
    // The squares that the drawn path passes over on screen.
    const crossed = await page.locator(".strike path").evaluate((path) => {
      const boxes = [...document.querySelectorAll(".square")].map((square) =>
        square.getBoundingClientRect(),
      );
      return [0, 0.5, 1].map((share) => {
        const { x, y } = path
          .getPointAtLength(share * path.getTotalLength())
          .matrixTransform(path.getScreenCTM());
        return boxes.findIndex(
          (box) => box.left < x && x < box.right && box.top < y && y < box.bottom,
        );
      });
    });
    expect(crossed).toEqual([a, b, c]);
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

for (const action of ["Undo", "New game", "Menu"]) {
  test(`${action} during the pause lets no stale move land`, async ({ table }) => {
    await table.start({ Level: "Easy" });
    await table.click(4);
    await table.wait(400);
    await table.press(action);
    if (action === "Menu") await table.start();
    await table.click(0);
    await table.wait(400);
    await table.expectBoard("X........");
    await table.wait(2000);
    await table.expectBoard("XO.......");
  });
}

test("undoing a win takes back its point and its dialog", async ({ table }) => {
  await table.start({ Level: "Easy" });
  await table.play(6, 7);
  await table.click(8);
  await table.press("Undo");
  await table.wait(2000);
  await expect(table.dialog).toBeHidden();
  await expect(table.score).toHaveText(["0", "0", "0"]);
  await table.press("Undo");
  await table.expectBoard("O.....X..");
});

test("hints give each empty square's result and distance", async ({ table, page }) => {
  await table.start({ Game: "Two players" });
  await table.click(0, 3, 1, 4);
  await page.getByRole("switch", { name: "Hints" }).click();
  await expect(table.squares).toHaveText([
    "",
    "",
    "win in 1",
    "",
    "",
    "draw in 5",
    ...Array(3).fill("loss in 2"),
  ]);
  await expect(table.squares.nth(2)).toHaveAccessibleName("top right, empty, win in 1");
});
