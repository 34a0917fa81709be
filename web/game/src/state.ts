// All of a tab's state, and every way to change it. Tabs share their matches, and nothing else.
import { useSyncExternalStore } from "react";
import { enterGame, shownGame } from "./address";
import type { Failure } from "./adviser/questions";
import { BUILT_IN, fetchLibrary, type Library } from "./library";
import { type Match, open, resume, rewind, undo } from "./match";
import { type BoardName, DEFAULTS, type Settings } from "./settings";
import {
  changedMatches,
  erase,
  fields,
  matchName,
  readSettings,
  type Saved,
  STORED_SETTINGS,
  save,
} from "./storage";

export interface State extends Saved {
  screen: "start" | "game" | "returned";
  libraries: Partial<Record<BoardName, Library | "failed">>;
  /** What the person has picked in the menu since their last game. No match's sides override it. */
  picked: Partial<Settings>;
  /** Why the computer has not moved, and how often the person has asked to try again. */
  failure: Failure | null;
  attempt: number;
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
  settings: STORED_SETTINGS,
  matches: changedMatches(),
  screen: "start",
  libraries: { "3x3": BUILT_IN },
  picked: {},
  failure: null,
  attempt: 0,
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

/** It must follow `catchUp` at once, since it writes every match. */
function setAndSave(change: Partial<State>): void {
  const { settings, matches } = { ...state, ...change };
  const before = fields(state.settings);
  const changed = Object.entries(settings).filter(([name, value]) => value !== before[name]);
  set({ ...change, wasReset: false, kept: save(Object.fromEntries(changed), matches) });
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
  const changed = changedMatches();
  const matches = { ...state.matches, ...changed };
  const isOurs = matchName(state.settings) in changed;
  const settings = { ...withItsSides(state.settings, matches), ...state.picked };
  set(isOurs ? { matches, settings, undone: null, inUse: false } : { matches });
  return isOurs;
}

export function setFailure(failure: Failure | null): void {
  if (failure !== state.failure) set({ failure });
}

export function tryAgain(): void {
  set({ attempt: state.attempt + 1 });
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
  const picked = state.screen === "game" ? {} : { ...state.picked, ...change };
  const settings = { ...state.settings, ...change };
  const sameMatch = matchName(settings) === matchName(state.settings);
  const followed = sameMatch ? settings : withItsSides(settings, state.matches);
  setAndSave({ settings: { ...followed, ...picked }, picked });
  if (change.board) fetchBoard(change.board);
}

function store({ side, game, earlier, setAside, settings }: Match, undone: Match | null): void {
  const matches = { ...state.matches, [matchName(settings)]: { side, game, earlier, setAside } };
  setAndSave({ matches, settings: withItsSides(settings, matches), picked: {}, undone });
}

/**
 * Applies one of match.ts's steps, unless it was meant for a game that has since changed.
 * With `moves`, it starts from the position after so many.
 */
export function advance(step: (match: Match) => Match, moves?: number): void {
  if (catchUp()) return;
  const match = currentMatch(state);
  const before = match && rewind(match, moves);
  const after = before && step(before);
  if (after && after !== before) store(after, step === undo ? before : null);
}

export function reset(): void {
  erase();
  set({ settings: DEFAULTS, matches: {}, picked: {}, wasReset: true, kept: save(DEFAULTS, {}) });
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
  set({ settings, screen: shown ? "game" : menu, picked: {}, opening: false, undone: null });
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
