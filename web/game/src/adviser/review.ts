// Finds where a finished game slipped away.
import type { Player, Verdict } from "tic-tac-table";
import type { Game } from "../game";
import type { Analyst } from "./analysts";
import type { Mistake, Review } from "./questions";

const WORTH: Record<Verdict, number> = { loss: -1, draw: 0, win: 1 };
const REVERSED = { win: "loss", draw: "draw", loss: "win", unknown: "unknown" } as const;

function provedBest(analyst: Analyst, game: Game): number | null {
  try {
    return analyst.findBestMove(game);
  } catch {
    return null;
  }
}

/**
 * The moves at which `player` last had a draw, and a win, that the game did not give them.
 * A slip that the opponent handed back cost nothing, so this looks from the end, which also
 * spares it most openings, where a search is slowest.
 */
function reviewPlayer(analyst: Analyst, finished: Game, player: Player): Review {
  function resultIn(game: Game): Verdict | "unknown" {
    const { result } = analyst.evaluate(game);
    return analyst.getTurn(game) === player ? result : REVERSED[result];
  }

  const mistakes: Mistake[] = [];
  let best = resultIn(finished) as Verdict;
  let game = finished;
  for (const [index, played] of [...finished.moves.entries()].reverse()) {
    if (best === "win") break;
    const after = game;
    game = analyst.undoMove(after);
    if (analyst.getTurn(game) !== player) continue;

    const had = resultIn(game);
    if (had === "unknown") return { mistakes, complete: false };
    if (WORTH[had] <= WORTH[best]) continue;
    const [got, better] = [resultIn(after), provedBest(analyst, game)];
    if (got === "unknown" || better === null) return { mistakes, complete: false };
    mistakes.push({ index, played, better, had, got });
    best = had;
  }
  return { mistakes, complete: true };
}

export function review(analyst: Analyst, game: Game, players: readonly Player[]): Review {
  const reviews = players.map((player) => reviewPlayer(analyst, game, player));
  return {
    mistakes: reviews.flatMap(({ mistakes }) => mistakes).sort((a, b) => b.index - a.index),
    complete: reviews.every(({ complete }) => complete),
  };
}
