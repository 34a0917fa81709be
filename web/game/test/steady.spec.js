// The result stands out, and nothing moves under the pointer.
import { expect } from "@playwright/test";
import { middle, test } from "./table.js";

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

for (const [width, height] of [
  [1280, 720],
  [600, 530],
  [320, 568],
  [568, 320],
]) {
  test(`at ${width}×${height} the result is in view, and covers and moves nothing`, async ({
    table,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await table.start({ Game: "Two players", Board: "5×5" });
    const places = () =>
      page
        .locator(".board, .controls button")
        .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
    // Only the mouse is used, since a locator's click may scroll the page.
    const click = async (target, clickCount = 1) =>
      page.mouse.click(...(await middle(target)), { clickCount });
    const before = await places();
    await table.wait(500);
    for (const square of [0, 5, 1, 6, 2, 7]) await click(table.squares.nth(square));
    await click(table.hints, 2);
    await table.expectBoard("XXX..OOO".padEnd(25, "."));
    await click(table.hints);
    await expect(table.hints).toBeChecked();
    expect(await places()).toEqual(before);

    await click(table.squares.nth(3));
    await expect(table.result).toHaveAccessibleName("X wins!");
    await expect(table.result).toContainText("Better was");
    await expect(table.result).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator(".strike")).toBeInViewport({ ratio: 0.99 });
    expect(await places()).toEqual(before);
    const card = await table.result.boundingBox();
    expect(before.filter((place) => overlap(place, card))).toEqual([]);
  });
}

test("a draw is a result like any other", async ({ table }) => {
  await table.start({ Game: "Two players" });
  await table.click(0, 4, 8, 1, 7, 6, 2, 5);
  await expect(table.result).toBeHidden();
  await table.click(3);
  await expect(table.result).toHaveAccessibleName("It’s a draw");
  await expect(table.result).toContainText("Another game?");
  await expect(table.button("Show me")).toBeDisabled();
});
