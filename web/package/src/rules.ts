import { LINE, SIZE, SQUARES } from "#engine";
import {
  type Board,
  type BoardLike,
  type Player,
  type PlayerLike,
  show,
  toBoard,
  toPlayer,
} from "./cells.js";

function findLines(): number[][] {
  const lines: number[][] = [];
  for (const [right, down] of [
    [1, 0],
    [0, 1],
    [1, 1],
    [-1, 1],
  ] as const) {
    for (let start = 0; start < SQUARES; start++) {
      const line = Array.from({ length: LINE }, (_, step) => start + step * (down * SIZE + right));
      const lastColumn = (start % SIZE) + right * (LINE - 1);
      if (lastColumn >= 0 && lastColumn < SIZE && line.every((square) => square < SQUARES)) {
        lines.push(line);
      }
    }
  }
  return lines;
}

const LINES: readonly (readonly number[])[] = /* @__PURE__ */ findLines();

/** Every completed line, as its squares in rising order. One move can complete several. */
export function getWinningLines(board: BoardLike): number[][] {
  const cells = toBoard(board, SQUARES);
  const complete = LINES.filter((line) =>
    line.every((square) => cells[square] && cells[square] === cells[line[0] as number]),
  );
  return complete.map((line) => [...line]);
}

/** Whether `player` has a line. */
export function checkWin(board: BoardLike, player: PlayerLike): boolean {
  const cells = toBoard(board, SQUARES);
  const mark = toPlayer(player);
  return LINES.some((line) => line.every((square) => cells[square] === mark));
}

/** Who has won, or `null`. Throws if both players have a line. */
export function getWinner(board: BoardLike): Player | null {
  const [x, o] = [checkWin(board, "X"), checkWin(board, "O")];
  if (x && o) throw new Error("Both players have a line");
  return x ? "X" : o ? "O" : null;
}

/** The empty squares in order, even after a win. */
export function getAvailableMoves(board: BoardLike): number[] {
  return toBoard(board, SQUARES).flatMap((cell, square) => (cell === null ? [square] : []));
}

/** Whether a player has won or the board is full. */
export function isGameOver(board: BoardLike): boolean {
  return getWinningLines(board).length > 0 || getAvailableMoves(board).length === 0;
}

/**
 * A new board with `player`'s mark added. Throws if the square is off the board or taken.
 *
 * It allows a move out of turn, and after a win. `playMove` allows neither.
 */
export function getNewState(board: BoardLike, moveIndex: number, player: PlayerLike): Board {
  const cells = toBoard(board, SQUARES);
  if (!Number.isInteger(moveIndex) || moveIndex < 0 || moveIndex >= SQUARES) {
    throw new RangeError(
      `The square is ${show(moveIndex)}, not a whole number from 0 to ${SQUARES - 1}`,
    );
  }
  if (cells[moveIndex] !== null) throw new Error(`Square ${moveIndex} is taken`);
  cells[moveIndex] = toPlayer(player);
  return cells;
}
