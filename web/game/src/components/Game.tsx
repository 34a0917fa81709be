import { type ReactElement, useEffect, useReducer, useState } from "react";
import { chooseMove, evaluateMoves } from "tic-tac-table";
import { board, lastOwnMove, level, type Settings, turn, update, waitingFor } from "../match";
import { heading, lastMove, status } from "../words";
import { Grid } from "./Grid";
import { ResultDialog } from "./ResultDialog";
import { Score } from "./Score";

const REPLY_DELAY_MS = 500;

interface Props {
  settings: Settings;
  onLeave: () => void;
}

export function Game({ settings, onLeave }: Props): ReactElement {
  const [match, dispatch] = useReducer(update, { settings, moves: [], earlier: [] });
  const [showHints, setShowHints] = useState(false);
  const waiting = waitingFor(match);
  const cells = board(match);

  useEffect(() => {
    if (waitingFor(match) !== "computer") return;
    const timer = setTimeout(() => {
      const square = chooseMove(board(match), turn(match), level(match));
      dispatch({ type: "reply", square, after: match.moves });
    }, REPLY_DELAY_MS);
    return () => clearTimeout(timer);
  }, [match]);

  const restart = (): void => dispatch({ type: "restart" });
  return (
    <>
      <h2 className="aside">{heading(match)}</h2>
      <Score match={match} />
      <p role="status" className="status">
        <span className="unseen">{lastMove(match)}</span>
        {status(match)}
      </p>
      <Grid
        cells={cells}
        hints={showHints && waiting === "person" ? evaluateMoves(cells, turn(match)) : []}
        open={waiting === "person"}
        onMark={(square) => dispatch({ type: "mark", square })}
      />
      <div className="actions">
        <button
          type="button"
          className="button"
          aria-disabled={lastOwnMove(match) < 0}
          onClick={() => dispatch({ type: "undo" })}
        >
          Undo
        </button>
        <button type="button" className={waiting ? "button" : "button primary"} onClick={restart}>
          New game
        </button>
        <button type="button" className="button" onClick={onLeave}>
          Menu
        </button>
      </div>
      <button
        type="button"
        role="switch"
        className="switch"
        aria-checked={showHints}
        onClick={() => setShowHints(!showHints)}
      >
        Hints
      </button>
      <p className="aside footnote">{showHints && "Moves to the end, counting both players’."}</p>
      {!waiting && <ResultDialog match={match} onRestart={restart} />}
    </>
  );
}
