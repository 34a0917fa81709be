import { type ReactElement, useEffect, useId, useRef } from "react";
import type { Pending } from "../adviser/ask";
import type { Mistake, Review } from "../adviser/questions";
import { hasClimbed, type Match } from "../match";
import { newGame } from "../state";
import { afterword, postscript, REFUSED, reviewed, status } from "../words";

interface Props {
  match: Match;
  review: Pending<Review>;
  /** The mistake on the board, and the one to show after it. With none, the board shows the end. */
  shown?: Mistake;
  next?: Mistake;
  onShow: (mistake?: Mistake) => void;
}

function comment({ match, review, shown }: Props): string {
  if (review === "thinking") return "Looking over the game…";
  if (review === "failed") return "The review did not load.";
  if (review === "refused") return REFUSED;
  return review ? reviewed(match, review, shown) : afterword(match);
}

/** It is not modal, so the board and every control stay in view and alive. */
export function Result(props: Props): ReactElement {
  const { match, shown, next, onShow } = props;
  const titleId = useId();
  const title = useRef<HTMLHeadingElement>(null);
  // Not a button, or one Enter too many would dismiss the result unread.
  useEffect(() => title.current?.focus({ preventScroll: true }), []);
  const text = comment(props);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the review comes later, and is longer
  useEffect(() => {
    title.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [text]);

  const onward = next ? "Earlier" : "The end";
  return (
    <dialog open className="result" aria-labelledby={titleId}>
      <h3 id={titleId} ref={title} tabIndex={-1}>
        {status(match)}
      </h3>
      <div>
        <p aria-live={shown ? "off" : "polite"}>{text}</p>
        <p>{postscript(match)}</p>
      </div>
      <div className="actions">
        <button type="button" className="button primary" onClick={newGame}>
          {hasClimbed(match) ? "Next level" : "Play again"}
        </button>
        <button
          type="button"
          className="button"
          aria-disabled={!shown && !next}
          onClick={() => (shown || next) && onShow(next)}
        >
          {shown ? onward : "Show me"}
        </button>
      </div>
    </dialog>
  );
}
