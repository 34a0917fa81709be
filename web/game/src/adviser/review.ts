// Finds where a finished game slipped away.
import type { Player, Verdict } from "tic-tac-table";
import { type Game, type Library, upTo } from "../library";
import type { Mistake, Review } from "./questions";

const WORTH: Record<Verdict, number> = { loss: -1, draw: 0, win: 1 };

/**
 * The moves at which `player` last had a draw, and a win, that the game did not give them, or else
 * the one that hastened the loss most. A slip that the opponent handed back cost nothing, so this
 * looks from the end, which also spares it most openings, where a search is slowest.
 */
function reviewPlayer(library: Library, game: Game, player: Player, ending: Verdict): Review {
  const mistakes: Mistake[] = [];
  let [best, complete] = [ending, true];
  let hastiest: { mistake: Mistake; plies: number } | undefined;
  for (const [index, played] of [...game.moves.entries()].reverse()) {
    const before = upTo(game, index);
    if (library.getTurn(before) !== player) continue;
    const { result: had, plies } = library.evaluate(before);
    const after = library.evaluate(upTo(game, index + 1));
    complete = had !== "unknown" && after.result !== "unknown";
    if (had === "unknown" || after.result === "unknown") break;

    const sooner = Number(plies) - 1 - Number(after.plies);
    const isWorse = WORTH[had] > Math.max(-WORTH[after.result], WORTH[best]);
    if (!isWorse && (had !== "loss" || sooner <= (hastiest?.plies ?? 0))) continue;
    const better = provedBest(library, before);
    complete = better !== null;
    if (better === null) break;
    const mistake = { index, played, better, had, got: best };
    if (isWorse) {
      mistakes.push(mistake);
      best = had;
    } else {
      hastiest = { mistake, plies: sooner };
    }
    if (best === "win") break;
  }
  const isHastened = ending === "loss" && mistakes.length === 0;
  return { mistakes: isHastened && hastiest ? [hastiest.mistake] : mistakes, complete };
}

function provedBest(library: Library, game: Game): number | null {
  try {
    return library.findBestMove(game);
  } catch {
    return null;
  }
}

export function review(
  library: Library,
  game: Game,
  players: readonly Player[],
  ending: Verdict,
): Review {
  const reviews = players.map((player) => reviewPlayer(library, game, player, ending));
  return {
    mistakes: reviews.flatMap(({ mistakes }) => mistakes).sort((a, b) => b.index - a.index),
    complete: reviews.every(({ complete }) => complete),
  };
}
