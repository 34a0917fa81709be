// A user's script, written against the first release. That release printed output.txt.
// Neither file may change: they are the promise that such scripts keep working.
import { createHash } from "node:crypto";
import * as ttt from "tic-tac-table";

function attempt(call) {
  try {
    return JSON.stringify(call());
  } catch (error) {
    return error.name;
  }
}

let seed = 1;
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

const calls = {
  findBestMove: ttt.findBestMove,
  evaluate: ttt.evaluate,
  evaluateMoves: ttt.evaluateMoves,
  checkWin: ttt.checkWin,
  isGameOver: ttt.isGameOver,
  getWinner: ttt.getWinner,
  getWinningLines: ttt.getWinningLines,
  getAvailableMoves: ttt.getAvailableMoves,
  getNewState: (board, player) => ttt.getNewState(board, 8, player),
  chooseMove: (board, player) =>
    ["medium", "easy", "medium", "hard", "difficult", 25].map((level) =>
      ttt.chooseMove(board, player, level, random),
    ),
};

// Each function's answer for one board, then a digest of its answers for all 19,683.
const example = ["x", 1, "", null, "O", undefined, "X", "o", 8];
const boards = Array.from({ length: 3 ** 9 }, (_, rank) =>
  Array.from({ length: 9 }, (_, square) => [null, "X", "O"][Math.floor(rank / 3 ** square) % 3]),
);
for (const [name, call] of Object.entries(calls)) {
  console.log(
    name,
    attempt(() => call(example, "x")),
  );
  const digest = createHash("sha256");
  for (const [rank, board] of boards.entries()) {
    digest.update(attempt(() => call(board, rank % 2 === 0 ? "X" : "O")));
  }
  console.log(name, digest.digest("hex").slice(0, 16));
}

console.log("LADDER", JSON.stringify(ttt.LADDER));
console.log(
  "bad cell",
  attempt(() => ttt.findBestMove([0, 0, 0, 0, 0, 0, 0, 0, 0], "X")),
);
console.log(
  "bad player",
  attempt(() => ttt.findBestMove(example, "Z")),
);
console.log(
  "bad square",
  attempt(() => ttt.getNewState(example, 9, "X")),
);
console.log(
  "bad level",
  attempt(() => ttt.chooseMove(example, "X", 101)),
);
