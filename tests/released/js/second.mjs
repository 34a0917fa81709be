// A user's script, written against the second release's npm package and strategy modules.
// Hard's choice among equal moves was no promise, so only its forced moves are printed.
import { createHash } from "node:crypto";
import * as three from "tic-tac-table";
import * as four from "tic-tac-table/4x4";
import * as wholeFive from "tic-tac-table/5x5";
import * as bare from "./four.mjs";

const { evaluate, evaluateMoves, findBestMove, ...five } = wholeFive;

function show(name, call) {
  try {
    console.log(name, JSON.stringify(call()));
  } catch (error) {
    console.log(name, error.name);
  }
}

let seed = 1;
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

/** A digest of all that an entry says during games of careful against easy. */
function games(entry) {
  const digest = createHash("sha256");
  for (let count = 0; count < 40; count++) {
    let game = entry.newGame(count % 2 ? "O" : "X");
    while (!entry.isGameOver(entry.getBoard(game))) {
      const [board, player] = [entry.getBoard(game), entry.getTurn(game)];
      const square = entry.chooseMove(board, player, player === "X" ? "Careful" : "0", random);
      const next = entry.getNewState(board, square, player);
      game = entry.playMove(JSON.parse(JSON.stringify(game)), square);
      const results = [entry.evaluate?.(board, player), entry.evaluateMoves?.(board, player)];
      const ending = [entry.checkWin(next, player), entry.getWinner(next)];
      const squares = [entry.getWinningLines(next), entry.getAvailableMoves(next)];
      digest.update(JSON.stringify([game, entry.undoMove(game), results, ending, squares]));
    }
  }
  return digest.digest("hex").slice(0, 16);
}

// As that release stored them.
const stored = [
  [three, '{"version":1,"size":3,"line":3,"first":"X","moves":[0,4,1]}'],
  [four, '{"version":1,"size":4,"line":4,"first":"O","moves":[0,4,1,5,2]}'],
  [five, '{"version":1,"size":5,"line":4,"first":"X","moves":[0,5,1,6,2]}'],
];
for (const [entry, text] of stored) {
  const game = JSON.parse(text);
  const [board, player] = [entry.getBoard(game), entry.getTurn(game)];
  show("reopened", () => [board.map((cell) => cell ?? ".").join(""), player, entry.LADDER]);
  show("blocks", () => [entry.chooseMove(board, player, "hard", random)]);
  show("findBestMove", () => entry.findBestMove?.(board, player));
  show("taken", () => entry.playMove(game, 0));
  show("newer", () => entry.getBoard({ ...game, version: 99 }));
  show("another board", () => entry.getBoard({ ...game, size: 6 }));
  show("games", () => games(entry));
}
show("parseBoard", () => three.parseBoard("x.o/-X-/bbb"));
show("codes", () => three.parseBoard(Int8Array.of(1, 0, 0, 0, -1, 0, 0, 0, 0), { empty: 0, X: 1, O: -1 }));
show("no codes", () => three.parseBoard([1, 0, 0, 0, -1, 0, 0, 0, 0]));
show("out of turn", () => four.findBestMove(four.parseBoard("XX../..../..../...."), "X"));

const { WIDTH, HEIGHT, LINE, LINES, EASY, CAREFUL, MEDIUM, HARD } = bare;
show("constants", () => [WIDTH, HEIGHT, LINE, [...LINES], EASY, CAREFUL, MEDIUM, HARD]);
show("moves", () => [bare.bestMove(0x30, 7), bare.hardMoves(0x30, 7), bare.bestMove(1, 1)]);
show("levels", () => [EASY, CAREFUL, HARD, 101].map((l) => bare.chooseMove(0x30, 7, l, random)));
show("lines", () => [bare.winningLine(0x1f), bare.hasWon(0xf), bare.isGameOver(0x30, 7)]);
