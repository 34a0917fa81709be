// The rest of a double click, a double tap or a held key chooses nothing.
import { expect } from "@playwright/test";
import { middle, test } from "./table.js";

test.use({ viewport: { width: 320, height: 568 } });

async function inView(locator) {
  await locator.scrollIntoViewIfNeeded();
  return middle(locator);
}

const GESTURES = {
  "a double click": async (page, button) => page.mouse.dblclick(...(await inView(button))),
  "a double tap": async (page, button) => {
    const [x, y] = await inView(button);
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x + 5, y - 5);
  },
  "holding Enter": async (page, button) => {
    await button.focus();
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
  },
};

for (const [name, gesture] of Object.entries(GESTURES)) {
  const tag = name === "a double tap" ? ["@emulated"] : [];
  test(`${name} on Play, Play again or New game gives an empty board`, { tag }, async ({
    table,
    page,
  }) => {
    await page.getByRole("radio", { name: "Two players" }).check();
    // On this screen, a square takes the place of Play.
    const [x, y] = await inView(table.button("Play"));
    await gesture(page, table.button("Play"));
    await table.expectBoard(".........");
    expect(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).className, [x, y])).toBe(
      "square",
    );

    await table.wait(500);
    await page.mouse.click(x, y);
    await expect(table.status).toContainText("Player X played");
    await table.press("Undo");

    await table.click(0, 3, 1, 4, 2);
    await gesture(page, table.button("Play again"));
    await table.expectBoard(".........");
    await expect(table.squares.nth(4)).toBeFocused();
    await expect(page.getByRole("switch")).not.toBeChecked();

    await table.click(0);
    await gesture(page, table.button("New game"));
    await table.expectBoard(".........");
    await expect(table.score).toHaveText(["1", "0", "0"]);
  });
}

test("a game can be played by touch, and every quick press of Undo counts @emulated", async ({
  table,
}) => {
  await table.start({ Game: "Two players", Board: "5×5" });
  await table.wait(500);
  for (const square of [0, 5, 1, 6, 2, 7, 3]) await table.squares.nth(square).tap();
  await expect(table.status).toContainText("X wins!");
  for (let tap = 0; tap < 2; tap++) await table.button("Undo").tap();
  await table.expectBoard("XXX..OO".padEnd(25, "."));
  await table.button("Undo").click({ clickCount: 3 });
  await table.expectBoard("X....O".padEnd(25, "."));
});
