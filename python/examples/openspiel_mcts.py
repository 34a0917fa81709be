import pyspiel  # pip install open_spiel

import tic_tac_table as ttt


def mcts(board: str, player: str) -> int:
    side = round(len(board) ** 0.5)
    game = pyspiel.load_game("mnk", {"m": side, "n": side, "k": 4})
    state = game.new_initial_state()  # No line is complete yet, so any order of moves will do.
    marks = [[square for square, cell in enumerate(board) if cell == mark] for mark in "XO"]
    while squares := marks[state.current_player()]:
        state.apply_action(squares.pop())
    rollouts = pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=0)
    return int(pyspiel.MCTSBot(game, rollouts, 2, 1000, 100, True, 0, False).step(state))


for side in (5, 6):
    for row in ttt.Solver(side, side, 4).grade(mcts, sample=100, min_depth=3).by_depth:
        print(f"{side}x{side}", "depth {depth:2} {correct:3} of {positions:2}".format_map(row))
