// The rest of a double click or of a held key must not press what the first press has left under the
// pointer or in focus. A button that is still there takes every click.

// Not every browser counts taps, so a double one is told by its time and place.
const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PX = 30;

interface Press {
  x: number;
  y: number;
  time: number;
  button: Element | null;
  label: string | undefined;
}

function pressAt(x: number, y: number, time: number, element: unknown): Press {
  const button = element instanceof Element ? element.closest("button") : null;
  // A square is the same square, whatever is written in it.
  return { x, y, time, button, label: button?.closest(".button")?.textContent };
}

function isEcho({ x, y, timeStamp }: MouseEvent, first: Press): boolean {
  if (timeStamp - first.time >= DOUBLE_CLICK_MS) return false;
  if (Math.hypot(x - first.x, y - first.y) >= DOUBLE_CLICK_PX) return false;
  const now = pressAt(x, y, timeStamp, document.elementFromPoint(first.x, first.y));
  return now.button !== first.button || now.label !== first.label;
}

export function ignoreEchoes(): void {
  let last: Press | undefined;
  function onClick(click: MouseEvent): void {
    // A click with no count comes from a key.
    if (click.detail === 0) return;
    if (last && isEcho(click, last)) {
      click.preventDefault();
      click.stopPropagation();
      return;
    }
    last = pressAt(click.x, click.y, click.timeStamp, click.target);
  }
  addEventListener("click", onClick, { capture: true });
  // The second press would also take the focus from the board.
  addEventListener("mousedown", (press) => {
    if (last && isEcho(press, last)) press.preventDefault();
  });
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}
