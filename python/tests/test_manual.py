"""Runs the examples and the manual's code, and compares what they print with the manual."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

import tic_tac_table as ttt

PYTHON = Path(__file__).parents[1]


def test_the_code_in_the_manual_and_the_docstring(manual):
    code = "\n".join([ttt.__doc__, *re.findall(r"```pycon\n(.*?)```", manual, re.DOTALL)])
    test = doctest.DocTestParser().get_doctest(code, dict(vars(ttt)), "python.md", None, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert results.attempted > 10
    assert results.failed == 0


@pytest.mark.parametrize("example", sorted(path.name for path in PYTHON.glob("examples/*.py")))
def test_the_examples(example, manual):
    command = [sys.executable, PYTHON / "examples" / example]
    printed = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    assert f"$ python python/examples/{example}\n{printed}```" in manual


def test_the_manual_shows_the_whole_path_to_accuracy_by_depth(manual):
    program = (PYTHON / "examples/openspiel_mcts.py").read_text(encoding="utf-8")
    assert f"```python\n{program}```" in manual
    assert len(program.splitlines()) < 20
