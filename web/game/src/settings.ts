// What a person can choose.

export const OPTIONS = {
  size: [3, 4, 5],
  mode: ["computer", "two-players", "ladder"],
  level: ["easy", "medium", "careful", "difficult"],
  /** The person's side, unless both sides are people. */
  side: ["X", "O"],
  first: ["X", "O"],
  hints: [false, true],
} as const;

export type Settings = { [Name in keyof typeof OPTIONS]: (typeof OPTIONS)[Name][number] };
export type Size = Settings["size"];

export const DEFAULTS: Settings = {
  size: 3,
  mode: "computer",
  level: "medium",
  side: "X",
  first: "X",
  hints: false,
};

/** How many in a row win. The menu says so before a board's code has loaded. */
export const LINE: Record<Size, number> = { 3: 3, 4: 4, 5: 4 };
