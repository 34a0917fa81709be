// Times the 4×4 and 5×5 entries, and the generated module inside the first, over the positions that
// hard meets against careful.
import * as four from "tic-tac-table/4x4";
import * as five from "tic-tac-table/5x5";
import { createSolver } from "tic-tac-table/solver";
import { Bench } from "tinybench";
import * as bareFour from "../src/engines/4x4.generated.js";

const POSITIONS = 1000;

let seed = 1;
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed;
}

/**
 * Boards with X to move.
 * @param {typeof five} ttt
 */
function boards(ttt) {
  const found = [];
  for (let round = 0; found.length < POSITIONS; round++) {
    let game = ttt.newGame(round % 2 === 0 ? "X" : "O");
    while (!ttt.isGameOver(ttt.getBoard(game))) {
      const [board, player] = [ttt.getBoard(game), ttt.getTurn(game)];
      if (player === "X") found.push(board);
      const level = player === "X" ? "hard" : "careful";
      game = ttt.playMove(game, ttt.chooseMove(board, player, level, random));
    }
  }
  return found.slice(0, POSITIONS);
}

/** @param {five.Board} board */
function toMasks(board) {
  const of = (/** @type {string} */ mark) =>
    board.reduce((mask, cell, square) => mask | (+(cell === mark) << square), 0);
  return { x: of("X"), o: of("O") };
}

const [small, large] = [boards(four), boards(five)];
const smallMasks = small.map(toMasks);
// With a limit of nodes, each question starts from an empty memory.
const cold = createSolver({ size: 5, line: 4, maxNodes: 1e12 });
const bench = new Bench({ time: 1000, iterations: 5, warmupIterations: 2 })
  .add("4×4 findBestMove", () => small.map((board) => four.findBestMove(board, "X")))
  .add("4×4 chooseMove at hard", () => small.map((board) => four.chooseMove(board, "X", "hard")))
  .add("4×4 the bare module", () => smallMasks.map(({ x, o }) => bareFour.hardMoves(x, o)))
  .add("4×4 evaluate", () => small.map((board) => four.evaluate(board, "X")))
  .add("5×5 at hard, cold", () => large.map((board) => cold.chooseMove(board, "X", "hard")))
  .add("5×5 at hard, warm", () => large.map((board) => five.chooseMove(board, "X", "hard")));
for (const { name, result } of bench.runSync()) {
  if (!("latency" in result)) throw new Error(`${name} failed`);
  console.log(`${name}: ${((result.latency.p50 * 1e6) / POSITIONS).toFixed(0)} ns`);
}
