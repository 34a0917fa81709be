//! A proof, with no search, that the attacker can never make a line although it is to move.
//!
//! This is Hales and Jewett's pairing. Suppose that some empty squares are put in pairs, so that
//! each line holds a whole pair. A defender who answers each square with its partner blocks them all.
//!
//! Lines that overlap along a row, column or diagonal can share a pair, and form a *group*. Any way
//! of cutting the lines into groups is a proof, once `matching` has given each group two squares
//! that lie on all its lines. All the rest is a search for cuts that allow that:
//!
//! ```text
//! a b c d e f g h    four lines of five
//! . . . d e . . .    one group, which must take d and e
//! . b c d e f g .    cut in the middle: one takes two of b to e, and the other two of d to g
//! ```
//!
//! It starts from the cuts and the pairs of the last pairing, which was for nearly the same position.

use super::{
    lines::{Lines, MAX_LINES},
    matching::{Crowd, GROUPS, Matching, Shortage},
};
use crate::{
    mnk::squares_of,
    rules::{MAX_SQUARES, Mask},
};

/// How many times the cuts may be changed in one position.
const MOST_CHANGES: usize = 16;
/// Cuts are mended one by one in rows of up to this many squares.
const LONG_ROW: usize = 12;

/// How many of the defender's moves are tried for a pairing, and how many missing squares make one
/// hopeless. It is 2 on 5×5 and 5 on 8×8, where the search that a pairing saves is far larger.
#[inline]
pub(super) const fn patience(lines: &Lines) -> u32 {
    2 + lines.count as u32 / 32
}

/// Room to work in, kept from one position to the next.
///
/// Lines are numbered here by their places in `gaps`, and a group by its first line.
#[derive(Clone)]
pub(super) struct Pairing {
    /// The empty squares of each line, and its number on the board.
    gaps: [u64; GROUPS],
    numbers: [u8; GROUPS],
    /// The lines that begin a group, and the place after the last line.
    cuts: u64,
    /// By a line's number on the board: whether its last pairing chose to cut before it.
    was_cut: [bool; MAX_LINES],
    /// By the same number: the squares that the line had when it last began a group.
    pairs: [u64; MAX_LINES],
    matching: Matching,
    /// Squares to use first. The search names those that it need not try again, so that the
    /// zone leaves out more of the others.
    pub(super) preferred: u64,
    /// By the plies left, one more than the defender's last move that led to a pairing, or else 0.
    pub(super) last_moves: [u8; MAX_SQUARES],
}

/// No pairing was found. Only a mark on one of these squares is likely to make one.
pub(super) struct Crowded(pub(super) u64);

/// The lines from `first` up to `end`, of one group or two, are to be cut at `cut` alone. If that is
/// `end`, they are not cut at all.
#[derive(Clone, Copy)]
struct Change {
    first: usize,
    cut: usize,
    end: usize,
}

impl Pairing {
    pub(super) const NEW: Self = Self {
        gaps: [0; GROUPS],
        numbers: [0; GROUPS],
        cuts: 0,
        was_cut: [false; MAX_LINES],
        pairs: [0; MAX_LINES],
        matching: Matching::EMPTY,
        preferred: 0,
        last_moves: [0; MAX_SQUARES],
    };

    /// The squares of a pairing for these lines, which come as their numbers, in order, and their
    /// gaps of two squares or more.
    #[inline]
    pub(super) fn find(
        &mut self,
        board: &Lines,
        lines: impl Iterator<Item = (usize, u64)>,
    ) -> Result<u64, Crowded> {
        let (mut count, mut fewest_groups, mut shared, mut all) = (0, 0, 0, 0);
        for (number, gap) in lines {
            // So many lines are hardly ever paired.
            if count == GROUPS - 1 {
                return Err(Crowded(0));
            }
            (self.gaps[count % GROUPS], self.numbers[count % GROUPS]) = (gap, number as u8);
            // Lines that share two squares run the same way.
            let is_cut = (shared & gap).without_first() == 0;
            shared = if is_cut { gap } else { shared & gap };
            (count, fewest_groups, all) = (count + 1, fewest_groups + u32::from(is_cut), all | gap);
        }
        if 2 * fewest_groups > all.count_ones() {
            return Err(Crowded(0));
        }
        self.pair_lines(board, count)
    }

