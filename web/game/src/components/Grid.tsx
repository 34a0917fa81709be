import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { type Board, getWinningLines, type MoveEvaluation } from "tic-tac-table";
import { SQUARE_NAMES } from "../words";
import { GridLines, Mark, Strike } from "./Pencil";

const CENTRE = 4;

interface Props {
  cells: Board;
  hints: readonly MoveEvaluation[];
  /** Whether a person may move now. */
  open: boolean;
  onMark: (square: number) => void;
}

function neighbour(square: number, key: string): number | undefined {
  const column = square % 3;
  const steps: Record<string, number> = {
    ArrowLeft: column > 0 ? -1 : 0,
    ArrowRight: column < 2 ? 1 : 0,
    ArrowUp: square > 2 ? -3 : 0,
    ArrowDown: square < 6 ? 3 : 0,
  };
  const step = steps[key];
  return step === undefined ? undefined : square + step;
}

export function Grid({ cells, hints, open, onMark }: Props): ReactElement {
  const grid = useRef<HTMLFieldSetElement>(null);
  // The board is one tab stop, and the arrows move within it.
  const [current, setCurrent] = useState(CENTRE);
  useEffect(() => grid.current?.querySelectorAll("button")[CENTRE]?.focus(), []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const typed = /^[1-9]$/.test(event.key) ? Number(event.key) - 1 : undefined;
    const target = typed ?? neighbour(current, event.key);
    if (target === undefined) return;
    event.preventDefault();
    grid.current?.querySelectorAll("button")[target]?.focus();
    if (typed !== undefined) onMark(typed);
  }

  const lines = getWinningLines(cells);
  return (
    <fieldset ref={grid} className="board" onKeyDown={onKeyDown}>
      <legend className="unseen">Board. Use the arrows and Enter, or the keys 1 to 9.</legend>
      <GridLines />
      {SQUARE_NAMES.map((name, square) => {
        const mark = cells[square];
        const hint = hints.find((move) => move.square === square);
        const about = hint
          ? `, ${hint.result} in ${hint.plies}`
          : lines.flat().includes(square)
            ? ", winning line"
            : "";
        return (
          <button
            key={name}
            type="button"
            className="square"
            aria-label={`${name}, ${mark ?? "empty"}${about}`}
            aria-disabled={!open || Boolean(mark)}
            tabIndex={square === current ? 0 : -1}
            onFocus={() => setCurrent(square)}
            onClick={() => onMark(square)}
          >
            {mark && <Mark player={mark} square={square} />}
            {hint && (
              <span className={`hint ${hint.result}`}>
                <b>{hint.result}</b> in {hint.plies}
              </span>
            )}
          </button>
        );
      })}
      {lines.map((line) => (
        <Strike key={line.join()} line={line} />
      ))}
    </fieldset>
  );
}
