// Which game a tab shows. Its history entry says, so that Back and a reload return to that game.
import type { Settings } from "./settings";
import { fields, readSettings } from "./storage";

const VERSION = 1;

export function enterGame({ board, mode, level }: Settings): void {
  history.pushState({ version: VERSION, board, mode, level }, "");
}

/** The settings for this entry's game, or `null` at the menu. */
export function shownGame(settings: Settings): Settings | null {
  // Before entries had a version, they did not say which game.
  if (history.state === "game") return settings;
  return fields(history.state).version === VERSION ? readSettings(history.state, settings) : null;
}
