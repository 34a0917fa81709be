// Prints the milliseconds from import to first answer.
const start = performance.now();
const { findBestMove } = await import("tic-tac-table");
const square = findBestMove(Array(9).fill(null), "X");
const time = performance.now() - start;
if (square !== 4) throw new Error(`the opening is ${square}`);
process.stdout.write(`${time}\n`);
