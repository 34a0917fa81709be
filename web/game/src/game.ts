import type { Player } from "tic-tac-table";

/** What every entry's games have in common. Each entry checks the rest. */
export interface Game {
  readonly first: Player;
  readonly moves: readonly number[];
}
