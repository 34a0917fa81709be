// Times the solver entry beside the native search, on the same positions and one core.
// TTT must name a release build of `ttt`.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { createSolver } from "tic-tac-table/solver";
import { ttt } from "./ttt.js";

assert.ok(process.env.TTT, "Set TTT to a release build of ttt");
assert.equal(availableParallelism(), 1, "Give it one core, as taskset -c 0 does");

/** @type {{ rules: string, board: string, player: "X" | "O" }[]} */
const cases = JSON.parse(readFileSync("../../tests/cases/wide.json", "utf8"));
const folder = mkdtempSync(join(tmpdir(), "tic-tac-table-"));
const file = join(folder, "positions.csv");

/**
 * What `work` gives, and the least milliseconds that it takes in three runs.
 * @template T
 * @param {() => T} work
 */
function timed(work) {
  const runs = [1, 2, 3].map(() => {
    const start = performance.now();
    return { answer: work(), time: performance.now() - start };
  });
  return runs.reduce((best, run) => (run.time < best.time ? run : best));
}

for (const rules of new Set(cases.map(({ rules }) => rules))) {
  const [size = 0, height, line] = (rules.match(/\d+/g) ?? []).map(Number);
  if (size !== height) continue;
  const positions = cases.filter((position) => position.rules === rules);
  const rows = positions.map(({ board, player }) => `${board},${player}\n`);
  writeFileSync(file, `board,player\n${rows.join("")}`);

  const flags = ["--size", `${size}x${size}`, "--line", `${line}`];
  const native = timed(() => ttt(["label", file, ...flags]));
  const wasm = timed(() => {
    // Like each run of ttt, it starts with an empty memory.
    const { evaluateMoves, parseBoard } = createSolver({ size, line });
    return positions.map(({ board, player }) => evaluateMoves(parseBoard(board), player));
  });
  const records = native.answer.trim().split("\n");
  assert.deepEqual(
    wasm.answer.map((moves) =>
      moves.map(({ square, result, plies }) => ({ square, result, plies })),
    ),
    records.map((record) => JSON.parse(record).moves),
  );

  const times = `${wasm.time.toFixed(0)} ms, and native ${native.time.toFixed(0)} ms`;
  const ratio = (wasm.time / native.time).toFixed(2);
  console.log(`${rules}, ${positions.length} positions: ${times}: ${ratio} times as long`);
}
rmSync(folder, { recursive: true });
