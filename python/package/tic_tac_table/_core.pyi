from typing import Any, Final, Literal, SupportsIndex, TypeAlias, final

from typing_extensions import Self, disjoint_base

from ._types import Board, Cells, Labels, Level, Moves, Player, Sample, Seed

__all__ = [
    "ILLEGAL",
    "UNKNOWN",
    "VERDICTS",
    "VERSION",
    "Evaluation",
    "NodeLimitError",
    "Plan",
    "Run",
    "Solver",
]

_Arguments: TypeAlias = tuple[Any, Any, Player | None, Cells | None]
_Reading: TypeAlias = tuple[int | None, str | None]

ILLEGAL: Final[int]
UNKNOWN: Final[int]
VERDICTS: Final[list[str]]
VERSION: Final[str]

class NodeLimitError(RuntimeError):
    """The answer was not proved within `max_nodes`."""

@final
class Evaluation:
    """The result of perfect play for the side to move. A better one compares as greater."""

    def __new__(
        cls, result: Literal["win", "draw", "loss", "unknown"], plies: SupportsIndex | None
    ) -> Self: ...
    @property
    def result(self) -> Literal["win", "draw", "loss", "unknown"]: ...
    # `Any` stands for None, so that a program with no limit need not rule it out.
    @property
    def value(self) -> int | Any:
        """1 for a win, 0 for a draw and -1 for a loss. None if unknown."""

    @property
    def plies(self) -> int | Any:
        """Both players' moves to the end. None if unknown."""

    def __eq__(self, other: object, /) -> bool: ...
    def __lt__(self, other: Evaluation, /) -> bool: ...
    def __le__(self, other: Evaluation, /) -> bool: ...
    def __gt__(self, other: Evaluation, /) -> bool: ...
    def __ge__(self, other: Evaluation, /) -> bool: ...
    def __hash__(self) -> int: ...

@disjoint_base
class Solver:
    def __new__(
        cls,
        width: SupportsIndex = 3,
        height: SupportsIndex | None = None,
        line: SupportsIndex | None = None,
        misere: bool = False,
        max_nodes: SupportsIndex | Literal["default"] | None = "default",
        max_time: float | None = None,
    ) -> Self: ...
    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...
    @property
    def line(self) -> int: ...
    @property
    def misere(self) -> bool: ...
    @property
    def max_nodes(self) -> int | None: ...
    @property
    def max_time(self) -> float | None: ...
    def best_move(
        self, board: Board, player: Player | None = None, *, cells: Cells | None = None
    ) -> int | None:
        """The fastest win, or else a draw, or else the slowest loss. None if the game is over."""

    def best_moves(
        self, board: Board, player: Player | None = None, *, cells: Cells | None = None
    ) -> list[int]:
        """Every square that is as good as the best move."""

    def evaluate(
        self, board: Board, player: Player | None = None, *, cells: Cells | None = None
    ) -> Evaluation:
        """What perfect play gives the side to move."""

    def evaluate_moves(
        self, board: Board, player: Player | None = None, *, cells: Cells | None = None
    ) -> dict[int, Evaluation]:
        """What each legal move gives, by its square."""

    def rank_moves(
        self, board: Board, player: Player | None = None, *, cells: Cells | None = None
    ) -> list[tuple[int, Evaluation]]:
        """Each legal square and what it gives, best first."""

    def choose_move(
        self,
        board: Board,
        player: Player | None = None,
        *,
        level: Level | None = None,
        seed: Seed | None = None,
        cells: Cells | None = None,
    ) -> int | None:
        """A move at "easy", "careful" (the default), "medium", "hard", "safe", or 0 to 100."""

    def _label(self, given: _Arguments) -> Labels: ...
    def _choose_moves(
        self, given: _Arguments, level: Level | None, seed: Seed | None
    ) -> tuple[Moves, int]: ...
    def _score(self, given: _Arguments, replies: list[Any], reading: _Reading) -> Labels: ...
    def _sample(
        self,
        n: SupportsIndex,
        seed: SupportsIndex,
        min_depth: SupportsIndex | None,
    ) -> tuple[Sample, list[str]]: ...
    def _start(
        self, plan: Plan, given: _Arguments | None, reading: _Reading
    ) -> tuple[Run, list[str]]: ...

@final
class Plan:
    def __new__(
        cls,
        sample: SupportsIndex | None,
        seed: SupportsIndex,
        min_depth: SupportsIndex | None,
        repeat: SupportsIndex | None,
        games: SupportsIndex,
        opponent: str,
    ) -> Self: ...

@final
class Run:
    def next_question(self) -> tuple[str, str, list[int] | None] | None: ...
    def reply(self, reply: object, nanoseconds: int) -> tuple[bool, bool]: ...
    def fail(self) -> None: ...
    def report(self) -> tuple[str, str, bool]: ...
    def close(self) -> None: ...
