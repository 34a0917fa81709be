import type { ReactElement } from "react";
import { board, type Match, roundOf } from "../match";
import { BOARDS } from "../settings";
import { goOnWith, remove } from "../state";
import { matchName } from "../storage";
import { description } from "../words";

function Thumbnail({ match }: { match: Match }): ReactElement {
  const { size } = BOARDS[match.settings.board];
  const cells = board(match).map((mark, square) => ({ mark, square }));
  return (
    <div className="thumbnail" style={{ "--size": size } as object} aria-hidden="true">
      {cells.map(({ mark, square }) => (
        <span key={square} className={`ink-${mark}`}>
          {mark}
        </span>
      ))}
    </div>
  );
}

function askToRemove(match: Match, button: HTMLElement): void {
  if (!confirm(`Remove this game? ${description(match)}`)) return;
  const row = button.closest("li");
  const neighbour = row?.nextElementSibling ?? row?.previousElementSibling;
  neighbour?.querySelector<HTMLElement>("button:last-of-type")?.focus();
  remove(match);
}

/** The games that the person has left, each as its match would be with it on the board. */
export function Unfinished({ games }: { games: readonly Match[] }): ReactElement | null {
  if (games.length === 0) return null;
  return (
    <section className="unfinished aside" aria-label="Unfinished games">
      <p>Unfinished games</p>
      <ul>
        {games.map((match) => {
          const text = description(match);
          return (
            <li key={JSON.stringify([matchName(match.settings), roundOf(match)])}>
              <Thumbnail match={match} />
              <p>{text}</p>
              <button
                type="button"
                className="link"
                aria-label={`Continue: ${text}`}
                onClick={() => goOnWith(match)}
              >
                Continue
              </button>
              <button
                type="button"
                className="link"
                aria-label={`Remove: ${text}`}
                onClick={({ currentTarget }) => askToRemove(match, currentTarget)}
              >
                Remove
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
