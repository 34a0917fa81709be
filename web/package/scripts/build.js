// Builds dist/: the tables and the search from Rust, then for each entry one file for `import`, one
// for `require`, and their types.
import { execFileSync, execSync } from "node:child_process";
import { copyFileSync, cpSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { ttt } from "./ttt.js";
import { spell, wasm } from "./wasm.js";

/** The rules of each module that `ttt` writes. */
const GENERATED = {
  "3x3": [],
  "4x4": ["--size", "4x4"],
  vanishing: ["--vanishing"],
};

/** The engine that "#engine" stands for in each entry. Those that search take none. */
const ENTRIES = { index: "3x3", "4x4": "4x4", vanishing: "3x3", "5x5": null, solver: null };

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
// Standard output belongs to `npm pack`.
/** @type {import("node:child_process").StdioOptions} */
const stdio = ["ignore", 2, 2];

if (!["esbuild", "typescript"].every((tool) => existsSync(`../node_modules/${tool}`))) {
  // The flags of the npm command that started this must not narrow the install.
  const inherited = /^npm_config_(dry_run|workspaces?|local_prefix|prefix|json)$/i;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !inherited.test(name)),
  );
  execSync("npm ci --include=dev", { cwd: "..", env, stdio });
}

for (const [name, rules] of Object.entries(GENERATED)) {
  ttt(["generate", "--lang", "js", ...rules, "--output", `src/engines/${name}.generated.js`]);
}
const spelt = JSON.stringify(spell(wasm()));
writeFileSync("src/engines/search.generated.js", `export const WASM = ${spelt};\n`);

rmSync("dist", { recursive: true, force: true });
const tsc = ["../node_modules/typescript/bin/tsc", "--noEmit", "false", "--outDir", "dist/cjs"];
execFileSync(process.execPath, [...tsc, "--declaration", "--emitDeclarationOnly"], { stdio });
cpSync("dist/cjs", "dist", { recursive: true });
// Node and TypeScript both take a file's kind from the nearest manifest.
writeFileSync("dist/cjs/package.json", '{ "type": "commonjs" }\n');

const { build } = await import("esbuild");
const FOLDERS = /** @type {const} */ ([
  ["esm", "dist"],
  ["cjs", "dist/cjs"],
]);
for (const [name, engine] of Object.entries(ENTRIES)) {
  for (const [format, outdir] of FOLDERS) {
    // One file, since each further module adds to the time of an import.
    await build({
      entryPoints: [`src/${name}.ts`],
      alias: engine ? { "#engine": `./src/engines/${engine}.ts` } : {},
      outdir,
      format,
      bundle: true,
      target: "es2020",
    });
  }
}

for (const licence of ["LICENSE-MIT", "LICENSE-APACHE"]) {
  copyFileSync(`../../${licence}`, licence);
}
