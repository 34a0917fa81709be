// Vanishing marks as this page plays them: the third time that a position arises is a draw.
//
// The package's table knows no such rule. A side that wins gets nearer its line with each move, and
// so enters no position twice. So only the positions that have arisen twice already matter: each is
// a draw to enter. They can slow a win down or spoil it, and never make one.
import type { Level } from "tic-tac-table";
import type { Evaluation, Game, Hint, Library } from "./library";

const MARKS = 6;
const NEVER = Number.POSITIVE_INFINITY;
const PERFECT_PERCENT = { easy: 0, careful: 0, medium: 50, hard: 100, difficult: 100 };

/** A position is the last six moves, and the side to move. */
function nameOf(moves: readonly number[], count: number = moves.length): string {
  return `${moves.slice(Math.max(count - MARKS, 0), count).join("")} ${count % 2}`;
}

function timesSeen({ moves }: Game): Map<string, number> {
  const times = new Map<string, number>();
  for (let count = MARKS; count <= moves.length; count++) {
    const name = nameOf(moves, count);
    times.set(name, (times.get(name) ?? 0) + 1);
  }
  return times;
}

export function isRepeated(game: Game): boolean {
  return (timesSeen(game).get(nameOf(game.moves)) ?? 0) >= 3;
}

/** A position that one side wins, by the table. */
interface Node {
  name: string;
  game: Game;
  moverWins: boolean;
  plies: number;
}

/** Finds how long each win takes, if it must keep out of the `drawn` positions. */
function solver(table: Library, drawn: Set<string>): (node: Node) => number {
  const clear = new Map<string, boolean>();
  const solved = new Map<string, number>();

  /** The moves that keep the winner. */
  function children({ name, game, moverWins }: Node): Node[] {
    const kept = table.evaluateMoves(game).filter(({ result }) => !moverWins || result === "win");
    return kept.map((hint) => after(game, name, hint));
  }

  /** Whether the table's own play keeps out of them. */
  function isClear(node: Node): boolean {
    let known = clear.get(node.name);
    if (known === undefined) {
      const next = drawn.has(node.name) ? [] : children(node);
      known = node.moverWins
        ? next.some((child) => child.plies < node.plies && isClear(child))
        : !drawn.has(node.name) && next.every(isClear);
      clear.set(node.name, known);
    }
    return known;
  }

  const plies = (node: Node): number =>
    isClear(node) ? node.plies : (solved.get(node.name) ?? NEVER);

  return (root) => {
    // The others are solved backwards. Each begins as a draw, and each round can only shorten it.
    const open = new Map<string, { node: Node; next: Node[] }>();
    const pending = [root];
    for (const node of pending) {
      if (isClear(node) || drawn.has(node.name) || open.has(node.name)) continue;
      const next = children(node);
      open.set(node.name, { node, next });
      pending.push(...next);
    }
    for (let hasChanged = true; hasChanged; ) {
      hasChanged = false;
      for (const { node, next } of open.values()) {
        const found = 1 + (node.moverWins ? Math.min : Math.max)(...next.map(plies));
        hasChanged ||= found < plies(node);
        solved.set(node.name, found);
      }
    }
    return plies(root);
  };
}

/** The position after a move that wins or loses, from the one with this name. */
function after(game: Game, name: string, { square, result, plies }: Hint): Node {
  const moves = [...game.moves.slice(1 - MARKS), square];
  return {
    name: `${moves.join("")} ${name.endsWith("0") ? 1 : 0}`,
    game: { ...game, moves },
    moverWins: result === "loss",
    plies: Number(plies) - 1,
  };
}

function worth({ result, plies }: Evaluation): number {
  return plies === null ? 0 : (result === "win" ? 1 : -1) / plies;
}

/** The table's player and advice, under the rule. */
export function withRepetition(table: Library): Library {
  function evaluateMoves(game: Game): Hint[] {
    const twice = [...timesSeen(game)].filter(([, times]) => times >= 2).map(([name]) => name);
    const hints = table.evaluateMoves(game);
    if (twice.length === 0) return hints;
    const solve = solver(table, new Set(twice));
    return hints.map((hint) => {
      const plies = hint.plies === null ? NEVER : 1 + solve(after(game, nameOf(game.moves), hint));
      return plies === NEVER ? { ...hint, result: "draw", plies: null } : { ...hint, plies };
    });
  }

  /** A best move, which is `liked` if that is one. */
  function best(game: Game, liked: number): Hint {
    const isBetter = (one: Hint, other: Hint): boolean =>
      worth(one) === worth(other) ? one.square === liked : worth(one) > worth(other);
    return evaluateMoves(game).reduce((kept, hint) => (isBetter(hint, kept) ? hint : kept));
  }

  return {
    ...table,
    evaluateMoves,
    evaluate(game) {
      if (isRepeated(game)) return { result: "draw", plies: null };
      const known = table.evaluate(game);
      return known.plies ? best(game, -1) : known;
    },
    findBestMove: (game) => best(game, table.findBestMove(game)).square,
    chooseMove(game, level: Level) {
      const percent = typeof level === "number" ? level : PERFECT_PERCENT[level];
      if (100 * Math.random() < percent) return best(game, table.chooseMove(game, "hard")).square;
      return table.chooseMove(game, level === "careful" ? level : "easy");
    },
  };
}
