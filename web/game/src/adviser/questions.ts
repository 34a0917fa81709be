// What the page may ask the worker, and what it gets back.
import type { Level, Player, Verdict } from "tic-tac-table";
import type { Game } from "../game";
import type { BoardName } from "../settings";

export type Question = { board: BoardName; game: Game } & (
  | { kind: "move"; level: Level }
  | { kind: "hints" }
  | { kind: "review"; players: readonly Player[] }
);

export interface Hint {
  square: number;
  result: Verdict | "unknown";
  plies: number | null;
}

export interface Mistake {
  /** How many moves came before it. */
  index: number;
  played: number;
  better: number;
  /** The mover's result before and after. */
  had: Verdict;
  got: Verdict;
}

export interface Review {
  /** The latest first. */
  mistakes: Mistake[];
  /** False if a position was beyond the search's limit. */
  complete: boolean;
}

interface Answers {
  move: number;
  hints: Hint[];
  review: Review;
}

export type Answer<Asked extends Question> = Answers[Asked["kind"]];
