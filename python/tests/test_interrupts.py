"""Ctrl-C and the GIL. Left alone, each of these calls would run for many seconds."""

import subprocess
import sys

import pytest

CALLS = [
    # Python does not look for signals inside `list` and `map`, so only a search can.
    ("6, 4, 4", "list(map(solver.evaluate_moves, openings * 99))"),
    ("6, 4, 4", "solver.label(openings * 9)"),
    ("6, 4, 4", "solver.grade(solver.best_move, sample=10**7)"),
    ("6, 4, 4", "solver.sample(10**7)"),
    ("4, 4, 3", "solver.label(np.zeros((10**7, 16), np.int8))"),
    ("4, 4, 3", "solver.grade(max, sample=10**9)"),
    ("4, 4, 4", "solver.sample(10**9)"),
    ("3, 3, 3", "solver.grade(solver.best_move, games=10**9)"),
    ("3, 3, 3", "ttt.Solver(5, 4, 4, misere=True)"),
    # One search outlasts anyone's patience here, on whichever thread it runs.
    ("8, 8, 5, False, None", "solver.evaluate_moves(opening)"),
    ("8, 8, 5, False, None", "solver.score([won, opening, won], ['1'] * 3)"),
    ("8, 8, 5, False, None", "solver.sample(10**5)"),
    ("8, 8, 5, False, None", "solver.grade(max, positions=[won, opening])"),
    ("8, 8, 5, False, None", "solver.grade(solver.best_move, positions=[won], games=1)"),
]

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
openings = np.random.default_rng(0).permuted([[1, -1, 1] + [0] * 21] * 5000, axis=1).tolist()
opening = ("." * 27 + "X.O").ljust(64, ".")
won = "XXXX....OOOO....XXXX....OOOO....".ljust(64, ".")
for rules, call in {calls}:
    solver = eval(f"ttt.Solver({{rules}})")
    board = won if solver.width == 8 else "XX..O..O".ljust(solver.width * solver.height, ".")
    before = solver.evaluate(board)
    started = time.process_time()
    threading.Thread(target=press_ctrl_c, args=[started + 0.2], daemon=True).start()
    try:
        eval(compile(call, "call", "eval"))  # On a string, Python would exit as if interrupted.
        print("inf False")
    except KeyboardInterrupt:
        time.sleep(0.05)
        print(time.process_time() - started, solver.evaluate(board) == before)
"""


@pytest.fixture(scope="module")
def outcomes():
    command = [sys.executable, "-c", PROGRAM.format(calls=CALLS)]
    run = subprocess.run(command, capture_output=True, text=True, timeout=180, check=False)
    assert (run.returncode, run.stderr) == (0, "")
    return dict(zip(CALLS, run.stdout.splitlines(), strict=True))


@pytest.mark.parametrize(("rules", "call"), CALLS)
def test_ctrl_c_stops_long_work_and_leaves_the_solver_usable(outcomes, rules, call):
    processor_seconds, answers_as_before = outcomes[rules, call].split()
    # Python would raise KeyboardInterrupt after a finished call too, but far later.
    assert float(processor_seconds) < 2
    assert answers_as_before == "True"
