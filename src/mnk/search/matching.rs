//! Giving each of some groups two squares of its own, by augmenting paths.

use crate::{
    mnk::squares_of,
    rules::{MAX_SQUARES, Mask},
};

/// Groups have numbers below this, so that a set of them is a word.
pub(super) const GROUPS: usize = 64;

#[derive(Clone)]
pub(super) struct Matching {
    /// The squares that each group may take, and those that it has.
    options: [u64; GROUPS],
    owned: [u64; GROUPS],
    /// The group that has each square that is not `free`.
    /// The last place is for writes that stand in for a branch.
    owners: [u8; MAX_SQUARES + 1],
    free: u64,
    /// The groups that have fewer than two.
    needy: u64,
}

/// Groups that have too few squares between them, and those squares.
#[derive(Clone, Copy, Default)]
pub(super) struct Crowd {
    pub(super) groups: u64,
    pub(super) squares: u64,
}

/// Why there is no matching: the first crowd that was met, and how many squares are missing in all.
pub(super) struct Shortage {
    pub(super) crowd: Crowd,
    pub(super) missing: u32,
}

impl Matching {
    /// All zeros, so that it takes no room in a program. `clear` makes it ready.
    pub(super) const EMPTY: Self = Self {
        options: [0; GROUPS],
        owned: [0; GROUPS],
        owners: [0; MAX_SQUARES + 1],
        free: 0,
        needy: 0,
    };

    #[inline]
    pub(super) fn clear(&mut self) {
        (self.free, self.needy) = (!0, 0);
    }

    /// The group starts with those of a former `pair` that it can have.
    #[inline]
    pub(super) fn add(&mut self, group: usize, options: u64, pair: u64) {
        let kept = pair & options & self.free;
        (self.options[group % GROUPS], self.owned[group % GROUPS]) = (options, kept);
        self.free ^= kept;
        self.owners[kept.trailing_zeros() as usize] = group as u8;
        self.owners[kept.without_first().trailing_zeros() as usize] = group as u8;
        self.needy |= u64::from(kept.without_first() == 0) << group;
    }

    #[inline]
    pub(super) fn remove(&mut self, group: usize) {
        self.free |= self.owned[group % GROUPS];
        self.needy &= !(1 << group);
    }

    /// Serves every group that it can. It gives up once it is `hopeless` by so many squares.
    #[inline]
    pub(super) fn complete(&mut self, hopeless: u32) -> Result<(), Shortage> {
        // A path that enters a crowd never leaves it, so none is searched twice.
        let (mut crowded, mut first, mut missing) = (Crowd::default(), None, 0);
        for group in squares_of(self.needy) {
            let mut crowd = crowded;
            while crowded.groups >> group & 1 == 0
                && self.wants(group) > 0
                && self.take_square(group, &mut crowd)
            {
                crowd = crowded;
            }
            if self.wants(group) == 0 {
                self.needy ^= 1 << group;
                continue;
            }
            (crowded, missing) = (crowd, missing + self.wants(group));
            first.get_or_insert(crowd);
            if missing >= hopeless {
                break;
            }
        }
        first.map_or(Ok(()), |crowd| Err(Shortage { crowd, missing }))
    }

    /// The first two of these squares that no group has.
    #[inline]
    pub(super) fn two_free(&self, options: u64) -> u64 {
        let free = options & self.free;
        free ^ free.without_first().without_first()
    }

    #[inline]
    fn wants(&self, group: usize) -> u32 {
        let owned = self.owned(group);
        u32::from(owned == 0) + u32::from(owned.without_first() == 0)
    }

    /// The squares of a complete matching, once these groups have swapped what they can for free ones
    /// that are `preferred`.
    #[inline]
    pub(super) fn squares(&self, groups: u64, preferred: u64) -> u64 {
        let mut free = self.free;
        for group in squares_of(groups) {
            let mut better = self.options[group % GROUPS] & free & preferred;
            let mut worse = self.owned[group % GROUPS] & !preferred;
            while better != 0 && worse != 0 {
                free ^= better ^ better.without_first() ^ worse ^ worse.without_first();
                (better, worse) = (better.without_first(), worse.without_first());
            }
        }
        !free
    }

    /// The squares that are free, or that one of these groups could give up for a free one.
    pub(super) fn spare(&self, mut groups: u64) -> u64 {
        let mut spare = self.free;
        loop {
            let before = spare;
            for group in squares_of(groups) {
                let can_move = u64::from(self.options[group % GROUPS] & spare != 0);
                spare |= self.owned[group % GROUPS] * can_move;
                groups ^= can_move << group;
            }
            if spare == before {
                return spare;
            }
        }
    }

    #[inline]
    pub(super) fn owned(&self, group: usize) -> u64 {
        self.owned[group % GROUPS]
    }

    /// Gives a group one more square, if need be by having other groups change theirs.
    fn take_square(&mut self, group: usize, crowd: &mut Crowd) -> bool {
        let options = self.options[group % GROUPS];
        if let Some(square) = squares_of(options & self.free).next() {
            self.free ^= 1 << square;
            self.give(group, square);
            return true;
        }
        let new = options & !crowd.squares;
        crowd.groups |= 1 << group;
        crowd.squares |= options;
        for square in squares_of(new) {
            let owner = usize::from(self.owners[square % MAX_SQUARES]) % GROUPS;
            if crowd.groups >> owner & 1 == 0 && self.take_square(owner, crowd) {
                self.owned[owner] ^= 1 << square;
                self.give(group, square);
                return true;
            }
        }
        false
    }

    #[inline]
    fn give(&mut self, group: usize, square: usize) {
        self.owned[group % GROUPS] |= 1 << square;
        self.owners[square % MAX_SQUARES] = group as u8;
    }
}
