"""Forks, threads and exits. Most need a fresh interpreter, in which nothing has been made yet."""

import subprocess
import sys
from pathlib import Path

import pytest

PRELUDE = """
import os, pickle, signal, sys, threading, time
from concurrent.futures import ThreadPoolExecutor
import tic_tac_table as ttt

def processor_time(work):
    started = time.process_time()
    work()
    return time.process_time() - started
"""


def run(program):
    command = [sys.executable, "-W", "ignore::DeprecationWarning", "-c", PRELUDE + program]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


@pytest.mark.parametrize(
    ("before", "work"),
    [
        ("", "ttt.label(['.' * 9])"),
        ("import numpy", "ttt.label(['.' * 9])"),
        ("ttt.label([])", "ttt.Solver(4, 3).label(['.' * 12] * 3000)"),
        ("", "ttt.Solver(4, 4, 3, misere=True)"),
        ("solver = ttt.Solver(5, 4, 3); ttt.label([])", "solver.sample(40)"),
    ],
)
def test_a_child_forked_in_the_middle_of_work_can_do_the_same(before, work):
    statuses = run(f"""
{before}
begun = threading.Event()
thread = threading.Thread(target=lambda: (begun.set(), {work}))
thread.start()
begun.wait()
children = []
for pause in (0, 0.001, 0.002, 0.004):
    time.sleep(pause)
    if (child := os.fork()) == 0:
        signal.alarm(30)
        {work}
        os._exit(0)
    children.append(child)
print(*(os.waitpid(child, 0)[1] for child in children))
""")
    assert statuses == ["0"] * 4


def test_no_thread_outlives_a_call():
    counts = run("""
def threads():
    return len(os.listdir("/proc/self/task"))

def crash(board, player):
    raise KeyError

ttt.label([])
before, solver = threads(), ttt.Solver(5, 4, 3)
solver.label(solver.sample(20)["board"])
try:
    solver.grade(crash, sample=5)
except KeyError as error:
    kept = error
deadline = time.monotonic() + 30
while threads() > before and time.monotonic() < deadline:
    time.sleep(0.01)
print(threads() - before)
""")
    assert counts == ["0"]


@pytest.mark.parametrize("misere", [False, True])
def test_threads_and_unpicklings_share_one_table(misere):
    """Solving is nearly all the work, so the processor's time counts the solves."""
    program = f"""
def task(_):
    pickle.loads(stored).label(["." * 16])

def work():
    global stored
    stored = pickle.dumps(ttt.Solver(4, misere={misere}))
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(task, range(TASKS)))

ttt.label([])
print(processor_time(work))
"""
    one, many = (float(*run(program.replace("TASKS", tasks))) for tasks in ("1", "200"))
    assert many < 4 * one


def test_daemon_threads_do_not_abort_the_exit():
    """The slow destructor lets each thread ask for the GIL while Python is shutting down."""
    printed = run("""
import numpy as np

class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.3)

def stuck(board, player):
    while True:
        time.sleep(0.001)

def for_ever(work):
    work()
    begun.release()
    while True:
        work()

begun, boards, five = threading.Semaphore(0), np.zeros((5000, 9), np.int16), ttt.Solver(5, line=5)
threading.Thread(target=ttt.grade, args=[stuck], daemon=True).start()
works = [
    lambda: ttt.grade(lambda board, player: time.sleep(0.001) or 0, sample=3),
    lambda: ttt.label(boards),
    lambda: ttt.label(time.sleep(0.001) or "." * 9 for _ in range(3)),
    lambda: ttt.score(boards, ["4"] * 5000),
    lambda: ttt.sample(100),
    lambda: five.best_move("." * 25),
]
for work in works:
    threading.Thread(target=for_ever, args=[work], daemon=True).start()
    begun.acquire()
sys.slow = Slow()
print("done")
""")
    assert printed == ["done"]


def test_ctrl_c_reaches_the_main_thread_while_another_is_in_a_batch():
    printed = run("""
signal.signal(signal.SIGINT, signal.default_int_handler)
ttt.label([])
solver = ttt.Solver(8, 8, 5, max_nodes=None)
opening = ("." * 27 + "X.O").ljust(64, ".")
thread = threading.Thread(target=solver.label, args=[[opening] * 4], daemon=True)
thread.start()
try:
    threading.Timer(0.1, os.kill, [os.getpid(), signal.SIGINT]).start()
    thread.join()
except KeyboardInterrupt:
    print("interrupted")
""")
    assert printed == ["interrupted"]


def test_the_module_asks_for_the_gil():
    # Only a free-threaded Python shows the difference, and the wheel is not built for one.
    source = Path(__file__).parents[1] / "src/lib.rs"
    assert "pymodule(gil_used = true)" in source.read_text()
