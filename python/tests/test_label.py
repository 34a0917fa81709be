"""What `label` takes and gives. Its answers are checked in test_answers.py."""

import re

import numpy as np
import pytest
from reference import SIGNS, STANDARD, as_array

import tic_tac_table as ttt

TEXTS, PLAYERS = zip(*STANDARD.unfinished()[::20], strict=True)
ARRAY = as_array(TEXTS)


def assert_labels_of_texts(labels):
    for name, column in ttt.label(TEXTS).items():
        assert labels[name].tolist() == column.tolist()


class Tensor:
    def __array__(self, dtype=None, copy=None):
        return ARRAY


def unaligned(array):
    return np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)


@pytest.mark.parametrize("kind", ["i1", "i2", "i4", "i8", ">i4", "f2", "f4", "f8", "g", "O"])
def test_every_type_of_number(kind):
    assert_labels_of_texts(ttt.label(ARRAY.astype(kind)))
    assert_labels_of_texts(ttt.label((ARRAY % 3).astype(kind.replace("i", "u")), cells=(0, 1, 2)))


@pytest.mark.parametrize(
    "boards",
    [
        ARRAY.reshape(-1, 3, 3),
        np.asfortranarray(ARRAY),
        np.repeat(ARRAY, 2, axis=1)[:, ::2],
        ARRAY[::-1].copy()[::-1],
        unaligned(ARRAY.astype(np.int64)),
        ARRAY.tolist(),
        list(ARRAY),
        np.array(TEXTS),
        (text for text in TEXTS),
        Tensor(),
    ],
)
def test_every_layout(boards):
    assert_labels_of_texts(ttt.label(boards))


def test_the_output_is_new_arrays_and_the_input_is_left_alone():
    boards = np.tile(ARRAY, (400, 1))
    labels = ttt.label(boards)
    assert (boards == np.tile(ARRAY, (400, 1))).all()
    for name, column in ttt.label(ARRAY).items():
        assert labels[name].dtype == (bool if name == "safe_moves" else np.int8)
        assert labels[name].flags.writeable
        assert np.array_equal(labels[name], np.concatenate([column] * 400))


@pytest.mark.parametrize("boards", [[], np.zeros((0, 9)), np.array([])])
def test_no_boards(boards):
    labels = ttt.label(boards)
    assert (labels["result"].shape, labels["moves"].shape) == ((0,), (0, 9))


def test_one_player_or_one_for_each():
    signs = np.array([SIGNS[player] for player in PLAYERS])
    for players in (PLAYERS, np.array(PLAYERS), signs, signs.astype(float), signs.tolist()):
        assert_labels_of_texts(ttt.label(ARRAY, players))
    assert (ttt.label(ARRAY, -signs)["player"] == -signs).all()
    assert (ttt.label(ARRAY, "O")["player"] == -1).all()
    as_the_mover_sees_it = ttt.label(ARRAY * signs[:, None], "X")
    assert (as_the_mover_sees_it["moves"] == ttt.label(ARRAY)["moves"]).all()


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        (["X"] * 3, "there are 2 boards, but 3 players"),
        (["X", "Q"], "row 1: a player is"),
        (np.array([1, 0]), "row 1: a player is 'X' or 1, or 'O' or -1, not 0"),
        (np.array([1, 2]), "row 1: a player is 'X' or 1, or 'O' or -1, not 2"),
        (np.ones((2, 2)), "row 0: a player is"),
    ],
)
def test_bad_players(players, cause):
    with pytest.raises(ValueError, match=cause):
        ttt.label(ARRAY[:2], players)


@pytest.mark.parametrize(
    ("kind", "number"),
    [("i1", 2), ("u1", 255), ("i8", 257), ("i8", 2**32), ("f4", 0.5), ("f8", np.nan)],
)
def test_any_other_number_is_an_error_with_its_row(kind, number):
    boards = np.zeros((100_000, 9), kind)
    boards[70_001, 4] = boards[90_000, 0] = number
    with pytest.raises(ValueError, match=f"^row 70001: square 4 holds {number}, "):
        ttt.label(boards)


@pytest.mark.parametrize("solver", [ttt.Solver(), ttt.Solver(misere=True)])
def test_two_winners_are_an_error_with_their_row(solver):
    boards = np.zeros((70_002, 9), np.int8)
    boards[70_001, :6] = [1, 1, 1, -1, -1, -1]
    with pytest.raises(ValueError, match=r"^row 70001: both"):
        solver.label(boards)


@pytest.mark.parametrize("shape", [(), (9,), (3, 3), (2, 8), (2, 9, 1), (2, 3, 3, 2)])
def test_bad_shapes(shape):
    with pytest.raises(ValueError, match=re.escape(f"shape {shape}, not (N, 9) or (N, 3, 3)")):
        ttt.label(np.zeros(shape))


def test_what_is_no_batch():
    with pytest.raises(TypeError, match="a list or an array of boards"):
        ttt.label("XX.OO....")
    with pytest.raises(ValueError, match="masked"):
        ttt.label(np.ma.masked_equal(ARRAY, 1))
    with pytest.raises(MemoryError):
        ttt.label(np.broadcast_to(np.int8(0), (10**17, 9)))


def test_safe_moves_are_those_that_keep_the_result():
    boards, players = ["XX.OO....", "X........", "XXXOO...."], ["O", "O", "O"]
    expected = [[2, 5], [4], []]
    for labels in ttt.label(boards, players), ttt.score(boards, [0, 0, 0], players):
        assert [np.flatnonzero(row).tolist() for row in labels["safe_moves"]] == expected


def test_who_began_decides_level_boards_and_is_never_guessed():
    begun_by_o = ["O........", "OX.......", "OXO......", "OXOX....."]
    assert ttt.label(begun_by_o, first="O")["player"].tolist() == [1, -1, 1, -1]
    assert ttt.label(begun_by_o, first="X")["player"].tolist() == [1, 1, 1, 1]
    assert ttt.label(begun_by_o[::2])["player"].tolist() == [1, 1]
    assert ttt.label(begun_by_o, "X", first="O")["player"].tolist() == [1, 1, 1, 1]
    assert ttt.score(["OO.XX...."], [2], first="O")["verdict"].tolist() == ["best"]
    asked = []
    ttt.grade(lambda board, player: asked.append(player) or 8, positions=["OX......."], first="O")
    assert set(asked) == {"O"}
    for refused in (
        lambda: ttt.label(begun_by_o),
        lambda: ttt.score(begun_by_o, [8] * 4),
        lambda: ttt.grade(lambda board, player: 8, positions=begun_by_o),
        lambda: ttt.Solver(4).label([board + "." * 7 for board in begun_by_o]),
    ):
        with pytest.raises(ValueError, match=r"O began the game in row 0.* row 1: give first="):
            refused()


def test_a_finished_level_board_can_show_that_o_began():
    with pytest.raises(ValueError, match=r"O began the game in row 1.* row 0: give first="):
        ttt.label(["XX.OO....", "XXXOO.O.."])
    # Here O made the last move, so X began.
    assert ttt.label(["XX.OO....", "OOOXX.X.."])["player"].tolist() == [1, 1]
