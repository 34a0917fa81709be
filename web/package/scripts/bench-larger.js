// Times the 4×4 and 5×5 entries, over the positions that hard meets against careful.
import * as four from "tic-tac-table/4x4";
import * as five from "tic-tac-table/5x5";
import { Bench } from "tinybench";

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

const [small, large] = [boards(four), boards(five)];
const bench = new Bench({ time: 1000, iterations: 5, warmupIterations: 2 })
  .add("4×4 findBestMove", () => small.map((board) => four.findBestMove(board, "X")))
  .add("4×4 evaluate", () => small.map((board) => four.evaluate(board, "X")))
  .add("5×5 chooseMove at hard", () =>
    large.map((board) => five.chooseMove(board, "X", "hard", random)),
  );
for (const { name, result } of bench.runSync()) {
  if (!("latency" in result)) throw new Error(`${name} failed`);
  console.log(`${name}: ${((result.latency.mean * 1e3) / POSITIONS).toFixed(1)} µs`);
}
