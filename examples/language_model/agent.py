"""Lets `ttt grade` question a language model behind any OpenAI-compatible endpoint.

    pip install openai
    ttt grade --timeout 3600 --sample 100 --min-depth 3 --repeat 1 -- python3 agent.py ADDRESS MODEL

If the endpoint wants a key, put it in OPENAI_API_KEY. The agent waits out a rate limit for ten
minutes. When the endpoint fails, or does not finish a reply, the agent ends with the cause, so that
nothing is taken for the model's move.
"""

import argparse
import json
import os
import sys
import time
from typing import Any

from openai import OpenAI, OpenAIError, RateLimitError

PROMPT = """We are playing tic-tac-toe.
Whoever gets {line} marks in a row, column or diagonal {ends}.
Each empty square shows its number:

{grid}

You are {player}, and to move. End with the number of your best move as <answer>N</answer>."""

# The pauses, in seconds, between requests that meet a rate limit.
PAUSES = [5, 10, 15, 30] + [60] * 9


def prompt(board: str, player: str) -> str:
    width, first = int(os.environ["TTT_WIDTH"]), int(os.environ["TTT_COUNT_FROM"])
    cells = [f"{square if mark == '.' else mark:>2}" for square, mark in enumerate(board, first)]
    grid = "\n".join(" ".join(cells[at : at + width]) for at in range(0, len(cells), width))
    ends = "loses" if os.environ["TTT_MISERE"] == "1" else "wins"
    return PROMPT.format(line=os.environ["TTT_LINE"], ends=ends, grid=grid, player=player)


def text_of(body: Any) -> str:
    """The model's whole reply. Some endpoints give status 200 even without one."""
    match body:
        case {"choices": [{"message": {"refusal": str(refusal)}}, *_]} if refusal:
            raise ValueError(f"the model refused: {refusal:.300}")
        case {"choices": [dict(choice), *_]} if choice.get("finish_reason") != "stop":
            raise ValueError(f"the reply was cut off: {choice.get('finish_reason')}")
        case {"choices": [{"message": {"content": str(text)}}, *_]} if not body.get("error"):
            return text
        case {"choices": [{"message": {"content": list(parts)}}, *_]} if not body.get("error"):
            return "".join(part["text"] for part in parts if part.get("type") == "text")
    raise ValueError(f"there is no reply in {json.dumps(body):.300}")


def ask(client: OpenAI, model: str, text: str) -> Any:
    """The body of the response. By itself the client gives up on a rate limit within seconds."""
    pauses = iter(PAUSES)
    while True:
        try:
            response = client.chat.completions.with_raw_response.create(
                model=model, messages=[{"role": "user", "content": text}]
            )
            return json.loads(response.text)
        except RateLimitError as error:
            pause = next(pauses, None)
            # No wait mends an empty account.
            if pause is None or error.code == "insufficient_quota":
                raise
            print(f"rate limited; waiting {pause} s", file=sys.stderr)
            time.sleep(pause)


parser = argparse.ArgumentParser(description="An agent for `ttt grade` that asks a language model.")
parser.add_argument("address", help="the endpoint's base URL, which usually ends in /v1")
parser.add_argument("model")
arguments = parser.parse_args()
if not arguments.address.startswith(("http://", "https://")):
    parser.error("the address must begin with http:// or https://")
if "TTT_LINE" not in os.environ:
    parser.error("run it under `ttt grade`, which gives it the rules")
# The client insists on a key, though a local server takes any.
key = os.environ.get("OPENAI_API_KEY") or "none"
client = OpenAI(base_url=arguments.address, api_key=key, max_retries=4)

for question in sys.stdin:
    try:
        body = ask(client, arguments.model, prompt(*question.split()))
        lines = text_of(body).strip().splitlines()
        if not lines:
            raise ValueError("the reply is empty")
    except (OpenAIError, ValueError) as error:
        sys.exit(f"{arguments.address}: {error}")
    # A reply must be one line. `ttt` takes Unicode's line separator for a line break within it.
    sys.stdout.buffer.write("\u2028".join(lines).encode(errors="replace") + b"\n")
    sys.stdout.buffer.flush()
