"""Lets `ttt grade` question a language model behind any OpenAI-compatible endpoint.

    pip install openai
    ttt grade --timeout 120 --sample 100 --min-depth 3 -- python3 agent.py ADDRESS MODEL

If the endpoint wants a key, put it in OPENAI_API_KEY.
"""

import argparse
import math
import os
import sys

from openai import OpenAI, OpenAIError

PROMPT = """We are playing tic-tac-toe. {line} marks in a row, column or diagonal win.
Each empty square shows its number:

{grid}

You are {player}, and to move. End with the number of your best move as <answer>N</answer>."""

parser = argparse.ArgumentParser(description="An agent for `ttt grade` that asks a language model.")
parser.add_argument("address", help="the endpoint's base URL, which usually ends in /v1")
parser.add_argument("model")
parser.add_argument("--width", type=int, help="the board's width, if it is not square")
parser.add_argument("--line", type=int, help="the marks that win (default: the shorter side)")
arguments = parser.parse_args()
if not arguments.address.startswith(("http://", "https://")):
    parser.error("the address must begin with http:// or https://")
# The client insists on a key, though a local server takes any.
client = OpenAI(base_url=arguments.address, api_key=os.environ.get("OPENAI_API_KEY") or "none")

for question in sys.stdin:
    board, player = question.split()
    width = arguments.width or math.isqrt(len(board))
    if not arguments.width and width * width != len(board):
        sys.exit("the board is not square, so give --width")
    cells = [f"{square if mark == '.' else mark:>2}" for square, mark in enumerate(board)]
    rows = [" ".join(cells[start : start + width]) for start in range(0, len(cells), width)]
    line = arguments.line or min(width, len(rows))
    prompt = PROMPT.format(line=line, grid="\n".join(rows), player=player)
    try:
        completion = client.chat.completions.create(
            model=arguments.model, messages=[{"role": "user", "content": prompt}]
        )
    except OpenAIError as error:
        sys.exit(f"{arguments.address}: {error}")
    # A reply must be one line. `ttt` finds the move in it, and `--results` keeps the words.
    words = (completion.choices[0].message.content or "").split() or ["(nothing)"]
    sys.stdout.buffer.write(" ".join(words).encode(errors="replace") + b"\n")
    sys.stdout.buffer.flush()
