// What the browser keeps. docs/javascript.md defines the format.
import type { Progress } from "./match";
import { DEFAULTS, OPTIONS, type Settings } from "./settings";

const KEY = "tic-tac-table";
const VERSION = 2;

export interface Saved {
  settings: Settings;
  /** By `matchName`. */
  matches: Record<string, Progress>;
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
export function readSettings(stored: unknown, fallback: Settings): Settings {
  const sound = Object.entries<readonly unknown[]>(OPTIONS).flatMap(([name, options]) =>
    options.includes(fields(stored)[name]) ? [[name, fields(stored)[name]]] : [],
  );
  return { ...fallback, ...Object.fromEntries(sound) };
}

function isProgress(value: unknown): value is Progress {
  const { side, earlier } = fields(value);
  const { won, drawn, lost } = fields(earlier);
  const isCount = (count: unknown): boolean => Number.isSafeInteger(count) && Number(count) >= 0;
  return (side === "X" || side === "O") && [won, drawn, lost].every(isCount);
}

/** Whatever is sound in the store, with a clean start for the rest. */
export function load(): Saved {
  const { version, settings, matches } = read();
  if (version !== 1 && version !== VERSION) return { settings: DEFAULTS, matches: {} };
  const sound = Object.entries(fields(matches)).flatMap(([name, progress]) =>
    isProgress(progress) ? [[name, progress] as const] : [],
  );
  // Version 1 had a size where version 2 has a board.
  const { size } = fields(settings);
  const current = version === 1 ? { ...fields(settings), board: `${size}x${size}` } : settings;
  return { settings: readSettings(current, DEFAULTS), matches: Object.fromEntries(sound) };
}

/** Gives whether it was written. What a newer release stored is left for that release. */
export function save({ settings, matches }: Saved): boolean {
  const { version } = read();
  if (typeof version === "number" && version > VERSION) return false;
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, settings, matches }));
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
