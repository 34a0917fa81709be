import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";
const cwd = fileURLToPath(new URL("../../../capi", import.meta.url));

/**
 * @param {string} command
 * @param {string[]} args
 * @returns {string}
 */
function output(command, args) {
  return execFileSync(command, args, {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}

function addTarget() {
  if (existsSync(output("rustc", ["--print", "target-libdir", "--target", TARGET]).trim())) return;
  // Standard output belongs to `npm pack`.
  const { status } = spawnSync("rustup", ["target", "add", TARGET], {
    cwd,
    stdio: ["ignore", 2, 2],
  });
  if (status === 0) return;
  console.error(
    `Rust's ${TARGET} target is missing, and \`rustup target add ${TARGET}\` failed.\n` +
      "Install that target from wherever your Rust came from, and try again.",
  );
  process.exit(1);
}

/**
 * The search as WebAssembly: built from capi, or the built module that TTT_WASM names.
 * @returns {Buffer}
 */
export function wasm() {
  if (process.env.TTT_WASM) return readFileSync(process.env.TTT_WASM);
  addTarget();
  const build = ["build", "--profile", "small", "--locked", "--target", TARGET];
  const messages = output("cargo", [...build, "--message-format", "json-render-diagnostics"]);
  /** @type {string[]} */
  const files = messages
    .trim()
    .split("\n")
    .flatMap((line) => JSON.parse(line).filenames ?? []);
  const module = files.find((file) => file.endsWith(".wasm"));
  if (!module) throw new Error("Cargo built no WebAssembly module");
  return readFileSync(module);
}

/**
 * Bytes as ASCII. Each is a digit in base 92, counted from "#", after a space for each 92 carried.
 * Base 64 would hide repeats from gzip, which then gives a third more.
 * @param {Buffer} bytes
 * @returns {string}
 */
export function spell(bytes) {
  const spelt = (/** @type {number} */ byte) =>
    " ".repeat(byte / 92) + String.fromCharCode(35 + (byte % 92));
  return Array.from(bytes, spelt).join("");
}
