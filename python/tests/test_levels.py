import random

import numpy as np
import pytest
from reference import STANDARD, play

import tic_tac_table as ttt

POSITIONS = STANDARD.unfinished()


def test_hard_plays_a_best_move_everywhere():
    for seed, (board, player) in enumerate(POSITIONS):
        square = ttt.choose_move(board, player, level="hard", seed=seed)
        assert square in STANDARD.best_moves(board, player)


def test_careful_wins_or_else_blocks():
    for seed in range(20):
        assert ttt.choose_move("XX.OO....", "O", level="careful", seed=seed) == 5
        assert ttt.choose_move("XX..O....", "O", level="careful", seed=seed) == 2


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("level", "share"), [("easy", 0), ("medium", 0.5), (75, 0.75), ("25", 0.25)]
)
def test_a_level_keeps_its_share_of_perfect_moves_under_one_seed(level, share, seed):
    perfect = expected = 0
    for board, player in POSITIONS:
        best = STANDARD.best_moves(board, player)
        perfect += ttt.choose_move(board, player, level=level, seed=seed) in best
        expected += share + (1 - share) * len(best) / board.count(".")
    assert perfect == pytest.approx(expected, abs=120)  # Four standard deviations.


def game(seed):
    solver, board = ttt.Solver(4, 3), "." * 12
    for player in "XO" * 6:
        if (square := solver.choose_move(board, seed=seed)) is None:
            break
        board = play(board, square, player)
    return board


@pytest.mark.parametrize("make", [int, random.Random, np.random.default_rng])
def test_a_seed_repeats_a_game_and_another_varies_it(make):
    assert game(make(1)) == game(make(1))
    assert len({game(make(seed)) for seed in range(10)}) > 5


def test_without_a_seed_it_draws_from_the_random_module():
    def openings():
        random.seed(1)
        return [ttt.choose_move("." * 9, level="easy") for _ in range(100)]

    assert openings() == openings()
    assert set(openings()) == set(range(9))


def test_no_move_when_the_game_is_over():
    assert ttt.choose_move("XXXOO....") is None


@pytest.mark.parametrize("level", ["expert", 101, -1, 0.5, True])
def test_bad_levels(level):
    with pytest.raises(ValueError, match="a level is easy, careful"):
        ttt.choose_move("." * 9, level=level)


def test_bad_seeds():
    with pytest.raises(ValueError, match="seed must be at least 0"):
        ttt.choose_move("." * 9, seed=-1)
    with pytest.raises(TypeError, match="a seed is"):
        ttt.choose_move("." * 9, seed="lucky")


def test_safe_picks_evenly_among_the_moves_that_keep_the_result():
    for board, player in STANDARD.unfinished()[::90]:
        best, moves = STANDARD.result(board, player), STANDARD.moves(board, player).items()
        # When lost, only the slowest losses will do.
        safe = [square for square, move in moves if move == best or move[0] == best[0] >= 0]
        picks = [ttt.choose_move(board, player, level="safe", seed=seed) for seed in range(600)]
        assert set(picks) == set(safe)
        assert all(picks.count(move) == pytest.approx(600 / len(safe), abs=55) for move in safe)


def test_the_default_level_never_overlooks_a_win():
    assert {ttt.choose_move("XX.OO....", seed=seed) for seed in range(50)} == {2}
