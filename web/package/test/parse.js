import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cells, load } from "./installed.js";

const { parseBoard } = await load("tic-tac-table");

test("parseBoard reads every board in each form", () => {
  for (let rank = 0; rank < 3 ** 9; rank++) {
    const digits = [...rank.toString(3).padStart(9, "0")].map(Number);
    const spelt = (...codes) => digits.map((digit) => codes[digit]);
    const rows = (all) => [0, 3, 6].map((start) => all.slice(start, start + 3));
    const text = (all, inRow, between) =>
      rows(all)
        .map((row) => row.join(inRow))
        .join(between);
    const expected = spelt(null, "X", "O").join();
    for (const [board, codes] of [
      [spelt("-", "x", "o")],
      [rows(spelt(" ", "X", "O"))],
      [rows(spelt(undefined, "X", "O"))],
      [rows(spelt(" ", "X", "O").join(""))],
      [spelt(" ", "X", "O").join("")],
      [spelt("", "X", "O").join(",")],
      [text(spelt(".", "X", "O"), "", " ")],
      [text(spelt("_", "X", "O"), ", ", ";")],
      [text(spelt(" ", "X", "O"), "|", "\n")],
      [`${text(spelt("-", "X", "O"), " ", "\r\n")}\r\n`],
      [digits.join(""), { empty: 0, X: 1, O: 2 }],
      [rows(spelt(0, 1, -1)), { empty: 0, X: 1, O: -1 }],
      [Int8Array.from(spelt(-1, 0, 1)), { empty: -1, X: 0, O: 1 }],
      [text(spelt(0, 1, -1), " ", " / "), { empty: 0, X: 1, O: -1 }],
      [spelt(null, true, false), { empty: null, X: true, O: false }],
      [text(spelt("⬜", "✖️", "⭕"), "", "\n"), { empty: "⬜", X: "✖️", O: "⭕" }],
    ]) {
      assert.equal(parseBoard(board, codes).join(), expected);
    }
  }
  assert.deepEqual(parseBoard("x.x/.o./..."), cells("X.X.O...."));
});

test("parseBoard never reads a text otherwise than ttt does", () => {
  const cases = JSON.parse(readFileSync("../../tests/cases/written-boards.json"));
  let read = 0;
  for (const { text, board, flags } of cases.filter(({ text }) => text !== "XXXOOO...")) {
    const [empty, X, O] = flags?.[0].split("=")[1].split(",") ?? [];
    let parsed;
    try {
      parsed = parseBoard(text, flags && { empty, X, O });
    } catch (error) {
      assert.match(String(error), /^TypeError: (The board|Row|Cell) /);
      continue;
    }
    assert.deepEqual(parsed, cells(board ?? ""), text);
    read++;
  }
  assert.ok(read >= 13, `only ${read} were read`);
});

test("parseBoard guesses nothing, and names what it refuses", () => {
  const codes = { empty: 0, X: 1, O: -1 };
  for (const [message, ...input] of [
    [/Cell 0 is 1: say what the cells mean/, [1, 0, 1, 0, -1, 0, 0, 0, 0]],
    [/Cell 1 is 1/, [null, 1, null, null, null, null, null, null, null]],
    [/Cell 4 is "0"/, "X.X.0...."],
    [/Cell 0 is an object/, Array(9).fill([])],
    [/Cell 2 is 2, which is none of the codes/, [1, 0, 2, 0, 0, 0, 0, 0, 0], codes],
    [/three different values/, "000000000", { empty: 0, X: 1, O: "1" }],
    [/three different values/, "000000000", { X: 1, O: 0 }],
    [/three different values/, "000000000", [0, 1, 2]],
    [/8 parts, not 9 cells or 3 rows/, "X.X.O..."],
    [/Row 1 has 2 cells/, "X.X/.O/...."],
    [/Row 0 is 1, not a string or an array/, [1, 0, 0], codes],
    [/ambiguous/, "X.X.O... "],
    [/ambiguous/, "x,b,x,b,o,b,b,b,"],
    [/beside other blanks/, ["X", "", "b", "", "", "", "", "", ""]],
    [/The board is undefined/, undefined],
  ]) {
    assert.throws(() => parseBoard(...input), message);
  }
});
