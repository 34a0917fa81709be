"""An opponent for a batch of boards."""

import random

import numpy as np
import pytest
from reference import as_array

import tic_tac_table as ttt


@pytest.mark.parametrize("solver", [ttt.Solver(), ttt.Solver(4), ttt.Solver(5, 5, 4)])
@pytest.mark.parametrize("level", ["hard", "safe"])
def test_a_perfect_level_keeps_every_result(solver, level):
    sample = solver.sample(40, seed=1)
    moves = solver.choose_moves(sample["board"], level=level, seed=2)
    assert moves.dtype == np.int8
    assert sample["safe_moves"][np.arange(40), moves].all()


def test_a_finished_game_has_no_move_and_the_side_can_be_given():
    boards = ["XX.OO....", "XXXOO....", "XX.OO...."]
    assert ttt.choose_moves(boards).tolist() == [2, -1, 2]
    assert ttt.choose_moves(as_array(boards), ["O", "O", "X"]).tolist() == [5, -1, 2]
    assert ttt.choose_moves(boards[:1], first="O").tolist() == [5]
    assert ttt.choose_moves([]).shape == (0,)


def test_equal_boards_get_every_move_equally_often_and_a_seed_repeats_them():
    boards = np.zeros((90_000, 3, 3))
    moves = ttt.choose_moves(boards, level="easy", seed=5)
    assert abs(np.bincount(moves, minlength=9) - 10_000).max() < 500
    assert (moves == ttt.choose_moves(boards, level="easy", seed=5)).all()
    assert moves[0] == ttt.choose_move(boards[0], level="easy", seed=5)
    for seed in [6, None, random.Random(0), np.random.default_rng(0)]:
        assert (moves == ttt.choose_moves(boards, level="easy", seed=seed)).mean() < 0.13


def test_a_bad_row_is_named_and_guesses_are_counted():
    with pytest.raises(ValueError, match="row 1"):
        ttt.choose_moves(as_array([".........", "XXXOOO..."]))
    with pytest.warns(UserWarning, match="2 of the moves are guesses"):
        ttt.Solver(12, 5, 5, max_nodes=5).choose_moves(["." * 60] * 2, level="hard")


def test_rows_that_share_a_board_are_scored_as_each_would_be_alone():
    solver, boards = ttt.Solver(5, 5, 4), ["XXX.OOO".ljust(25, "."), "XO".ljust(25, ".")] * 4
    replies = [3, 2, 9, 12, 3, "?", 24, 0]
    together = solver.score(boards, replies, count_from=0)
    for row, (board, reply) in enumerate(zip(boards, replies, strict=True)):
        for name, alone in solver.score([board], [reply], count_from=0).items():
            np.testing.assert_equal(together[name][row], alone[0])
