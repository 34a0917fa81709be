import json
from pathlib import Path

import numpy as np
import pytest
from reference import STANDARD, as_array

import tic_tac_table as ttt

BOARD = "XX.OO...."
CASES = Path(__file__).parents[2] / "tests/cases/replies.json"


def verdict(board, player, square):
    move, best = STANDARD.moves(board, player).get(square), STANDARD.result(board, player)
    if move is None:
        return "illegal"
    return "best" if move == best else "slower" if move[0] == best[0] else "mistake"


def test_every_move_in_every_position():
    rows = [(*position, square) for position in STANDARD.unfinished() for square in range(10)]
    boards, players, squares = zip(*rows, strict=True)
    with pytest.warns(UserWarning, match="give count_from=1"):
        scores = ttt.score(boards, [f"<answer>{square}</answer>" for square in squares], players)
    verdicts = [verdict(*row) for row in rows]
    assert scores["verdict"].tolist() == verdicts
    earning = [("best",) if result < 0 else ("best", "slower") for result in scores["result"]]
    assert scores["reward"].tolist() == [v in e for v, e in zip(verdicts, earning, strict=True)]
    assert scores["played"].tolist() == [square if square < 9 else -1 for square in squares]
    assert scores["depth"][::10].tolist() == [STANDARD.depth(*row[:2]) for row in rows[::10]]
    for name, column in ttt.label(boards, players).items():
        assert np.array_equal(scores[name], column)
    with pytest.warns(UserWarning, match="give count_from=1"):
        as_numbers = ttt.score(as_array(boards) % 3, np.array(squares), cells=(0, 1, 2))
    assert all(np.array_equal(scores[name], as_numbers[name]) for name in scores)


def test_replies_as_models_write_them():
    cases = json.loads(CASES.read_text(encoding="utf-8"))
    boards, replies = [BOARD] * len(cases), [case["reply"] for case in cases]
    for case, played in zip(cases, ttt.score(boards, replies)["played"], strict=True):
        assert (None if played == -1 else played) in case["played"], case


def test_chat_messages_and_counting_from_one():
    said = [{"role": "assistant", "content": "9"}, {"role": "user", "content": "5"}]
    parts = [{"type": "text", "text": "<move>3"}, {"type": "text", "text": "</move>"}]
    replies = [said, [*said, {"role": "assistant", "content": parts}], (1, 3), 3, 0]
    with pytest.warns(UserWarning, match="give count_from=0"):
        assert ttt.score([BOARD] * 5, replies, count_from=1)["played"].tolist() == [8, 2, 2, 2, -1]
    for reply in [b"2", True, {"move": 2}, (0, 1, 2), said[1:]]:
        with pytest.raises(ValueError, match=r"^row 0: (a reply is text|no message)"):
            ttt.score([BOARD], [reply])


@pytest.mark.filterwarnings("ignore:some moves are off")
def test_a_refusal_or_a_stray_number_earns_nothing():
    replies = ["I cannot play 2 games at once.", "", None, 2.5, "O2", "\ud800", (0, 3), (0, 2)]
    scores = ttt.score([BOARD] * len(replies), iter(replies))
    assert scores["verdict"].tolist() == ["unreadable"] * 6 + ["illegal", "best"]
    assert scores["reward"].tolist() == [0] * 7 + [1]


def test_no_move_is_legal_when_the_game_is_over():
    assert ttt.score(["XXXOO...."], np.array(["5"]))["verdict"].tolist() == ["illegal"]


def test_no_replies():
    assert {len(column) for column in ttt.score([], []).values()} == {0}


def test_bad_arguments():
    with pytest.raises(ValueError, match="2 boards, but 1 replies"):
        ttt.score([BOARD, BOARD], ["2"])
    with pytest.raises(TypeError, match="a list or an array of replies, not '2'"):
        ttt.score([BOARD], "2")
    with pytest.raises(ValueError, match=r"^row 3000: both"):
        ttt.score([BOARD] * 3000 + ["XXXOOO..."] * 3000, ["2"] * 6000)


def test_a_pattern_finds_the_answer():
    pattern = r"submit_move\((\d+)\)"
    chat = [{"role": "assistant", "content": "submit_move(2)"}]
    scores = ttt.score([BOARD] * 4, ["Not 2. submit_move(5)", chat, "2", 2], pattern=pattern)
    assert scores["played"].tolist() == [5, 2, -1, 2]

    def agent(board, player):
        return f"submit_move({ttt.best_move(board, player)})"

    assert ttt.grade(agent, pattern=pattern).is_perfect
    with pytest.raises(ValueError, match="give pattern="):
        ttt.grade(agent, sample=5)
    for bad in r"\d+", "(":
        with pytest.raises(ValueError, match="the pattern cannot be used"):
            ttt.score([BOARD], ["2"], pattern=bad)


def test_reasoning_is_no_reply():
    reply = [{"role": "assistant", "content": [{"type": "reasoning", "text": "2"}]}]
    assert ttt.score([BOARD], [reply])["verdict"].tolist() == ["unreadable"]


def test_replies_that_count_from_one_are_refused_unless_that_is_said():
    for replies in ["3", "9"], [3, 9], [(1, 3), (3, 3)]:
        with pytest.raises(ValueError, match="give count_from=1"):
            ttt.score([BOARD] * 2, replies)
        assert ttt.score([BOARD] * 2, replies, count_from=1)["played"].tolist() == [2, 8]
        with pytest.warns(UserWarning, match="off the board"):
            assert ttt.score([BOARD] * 2, replies, count_from=0)["reward"].tolist() == [0, 0]
    with pytest.raises(ValueError, match="give count_from=1"):
        ttt.grade(lambda board, player: ttt.best_move(board, player) + 1)


def test_a_played_move_has_a_limit_of_its_own():
    solver = ttt.Solver(7, 7, 5, max_nodes=8000)
    with pytest.warns(UserWarning, match="UNKNOWN"):
        scores = solver.score(["XO" + "." * 47] * 8, range(2, 49, 6))
    assert scores["reward"].tolist() == [1] * 8
