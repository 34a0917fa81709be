// The packed tarball, installed in a project outside the checkout.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

export const home = mkdtempSync(join(tmpdir(), "tic-tac-table-"));
process.on("exit", () => rmSync(home, { recursive: true }));

const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)),
);
export const run = (command, args, cwd = home) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8" });

/** Writes a file in the project, and gives its path. */
export function write(name, text) {
  writeFileSync(join(home, name), text);
  return join(home, name);
}

// On Windows `npm` is a script for the shell, so Node runs the file behind it.
const npm = (args, cwd) => run(process.execPath, [process.env.npm_execpath, ...args], cwd);
const tarball = npm(["pack", "--silent", "--pack-destination", home], ".").trim();
write("package.json", '{"type": "module"}');
npm(["install", "--silent", "--offline", `./${tarball}`]);

const importer = write("importer.js", "export default (name) => import(name);");
export const { default: load } = await import(pathToFileURL(importer));

export const cells = (text, empty = () => null) =>
  Object.freeze([...text].map((c, i) => (c === "." ? empty(i) : c)));
export const empties = (text) => [...text].flatMap((c, i) => (c === "." ? [i] : []));
