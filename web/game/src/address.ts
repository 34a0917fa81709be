// What a tab shows. Its history entry says, so that Back and a reload return to that game or menu.
import type { Settings } from "./settings";
import { fields, readSettings, soundSettings } from "./storage";

const GAME_VERSION = 1;
const MENU_VERSION = 2;

/** From another game it takes that one's entry, so that Back still shows the menu. */
export function enterGame({ board, mode, level }: Settings, isFromGame: boolean): void {
  const entry = { version: GAME_VERSION, board, mode, level };
  history[isFromGame ? "replaceState" : "pushState"](entry, "");
}

/** The settings for this entry's game, or `null` at the menu. */
export function shownGame(settings: Settings): Settings | null {
  // Before entries had a version, they did not say which game.
  if (history.state === "game") return settings;
  const isGame = fields(history.state).version === GAME_VERSION;
  return isGame ? readSettings(history.state, settings) : null;
}

interface Menu {
  settings: Settings;
  picked: Partial<Settings>;
}

/** The store has only the choices that were made last, in whichever tab. */
export function noteMenu({ settings: { hints: _, ...choices }, picked }: Menu): void {
  history.replaceState({ version: MENU_VERSION, choices, picked }, "");
}

export function shownMenu(settings: Settings): Menu {
  const { version, choices, picked } = fields(history.state);
  if (version !== MENU_VERSION) return { settings, picked: {} };
  return { settings: readSettings(choices, settings), picked: soundSettings(picked) };
}
