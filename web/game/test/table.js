// A player's view of the page. The clock stands still until a test moves it.
import { test as base, expect } from "@playwright/test";

class Table {
  constructor(page) {
    this.page = page;
    this.squares = page.getByRole("grid", { name: "Board" }).getByRole("button");
    this.status = page.getByRole("status");
    this.heading = page.getByRole("heading", { level: 2 });
    this.score = page.getByRole("definition");
  }

  /** `choices` maps each question on the start screen to its answer. */
  async start(choices = {}) {
    for (const [name, answer] of Object.entries(choices)) {
      await this.page.getByRole("group", { name }).getByRole("radio", { name: answer }).check();
    }
    await this.press("Play");
    await this.squares.first().waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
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

  wait(milliseconds) {
    return this.page.clock.runFor(milliseconds);
  }

  board() {
    return this.squares.evaluateAll((all) =>
      all.map((square) => square.ariaLabel.match(/, ([XO])/)?.[1] ?? ".").join(""),
    );
  }

  expectBoard(text) {
    return expect.poll(() => this.board()).toBe(text);
  }

  /** Fixes what `Math.random` gives. */
  fixRandom(value) {
    return this.page.evaluate((value) => {
      Math.random = () => value;
    }, value);
  }
}

export const KEY = "tic-tac-table";

export const test = base.extend({
  table: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error));
    page.on(
      "request",
      (request) => request.url().startsWith(baseURL) || faults.push(request.url()),
    );
    page.on("response", (response) => response.status() < 400 || faults.push(response.url()));
    await page.addInitScript(() => {
      Math.random = () => 0;
    });
    await page.clock.install({ time: 0 });
    await page.goto("./");
    await page.clock.pauseAt(60_000);
    const table = new Table(page);
    await use(table);
    expect(faults, "errors, and requests that fail or leave the game's path").toEqual([]);
  },
});
