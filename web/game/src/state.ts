// All of a tab's state, and every way to change it. Tabs share their matches, and nothing else.
import { useSyncExternalStore } from "react";
import { enterGame, noteMenu, shownGame, shownMenu } from "./address";
import type { Failure } from "./adviser/questions";
import { BUILT_IN, fetchLibrary, type Library } from "./library";
import {
  isSame,
  type Match,
  open,
  replace,
  restart,
  resume,
  rewind,
  undo,
  unfinished,
  without,
} from "./match";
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
  settingsOf,
} from "./storage";

export interface State extends Saved {
  screen: "start" | "game" | "returned";
  libraries: Partial<Record<BoardName, Library | "failed">>;
  /** What the person has picked in the menu since their last game. No match's sides override it. */
  picked: Partial<Settings>;
  /** Why the computer has not moved, and how often the person has asked to try again. */
  failure: Failure | null;
  attempt: number;
  /** Counts the games put on the board. Each gets a new grid, which is drawn afresh and takes the focus. */
  sheet: number;
  /** Set from Play until the board's code has come. */
  opening: boolean;
  /** The match before Undo, if that was the last thing to happen to it. */
  undone: Match | null;
  /** For a screen reader, about a press that changed no game. */
  notice: string | null;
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
  sheet: 0,
  opening: false,
  undone: null,
  notice: null,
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
  set({
    ...change,
    notice: null,
    wasReset: false,
    kept: save(Object.fromEntries(changed), matches),
  });
}

/** The match that the settings choose, once its board's code is here. */
export function currentMatch({ settings, matches, libraries }: State): Match | undefined {
  const library = libraries[settings.board];
  if (!library || library === "failed") return undefined;
  return resume(settings, library, matches[matchName(settings)]);
}

/** Every unfinished game but the one on the screen, as far as the boards' code is here. */
export function unfinishedGames(state: State): Match[] {
  const shown = state.screen === "game" ? currentMatch(state) : undefined;
  // The game that was left last is most likely in the chosen match.
  const names = new Set([matchName(state.settings), ...Object.keys(state.matches)]);
  return [...names].flatMap((name) => {
    const match = currentMatch({ ...state, settings: settingsOf(name, state.settings) });
    if (!match || matchName(match.settings) !== name) return [];
    const isShown = (game: Match): boolean =>
      shown !== undefined && name === matchName(shown.settings) && isSame(game, shown);
    return unfinished(match).filter((game) => !isShown(game));
  });
}

/** Whether some stored games cannot be listed, since their board's code did not come. */
export function hasHiddenGames({ matches, libraries }: State): boolean {
  const boards = Object.keys(matches).map((name) => settingsOf(name, DEFAULTS).board);
  return boards.some((board) => libraries[board] === "failed");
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
  fetchBoardsOf(changed);
  set(isOurs ? { matches, settings, undone: null, notice: null, inUse: false } : { matches });
  return isOurs;
}

export function setFailure(failure: Failure | null): void {
  if (failure !== state.failure) set({ failure });
}

export function say(notice: string): void {
  // A screen reader tells only of a change.
  set({ notice: notice === state.notice ? `${notice}\u00a0` : notice });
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

/** The list of unfinished games needs their boards. */
function fetchBoardsOf(matches: Saved["matches"]): void {
  for (const name of Object.keys(matches)) fetchBoard(settingsOf(name, DEFAULTS).board);
}

export function choose(change: Partial<Settings>): void {
  catchUp();
  const picked = state.screen === "game" ? {} : { ...state.picked, ...change };
  const settings = { ...state.settings, ...change };
  const sameMatch = matchName(settings) === matchName(state.settings);
  const followed = sameMatch ? settings : withItsSides(settings, state.matches);
  setAndSave({ settings: { ...followed, ...picked }, picked });
  if (state.screen !== "game") noteMenu(state);
  if (change.board) fetchBoard(change.board);
}

function matchesWith({ settings, library: _, ...progress }: Match): Saved["matches"] {
  return { ...state.matches, [matchName(settings)]: progress };
}

function store(match: Match, undone: Match | null): void {
  const [matches, settings] = [matchesWith(match), match.settings];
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
  noteMenu(state);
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
  enterGame(state.settings, false);
  set({ screen: "game", opening: true, inUse: true });
  finishOpening();
  fetchBoard(state.settings.board);
}

/** The match of a listed game as it is now, unless another tab has moved that game on. */
function stillHolding(listed: Match): Match | undefined {
  catchUp();
  const match = currentMatch({ ...state, settings: listed.settings });
  return match && unfinished(match).some((game) => isSame(game, listed)) ? match : undefined;
}

export function goOnWith(listed: Match): void {
  const match = stillHolding(listed);
  if (!match) return;
  enterGame(match.settings, state.screen === "game");
  store(replace(match, listed), null);
  set({ screen: "game", opening: false, inUse: true, sheet: state.sheet + 1 });
}

export function remove(listed: Match): void {
  const match = stillHolding(listed);
  if (!match) return;
  setAndSave({ matches: matchesWith(without(match, listed)) });
  say("Removed that game.");
}

export function newGame(): void {
  advance(restart);
  set({ sheet: state.sheet + 1 });
}

export function openMenu(): void {
  history.back();
  set({ screen: "returned", opening: false, notice: null });
}

/** Shows the game that the tab's history names, or else this screen. */
function followHistory(menu: State["screen"]): void {
  const shown = shownGame(state.settings);
  const atMenu = menu === "start" ? shownMenu(state.settings) : { picked: {} };
  const choices = shown ? { settings: withItsSides(shown, state.matches), picked: {} } : atMenu;
  set({ ...choices, screen: shown ? "game" : menu, opening: false, undone: null, notice: null });
  if (!shown) noteMenu(state);
  fetchBoard(state.settings.board);
}

function wake(): void {
  if (!state.inUse) set({ inUse: true });
}

/** Starts following the browser. */
export function connect(): void {
  followHistory("start");
  fetchBoardsOf(state.matches);
  addEventListener("popstate", () => followHistory("returned"));
  addEventListener("storage", catchUp);
  addEventListener("focus", wake);
  for (const sign of ["pointerdown", "keydown", "click"]) {
    addEventListener(sign, wake, { capture: true });
  }
}
