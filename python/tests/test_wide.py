"""Boards of more than 25 squares, and the limit of nodes."""

import pickle
import random

import numpy as np
import pytest
from reference import Game, as_array, play
from test_answers import check

import tic_tac_table as ttt

# With two marks it is past the book.
OPENING = ("." * 27 + "X.O").ljust(64, ".")
# X wins on 4, and a quiet move takes long to judge.
ONE_MOVE_FROM_A_WIN = "XXXX...O".ljust(56, ".") + "O..O...O"


@pytest.fixture(scope="module")
def limited():
    return ttt.Solver(8, 8, 5, max_nodes=50)


def endgame(game, chance, empty):
    """A position of a game in which neither side makes a line if it can help it."""
    while True:
        board, player = "." * game.squares, "X"
        for _ in range(game.squares - empty):
            squares = [square for square, cell in enumerate(board) if cell == "."]
            chance.shuffle(squares)
            quiet = (play(board, square, player) for square in squares)
            board = next((after for after in quiet if not game.owners(after)), None)
            player = "O" if player == "X" else "X"
            if board is None:
                break
        else:
            return board, player


@pytest.mark.parametrize("rules", [(6, 6, 4), (8, 8, 5), (16, 4, 5), (64, 1, 4), (3, 11, 4)])
def test_endgames_against_a_minimax(rules):
    game, chance = Game(*rules), random.Random(0)
    check(ttt.Solver(*rules), game, [endgame(game, chance, empty=5) for _ in range(6)])


def test_a_published_result():
    assert ttt.Solver(6, 6, 4).evaluate(np.zeros((6, 6))) == ttt.Evaluation("win", 11)


def test_the_book_answers_under_any_limit():
    solver, empty = ttt.Solver(9, 4, 4, max_nodes=1), "." * 36
    wins = [square for square, move in solver.evaluate_moves(empty).items() if move.value == 1]
    assert wins == [13, 22]
    assert solver.choose_move(empty, level="hard") in wins


def test_only_wide_boards_have_a_limit_by_default():
    assert ttt.Solver(5, 5, 4).max_nodes is None
    assert ttt.Solver(5, 5, 4, max_nodes=np.int8(9)).max_nodes == 9
    default = ttt.Solver(6, 6, 4, max_nodes="default")
    assert ttt.Solver(6, 6, 4).max_nodes == default.max_nodes > 10_000
    assert ttt.Solver(6, 6, 4, max_nodes=None).max_nodes is None
    with pytest.raises(ValueError, match="max_nodes must be at least 1"):
        ttt.Solver(6, 6, 4, max_nodes=0)
    with pytest.raises(TypeError, match="integer"):
        ttt.Solver(6, 6, 4, max_nodes="many")


@pytest.mark.parametrize("limit", ["", ", max_nodes=7", ", max_nodes=None"])
def test_the_limit_is_printed_and_pickled(limit):
    text = f"Solver(width=7, height=6, line=5{limit})"
    solver = eval(text, vars(ttt))
    copy = pickle.loads(pickle.dumps(solver))
    assert (repr(solver), repr(copy), copy.max_nodes) == (text, text, solver.max_nodes)


def test_an_unknown_evaluation_passes_for_no_result(limited):
    unknown = limited.evaluate(OPENING)
    assert (unknown.result, unknown.value, unknown.plies) == ("unknown", None, None)
    assert str(unknown) == "unknown"
    assert repr(pickle.loads(pickle.dumps(unknown))) == "Evaluation(result='unknown', plies=None)"
    assert unknown != limited.evaluate(OPENING)
    with pytest.raises(ttt.NodeLimitError, match="order"):
        max(limited.evaluate_moves(OPENING).values())


@pytest.mark.parametrize("question", ["best_move", "best_moves"])
def test_a_best_move_is_proved_or_an_error(limited, question):
    with pytest.raises(ttt.NodeLimitError, match="raise max_nodes") as raised:
        getattr(limited, question)(OPENING)
    assert pickle.loads(pickle.dumps(raised.value)).args == raised.value.args


def test_what_is_proved_is_kept_beside_what_is_not(limited):
    moves = limited.evaluate_moves(ONE_MOVE_FROM_A_WIN)
    assert moves[4] == limited.evaluate(ONE_MOVE_FROM_A_WIN) == ttt.Evaluation("win", 1)
    assert limited.best_move(ONE_MOVE_FROM_A_WIN) == 4
    over = play(ONE_MOVE_FROM_A_WIN, 4, "X")
    with pytest.warns(UserWarning, match="2 of 3 boards .* UNKNOWN after 50 nodes"):
        labels = limited.label(as_array([OPENING, ONE_MOVE_FROM_A_WIN, over]))
    assert labels["result"].tolist() == [ttt.UNKNOWN, 1, -1]
    assert labels["plies"].tolist() == [ttt.UNKNOWN, 1, 0]
    assert labels["best_move"].tolist() == [ttt.UNKNOWN, 4, -1]
    values = {square: ttt.UNKNOWN if m.value is None else m.value for square, m in moves.items()}
    assert labels["moves"][1].tolist() == [values.get(square, ttt.ILLEGAL) for square in range(64)]


