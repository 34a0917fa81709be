// Answers generated.rs: all that the module says of each game on standard input.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { bestMove, hardMoves, pliesToLine } = await import(pathToFileURL(process.argv[2]));

const games = readFileSync(0, "utf8").split("\n").slice(0, -1);
const answers = games.map((game) => {
  const moves = Object.freeze([...game].map(Number));
  return `${bestMove(moves)} ${pliesToLine(moves)} [${hardMoves(moves)}]`;
});
console.log(answers.join("\n"));
