"""The ways to write a board, and what is refused."""

import collections
import random
import re

import numpy as np
import pytest
from reference import STANDARD

import tic_tac_table as ttt

TEXT = "XX.O....."
NUMBERS = [1, 1, 0, -1, 0, 0, 0, 0, 0]


@pytest.mark.parametrize(
    ("board", "cells"),
    [
        ("xx_/o__/___", None),
        (" X | X |   \n---+---+---\n O |   |   \n---+---+---\n   |   |   ", None),
        ("XX3O56789", None),
        (list(TEXT), None),
        (("x", " X ", "", "o", " ", "-", "_", None, "*"), None),
        ([["X", "X", None], ["O", None, None], [None, None, None]], None),
        (["XX ", "O  ", "   "], None),
        (NUMBERS, None),
        (collections.deque(map(float, NUMBERS)), None),
        (np.array(NUMBERS, np.int8), None),
        (np.array(NUMBERS, np.float32).reshape(3, 3), None),
        (list(np.reshape(NUMBERS, (3, 3))), None),
        (np.array(list(TEXT)).reshape(3, 3), None),
        ([1, 1, 0, 2, 0, 0, 0, 0, 0], (0, 1, 2)),
        (np.array([0, 0, -1, 1, -1, -1, -1, -1, -1]), [-1, 0, 1]),
        ([True, True, None, False] + [None] * 5, (None, True, False)),
        (["X", "X", 0, "O", 0, 0, 0, 0, 0], (0, "X", "O")),
        ("110200000", ("0", "1", "2")),
        (TEXT, (0, 1, 2)),
    ],
)
def test_forms(board, cells):
    assert ttt.evaluate_moves(board, cells=cells) == ttt.evaluate_moves(TEXT, "O")
    assert ttt.best_move(board, cells=cells) == 2
    labels = ttt.label([board], cells=cells)
    assert labels["moves"].tolist() == ttt.label([TEXT], "O")["moves"].tolist()


def test_the_shortcut_for_printed_boards_agrees_with_the_parser():
    boards = STANDARD.boards()
    parsed = ttt.label([board.lower().replace(".", "_") for board in boards], first="X")
    printed = ttt.label(boards, first="X")
    assert all((parsed[name] == column).all() for name, column in printed.items())
    assert [ttt.best_moves(b) for b in boards] == [ttt.best_moves(b.lower() + "\n") for b in boards]


