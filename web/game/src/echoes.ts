// The rest of a double click or of a held key must not press a button again, nor what the button
// has left under the pointer or in focus.

// Not every browser counts taps, so a double one is told by its time and place.
const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PX = 30;

type Press = Record<"x" | "y" | "time", number>;

function isEcho(click: MouseEvent, first: Press): boolean {
  return (
    click.timeStamp - first.time < DOUBLE_CLICK_MS &&
    Math.hypot(click.x - first.x, click.y - first.y) < DOUBLE_CLICK_PX
  );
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
    const button = click.target instanceof Element && click.target.closest(".button");
    last = button ? { x: click.x, y: click.y, time: click.timeStamp } : undefined;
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
