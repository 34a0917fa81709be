// What a person can choose.

export const OPTIONS = {
  board: ["3x3", "4x4", "5x5", "6x6", "vanishing"],
  mode: ["computer", "two-players", "ladder"],
  level: ["easy", "medium", "careful", "difficult"],
  /** The person's side, unless both sides are people. Each match keeps its own, as it does `first`. */
  side: ["X", "O"],
  first: ["X", "O"],
  hints: [false, true],
} as const;

export type Settings = { [Name in keyof typeof OPTIONS]: (typeof OPTIONS)[Name][number] };
export type BoardName = Settings["board"];

export const DEFAULTS: Settings = {
  board: "3x3",
  mode: "computer",
  level: "careful",
  side: "X",
  first: "X",
  hints: false,
};

interface BoardFacts {
  size: number;
  line: number;
  /** Whether whoever begins can force a win. */
  firstWins: boolean;
}

/** The menu tells these before a board's code has loaded. */
export const BOARDS: Record<BoardName, BoardFacts> = {
  "3x3": { size: 3, line: 3, firstWins: false },
  "4x4": { size: 4, line: 4, firstWins: false },
  "5x5": { size: 5, line: 4, firstWins: false },
  "6x6": { size: 6, line: 4, firstWins: true },
  vanishing: { size: 3, line: 3, firstWins: true },
};
