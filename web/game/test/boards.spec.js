import { expect } from "@playwright/test";
import { test } from "./table.js";

for (const size of [4, 5]) {
  const Board = `${size}×${size}`;

  test(`${Board} is fetched when chosen, and four in a row climb its ladder`, async ({
    table,
    page,
  }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(...(request.url().match(/\dx\d(?=-)/) ?? [])));
    await page.reload();
    await table.start({ Game: "Ladder" });
    await expect(page.getByText("3 in a row wins.")).toBeVisible();
    expect(fetched).toEqual([]);

    await table.press("Menu");
    await table.start({ Board });
    await expect(page.getByText("4 in a row wins.")).toBeVisible();
    expect(fetched).toEqual([`${size}x${size}`]);
    await table.play(...[0, 1, 2, 3].map((column) => size + column));
    await table.press("Next level");
    await expect(table.heading).toContainText("Level 2 of 5");
  });

  test(`on ${Board}, difficult beats careless play`, async ({ table }) => {
    await table.start({ Board, Level: "Difficult", "Who begins": "O" });
    await table.wait(500);
    const last = table.page.getByRole("button", { name: "O, played last" });
    await expect(last).not.toHaveCSS("background-image", "none");
    while (!(await table.button("Play again").isVisible())) {
      await table.play((await table.board()).indexOf("."));
    }
    await expect(table.status).toContainText("The computer wins");
  });
}

for (const Board of ["6×6", "Vanishing"]) {
  test(`${Board} says that whoever begins can force a win, and difficult does`, async ({
    table,
    page,
  }) => {
    const claim = page.getByText("Whoever begins can force a win.");
    await table.choose({ Board, Level: "Difficult", "Play as": "O" });
    await expect(claim).toBeVisible();
    await table.start();
    await expect(claim).toBeVisible();
    await table.wait(500);
    await expect(table.turn).toHaveText("Your turn (O)");
    while (!(await table.result.isVisible())) await table.play((await table.board()).indexOf("."));
    await expect(table.result).toContainText("The computer wins");
    await expect(table.result).toContainText("hastened the loss");
  });
}

test("each side’s next mark to go is dashed and explained, and comes back with Undo", async ({
  table,
}) => {
  const strokes = (square) => table.squares.nth(square).locator("path").first();
  await table.start({ Game: "Two players", Board: "Vanishing" });
  await expect(table.page.getByText("3 in a row wins. Only your last 3 marks stay.")).toBeVisible();
  await table.click(0, 1, 2, 4, 3, 5, 0);
  await table.expectBoard("XOXXOO...");
  await expect(table.squares.nth(0)).toHaveAccessibleName("top left, X, vanishes next");
  await expect(table.page.getByText("A dashed mark goes next, does not count")).toBeVisible();
  for (const square of [0, 1])
    await expect(strokes(square)).not.toHaveCSS("stroke-dasharray", "none");
  await expect(strokes(2)).toHaveCSS("stroke-dasharray", "none");
  await table.click(6);
  await table.expectBoard(".OXXOOX..");
  await expect(table.status).toHaveText(
    "Player X played bottom left, and top left vanished. O’s turn",
  );
  await table.press("Undo");
  await table.expectBoard("XOXXOO...");
});

// No three of these squares that one side holds at once are a line.
const ROUND = [0, 1, 2, 3, 5, 4, 7, 8];

test("the third time that a position arises is a draw", async ({ table }) => {
  await table.start({ Game: "Two players", Board: "Vanishing" });
  await table.click(...ROUND, ...ROUND, ...ROUND.slice(0, 5));
  await expect(table.turn).toHaveText("O’s turn");
  await table.hints.click();
  await expect(table.squares.nth(ROUND[5])).toHaveText("draw");
  await table.click(ROUND[5]);
  await expect(table.result).toHaveAccessibleName("A draw by repetition");
  await expect(table.score).toHaveText(["0", "1", "0"]);
  await expect(table.result).toContainText("missed a win");
  await table.press("Undo");
  await expect(table.turn).toHaveText("O’s turn");
});

test("a stored game that went on past its third time still opens", async ({ table, page }) => {
  const open = async (moves) => {
    const game = { version: 1, variant: "vanishing", first: "X", moves };
    const match = { side: "X", game, earlier: { won: 0, drawn: 0, lost: 0 } };
    await table.openWith(
      JSON.stringify({ version: 2, matches: { "vanishing two-players": match } }),
    );
  };
  await page.evaluate(() =>
    history.pushState({ version: 1, board: "vanishing", mode: "two-players" }, ""),
  );
  const long = Array(14).fill(ROUND).flat();
  await open(long);
  await table.expectBoard("..XOOX.XO");
  await expect(table.result).toHaveAccessibleName("A draw by repetition");
  await expect(table.result).toContainText("The same position arose three times.");
  await open([...long, 1]);
  await table.expectBoard(".X.OOX.XO");
  await expect(table.turn).toHaveText("O’s turn");
});

test("a board that fails to load says so, and the others still work", async ({ table, page }) => {
  await page.route(/5x5-/, (route) => route.abort());
  await page.getByRole("radio", { name: "5×5" }).check();
  await table.press("Play");
  await expect(table.status).toContainText("This board did not load");
  await page.unrouteAll();
  await table.press("Menu");
  await table.start({ Board: "3×3" });
  await table.expectBoard(".........");
});
