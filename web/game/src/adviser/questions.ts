// What the page may ask the worker, and what it gets back.
import type { Level, Player, Verdict } from "tic-tac-table";
import type { Game, Hint } from "../library";
import type { BoardName } from "../settings";

export type Question = { board: BoardName; game: Game } & (
  | { kind: "move"; level: Level }
  | { kind: "hints" }
  | { kind: "review"; players: readonly Player[]; ending: "draw" | "loss" }
);

export interface Mistake {
  /** How many moves came before it. */
  index: number;
  played: number;
  better: number;
  /** What the mover had before it. Where that was a loss, it only came sooner. */
  had: Verdict;
  /** The best that the game gave them after it. */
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

/** Why there is no answer. It is `refused` where the host does not allow WebAssembly. */
export type Failure = "failed" | "refused";

export function toFailure(error: unknown): Failure {
  return String(error).includes("needs WebAssembly") ? "refused" : "failed";
}
