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
    assert {name: getattr(report, name) for name in ttt.Report.__annotations__} == fields
    assert report.version == ttt.__version__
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
        str,
        "I take square {}.".format,
        "Not 0 or 1, but \\boxed{{{}}}".format,
        lambda square: divmod(square, 4),
        lambda square: list(divmod(square, 4)),
        lambda square: np.unravel_index(square, (3, 4)),
        lambda square: np.array(divmod(square, 4)),
    ],
)
def test_a_move_is_text_a_square_or_a_row_and_a_column(write):
    solver = ttt.Solver(width=4, height=3)
    report = solver.grade(lambda board, player: write(solver.best_move(board, player)), sample=100)
    assert (report.is_perfect, report.positions) == (True, 100)


@pytest.mark.parametrize("reply", [9, "9", -1, 2**70, (0, 3), (3, 0), (1, -1)])
def test_a_move_off_the_board_is_illegal(reply):
    with pytest.warns(UserWarning, match="give count_from=1"):
        report = ttt.grade(lambda board, player: reply, sample=20, count_from=0)
    assert (report.illegal, report.unreadable) == (20, 0)


@pytest.mark.parametrize("reply", [True, (1,), (1, 1, 1), (1, None), {0, 1}])
def test_a_reply_of_another_type_is_an_error(reply):
    with pytest.raises(TypeError, match="a reply is text"):
        ttt.grade(lambda board, player: reply, sample=3)


@pytest.mark.parametrize("reply", [None, "pass", 4.5, float("nan")])
def test_anything_else_is_unreadable_and_shown_once(reply):
    with pytest.warns(UserWarning, match="first unreadable reply") as warnings:
        report = ttt.grade(lambda board, player: reply if player == "O" else board.index("."))
    assert (report.illegal, report.unreadable, report.accuracy["readable_rate"] > 0) == (
        2097,
        2097,
        True,
    )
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


@pytest.mark.parametrize(
    ("solver", "plan"),
    [
        (ttt.Solver(3, 1, 3), {"sample": 5}),
        (ttt, {"min_depth": 30}),
        (ttt, {"positions": []}),
        (ttt, {"positions": ["XXXOO...."]}),
    ],
)
def test_an_empty_benchmark_is_refused(solver, plan):
    with pytest.raises(ValueError, match="no position to ask"):
        solver.grade(first_empty, **plan)


def test_accuracy_by_depth():
    counts = collections.defaultdict(lambda: [0, 0])
    for board, player in STANDARD.unfinished():
        kept = (
            STANDARD.moves(board, player)[board.index(".")][0] == STANDARD.result(board, player)[0]
        )
        counts[STANDARD.depth(board, player)][kept] += 1
    for least, plan in [(1, {}), (3, {"min_depth": 3})]:
        rows = ttt.grade(first_empty, **plan).by_depth
        assert [(row["depth"], row["positions"], row["correct"]) for row in rows] == [
            (depth, wrong + right, right)
            for depth, (wrong, right) in sorted(counts.items())
            if depth >= least
        ]


def test_no_move_is_picked_out_of_prose():
    with pytest.raises(ValueError, match=r"no reply could be read.*not take 4"):
        ttt.grade(lambda board, player: "I would not take 4.", sample=10)


@pytest.mark.parametrize(
    ("positions", "cells", "players"),
    [
        (["XX.OO....", "X........"], None, "XO"),
        ([("XX.OO....", "O"), ["X........", -1]], None, "OO"),
        ({"board": ["XX.OO....", "X........"], "player": np.array([-1, -1])}, None, "OO"),
        (np.array([[1, 1, 0, 2, 2, 0, 0, 0, 0], [1] + [0] * 8]), (0, 1, 2), "XO"),
    ],
)
def test_your_own_positions(positions, cells, players):
    asked = set()

    def agent(board, player):
        asked.add((board, player))
        return ttt.best_move(board, player)

    report = ttt.grade(agent, positions=positions, cells=cells)
    assert asked == set(zip(["XX.OO....", "X........"], players, strict=True))
    assert (report.positions, report.is_perfect) == (2, True)


def test_two_rows_are_a_board_and_no_pair():
    solver = ttt.Solver(3, 2, 3)
    assert (
        solver.grade(first_empty, positions=[("X..", "O.."), ([1, 0, 0], [0] * 3)]).positions == 2
    )


def test_positions_that_are_left_out_are_counted():
    with pytest.warns(UserWarning, match="left out 2 of 3"):
        report = ttt.grade(first_empty, positions=["X........", "X........", "XXXOO...."])
    assert report.positions == 1


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ({"positions": ["." * 9, "XXXOOO..."]}, "row 1: both"),
        ({"positions": ["." * 9], "sample": 1}, "either sample or positions"),
        ({"positions": {"boards": []}}, 'the key "board"'),
        ({"opponent": "easy"}, "safe"),
    ],
)
def test_bad_positions_and_opponents(plan, cause):
    with pytest.raises(ValueError, match=cause):
        ttt.grade(first_empty, **plan)


def test_the_safe_opponent_goes_where_hard_does_not():
    def boards_met(opponent):
        met = set()

        def agent(board, player):
            met.add(board)
            return ttt.best_move(board, player)

        report = ttt.grade(agent, sample=1, games=200, opponent=opponent)
        assert report.opponent == opponent
        assert [side["drawn"] for side in report.games.values()] == [200, 200]
        return len(met)

    assert boards_met("safe") > 1.2 * boards_met("hard")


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


@pytest.mark.parametrize(
    "plan", [{"sample": 0}, {"repeat": 0}, {"games": -1}, {"seed": -1}, {"min_depth": 0}]
)
def test_bad_plans(plan):
    with pytest.raises(ValueError, match=f"{next(iter(plan))} must be at least"):
        ttt.grade(first_empty, **plan)


def test_an_agent_must_be_callable():
    with pytest.raises(TypeError, match="an agent is a function"):
        ttt.grade("hard", keep_going=True)


def test_an_agent_that_asks_for_the_history_gets_it():
    histories = []

    def agent(board, player, history):
        replayed = ["."] * 9
        for number, square in enumerate(history):
            replayed[square] = "XO"[number % 2]
        assert "".join(replayed) == board
        histories.append(history)
        return board.index(".")

    ttt.grade(agent, sample=20, repeat=2, games=1)
    first_game = histories[40:42]
    assert first_game[0] == []
    assert first_game[1][0] == 0

    def with_its_own(board, player, history=("mine",), **others):
        assert (history, others) == (("mine",), {})
        return board.index(".")

    assert ttt.grade(with_its_own, sample=5).positions == 5
