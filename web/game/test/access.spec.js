import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { test } from "./table.js";

test("a whole game can be played from the keyboard", async ({ table, page }) => {
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("Tab ArrowRight Enter");
  await expect(table.squares.nth(4)).toBeFocused();
  await press("Enter ArrowUp ArrowUp Space 1 ArrowRight ArrowRight ArrowRight Enter");
  await expect(table.status).toHaveText("Player O played top right. X’s turn");
  await press("9");
  await table.expectBoard("XOO.X...X");
  await table.wait(1000);
  await press("Tab Enter");
  await table.expectBoard(".........");
  await expect(table.squares.nth(8)).toBeFocused();
  await press("Tab Tab Tab Enter");
  await expect(page.getByRole("radio", { name: "Two players" })).toBeFocused();
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on any screen, in ${colorScheme}, on a small phone`, async ({
    table,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 640 });
    await page.clock.resume();
    // Axe cannot judge contrast over a gradient, so the ruled lines come off.
    await page.addStyleTag({
      content: "body { background: var(--paper) } .lines { display: none }",
    });
    const check = async () => {
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    };
    await check();
    await table.start({ Game: "Two players" });
    await table.click(0, 3, 1, 4);
    await page.getByRole("switch").click();
    await check();
    await table.click(2);
    await expect(table.dialog).toBeVisible();
    await check();
  });
}

test("reduced motion stops the drawing", async ({ table, page }) => {
  await table.start();
  const stroke = page.locator(".lines path").first();
  await expect(stroke).toHaveCSS("animation-name", "draw");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(stroke).toHaveCSS("animation-name", "none");
});
