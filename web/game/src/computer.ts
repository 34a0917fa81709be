// Plays the computer's moves, in the tab that the person is using and in no other.
import { level, type Match, play, waitingFor } from "./match";
import { advance, currentMatch, failBoard, subscribe } from "./state";
import { matchName } from "./storage";

const PAUSE_MS = 500;

async function reply(match: Match, signal: AbortSignal): Promise<void> {
  const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  try {
    const square = await match.library.reply(match.game, level(match), signal);
    await pause;
    if (!signal.aborted) advance((current) => play(current, square));
  } catch {
    if (!signal.aborted) failBoard(match.settings.board);
  }
}

export function playComputer(): void {
  // Only a change of position starts the thinking and the pause again.
  let position: string | undefined;
  let thinking: AbortController | undefined;
  subscribe((state) => {
    const shown = state.screen === "game" && state.inUse ? currentMatch(state) : undefined;
    const match = shown && waitingFor(shown) === "computer" ? shown : undefined;
    const next = match && JSON.stringify([matchName(match.settings), match.game]);
    if (next === position) return;
    position = next;
    thinking?.abort();
    thinking = new AbortController();
    if (match) reply(match, thinking.signal);
  });
}
