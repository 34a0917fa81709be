"""Every answer, against the minimax in reference.py and against OpenSpiel's alpha-beta."""

import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pyspiel
import pytest
from open_spiel.python.algorithms.minimax import alpha_beta_search
from reference import OTHER, SIGNS, STANDARD, Game, as_array, default_player

import tic_tac_table as ttt


def check(solver, game, positions):
    boards, players = zip(*positions, strict=True)
    labels = solver.label(as_array(boards), players)
    rows = zip(*(column.tolist() for column in labels.values()), strict=True)
    for (board, player), row in zip(positions, rows, strict=True):
        value, plies = game.result(board, player)
        moves, best_moves = game.moves(board, player), game.best_moves(board, player)

        evaluation = solver.evaluate(board, player)
        assert (evaluation.value, evaluation.plies) == (value, plies)
        assert evaluation.result == {1: "win", 0: "draw", -1: "loss"}[value]
        found = solver.evaluate_moves(board, player)
        assert {square: (move.value, move.plies) for square, move in found.items()} == moves
        assert solver.best_moves(board, player) == best_moves
        best = solver.best_move(board, player)
        assert best in (best_moves or [None])

        assert dict(zip(labels, row, strict=True)) == {
            "player": SIGNS[player],
            "result": value,
            "plies": plies,
            "best_move": -1 if best is None else best,
            "moves": [moves[i][0] if i in moves else ttt.ILLEGAL for i in range(len(board))],
            "safe_moves": [i in moves and moves[i][0] == value for i in range(len(board))],
        }


def test_every_standard_board_for_both_players():
    positions = [(board, player) for board in STANDARD.boards() for player in "XO"]
    assert len(positions) == 2 * 19371
    check(ttt, STANDARD, positions)


@pytest.mark.parametrize("rules", [(3, 3, 3, True), (4, 2, 3), (2, 4, 3), (1, 6, 2), (6, 1, 2)])
def test_every_position_of_other_rules(rules):
    game = Game(*rules)
    positions = [
        (board, player)
        for board in game.boards()
        for player in "XO"
        if board.count(OTHER[player]) - board.count(player) in (0, 1)
    ]
    check(ttt.Solver(*rules), game, positions)


def test_the_side_with_fewer_marks_moves_and_x_when_level():
    boards = STANDARD.boards()
    players = [default_player(board) for board in boards]
    for board, player in zip(boards, players, strict=True):
        assert ttt.evaluate_moves(board) == ttt.evaluate_moves(board, player)
        assert ttt.best_move(board) == ttt.best_move(board, player)
    by_default, given = ttt.label(boards, first="X"), ttt.label(boards, players)
    assert all((by_default[name] == given[name]).all() for name in given)


@pytest.mark.parametrize(
    ("width", "height", "line", "empty"),
    [(3, 3, 3, 7), (4, 3, 3, 8), (4, 4, 3, 9), (4, 4, 4, 7), (5, 4, 4, 7), (5, 5, 4, 8)],
)
def test_samples_against_openspiel(width, height, line, empty):
    game = pyspiel.load_game("mnk", {"m": width, "n": height, "k": line})
    solver, chance = ttt.Solver(width, height, line), random.Random(0)
    boards, values = [], []
    while len(boards) < 40:
        state = game.new_initial_state()
        while len(state.legal_actions()) > empty:
            state.apply_action(chance.choice(state.legal_actions()))
        if state.is_terminal():
            continue
        mover, board = state.current_player(), str(state)
        value, _ = alpha_beta_search(game, state)
        assert solver.evaluate(board, "XO"[mover]).value == value
        after = state.child(solver.best_move(board))
        assert alpha_beta_search(game, after, maximizing_player_id=mover)[0] == value
        boards.append(board)
        values.append(value)
    assert len(set(values)) > 1
    assert solver.label(boards)["result"].tolist() == values


def test_evaluations_compare_by_worth():
    rising = [("loss", 2), ("loss", 4), ("draw", 5), ("win", 3), ("win", 1)]
    evaluations = [ttt.Evaluation(*pair) for pair in rising]
    assert all(worse < better for worse, better in pairwise(evaluations))
    assert ttt.evaluate("XX.OO....") in {ttt.Evaluation("win", 1)}
    assert str(evaluations[0]) == "loss in 2"
    with pytest.raises(ValueError, match="verdict"):
        ttt.Evaluation("victory", 1)
    with pytest.raises(ValueError, match="no plies"):
        ttt.Evaluation("win", None)


def test_the_height_defaults_to_the_width_and_the_line_to_the_shorter_side():
    assert repr(ttt.Solver(4)) == "Solver(width=4, height=4, line=4)"
    solver = ttt.Solver(5, 4)
    assert (solver.width, solver.height, solver.line, solver.misere) == (5, 4, 4, False)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ((13, 5, 4), "64 squares"),
        ((2**63, 2**63, 3), "64 squares"),
        ((2**64, 3, 3), "width is too large"),
        ((3, -1, 3), "height must be at least 1"),
        ((3, 3, 4), "longer than both sides"),
        ((9, 2), "needs line="),
        ((5, 5, 4, True), "at most 20 squares"),
    ],
)
def test_bad_rules(rules, cause):
    with pytest.raises(ValueError, match=cause):
        ttt.Solver(*rules)


def test_everything_can_be_sent_to_another_process():
    def sent(value):
        return pickle.loads(pickle.dumps(value))

    misere = sent(ttt.Solver(4, 3, 3, misere=True))
    assert repr(misere) == "Solver(width=4, height=3, line=3, misere=True)"
    assert sent(ttt.best_move)("XX.OO....") == 2
    assert sent(ttt.evaluate("XX.OO....")) == ttt.Evaluation("win", 1)
    report = ttt.grade(ttt.best_move, sample=10)
    assert (sent(report).to_dict(), str(sent(report))) == (report.to_dict(), str(report))


def test_threads_share_a_solver():
    boards = ["." * i + "XO" + "." * (18 - i) for i in range(19)]
    expected = list(map(ttt.Solver(5, 4, 4).evaluate_moves, boards))
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(ttt.Solver(5, 4, 4).evaluate_moves, boards)) == expected
