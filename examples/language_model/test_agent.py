"""Runs agent.py under `ttt grade`, against a mock endpoint on this machine."""

import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest


class Endpoint(BaseHTTPRequestHandler):
    """Notes each request, and gives the server's next status and body."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers["Authorization"], request))
        status, body = self.server.responses.pop(0)
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Retry-After", "0.01")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *arguments):
        pass


def says(content, finish_reason="stop", **more):
    message = {"role": "assistant", "content": content, **more}
    return 200, {"choices": [{"message": message, "finish_reason": finish_reason}]}


def grade(responses, flags, address=None, **environment):
    """The run, its answers, and the requests that it made."""
    with HTTPServer(("127.0.0.1", 0), Endpoint) as server:
        server.requests, server.responses = [], responses
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        address = f"http://127.0.0.1:{server.server_port}/v1" if address is None else address
        agent = [sys.executable, Path(__file__).with_name("agent.py"), address, "tiny"]
        flags = f"grade --json --results - --timeout 100 --repeat 1 {flags} --".split()
        settings = {**os.environ, "OPENAI_API_KEY": "made-up", "no_proxy": "*", **environment}
        command = [os.environ["TTT"], *flags, *agent]
        run = subprocess.run(
            command, check=False, env=settings, capture_output=True, encoding="utf-8"
        )
        server.shutdown()
    return run, [json.loads(line) for line in run.stdout.split("\n")[:-2]], server.requests


def test_replies_reach_the_grader_whole_and_no_position_is_asked_twice():
    responses = [
        says("Not 5 \u2717.\n\n<answer>\n2\n</answer>"),
        (429, {"error": {"message": "slow down"}}),
        says("Perhaps 7.\n3"),
        says([{"type": "thinking", "text": "<a>8</a>"}, {"type": "text", "text": "4"}]),
        says("so, " * 50_000 + "<answer>5</answer>"),
        says("No."),
    ]
    run, answers, requests = grade(responses, "--sample 5")
    assert (run.returncode, len(requests)) == (0, 6)
    assert [answer["played"] for answer in answers] == [2, 3, 4, 5, None]
    path, authorization, request = requests[0]
    assert (path, request["model"]) == ("/v1/chat/completions", "tiny")
    assert authorization == "Bearer made-up"
    assert "3 marks in a row, column or diagonal wins" in request["messages"][0]["content"]


def test_the_model_is_told_the_rules_that_are_graded():
    flags = "--sample 1 --size 5x2 --line 4 --misere --count-from 1"
    _, [answer], [(_, _, request)] = grade([says("1")], flags)
    prompt = request["messages"][0]["content"]
    assert "4 marks in a row, column or diagonal loses" in prompt
    assert f"You are {answer['player']}" in prompt
    cells = [mark.replace(".", str(number)) for number, mark in enumerate(answer["board"], 1)]
    assert [row.split() for row in prompt.split("\n\n")[1].split("\n")] == [cells[:5], cells[5:]]


FAILURES = {
    "overloaded": (200, {"error": {"message": "overloaded"}}),
    '"choices": []': (200, {"choices": []}),
    '"content": null': says(None),
    "is empty": says([]),
    "refused: not 4": says(None, refusal="not 4"),
    "cut off: length": says("<answer>4</answer> But wait", "length"),
    "cut off: content_filter": says("4", "content_filter"),
    "cut off: abort": says("4", "abort"),
    "cut off: None": says("4", None),
    "no such model": (404, {"error": {"message": "no such model"}}),
}


def test_a_failure_of_the_endpoint_is_never_a_move():
    no_credit = (429, {"error": {"code": "insufficient_quota", "message": "no credit"}})
    responses = [*FAILURES.values(), *[no_credit] * 5]
    run, answers, _ = grade(responses, "--sample 11 --keep-going")
    assert [answer["verdict"] for answer in answers] == ["failed"] * 11
    assert [cause for cause in [*FAILURES, "no credit"] if cause not in run.stderr] == []


@pytest.mark.parametrize(("refusals", "played", "least_wait"), [(40, [4], 180), (70, [], 600)])
def test_a_rate_limit_is_waited_out_for_ten_minutes(tmp_path, refusals, played, least_wait):
    # The agent's clock is a file, so that the test need not wait.
    clock = tmp_path / "slept"
    (tmp_path / "sitecustomize.py").write_text(
        f"import time\ntime.sleep = lambda seconds: print(seconds, file=open({str(clock)!r}, 'a'))"
    )
    responses = [*[(429, {"error": {"message": "slow down"}})] * refusals, says("4")]
    run, answers, _ = grade(responses, "--sample 1", PYTHONPATH=str(tmp_path))
    assert [answer["played"] for answer in answers] == played
    assert ("slow down" in run.stderr) == (not played)
    assert sum(map(float, clock.read_text().split())) >= least_wait


@pytest.mark.parametrize(("address", "cause"), [(None, "overloaded"), ("", "must begin with http")])
def test_a_failure_stops_the_run(address, cause):
    run, answers, _ = grade([FAILURES["overloaded"]], "--sample 1", address)
    assert (run.returncode, answers) == (2, [])
    assert cause in run.stderr
