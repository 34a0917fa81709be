"""The class that users see: the native one, with the methods that call NumPy or an agent.

Python ends a daemon thread wherever it waits for the GIL, and that aborts the process if Rust is
on its stack. So whatever may let go of the GIL is called from here, and not from Rust.
"""

from __future__ import annotations

import os
import threading
import warnings
from collections.abc import Callable, Iterable
from contextlib import closing
from typing import TYPE_CHECKING, SupportsIndex

from . import _core
from ._agent import counting_hint, question
from ._report import Report

if TYPE_CHECKING:
    from ._types import (
        Array,
        Boards,
        Cells,
        Labels,
        Level,
        Moves,
        Player,
        Players,
        Positions,
        Reply,
        Sample,
        Scores,
        Seed,
    )

# NumPy is imported by the first batch. A fork waits for that, or its child would wait for ever.
_importing = threading.RLock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_importing.acquire,
        after_in_parent=_importing.release,
        after_in_child=_importing.release,
    )


class Solver(_core.Solver):
    """Perfect play on a board of up to 64 squares, where `line` marks in a row win.

    `height` defaults to the width, and `line` to the shorter side, if that is 3 or 4. With
    `misere`, on up to 20 squares, making a line loses. Threads may share a solver, and it can be
    pickled.

    Beyond 25 squares a search gives up after a few seconds' worth of nodes, and the result is then
    unknown. `max_nodes` sets that limit, and None lifts it. `max_time` gives each call so many
    seconds instead.

    A board is text such as "XX.OO....", a flat or nested list, or an array. Its numbers are 0 for
    an empty square, 1 for X and -1 for O, unless `cells=(EMPTY, X, O)` gives other values. A bad
    board raises ValueError. Squares count from 0, row by row from the top left.

    `player` is the side to move, "X" or "O". By default the side with fewer marks moves, and X
    when they are level. Every result is for that side.
    """

    __module__ = "tic_tac_table"  # Pickles name it.
    __slots__ = ()

    def label(
        self,
        boards: Boards,
        player: Players | None = None,
        *,
        first: Player | None = None,
        cells: Cells | None = None,
    ) -> Labels:
        """Ground truth for N boards, as a dict of arrays, of int8 but for the last.

        `boards` is an array of shape (N, squares) or (N, height, width), or any iterable of boards.
        `player` is one side for them all, or one for each. Without it `first` says who began, and
        so moves when the marks are level. That is X, but it must be given if O began some game.

        - "player": the side to move, 1 for X and -1 for O
        - "result": 1 for a win, 0 for a draw and -1 for a loss
        - "plies": the moves to the end
        - "best_move": a square, or -1 when the game is over
        - "moves": of shape (N, squares), the result of each move, or ILLEGAL (-2)
        - "safe_moves": of the same shape, True for each move that is proved to keep the result

        What is not proved within `max_nodes` is UNKNOWN (-3), and a warning counts it. A bad board
        raises ValueError with its row. It uses every core, and other threads run meanwhile.
        """
        with _importing:
            from . import _arrays
        labels = self._label((_arrays.batch(boards, "boards"), _arrays.sides(player), first, cells))
        _warn(_arrays.unknown_notes(labels, self.max_nodes))
        return labels

    def choose_moves(
        self,
        boards: Boards,
        player: Players | None = None,
        *,
        level: Level | None = None,
        seed: Seed | None = None,
        first: Player | None = None,
        cells: Cells | None = None,
    ) -> Moves:
        """A move for each of N boards, as an array of int8, with -1 where the game is over.

        The boards and their sides are as in `label`, and `level` and `seed` as in `choose_move`.
        Each row is drawn apart, so rows with the same board may get different moves.
        """
        with _importing:
            from . import _arrays
        given = _arrays.batch(boards, "boards"), _arrays.sides(player), first, cells
        moves, guesses = self._choose_moves(given, level, seed)
        if guesses:
            _warn([f"{guesses} of the moves are guesses, not proved best within max_nodes"])
        return moves

    def sample(
        self,
        n: SupportsIndex,
        seed: SupportsIndex = 0,
        min_depth: SupportsIndex | None = None,
    ) -> Sample:
        """The `n` positions of `ttt export --sample`, as `label`'s arrays with four more.

        - "board": of shape (N, squares), 0 for an empty square, 1 for X and -1 for O
        - "depth": the plies that a player must look ahead, or -1 if no move is a mistake
        - "history": of shape (N, squares), moves that reach the board, oldest first, and then -1
        - "symmetry_class": as "board", the one that stands for all its rotations and reflections

        They are any unfinished positions, lost ones too, or else those of `min_depth` or deeper.
        If there are too few, a warning says so.
        """
        with _importing:
            from . import _arrays  # noqa: F401
        sample, notes = self._sample(n, seed, min_depth)
        _warn(notes)
        return sample

    def score(
        self,
        boards: Boards,
        replies: Iterable[Reply] | Array,
        players: Players | None = None,
        *,
        first: Player | None = None,
        count_from: int | None = None,
        pattern: str | None = None,
        cells: Cells | None = None,
    ) -> Scores:
        """Grades one reply for each board, and gives `label`'s arrays with four more.

        A reply is text, a list of chat messages, a square or (row, column). Of a text only the
        answer counts, such as the last <move> tags or the last line, and it must be one move.
        With a regular expression as `pattern`, the answer is the first group of its last match.
        Squares, rows and columns begin at `count_from`, which is 0 or 1. Without it they begin at
        0, and replies that show that they begin at 1 raise ValueError.

        - "played": the square that the reply names, or -1
        - "verdict": "best", "slower", "mistake", "illegal", "unreadable" or "unknown"
        - "reward": 1.0 if the move keeps the result, NaN if that is unknown, and otherwise 0.0.
          In a lost position only the slowest losses earn it
        - "depth": as in `sample`
        """
        with _importing:
            from . import _arrays
        given = _arrays.batch(boards, "boards"), _arrays.sides(players), first, cells
        scores = self._score(given, _arrays.replies(replies), (count_from, pattern))
        _warn(_arrays.unknown_notes(scores, self.max_nodes))
        named = _arrays.name_verdicts(scores)
        if (named["verdict"][named["played"] < 0] == "illegal").any():
            _warn([counting_hint(count_from)])
        return named

    def grade(
        self,
        agent: Callable[..., Reply],
        *,
        sample: SupportsIndex | None = None,
        seed: SupportsIndex = 0,
        min_depth: SupportsIndex | None = None,
        positions: Positions | None = None,
        first: Player | None = None,
        cells: Cells | None = None,
        repeat: SupportsIndex | None = None,
        games: SupportsIndex = 0,
        opponent: str = "hard",
        count_from: int | None = None,
        pattern: str | None = None,
        keep_going: bool = False,
    ) -> Report:
        """Measures `agent(board, player)` against perfect play.

        The agent gets text such as "XO..X...." and "X" or "O", and returns a reply as `score`
        takes. It is asked every position of a small game, and otherwise a sample of 1,000.
        If it has a parameter `history`, that gets a list of moves that reach the board, oldest
        first, or None if no game does.

        - sample: ask this many positions that allow a mistake, half or more at depth 3 and up
        - seed: decides the sample, and the opponent's choices in games
        - min_depth: ask only positions that are this deep or deeper
        - positions: ask these: boards, (board, player) pairs, or a dict such as `sample` gives
        - first: who began the games of those boards, as in `label`
        - repeat: ask each position this many times, for an agent that uses randomness. By default
          some are asked twice, to see whether the answers vary
        - games: also play this many games moving first, and as many moving second
        - opponent: "hard", or "safe", which picks evenly among the moves that keep the result
        - count_from: what the agent calls the first square, row and column: 0 or 1
        - pattern: a regular expression that finds the answer in its text, as in `score`
        - keep_going: count an exception against its position, instead of raising it
        """
        if not callable(agent):
            raise TypeError(
                f"an agent is a function of the board and the player, not {agent!r:.40}"
            )
        plan = _core.Plan(sample, seed, min_depth, repeat, games, opponent)
        given = None
        if positions is not None:
            with _importing:
                from . import _arrays
            given = (*_arrays.positions(positions, self.width * self.height), first, cells)
        run, notes = self._start(plan, given, (count_from, pattern))
        with closing(run):
            _warn(notes)
            notes = question(agent, run, keep_going, count_from)
            report = Report(*run.report())
            _warn(notes)
            return report


def _warn(notes: Iterable[str]) -> None:
    for note in notes:
        warnings.warn(note, stacklevel=3)
