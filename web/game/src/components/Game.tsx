import { type ReactElement, useId, useState } from "react";
import { useAnswer } from "../adviser/ask";
import type { Mistake } from "../adviser/questions";
import { isComputer, type Match, mark, restart, result, waitingFor } from "../match";
import { BOARDS } from "../settings";
import { advance } from "../state";
import { goal, heading, hintNote, mistakeNotes, status } from "../words";
import { Controls } from "./Controls";
import { Grid } from "./Grid";
import { Result } from "./Result";
import { Score } from "./Score";

export function Game({ match }: { match: Match }): ReactElement {
  const { settings, library, game } = match;
  const { board } = settings;
  const waiting = waitingFor(match);
  const statusId = useId();

  const wantsHints = settings.hints && waiting === "person";
  const hints = useAnswer(wantsHints ? { kind: "hints", board, game } : null);
  const players = (["X", "O"] as const).filter(
    (player) => !isComputer(match, player) && result(match) !== player,
  );
  const wantsReview = !waiting && players.length > 0;
  const review = useAnswer(wantsReview ? { kind: "review", board, game, players } : null);

  // The board goes back to a mistake while the person looks at it.
  const [picked, setPicked] = useState<Mistake>();
  const mistakes = typeof review === "string" ? [] : (review?.mistakes ?? []);
  const shown = mistakes.find((mistake) => mistake === picked);
  const next = mistakes[shown ? mistakes.indexOf(shown) + 1 : 0];
  const drawn = shown ? { ...game, moves: game.moves.slice(0, shown.index) } : game;
  const cells = library.getBoard(drawn);
  const hintNotes = Array.isArray(hints) ? hints.map(hintNote) : [];

  // Each new game gets a new grid, which is drawn afresh and takes the focus.
  const [sheet, setSheet] = useState(0);
  function onRestart(): void {
    advance(restart);
    setSheet(sheet + 1);
  }

  return (
    <div className={waiting ? "game" : "game over"}>
      <div className="panel">
        <div className="standing">
          <h1>Tic-tac-toe</h1>
          <h2 className="aside">{heading(match)}</h2>
          <p className="aside">{goal(board)}</p>
          <p id={statusId} className="status">
            {status(match)}
          </p>
        </div>
        {!waiting && (
          <Result
            match={match}
            review={review}
            shown={shown}
            next={next}
            onShow={setPicked}
            onRestart={onRestart}
          />
        )}
      </div>
      <Grid
        key={sheet}
        size={BOARDS[board].size}
        cells={cells}
        lines={library.getWinningLines(cells)}
        notes={shown ? mistakeNotes(shown) : hintNotes}
        fading={library.getFading?.(drawn) ?? null}
        statusId={statusId}
        open={waiting === "person"}
        onMark={(square) => advance((current) => mark(current, square))}
      />
      <Controls match={match} hints={hints} onRestart={onRestart} />
      <Score match={match} />
    </div>
  );
}
