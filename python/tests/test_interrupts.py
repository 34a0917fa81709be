"""Ctrl-C and the GIL. Left alone, each of these calls would run for many seconds."""

import subprocess
import sys

import pytest

# The signal comes from a Python thread, which can run only if the call lets go of the GIL. It
# counts the processor's time, which does not depend on how busy the machine is.
PROGRAM = """
import os, signal, threading, time
import numpy as np
import tic_tac_table as ttt

def press_ctrl_c(after):
    while time.process_time() < after:
        time.sleep(0.01)
    os.kill(os.getpid(), signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
solver = ttt.Solver{rules}
board = "XX..O..O".ljust(solver.width * solver.height, ".")
before = solver.evaluate_moves(board)
openings = np.random.default_rng(0).permuted([[1, -1, 1] + [0] * 21] * 5000, axis=1).tolist()
started = time.process_time()
threading.Thread(target=press_ctrl_c, args=[started + 0.3], daemon=True).start()
try:
    {call}
except KeyboardInterrupt:
    print(time.process_time() - started, solver.evaluate_moves(board) == before)
"""


@pytest.mark.parametrize(
    ("rules", "call"),
    [
        # Python does not look for signals inside `list` and `map`, so only a search can.
        ((6, 4, 4), "list(map(solver.evaluate_moves, openings))"),
        ((6, 4, 4), "solver.label(openings)"),
        ((6, 4, 4), "solver.grade(solver.best_move, sample=10**9)"),
        ((4, 4, 3), "solver.label(np.zeros((10**7, 16), np.int8))"),
        ((4, 4, 3), "solver.grade(max, sample=10**9)"),
        ((3, 3, 3), "ttt.Solver(5, 4, 4, misere=True)"),
    ],
)
def test_ctrl_c_stops_long_work_and_leaves_the_solver_usable(rules, call):
    command = [sys.executable, "-c", PROGRAM.format(rules=rules, call=call)]
    run = subprocess.run(command, capture_output=True, timeout=60, check=False)
    assert (run.returncode, run.stderr) == (0, b"")
    processor_seconds, answers_as_before = run.stdout.split()
    # Python would raise KeyboardInterrupt after a finished call too, but far later.
    assert float(processor_seconds) < 2
    assert answers_as_before == b"True"
