// What callers may pass as a board or a player, and the checks on it.

export type Player = "X" | "O";
export type Cell = Player | null;
/** One cell for each square, row by row from the top left. */
export type Board = Cell[];

export type PlayerLike = Player | "x" | "o";
/** A mark in either case, or an empty cell: `null`, `undefined`, `""` or the cell's own index. */
export type CellLike = PlayerLike | null | undefined | "" | number;
/** Any board that the functions take. It is never changed. */
export type BoardLike = readonly CellLike[];

export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function toPlayer(player: PlayerLike): Player {
  if (player === "X" || player === "x") return "X";
  if (player === "O" || player === "o") return "O";
  throw new TypeError(`The player is ${show(player)}, not "X" or "O"`);
}

export function opponent(player: Player): Player {
  return player === "X" ? "O" : "X";
}

function shapeError(board: unknown, squares: number): TypeError {
  const fault = Array.isArray(board)
    ? `has ${board.length} cells, not ${squares}`
    : `is ${show(board)}, not an array`;
  return new TypeError(`The board ${fault}`);
}

export function checkShape(board: BoardLike, squares: number): void {
  if (!Array.isArray(board) || board.length !== squares) throw shapeError(board, squares);
}

export function toCell(cell: CellLike, index: number): Cell {
  if (cell === null || cell === undefined || cell === "" || cell === index) return null;
  if (cell === "X" || cell === "x") return "X";
  if (cell === "O" || cell === "o") return "O";
  throw new TypeError(`Cell ${index} is ${show(cell)}, not "X", "O" or an empty cell`);
}

/** A checked copy, with `null` for every empty cell. */
export function toBoard(board: BoardLike, squares: number): Board {
  checkShape(board, squares);
  const cells: Board = [];
  // `map` would skip holes, and `Array.from` is slow.
  for (let index = 0; index < squares; index++) cells.push(toCell(board[index], index));
  return cells;
}

/** Throws unless taking turns can leave `mover` to move, with these numbers of marks. */
export function checkTurn(mover: Player, mine: number, theirs: number): void {
  if (mine === theirs || mine === theirs - 1) return;
  throw new Error(
    `It cannot be ${mover}'s turn: ${mover} has ${mine} marks and ${opponent(mover)} has ${theirs}`,
  );
}
