// The main entry, on every 3×3 board.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ttt as solver } from "../scripts/ttt.js";
import { cells, empties, load } from "./installed.js";

const ttt = await load("tic-tac-table");

const records = solver(["export", "--all"])
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const unfinished = records.filter((record) => record.best_move !== null);

test("every board agrees with the Rust solver, for both players", () => {
  assert.equal(records.length, 38742);
  for (const { board: text, player, status, result, plies, score, best_move, moves } of records) {
    const board = cells(text);
    const winner = { x_won: "X", o_won: "O" }[status] ?? null;
    if (best_move === null) assert.throws(() => ttt.findBestMove(board, player), /game is over/);
    else assert.equal(ttt.findBestMove(board, player), best_move);
    assert.deepEqual(ttt.evaluate(board, player), { result, plies, score });
    assert.deepEqual(ttt.evaluateMoves(board, player), moves);
    assert.deepEqual(ttt.getAvailableMoves(board), empties(text));
    assert.equal(ttt.isGameOver(board), status !== "in_progress");
    assert.equal(ttt.checkWin(board, player), winner === player);
    assert.equal(ttt.getWinner(board), winner);
  }
});

test("every way to write an empty cell or a mark gives the same move", () => {
  for (const { board, player, best_move } of unfinished) {
    for (const empty of [() => undefined, () => "", (index) => index]) {
      assert.equal(
        ttt.findBestMove(cells(board.toLowerCase(), empty), player.toLowerCase()),
        best_move,
      );
    }
  }
  assert.deepEqual(ttt.getNewState(Array(9), 0, "o"), cells("O........"));
});

test("levels follow their definitions on every board", () => {
  const turns =
    "012345678 630741852 876543210 258147036 210543876 036147258 678345012 852741630".split(" ");
  const picks = (board, player, level, count, roll = []) =>
    Array.from({ length: count }, (_, i) => {
      const draws = [...roll, (i + 0.5) / count];
      return ttt.chooseMove(board, player, level, () => draws.shift());
    });
  for (const { board: text, player, best_move } of unfinished) {
    const [board, easy] = [cells(text), empties(text)];
    const keeping = turns.filter((turn) => [...turn].map((i) => text[i]).join("") === text);
    const hard =
      easy.length === 9
        ? easy
        : [...new Set(keeping.map((turn) => Number(turn[best_move])))].sort();
    assert.deepEqual(picks(board, player, "easy", easy.length), easy);
    assert.deepEqual(picks(board, player, "difficult", hard.length), hard);
    assert.deepEqual(picks(board, player, "medium", hard.length, [0.499]), hard);
    assert.deepEqual(picks(board, player, 25, easy.length, [0.25]), easy);
    for (const stuck of [1, -1, -0.5, 2 ** 53, Number.NaN, Infinity, undefined])
      assert.ok(easy.includes(ttt.chooseMove(board, player, 50, () => stuck)));
  }
});

test("careful wins, or else blocks, or else plays anywhere, on every board", () => {
  const lines = "012 345 678 036 147 258 048 246".split(" ");
  const completes = (text, mark, square) =>
    lines.some((line) => [...line].every((i) => Number(i) === square || text[i] === mark));
  for (const { board: text, player } of unfinished) {
    const free = empties(text);
    const wins = free.filter((square) => completes(text, player, square));
    const blocks = free.filter((square) => completes(text, player === "X" ? "O" : "X", square));
    const expected = [wins, blocks, free].find((squares) => squares.length > 0);
    // One pick more than there are squares, which must wrap round to the first.
    const picks = [...expected, 0].map((_, i) =>
      ttt.chooseMove(cells(text), player, "careful", () => i),
    );
    assert.deepEqual(picks, [...expected, expected[0]]);
  }
});

test("a 32-bit integer picks by its remainder, as in Rust and C", () => {
  const board = cells("XX..O....");
  const choose = (level, ...draws) => ttt.chooseMove(board, "O", level, () => draws.shift());
  for (const value of [0, 1, 2, 3, 4, 5, 2 ** 31, 2 ** 32 - 1]) {
    assert.equal(choose("easy", value), [2, 3, 5, 6, 7, 8][value % 6]);
    assert.equal(choose("easy", value | 0), choose("easy", value), "signed");
  }
  assert.equal(choose("medium", 4_000_000_049, 5), 2);
  assert.equal(choose("medium", 4_000_000_050, 5), 8);
});

test("a level may be text, in any case", () => {
  const board = cells("XX..O....");
  // The first draw decides between hard, which blocks, and easy, which here takes square 8.
  const percentOf = (level) =>
    [...Array(100).keys()].filter((roll) => {
      const draws = [roll, 5];
      return ttt.chooseMove(board, "O", level, () => draws.shift()) === 2;
    }).length;
  const percents = {
    75: 75,
    "+7": 7,
    "025": 25,
    MEDIUM: 50,
    Hard: 100,
    Difficult: 100,
    CareFul: 100,
  };
  for (const [level, percent] of Object.entries(percents)) assert.equal(percentOf(level), percent);
  assert.equal(
    ttt.chooseMove(board, "O", "Easy", () => 5),
    8,
  );
});

test("the rules take any nine valid cells", () => {
  const both = cells("XXXOOO...");
  assert.ok(ttt.checkWin(both, "X") && ttt.checkWin(both, "O") && ttt.isGameOver(both));
  assert.deepEqual(ttt.getAvailableMoves(both), [6, 7, 8]);
  assert.deepEqual(ttt.getNewState(both, 8, "X"), cells("XXXOOO..X"));
  assert.throws(() => ttt.findBestMove(both, "X"), /game is over/);
  assert.throws(() => ttt.getWinner(both), /Both players/);
  assert.deepEqual(ttt.getWinningLines(cells("XOXOXOXOX")).map(String), ["0,4,8", "2,4,6"]);
});

test("bad input throws an error that names it", () => {
  const empty = cells(".........");
  const others = ["LADDER", "parseBoard", "newGame", "playMove", "undoMove", "getBoard", "getTurn"];
  const takingBoards = Object.keys(ttt).filter((name) => !others.includes(name));
  for (const cell of [0, "0", "4", " ", "Q", false, {}, Object.create(null), Symbol("x"), 4n]) {
    const board = empty.map((_, i) => (i === 4 ? cell : null));
    for (const name of takingBoards) {
      assert.throws(() => ttt[name](board, "X"), /^TypeError: Cell 4 is /, name);
    }
  }
  assert.throws(() => ttt.findBestMove("XO.......", "X"), /not an array/);
  assert.throws(() => ttt.isGameOver(Array(8)), /8 cells/);
  assert.throws(() => ttt.findBestMove(empty), /player is undefined/);
  assert.throws(() => ttt.getNewState(empty, 0, "Y"), /player is "Y"/);
  assert.throws(() => ttt.getNewState(cells("X........"), 0, "O"), /Square 0 is taken/);
  for (const square of [-1, 9, 1.5, "1", Number.NaN])
    assert.throws(() => ttt.getNewState(empty, square, "X"), RangeError);
  for (const level of [101, -1, 0.5, "toString", "101", "7.5", "1e1", " 5", "", null, [50]])
    assert.throws(() => ttt.chooseMove(empty, "X", level), RangeError);
});
