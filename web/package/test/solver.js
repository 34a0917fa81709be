// The solver entry. larger.js also holds it to a minimax on 4×4, and to the rules on 5×5.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { cells, empties, home, load } from "./installed.js";

const { createSolver } = await load("tic-tac-table/solver");
const three = await load("tic-tac-table");
const four = await load("tic-tac-table/4x4");

const UNKNOWN = { result: "unknown", plies: null, score: null };
const padded = (text, size) => cells(text.padEnd(size * size, "."));

test("a solver has all that the 4×4 entry has, and rankMoves and reviewGame", () => {
  const names = Object.keys(createSolver({ size: 8, line: 5 }));
  assert.deepEqual(names.sort(), [...Object.keys(four), "rankMoves", "reviewGame"].sort());
});

test("on 3×3 it agrees with the table, wherever a game can lead", () => {
  const { evaluate, evaluateMoves } = createSolver({ size: 3 });
  const seen = new Set();
  (function walk(board, player) {
    if (seen.has(board.join())) return;
    seen.add(board.join());
    const moves = three.evaluateMoves(board, player);
    assert.deepEqual(evaluate(board, player), three.evaluate(board, player));
    assert.deepEqual(evaluateMoves(board, player), moves);
    for (const { square } of moves) {
      walk(three.getNewState(board, square, player), player === "X" ? "O" : "X");
    }
  })(Array(9).fill(null), "O");
  assert.equal(seen.size, 5478);
});

test("beyond 25 squares it gives another prover's results and best moves", () => {
  const solvers = new Map();
  const cases = JSON.parse(readFileSync("../../tests/cases/wide.json"));
  for (const { rules, board, player, result, plies, best_moves } of cases) {
    const [width, height, line] = rules.match(/\d+/g).map(Number);
    if (!solvers.has(rules))
      solvers.set(rules, createSolver({ width, height, line, maxNodes: Infinity }));
    const solver = solvers.get(rules);
    const found = solver.evaluate(cells(board), player);
    assert.deepEqual([found.result, found.plies], [result, plies], `${rules}: ${board}`);
    if (best_moves)
      assert.ok(best_moves.includes(solver.findBestMove(cells(board), player)), board);
  }
  assert.ok(solvers.size >= 3);
});

test("past its limit a result is unknown, findBestMove throws, and chooseMove still answers", () => {
  const solver = createSolver({ size: 8, line: 5, maxNodes: 50 });
  const text = `${".".repeat(27)}X.O`.padEnd(64, ".");
  const board = cells(text);
  assert.deepEqual(solver.evaluate(board, "X"), UNKNOWN);
  assert.deepEqual(solver.evaluateMoves(board, "X")[0], { square: 0, ...UNKNOWN });
  assert.throws(() => solver.findBestMove(board, "X"), /raise maxNodes/);
  assert.ok(empties(text).includes(solver.chooseMove(board, "X", "hard")));
  const [first, , third] = solver.reviewGame(
    [27, 29, 36].reduce(solver.playMove, solver.newGame()),
  );
  assert.deepEqual(third, { square: 36, player: "X", verdict: "unknown", bestMoves: [] });
  assert.equal(first.verdict, "best", "the book holds every first move");

  // The last squares need the top bits of a mask.
  const threat = cells(`O.O.O.${".".repeat(52)}OXXXX.`);
  assert.equal(solver.chooseMove(threat, "O", "hard"), 63);
  assert.deepEqual(solver.evaluate(threat, "X"), { result: "win", plies: 1, score: 9 });
});

