"""A plain minimax, which shares nothing with the package. A result is (value, plies)."""

from functools import cache
from itertools import product

import numpy as np

OTHER = {"X": "O", "O": "X"}
SIGNS = {".": 0, "X": 1, "O": -1}


class Game:
    def __init__(self, width=3, height=3, line=3, misere=False):
        self.squares = width * height
        self.misere = misere
        self.lines = [
            [(row + down * step) * width + column + right * step for step in range(line)]
            for row, column in product(range(height), range(width))
            for down, right in [(0, 1), (1, 0), (1, 1), (1, -1)]
            if row + down * (line - 1) < height and 0 <= column + right * (line - 1) < width
        ]
        self.owners = cache(self.owners)
        self.moves = cache(self.moves)

    def owners(self, board):
        """The players who have a line."""
        made = {"".join({board[square] for square in line}) for line in self.lines}
        return made & {"X", "O"}

    def moves(self, board, player):
        results = {}
        for square in range(self.squares):
            if board[square] == "." and not self.owners(board):
                value, plies = self.result(play(board, square, player), OTHER[player])
                results[square] = (-value, plies + 1)
        return results

    def result(self, board, player):
        if owners := self.owners(board):
            return (1 if (player in owners) != self.misere else -1), 0
        return max(self.moves(board, player).values(), key=preference, default=(0, 0))

    def best_moves(self, board, player):
        best = self.result(board, player)
        return [square for square, result in self.moves(board, player).items() if result == best]

    def depth(self, board, player):
        """How far one must look to be safe, or -1 if no move is a mistake."""
        (value, plies), moves = self.result(board, player), self.moves(board, player)
        if all(worth == value for worth, _ in moves.values()):
            return -1
        for depth, side in enumerate([] if self.misere else [player, OTHER[player]], 1):
            if any(self.owners(play(board, square, side)) for square in moves):
                return depth
        return plies if value == 1 else max(plies for worth, plies in moves.values() if worth < 0)

    def boards(self):
        """Every arrangement in which at most one player has a line."""
        arrangements = map("".join, product(".XO", repeat=self.squares))
        return [board for board in arrangements if len(self.owners(board)) < 2]

    def unfinished(self):
        """The positions with a move to make, in games that X begins."""
        found, layer, player = [], {"." * self.squares}, "X"
        while layer:
            found += [(board, player) for board in sorted(layer) if self.moves(board, player)]
            layer = {play(b, square, player) for b in layer for square in self.moves(b, player)}
            player = OTHER[player]
        return found


def preference(result):
    value, plies = result
    return value, -value * plies


def play(board, square, player):
    return board[:square] + player + board[square + 1 :]


def default_player(board):
    return "O" if board.count("O") < board.count("X") else "X"


def as_array(boards):
    return np.array([[SIGNS[cell] for cell in board] for board in boards], np.int8)


def as_texts(array):
    return ["".join(".XO"[sign] for sign in row) for row in array.tolist()]


STANDARD = Game()
