//! The levels on the 3×3 board.

use crate::{
    level::{Level, Style, careful_squares, pick},
    rules::{Board, Player, Square, Squares, Symmetry, lines::has_line},
    tables::direct,
};

impl Level {
    /// A move for `player` at this level. `None` only when the game is over.
    ///
    /// `random` should give evenly spread numbers, and is called at most twice. Whatever it gives,
    /// the move is legal.
    pub fn choose_move(
        self,
        board: Board,
        player: Player,
        random: impl FnMut() -> u32,
    ) -> Option<Square> {
        self.choose_move_with(direct::best_move, board, player, random)
    }

    /// As [`choose_move`](Self::choose_move), over the `best_move` of any of the
    /// [tables](crate::tables). Only that table is linked.
    ///
    /// ```
    /// use tic_tac_table::{Board, Level, Player, Square, tables::tiny};
    ///
    /// let board: Board = "XX./.O./...".parse()?;
    /// let square = Level::Hard.choose_move_with(tiny::best_move, board, Player::O, || 7);
    /// assert_eq!(square, Some(Square::TopRight));
    /// # Ok::<(), tic_tac_table::ParseBoardError>(())
    /// ```
    pub fn choose_move_with(
        self,
        best_move: impl FnOnce(Board, Player) -> Option<Square>,
        board: Board,
        player: Player,
        mut random: impl FnMut() -> u32,
    ) -> Option<Square> {
        let best = best_move(board, player)?;
        let empty: u32 = board.available_moves().mask().into();
        let squares = match self.style(&mut random) {
            Style::Careful => careful_squares(
                empty,
                completions(board, player),
                completions(board, player.opponent()),
            ),
            Style::Hard if !board.is_empty() => twins(board, best).mask().into(),
            // Every opening draws, so all nine are best.
            Style::Hard | Style::Easy => empty,
        };
        Square::new(pick(squares, random())?).ok()
    }
}

/// The mask of the empty squares that give `player` a line.
fn completions(board: Board, player: Player) -> u32 {
    let completes = |square: &Square| has_line(board.mask(player) | square.bit());
    board.available_moves().filter(completes).collect::<Squares>().mask().into()
}

/// The squares that a symmetry of the board makes equal to `square`, itself included.
fn twins(board: Board, square: Square) -> Squares {
    let keeps = |symmetry: Symmetry, player: Player| {
        symmetry.apply_to_mask(board.mask(player)) == board.mask(player)
    };
    Symmetry::ALL
        .into_iter()
        .filter(|&symmetry| keeps(symmetry, Player::X) && keeps(symmetry, Player::O))
        .map(|symmetry| symmetry.apply(square))
        .collect()
}