test("a rectangle is played, parsed and stored, and the book covers it either way round", () => {
  const stored = JSON.parse(readFileSync("../../tests/stored/js-games-v2.json"));
  const wide = createSolver({ width: 9, height: 4, maxNodes: 1 });
  assert.deepEqual([13, 0, 14].reduce(wide.playMove, wide.newGame("O")), stored);
  const rows = ["X........", "....OO...", ".........", "........."];
  assert.deepEqual(wide.getBoard(stored), wide.parseBoard(rows));
  const tall = createSolver({ width: 4, height: 9, line: 4, maxNodes: 1 });
  for (const [solver, wins] of [
    [wide, [13, 22]],
    [tall, [17, 18]],
  ]) {
    const moves = solver.evaluateMoves(solver.getBoard(solver.newGame()), "X");
    const found = moves.filter((move) => move.result === "win").map((move) => move.square);
    assert.deepEqual(found, wins);
  }
  // Squares 7 to 10 are in a row only by their numbers.
  assert.equal(wide.getWinner(cells(".......XXXX".padEnd(36, "."))), null);
  assert.throws(() => tall.getBoard(stored), /width is 9, not 4/);
  assert.throws(() => tall.parseBoard(rows), /4 parts, not 36 cells or 9 rows/);
  assert.throws(() => four.getBoard(stored), /another shape/);
  assert.deepEqual(createSolver({ width: 4, height: 4 }).newGame(), four.newGame());
  for (const [message, options] of [
    [/height is undefined/, { width: 9, line: 4 }],
    [/not both/, { size: 4, width: 4, height: 4 }],
    [/how many in a row/, { width: 7, height: 6 }],
  ]) {
    assert.throws(() => createSolver(options), message);
  }
});

test("reviewGame gives each move's verdict and the best moves", () => {
  const { newGame, playMove, reviewGame } = createSolver({ size: 3 });
  const game = [0, 1, 3, 2, 4, 5, 8].reduce(playMove, newGame("O"));
  assert.deepEqual(
    reviewGame(game).map((move) => Object.values(move).join(" ")),
    [
      "0 O best 0,1,2,3,4,5,6,7,8",
      "1 X mistake 4",
      "3 O best 3,4,6",
      "2 X slower 6",
      "4 O slower 6",
      "5 X best 5,6,7,8",
      "8 O best 6,8",
    ],
  );
  assert.deepEqual(reviewGame(newGame()), []);
  assert.throws(() => reviewGame({ ...game, moves: [4, 4] }), /Square 4 is taken/);
  assert.throws(() => reviewGame(four.newGame()), /size is 4, not 3/);
});

test("a limit of time holds for a whole call, and leaves a move and ranks", (t) => {
  // Each reading takes a millisecond, so nothing depends on the machine.
  let now = 0;
  t.mock.method(performance, "now", () => now++);
  const solver = createSolver({ width: 12, height: 5, line: 5, maxMillis: 2000 });
  const game = [0, 59, 11, 48].reduce(solver.playMove, solver.newGame());
  const board = solver.getBoard(game);
  function timed(call) {
    const started = now;
    const answer = call();
    assert.ok(now - started > 1900 && now - started < 2200, `${now - started}`);
    return answer;
  }
  const reviewed = timed(() => solver.reviewGame(game)).map((move) => move.square);
  assert.deepEqual(reviewed, game.moves);
  assert.equal(timed(() => solver.evaluate(board, "X")).result, "unknown");
  const ranked = timed(() => solver.rankMoves(board, "X")).map((move) => move.square);
  assert.equal(new Set(ranked).size, 56);
  assert.ok(ranked.includes(timed(() => solver.chooseMove(board, "X", "hard"))));
});

test("it compiles while it loads, and names the cause and the cure where it cannot", async (t) => {
  const entry = pathToFileURL(`${home}/node_modules/tic-tac-table/dist/solver.js`);
  const early = await import(`${entry}?early`);
  t.mock.method(
    WebAssembly,
    "Module",
    class {
      constructor() {
        throw new Error("disallowed by embedder");
      }
    },
  );
  const late = await import(`${entry}?late`);
  const ask = ({ createSolver }, level) =>
    createSolver({ size: 4 }).chooseMove(padded("XXX.OOO", 4), "X", level);
  assert.deepEqual([ask(early, "hard"), ask(late, "careful")], [3, 3]);
  assert.throws(() => ask(late, "hard"), /disallowed by embedder.*wasm-unsafe-eval/);
});

