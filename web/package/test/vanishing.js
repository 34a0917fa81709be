// The vanishing entry, in every position, against a solver that shares nothing with it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cells, load } from "./installed.js";

const ttt = await load("tic-tac-table/vanishing");
const play = (moves, first) => moves.reduce(ttt.playMove, ttt.newGame(first));

// A position is its last six moves, as digits.
const LINES = new Set([0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124]);
const isLine = (a = 9, b = 9, c = 9) => LINES.has((1 << a) | (1 << b) | (1 << c));
const isWon = (key) => isLine(key.at(-1), key.at(-3), key.at(-5));
const freeIn = (key) => [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((square) => !key.includes(square));

/** Every position, with the moves of a game that reaches it, and its plies unless it is drawn. */
function solve() {
  const positions = new Map([["", { moves: [] }]]);
  for (const [key, position] of positions) {
    if (isWon(key)) position.plies = 0;
    position.next = (isWon(key) ? [] : freeIn(key)).map((square) => {
      const after = (key + square).slice(-6);
      if (!positions.has(after)) positions.set(after, { moves: [...position.moves, square] });
      return positions.get(after);
    });
  }
  for (let plies = 1, found = true; found; plies++) {
    const lost = (next) => next.plies === plies - 1;
    const won = (next) => next.plies < plies && next.plies % 2 === 1;
    found = false;
    for (const position of positions.values()) {
      if (position.plies !== undefined) continue;
      if (plies % 2 === 1 ? !position.next.some(lost) : !position.next.every(won)) continue;
      position.plies = plies;
      found = true;
    }
  }
  return positions;
}

function expected(plies) {
  if (!Number.isInteger(plies)) return "draw null 0";
  const margin = plies <= 9 ? 10 - plies : 1 / (plies - 8);
  return plies % 2 === 1 ? `win ${plies} ${margin}` : `loss ${plies} ${-margin}`;
}
const spelt = ({ result, plies, score }) => `${result} ${plies} ${score}`;

test("every position has its board, results, best move and levels", () => {
  const counts = { win: 0, loss: 0, draw: 0 };
  for (const [key, { moves, next, plies }] of solve()) {
    const game = { ...ttt.newGame(), moves };
    const board = Array(9).fill(null);
    for (const [index, square] of moves.entries()) {
      if (index >= moves.length - 6) board[square] = "XO"[index % 2];
    }
    assert.equal(ttt.getBoard(game).join(), board.join());
    assert.equal(ttt.getFading(game), key.length < 6 || isWon(key) ? null : Number(key[0]));
    const evaluation = ttt.evaluate(game);
    assert.equal(spelt(evaluation), expected(plies), key);

    const free = isWon(key) ? [] : freeIn(key);
    const worths = next.map((after) => expected(after.plies + 1));
    assert.equal(
      ttt
        .evaluateMoves(game)
        .map((move) => `${move.square} ${spelt(move)}`)
        .join(),
      free.map((square, i) => `${square} ${worths[i]}`).join(),
    );
    if (isWon(key)) continue;
    counts[evaluation.result]++;

    const roll = counts.win + counts.loss + counts.draw;
    const choose = (level) => ttt.chooseMove(game, level, () => roll);
    for (const square of [ttt.findBestMove(game), choose("hard")]) {
      assert.equal(worths[free.indexOf(square)], expected(plies), key);
    }
    const completing = (age) =>
      free.filter((at) => isLine(key.at(-age), key.at(-age - 2), `${at}`));
    const careful = [completing(2), completing(1), free].find((squares) => squares.length > 0);
    assert.equal(choose("careful"), careful[roll % careful.length], key);
    assert.equal(choose("easy"), free[roll % free.length], key);
  }
  assert.deepEqual(counts, { win: 45_709, loss: 13_388, draw: 7585 });
});

test("the shared cases hold, and hard varies its opening", () => {
  const cases = JSON.parse(readFileSync("../../tests/cases/vanishing.json"));
  assert.ok(cases.length > 0);
  for (const { moves, result, plies, best_moves } of cases) {
    const game = play(moves, "O");
    const found = ttt.evaluate(game);
    assert.deepEqual([found.result, found.plies], [result, plies], `${moves}`);
    if (best_moves.length > 0) assert.ok(best_moves.includes(ttt.findBestMove(game)), `${moves}`);
  }
  const openings = [0, 1, 2, 3].map((roll) => ttt.chooseMove(ttt.newGame(), "hard", () => roll));
  assert.deepEqual(openings, [1, 3, 5, 7]);
});

test("a fading square, a taken one and a move after a win are refused by name", () => {
  const game = play([0, 1, 2, 4, 3, 5]);
  assert.throws(() => ttt.playMove(game, 0), /its mark is fading/);
  assert.throws(() => ttt.playMove(game, 1), /^Error: Square 1 is taken$/);
  for (const square of [9, "6", [6]]) assert.throws(() => ttt.playMove(game, square), RangeError);
  // The mark on 0 goes, so 0, 3 and 6 are no line.
  const next = ttt.playMove(game, 6);
  assert.deepEqual(ttt.getBoard(next), cells(".OXXOOX.."));
  assert.deepEqual(ttt.undoMove(next), game);

  const won = play([0, 3, 1, 4, 2]);
  assert.equal(ttt.getWinner(ttt.getBoard(won)), "X");
  for (const use of [ttt.findBestMove, ttt.chooseMove, (game) => ttt.playMove(game, 8)]) {
    assert.throws(() => use(won), /The game is over/);
  }
});

test("version 1 of the stored game is written and read, and no entry reads another's", async () => {
  const stored = '{"version":1,"variant":"vanishing","first":"O","moves":[4,0]}';
  assert.equal(JSON.stringify(play([4, 0], "o")), stored);
  assert.equal(ttt.getTurn(JSON.parse(stored)), "O");

  const three = await load("tic-tac-table");
  const solver = (await load("tic-tac-table/solver")).createSolver({ size: 3 });
  for (const { getBoard } of [three, solver]) {
    assert.throws(() => getBoard(JSON.parse(stored)), /needs tic-tac-table\/vanishing/);
  }
  assert.throws(() => ttt.getBoard(three.newGame()), /variant is undefined, not "vanishing"/);
  assert.throws(() => ttt.getBoard({ ...ttt.newGame(), version: 2 }), /version is 2/);
});

test("a long game is read only at its end, and damage anywhere in a stored one is found", () => {
  let game = play([4]);
  while (game.moves.length < 1000) game = ttt.playMove(game, ttt.findBestMove(game));

  let reads = 0;
  const counted = new Proxy(game.moves, {
    get(moves, key) {
      reads++;
      return moves[key];
    },
  });
  ttt.evaluate({ ...game, moves: counted });
  reads = 0;
  assert.equal(ttt.evaluate({ ...game, moves: counted }).result, "draw");
  assert.ok(reads < 200, `${reads} reads`);

  assert.throws(() => ttt.getBoard({ ...game, moves: game.moves.with(1, 4) }), /Square 4 is taken/);
  game.moves[999] = game.moves[998];
  assert.throws(() => ttt.getBoard(game), /is taken/);
});
