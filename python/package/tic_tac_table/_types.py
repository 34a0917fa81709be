"""The types of arguments and results, for type checkers. Nothing imports this at run time."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol, SupportsIndex, TypeAlias, TypedDict

import numpy as np
from numpy.typing import NDArray


class Array(Protocol):
    def __array__(self) -> NDArray[Any]: ...


class Generator(Protocol):
    def random(self) -> float: ...


class Labels(TypedDict):
    player: NDArray[np.int8]
    result: NDArray[np.int8]
    plies: NDArray[np.int8]
    best_move: NDArray[np.int8]
    moves: NDArray[np.int8]
    safe_moves: NDArray[np.bool_]


class Sample(Labels):
    board: NDArray[np.int8]
    history: NDArray[np.int8]
    symmetry_class: NDArray[np.int8]
    depth: NDArray[np.int8]


class Scores(Labels):
    depth: NDArray[np.int8]
    played: NDArray[np.int8]
    verdict: NDArray[np.str_]
    reward: NDArray[np.float32]


Board: TypeAlias = str | Sequence[object] | Array
Boards: TypeAlias = Iterable[Board] | Array
Player: TypeAlias = str | float | SupportsIndex
Players: TypeAlias = Player | Sequence[Player] | Array
Positions: TypeAlias = Boards | Mapping[str, object]
Cells: TypeAlias = Sequence[object]
Messages: TypeAlias = Sequence[dict[str, Any]]
Reply: TypeAlias = str | Messages | SupportsIndex | Sequence[SupportsIndex] | Array | None
Level: TypeAlias = str | SupportsIndex
Seed: TypeAlias = SupportsIndex | Generator
Moves: TypeAlias = NDArray[np.int8]