test("two solvers do not disturb each other, even when one asks inside the other", () => {
  const [short, long] = [3, 4].map((line) => createSolver({ size: 4, line }));
  const stunted = createSolver({ size: 4, line: 3, maxNodes: 1 });
  const board = padded("", 4);
  const results = () => [short, long, stunted].map((one) => one.evaluate(board, "X").result);
  assert.deepEqual(results(), ["win", "draw", "unknown"]);
  const square = short.chooseMove(board, "X", "hard", () => results().length);
  assert.equal(short.evaluate(short.getNewState(board, square, "X"), "O").result, "loss");
  assert.deepEqual(results(), ["win", "draw", "unknown"]);
});

test("hard varies its opening, for fractions and for integers", () => {
  const { chooseMove } = createSolver({ size: 6, line: 4 });
  for (const scale of [1 / 16, 1]) {
    const picks = [...Array(16).keys()].map((i) =>
      chooseMove(padded("", 6), "X", "hard", () => i * scale),
    );
    assert.deepEqual(new Set(picks), new Set([14, 15, 20, 21]));
  }
});

test("bad options and boards throw errors that name them, and the solver lives on", () => {
  for (const [message, options] of [
    [/^TypeError: The options are 6, not an object/, 6],
    [/^RangeError: The size is undefined/, {}],
    [/^RangeError: The size is 2, not a whole number from 3 to 8/, { size: 2 }],
    [/^RangeError: The size is 9/, { size: 9 }],
    [/^RangeError: The size is "6"/, { size: "6" }],
    [/^RangeError: The line is 7, not a whole number from 3 to 6/, { size: 6, line: 7 }],
    [/^TypeError: Say how many in a row win/, { size: 5 }],
    [/^TypeError: There is no option "misere"/, { size: 4, misere: true }],
    [/^RangeError: maxNodes is 0/, { size: 4, maxNodes: 0 }],
    [/at most 64 squares/, { width: 9, height: 8, line: 4 }],
    [/^RangeError: maxMillis is -1/, { size: 4, maxMillis: -1 }],
    [/^RangeError: maxMillis is "10"/, { size: 4, maxMillis: "10" }],
    [/^RangeError: maxNodes is NaN/, { size: 4, maxNodes: Number.NaN }],
  ]) {
    assert.throws(() => createSolver(options), message);
  }
  const solver = createSolver({ size: 6, line: 4 });
  for (const ask of [
    solver.findBestMove,
    solver.chooseMove,
    solver.evaluate,
    solver.evaluateMoves,
  ]) {
    assert.throws(() => ask(Array(25), "X"), /25 cells, not 36/);
    assert.throws(() => ask(padded("Q", 6), "X"), /Cell 0 is "Q"/);
    assert.throws(() => ask(padded("", 6), "Z"), /player is "Z"/);
    assert.throws(() => ask(padded("X", 6), "X"), /cannot be X's turn/);
  }
  const won = padded("XXXX..OOO", 6);
  assert.throws(() => solver.findBestMove(won, "O"), /game is over/);
  assert.deepEqual(solver.evaluate(won, "O"), { result: "loss", plies: 0, score: -10 });
  assert.deepEqual(solver.evaluateMoves(won, "O"), []);
  assert.throws(() => solver.evaluate(padded("XXXX..OOOO", 6), "X"), /Both players/);
  assert.equal(solver.evaluate(padded("", 6), "X").plies, 11);
});

test("a board that is one square wide is read from rows", () => {
  const { parseBoard } = createSolver({ width: 1, height: 3, line: 3 });
  assert.deepEqual(parseBoard([["X"], ["."], ["O"]]), ["X", null, "O"]);
});

test("with no time at all, hard still moves", () => {
  const solver = createSolver({ width: 12, height: 5, line: 5, maxMillis: 0 });
  const board = solver.getBoard(solver.newGame());
  assert.equal(solver.evaluate(board, "X").result, "unknown");
  assert.equal(board[solver.chooseMove(board, "X", "hard")], null);
});
