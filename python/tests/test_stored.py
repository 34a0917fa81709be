"""Pickles that releases wrote."""

import pickle
from pathlib import Path

STORED = Path(__file__).parents[2] / "tests/stored"


def rules(solver):
    return solver.width, solver.height, solver.line, solver.misere, solver.max_nodes


def test_version_0_1_opens_under_every_protocol():
    with (STORED / "python-0.1.pickle").open("rb") as file:
        for _ in range(6):
            values = pickle.load(file)
            assert list(map(rules, values["solvers"])) == [
                (3, 3, 3, False, None),
                (3, 3, 3, True, None),
                (4, 4, 3, False, None),
                (5, 5, 3, False, None),
            ]
            empty = [str(solver.evaluate("." * solver.width**2)) for solver in values["solvers"]]
            assert empty == ["draw in 9", "draw in 9", "win in 5", "win in 5"]
            assert list(map(str, values["evaluations"][:2])) == ["win in 3", "draw in 9"]
            assert values["best_move"]("XX.OO....") == 2
            assert values["label"](["XX.OO...."])["plies"].tolist() == [1]
            assert values["grade"](lambda board, player: board.index(".")).mistakes == 1869
            report = values["report"]
            assert report.to_dict()["mistakes"] == report.mistakes > 0
            assert f"{report.mistakes}  legal moves" in str(report)


def test_version_0_2_keeps_each_limit():
    *solvers, unknown = pickle.loads((STORED / "python-0.2.pickle").read_bytes())
    assert list(map(rules, solvers)) == [
        (6, 6, 4, False, 2_000_000),
        (8, 8, 5, False, 50),
        (6, 5, 5, False, None),
    ]
    assert (unknown.result, unknown.plies) == ("unknown", None)
