import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { middle, scrollWidth, test } from "./table.js";

test("a whole game can be played from the keyboard", async ({ table, page }) => {
  await table.type("Tab ArrowRight Enter");
  await expect(table.squares.nth(4)).toBeFocused();
  await table.type("Enter ArrowUp ArrowUp Space 1 ArrowRight ArrowRight ArrowRight Enter");
  await expect(table.status).toHaveText("Player O played top right. X’s turn");
  await table.type("9");
  await table.expectBoard("XOO.X...X");
  await expect(table.result.getByRole("heading")).toBeFocused();
  await table.type("Enter");
  await expect(table.result).toBeVisible();
  await table.type("Tab Enter");
  await table.expectBoard(".........");
  await expect(table.squares.nth(4)).toBeFocused();
  await table.type("Tab Tab Tab Enter");
  await expect(page.getByRole("radio", { name: "Two players" })).toBeFocused();
});

test("a digit marks a square after New game, and after Undo", async ({ table }) => {
  await table.start({ Game: "Two players" });
  await table.type("1 Tab Tab Enter 5");
  await table.expectBoard("....X....");
  await table.type("Tab Enter 3");
  await table.expectBoard("..X......");
});

test("the board is a grid, whose keys a screen reader passes on", async ({ table, page }) => {
  await table.start({ Game: "Two players", Board: "4×4" });
  const rows = page
    .getByRole("grid", { name: "Board. Use the arrows and Enter." })
    .getByRole("row");
  await expect(rows).toHaveCount(4);
  await table.type("5 ArrowRight ArrowRight ArrowRight ArrowDown Enter");
  const square = rows.nth(2).getByRole("gridcell").nth(3).getByRole("button");
  await expect(square).toBeFocused();
  await expect(square).toHaveAccessibleName("row 3 column 4, X");
  await table.expectBoard("...........X....");
});

test("Undo announces what it took back, and no older move", async ({ table }) => {
  await table.start({ Level: "Easy" });
  await table.play(4, 8);
  await table.press("Undo");
  await expect(table.status).toHaveText("Took back bottom right and top middle. Your turn (X)");
  await table.press("Undo");
  await expect(table.status).toHaveText("Took back centre and top left. Your turn (X)");
  await table.click(2);
  await expect(table.status).toHaveText("You played top right. The computer’s turn…");
});

test("a screen reader is told whose turn it is when a game opens", async ({ table, page }) => {
  // It speaks of changes to a region that was there before them.
  const region = await table.status.elementHandle();
  await expect(table.status).toBeEmpty();
  await table.start();
  await expect.poll(() => region.textContent()).toBe("The board is empty. Your turn (X)");
  await expect(page.getByRole("grid")).toHaveAccessibleDescription("Your turn (X)");
});

test("on a phone held sideways, Play is in view", async ({ table, page }) => {
  await table.choose({ Board: "Vanishing", Level: "Difficult" });
  for (const [width, height] of [
    [568, 320],
    [667, 331],
    [844, 340],
    [932, 430],
  ]) {
    await page.setViewportSize({ width, height });
    await page.locator("#root").evaluate((root) => root.scrollTo(0, 0));
    await expect(table.button("Play"), `${width}×${height}`).toBeInViewport({ ratio: 0.99 });
  }
});

