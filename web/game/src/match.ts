// A run of games under one choice of settings: turns, undo, the score and the ladder.
import {
  type Board,
  getNewState,
  getWinner,
  isGameOver,
  LADDER,
  type Level,
  type Player,
} from "tic-tac-table";

export interface Settings {
  mode: "computer" | "two-players" | "ladder";
  level: "easy" | "medium" | "difficult";
  /** The person's side, unless both sides are people. */
  side: Player;
  first: Player;
}

export type Result = Player | "draw";

export interface Match {
  settings: Settings;
  moves: readonly number[];
  /** The results before this game. Undoing this game's end then takes its point back. */
  earlier: readonly Result[];
}

export type Action =
  | { type: "mark"; square: number }
  /** `after` is the game that the computer saw. If that has changed, the reply is dropped. */
  | { type: "reply"; square: number; after: Match["moves"] }
  | { type: "undo" }
  | { type: "restart" };

export function other(player: Player): Player {
  return player === "X" ? "O" : "X";
}

/** Who makes the move with this number, counting from 0. */
export function mover({ settings }: Match, number: number): Player {
  return number % 2 === 0 ? settings.first : other(settings.first);
}

export function turn(match: Match): Player {
  return mover(match, match.moves.length);
}

export function board(match: Match): Board {
  const empty: Board = Array(9).fill(null);
  return match.moves.reduce(
    (cells, square, number) => getNewState(cells, square, mover(match, number)),
    empty,
  );
}

export function result(match: Match): Result | null {
  const cells = board(match);
  return getWinner(cells) ?? (isGameOver(cells) ? "draw" : null);
}

export function isComputer({ settings }: Match, player: Player): boolean {
  return settings.mode !== "two-players" && player !== settings.side;
}

/** Who must move now, or `null` once the game is over. */
export function waitingFor(match: Match): "person" | "computer" | null {
  if (result(match)) return null;
  return isComputer(match, turn(match)) ? "computer" : "person";
}

export function results(match: Match): readonly Result[] {
  const latest = result(match);
  return latest ? [...match.earlier, latest] : match.earlier;
}

/** The ladder's rung for this game, from 0: one for each earlier win. */
export function rung({ earlier, settings }: Match): number {
  return Math.min(earlier.filter((winner) => winner === settings.side).length, LADDER.length - 1);
}

export function level(match: Match): Level {
  return match.settings.mode === "ladder" ? (LADDER[rung(match)] ?? "hard") : match.settings.level;
}

/** The number of the last move that a person made, or -1. Undo goes back to just before it. */
export function lastOwnMove(match: Match): number {
  return match.moves.findLastIndex((_, number) => !isComputer(match, mover(match, number)));
}

export function update(match: Match, action: Action): Match {
  const { moves } = match;
  switch (action.type) {
    case "mark":
    case "reply": {
      const inTurn =
        action.type === "mark" ? waitingFor(match) === "person" : action.after === moves;
      return inTurn && !moves.includes(action.square)
        ? { ...match, moves: [...moves, action.square] }
        : match;
    }
    case "undo":
      return lastOwnMove(match) < 0
        ? match
        : { ...match, moves: moves.slice(0, lastOwnMove(match)) };
    case "restart":
      return { ...match, moves: [], earlier: results(match) };
  }
}
