// The buttons under the board. Each is always there, so that none moves under the pointer.
import type { ReactElement } from "react";
import { canBringBack, canUndo, type Match } from "../match";
import { choose, openMenu, tryAgain } from "../state";
import { BRING_BACK, REFUSED } from "../words";
import { Remarks } from "./Remarks";

const REMARKS = {
  bringBack: BRING_BACK,
  thinking: "Working out the hints…",
  plies: "Moves to the end, counting both players’.",
  playOn: "Mark a square to play on from here.",
  refused: <span role="alert">{REFUSED}</span>,
  failed: (
    <span role="alert">
      The computer is stuck.{" "}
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
  onRestart: () => void;
}

export function Controls({ match, news, onUndo, onRestart }: Props): ReactElement {
  const { hints } = match.settings;
  const usual = canBringBack(match) ? "bringBack" : hints ? "plies" : undefined;
  return (
    <div className="controls">
      <div className="actions">
        <button type="button" className="button" aria-disabled={!canUndo(match)} onClick={onUndo}>
          Undo
        </button>
        <button type="button" className="button" onClick={onRestart}>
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
