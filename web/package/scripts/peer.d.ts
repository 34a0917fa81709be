declare module "tic-tac-toe-ai-engine" {
  export function computeMove(board: string[]): { nextBestGameState: string[] };
}
