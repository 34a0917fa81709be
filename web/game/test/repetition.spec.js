// With vanishing marks, advice holds under the rule that a position's third time is a draw.
import { expect } from "@playwright/test";
import * as vanishing from "tic-tac-table/vanishing";
import { withRepetition } from "../src/repetition.ts";
import { test } from "./table.js";

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];
const SQUARES = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const free = (moves) => SQUARES.filter((square) => !moves.slice(-6).includes(square));
const hasWon = (moves) =>
  LINES.includes(
    [-1, -3, -5]
      .map((age) => moves.at(age))
      .sort()
      .join(""),
  );

function isThirdTime(moves) {
  const last = (end) => moves.slice(Math.max(end - 6, 0), end).join("");
  let times = 0;
  for (let end = moves.length; end >= 6; end -= 2) times += last(end) === last(moves.length);
  return times >= 3;
}

/** By plain search: whether the last move wins within so many plies, its own included. */
function wins(moves, plies) {
  if (plies < 1 || isThirdTime(moves)) return false;
  return (
    hasWon(moves) ||
    (plies > 2 && free(moves).every((reply) => loses([...moves, reply], plies - 1)))
  );
}

function loses(moves, plies) {
  if (hasWon(moves) || isThirdTime(moves)) return false;
  return free(moves).some((reply) => wins([...moves, reply], plies - 1));
}

const DEPTH = 9;

/** What a plain search finds of a move, or "far" if it finds nothing. */
function searched(moves) {
  for (let plies = 1; plies <= DEPTH; plies++) {
    if (plies % 2 ? wins(moves, plies) : loses(moves, plies)) return plies;
  }
  return "far";
}

/** Unfinished games that go round a loop of eight moves, into its third lap. */
function loopingGames(count) {
  const games = [];
  let seed = 1;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647);
  while (games.length < count) {
    const loop = SQUARES.map((square) => [random(), square])
      .sort(([a], [b]) => a - b)
      .slice(1);
    const moves = Array.from({ length: 14 + (random() % 8) }, (_, ply) => loop[ply % 8][1]);
    if (!moves.some((_, ply) => hasWon(moves.slice(0, ply + 1)))) games.push(moves);
  }
  return games;
}

const gameOf = (moves) => ({ ...vanishing.newGame(), moves });
const ruled = withRepetition(vanishing);

test("hints and Difficult agree with a plain search under the rule", () => {
  let changed = 0;
  for (const moves of loopingGames(300)) {
    const hints = ruled.evaluateMoves(gameOf(moves));
    const near = hints.map(({ plies }) => (plies && plies <= DEPTH ? plies : "far"));
    expect(near, `${moves}`).toEqual(free(moves).map((square) => searched([...moves, square])));
    const plain = vanishing.evaluateMoves(gameOf(moves));
    changed += hints.some((hint, place) => hint.plies !== plain[place].plies);

    const chosen = ruled.chooseMove(gameOf(moves), "difficult");
    const { result } = hints.find(({ square }) => square === chosen);
    expect(result).toBe(["win", "draw", "loss"].find((it) => hints.some((h) => h.result === it)));
  }
  expect(changed).toBeGreaterThan(30);
});

test("the page tells the rule, and shows a draw where a reply would repeat", async ({
  table,
  page,
}) => {
  const spoilt = (moves) =>
    free(moves).find((square, place) => {
      const [plain, hint] = [vanishing, ruled].map((it) => it.evaluateMoves(gameOf(moves))[place]);
      return plain.result === "win" && hint.result === "draw" && !isThirdTime([...moves, square]);
    });
  const moves = loopingGames(400).find((game) => spoilt(game) !== undefined);
  await table.start({ Game: "Two players", Board: "Vanishing" });
  await expect(page.getByText("A position’s third time is a draw.")).toBeVisible();
  await table.click(...moves);
  await table.hints.click();
  await expect(table.squares.nth(spoilt(moves))).toHaveText("draw");
});
