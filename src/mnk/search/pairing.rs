//! A proof, with no search, that the attacker can never make a line although it is to move.
//!
//! This is Hales and Jewett's pairing. Suppose that some empty squares are put in pairs, so that
//! each line holds a whole pair. A defender who answers each square with its partner blocks them all.
//!
//! Lines that overlap along a row, column or diagonal can share a pair, and form a *group*. Giving
//! each group two squares of its own is then a bipartite matching, found by augmenting paths. Where
//! there is none, a group is split in two if that brings in more squares than it takes.

use crate::{
    mnk::{Rules, squares_of},
    rules::{MAX_SQUARES, Mask},
};

const MAX_GROUPS: usize = MAX_SQUARES / 2;
/// With more lines than this, no pairing is looked for.
const MAX_LINES: usize = 128;

/// Room to work in, kept from one position to the next so that it need not be cleared.
#[derive(Clone)]
pub(super) struct Pairing {
    /// Whether an empty row or column needs more than one pair.
    has_long_rows: bool,
    /// The empty squares of each line.
    gaps: [u64; MAX_LINES],
    groups: [Group; MAX_GROUPS],
    /// The group that has each square that is not `free`.
    /// The last place is for writes that stand in for a branch.
    owners: [u8; MAX_SQUARES + 1],
    free: u64,
    /// The groups that the present path has been through, and their squares.
    visited: u32,
    reached: u64,
    /// The groups of three lines or more. Splitting a smaller one gains nothing.
    splittable: u32,
    /// Squares to use first. The search names those that it need not try again, so that the
    /// zone leaves out more of the others.
    pub(super) preferred: u64,
}

#[derive(Clone, Copy)]
struct Group {
    /// The empty squares that lie on all its lines.
    squares: u64,
    /// Its lines, as places in `gaps`.
    first: u8,
    last: u8,
}

/// No pairing was found. Only a mark on one of these squares is likely to make one.
pub(super) struct Crowded(pub(super) u64);

impl Pairing {
    pub(super) const fn new(rules: Rules) -> Self {
        let long = 2 * rules.line() - 1;
        Self {
            has_long_rows: rules.width() >= long || rules.height() >= long,
            gaps: [0; MAX_LINES],
            groups: [Group { squares: 0, first: 0, last: 0 }; MAX_GROUPS],
            owners: [0; MAX_SQUARES + 1],
            free: 0,
            visited: 0,
            reached: 0,
            splittable: 0,
            preferred: 0,
        }
    }

    /// The squares of a pairing for lines with these gaps, which come in order of their numbers
    /// and each have two squares or more.
    #[inline]
    pub(super) fn find(&mut self, gaps: impl Iterator<Item = u64>) -> Result<u64, Crowded> {
        let mut lines = 0;
        for gap in gaps {
            *self.gaps.get_mut(lines).ok_or(Crowded(0))? = gap;
            lines += 1;
        }
        let groups = self.form_groups(lines).ok_or(Crowded(0))?;
        self.match_groups(groups)
    }

    /// How many groups the lines make. `None` if there are too few squares in all for that many.
    fn form_groups(&mut self, lines: usize) -> Option<usize> {
        let gaps = self.gaps.get_mut(..lines)?;
        if self.has_long_rows {
            start_rows_at_tighter_end(gaps);
        }
        let (mut count, mut shared, mut first, mut all) = (0, 0, 0, 0);
        for (line, &gap) in gaps.iter().enumerate() {
            all |= gap;
            // Lines that share two squares run the same way.
            let joins = (shared & gap).without_first() != 0;
            (count, shared, first) =
                if joins { (count, shared & gap, first) } else { (count + 1, gap, line) };
            *self.groups.get_mut(count - 1)? =
                Group { squares: shared, first: first as u8, last: line as u8 };
        }
        (2 * count <= all.count_ones() as usize).then_some(count)
    }

