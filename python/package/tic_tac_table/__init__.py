"""Perfect tic-tac-toe, to play against, train on and grade with.

The functions are for 3x3. A `Solver` has the same ones for other rules, and its help says how
to write a board.

>>> best_move("XX.OO....", "X")
2
>>> Solver(width=4, height=4, line=4).evaluate("X....O..........").result
'draw'
"""

from ._core import ILLEGAL, UNKNOWN, VERSION, Evaluation, NodeLimitError
from ._report import Report
from ._solver import Solver

__all__ = [
    "ILLEGAL",
    "UNKNOWN",
    "Evaluation",
    "NodeLimitError",
    "Report",
    "Solver",
    "best_move",
    "best_moves",
    "choose_move",
    "choose_moves",
    "evaluate",
    "evaluate_moves",
    "grade",
    "label",
    "rank_moves",
    "sample",
    "score",
]
__version__ = VERSION

_standard = Solver()
best_move = _standard.best_move
best_moves = _standard.best_moves
choose_move = _standard.choose_move
choose_moves = _standard.choose_moves
evaluate = _standard.evaluate
evaluate_moves = _standard.evaluate_moves
grade = _standard.grade
label = _standard.label
rank_moves = _standard.rank_moves
sample = _standard.sample
score = _standard.score