    fn pair_lines(&mut self, board: &Lines, count: usize) -> Result<u64, Crowded> {
        let has_long_rows = board.rules.width().max(board.rules.height()) > LONG_ROW;
        if has_long_rows {
            self.start_rows_at_tighter_end(count);
        }
        let (mut cuts, mut shared, mut old_cuts) = (0, 0, 0);
        for line in 0..count {
            let (gap, was_cut) =
                (self.gap(line), self.was_cut[self.number(line)] && !has_long_rows);
            let is_cut = was_cut | ((shared & gap).without_first() == 0);
            shared = if is_cut { gap } else { shared & gap };
            cuts |= u64::from(is_cut) << line;
            old_cuts |= u64::from(was_cut) << line;
        }
        self.cuts = cuts | 1 << count;
        self.match_groups(patience(board))?;
        for line in squares_of(old_cuts | self.groups()) {
            let (is_cut, number) = (self.cuts >> line & 1 == 1, self.number(line));
            self.was_cut[number] = is_cut && self.could_join(line);
            if is_cut {
                self.pairs[number] = self.matching.owned(line);
            }
        }
        Ok(self.matching.squares(self.groups(), self.preferred))
    }

    /// In a long row each pair fixes the next, so they are laid from the end that has least choice.
    fn start_rows_at_tighter_end(&mut self, count: usize) {
        let mut first = 0;
        for last in 0..count {
            if last + 1 == count || self.shared(last, last + 2) == 0 {
                let is_backwards = self.gap(last).count_ones() < self.gap(first).count_ones();
                for step in 0..(last + 1 - first) / 2 * usize::from(is_backwards) {
                    let (near, far) = ((first + step) % GROUPS, (last - step) % GROUPS);
                    self.gaps.swap(near, far);
                    self.numbers.swap(near, far);
                }
                first = last + 1;
            }
        }
    }

    fn match_groups(&mut self, hopeless: u32) -> Result<(), Crowded> {
        self.matching.clear();
        for group in squares_of(self.groups()) {
            let options = self.shared(group, self.end(group));
            self.matching.add(group, options, self.pairs[self.number(group)]);
        }
        // The cuts that have been moved. Moving them again would go round in circles.
        let (mut moved, mut changes) = (0, 0..MOST_CHANGES);
        while let Err(Shortage { crowd, missing }) = self.matching.complete(hopeless) {
            let has_hope = missing < hopeless && changes.next().is_some();
            let Some(change) = has_hope.then(|| self.relieve(crowd, moved)).flatten() else {
                let lines = |group| self.gap(group) | self.gap(self.end(group) - 1);
                return Err(Crowded(
                    squares_of(crowd.groups).map(lines).fold(0, |all, it| all | it),
                ));
            };
            moved |= self.apply(change);
        }
        Ok(())
    }

    /// The change that brings a crowd the most squares which others can spare. Moving a cut is best,
    /// then a new cut, and last joining two groups, which then need only one pair.
    fn relieve(&self, crowd: Crowd, moved: u64) -> Option<Change> {
        const CUTTING: u32 = 8;
        const MOVING: u32 = 16;
        let spare = self.matching.spare(self.groups() & !crowd.groups);
        let (mut most, mut best) = (0, None);
        let mut consider = |merit: u32, change| {
            if merit > most {
                (most, best) = (merit, Some(change));
            }
        };
        for group in squares_of(crowd.groups) {
            let end = self.end(group);
            for cut in group + 1..end {
                let change = Change { first: group, cut, end };
                let [former, latter] = self.halves(change);
                let new = (former | latter) & !crowd.squares;
                // The new group takes two squares.
                if (new & spare).without_first() != 0 && new.count_ones() > 2 {
                    consider(CUTTING + (new & spare).count_ones(), change);
                }
            }
            // A neighbour may take over the nearest line, or all of them.
            for (old, cut) in [(group, group + 1), (end, end - 1)] {
                if (self.groups() & !moved) >> old & 1 == 0 || !self.could_join(old) {
                    continue;
                }
                let first = (self.cuts & ((1 << old) - 1) | 1).ilog2() as usize;
                let change = Change { first, cut, end: self.end(old) };
                if end - group > 1 {
                    let [former, latter] = self.halves(change);
                    let gain = ((former | latter) & spare).count_ones();
                    if gain > 0 && former.without_first() != 0 && latter.without_first() != 0 {
                        consider(MOVING + gain, change);
                    }
                }
                let whole = self.shared(first, change.end);
                if whole.without_first() != 0 {
                    let own = self.matching.owned(first) | self.matching.owned(old);
                    consider(
                        (whole & (own | spare)).count_ones().min(3),
                        Change { cut: change.end, ..change },
                    );
                }
            }
        }
        best
    }

