import { type ReactElement, useEffect, useState } from "react";
import {
  board,
  canUndo,
  hasClimbed,
  type Match,
  mark,
  reply,
  restart,
  turn,
  undo,
  waitingFor,
} from "../match";
import { advance, choose, openMenu } from "../state";
import { afterword, goal, heading, news, status } from "../words";
import { Grid } from "./Grid";
import { Score } from "./Score";

const REPLY_DELAY_MS = 500;

interface Props {
  match: Match;
  takenBack: readonly number[];
}

export function Game({ match, takenBack }: Props): ReactElement {
  const { settings, library } = match;
  const waiting = waitingFor(match);
  const cells = board(match);

  useEffect(() => {
    if (waitingFor(match) !== "computer") return;
    const timer = setTimeout(() => advance(reply), REPLY_DELAY_MS);
    return () => clearTimeout(timer);
  }, [match]);

  // Each new game gets a new grid, which is drawn afresh and takes the focus.
  const [sheet, setSheet] = useState(0);
  function onRestart(): void {
    advance(restart);
    setSheet(sheet + 1);
  }

  const evaluateMoves = settings.hints && waiting === "person" ? library.evaluateMoves : undefined;
  return (
    <div className="game">
      <div className="standing">
        <h2 className="aside">{heading(match)}</h2>
        <p className="aside">{goal(settings.size)}</p>
        <Score match={match} />
      </div>
      <p role="status" className="status">
        {/* A plain space would collapse, and a screen reader would run the sentences together. */}
        <span className="unseen">{news(match, takenBack)}&nbsp;</span>
        {status(match)}
        {!waiting && <span className="unseen">&nbsp;{afterword(match)}</span>}
      </p>
      <Grid
        key={sheet}
        size={settings.size}
        cells={cells}
        lines={library.getWinningLines(cells)}
        hints={evaluateMoves?.(cells, turn(match)) ?? []}
        open={waiting === "person"}
        onMark={(square) => advance((current) => mark(current, square))}
      />
      <div className="controls">
        <div className="actions">
          <button
            type="button"
            className="button"
            aria-disabled={!canUndo(match)}
            onClick={() => advance(undo)}
          >
            Undo
          </button>
          <button type="button" className="button" onClick={onRestart}>
            New game
          </button>
          <button type="button" className="button" onClick={openMenu}>
            Menu
          </button>
        </div>
        {waiting ? (
          library.evaluateMoves && <HintSwitch on={settings.hints} />
        ) : (
          <>
            <button type="button" className="button primary" onClick={onRestart}>
              {hasClimbed(match) ? "Next level" : "Play again"}
            </button>
            <p className="aside" aria-hidden="true">
              {afterword(match)}
            </p>
          </>
        )}
      </div>
    </div>
  );
}

function HintSwitch({ on }: { on: boolean }): ReactElement {
  return (
    <>
      <button
        type="button"
        role="switch"
        className="switch"
        aria-checked={on}
        onClick={() => choose({ hints: !on })}
      >
        Hints
      </button>
      {on && <p className="aside">Moves to the end, counting both players’.</p>}
    </>
  );
}
