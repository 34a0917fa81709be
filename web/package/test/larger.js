// The 4×4 and 5×5 entries, and the solver on those boards, against rules and a minimax that share
// nothing with them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cells, load } from "./installed.js";

const three = await load("tic-tac-table");
const four = await load("tic-tac-table/4x4");
const five = await load("tic-tac-table/5x5");
const { createSolver } = await load("tic-tac-table/solver");

let seed = 1;
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed;
}

/** Every line of four, with each square as a digit in base 25. */
const LINES = {
  4: "0123 4567 89ab cdef 048c 159d 26ae 37bf 05af 369c",
  5: `0123 1234 5678 6789 abcd bcde fghi ghij klmn lmno 05af 16bg 27ch 38di 49ej
      5afk 6bgl 7chm 8din 9ejo 06ci 17dj 5bhn 6cio 37bf 48cg 8cgk 9dhl`,
};
const linesOf = (size) =>
  LINES[size].split(/\s+/).map((line) => [...line].map((digit) => Number.parseInt(digit, 25)));
const toMask = (squares) => squares.reduce((mask, square) => mask | (1 << square), 0);
const squaresOf = (board, cell) => [...board.keys()].filter((square) => board[square] === cell);

/** Each position of a game between two levels, and last the finished one. */
function* positions(ttt, first, levels) {
  for (let game = ttt.newGame(first); ; ) {
    const [board, player] = [ttt.getBoard(game), ttt.getTurn(game)];
    yield { board, player, over: ttt.isGameOver(board) };
    if (ttt.isGameOver(board)) return;
    game = ttt.playMove(game, ttt.chooseMove(board, player, levels[player], random));
  }
}

test("4×4 and 5×5 have every function", () => {
  for (const ttt of [four, five]) assert.deepEqual(Object.keys(ttt), Object.keys(three));
});

test("on 5×5, hard is perfect in a game that it did not begin", () => {
  const board = cells(".......X.....O.X..O......");
  for (let round = 0; round < 8; round++) {
    assert.equal(five.chooseMove(board, "X", "hard", random), 8);
  }
  assert.deepEqual([five.findBestMove(board, "X"), five.evaluate(board, "X").result], [8, "win"]);
});

test("a better move scores higher, however long the game", () => {
  const moves = createSolver({ size: 6, line: 4 }).evaluateMoves(cells(".".repeat(36)), "X");
  const wins = moves.filter(({ result }) => result === "win");
  assert.ok(new Set(wins.map(({ plies }) => plies)).size > 1);
  for (const one of wins) {
    assert.ok(one.score > 0);
    for (const other of wins) assert.equal(one.score > other.score, one.plies < other.plies);
  }
});

