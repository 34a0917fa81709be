// Times findBestMove beside a peer package, and from import to first answer.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { evaluate, evaluateMoves, findBestMove, getNewState } from "tic-tac-table";
import { computeMove } from "tic-tac-toe-ai-engine";
import { Bench } from "tinybench";

/** @typedef {{ board: import("tic-tac-table").Board, player: import("tic-tac-table").Player }} Position */

/** @type {Map<string, Position>} */
const found = new Map();
/** @param {Position} position */
function walk({ board, player }) {
  const moves = evaluateMoves(board, player);
  if (moves.length === 0 || found.has(board.join())) return;
  found.set(board.join(), { board, player });
  for (const { square } of moves) {
    walk({ board: getNewState(board, square, player), player: player === "X" ? "O" : "X" });
  }
}
walk({ board: Array(9).fill(null), player: "X" });
assert.equal(found.size, 4520);

const shuffled = [...found.values()]
  .map((position, i) => ({ ...position, order: Math.imul(i + 1, 0x9e3779b1) }))
  .sort((a, b) => a.order - b.order);
// Each package gets boards in its own form, laid out in memory in the order of use.
const positions = shuffled.map(({ board, player }) => ({ board: [...board], player }));
const peerBoards = shuffled.map(({ board }) => board.map((cell) => cell ?? ""));

// This also warms the peer's cache.
positions.forEach(({ board, player }, index) => {
  const reply = computeMove(peerBoards[index] ?? []).nextBestGameState;
  const results = evaluateMoves(board, player);
  for (const move of [
    findBestMove(board, player),
    reply.findIndex((cell, i) => cell && !board[i]),
  ]) {
    assert.equal(
      results.find(({ square }) => square === move)?.result,
      evaluate(board, player).result,
    );
  }
});

const bytes = new Uint8Array(1024);
/** Less than any player must do: tell which cells are null, with no checks, and read a byte. */
const floor = (/** @type {Position} */ { board: b }) => {
  const top = +(b[0] === null) + +(b[1] === null) + +(b[2] === null);
  const middle = +(b[3] === null) + +(b[4] === null) + +(b[5] === null);
  const bottom = +(b[6] === null) + +(b[7] === null) + +(b[8] === null);
  return bytes[top + middle + bottom] ?? 0;
};

const bench = new Bench({ time: 3000 })
  .add("floor", () => positions.reduce((sum, position) => sum + floor(position), 0))
  .add("findBestMove", () =>
    positions.reduce((sum, { board, player }) => sum + findBestMove(board, player), 0),
  )
  .add("peer", () =>
    peerBoards.reduce((sum, board) => sum + computeMove(board).nextBestGameState.length, 0),
  );
const means = bench.runSync().map(({ name, result }) => {
  assert.ok("latency" in result);
  return { name, nanoseconds: (result.latency.mean * 1e6) / positions.length };
});
for (const { name, nanoseconds } of means) {
  const ratio = (means[2]?.nanoseconds ?? Number.NaN) / nanoseconds;
  console.log(
    `${name}: ${nanoseconds.toFixed(1)} ns, ${ratio.toFixed(0)} times as fast as the peer`,
  );
}

const times = Array.from({ length: 21 }, () =>
  Number(execFileSync(process.execPath, ["scripts/first-answer.js"], { encoding: "utf8" })),
).sort((a, b) => a - b);
console.log(`import to first answer: ${times[10]?.toFixed(2)} ms, the median of 21 new processes`);
