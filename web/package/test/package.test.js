// Tests the packed tarball, installed outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { ttt as solver } from "../scripts/ttt.js";

const home = mkdtempSync(join(tmpdir(), "tic-tac-table-"));
after(() => rmSync(home, { recursive: true }));
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)),
);
const run = (command, args, cwd) => execFileSync(command, args, { cwd, env, encoding: "utf8" });

const tarball = run("npm", ["pack", "--silent", "--pack-destination", home]).trim();
writeFileSync(join(home, "package.json"), '{"type": "module"}');
writeFileSync(join(home, "entry.js"), 'export * from "tic-tac-table";');
run("npm", ["install", "--silent", "--offline", `./${tarball}`], home);
const ttt = await import(pathToFileURL(join(home, "entry.js")));

const records = solver(["export", "--all"])
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const cells = (text, empty = () => null) =>
  Object.freeze([...text].map((c, i) => (c === "." ? empty(i) : c)));
const empties = (text) => [...text].flatMap((c, i) => (c === "." ? [i] : []));

test("every board agrees with the Rust solver, for both players", () => {
  assert.equal(records.length, 38742);
  for (const { board: text, player, status, result, plies, score, best_move, moves } of records) {
    const board = cells(text);
    const winner = { x_won: "X", o_won: "O" }[status] ?? null;
    if (best_move === null) assert.throws(() => ttt.findBestMove(board, player), /game is over/);
    else assert.equal(ttt.findBestMove(board, player), best_move);
    assert.deepEqual(ttt.evaluate(board, player), { result, plies, score });
    assert.deepEqual(ttt.evaluateMoves(board, player), moves);
    assert.deepEqual(ttt.getAvailableMoves(board), empties(text));
    assert.equal(ttt.isGameOver(board), status !== "in_progress");
    assert.equal(ttt.checkWin(board, player), winner === player);
    assert.equal(ttt.getWinner(board), winner);
  }
});

test("every way to write an empty cell or a mark gives the same move", () => {
  for (const { board, player, best_move } of records.filter(
    (record) => record.best_move !== null,
  )) {
    for (const empty of [() => undefined, () => "", (index) => index]) {
      assert.equal(
        ttt.findBestMove(cells(board.toLowerCase(), empty), player.toLowerCase()),
        best_move,
      );
    }
  }
  assert.deepEqual(ttt.getNewState(Array(9), 0, "o"), cells("O........"));
});

test("levels follow their definitions on every board", () => {
  const turns =
    "012345678 630741852 876543210 258147036 210543876 036147258 678345012 852741630".split(" ");
  const picks = (board, player, level, count, roll = []) =>
    Array.from({ length: count }, (_, i) => {
      const draws = [...roll, (i + 0.5) / count];
      return ttt.chooseMove(board, player, level, () => draws.shift());
    });
  for (const { board: text, player, best_move } of records.filter(
    (record) => record.best_move !== null,
  )) {
    const [board, easy] = [cells(text), empties(text)];
    const keeping = turns.filter((turn) => [...turn].map((i) => text[i]).join("") === text);
    const hard =
      easy.length === 9
        ? easy
        : [...new Set(keeping.map((turn) => Number(turn[best_move])))].sort();
    assert.deepEqual(picks(board, player, "easy", easy.length), easy);
    assert.deepEqual(picks(board, player, "difficult", hard.length), hard);
    assert.deepEqual(picks(board, player, undefined, hard.length, [0.499]), hard);
    assert.deepEqual(picks(board, player, 25, easy.length, [0.25]), easy);
    for (const stuck of [1, -1, Number.NaN])
      assert.ok(easy.includes(ttt.chooseMove(board, player, 50, () => stuck)));
  }
});

test("the rules take any nine valid cells", () => {
  const both = cells("XXXOOO...");
  assert.ok(ttt.checkWin(both, "X") && ttt.checkWin(both, "O") && ttt.isGameOver(both));
  assert.deepEqual(ttt.getAvailableMoves(both), [6, 7, 8]);
  assert.deepEqual(ttt.getNewState(both, 8, "X"), cells("XXXOOO..X"));
  assert.throws(() => ttt.findBestMove(both, "X"), /game is over/);
  assert.throws(() => ttt.getWinner(both), /Both players/);
  assert.deepEqual(ttt.getWinningLines(cells("XOXOXOXOX")).map(String), ["0,4,8", "2,4,6"]);
});

test("bad input throws an error that names it", () => {
  const empty = cells(".........");
  for (const cell of [0, "0", "4", " ", "Q", false, {}, Object.create(null), Symbol("x"), 4n]) {
    const board = empty.map((_, i) => (i === 4 ? cell : null));
    for (const name of Object.keys(ttt).filter((name) => name !== "LADDER")) {
      assert.throws(() => ttt[name](board, "X"), /^TypeError: Cell 4 is /, name);
    }
  }
  assert.throws(() => ttt.findBestMove("XO.......", "X"), /not an array/);
  assert.throws(() => ttt.isGameOver(Array(8)), /8 cells/);
  assert.throws(() => ttt.findBestMove(empty), /player is undefined/);
  assert.throws(() => ttt.getNewState(empty, 0, "Y"), /player is "Y"/);
  assert.throws(() => ttt.getNewState(cells("X........"), 0, "O"), /Square 0 is taken/);
  for (const square of [-1, 9, 1.5, "1", Number.NaN])
    assert.throws(() => ttt.getNewState(empty, square, "X"), RangeError);
  for (const level of [101, -1, 0.5, "toString", "50"])
    assert.throws(() => ttt.chooseMove(empty, "X", level), RangeError);
});

test("the types serve a strict project, and the README's example runs", () => {
  const readme = readFileSync(join(home, "node_modules/tic-tac-table/README.md"), "utf8");
  writeFileSync(join(home, "readme.js"), readme.match(/```js\n(.*?)```/s)[1]);
  run(process.execPath, ["readme.js"], home);
  writeFileSync(
    join(home, "use.ts"),
    `import { type Board, findBestMove, getNewState } from "tic-tac-table";
    const frozen = ["x", 1, "", null, undefined, "O", 6, 7, 8] as const;
    export const board: Board = getNewState(frozen, findBestMove(frozen, "X"), "X");
    // @ts-expect-error
    findBestMove(board, "Z");`,
  );
  const tsc = resolve("../node_modules/typescript/bin/tsc");
  run(process.execPath, [tsc, "--strict", "--noEmit", "--module", "nodenext", "use.ts"], home);
});

test("it has no dependencies, and is at most 8 KB minified and gzipped", (t) => {
  const manifest = JSON.parse(readFileSync(join(home, "node_modules/tic-tac-table/package.json")));
  assert.equal(manifest.dependencies, undefined);
  const options = {
    entryPoints: [join(home, "entry.js")],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  };
  const bytes = gzipSync(buildSync(options).outputFiles[0].contents).length;
  t.diagnostic(`${bytes} bytes minified and gzipped`);
  assert.ok(bytes <= 8000);
});
