// All of the game's state, and every way to change it.
import { useSyncExternalStore } from "react";
import { BUILT_IN, fetchLibrary, type Library } from "./library";
import { type Match, resume, undo } from "./match";
import { DEFAULTS, type Settings, type Size } from "./settings";
import { erase, load, matchName, type Saved, save } from "./storage";

export interface State extends Saved {
  /** The browser's history holds this too, so that Back and a reload work. */
  screen: "start" | "game" | "returned";
  libraries: Partial<Record<Size, Library | "failed">>;
  /** The squares that Undo emptied, if that was the last thing to happen. */
  takenBack: readonly number[];
  /** False once the browser has failed to keep a change. */
  kept: boolean;
}

const IN_GAME = "game";

let state: State = {
  ...load(),
  screen: history.state === IN_GAME ? "game" : "start",
  libraries: { 3: BUILT_IN },
  takenBack: [],
  kept: true,
};
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useGameState(): State {
  return useSyncExternalStore(subscribe, () => state);
}

function set(change: Partial<State>): void {
  state = { ...state, takenBack: [], ...change };
  for (const listener of listeners) listener();
}

function setAndSave(change: Partial<State>): void {
  set({ ...change, kept: save({ ...state, ...change }) });
}

/** The match that the settings choose, once its board's code is here. */
export function currentMatch({ settings, matches, libraries }: State): Match | undefined {
  const library = libraries[settings.size];
  if (!library || library === "failed") return undefined;
  return resume(settings, library, matches[matchName(settings)]);
}

async function fetchBoard(size: Size): Promise<void> {
  if (typeof state.libraries[size] === "object") return;
  const library = await fetchLibrary(size).catch(() => "failed" as const);
  set({ libraries: { ...state.libraries, [size]: library } });
}

export function choose(change: Partial<Settings>): void {
  setAndSave({ settings: { ...state.settings, ...change } });
  if (change.size) fetchBoard(change.size);
}

/** Applies one of match.ts's steps to the current match. */
export function advance(step: (match: Match) => Match): void {
  const before = currentMatch(state);
  const after = before && step(before);
  if (!after || after === before) return;
  const { side, game, earlier, settings } = after;
  setAndSave({
    matches: { ...state.matches, [matchName(settings)]: { side, game, earlier } },
    takenBack: step === undo ? before.game.moves.slice(game.moves.length) : [],
  });
}

export function reset(): void {
  erase();
  setAndSave({ settings: DEFAULTS, matches: {} });
}

export function openGame(): void {
  history.pushState(IN_GAME, "");
  set({ screen: "game" });
}

export function openMenu(): void {
  history.back();
  set({ screen: "returned" });
}

/** Starts following the browser, and fetches the board that was last chosen. */
export function connect(): void {
  addEventListener("popstate", () =>
    set({ screen: history.state === IN_GAME ? "game" : "returned" }),
  );
  // Another tab has played. This one's next save must not undo that.
  addEventListener("storage", () => state.kept && set({ matches: load().matches }));
  fetchBoard(state.settings.size);
}
