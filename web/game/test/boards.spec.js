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
    while (!(await table.button("Play again").isVisible())) {
      await table.play((await table.board()).indexOf("."));
    }
    await expect(table.status).toContainText("The computer wins");
  });
}

test("4×4 has exact hints, and 5×5 has none", async ({ table, page }) => {
  await table.start({ Game: "Two players", Board: "4×4" });
  await table.click(0, 4, 1, 5, 2, 6);
  await page.getByRole("switch", { name: "Hints" }).click();
  await expect(table.squares.nth(3)).toHaveText("win in 1");
  await expect(table.squares.nth(15)).toHaveText("loss in 2");

  await table.press("Menu");
  await table.start({ Board: "5×5" });
  await expect(page.getByRole("switch")).toBeHidden();
  await expect(table.squares).toHaveText(Array(25).fill(""));
});

test("a board that fails to load says so, and the others still work", async ({ table, page }) => {
  await page.route(/5x5-/, (route) => route.abort());
  await page.getByRole("radio", { name: "5×5" }).check();
  await table.press("Play");
  await expect(table.status).toContainText("This board did not load");
  await table.press("Menu");
  await table.start({ Board: "3×3" });
  await table.expectBoard(".........");
});
