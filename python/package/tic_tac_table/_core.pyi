from collections.abc import Callable, Iterable, Sequence
from typing import Any, Final, Literal, Protocol, SupportsIndex, TypeAlias, TypedDict, final

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Self

from ._report import Report

__all__ = ["ILLEGAL", "VERSION", "Evaluation", "Solver"]

class _Array(Protocol):
    def __array__(self) -> NDArray[Any]: ...

class _Generator(Protocol):
    def random(self) -> float: ...

class _Labels(TypedDict):
    player: NDArray[np.int8]
    result: NDArray[np.int8]
    plies: NDArray[np.int8]
    best_move: NDArray[np.int8]
    moves: NDArray[np.int8]

_Board: TypeAlias = str | Sequence[object] | _Array
_Player: TypeAlias = str | float | SupportsIndex
_Cells: TypeAlias = Sequence[object]
_Move: TypeAlias = SupportsIndex | Sequence[SupportsIndex] | None

ILLEGAL: Final[int]
VERSION: Final[str]

@final
class Evaluation:
    """The result of perfect play for the side to move. A better one compares as greater."""

    def __new__(cls, result: Literal["win", "draw", "loss"], plies: int) -> Self: ...
    @property
    def result(self) -> Literal["win", "draw", "loss"]: ...
    @property
    def value(self) -> int:
        """1 for a win, 0 for a draw and -1 for a loss."""

    @property
    def plies(self) -> int:
        """Both players' moves to the end."""

    def __eq__(self, other: object, /) -> bool: ...
    def __lt__(self, other: Evaluation, /) -> bool: ...
    def __le__(self, other: Evaluation, /) -> bool: ...
    def __gt__(self, other: Evaluation, /) -> bool: ...
    def __ge__(self, other: Evaluation, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Solver:
    """Perfect play on a board of up to 25 squares, where `line` marks in a row win."""

    def __new__(
        cls,
        width: int = 3,
        height: int | None = None,
        line: int | None = None,
        misere: bool = False,
    ) -> Self: ...
    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...
    @property
    def line(self) -> int: ...
    @property
    def misere(self) -> bool: ...
    def best_move(
        self, board: _Board, player: _Player | None = None, *, cells: _Cells | None = None
    ) -> int | None:
        """The fastest win, or else a draw, or else the slowest loss. None if the game is over."""

    def best_moves(
        self, board: _Board, player: _Player | None = None, *, cells: _Cells | None = None
    ) -> list[int]:
        """Every square that is as good as the best move."""

    def evaluate(
        self, board: _Board, player: _Player | None = None, *, cells: _Cells | None = None
    ) -> Evaluation:
        """What perfect play gives the side to move."""

    def evaluate_moves(
        self, board: _Board, player: _Player | None = None, *, cells: _Cells | None = None
    ) -> dict[int, Evaluation]:
        """What each legal move gives, by its square."""

    def choose_move(
        self,
        board: _Board,
        player: _Player | None = None,
        *,
        level: str | int | None = None,
        seed: SupportsIndex | _Generator | None = None,
        cells: _Cells | None = None,
    ) -> int | None:
        """A move at a level: "easy", "careful", "medium" (the default), "hard", or 0 to 100."""

    def label(
        self,
        boards: Iterable[_Board] | _Array,
        player: _Player | Sequence[_Player] | _Array | None = None,
        *,
        cells: _Cells | None = None,
    ) -> _Labels:
        """Ground truth for many boards, as a dict of arrays."""

    def grade(
        self,
        agent: Callable[[str, str], _Move],
        *,
        sample: int | None = None,
        seed: int = 0,
        repeat: int = 1,
        games: int = 0,
        keep_going: bool = False,
    ) -> Report:
        """Measures `agent(board, player)`, which returns a square or (row, column)."""
