use crate::{mnk::Board, rules::Player};

/// Checks that X may be taken to have begun, in boards that come with no side to move.
///
/// Where the marks are level, the side that began is to move. So a level board is in doubt as soon
/// as another shows a game that O began.
///
/// ```
/// use tic_tac_table::grade::TurnCheck;
/// use tic_tac_table::mnk::{Board, Rules};
///
/// let mut check = TurnCheck::default();
/// check.add(1, Board::parse(Rules::STANDARD, "XX.OO....")?);
/// assert_eq!(check.doubt(), None);
/// // X has made the last move, and the marks are level.
/// check.add(2, Board::parse(Rules::STANDARD, "XXXOO.O..")?);
/// assert_eq!(check.doubt(), Some((1, 2)));
/// # Ok::<(), tic_tac_table::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct TurnCheck {
    level: Option<u64>,
    begun_by_o: Option<u64>,
}

impl TurnCheck {
    /// Notes the board in a row with this number.
    #[inline]
    pub fn add(&mut self, row: u64, board: Board) {
        let only_o_reaches = || {
            board.check_reachable(Player::X).is_err() && board.check_reachable(Player::O).is_ok()
        };
        let first_of_its_kind = match board.lead(Player::O) {
            1 => &mut self.begun_by_o,
            0 if board.is_game_over() && only_o_reaches() => &mut self.begun_by_o,
            0 => &mut self.level,
            _ => return,
        };
        first_of_its_kind.get_or_insert(row);
    }

    /// The first row in which either side may be to move, and the first that O began, if there are both.
    pub fn doubt(&self) -> Option<(u64, u64)> {
        self.level.zip(self.begun_by_o)
    }
}
