// A player's view of the page. The clock stands still until a test moves it.
import { test as base, expect } from "@playwright/test";
import { holdClock } from "./clock.js";

class Table {
  constructor(page) {
    this.page = page;
    this.squares = page.locator("[role=grid] button");
    /** What a screen reader is told, and what the eye sees of the turn. */
    this.status = page.getByRole("status");
    this.turn = page.locator(".status");
    this.result = page.getByRole("dialog");
    this.hints = page.getByRole("switch", { name: "Hints" });
    this.remark = page.locator(".advice .made");
    this.chosen = page.locator("label:has(:checked)");
    this.heading = page.getByRole("heading", { level: 2 });
    this.unfinished = page.getByRole("listitem").locator("p");
    this.score = page.getByRole("definition");
  }

  /** `choices` maps each question on the start screen to its answer. */
  async choose(choices) {
    for (const [name, answer] of Object.entries(choices)) {
      await this.page.getByRole("group", { name }).getByRole("radio", { name: answer }).check();
    }
  }

  async start(choices = {}) {
    await this.choose(choices);
    await this.press("Play");
    await this.squares.first().waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** A click of its own, and never half of a double one. */
  async press(name) {
    await this.page.evaluate(() => window.hesitate());
    await this.button(name).click();
  }

  /** Continues or removes the listed game whose description has this text. */
  async listed(action, text) {
    await this.page.evaluate(() => window.hesitate());
    await this.page.getByRole("button", { name: new RegExp(`^${action}: .*${text}`) }).click();
  }

  async type(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** Wins a 3×3 game on the ladder's first four levels, and goes on to the next. */
  async climb() {
    // This roll plays at random below level 100, and picks the last empty square.
    await this.fixRandom(0.99);
    await this.play(0, 1, 2);
    await this.press("Next level");
  }

  /** A real click, whether or not the square takes it. */
  async click(...squares) {
    for (const square of squares) await this.squares.nth(square).click({ force: true });
  }

  /** Plays each square, and lets the computer reply. */
  async play(...squares) {
    for (const square of squares) {
      await this.click(square);
      await this.wait(500);
      await expect(this.status).not.toContainText("computer’s turn");
    }
  }

  /** Moves every tab's clock on. */
  async wait(milliseconds) {
    for (const page of this.page.context().pages()) {
      await page.evaluate((milliseconds) => window.runFor(milliseconds), milliseconds);
    }
  }

  board() {
    return this.squares.evaluateAll((all) =>
      all.map((square) => square.ariaLabel.match(/, ([XO])/)?.[1] ?? ".").join(""),
    );
  }

  expectBoard(text) {
    return expect.poll(() => this.board()).toBe(text);
  }

  stored() {
    return this.page.evaluate((key) => localStorage.getItem(key), KEY);
  }

  /** Loads the page again, with this in its storage. */
  async openWith(text) {
    await this.page.evaluate(
      ([key, text]) => {
        localStorage.setItem(key, text);
        // The menu's entry would stand in for the stored settings.
        if (history.state?.choices) history.replaceState(null, "");
      },
      [KEY, text],
    );
    await this.page.reload();
  }

  /** Another tab of the same browser. */
  async newTab() {
    const page = await this.page.context().newPage();
    await page.goto("./");
    return new Table(page);
  }

  /** Fixes what `Math.random` gives. */
  fixRandom(value) {
    return this.page.evaluate((value) => {
      Math.random = () => value;
    }, value);
  }
}

/** How wide the page's content is. */
export const scrollWidth = (page) => page.locator("#root").evaluate((root) => root.scrollWidth);

export async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

const KEY = "tic-tac-table";

export const test = base.extend({
  // A new window costs more than most tests, so each worker keeps one.
  window: [
    async ({ browser }, use, { project }) => {
      const context = await browser.newContext({ baseURL: project.use.baseURL, hasTouch: true });
      await context.addInitScript(holdClock);
      await context.addInitScript(() => {
        Math.random = () => 0;
        // With no graphics card, the pencil's grain is most of a test's time.
        addEventListener("DOMContentLoaded", () => {
          document.head.insertAdjacentHTML(
            "beforeend",
            "<style>.pencil path { filter: none }</style>",
          );
        });
      });
      await use(await context.newPage());
      await context.close();
    },
    { scope: "worker" },
  ],
  page: ({ window }, use) => use(window),
  table: async ({ page, baseURL, viewport }, use, { testId }) => {
    const faults = [];
    // Firefox also reports what a test's own policy has blocked.
    page.on("pageerror", (error) => /Content-Security-Policy/.test(error) || faults.push(error));
    page.on(
      "request",
      (request) => request.url().startsWith(baseURL) || faults.push(request.url()),
    );
    page.on("response", (response) => response.status() < 400 || faults.push(response.url()));
    await page.setViewportSize(viewport);
    // Drawing the strokes in takes long, so only the test of motion does it.
    await page.emulateMedia({ colorScheme: "light", reducedMotion: "reduce" });
    // A new address gives a new entry in the history.
    await page.goto(`./?${testId}`);
    await use(new Table(page));

    for (const event of ["pageerror", "request", "response"]) page.removeAllListeners(event);
    for (const tab of page.context().pages()) if (tab !== page) await tab.close();
    await page.evaluate(() => localStorage.clear());
    expect(faults, "errors, and requests that fail or leave the game's path").toEqual([]);
  },
});
