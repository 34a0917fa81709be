// Answers the questions in its arguments for each pair of masks on standard input. See readers.rs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as ttt from "./ttt.mjs";

const bit = (square) => (square === -1 ? 0 : 1 << square);

function answer(mine, theirs, question) {
  if (question === 300) return ttt.hardMoves(mine, theirs);
  if (question === 301) return ttt.bestMove ? bit(ttt.bestMove(mine, theirs)) : 0;
  if (question === 302) return ttt.winningLine(mine);
  if (question === 303) return ttt.hasWon(mine) + 2 * ttt.isGameOver(mine, theirs);
  let squares = 0;
  for (let pick = 0; ; pick++) {
    const draws = question > 0 && question < 100 ? [0.495, pick] : [pick];
    const picked = bit(ttt.chooseMove(mine, theirs, question, () => draws.shift()));
    if ((picked & ~squares) === 0) return squares;
    squares |= picked;
  }
}

// What only JavaScript can be given.
const squares = ttt.WIDTH * ttt.HEIGHT;
const opening = (number) => ttt.chooseMove(0, 0, ttt.EASY, () => number);
for (let square = 0; square < squares; square++) {
  assert.equal(opening((square + 0.5) / squares), square);
}
for (const number of [-1, 1, 2 ** 53, Number.NaN, Number.POSITIVE_INFINITY, undefined, "x"]) {
  assert.ok(opening(number) >= 0 && opening(number) < squares);
}
for (const bad of [-1, 0.5, 2 ** 32, Number.NaN, null, "0"]) {
  assert.deepEqual([ttt.hardMoves(bad, 0), ttt.chooseMove(0, bad, 0)], [0, -1]);
  assert.equal(ttt.chooseMove(0, 0, bad), -1);
}

const questions = process.argv.slice(2).map(Number);
const masks = new Uint32Array(new Uint8Array(readFileSync(0)).buffer);
const answers = new Uint32Array((masks.length / 2) * questions.length);
for (let i = 0, next = 0; i < masks.length; i += 2) {
  for (const question of questions) answers[next++] = answer(masks[i], masks[i + 1], question);
}
process.stdout.write(new Uint8Array(answers.buffer));
