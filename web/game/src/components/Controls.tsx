// The buttons under the board. Each is always there, so that none moves under the pointer.
import type { ReactElement } from "react";
import { hasPersonMoved, type Match } from "../match";
import { choose, newGame, openMenu, tryAgain } from "../state";
import { FAILED, REFUSED } from "../words";
import { Remarks } from "./Remarks";

const REMARKS = {
  thinking: "Working out the hints…",
  plies: "Moves to the end, counting both players’.",
  playOn: "Mark a square to play on from here.",
  refused: <span role="alert">{REFUSED}</span>,
  failed: (
    <span role="alert">
      {FAILED}{" "}
      <button type="button" className="link" onClick={tryAgain}>
        Try again
      </button>
    </span>
  ),
};

interface Props {
  /** As the board shows it. */
  match: Match;
  /** What matters more than the usual remarks. */
  news?: keyof typeof REMARKS;
  onUndo: () => void;
}

export function Controls({ match, news, onUndo }: Props): ReactElement {
  const { hints } = match.settings;
  const usual = hints ? "plies" : undefined;
  return (
    <div className="controls">
      <div className="actions">
        <button
          type="button"
          className="button"
          aria-disabled={!hasPersonMoved(match)}
          onClick={onUndo}
        >
          Undo
        </button>
        <button type="button" className="button" onClick={newGame}>
          New game
        </button>
        <button type="button" className="button" onClick={openMenu}>
          Menu
        </button>
      </div>
      <div className="advice">
        <button
          type="button"
          role="switch"
          className="switch"
          aria-checked={hints}
          onClick={() => choose({ hints: !hints })}
        >
          Hints
        </button>
        <Remarks all={REMARKS} made={news ?? usual} />
      </div>
    </div>
  );
}
