/** The rules of a square board. */
export interface Grid {
  /** The board's width, and its height. */
  readonly size: number;
  readonly squares: number;
  /** How many marks in a row win. */
  readonly line: number;
  /** Each line's squares, in rising order. */
  readonly lines: readonly (readonly number[])[];
}

export function makeGrid(size: number, line: number): Grid {
  const squares = size * size;
  const lines: number[][] = [];
  for (const [right, down] of [
    [1, 0],
    [0, 1],
    [1, 1],
    [-1, 1],
  ] as const) {
    for (let start = 0; start < squares; start++) {
      const run = Array.from({ length: line }, (_, step) => start + step * (down * size + right));
      const lastColumn = (start % size) + right * (line - 1);
      if (lastColumn >= 0 && lastColumn < size && run.every((square) => square < squares)) {
        lines.push(run);
      }
    }
  }
  return { size, squares, line, lines };
}
