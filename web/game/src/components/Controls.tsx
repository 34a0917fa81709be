// The buttons under the board. Each is always there, so that none moves under the pointer.
import type { ReactElement } from "react";
import type { Pending } from "../adviser/ask";
import type { Hint } from "../adviser/questions";
import { canBringBack, canUndo, type Match, undo } from "../match";
import { advance, choose, openMenu } from "../state";
import { BRING_BACK } from "../words";

const REMARKS = {
  bringBack: BRING_BACK,
  thinking: "Working out the hints…",
  failed: "The hints did not load.",
  plies: "Moves to the end, counting both players’.",
};

interface Props {
  match: Match;
  hints: Pending<Hint[]>;
  onRestart: () => void;
}

function remark({ match, hints }: Props): keyof typeof REMARKS | null {
  if (canBringBack(match)) return "bringBack";
  if (typeof hints === "string") return hints;
  return match.settings.hints ? "plies" : null;
}

export function Controls(props: Props): ReactElement {
  const { match, onRestart } = props;
  const { hints } = match.settings;
  return (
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
        {/* All the remarks lie in one place, which is thus as tall as the tallest. */}
        <div className="remarks aside">
          {Object.entries(REMARKS).map(([name, text]) => (
            <p key={name} className={name === remark(props) ? "made" : undefined}>
              {text}
            </p>
          ))}
        </div>
      </div>
    </div>
  );
}
