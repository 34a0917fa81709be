import { type ReactElement, useEffect, useRef } from "react";
import type { Match } from "../match";
import { afterword, status } from "../words";

/** Long enough to watch the line being struck through. */
const DELAY_MS = 1000;

interface Props {
  match: Match;
  onRestart: () => void;
}

/** Opens a moment after it mounts, and once only. */
export function ResultDialog({ match, onRestart }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const timer = setTimeout(() => dialog.current?.showModal(), DELAY_MS);
    return () => clearTimeout(timer);
  }, []);

  // Closing before it unmounts hands the focus back to the board.
  const close = (): void => dialog.current?.close();
  return (
    <dialog ref={dialog} aria-labelledby="result" aria-describedby="afterword">
      <h2 id="result">{status(match)}</h2>
      <p id="afterword" className="aside">
        {afterword(match)}
      </p>
      <div className="actions">
        <button type="button" className="button" onClick={close}>
          Close
        </button>
        <button
          type="button"
          className="button primary"
          onClick={() => {
            close();
            onRestart();
          }}
        >
          Start over
        </button>
      </div>
    </dialog>
  );
}
