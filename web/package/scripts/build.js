// Builds dist/: the table from the Rust solver, then one module and its types.
import { execFileSync, execSync } from "node:child_process";
import { copyFileSync, existsSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { ttt } from "./ttt.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
// Standard output belongs to `npm pack`.
/** @type {import("node:child_process").StdioOptions} */
const stdio = ["ignore", 2, 2];

if (!existsSync("../node_modules/esbuild")) {
  // The flags of the npm command that started this must not narrow the install.
  const inherited = /^npm_config_(dry_run|workspaces?|local_prefix|prefix|json)$/i;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !inherited.test(name)),
  );
  execSync("npm ci --include=dev", { cwd: "..", env, stdio });
}

ttt(["generate", "--lang", "js", "--output", "src/table.js"]);

rmSync("dist", { recursive: true, force: true });
const { build } = await import("esbuild");
// One file, since each further module adds to the time of an import.
await build({
  entryPoints: ["src/index.ts"],
  outdir: "dist",
  bundle: true,
  format: "esm",
  target: "es2020",
});
const tsc = ["../node_modules/typescript/bin/tsc", "--noEmit", "false", "--outDir", "dist"];
execFileSync(process.execPath, [...tsc, "--declaration", "--emitDeclarationOnly"], { stdio });
for (const licence of ["LICENSE-MIT", "LICENSE-APACHE"]) {
  copyFileSync(`../../${licence}`, licence);
}
