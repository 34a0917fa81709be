// The worker's entry: it answers each question in turn.
import { analystFor } from "./analysts";
import type { Answer, Question } from "./questions";
import { review } from "./review";

function answer(question: Question): Answer<Question> {
  const analyst = analystFor(question.board);
  switch (question.kind) {
    case "move":
      return analyst.chooseMove(question.game, question.level);
    case "hints":
      return analyst.evaluateMoves(question.game);
    case "review":
      return review(analyst, question.game, question.players);
  }
}

addEventListener("message", ({ data }) => postMessage(answer(data)));
