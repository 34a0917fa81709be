// What the browser keeps. docs/javascript.md defines the format.
import { type Progress, type Round, TOP_RUNG } from "./match";
import { DEFAULTS, OPTIONS, type Settings } from "./settings";

const KEY = "tic-tac-table";
const VERSION = 4;

export interface Saved {
  settings: Settings;
  /** By `matchName`. */
  matches: Partial<Record<string, Progress>>;
}

/** Each opponent on each board has a match of its own. */
export function matchName({ board, mode, level }: Settings): string {
  return `${board} ${mode === "computer" ? level : mode}`;
}

/** The fields of a value that may be anything. */
export function fields(value: unknown): Record<string, unknown> {
  return Object(value);
}

function read(): Record<string, unknown> {
  try {
    return fields(JSON.parse(localStorage.getItem(KEY) ?? "null"));
  } catch {
    return {};
  }
}

/** Each setting is read alone, so one that is new or damaged costs none of the others. */
export function soundSettings(stored: unknown): Partial<Settings> {
  const sound = Object.entries<readonly unknown[]>(OPTIONS).flatMap(([name, options]) =>
    options.includes(fields(stored)[name]) ? [[name, fields(stored)[name]]] : [],
  );
  return Object.fromEntries(sound);
}

export function readSettings(stored: unknown, fallback: Settings): Settings {
  return { ...fallback, ...soundSettings(stored) };
}

/** The settings that choose the match with this name. */
export function settingsOf(name: string, fallback: Settings): Settings {
  const [board, opponent] = name.split(" ");
  return readSettings(
    { board, mode: opponent, level: opponent },
    { ...fallback, mode: "computer" },
  );
}

function isProgress(value: unknown): value is Progress {
  const { side, earlier } = fields(value);
  const { won, drawn, lost } = fields(earlier);
  const isCount = (count: unknown): boolean => Number.isSafeInteger(count) && Number(count) >= 0;
  return (side === "X" || side === "O") && [won, drawn, lost].every(isCount);
}

/** Version 2 set aside one game, and version 1 none. Before version 4, each win was a rung. */
function upgrade(name: string, stored: Progress): Progress {
  const rungOr = (rung: number, otherwise: number): number =>
    Number.isInteger(rung) && rung >= 0 && rung <= TOP_RUNG ? rung : otherwise;
  const byWins = name.endsWith("ladder") ? Math.min(stored.earlier.won, TOP_RUNG) : 0;
  const reached = rungOr(stored.reached, byWins);
  const withRung = <R extends Round>(round: R): R => ({
    ...round,
    rung: rungOr(round?.rung, reached),
  });
  return { ...withRung(stored), reached, setAside: [stored.setAside ?? []].flat().map(withRung) };
}

/** Whatever is sound in the store, with a clean start for the rest. */
function load(): Saved {
  const { version, settings, matches } = read();
  if (![1, 2, 3, VERSION].some((known) => known === version))
    return { settings: DEFAULTS, matches: {} };
  const sound = Object.entries(fields(matches)).flatMap(([name, it]) =>
    isProgress(it) ? [[name, upgrade(name, it)] as const] : [],
  );
  // Version 1 had a size where the others have a board.
  const { size } = fields(settings);
  const current = version === 1 ? { ...fields(settings), board: `${size}x${size}` } : settings;
  return { settings: readSettings(current, DEFAULTS), matches: Object.fromEntries(sound) };
}

export const STORED_SETTINGS: Settings = load().settings;

/** The stored matches, as this tab last read or wrote them. */
let seen: Saved["matches"] = {};

/** The matches that have changed in the store since then. One that has gone is `undefined`. */
export function changedMatches(): Saved["matches"] {
  const before = seen;
  seen = load().matches;
  const isChanged = (name: string): boolean =>
    JSON.stringify(before[name]) !== JSON.stringify(seen[name]);
  const names = Object.keys({ ...before, ...seen }).filter(isChanged);
  return Object.fromEntries(names.map((name) => [name, seen[name]]));
}

/**
 * Gives whether it was written. Settings that are not named stay as another tab may have left them,
 * and what a newer release stored is left for that release.
 */
export function save(changed: Partial<Settings>, matches: Saved["matches"]): boolean {
  const { version } = read();
  if (typeof version === "number" && version > VERSION) return false;
  try {
    const settings = { ...load().settings, ...changed };
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, settings, matches }));
    seen = matches;
    return true;
  } catch {
    return false;
  }
}

export function erase(): void {
  try {
    localStorage.removeItem(KEY);
  } catch {
    // A browser that forbids storage holds nothing to erase.
  }
}
