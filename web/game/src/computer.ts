// Plays the computer's moves, in the tab that the person is using and in no other.
import { ask } from "./adviser/ask";
import { type Failure, toFailure } from "./adviser/questions";
import { level, type Match, play, waitingFor } from "./match";
import { advance, currentMatch, setFailure, subscribe } from "./state";
import { matchName } from "./storage";

const PAUSE_MS = 500;

/** Only on 6×6 can a move take long enough to need the worker. */
async function think(match: Match, signal: AbortSignal): Promise<number | Failure> {
  const { settings, library, game } = match;
  const { board } = settings;
  if (board !== "6x6") return library.chooseMove(game, level(match));
  return ask({ kind: "move", board, game, level: level(match) }, signal);
}

async function reply(match: Match, signal: AbortSignal): Promise<void> {
  const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const answer = await think(match, signal).catch(toFailure);
  await pause;
  if (signal.aborted) return;
  if (typeof answer === "string") setFailure(answer);
  else advance((current) => play(current, answer));
}

export function playComputer(): void {
  // Only a change of position, or a new attempt, starts the thinking and the pause again.
  let position: string | undefined;
  let thinking: AbortController | undefined;
  subscribe((state) => {
    const shown = state.screen === "game" && state.inUse ? currentMatch(state) : undefined;
    const match = shown && waitingFor(shown) === "computer" ? shown : undefined;
    const next = match && JSON.stringify([matchName(match.settings), match.game, state.attempt]);
    if (next === position) return;
    position = next;
    thinking?.abort();
    thinking = new AbortController();
    setFailure(null);
    if (match) reply(match, thinking.signal);
  });
}
