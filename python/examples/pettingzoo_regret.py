"""A PettingZoo loop with tic_tac_table as the opponent, and the regret of each of your moves.

Needs: pip install "pettingzoo>=1.28" pygame-ce
"""

import random

import pettingzoo

import tic_tac_table as ttt

chance = random.Random(0)
env = pettingzoo.make("aec", "classic/tictactoe_v3")

for game in range(1, 4):
    env.reset()
    regrets: list[int] = []
    for agent in env.agent_iter():
        seen, reward, is_over, _, _ = env.last()
        # The planes are the mover's marks and the opponent's, so here the mover is always "X".
        board = seen["observation"][:, :, 0] - seen["observation"][:, :, 1]
        if is_over:
            action = None
            if agent == "player_1":
                print(f"game {game}: reward {reward:2}, regret of each move {regrets}")
        elif agent == "player_1":
            # Your policy goes here.
            action = chance.choice(seen["action_mask"].nonzero()[0].tolist())
            moves = ttt.evaluate_moves(board, "X")
            regrets.append(max(moves.values()).value - moves[action].value)
        else:
            action = ttt.choose_move(board, "X", level="hard", seed=chance)
        env.step(action)
