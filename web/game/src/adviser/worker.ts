// The worker's entry: it answers each question in turn.
import { fetchLibrary, type Library } from "../library";
import type { BoardName } from "../settings";
import { type Answer, type Question, toFailure } from "./questions";
import { review } from "./review";

const libraries: Partial<Record<BoardName, Library>> = {};

async function answer(question: Question): Promise<Answer<Question>> {
  const { board, game } = question;
  libraries[board] ??= await fetchLibrary(board);
  switch (question.kind) {
    case "move":
      return libraries[board].chooseMove(game, question.level);
    case "hints":
      return libraries[board].evaluateMoves(game);
    case "review":
      return review(libraries[board], game, question.players, question.ending);
  }
}

addEventListener("message", async ({ data }) => postMessage(await answer(data).catch(toFailure)));
