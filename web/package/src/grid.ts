/** The rules of a board. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly squares: number;
  /** How many marks in a row win. */
  readonly line: number;
  /** Each line's squares, in rising order. */
  readonly lines: readonly (readonly number[])[];
}

export function makeGrid(width: number, height: number, line: number): Grid {
  const squares = width * height;
  const lines: number[][] = [];
  for (const [right, down] of [
    [1, 0],
    [0, 1],
    [1, 1],
    [-1, 1],
  ] as const) {
    for (let start = 0; start < squares; start++) {
      const run = Array.from({ length: line }, (_, step) => start + step * (down * width + right));
      const lastColumn = (start % width) + right * (line - 1);
      if (lastColumn >= 0 && lastColumn < width && run.every((square) => square < squares)) {
        lines.push(run);
      }
    }
  }
  return { width, height, squares, line, lines };
}
