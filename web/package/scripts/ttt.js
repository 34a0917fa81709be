import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const manifest = fileURLToPath(new URL("../../../Cargo.toml", import.meta.url));

/**
 * Runs this checkout's `ttt`, or the built one that TTT names, and returns its output.
 * @param {string[]} args
 * @returns {string}
 */
export function ttt(args) {
  const built = process.env.TTT;
  const cargo = [
    "run",
    "--profile",
    "test",
    "--manifest-path",
    manifest,
    "--features",
    "cli",
    "--",
  ];
  return execFileSync(built ?? "cargo", built ? args : [...cargo, ...args], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
    stdio: ["ignore", "pipe", "inherit"],
  });
}
