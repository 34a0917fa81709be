"""Times the package against a dict that already holds every answer: python benchmark.py

The rivals take turns, and each keeps its best round, so that a busy machine spoils no ratio.
"""

import random
import time
from collections.abc import Callable

import numpy as np

import tic_tac_table as ttt

BATCH = 1_000_000
ROUNDS = 15


def unfinished_boards() -> list[str]:
    """The 4,520 boards of games that X begins on which there is a move to make."""
    boards: list[str] = []
    layer = {"........."}
    for mark in "XOXOXOXOX":
        live = sorted(board for board in layer if ttt.best_move(board) is not None)
        boards += live
        layer = {b[:i] + mark + b[i + 1 :] for b in live for i in range(9) if b[i] == "."}
    return boards


def race(count: int, rivals: dict[str, Callable[[], object]], rounds: int = ROUNDS) -> None:
    """Prints each rival's time for one of `count` boards, and that over the first rival's."""
    best = dict.fromkeys(rivals, float("inf"))
    for _ in range(rounds):
        for name, run in rivals.items():
            started = time.perf_counter_ns()
            run()
            best[name] = min(best[name], (time.perf_counter_ns() - started) / count)
    first = next(iter(best.values()))
    for name, nanoseconds in best.items():
        print(f"{name:<42}{nanoseconds:8.1f} ns{nanoseconds / first:8.2f}")
    print()


def single_moves(answers: dict[str, int | None]) -> None:
    boards = random.Random(0).sample(list(answers), len(answers))
    turns = [(board, "X" if board.count(".") % 2 else "O") for board in boards]
    best_move, choose_move = ttt.best_move, ttt.choose_move
    assert [best_move(*turn) for turn in turns] == [answers[board] for board in boards]

    def look_up() -> None:
        for board in boards:
            answers[board]

    def call() -> None:
        for board in boards:
            best_move(board)

    def call_with_player() -> None:
        for board, player in turns:
            best_move(board, player)

    def choose() -> None:
        for board in boards:
            choose_move(board)

    rivals: dict[str, Callable[[], object]] = {
        "answers[board]": look_up,
        "best_move(board)": call,
        "best_move(board, player)": call_with_player,
        "choose_move(board)": choose,
    }
    race(len(boards), rivals, rounds=100 * ROUNDS)


def batches(answers: dict[str, int | None]) -> None:
    # The loop gets the dict's own strings, already hashed, and finds only the best move.
    texts = random.Random(0).choices(list(answers), k=BATCH)
    letters = np.frombuffer("".join(texts).encode(), np.uint8).reshape(BATCH, 9)
    array = (letters == ord("X")).astype(np.int8) - (letters == ord("O"))
    floats = array.astype(np.float32)
    for boards in (array, floats, texts):
        assert ttt.label(boards)["best_move"].tolist() == [answers[text] for text in texts]
    race(
        BATCH,
        {
            "[answers[board] for board in strings]": lambda: [answers[text] for text in texts],
            "label(int8 array)": lambda: ttt.label(array),
            "label(float32 array)": lambda: ttt.label(floats),
            "label(strings)": lambda: ttt.label(texts),
            "choose_moves(int8 array)": lambda: ttt.choose_moves(array),
        },
    )
    replies = [f"The best square is <answer>{answers[text]}</answer>" for text in texts]
    assert (ttt.score(texts, replies)["verdict"] == "best").all()
    race(BATCH, {"score(strings, replies)": lambda: ttt.score(texts, replies)}, rounds=3)


if __name__ == "__main__":
    prepared = {board: ttt.best_move(board) for board in unfinished_boards()}
    single_moves(prepared)
    batches(prepared)