    /// Gives the cuts that it has moved.
    fn apply(&mut self, change @ Change { first, cut, end }: Change) -> u64 {
        let (old, [former, latter]) = (self.end(first), self.halves(change));
        self.matching.remove(first);
        if old < end {
            self.matching.remove(old);
            self.cuts ^= 1 << old;
        }
        self.cuts |= 1 << cut;
        self.matching.add(first, former, self.matching.two_free(former));
        if cut < end {
            self.matching.add(cut, latter, self.matching.two_free(latter));
        }
        if old < end { 1 << old | u64::from(cut < end) << cut } else { 0 }
    }

    /// Whether a line could share a pair with the one before.
    #[inline]
    fn could_join(&self, line: usize) -> bool {
        line > 0 && self.shared(line - 1, line + 1).without_first() != 0
    }

    #[inline]
    fn halves(&self, Change { first, cut, end }: Change) -> [u64; 2] {
        [self.shared(first, cut), self.shared(cut, end)]
    }

    /// The squares on all of these lines, if there are two. Those between hold all that the outer two share.
    #[inline]
    fn shared(&self, first: usize, end: usize) -> u64 {
        self.gap(first) & self.gap(end - 1)
    }

    #[inline]
    fn groups(&self) -> u64 {
        self.cuts ^ 1 << (self.cuts | 1).ilog2()
    }

    /// The place after a group's last line.
    #[inline]
    fn end(&self, group: usize) -> usize {
        group + 1 + (self.cuts >> group >> 1).trailing_zeros() as usize
    }

    #[inline]
    fn number(&self, line: usize) -> usize {
        usize::from(self.numbers[line % GROUPS]) % MAX_LINES
    }

    #[inline]
    fn gap(&self, line: usize) -> u64 {
        self.gaps[line % GROUPS]
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::Pairing;
    use crate::mnk::{Rules, search::lines::Lines};

    /// Tries every way to lay pairs on the `free` squares, so that each of these lines holds one.
    fn can_pair(lines: &[u64], free: u64) -> bool {
        let Some(line) = lines.iter().min_by_key(|&line| (line & free).count_ones()) else {
            return true;
        };
        let squares: Vec<u64> =
            (0..64).map(|i| 1 << i).filter(|bit| line & free & bit != 0).collect();
        let mut pairs =
            squares.iter().flat_map(|a| squares.iter().filter(move |&b| b < a).map(move |b| a | b));
        pairs.any(|pair| {
            let rest: Vec<u64> = lines.iter().copied().filter(|line| line & pair != pair).collect();
            can_pair(&rest, free ^ pair)
        })
    }

    #[test]
    fn the_squares_found_hold_a_pairing_whatever_came_before() {
        let mut random = fastrand::Rng::with_seed(1);
        for (width, height, line) in [(5, 5, 4), (8, 8, 5), (9, 4, 4), (20, 2, 3), (2, 30, 5)] {
            let lines = Lines::new(Rules::new(width, height, line).unwrap());
            let (mut pairing, mut found) = (Pairing::NEW, [0; 2]);
            for _ in 0..500 {
                let mut scatter = |most| {
                    (0..random.usize(2..most))
                        .fold(0, |all, _| all | 1 << random.usize(..width * height))
                };
                let (attacker, defender) =
                    (scatter(width * height / 4), scatter(width * height / 2));
                let open =
                    lines.numbered(lines.all::<u128>()).filter(|(_, line)| line & defender == 0);
                let gaps: Vec<_> = open.map(|(number, line)| (number, line & !attacker)).collect();
                if gaps.iter().all(|(_, gap)| gap.count_ones() >= 2) {
                    pairing.preferred = random.u64(..);
                    let squares = pairing.find(&lines, gaps.iter().copied()).ok();
                    let gaps: Vec<u64> = gaps.iter().map(|&(_, gap)| gap).collect();
                    assert!(squares.is_none_or(|squares| can_pair(&gaps, squares)), "{gaps:x?}");
                    found[usize::from(squares.is_some())] += 1;
                }
            }
            assert!(found[0] > 10 && found[1] > 50, "{width}x{height}: {found:?}");
        }
    }
}