@pytest.mark.parametrize(("width", "height"), [(4, 3), (3, 4), (1, 5), (5, 1)])
def test_rows_are_as_long_as_the_width(width, height):
    solver = ttt.Solver(width, height, 3)
    flat = np.array([0, 1, 0, -1] + [0] * (width * height - 4))
    expected = solver.evaluate_moves(".X.O".ljust(width * height, "."))
    assert solver.evaluate_moves(flat) == expected
    assert solver.evaluate_moves(flat.reshape(height, width)) == expected
    with pytest.raises(ValueError, match=f"rows?, not {height}"):
        solver.evaluate(flat.reshape(width, height))


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("", "no board was given"),
        ("X.X.O...", "8 squares, not 9"),
        ("X.X.Q....", "square 4 holds 'Q'"),
        ("X.X.0....", "square 4 holds a zero"),
        ("X.X.é...", "square 4 holds 'é'"),
        ("X.X.\ud800....", "surrogates"),
        ("XXXOOO...", "both"),
        ([1, 1, 1, -1, -1, -1, 0, 0, 0], "both"),
        ([], "0 squares, not 9"),
        ([0] * 10, "10 squares, not 9"),
        ([[0] * 3] * 2, "2 rows, not 3"),
        ([[0] * 3, [0] * 4, [0] * 2], "has 4 squares, not 3"),
        ([[0] * 3, [0] * 3, 0], "each row of a board is"),
        ([0] * 8 + [2], "square 8 holds 2, which is not 0 (empty), 1 (X) or -1 (O)"),
        ([0] * 8 + [0.5], "square 8 holds 0.5"),
        ([0] * 8 + [float("nan")], "square 8 holds nan"),
        ([0] * 8 + [2**64 + 1], "square 8 holds 18446744073709551617"),
        ([0] * 8 + [[1]], "square 8 holds [1]"),
        ([True] + [False] * 8, "square 0 holds True"),
        (np.zeros(9, bool), "square 0 holds"),
        ([None] * 7 + [1, 0], "mixes None with 1"),
        (["X", 1, "O", "O", "X", "X", "X", "O", "O"], "mixes 'X' with 1"),
        (["1"] + ["."] * 8, "square 0 holds '1'"),
        (["XX"] + ["."] * 8, "square 0 holds 'XX'"),
        ([","] * 8 + ["X"], "square 0 holds ','"),
        (np.zeros((3, 3, 2)), "square 0 holds array([0., 0.])"),
        (np.broadcast_to(0, (3, 10**15)), "1000000000000000 squares"),
        (range(10**18), "squares, not 9"),
        (dict.fromkeys(range(9)), "a board is text, a list or an array, not {"),
        (None, "a board is text, a list or an array, not None"),
    ],
)
def test_a_bad_board_names_its_cause_and_its_row(board, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        ttt.best_move(board)
    with pytest.raises(ValueError, match="^row 1: .*" + re.escape(cause)):
        ttt.label([TEXT, board])


def test_a_player_is_a_letter_or_the_value_of_its_marks():
    board = "XX.OO...."
    assert [ttt.best_move(board, x) for x in ("X", "x", 1, np.int8(1))] == [2] * 4
    assert [ttt.best_move(board, o) for o in ("O", "o", -1, -1.0)] == [5] * 4
    assert ttt.best_move(board, 1, cells=(-1, 0, 1)) == 5
    for player in ("", "0", "XO", 0, 2, True, [1]):
        with pytest.raises(ValueError, match="a player is 'X' or 1, or 'O' or -1, not"):
            ttt.best_move(board, player)


@pytest.mark.parametrize("cells", [(0, 1), (0, 1, 1), (0, 1, 2, 3), (0, True, 1.0), (0, 1, [2]), 3])
def test_bad_cells(cells):
    with pytest.raises(ValueError, match="cells is three different values"):
        ttt.best_move(NUMBERS, cells=cells)


def test_nan_cannot_stand_for_a_cell():
    with pytest.raises(ValueError, match="cells cannot hold NaN"):
        ttt.label(np.full((1, 9), np.nan), cells=(np.nan, 1, 0))


def test_other_rules_need_counts_that_taking_turns_gives():
    solver, board = ttt.Solver(4, 3), "X..........."
    with pytest.raises(ValueError, match="impossible with X to move"):
        solver.best_move(board, "X")
    with pytest.raises(ValueError, match=r"^row 1: .*impossible with X to move"):
        solver.label([board, board], ["O", "X"])


class Liar(list):
    def __len__(self):
        return 9


def test_nonsense_gets_an_answer_or_an_ordinary_exception():
    """A panic in Rust would come as a BaseException, and fail this."""
    loop = []
    loop += [loop] * 3
    atoms = [0, 0, 0, 1, -1, 2, 10**30, 1j, None, True, "X", "O", ".", "", "é", "\0", b"X", TEXT]
    atoms += [loop, Liar(), Liar([0] * 99), object(), {}, np.array(1), np.zeros(0), np.ma.masked]
    atoms += [np.zeros((2, 9), kind) for kind in ("i1", ">i2", "g", "D", "O", "U1", "M8[s]", "V0")]
    chance = random.Random(0)

    def nonsense(depth=2):
        if depth == 0 or chance.random() < 0.4:
            return chance.choice(atoms)
        return [nonsense(depth - 1) for _ in range(chance.choice([0, 1, 2, 3, 3, 9]))]

    outcomes = collections.Counter()
    for solver in (ttt.Solver(), ttt.Solver(1, 9, 3), ttt.Solver(misere=True)):
        for _ in range(3000):
            function = chance.choice([solver.best_move, solver.label, solver.choose_move])
            player, cells = (nonsense(1) if chance.random() < 0.2 else None for _ in range(2))
            try:
                function(nonsense(), player, cells=cells)
                outcomes["answered"] += 1
            except (ValueError, TypeError):
                outcomes["refused"] += 1
    assert min(outcomes["answered"], outcomes["refused"]) > 100


@pytest.mark.parametrize("board", ["X.b......", ["X", "", "b", *[None] * 6]])
def test_a_letter_is_a_blank_only_beside_its_own_kind(board):
    with pytest.raises(ValueError, match="every blank in one way"):
        ttt.best_move(board)
