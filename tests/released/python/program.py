"""A program against the whole Python API of the second release, which printed program.txt.

It prints nothing that may change: no choice among equal moves, no time, and no message's words.
A failure is mended in the package. python/check runs it.
"""

import hashlib
import itertools
import json
import pickle
import random
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

import tic_tac_table as ttt
from tic_tac_table import ILLEGAL, Evaluation, Report, Solver

LABELS = ["player", "result", "plies", "best_move", "moves"]
COUNTS = ["rules", "positions", "expected", "complete", "sample_seed", "stopped", "mistakes"]
COUNTS += ["slower", "illegal", "unreadable", "failed", "is_perfect"]


def digest(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def raised(function, *arguments, **keywords):
    try:
        function(*arguments, **keywords)
    except (ValueError, TypeError, KeyError) as error:
        return next(kind for kind in (ValueError, TypeError, KeyError) if isinstance(error, kind))
    return None


def first_empty(board, player):
    return board.index(".")


def answers(solver, board, player=None):
    best_moves = solver.best_moves(board, player)
    assert solver.best_move(board, player) in (best_moves or [None])
    assert solver.choose_move(board, player, level="hard") in (best_moves or [None])
    return solver.evaluate(board, player), best_moves, solver.evaluate_moves(board, player)


def labels(solver, boards, player=None, cells=None):
    arrays = solver.label(boards=boards, player=player, cells=cells)
    assert list(arrays) == LABELS
    assert all(array.dtype == np.int8 for array in arrays.values())
    for best, result, moves in zip(*map(arrays.get, ["best_move", "result", "moves"]), strict=True):
        assert (moves == ILLEGAL).all() if best == -1 else moves[best] == result
    return [arrays[name].tolist() for name in LABELS if name != "best_move"]


def positions():
    boards = map("".join, itertools.product(".XO", repeat=9))
    boards = [board for board in boards if not raised(ttt.evaluate, board)]
    print("3x3", len(boards), digest([answers(ttt, board) for board in boards[::7]]))
    print("labels", [digest(labels(ttt, boards, player)) for player in (None, "X", -1)])
    for board, cells in [
        ("xx_/o__/___", None),
        (" X | X |   \n---+---+---\n O |   |   \n---+---+---\n   |   |   ", None),
        ([["X", "X", None], ["O", "", " "], [".", "-", "_"]], None),
        (["XX ", "O  ", "   "], None),
        ((1, 1, 0, -1, 0, 0, 0, 0, 0), None),
        (np.array([[1, 1, 0], [-1, 0, 0], [0, 0, 0]], np.float32), None),
        ([1, 1, 0, 2, 0, 0, 0, 0, 0], (0, 1, 2)),
        ([True, True, None, False, None, None, None, None, None], (None, True, False)),
    ]:
        print(
            ttt.best_move(board=board, player="O", cells=cells),
            ttt.best_moves(board=board, player=None, cells=cells),
            ttt.evaluate(board=board, player="x", cells=cells),
            digest(ttt.evaluate_moves(board=board, cells=cells)),
            digest(labels(ttt, [board], cells=cells)),
        )
    array = np.array([[1, 1, 0, 2, 2, 0, 0, 0, 0], [1, 0, 0, 0, 2, 0, 0, 0, 1]])
    print(labels(ttt, array, np.array([2, 2]), (0, 1, 2)))
    for kind in ["i1", "u1", "i2", "u8", "f2", "f8"]:
        print(digest(labels(ttt, array.astype(kind).reshape(2, 3, 3), ["X", "O"], (0, 1.0, 2))))
    print(labels(ttt, iter([])), ILLEGAL, isinstance(ttt.__version__, str))


def evaluations():
    win = Evaluation(result="win", plies=3)
    print(win, repr(win), win.result, win.value, win.plies, win == "win in 3")
    others = [Evaluation("loss", 2), Evaluation("win", 1), Evaluation("draw", 5), win]
    print(sorted(others), len({win, *others}), win <= others[3], win != others[0])


def levels():
    board = "X...O...."
    for level in [None, "easy", "careful", "medium", "hard", 0, 75, "100"]:
        for make in [int, np.int64, random.Random, np.random.default_rng]:
            one, two = (ttt.choose_move(board, level=level, seed=make(7)) for _ in range(2))
            assert one == two
            assert board[one] == "."
    careful = ttt.choose_move(board="XX..O....", player="O", level="careful", seed=1, cells=None)
    print(careful, ttt.choose_move("XXXOO...."))


def solvers():
    for solver, board in [
        (Solver(), "XO......."),
        (Solver(misere=True), "....X...."),
        (Solver(4), "XX...O.........O"),
        (Solver(4, 3), "X..........."),
        (Solver(4, 3, 3, True), "XO.........."),
        (Solver(width=5, height=5, line=4, misere=False), "O.....XX.........O......."),
        (Solver(height=1, width=7, line=2), "X.O...."),
    ]:
        print(solver, solver.width, solver.height, solver.line, solver.misere)
        print(*answers(solver, board)[:2], digest(answers(solver, board)), labels(solver, [board]))
        with ThreadPoolExecutor(2) as threads:
            assert set(threads.map(solver.evaluate, [board] * 4)) == {solver.evaluate(board)}
        assert repr(pickle.loads(pickle.dumps(solver))) == repr(solver)


def pick(fields, names):
    return None if fields is None else [fields[name] for name in names.split()]


def show(report):
    assert isinstance(report, Report)
    assert "mistakes" in str(report)
    fields = json.loads(json.dumps(report.to_dict()))
    assert all(getattr(report, name) == value for name, value in fields.items())
    print([getattr(report, name) for name in COUNTS])
    rates = "positions correct rate random_rate"
    print(pick(report.accuracy, rates), pick(report.mean_accuracy, "rate passes"))
    print([pick(row, "move positions correct") for row in report.by_move])
    print(pick(report.consistency, "varies differed"))
    print([game and len(game) for game in pick(report.shortest_loss, "first second")])
    for mistake in report.worst_mistakes[:1]:
        pick(mistake, "board player square best_moves")
        print([pick(mistake[name], "result plies") for name in ("played", "best")])
    if report.timing:
        pick(report.timing, "moves warm_up pipe nodes")
        pick(report.timing["solver"], "median_seconds p99_seconds worst_seconds mean_seconds")
        assert report.mean_seconds <= report.worst_seconds


def grading():
    show(ttt.grade(agent=first_empty))
    show(ttt.grade(lambda board, player: divmod(board.index("."), 3), sample=50, seed=3, repeat=2))
    show(Solver(4).grade(first_empty, sample=np.int64(40)))
    games = ttt.grade(ttt.best_move, sample=None, games=5, keep_going=False).games
    for side in pick(games, "first second"):
        print(pick(side, "played won drawn lost perfect_result"), side["share_lost"]["rate"])
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        show(ttt.grade(lambda board, player: None, sample=5))
        show(ttt.grade(lambda board, player: {}[board], sample=5, keep_going=True))
        print(ttt.grade(first_empty, sample=10**9).positions)
    print([warning.category for warning in caught])


def refusals():
    print(
        raised(ttt.best_move, "XXXOOO..."),
        raised(ttt.best_move, [2] * 9),
        raised(ttt.best_move, "." * 9, "Q"),
        raised(Solver(4).evaluate, "XX" + "." * 14, "X"),
        raised(ttt.choose_move, "." * 9, level="expert"),
        raised(ttt.choose_move, "." * 9, seed="lucky"),
        raised(ttt.label, "." * 9),
        raised(ttt.label, np.zeros((2, 8))),
        raised(ttt.grade, "hard"),
        raised(ttt.grade, first_empty, sample=0),
        raised(ttt.grade, lambda board, player: {}[board]),
        raised(Solver, 9, 2),
        raised(Solver, 3, 3, 4),
        raised(Evaluation, "victory", 1),
        sep="\n",
    )


def stored():
    """The release wrote values.pickle, with protocols 0 to 5 in turn. It is never written again."""
    with Path(__file__).with_name("values.pickle").open("rb") as file:
        for _ in range(6):
            values = pickle.load(file)
            print(values["solvers"], values["evaluations"], values["best_move"]("XX.OO...."))
            print([solver.evaluate("." * solver.width**2) for solver in values["solvers"]])
            print(values["label"](["XX.OO...."])["plies"], values["grade"](first_empty).mistakes)
            print(digest(values["report"].to_dict()), digest(str(values["report"])))
    show(values["report"])


for part in (positions, evaluations, levels, solvers, grading, refusals, stored):
    print(f"# {part.__name__}")
    part()
