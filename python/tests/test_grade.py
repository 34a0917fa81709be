import collections
import json
import random
import traceback

import numpy as np
import pytest
from reference import STANDARD

import tic_tac_table as ttt


def first_empty(board, player):
    return board.index(".")


def test_the_counts_are_those_of_a_minimax():
    asked = set()

    def agent(board, player):
        asked.add((board, player))
        return first_empty(board, player)

    report = ttt.grade(agent)
    assert asked == set(STANDARD.unfinished())
    pairs = [(STANDARD.moves(b, p)[b.index(".")], STANDARD.result(b, p)) for b, p in asked]
    assert report.mistakes == sum(played[0] != best[0] for played, best in pairs)
    assert report.slower == sum(played[0] == best[0] and played != best for played, best in pairs)
    assert (report.positions, report.complete, report.illegal) == (4520, True, 0)
    assert not report.is_perfect


def test_the_report_prints_and_converts():
    report = ttt.grade(first_empty)
    fields = report.to_dict()
    assert json.loads(json.dumps(fields)) == fields
    assert all(getattr(report, name) == fields[name] for name in ttt.Report.__annotations__)
    assert f"{100 * report.accuracy['rate']:.1f}" in str(report)
    fields["accuracy"].clear()
    assert report.to_dict()["accuracy"] == report.accuracy != {}


@pytest.mark.parametrize(
    "write",
    [
        int,
        float,
        np.int64,
        np.array,
        lambda square: divmod(square, 4),
        lambda square: list(divmod(square, 4)),
        lambda square: np.unravel_index(square, (3, 4)),
        lambda square: np.array(divmod(square, 4)),
    ],
)
def test_a_move_is_a_square_or_a_row_and_a_column(write):
    solver = ttt.Solver(width=4, height=3)
    report = solver.grade(lambda board, player: write(solver.best_move(board, player)), sample=100)
    assert (report.is_perfect, report.positions) == (True, 100)


@pytest.mark.parametrize("reply", [9, -1, 2**70, (0, 3), (3, 0), (1, -1)])
def test_a_move_off_the_board_is_illegal(reply):
    report = ttt.grade(lambda board, player: reply, sample=20)
    assert (report.illegal, report.unreadable) == (20, 0)


@pytest.mark.parametrize(
    "reply", [None, "4", True, 4.5, float("nan"), (1,), (1, 1, 1), (1, None), {0, 1}]
)
def test_anything_else_is_unreadable_and_shown_once(reply):
    with pytest.warns(UserWarning, match="first unreadable reply") as warnings:
        report = ttt.grade(lambda board, player: reply, sample=20)
    assert (report.illegal, report.unreadable) == (20, 20)
    assert [repr(reply) in str(warning.message) for warning in warnings] == [True]


def fails_with_the_centre_taken(board, player):
    if board[4] != ".":
        raise KeyError(board)
    return ttt.best_move(board, player)


def test_an_exception_reaches_the_caller_with_its_traceback():
    with pytest.raises(KeyError) as raised:
        ttt.grade(fails_with_the_centre_taken)
    assert traceback.extract_tb(raised.tb)[-1].name == "fails_with_the_centre_taken"
    assert raised.value.args[0] in raised.value.__notes__[0]


def test_keep_going_counts_each_exception_against_its_position():
    with pytest.warns(UserWarning, match="first exception.*KeyError"):
        report = ttt.grade(fails_with_the_centre_taken, keep_going=True)
    failures = sum(board[4] != "." for board, _ in STANDARD.unfinished())
    assert (report.failed, report.illegal) == (failures, failures)
    assert (report.positions, report.mistakes, report.is_perfect) == (4520, 0, False)


@pytest.mark.parametrize("exception", [KeyboardInterrupt, SystemExit])
def test_keep_going_still_stops_when_told_to(exception):
    def agent(board, player):
        raise exception

    with pytest.raises(exception):
        ttt.grade(agent, keep_going=True)


def test_a_sample_follows_its_seed_and_is_repeated():
    solver = ttt.Solver(4, 4)

    def asked(**plan):
        boards = collections.Counter()
        solver.grade(lambda board, player: boards.update([board]) or board.index("."), **plan)
        return boards

    assert len(asked()) == 1000
    assert asked(sample=30, seed=1) == asked(sample=30, seed=1) != asked(sample=30, seed=2)
    assert list(asked(sample=30, repeat=3).values()) == [3] * 30


def test_a_sample_that_falls_short_says_so():
    with pytest.warns(UserWarning, match="only 3191 positions"):
        assert ttt.grade(ttt.best_move, sample=10**18).positions == 3191


def test_a_random_agent_varies_and_loses_games():
    chance = random.Random(0)
    report = ttt.grade(
        lambda board, player: ttt.choose_move(board, player, level="easy", seed=chance),
        repeat=2,
        games=200,
    )
    assert report.consistency["varies"]
    assert report.mean_accuracy["rate"] == pytest.approx(0.405, abs=0.02)
    assert report.games["first"]["played"] == report.games["second"]["played"] == 200
    assert report.games["second"]["lost"] > 190


@pytest.mark.parametrize("plan", [{"sample": 0}, {"repeat": 0}, {"games": -1}, {"seed": -1}])
def test_bad_plans(plan):
    with pytest.raises(ValueError, match=f"{next(iter(plan))} must be at least"):
        ttt.grade(first_empty, **plan)


def test_an_agent_must_be_callable():
    with pytest.raises(TypeError, match="an agent is a function"):
        ttt.grade("hard", keep_going=True)
