"""Grades a CS50-style `minimax(board)` as a teacher would.

Give it the students' files, or none to grade the submission below, which has a common bug.
"""

import runpy
import sys
from collections.abc import Callable

import tic_tac_table as ttt

Board = list[list[str | None]]
Action = tuple[int, int]

ROWS = [[(row, column) for column in range(3)] for row in range(3)]
# The bug: the other diagonal is missing.
LINES = [*ROWS, *zip(*ROWS, strict=True), [(0, 0), (1, 1), (2, 2)]]


def minimax(board: Board) -> Action | None:
    return search(board, "X" if sum(row.count(None) for row in board) % 2 else "O", -1, 1)[1]


def search(board: Board, player: str, alpha: int, beta: int) -> tuple[int, Action | None]:
    other = "O" if player == "X" else "X"
    if any(all(board[row][column] == other for row, column in line) for line in LINES):
        return -1, None
    best, choice = -2, None
    for row, column in (action for actions in ROWS for action in actions):
        if board[row][column] is None and best < beta:
            board[row][column] = player
            value = -search(board, other, -beta, -max(alpha, best))[0]
            board[row][column] = None
            if value > best:
                best, choice = value, (row, column)
    return (best, choice) if choice else (0, None)


def mark(name: str, submission: Callable[[Board], Action | None]) -> None:
    def agent(board: str, player: str) -> Action | None:
        cells = [None if cell == "." else cell for cell in board]
        return submission([cells[0:3], cells[3:6], cells[6:9]])

    # A crash costs the student that position, and not the whole mark.
    try:
        report = ttt.grade(agent, keep_going=True)
    except ValueError as error:
        print(f"{name}: fail, since {error}")
        return
    print(f"{name}: {'pass' if report.is_perfect else 'fail'}, {report.accuracy['rate']:.1%}")
    print(f"  {report.mistakes} mistakes and {report.illegal} illegal moves")
    for mistake in report.worst_mistakes:
        print("  on {board}, {player} played {square}; the best are {best_moves}".format(**mistake))


for path in sys.argv[1:]:
    mark(path, runpy.run_path(path)["minimax"])
if not sys.argv[1:]:
    mark("the sample", minimax)
