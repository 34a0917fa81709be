// Playwright's clock replays its whole past at each load, which is too slow for a shared window.

/** Runs in the page. Its long timers, and the times of its events, then move only with `runFor`. */
export function holdClock() {
  const [startTimer, stopTimer] = [setTimeout, clearTimeout];
  let now = 0;
  let hesitation = 0;
  let held = [];
  window.setTimeout = (callback, delay, ...rest) => {
    if (!(delay >= 100)) return startTimer(callback, delay, ...rest);
    const timer = { callback, due: now + delay };
    held.push(timer);
    return timer;
  };
  window.clearTimeout = (cleared) => {
    held = held.filter((timer) => timer !== cleared);
    stopTimer(cleared);
  };
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now + hesitation });
  window.hesitate = () => {
    hesitation += 1000;
  };
  window.runFor = (milliseconds) => {
    now += milliseconds;
    const due = held.filter((timer) => timer.due <= now);
    held = held.filter((timer) => timer.due > now);
    for (const { callback } of due) callback();
  };
}
