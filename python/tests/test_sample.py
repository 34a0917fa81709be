import os

import numpy as np
import pettingzoo
import pyspiel
import pytest
from reference import Game, as_texts

import tic_tac_table as ttt


def positions(sample):
    return list(zip(as_texts(sample["board"]), as_texts(sample["player"][:, None]), strict=True))


@pytest.mark.parametrize("misere", [False, True])
def test_a_whole_game_with_its_labels_and_depths(misere):
    game, solver = Game(misere=misere), ttt.Solver(misere=misere)
    depths = {position: game.depth(*position) for position in game.unfinished()}
    for least, arguments in [(-1, {}), (1, {"min_depth": 1}), (3, {"min_depth": 3})]:
        expected = {position: depth for position, depth in depths.items() if depth >= least}
        with pytest.warns(UserWarning, match=f"only {len(expected)} positions: there are no more"):
            sample = solver.sample(10**18, **arguments)
        assert sorted(zip(positions(sample), sample["depth"], strict=True)) == sorted(
            expected.items()
        )
        labels = solver.label(sample["board"], sample["player"])
        assert sample.keys() == {"board", "depth", "history", "symmetry_class", *labels}
        assert all(np.array_equal(sample[name], labels[name]) for name in labels)
        assert all(array.flags.writeable for array in sample.values())
        assert {name for name in sample if sample[name].dtype != np.int8} == {"safe_moves"}


def test_a_seed_gives_the_positions_that_grade_asks():
    solver, asked = ttt.Solver(5, 4, 4), set()
    solver.grade(lambda *position: asked.add(position) or 0, sample=30, seed=5, min_depth=3)
    assert set(positions(solver.sample(30, seed=np.int64(5), min_depth=3))) == asked
    assert set(positions(solver.sample(30, 6, 3))) != asked


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="cannot limit the cores")
def test_one_core_gives_the_same_as_all():
    def work():
        solver = ttt.Solver(5, 4, 4)
        sample = solver.sample(100)
        return [positions(sample), solver.label(sample["board"])["moves"].tolist()]

    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(cores)])
    try:
        on_one = work()
    finally:
        os.sched_setaffinity(0, cores)
    assert work() == on_one


def test_a_depth_that_the_board_lacks_gives_empty_arrays():
    with pytest.warns(UserWarning, match="only 0 positions"):
        sample = ttt.sample(5, min_depth=30)
    assert (sample["board"].shape, sample["depth"].shape) == ((0, 9), (0,))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"n": 0}, "n must be at least 1"),
        ({"n": 10**9}, "at most 10000000 positions"),
        ({"n": 1, "seed": -1}, "seed must be at least 0"),
        ({"n": 1, "min_depth": 0}, "min_depth must be at least 1"),
    ],
)
def test_bad_arguments(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        ttt.Solver(5, line=5).sample(**arguments)


def test_twins_share_a_symmetry_class():
    sample = ttt.sample(4520)
    classes = dict(zip(as_texts(sample["board"]), as_texts(sample["symmetry_class"]), strict=True))
    turned = np.rot90(sample["board"].reshape(-1, 3, 3), axes=(1, 2)).reshape(-1, 9)
    assert [classes[board] for board in as_texts(turned)] == list(classes.values())
    assert len(set(classes.values())) == 627


@pytest.mark.parametrize("library", ["PettingZoo", "OpenSpiel"])
def test_the_manuals_lines_for_planes(library, manual):
    row = next(line for line in manual.splitlines() if line.startswith(f"| {library}"))
    to_boards, to_planes = (cell.strip(" `") for cell in row.split("|")[-3:-1])
    solver = ttt.Solver() if library == "PettingZoo" else ttt.Solver(4, 3)
    env = pettingzoo.make("aec", "classic/tictactoe_v3")
    game = pyspiel.load_game("mnk", {"m": 4, "n": 3, "k": 3})

    def observe(history):
        if library == "OpenSpiel":
            state = game.new_initial_state()
            for square in history[history >= 0].tolist():
                state.apply_action(square)
            return np.reshape(state.observation_tensor(), game.observation_tensor_shape())
        env.reset()
        for square in history[history >= 0].tolist():
            env.step(square)
        return env.last()[0]["observation"]

    sample = solver.sample(40)
    planes = np.array([observe(history) for history in sample["history"]])
    b = sample["board"].reshape(-1, solver.height, solver.width)
    names = {"np": np, "planes": planes, "b": b, "p": sample["player"][:, None, None]}
    assert np.array_equal(eval(to_planes, names), planes)
    labels = solver.label(*eval(f"({to_boards},)", names))
    assert np.array_equal(labels["moves"], sample["moves"])
