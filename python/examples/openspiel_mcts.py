import pyspiel  # pip install open_spiel

import tic_tac_table as ttt


def mcts(board: str, player: str) -> int:
    game = pyspiel.load_game("mnk", {"m": solver.width, "n": solver.height, "k": solver.line})
    state = game.new_initial_state()  # No line is complete yet, so any order of moves will do.
    marks = [[square for square, cell in enumerate(board) if cell == mark] for mark in "XO"]
    while squares := marks[state.current_player()]:
        state.apply_action(squares.pop())
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 0), 2, 300, 100, True, 0, False)
    return int(bot.step(state))


for side in (5, 6):
    solver = ttt.Solver(side, line=4, max_nodes=None)
    for row in solver.grade(mcts, sample=100, min_depth=3).by_depth[:4]:
        print(f"{side}x{side}", "depth {depth:2} {correct:3} of {positions:2}".format_map(row))