    fn match_groups(&mut self, mut count: usize) -> Result<u64, Crowded> {
        self.free = !0;
        // Bits `2 * group` and the next stand for the two squares that a group still needs.
        let mut needs = 0;
        self.splittable = 0;
        for index in 0..count.min(MAX_GROUPS) {
            let group = self.groups[index];
            self.splittable |= u32::from(group.last - group.first >= 2) << index;
            for need in [2 * index, 2 * index + 1] {
                needs |= u64::from(!self.take_free_square(index)) << need;
            }
        }
        while let Some(need) = squares_of(needs).next() {
            (self.visited, self.reached) = (0, 0);
            if self.take_square(need / 2) {
                needs ^= 1 << need;
            } else if let Some(group) = self.split(count) {
                needs |= 0b11 << (2 * group) | 0b11 << (2 * count);
                count += 1;
            } else {
                let crowd = squares_of(self.visited).map(|index| self.groups[index % MAX_GROUPS]);
                return Err(Crowded(
                    crowd.fold(0, |all, group| all | self.gap(group.first) | self.gap(group.last)),
                ));
            }
        }
        Ok(!self.free)
    }

    #[inline]
    fn take_free_square(&mut self, group: usize) -> bool {
        let free = self.groups[group % MAX_GROUPS].squares & self.free;
        let choice = if free & self.preferred == 0 { free } else { free & self.preferred };
        self.free ^= choice & choice.wrapping_neg();
        self.owners[choice.trailing_zeros() as usize] = group as u8;
        choice != 0
    }

    /// Gives a group one more square, if need be by having other groups change theirs.
    fn take_square(&mut self, group: usize) -> bool {
        let squares = self.groups[group % MAX_GROUPS].squares;
        if squares & self.free != 0 {
            return self.take_free_square(group);
        }
        let new = squares & !self.reached;
        self.visited |= 1 << group;
        self.reached |= squares;
        for square in squares_of(new) {
            let owner = self.owners[square % MAX_SQUARES];
            if self.visited >> owner & 1 == 0 && self.take_square(owner.into()) {
                self.owners[square % MAX_SQUARES] = group as u8;
                return true;
            }
        }
        false
    }

    /// The visited groups have too few squares between them. This splits the one that gains them
    /// the most, if that is more than the two which the `new` group takes, and says which it was.
    fn split(&mut self, new: usize) -> Option<usize> {
        let (mut most, mut best) = (2, None);
        for index in squares_of(self.visited & self.splittable) {
            let group = self.groups[index % MAX_GROUPS];
            let outer = (self.gap(group.first) | self.gap(group.last)) & !self.reached;
            if outer.without_first().without_first() == 0 {
                continue;
            }
            for cut in group.first..group.last {
                let halves = [self.group(group.first, cut), self.group(cut + 1, group.last)];
                let gain = ((halves[0].squares | halves[1].squares) & !self.reached).count_ones();
                if gain > most {
                    (most, best) = (gain, Some((index, halves)));
                }
            }
        }
        let (index, [former, latter]) = best?;
        *self.groups.get_mut(new)? = latter;
        self.splittable |= 1 << new;
        let whole = core::mem::replace(self.groups.get_mut(index)?, former);
        for square in squares_of(whole.squares) {
            self.free |=
                u64::from(usize::from(self.owners[square % MAX_SQUARES]) == index) << square;
        }
        Some(index)
    }

    /// The lines in between hold all that the first and the last share.
    #[inline]
    fn group(&self, first: u8, last: u8) -> Group {
        Group { squares: self.gap(first) & self.gap(last), first, last }
    }

    #[inline]
    fn gap(&self, line: u8) -> u64 {
        self.gaps[usize::from(line) % MAX_LINES]
    }
}

/// In a long row each pair fixes the next, so they are laid from the end that has least choice.
fn start_rows_at_tighter_end(mut gaps: &mut [u64]) -> Option<()> {
    loop {
        let joins = gaps.iter().zip(gaps.get(1..)?).take_while(|&(gap, next)| gap & next != 0);
        let length = joins.count() + 1;
        let (mut row, rest) = gaps.split_at_mut_checked(length)?;
        if row.last()?.count_ones() < row.first()?.count_ones() {
            while let [first, middle @ .., last] = row {
                core::mem::swap(first, last);
                row = middle;
            }
        }
        gaps = rest;
    }
}
