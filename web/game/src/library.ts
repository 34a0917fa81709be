// The package's entry for each board. The larger two are fetched when they are chosen.
import * as three from "tic-tac-table";
import type { Size } from "./settings";

/** Only an entry that knows exact results has `evaluateMoves`. */
export type Library = typeof import("tic-tac-table/5x5") &
  Partial<Pick<typeof three, "evaluateMoves">>;

export const BUILT_IN: Library = three;

export async function fetchLibrary(size: Size): Promise<Library> {
  if (size === 4) return import("tic-tac-table/4x4");
  if (size === 5) return import("tic-tac-table/5x5");
  return BUILT_IN;
}
