// Builds dist/: for each entry, its table from the Rust solver, then one file for `import`, one
// for `require`, and their types.
import { execFileSync, execSync } from "node:child_process";
import { copyFileSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { ttt } from "./ttt.js";

const ENTRIES = [
  { name: "index", engine: "3x3", rules: [] },
  { name: "4x4", engine: "4x4", rules: ["--size", "4x4"] },
  { name: "5x5", engine: "5x5", rules: ["--size", "5x5", "--line", "4"] },
];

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

rmSync("dist", { recursive: true, force: true });
const { build } = await import("esbuild");
const FOLDERS = /** @type {const} */ ([
  ["esm", "dist"],
  ["cjs", "dist/cjs"],
]);

for (const { name, engine, rules } of ENTRIES) {
  ttt(["generate", "--lang", "js", ...rules, "--output", `src/engines/${engine}.generated.js`]);
  for (const [format, outdir] of FOLDERS) {
    // One file, since each further module adds to the time of an import.
    await build({
      entryPoints: [`src/${name}.ts`],
      alias: { "#engine": `./src/engines/${engine}.ts` },
      outdir,
      format,
      bundle: true,
      target: "es2020",
    });
  }
}

// Node and TypeScript both take a file's kind from the nearest manifest.
writeFileSync("dist/cjs/package.json", '{ "type": "commonjs" }\n');
for (const [, outdir] of FOLDERS) {
  const tsc = ["../node_modules/typescript/bin/tsc", "--noEmit", "false", "--outDir", outdir];
  execFileSync(process.execPath, [...tsc, "--declaration", "--emitDeclarationOnly"], { stdio });
}
for (const licence of ["LICENSE-MIT", "LICENSE-APACHE"]) {
  copyFileSync(`../../${licence}`, licence);
}
