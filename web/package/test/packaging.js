// The package as projects take it: by import, by require, through TypeScript and in a bundle.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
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
  return { minified: contents.length, gzipped: gzipSync(contents).length };
}

test("a script and types written for the first release give what they gave then", () => {
  cpSync("test/first-release", home, { recursive: true });
  const output = readFileSync("test/first-release/output.txt", "utf8");
  assert.equal(run(nodes.at(-1), ["script.js"]), output);
  typeCheck("nodenext", "types.ts");
});

for (const entry of entries) {
  test(`${entry} can be imported and required, with types`, async () => {
    const use = `console.log(Object.keys(ttt).sort().join(), ttt.chooseMove(ttt.getBoard(ttt.newGame()), "X", "easy", () => 7));`;
    const expected = `${Object.keys(await load(entry)).join()} 7\n`;
    write("use.mjs", `import * as ttt from "${entry}"; ${use}`);
    write("use.cjs", `const ttt = require("${entry}"); ${use}`);
    for (const node of nodes) {
      // Newer Nodes can require an ES module, which would hide a missing CommonJS file.
      const newer = run(node, ["-p", "process.features.require_module"]).trim() === "true";
      const flags = newer ? ["--no-experimental-require-module"] : [];
      for (const file of ["use.mjs", "use.cjs"])
        assert.equal(run(node, [...flags, file]), expected);
    }

    const typed = `const game: ttt.Game = ttt.playMove(ttt.newGame("O"), 4);
      const level: string = "75";
      ttt.chooseMove(ttt.parseBoard([[0]], { empty: 0, X: 1, O: -1 }), ttt.getTurn(game), level);
      // @ts-expect-error
      ttt.newGame("Z");`;
    write("use.mts", `import * as ttt from "${entry}"; ${typed}`);
    write("use.cts", `import ttt = require("${entry}"); ${typed}`);
    typeCheck("node16", "use.mts", "use.cts");
  });

  test(`${entry} is at most 10,000 bytes, minified and gzipped`, (t) => {
    const { gzipped } = bundled(`export * from "${entry}";`);
    t.diagnostic(`${gzipped} bytes`);
    assert.ok(gzipped <= 10_000);
  });
}

for (const size of ["4x4", "5x5"]) {
  test(`the generated ${size} module is at most 3,072 bytes, minified and gzipped`, (t) => {
    const file = resolve(`src/engines/${size}.generated.js`);
    const { gzipped } = bundled(`export * from ${JSON.stringify(file)};`);
    t.diagnostic(`${gzipped} bytes`);
    assert.ok(gzipped <= 3072);
  });
}

test("a bundle of findBestMove alone is no larger than in the first release", (t) => {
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
