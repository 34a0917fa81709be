// biome-ignore-all lint/a11y/useSemanticElements: HTML has no element for a grid widget.
// biome-ignore-all lint/a11y/useFocusableInteractive: the focus goes to the button in each cell.
import {
  type KeyboardEvent,
  type ReactElement,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import type { Board } from "tic-tac-table";
import { type Note, squareName } from "../words";
import { GridLines, Mark, Strike } from "./Pencil";

interface Props {
  size: number;
  cells: Board;
  lines: readonly number[][];
  notes: readonly Note[];
  /** The squares whose marks go next. */
  fading: readonly number[];
  /** The square of a move that might be missed. */
  last?: number;
  /** The id of the words that say whose turn it is. */
  statusId: string;
  /** Whether a person may move now. */
  open: boolean;
  onMark: (square: number) => void;
}

function neighbour(square: number, size: number, key: string): number | undefined {
  const [row, column] = [Math.floor(square / size), square % size];
  const steps: Record<string, number> = {
    ArrowLeft: column > 0 ? -1 : 0,
    ArrowRight: column < size - 1 ? 1 : 0,
    ArrowUp: row > 0 ? -size : 0,
    ArrowDown: row < size - 1 ? size : 0,
  };
  const step = steps[key];
  return step === undefined ? undefined : square + step;
}

function isShortcut(event: Pick<KeyboardEvent, "altKey" | "ctrlKey" | "metaKey">): boolean {
  return event.altKey || event.ctrlKey || event.metaKey;
}

function button(grid: HTMLElement | null, square: number): HTMLElement | undefined {
  return grid?.querySelectorAll("button")[square];
}

/** The role is a grid, since in anything less a screen reader keeps the arrows and digits for itself. */
export function Grid(props: Props): ReactElement {
  const { size, cells, lines, notes, fading, last, statusId, open, onMark } = props;
  const grid = useRef<HTMLDivElement>(null);
  const centre = Math.floor((size - 1) / 2) * (size + 1);
  // The board is one tab stop, and the arrows move within it.
  const [current, setCurrent] = useState(centre);
  // This runs ahead of a result's effect, which then takes the focus.
  useLayoutEffect(() => {
    grid.current?.closest("#root")?.scrollTo(0, 0);
    button(grid.current, centre)?.focus();
  }, [centre]);

  // The digits work wherever the focus is. A larger board has too many squares for them.
  const hasDigits = size === 3;
  useEffect(() => {
    if (!hasDigits) return;
    function onDigit(event: globalThis.KeyboardEvent): void {
      if (isShortcut(event) || event.repeat || !/^[1-9]$/.test(event.key)) return;
      event.preventDefault();
      const square = button(grid.current, Number(event.key) - 1);
      square?.focus();
      square?.click();
    }
    addEventListener("keydown", onDigit);
    return () => removeEventListener("keydown", onDigit);
  }, [hasDigits]);

  function onArrow(event: KeyboardEvent): void {
    const target = neighbour(current, size, event.key);
    if (isShortcut(event) || target === undefined) return;
    event.preventDefault();
    button(grid.current, target)?.focus();
  }

  function cell(square: number): ReactElement {
    const mark = cells[square];
    const note = notes.find((candidate) => candidate.square === square);
    const label = [
      squareName(square, size),
      mark ?? "empty",
      fading.includes(square) && "vanishes next",
      square === last && "played last",
      note && `${note.kind} ${note.detail ?? ""}`.trim(),
      lines.flat().includes(square) && "winning line",
    ];
    return (
      <div key={square} role="gridcell">
        <button
          type="button"
          className={`square${fading.includes(square) ? " fading" : ""}${square === last ? " last" : ""}`}
          aria-label={label.filter(Boolean).join(", ")}
          aria-disabled={!open || Boolean(mark)}
          tabIndex={square === current ? 0 : -1}
          onFocus={() => setCurrent(square)}
          onClick={() => onMark(square)}
        >
          {mark && <Mark player={mark} square={square} />}
          {note && (
            <span className={`hint ${note.kind}`}>
              <b>{note.kind === "unknown" ? "?" : note.kind}</b> {note.detail}
            </span>
          )}
        </button>
      </div>
    );
  }

  const indices = [...Array(size).keys()];
  const keys = `Use the arrows and Enter${hasDigits ? ", or the keys 1 to 9" : ""}.`;
  return (
    <div className="board">
      <GridLines size={size} />
      <div
        ref={grid}
        role="grid"
        aria-label={`Board. ${keys}`}
        aria-describedby={statusId}
        onKeyDown={onArrow}
      >
        {indices.map((row) => (
          <div key={row} role="row">
            {indices.map((column) => cell(row * size + column))}
          </div>
        ))}
      </div>
      {lines.map((line) => (
        <Strike key={line.join()} line={line} size={size} />
      ))}
    </div>
  );
}