@pytest.mark.filterwarnings("ignore:some moves are off")
def test_an_unknown_move_gets_no_reward_either_way(limited):
    with pytest.warns(UserWarning, match="UNKNOWN"):
        scores = limited.score([OPENING, OPENING, ONE_MOVE_FROM_A_WIN], ["63", "64", "4"])
    assert scores["verdict"].tolist() == ["unknown", "illegal", "best"]
    np.testing.assert_equal(scores["reward"], [np.nan, 0, 1])
    assert scores["depth"][0] == ttt.UNKNOWN


@pytest.mark.parametrize("level", ["hard", "safe"])
def test_an_opponent_still_moves_and_says_that_it_guessed(limited, level):
    with pytest.warns(UserWarning, match="a guess"):
        assert limited.choose_move(OPENING, level=level) in range(64)


def test_a_limited_answer_depends_on_nothing_asked_before():
    boards = ["." * i + "XO" + "." * (34 - i) for i in range(35)]
    solver = ttt.Solver(6, 6, 4, max_nodes=2000)
    with pytest.warns(UserWarning, match="UNKNOWN"):
        forwards, backwards = (solver.label(boards[::step])["moves"][::step] for step in (1, -1))
    assert (forwards == backwards).all()
    small = ttt.Solver(4, max_nodes=1)
    before = repr(small.evaluate_moves("." * 16))
    assert small.label(["." * 16])["result"].tolist() == [0]
    assert repr(small.evaluate_moves("." * 16)) == before


def test_samples_and_benchmarks_hold_only_proved_positions():
    solver = ttt.Solver(6, 5, 4, max_nodes=300)
    with pytest.warns(UserWarning, match=r"passed over \d+ positions"):
        sample = solver.sample(20)
    assert (sample["moves"] == ttt.Solver(6, 5, 4).label(sample["board"])["moves"]).all()
    with pytest.warns(UserWarning, match="passed over 1 "):
        report = solver.grade(solver.best_move, positions=["." * 30, *sample["board"]])
    assert (report.positions, report.passed_over, report.is_perfect) == (20, 1, False)


@pytest.mark.parametrize("size", [(5,), (8, 8), (5, 6), (2, 7)])
def test_the_line_is_never_assumed_where_people_play_several(size):
    with pytest.raises(ValueError, match="needs line="):
        ttt.Solver(*size)


def test_no_unknown_move_is_safe(limited):
    with pytest.warns(UserWarning, match="UNKNOWN"):
        labels = limited.label([OPENING])
    assert (labels["moves"] == labels["result"][:, None]).sum() == 62
    assert not labels["safe_moves"].any()


def test_a_limit_of_time_leaves_a_guess_and_ranks():
    solver, empty = pickle.loads(pickle.dumps(ttt.Solver(12, 5, 5, max_time=0.01))), "." * 60
    assert repr(solver) == "Solver(width=12, height=5, line=5, max_time=0.01)"
    assert (solver.max_time, solver.max_nodes) == (0.01, None)
    assert solver.evaluate(empty).result == "unknown"
    assert sorted(square for square, _ in solver.rank_moves(empty)) == list(range(60))
    with pytest.raises(TimeoutError, match="raise max_time"):
        solver.best_move(empty)
    with pytest.warns(UserWarning, match="a guess"):
        assert solver.choose_move(empty, level="hard") in range(60)
    for batch in [lambda: solver.label([empty]), lambda: solver.sample(1)]:
        with pytest.raises(ValueError, match="one position at a time"):
            batch()


@pytest.mark.parametrize("seconds", [0, -1, float("nan"), float("inf")])
def test_a_limit_of_time_is_above_zero(seconds):
    with pytest.raises(ValueError, match="max_time must be"):
        ttt.Solver(8, 8, 5, max_time=seconds)


def test_ranks_follow_the_values():
    ranked = [(square, value.plies) for square, value in ttt.rank_moves("XOXOXO...")]
    assert sorted(ranked[:2]) == [(6, 1), (8, 1)]
    assert ranked[2] == (7, 3)


def test_a_batch_refuses_time_even_once_a_table_is_kept():
    ttt.Solver(4).label(["." * 16])
    with pytest.raises(ValueError, match="one position at a time"):
        ttt.Solver(4, max_time=1).label(["." * 16])
