//! A perfect player in a few kilobytes: a fixed rule, and the exceptions to it.

pub(crate) mod direct;
pub(crate) mod lanes;
pub(crate) mod packed;
pub(crate) mod rule;
pub(crate) mod set;
pub(crate) mod signature;

use core::fmt;

use super::{Board, LookupError, Rules, position::check_lead, tactics};
use crate::{
    level::{Level, pick},
    rules::Player,
};
use direct::DirectTables;
use lanes::Lanes;
use packed::Packed;

/// The most squares that a strategy can have.
pub(crate) const MAX_SQUARES: usize = 25;
/// Up to this many squares, a strategy is perfect in every position.
const MAX_COVERED_SQUARES: usize = 16;

/// A player that was compiled ahead into about a kilobyte. It needs no `std` and never searches.
///
/// A fixed rule picks a move, and a small table overrides it wherever that move is not among the
/// best, or another sets a better trap. Perfect means the fastest win, or else a draw, or else the
/// slowest loss.
///
/// | board | it is perfect |
/// |---|---|
/// | up to 16 squares | in every position that taking turns can reach |
/// | 17 to 25 | in every game that it plays at hard from the empty board, first or second |
///
/// In any other position it still plays a legal move, and at hard it takes a win and blocks a threat.
///
/// `ttt generate --lang rust --strategy` writes one as a static, and so can a build script, with
/// `codegen::StrategyBuf`. With `--direct` it gives the same moves two or three times as fast, from a few
/// hundred kilobytes. It gives no evaluations: those need an [`Oracle`](super::Oracle).
///
/// ```
/// # #[cfg(feature = "codegen")] {
/// use tic_tac_table::{Player, codegen::StrategyBuf, mnk::{Board, Rules}};
///
/// let rules = Rules::new(4, 3, 3)?;
/// let compiled = StrategyBuf::compile(rules)?;
/// let board = Board::parse(rules, "XX../OO../....")?;
/// assert_eq!(compiled.as_strategy().best_move(board, Player::X)?, Some(2));
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Strategy<'a> {
    packed: Packed<'a>,
    direct: Option<DirectTables<'a>>,
    /// The reader. For generated source it is a copy in which both fields above are constant.
    hard_moves: fn(&Strategy<'_>, u32, u32) -> u32,
}

/// How generated source hands over its words. Not for any other use: the packing is private.
#[doc(hidden)]
pub trait EmbeddedStrategy {
    const WORDS: &'static [u32];
    const DIRECT: Option<DirectTables<'static>> = None;
}

/// The optimiser knows the board's shape and the tables' here, which makes the reader both smaller
/// and faster.
#[inline]
fn embedded_hard_moves<E: EmbeddedStrategy>(_: &Strategy<'_>, mine: u32, theirs: u32) -> u32 {
    #[inline(never)]
    fn overrule<E: EmbeddedStrategy>(sides: [u32; 2], totals: &Lanes, moves: u32) -> u32 {
        lanes::overrule(const { &Packed::new(E::WORDS) }, sides, totals, moves)
    }

    let (packed, sides) = (const { &Packed::new(E::WORDS) }, [mine, theirs]);
    if let Some(tables) = E::DIRECT {
        tables.hard_moves(&packed.rule, sides, |totals, moves| overrule::<E>(sides, totals, moves))
    } else if cfg!(target_pointer_width = "64") {
        lanes::hard_moves(packed, sides, |totals, moves| overrule::<E>(sides, totals, moves))
    } else {
        packed.hard_moves(sides)
    }
}

impl<'a> Strategy<'a> {
    /// For generated source.
    #[doc(hidden)]
    pub const fn from_embedded<E: EmbeddedStrategy>() -> Self {
        let packed = const { Packed::new(E::WORDS) };
        Self { packed, direct: E::DIRECT, hard_moves: embedded_hard_moves::<E> }
    }

    #[cfg(feature = "codegen")]
    pub(crate) fn new(packed: Packed<'a>, direct: Option<DirectTables<'a>>) -> Self {
        let hard_moves = |Strategy { packed, direct, .. }: &Strategy<'_>, mine, theirs| {
            let sides = [mine, theirs];
            let overrule = |totals: &Lanes, moves| lanes::overrule(packed, sides, totals, moves);
            match direct {
                Some(tables) => tables.hard_moves(&packed.rule, sides, overrule),
                None => packed.hard_moves(sides),
            }
        };
        Self { packed, direct, hard_moves }
    }

    /// The rules that it plays by.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.packed.rule.rules
    }

    /// Whether it is perfect in every position, as it is up to 16 squares, or only in its own games.
    #[inline]
    pub const fn covers_every_position(&self) -> bool {
        covers_every_position(self.rules())
    }

    /// The fastest win, or else a draw, or else the slowest loss. `None` only when the game is over.
    ///
    /// Among equally good moves, it may not pick the one that an [`Oracle`](super::Oracle) picks.
    ///
    /// # Errors
    ///
    /// As for [`choose_move`](Self::choose_move), and always [`LookupError::NotCovered`] unless it
    /// [covers every position](Self::covers_every_position).
    #[inline]
    pub fn best_move(&self, board: Board, player: Player) -> Result<Option<usize>, LookupError> {
        if !self.covers_every_position() {
            return Err(LookupError::NotCovered);
        }
        self.check(board, player)?;
        let first = || self.hard_moves(board.sides32(player)).trailing_zeros() as usize;
        Ok((!board.is_game_over()).then(first))
    }

    /// A move at this level. `None` only when the game is over.
    ///
    /// Hard picks among the squares that its rule finds equal, which include those that a symmetry
    /// makes equal. It opens on any best square up to 16 squares, and beyond on the more central ones.
    ///
    /// # Errors
    ///
    /// If the board has other rules, or mark counts that do not leave `player` to move.
    #[inline]
    pub fn choose_move(
        &self,
        level: Level,
        board: Board,
        player: Player,
        mut random: impl FnMut() -> u32,
    ) -> Result<Option<usize>, LookupError> {
        self.check(board, player)?;
        if board.is_game_over() {
            return Ok(None);
        }
        let hard = || Ok(self.hard_moves(board.sides32(player)));
        let squares = tactics::candidates(level, board, player, &mut random, hard)?;
        Ok(match self.direct {
            Some(_) => direct::pick_quickly(squares, random()),
            None => pick(squares, random()),
        })
    }

    #[inline]
    fn check(&self, board: Board, player: Player) -> Result<(), LookupError> {
        if board.rules() != self.rules() {
            return Err(LookupError::OtherRules);
        }
        let [mine, theirs] = board.sides32(player);
        check_lead(mine.count_ones() as i32 - theirs.count_ones() as i32, player)
    }

    #[inline]
    pub(crate) fn hard_moves(&self, [mine, theirs]: [u32; 2]) -> u32 {
        (self.hard_moves)(self, mine, theirs)
    }
}

#[inline]
pub(crate) const fn covers_every_position(rules: Rules) -> bool {
    rules.squares() <= MAX_COVERED_SQUARES
}

impl fmt::Debug for Strategy<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Strategy({})", self.rules())
    }
}
