// A user's script, written against the module of the first release's `ttt generate --lang js`.
import { createHash } from "node:crypto";
import { bestMove, pliesToLine } from "./ttt.mjs";

for (const [name, lookup] of Object.entries({ bestMove, pliesToLine })) {
  const results = Array.from({ length: 3 ** 9 }, (_, rank) => lookup(rank));
  console.log(name, createHash("sha256").update(results.join()).digest("hex"));
}
