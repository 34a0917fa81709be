"""What `grade` gives."""

import json
from typing import Any


class Report:
    """How an agent did. It prints as a page, and has each field of `ttt grade --json`.

    The main ones are `positions`, `mistakes` (legal moves that worsen the result), `slower`,
    `illegal`, `deep_accuracy["rate"]` (at depth 3 and up), `by_depth` and `shortest_loss`.
    `is_perfect` says that every reply was legal and kept the result.
    """

    version: str
    rules: str
    positions: int
    answers: int
    expected: int
    complete: bool
    sample_seed: int | None
    min_depth: int | None
    passed_over: int
    max_nodes: int | None
    stopped: dict[str, str] | None
    mistakes: int
    slower: int
    illegal: int
    unreadable: int
    first_unreadable: dict[str, Any] | None
    failed: int
    unknown: int
    consistency: dict[str, Any]
    accuracy: dict[str, Any]
    mean_accuracy: dict[str, Any] | None
    deep_accuracy: dict[str, Any]
    deep_mean_accuracy: dict[str, Any] | None
    by_move: list[dict[str, Any]]
    by_depth: list[dict[str, Any]]
    opponent: str | None
    games: dict[str, Any] | None
    shortest_loss: dict[str, list[int] | None]
    worst_mistakes: list[dict[str, Any]]
    timing: dict[str, Any] | None
    mean_seconds: float | None
    worst_seconds: float | None

    def __init__(self, fields: str, page: str, is_perfect: bool) -> None:
        """Only `grade` makes one."""
        self._fields = fields
        self._page = page
        self.is_perfect = is_perfect
        vars(self).update(self.to_dict())

    def to_dict(self) -> dict[str, Any]:
        """A new dict of the fields, as `ttt grade --json` writes them."""
        fields: dict[str, Any] = json.loads(self._fields)
        return fields

    def __repr__(self) -> str:
        return self._page.rstrip("\n")
