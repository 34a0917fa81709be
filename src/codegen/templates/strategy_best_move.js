/** The fastest win, or else a draw, or else the slowest loss. -1 for a board that is refused. */
export function bestMove(mine, theirs) {
  return lowest(hardMoves(mine, theirs));
}

