//! Ways to choose among moves that are equally good, or not known to differ.

use super::{Board, squares_of, tactics::completions};
use crate::rules::{Evaluation, MAX_SQUARES, Mask, Player, Verdict};

/// A tie-break: how much each square is liked among equally good moves.
pub(crate) struct Merits([i16; MAX_SQUARES]);

impl Merits {
    // At most 32 lines meet in a square, so each of these outweighs any count of the next.
    const BLOCKS: i16 = 4096;
    const OPEN_TO_US: i16 = 64;
    const OPEN_TO_THEM: i16 = 1;

    /// The tie-break that [`Oracle::best_move`](super::Oracle::best_move) describes.
    #[inline]
    pub(crate) fn of_lines(board: Board, player: Player) -> Self {
        let (rules, [mine, theirs]) = (board.rules(), board.sides(player));
        let mut merits = [0; MAX_SQUARES];
        let openness = |line: u64| {
            Self::OPEN_TO_US * i16::from(line & theirs == 0)
                + Self::OPEN_TO_THEM * i16::from(line & mine == 0)
        };
        let sign = if rules.is_misere() { -1 } else { 1 };
        // Taken squares and dead lines are not skipped, so that no branch depends on the marks.
        rules.unrolling(
            #[inline(always)]
            |rules| {
                for (starts, step) in rules.directions() {
                    let shape = rules.line_from_zero(step);
                    for start in squares_of(starts) {
                        let open = sign * openness(shape << start);
                        for along in 0..rules.line() {
                            merits[(start + along * step) % MAX_SQUARES] += open;
                        }
                    }
                }
            },
        );
        if !rules.is_misere() {
            add(&mut merits, completions(board, player.opponent()), Self::BLOCKS);
        }
        Self(merits)
    }

    /// Hard's own tie-break, if it has one in a position that is worth `best`.
    pub(super) fn of_traps(board: Board, player: Player, best: Evaluation) -> Option<Self> {
        // With a shorter line, a second mark is already a threat, so there is no time to prepare.
        let rules = board.rules();
        let sets_traps = best.result() == Verdict::Draw && rules.line() >= 4 && !rules.is_misere();
        sets_traps.then(|| Self::of_crossings(board, player))
    }

    /// Hard's tie-break in a drawn position, beyond ordinary 3×3.
    pub(super) fn of_drawing_moves(board: Board, player: Player) -> Self {
        let traps = Self::of_traps(board, player, Evaluation::new(Verdict::Draw, 0));
        traps.unwrap_or_else(|| Self::of_lines(board, player))
    }

    /// Likes the squares that bring on lines which cross others on empty squares, since forks arise
    /// there. It blocks first and threatens last: a lone threat is blocked, and its line is spent.
    fn of_crossings(board: Board, player: Player) -> Self {
        const LACKING_TWO: i16 = 9;
        const LACKING_THREE: i16 = 3;
        const CROSSING: i16 = 8;
        const THREATENS: i16 = -8192;
        let ([mine, theirs], empty) = (board.sides(player), board.empty_mask());
        let weight = |gap: u64| match gap.without_first().without_first() {
            0 => LACKING_TWO,
            rest if rest.is_power_of_two() => LACKING_THREE,
            _ => 1,
        };

        let lines = board.rules().lines();
        let (mut weights, mut merits) = ([0i16; MAX_SQUARES], [0i16; MAX_SQUARES]);
        let (mut blocks, mut own_squares) = (0, 0);
        lines.clone().for_each(|line| {
            let gap = line & empty;
            if line & theirs == 0 {
                add(&mut weights, gap, weight(gap));
                own_squares |= gap;
            } else if line & mine == 0 {
                // The opponent's marks only break ties.
                add(&mut merits, gap, (line & theirs).count_ones() as i16);
                blocks |= if gap.is_power_of_two() { gap } else { 0 };
            }
        });
        if blocks != 0 {
            return Self::of_square(squares_of(blocks).next());
        } else if own_squares == 0 {
            return Self(merits);
        }
        let mut can_fork = false;
        lines.filter(|line| line & theirs == 0).map(|line| line & empty).for_each(|gap| {
            let own = weight(gap);
            let crossing = |square: usize| weights[square % MAX_SQUARES] - own;
            let crossings: i16 = squares_of(gap).map(crossing).sum();
            can_fork |= crossings != 0;
            for square in squares_of(gap) {
                // Each line also counts for a little, which favours the middle of a row.
                let gain =
                    (CROSSING * own).saturating_mul(crossings - crossing(square)).saturating_add(1);
                let merit = &mut merits[square % MAX_SQUARES];
                *merit = merit.saturating_add(if own == LACKING_TWO { THREATENS } else { gain });
            }
        });
        // With no fork to save them for, threats may as well be made: they can be overlooked.
        if can_fork { Self(merits) } else { Self::of_lines(board, player) }
    }

    /// Likes the squares on many lines that are open, and far more on those that are nearly full.
    pub(super) fn of_fullness(board: Board, player: Player) -> Self {
        let [mine, theirs] = board.sides(player);
        let mut merits = [0; MAX_SQUARES];
        for line in board.rules().lines() {
            let gap = line & !(mine | theirs);
            let openness = 3 * i16::from(line & theirs == 0) + 2 * i16::from(line & mine == 0);
            add(&mut merits, gap, openness << 6u32.saturating_sub(gap.count_ones()));
        }
        Self(merits)
    }

    /// Likes one square above the rest.
    pub(crate) fn of_square(liked: Option<usize>) -> Self {
        let mut merits = [0; MAX_SQUARES];
        merits[liked.unwrap_or(0) % MAX_SQUARES] = 1;
        Self(merits)
    }

    /// The most liked of a mask's squares, and the first of those that tie.
    #[inline]
    pub(crate) fn favourite(&self, squares: u64) -> Option<usize> {
        // The low byte holds the square, turned over so that the first is the greatest.
        let rank = |square: usize| {
            i32::from(self.0[square % MAX_SQUARES]) << 8 | i32::from(!(square as u8))
        };
        squares_of(squares).map(rank).max().map(|rank| usize::from(!(rank as u8)))
    }
}

#[inline]
fn add(sums: &mut [i16; MAX_SQUARES], squares: u64, amount: i16) {
    squares_of(squares).for_each(|square| sums[square % MAX_SQUARES] += amount);
}
