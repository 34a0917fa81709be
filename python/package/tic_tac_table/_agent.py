"""Puts a benchmark's questions to a Python function."""

import inspect
from collections.abc import Callable
from time import perf_counter_ns

from ._core import Run


def counting_hint(count_from: int | None) -> str:
    """It has no count, so that a training loop shows it once."""
    other = 1 - (count_from or 0)
    return f"some moves are off the board; if yours count from {other}, give count_from={other}"


def takes_history(agent: Callable[..., object]) -> bool:
    """A parameter with a default of its own, other than None, is the agent's own business."""
    try:
        history = inspect.signature(agent).parameters["history"]
    except (KeyError, TypeError, ValueError):
        return False
    is_keyword = history.kind in (history.POSITIONAL_OR_KEYWORD, history.KEYWORD_ONLY)
    return is_keyword and (history.default is history.empty or history.default is None)


def question(
    agent: Callable[..., object], run: Run, keep_going: bool, count_from: int | None
) -> list[str]:
    """Asks to the end. Gives notes on what the report only counts, but the author needs to see."""
    notes: dict[str, str] = {}
    is_told_history = takes_history(agent)
    while position := run.next_question():
        asked, history = position[:2], position[2]
        started = perf_counter_ns()
        try:
            reply = agent(*asked, history=history) if is_told_history else agent(*asked)
        except Exception as error:
            if not keep_going:
                if hasattr(error, "add_note"):  # Python 3.10 has no notes.
                    error.add_note(f"while grading {asked}")
                raise
            run.fail()
            if "failed" not in notes:
                cause = f"{type(error).__name__}: {error}"
                notes["failed"] = f"the agent's first exception, on {asked}, was {cause}"
        else:
            is_unreadable, is_off_board = run.reply(reply, perf_counter_ns() - started)
            if is_off_board:
                notes["off the board"] = counting_hint(count_from)
            if is_unreadable and "unreadable" not in notes:
                notes["unreadable"] = (
                    f"the agent's first unreadable reply, to {asked}, was {reply!r:.80}: "
                    "it must return a square, (row, column), or text that names one move. "
                    "For any other form, give pattern="
                )
    return list(notes.values())
