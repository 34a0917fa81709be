"""What the stubs must accept. mypy reads this, and nothing runs it."""

import numpy as np

import tic_tac_table as ttt

four = np.int64(4)
solver = ttt.Solver(four, four, four, max_nodes=four)
plies: int = solver.evaluate(np.zeros(16), np.int8(1)).plies + ttt.Evaluation("win", four).value
solver.choose_move("." * 16, level=four, seed=four)
sample = solver.sample(four, seed=four, min_depth=four)
reward = solver.score(sample["board"], ["4", four, (1, 0)], sample["player"])["reward"].mean()
report = solver.grade(lambda board, player: "4", sample=four, seed=four, repeat=four, games=four)
report = solver.grade(lambda board, player: four, positions=sample, min_depth=four)
report = solver.grade(solver.best_move, positions=[("." * 16, "X")])
reason = report.stopped and report.stopped["reason"]
