import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cells, load } from "./installed.js";

const { getBoard, getTurn, newGame, playMove, undoMove } = await load("tic-tac-table");
const play = (first, ...squares) => squares.reduce(playMove, newGame(first));

test("a game takes turns and undoes, and no function changes it", () => {
  const game = Object.freeze(play("o", 4, 0, 8));
  Object.freeze(game.moves);
  assert.deepEqual([getBoard(game), getTurn(game)], [cells("X...O...O"), "X"]);
  assert.deepEqual(undoMove(playMove(game, 2)), game);
  assert.deepEqual(undoMove(game), play("O", 4, 0));
  assert.deepEqual(undoMove(newGame()), newGame("X"));
});

test("a game refuses a late move, a taken square and a bad one", () => {
  const won = play("X", 0, 3, 1, 4, 2);
  assert.throws(() => playMove(won, 5), /The game is over/);
  assert.deepEqual(getBoard(playMove(undoMove(won), 5)), cells("XX.OOX..."));
  assert.throws(() => play("X", 4, 4), /Square 4 is taken/);
  for (const square of [9, -1, "4", undefined]) assert.throws(() => play("X", square), RangeError);
});

test("version 1 of the stored game is written and read", () => {
  const stored = '{"version":1,"size":3,"line":3,"first":"O","moves":[4,0]}';
  assert.equal(JSON.stringify(play("O", 4, 0)), stored);
  assert.deepEqual(getBoard(playMove(JSON.parse(stored), 8)), cells("X...O...O"));
});

test("every entry opens the games that it stored", async () => {
  const opened = [];
  const games = JSON.parse(readFileSync("../../tests/stored/js-games-v1.json"));
  for (const [name, game] of Object.entries(games)) {
    const entry = await load(name);
    const board = entry.getBoard(game).map((cell) => cell ?? ".");
    opened.push(`${board.join("")} ${entry.getTurn(game)}`);
  }
  assert.deepEqual(opened, [
    "XX..O.... O",
    "OOO.XX.......... X",
    "XXX..OO.................. O",
    ".XOOOXX.. O",
  ]);
});

test("every function refuses a damaged, newer or foreign game", () => {
  for (const [message, game] of [
    [/The game is null/, null],
    [/version is 2, not 1/, { ...newGame(), version: 2 }],
    [/size is 4, not 3/, { ...newGame(), size: 4 }],
    [/line is undefined, not 3/, { ...newGame(), line: undefined }],
    [/player is "Z"/, { ...newGame(), first: "Z" }],
    [/moves are not an array/, { ...newGame(), moves: "40" }],
    [/Square 4 is taken/, { ...newGame(), moves: [4, 4] }],
    [/The game is over/, { ...newGame(), moves: [0, 3, 1, 4, 2, 5] }],
  ]) {
    for (const use of [getBoard, getTurn, undoMove, playMove]) {
      assert.throws(() => use(game, 8), message);
    }
  }
});
