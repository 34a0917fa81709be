import { type ReactElement, useId, useState } from "react";
import { useAnswer } from "../adviser/ask";
import type { Failure, Mistake } from "../adviser/questions";
import {
  board as boardOf,
  fading,
  isComputer,
  type Match,
  mark,
  other,
  result,
  rewind,
  turn,
  undo,
  waitingFor,
} from "../match";
import { BOARDS } from "../settings";
import { advance, say } from "../state";
import { DASHED, goal, heading, hintNote, mistakeNotes, refusal, showing, status } from "../words";
import { Controls } from "./Controls";
import { Grid } from "./Grid";
import { Remarks } from "./Remarks";
import { Result } from "./Result";
import { Score } from "./Score";

interface Props {
  match: Match;
  /** Why the computer has not moved. */
  failure: Failure | null;
  attempt: number;
  sheet: number;
}

export function Game({ match, failure, attempt, sheet }: Props): ReactElement {
  const { settings, library, game } = match;
  const { board } = settings;
  const waiting = waitingFor(match);
  const statusId = useId();

  const wantsHints = settings.hints && waiting === "person";
  const hints = useAnswer(wantsHints ? { kind: "hints", board, game } : null, attempt);
  const players = (["X", "O"] as const).filter(
    (player) => !isComputer(match, player) && result(match) !== player,
  );
  const wantsReview = !waiting && players.length > 0;
  const ending = result(match) === "draw" ? "draw" : "loss";
  const question = { kind: "review", board, game, players, ending } as const;
  const review = useAnswer(wantsReview ? question : null, attempt);

  // The board goes back to a mistake while the person looks at it, and play may go on from there.
  const [picked, setPicked] = useState<Mistake>();
  const mistakes = typeof review === "string" ? [] : (review?.mistakes ?? []);
  const shown = mistakes.find((mistake) => mistake === picked);
  const next = mistakes[shown ? mistakes.indexOf(shown) + 1 : 0];
  const drawn = rewind(match, shown?.index);
  const cells = boardOf(drawn);
  const { size } = BOARDS[board];
  const marksLast = size > 3 && !shown && isComputer(match, other(turn(drawn)));
  const dashed = fading(drawn);
  const trouble = [failure, hints, review === "thinking" ? null : review].find(
    (it) => typeof it === "string",
  );
  const hintNotes = Array.isArray(hints) ? hints.map(hintNote) : [];

  function onShow(mistake?: Mistake): void {
    setPicked(mistake);
    say(showing(match, mistake));
  }

  function onMark(square: number): void {
    if (mark(drawn, square) === drawn) say(refusal(drawn, square));
    else advance((current) => mark(current, square), shown?.index);
  }

  return (
    <div className={`game ${settings.mode}${waiting ? "" : " over"}`}>
      <div className="panel">
        <div className="standing">
          <h1>Tic-tac-toe</h1>
          <h2 className="aside">{heading(match)}</h2>
          <Remarks
            all={{ goal: goal(board), dashed: board === "vanishing" && DASHED }}
            made={dashed.length > 0 ? "dashed" : "goal"}
          />
          <p id={statusId} className="status">
            {status(match)}
          </p>
        </div>
        {!waiting && (
          <Result match={match} review={review} shown={shown} next={next} onShow={onShow} />
        )}
      </div>
      <Grid
        key={sheet}
        size={size}
        cells={cells}
        lines={library.getWinningLines(cells)}
        notes={shown ? mistakeNotes(shown) : hintNotes}
        fading={dashed}
        last={marksLast ? drawn.game.moves.at(-1) : undefined}
        statusId={statusId}
        open={waitingFor(drawn) === "person"}
        onMark={onMark}
      />
      <Controls
        match={drawn}
        news={shown ? "playOn" : trouble}
        onUndo={() => advance(undo, shown?.index)}
      />
      <Score match={match} />
    </div>
  );
}
