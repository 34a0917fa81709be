// The types of what the build writes with `ttt generate --lang js`.
export function bestMove(rank: number): number;
export function pliesToLine(rank: number): number;