test("the board and the turn stay in view on a phone, sideways or with text at 200%", async ({
  table,
  page,
}) => {
  for (const [width, height, text] of [
    [320, 568, 100],
    [568, 320, 100],
    [844, 340, 100],
    [320, 568, 200],
    [390, 844, 200],
    [844, 340, 200],
  ]) {
    const screen = `${width}×${height} at ${text}%`;
    const expectInView = async (...parts) => {
      for (const part of parts) await expect(part, screen).toBeInViewport({ ratio: 0.99 });
      expect(await scrollWidth(page), screen).toBeLessThanOrEqual(width);
    };
    await page.setViewportSize({ width, height });
    await page.addStyleTag({ content: `html { font-size: ${text}% }` });
    await expectInView();
    await table.start({ Board: text === 100 ? "6×6" : "5×5" });
    await table.type("Enter");
    await expect(table.status).toContainText("The computer’s turn");
    await expectInView(page.getByRole("grid"), table.turn);
    await table.wait(500);
    await table.press("New game");
    await expectInView(page.getByRole("grid"), table.turn);
    expect((await table.squares.first().boundingBox()).width, screen).toBeGreaterThanOrEqual(44);
    await page.goBack();
    await table.wait(500);
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on any screen, in ${colorScheme}, on a small phone @emulated`, async ({
    table,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 640 });
    // Axe cannot judge contrast over a gradient, so the ruled lines come off.
    await page.addStyleTag({
      content: "body { background: var(--paper) } .lines { display: none }",
    });
    const check = async () => {
      expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
      expect(await scrollWidth(page)).toBe(320);
    };
    await check();
    await table.start({ Game: "Two players" });
    await table.click(0, 3, 1, 4);
    await table.hints.click();
    await expect(table.squares.nth(2)).toHaveText("win in 1");
    await check();
    await table.click(2);
    await table.press("Show me");
    await check();
  });
}

test("reduced motion stops the drawing @emulated", async ({ table, page }) => {
  await table.start();
  const stroke = page.locator(".lines path").first();
  await expect(stroke).toHaveCSS("animation-name", "none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(stroke).toHaveCSS("animation-name", "draw");
});

test("on a short screen the result is in view, and the rest can be scrolled to", async ({
  table,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 512 });
  // This is what a container implies in Firefox 128.
  await page.addStyleTag({ content: "#root { contain: layout }" });
  await table.start({ Game: "Two players", Board: "6×6" });
  await table.wait(500);
  // Only the mouse is used, since a locator's click may scroll the page.
  for (const square of [14, 0, 15, 5, 16, 30, 17]) {
    await page.mouse.click(...(await middle(table.squares.nth(square))));
  }
  for (const part of [table.result, page.getByRole("grid")]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await expect(table.score.first()).not.toBeInViewport();
  await page.mouse.wheel(0, 1000);
  await expect(table.score.first()).toBeInViewport({ ratio: 0.99 });
});

test("a press that does nothing is explained, each time", async ({ table }) => {
  await table.start({ Level: "Easy" });
  await table.click(4, 5);
  await expect(table.status).toHaveText("Wait for the computer’s move.");
  await table.wait(500);
  await table.click(0);
  await expect(table.status).toHaveText("O has top left already.");
  const said = await table.status.textContent();
  await table.type("Enter");
  await expect.poll(() => table.status.textContent()).not.toBe(said);
});

for (const [Board, moves] of [
  ["3×3", [0, 3, 1, 4, 2]],
  ["Vanishing", [0, 3, 1, 4, 2]],
]) {
  test(`at 360×512 on ${Board} the result comes into view, wherever the page was`, async ({
    table,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 512 });
    await table.start({ Game: "Two players", Board });
    await table.wait(500);
    await page.locator("#root").evaluate((root) => root.scrollTo(0, 1000));
    for (const square of moves)
      await page.mouse.click(...(await middle(table.squares.nth(square))));
    await expect(table.result).toContainText("Better was");
    await expect(table.result).toBeInViewport({ ratio: 0.99 });
  });
}

test("in forced colours the marks, the grid and the winning line stand apart @emulated", async ({
  table,
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  await table.start({ Game: "Two players" });
  await table.click(0, 3, 1, 4, 2);
  const colour = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((part) => getComputedStyle(part).color);
  const text = await colour("h1");
  expect([await colour(".mark.ink-X"), await colour(".mark.ink-O")]).toEqual([text, text]);
  expect(new Set([text, await colour(".strike"), await colour(".lines")]).size).toBe(3);
  await table.press("Show me");
  await expect(page.locator(".hint.better")).toHaveCSS("border-top-width", "2px");
  await page.emulateMedia({ forcedColors: "none" });
});
