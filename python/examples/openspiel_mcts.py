"""Grades OpenSpiel's Monte Carlo tree search on 4x4.

Needs: pip install open_spiel
"""

from functools import partial

import pyspiel

import tic_tac_table as ttt

game = pyspiel.load_game("mnk", {"m": 4, "n": 4, "k": 4})
solver = ttt.Solver(width=4, height=4, line=4)


def ask(bot: pyspiel.Bot, board: str, player: str) -> int:
    # OpenSpiel makes a state from moves. No line is complete yet, so any order will do.
    squares = {mark: [i for i, cell in enumerate(board) if cell == mark] for mark in "XO"}
    state = game.new_initial_state()
    while moves := squares["XO"[state.current_player()]]:
        state.apply_action(moves.pop())
    return int(bot.step(state))


for playouts in (10, 30, 100):
    rollouts = pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=0)
    bot = pyspiel.MCTSBot(
        game,
        rollouts,
        uct_c=2,
        max_simulations=playouts,
        max_memory_mb=100,
        solve=True,
        seed=0,
        verbose=False,
    )
    report = solver.grade(partial(ask, bot), sample=200, games=10)
    fields = report.to_dict()
    accuracy = "{rate:.0%} ({low:.0%} to {high:.0%})".format_map(fields["mean_accuracy"])
    lost = sum(side["lost"] for side in fields["games"].values())
    print(f"{playouts:4} playouts: accuracy {accuracy}, lost {lost} of 20 games against hard")
