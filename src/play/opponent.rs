//! The levels on the 3×3 board.

use crate::{
    level::{Level, Style, careful_squares, draw, pick},
    rules::{Board, Player, Square, Symmetry, lines::completing},
    tables::{HAS_ROOM, by_mask, direct},
};

impl Level {
    /// A move for `player` at this level. `None` only when the game is over.
    ///
    /// `random` should give evenly spread numbers, and is called at most twice. Whatever it gives,
    /// the move is legal.
    #[inline]
    pub fn choose_move(
        self,
        board: Board,
        player: Player,
        random: impl FnMut() -> u32,
    ) -> Option<Square> {
        if HAS_ROOM {
            self.choose::<Read>(direct::best_move(board, player)?, board, player, random)
        } else {
            self.choose_move_with(direct::best_move, board, player, random)
        }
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
        random: impl FnMut() -> u32,
    ) -> Option<Square> {
        self.choose::<Computed>(best_move(board, player)?, board, player, random)
    }

    #[inline(always)]
    fn choose<S: Sight>(
        self,
        best: Square,
        board: Board,
        player: Player,
        mut random: impl FnMut() -> u32,
    ) -> Option<Square> {
        let empty = board.available_moves().mask();
        let completing = |player| u32::from(S::completing(board.mask(player), empty));
        let squares = match self.style(&mut random) {
            Style::Careful => {
                careful_squares(empty.into(), completing(player), completing(player.opponent()))
            }
            Style::Hard if !board.is_empty() => S::twins(board, best).into(),
            // Every opening draws, so all nine are best.
            Style::Hard | Style::Easy => empty.into(),
        };
        S::pick(squares, random())
    }
}

/// What a level must see on a board.
trait Sight {
    /// Those of the `empty` squares that give these marks a line.
    fn completing(marks: u16, empty: u16) -> u16;

    /// The squares that a symmetry of the board makes equal to `square`, itself included.
    fn twins(board: Board, square: Square) -> u16;

    fn pick(squares: u32, random: u32) -> Option<Square>;
}

/// Asks the rules each time, which takes the fewest bytes.
struct Computed;

impl Sight for Computed {
    #[inline]
    fn completing(marks: u16, empty: u16) -> u16 {
        completing(marks, empty)
    }

    fn twins(board: Board, square: Square) -> u16 {
        let (x, o) = (board.mask(Player::X), board.mask(Player::O));
        Symmetry::orbit(square, |symmetry| symmetry.keeps(x) && symmetry.keeps(o))
    }

    #[inline]
    fn pick(squares: u32, random: u32) -> Option<Square> {
        Square::new(pick(squares, random)?).ok()
    }
}

/// Reads what the rules told build.rs, which takes the least time.
struct Read;

impl Sight for Read {
    #[inline]
    fn completing(marks: u16, empty: u16) -> u16 {
        by_mask::facts(marks).completing & empty
    }

    #[inline]
    fn twins(board: Board, square: Square) -> u16 {
        let keeping = |player| by_mask::facts(board.mask(player)).symmetries;
        by_mask::orbit(keeping(Player::X) & keeping(Player::O), square)
    }

    #[inline]
    fn pick(squares: u32, random: u32) -> Option<Square> {
        let facts = by_mask::facts(squares as u16);
        *facts.squares.get(draw(facts.count.into(), random)? as usize)?
    }
}
