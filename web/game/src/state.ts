// All of a tab's state, and every way to change it. Tabs share their matches, and nothing else.
import { useSyncExternalStore } from "react";
import { enterGame, shownGame } from "./address";
import { BUILT_IN, fetchLibrary, type Library } from "./library";
import { type Match, open, resume, undo } from "./match";
import { type BoardName, DEFAULTS, type Settings } from "./settings";
import { erase, fields, load, matchName, readSettings, type Saved, save } from "./storage";

export interface State extends Saved {
  screen: "start" | "game" | "returned";
  libraries: Partial<Record<BoardName, Library | "failed">>;
  /** Set from Play until the board's code has come. */
  opening: boolean;
  /** The match before Undo, if that was the last thing to happen to it. */
  undone: Match | null;
  wasReset: boolean;
  /** False once the browser has failed to keep a change. */
  kept: boolean;
  /** False from when another tab changes this one's match until the person comes back. */
  inUse: boolean;
}

let state: State = {
  ...load(),
  screen: "start",
  libraries: { "3x3": BUILT_IN },
  opening: false,
  undone: null,
  wasReset: false,
  kept: true,
  inUse: !document.hidden,
};
const listeners = new Set<(state: State) => void>();

export function subscribe(listener: (state: State) => void): () => void {
  listeners.add(listener);
  listener(state);
  return () => listeners.delete(listener);
}

export function useGameState(): State {
  return useSyncExternalStore(subscribe, () => state);
}

function set(change: Partial<State>): void {
  state = { ...state, ...change };
  for (const listener of listeners) listener(state);
}

function setAndSave(change: Partial<State>): void {
  set({ ...change, wasReset: false, kept: save({ ...state, ...change }) });
}

/** The match that the settings choose, once its board's code is here. */
export function currentMatch({ settings, matches, libraries }: State): Match | undefined {
  const library = libraries[settings.board];
  if (!library || library === "failed") return undefined;
  return resume(settings, library, matches[matchName(settings)]);
}

/** The settings, with the side and the first player of the match that they choose, if it has begun. */
function withItsSides(settings: Settings, matches: Saved["matches"]): Settings {
  const progress = matches[matchName(settings)];
  const side = settings.mode === "two-players" ? undefined : progress?.side;
  return readSettings({ side, first: fields(progress?.game).first }, settings);
}

/** Takes in what other tabs have stored, and gives whether they changed this tab's match. */
function catchUp(): boolean {
  if (!state.kept) return false;
  const { matches } = load();
  const name = matchName(state.settings);
  const changed = JSON.stringify(matches[name]) !== JSON.stringify(state.matches[name]);
  const settings = withItsSides(state.settings, matches);
  set(changed ? { matches, settings, undone: null, inUse: false } : { matches });
  return changed;
}

export function failBoard(board: BoardName): void {
  set({ libraries: { ...state.libraries, [board]: "failed" } });
}

async function fetchBoard(board: BoardName): Promise<void> {
  if (typeof state.libraries[board] === "object") return;
  const library = await fetchLibrary(board).catch(() => "failed" as const);
  set({ libraries: { ...state.libraries, [board]: library } });
  catchUp();
  finishOpening();
}

export function choose(change: Partial<Settings>): void {
  catchUp();
  const settings = { ...state.settings, ...change };
  const sameMatch = matchName(settings) === matchName(state.settings);
  setAndSave({ settings: sameMatch ? settings : withItsSides(settings, state.matches) });
  if (change.board) fetchBoard(change.board);
}

function store({ side, game, earlier, setAside, settings }: Match, undone: Match | null): void {
  const matches = { ...state.matches, [matchName(settings)]: { side, game, earlier, setAside } };
  setAndSave({ matches, settings: withItsSides(settings, matches), undone });
}

/** Applies one of match.ts's steps, unless it was meant for a game that has since changed. */
export function advance(step: (match: Match) => Match): void {
  if (catchUp()) return;
  const before = currentMatch(state);
  const after = before && step(before);
  if (after && after !== before) store(after, step === undo ? before : null);
}

export function reset(): void {
  erase();
  setAndSave({ settings: DEFAULTS, matches: {} });
  set({ wasReset: true });
}

/** Does what Play asked for, as soon as the board's code is here. */
function finishOpening(): void {
  const match = state.opening ? currentMatch(state) : undefined;
  if (!match) return;
  store(open(match), null);
  set({ opening: false });
}

export function openGame(): void {
  catchUp();
  enterGame(state.settings);
  set({ screen: "game", opening: true, inUse: true });
  finishOpening();
  fetchBoard(state.settings.board);
}

export function openMenu(): void {
  history.back();
  set({ screen: "returned", opening: false });
}

/** Shows the game that the tab's history names, or else this screen. */
function followHistory(menu: State["screen"]): void {
  const shown = shownGame(state.settings);
  const settings = shown ? withItsSides(shown, state.matches) : state.settings;
  set({ settings, screen: shown ? "game" : menu, opening: false, undone: null });
  fetchBoard(settings.board);
}

function wake(): void {
  if (!state.inUse) set({ inUse: true });
}

/** Starts following the browser. */
export function connect(): void {
  followHistory("start");
  addEventListener("popstate", () => followHistory("returned"));
  addEventListener("storage", catchUp);
  addEventListener("focus", wake);
  for (const sign of ["pointerdown", "keydown", "click"]) {
    addEventListener(sign, wake, { capture: true });
  }
}
