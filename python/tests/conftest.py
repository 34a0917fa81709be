from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def manual():
    return (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