for (const [name, size, ttt] of [
  ["4×4", 4, four],
  ["5×5", 5, five],
  ["the solver's 4×4", 4, createSolver({ size: 4 })],
]) {
  const board = (text) => cells(text.padEnd(size * size, "."));
  const lines = linesOf(size);

  test(`${name} has its lines, and takes its own boards and games only`, () => {
    assert.deepEqual(ttt.getWinningLines(Array(size * size).fill("O")), lines);
    const rows = Array.from({ length: size }, (_, row) => Array(size).fill(row === 0 ? 1 : 0));
    assert.deepEqual(ttt.parseBoard(rows, { empty: 0, X: 1, O: 2 }), board("X".repeat(size)));
    assert.deepEqual(ttt.newGame(), { version: 1, size, line: 4, first: "X", moves: [] });
    assert.throws(() => ttt.getBoard(three.newGame()), /size is 3/);
    assert.throws(() => ttt.chooseMove(Array(9), "X"), /has 9 cells, not (16|25)/);
    assert.throws(() => ttt.getNewState(board(""), size * size, "X"), /from 0 to (15|24)/);
    assert.throws(() => ttt.chooseMove(board("X"), "X"), /cannot be X's turn/);
    assert.throws(() => ttt.chooseMove(board("XX"), "O"), /O has 0 marks and X has 2/);
    assert.throws(() => ttt.chooseMove(board("XXXX.OOO"), "O", "easy"), /game is over/);
  });

  test(`on ${name}, careful, hard and the default win or block wherever easy games lead`, () => {
    let forced = 0;
    for (let round = 0; round < 60; round++) {
      for (const { board, player, over } of positions(ttt, "O", { X: "easy", O: "easy" })) {
        const completing = (mark) =>
          squaresOf(board, null).filter((square) =>
            lines.some((line) => line.every((i) => i === square || board[i] === mark)),
          );
        const [wins, blocks] = [completing(player), completing(player === "X" ? "O" : "X")];
        // Against two threats every move loses alike, so hard may play any.
        if (over || (wins.length === 0 && blocks.length !== 1)) continue;
        forced++;
        for (const level of ["careful", "hard", undefined]) {
          const square = ttt.chooseMove(board, player, level, random);
          assert.ok((wins.length > 0 ? wins : blocks).includes(square), `${level}: ${board}`);
        }
      }
    }
    assert.ok(forced > 50);
  });

  test(`on ${name}, hard never loses to careful, first or second`, () => {
    const winners = new Set();
    for (let round = 0; round < 100; round++) {
      const game = [...positions(ttt, round % 2 ? "X" : "O", { X: "hard", O: "careful" })];
      winners.add(ttt.getWinner(game.at(-1).board));
    }
    assert.ok(!winners.has("O"));
  });
}

test("on 4×4, both entries' results and best moves are those of a full minimax", () => {
  const lines = linesOf(4).map(toMask);
  const wins = Uint8Array.from({ length: 1 << 16 }, (_, mask) =>
    lines.some((line) => (mask & line) === line),
  );
  // A mask in base 3, as it is and in three mirrors, which share one place in `known`.
  const [a, b, c, d] = [0, 3, 12, 15].map((mirror) => {
    const ternary = new Int32Array(1 << 16);
    for (let mask = 1; mask < 1 << 16; mask++) {
      const square = 31 - Math.clz32(mask);
      ternary[mask] = ternary[mask ^ (1 << square)] + 3 ** (square ^ mirror);
    }
    return ternary;
  });
  // A worth is 20 − plies for a win, plies − 20 for a loss, and 0 for a draw.
  const known = new Int8Array(3 ** 16).fill(99);
  function worth(mine, theirs) {
    if (wins[theirs]) return -20;
    if ((mine | theirs) === 0xffff) return 0;
    const index = Math.min(
      a[mine] + 2 * a[theirs],
      b[mine] + 2 * b[theirs],
      c[mine] + 2 * c[theirs],
      d[mine] + 2 * d[theirs],
    );
    if (known[index] === 99) {
      let best = -20;
      for (let free = 0xffff & ~(mine | theirs); free; free &= free - 1) {
        const reply = worth(theirs, mine | (free & -free));
        best = Math.max(best, Math.sign(reply) - reply);
      }
      known[index] = best;
    }
    return known[index];
  }
  const toWorth = ({ result, plies }) => ({ win: 20 - plies, draw: 0, loss: plies - 20 })[result];

  const solver = createSolver({ size: 4 });
  const seen = new Set();
  for (let round = 0; round < 300; round++) {
    const levels = { X: "careful", O: round % 2 ? "easy" : "careful" };
    for (const { board, player, over } of positions(four, round % 3 ? "X" : "O", levels)) {
      const mine = toMask(squaresOf(board, player));
      const theirs = toMask(squaresOf(board, player === "X" ? "O" : "X"));
      const expected = worth(mine, theirs);
      seen.add(expected);
      assert.equal(toWorth(four.evaluate(board, player)), expected, `${board}`);
      assert.deepEqual(solver.evaluate(board, player), four.evaluate(board, player));
      if (over) continue;

      const moves = four.evaluateMoves(board, player);
      assert.deepEqual(
        moves.map(({ square }) => square),
        squaresOf(board, null),
      );
      for (const move of moves) {
        const reply = worth(theirs, mine | (1 << move.square));
        assert.equal(toWorth(move), Math.sign(reply) - reply, `${board}: ${move.square}`);
      }
      assert.deepEqual(solver.evaluateMoves(board, player), moves);
      for (const ttt of [four, solver]) {
        const picks = [
          ttt.findBestMove(board, player),
          ttt.chooseMove(board, player, "hard", random),
        ];
        for (const best of picks) {
          assert.equal(toWorth(moves.find(({ square }) => square === best)), expected);
        }
      }
    }
  }
  assert.ok(
    [0, 19, -18, 17, -16, 15].every((value) => seen.has(value)),
    "long wins were tried",
  );
});
