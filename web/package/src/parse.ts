// Turns boards as other programs write them into ours.
import { type Board, type Cell, show } from "./cells.js";
import type { Grid } from "./grid.js";

type Code = string | number | boolean | null | undefined;

/** What a program writes for an empty square, for X and for O. */
export interface CellCodes {
  empty: Code;
  X: Code;
  O: Code;
}

/** From the weakest bond to the strongest: `a,b;c,d` is two rows. */
const SEPARATORS = ["\n", "/", ";", "|", ","];

/** The items of an array, or the parts of a text that should hold `count` cells. */
function split(whole: unknown, count: number, name: string): unknown[] {
  if (Array.isArray(whole) || ArrayBuffer.isView(whole)) return Array.from(whole as unknown[]);
  if (typeof whole !== "string") {
    throw new TypeError(`${name} is ${show(whole)}, not a string or an array`);
  }
  // A last line break, and the marks that only style an emoji, are no cells.
  const text = whole.replace(/\r|\n$|\ufe0f|\ufeff/g, "");
  const separator = SEPARATORS.find((candidate) => text.includes(candidate));
  if (separator) return text.split(separator);
  const characters = [...text];
  return characters.length !== count && /\s/.test(text) ? text.trim().split(/\s+/) : characters;
}

function flatten({ width, height, squares }: Grid, board: unknown): unknown[] {
  const parts = split(board, squares, "The board");
  // A board that is one square wide has as many rows as cells.
  if (parts.length === squares && !(width === 1 && parts.every(Array.isArray))) return parts;
  if (parts.length !== height) {
    throw new TypeError(
      `The board has ${parts.length} parts, not ${squares} cells or ${height} rows`,
    );
  }
  return parts.flatMap((part, index) => {
    const row = split(part, width, `Row ${index}`);
    if (row.length === width) return row;
    throw new TypeError(`Row ${index} has ${row.length} cells, not ${width}`);
  });
}

/** A cell as text, so that the code 1 also matches the "1" in a string. */
function spell(cell: unknown): string {
  if (cell === null || cell === undefined) return "";
  return typeof cell === "string" ? cell.replace("\ufe0f", "").trim() : show(cell);
}

function readPlain(cell: unknown, index: number): Cell {
  const text = spell(cell).toUpperCase();
  if (text === "X" || text === "O") return text;
  if (/^[-._*?#~BE]?$/.test(text)) return null;
  throw new TypeError(
    `Cell ${index} is ${show(cell)}: say what the cells mean, as in { empty: 0, X: 1, O: -1 }`,
  );
}

function readCoded(cells: unknown[], codes: CellCodes): Board {
  const meanings = new Map<string, Cell>([
    [spell(codes.empty), null],
    [spell(codes.X), "X"],
    [spell(codes.O), "O"],
  ]);
  if (meanings.size < 3 || !["empty", "X", "O"].every((key) => key in Object(codes))) {
    throw new TypeError("The codes need three different values: empty, X and O");
  }
  return cells.map((cell, index) => {
    const meaning = meanings.get(spell(cell));
    if (meaning !== undefined) return meaning;
    throw new TypeError(`Cell ${index} is ${show(cell)}, which is none of the codes`);
  });
}

export function parseBoard(
  grid: Grid,
  board: string | ArrayLike<unknown>,
  codes?: CellCodes,
): Board {
  const cells = flatten(grid, board);
  if (codes) return readCoded(cells, codes);

  const read = cells.map(readPlain);
  // In "X.X.O... " the space is more likely padding after eight cells than a ninth.
  const blanks = cells.filter((_, index) => read[index] === null).map(spell);
  if (typeof board === "string" && blanks.includes("") && blanks.some(Boolean)) {
    throw new TypeError("The board marks some blanks and leaves others out, so it is ambiguous");
  }
  // Beside another blank, a "b" may be black's mark.
  const kinds = [...new Set(blanks.map((blank) => blank.toUpperCase()))];
  if (kinds.length > 1 && kinds.some((kind) => /[?BE]/.test(kind))) {
    throw new TypeError("A b, e or ? stands beside other blanks: write them all alike");
  }
  return read;
}
