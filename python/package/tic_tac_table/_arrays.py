"""Gives the native part only lists and plain arrays, and finishes the arrays that it gives back."""

from __future__ import annotations

import contextlib
from collections.abc import Mapping, Sequence, Sized
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from . import _core

if TYPE_CHECKING:
    from ._types import Labels, Scores

# Arrays of these types are read in place, and those of other numbers as a wider copy.
IN_PLACE = frozenset(map(np.dtype, ["i1", "u1", "i4", "f4"]))
WIDEST = {"i": "i8", "u": "u8", "f": "f8"}

VERDICTS = np.array(_core.VERDICTS)


def batch(values: Any, name: str) -> list[Any] | NDArray[Any]:
    """An array, if it is one or converts to one as a tensor or a data frame does, else a list."""
    if isinstance(values, str | Mapping):
        raise TypeError(f"it takes a list or an array of {name}, not {values!r:.40}")
    if not hasattr(values, "__array__"):
        return values if type(values) is list else list(values)
    # Converting would uncover whatever lies under the mask.
    if hasattr(values, "_mask") and np.ma.is_masked(values):
        raise ValueError("the array has masked values")
    array = np.asarray(values)
    if array.dtype.kind not in WIDEST or array.itemsize > 8:
        return array
    kind = array.dtype if array.dtype in IN_PLACE else WIDEST[array.dtype.kind]
    return np.require(array, kind, ["C_CONTIGUOUS", "ALIGNED"])


def sides(players: Any) -> Any:
    """A batch of sides to move, or else the one value that stands for them all."""
    return batch(players, "players") if is_row(players) else players


def replies(values: Any) -> list[Any]:
    given = batch(values, "replies")
    return given if isinstance(given, list) else list(given.tolist())


def positions(given: Any, squares: int) -> tuple[Any, Any]:
    """The boards and the sides to move, from a dict of columns, pairs, or boards alone."""
    if isinstance(given, Mapping):
        if "board" not in given:
            raise ValueError('a dict of positions needs the key "board"')
        return batch(given["board"], "boards"), sides(given.get("player"))
    rows = batch(given, "positions")
    # Two squares look just like a board and a player.
    if isinstance(rows, list) and squares != 2 and all(map(is_pair, rows)):
        return [board for board, _ in rows], [player for _, player in rows]
    return rows, None


def is_pair(row: object) -> bool:
    if isinstance(row, str) or not isinstance(row, Sequence) or len(row) != 2:
        return False
    return len(row[1]) == 1 if isinstance(row[1], str) else not is_row(row[1])


def is_row(value: object) -> bool:
    return isinstance(value, Sized) and not isinstance(value, str) and getattr(value, "ndim", 1) > 0


def unknown_notes(labels: Labels, max_nodes: int | None) -> list[str]:
    if max_nodes is None:
        return []
    unproved = (labels["moves"] == _core.UNKNOWN).any(axis=1)
    note = (
        f"{unproved.sum()} of {len(unproved)} boards have results that are UNKNOWN after "
        f"{max_nodes} nodes: raise max_nodes, or lift it with None"
    )
    return [note] if unproved.any() else []


def name_verdicts(scores: Any) -> Scores:
    """The native part gives each verdict as an index into VERDICTS."""
    named: Scores = scores
    named["verdict"] = VERDICTS[scores["verdict"]]
    return named


def prepare() -> None:
    """Has Rust make all that it makes on first use, while forks wait for this module's import."""
    solver = _core.Solver()
    solver._label((np.zeros((1, 9)), None, None, None))
    with contextlib.suppress(ValueError):
        solver._label(([None], None, None, None))


prepare()
