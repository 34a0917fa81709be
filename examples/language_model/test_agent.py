"""Runs agent.py against a mock endpoint on this machine. python/check runs this."""

import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

import tic_tac_table as ttt


class Endpoint(BaseHTTPRequestHandler):
    """Notes each request, and gives the server's next reply. With none left it refuses."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers["Authorization"], request))
        if self.server.replies:
            message = {"role": "assistant", "content": self.server.replies.pop(0)}
            status, body = 200, {"choices": [{"index": 0, "message": message}]}
        else:
            status, body = 404, {"error": {"message": "no such model"}}
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server():
    with HTTPServer(("127.0.0.1", 0), Endpoint) as server:
        server.requests, server.replies = [], []
        server.address = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def start(*arguments, key=""):
    command = [sys.executable, Path(__file__).with_name("agent.py"), *arguments]
    settings = {**os.environ, "OPENAI_API_KEY": key, "no_proxy": "*", "PYTHONUNBUFFERED": ""}
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen(command, env=settings, encoding="utf-8", **pipes)


def test_each_reply_comes_as_one_line_before_the_next_question(server):
    server.replies = ["Not 5 \u2717.\n\n<answer>\n2\n</answer>", "<answer>8</answer>", "No.", None]
    with start(server.address, "tiny") as agent:
        replies = []
        for _ in range(4):
            print("XX.OO.... X", file=agent.stdin, flush=True)
            replies.append(agent.stdout.readline())
        assert agent.communicate() == ("", "")
    verdicts = ttt.score(["XX.OO...."] * 4, replies)["verdict"]
    assert verdicts.tolist() == ["best", "mistake", "unreadable", "unreadable"]
    path, _, request = server.requests[0]
    assert (path, request["model"]) == ("/v1/chat/completions", "tiny")
    prompt = request["messages"][0]["content"]
    assert all(part in prompt for part in ("3 marks", " X  X  2\n O  O  5\n 6  7  8", "You are X"))


def test_other_rules_a_key_and_a_refusal(server):
    with start(server.address, "huge", "--width", "5", "--line", "4", key="made-up") as agent:
        printed, complaint = agent.communicate("......X... O\n")
    assert (agent.returncode, printed) == (1, "")
    assert "no such model" in complaint
    [(_, authorization, request)] = server.requests
    assert authorization == "Bearer made-up"
    prompt = request["messages"][0]["content"]
    assert all(part in prompt for part in ("4 marks", " 0  1  2  3  4\n 5  X  7", "You are O"))


def test_there_is_no_default_address():
    with start("", "tiny") as agent:
        _, complaint = agent.communicate("")
    assert agent.returncode == 2
    assert "must begin with http" in complaint
