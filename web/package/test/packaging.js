// The package as projects take it: by import, by require, through TypeScript and in a bundle.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { ttt } from "../scripts/ttt.js";
import { home, load, run, write } from "./installed.js";

const installed = (name) => readFileSync(join(home, "node_modules/tic-tac-table", name), "utf8");
const manifest = JSON.parse(installed("package.json"));
const entries = Object.keys(manifest.exports).map((path) => path.replace(".", "tic-tac-table"));

// OLDEST_NODE names a second Node to run users' scripts on.
const nodes = [process.execPath, process.env.OLDEST_NODE].filter(Boolean);
const tsc = resolve("../node_modules/typescript/bin/tsc");
const typeCheck = (module, ...files) =>
  run(process.execPath, [tsc, "--strict", "--noEmit", "--module", module, ...files]);

function bundled(source) {
  const entryPoints = [write("entry.js", source)];
  const options = { entryPoints, bundle: true, minify: true, format: "esm", write: false };
  const { contents } = buildSync(options).outputFiles[0];
  return { contents, minified: contents.length, gzipped: gzipSync(contents).length };
}

test("every type that the package names can be imported and used", () => {
  typeCheck("nodenext", write("types.ts", readFileSync("test/types.ts")));
});

/** For each entry, an expression that gives 7 if `ttt` is the module. It is also TypeScript. */
function use(entry) {
  if (entry.endsWith("vanishing")) return 'ttt.chooseMove(ttt.newGame("O"), "easy", () => 7)';
  if (!entry.endsWith("solver")) {
    return 'ttt.chooseMove(ttt.getBoard(ttt.newGame("O")), "X", "easy", () => 7)';
  }
  return 'ttt.createSolver({ size: 3 }).findBestMove(["O", "X", "O", null, "X", null, null, null, null], "O")';
}

/** A program that has a block for each entry, with the module called `ttt`. */
function program(importAs, block) {
  const parts = entries.map(
    (entry, i) =>
      `${importAs(`entry${i}`, entry)}\n{ const ttt = entry${i}; ${block(entry, `entry${i}`)} }`,
  );
  return parts.join("\n");
}
const byImport = (name, entry) => `import * as ${name} from "${entry}";`;
const report = (entry) => `console.log(Object.keys(ttt).sort().join(), ${use(entry)});`;
const modules = await Promise.all(entries.map(load));
const reported = modules.map((module) => `${Object.keys(module).join()} 7\n`).join("");

test("every entry can be imported and required", () => {
  write("use.mjs", program(byImport, report));
  write(
    "use.cjs",
    program((name, entry) => `const ${name} = require("${entry}");`, report),
  );
  for (const node of nodes) {
    // Newer Nodes can require an ES module, which would hide a missing CommonJS file.
    const newer = run(node, ["-p", "process.features.require_module"]).trim() === "true";
    const flags = newer ? ["--no-experimental-require-module"] : [];
    for (const file of ["use.mjs", "use.cjs"]) assert.equal(run(node, [...flags, file]), reported);
  }
});

test("every entry runs from a bundle, and in a worker", () => {
  write("bundle.mjs", bundled(program(byImport, report)).contents);
  write("boss.cjs", 'new (require("node:worker_threads").Worker)("./bundle.mjs");');
  assert.equal(run(process.execPath, ["boss.cjs"]), reported);
});

test("every entry has types, for import and for require", () => {
  const typed = (entry, name) => `const square: number = ${use(entry)};
    const api = ${entry.endsWith("solver") ? "ttt.createSolver({ size: 6, line: 4 })" : "ttt"};
    const game: ${name}.Game = api.playMove(api.newGame("O"), square);
    const level: ${name}.LevelLike = String(game.moves.length);
    // @ts-expect-error
    api.newGame("Z");`;
  const unproved = `const { plies } = entry${entries.length - 1}.createSolver({ size: 4 }).evaluate([], "X");
    // @ts-expect-error
    plies + 1;
    entry0.chooseMove(entry0.parseBoard([[0]], { empty: 0, X: 1, O: -1 }), "x", String(75));`;
  write("use.mts", program(byImport, typed) + unproved);
  write(
    "use.cts",
    program((name, entry) => `import ${name} = require("${entry}");`, typed),
  );
  typeCheck("node16", "--lib", "es2020", "use.mts", "use.cts");
});

for (const entry of entries) {
  const hasWasm = /solver|5x5/.test(entry);
  const limit = hasWasm ? 31_144 : 10_000;
  test(`${entry} is at most ${limit} bytes, minified and gzipped`, (t) => {
    const { contents, gzipped } = bundled(`export * from "${entry}";`);
    t.diagnostic(`${gzipped} bytes`);
    assert.ok(gzipped <= limit);
    assert.equal(Buffer.from(contents).includes("WebAssembly"), hasWasm);
  });
}

for (const size of ["4x4", "5x5"]) {
  test(`the generated ${size} module is at most 3,072 bytes, minified and gzipped`, (t) => {
    const rules = ["--size", size, "--line", "4"];
    const file = write("bare.js", ttt(["generate", "--lang", "js", ...rules]));
    const { gzipped } = bundled(`export * from ${JSON.stringify(file)};`);
    t.diagnostic(`${gzipped} bytes`);
    assert.ok(gzipped <= 3072);
  });
}

test("a bundle of findBestMove alone is at most 6,411 bytes", (t) => {
  const { minified, gzipped } = bundled('export { findBestMove } from "tic-tac-table";');
  t.diagnostic(`${minified} bytes minified, and ${gzipped} gzipped`);
  assert.ok(minified <= 20_843 && gzipped <= 6411);
});

test("it has no dependencies", () => {
  assert.equal(manifest.dependencies, undefined);
});

test("the examples in the README and the manual run, and print what is shown", () => {
  for (const page of [installed("README.md"), readFileSync("../../docs/javascript.md", "utf8")]) {
    const examples = [...page.matchAll(/```js\n(.*?)```(?:\n\n```text\n(.*?)```)?/gs)];
    for (const [, code, output = ""] of examples) {
      assert.equal(run(process.execPath, [write("example.js", code)]), output);
    }
  }
});
