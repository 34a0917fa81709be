//! The transposition table: what has been proved about positions.

use super::{proof::Proof, zone::Zone};
use crate::{
    mnk::{
        Rules,
        images::{image_of, least_image},
    },
    rules::Symmetry,
};

/// With this many marks, a position's mirror images seldom arise in the same search. The largest
/// boards take a few more.
const MARKS_PAST_SYMMETRY: usize = 6;
/// More plies than any game has.
const FOR_EVER: u8 = 0x7f;
/// A position may stand in any of this many slots in a row.
const WAYS: usize = 4;
const FIRST_SLOTS: usize = 64;
/// Up to this many, the slots grow fourfold. Beyond, that would be a long wait within a limit of time.
const FEW_SLOTS: usize = 1024;

/// An entry is six masks: each side's marks, so that no two positions can be confused; the zone
/// of the last proof; and the [`Facts`]. That is six words, or three on up to 32 squares.
pub(super) struct Memory<'a> {
    pub(super) words: &'a mut [u64],
    pub(super) rules: Rules,
    pub(super) usage: &'a mut Usage,
    /// The most slots that there is time to grow to.
    pub(super) affordable: usize,
}

/// The table takes only as many slots as it needs, so that a small question touches little memory.
/// The words beyond them may hold anything, and with no slots all is forgotten.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    slots: usize,
    entries: usize,
}

type Entry = [u64; 6];

/// All of it is 0 in an empty slot.
///
/// ```text
///  31 .. 24   23 ... 17     16          15        14 ... 8       7         6 .... 0
/// [  work  ][ next + 1 ][ threatens ][ last won ][ enough  ][ attacking ][ too few ]
/// ```
#[derive(Clone, Copy, Default)]
struct Facts {
    /// The most plies that are known to be too few for the attacker.
    too_few: u8,
    /// The fewest that are known to be enough, or 0.
    enough: u8,
    /// Which of the two the last proof was for. The zone and the rest belong to it.
    last_won: bool,
    threatens: bool,
    next: Option<u8>,
    /// How many bits the nodes of its dearest proof take, plus one.
    work: u8,
}

/// The bit of the facts that belongs to the key: whether the mover attacks.
const ATTACKING: u64 = 1 << 7;
const WORK_SHIFT: u32 = 24;

impl Facts {
    #[inline]
    fn unpack(bits: u64) -> Self {
        Self {
            too_few: bits as u8 & 0x7f,
            enough: (bits >> 8) as u8 & 0x7f,
            last_won: bits >> 15 & 1 == 1,
            threatens: bits >> 16 & 1 == 1,
            next: ((bits >> 17) as u8 & 0x7f).checked_sub(1),
            work: (bits >> WORK_SHIFT) as u8,
        }
    }

    #[inline]
    fn pack(self) -> u32 {
        u32::from(self.too_few)
            | u32::from(self.enough) << 8
            | u32::from(self.last_won) << 15
            | u32::from(self.threatens) << 16
            | self.next.map_or(0, |next| u32::from(next) + 1) << 17
            | u32::from(self.work) << WORK_SHIFT
    }
}

/// A question about a position.
#[derive(Clone, Copy)]
pub(super) struct Key {
    marks: [u64; 2],
    /// What turns the position into `marks`.
    symmetry: Symmetry,
    plies: u8,
}

impl Key {
    #[inline]
    fn attacking(self) -> u64 {
        ATTACKING * u64::from(self.plies % 2)
    }
}

impl Memory<'_> {
    /// The marks are the mover's, then the other side's.
    #[inline]
    pub(super) fn key(&self, marks: [u64; 2], plies: u8) -> Key {
        let most_marks = MARKS_PAST_SYMMETRY.max(self.rules.squares() / 6);
        let is_early = ((marks[0] | marks[1]).count_ones() as usize) < most_marks;
        let (marks, symmetry) =
            if is_early { least_image(self.rules, marks) } else { (marks, Symmetry::Identity) };
        Key { marks, symmetry, plies }
    }

    #[inline]
    pub(super) fn recall(&self, key: Key) -> Option<Proof> {
        let (_, [_, _, zone @ .., facts]) = self.find(key.marks, key.attacking())?;
        let facts = Facts::unpack(facts);
        let attacker_wins = facts.enough != 0 && key.plies >= facts.enough;
        if !attacker_wins && key.plies > facts.too_few {
            return None;
        }
        let mover_wins = attacker_wins == (key.plies % 2 == 1);
        let mut proof = Proof::by_line(mover_wins, Zone::EVERYWHERE, facts.enough);
        proof.is_cut_short = facts.too_few != FOR_EVER;
        if facts.last_won == attacker_wins {
            (proof.zone, proof.next, proof.threatens) = (Zone(zone), facts.next, facts.threatens);
            self.turn(&mut proof, key.symmetry.inverse());
        }
        Some(proof)
    }

    /// Keeps a proof that took so many nodes.
    #[inline]
    pub(super) fn note(&mut self, key: Key, mut proof: Proof, nodes: u64) {
        if 2 * self.usage.entries >= self.usage.slots && self.usage.slots < self.most_slots() {
            self.grow();
        }
        let found = self.find(key.marks, key.attacking());
        let mut facts = found.map_or_else(Facts::default, |(_, entry)| Facts::unpack(entry[5]));
        facts.last_won = proof.mover_wins == (key.plies % 2 == 1);
        if facts.last_won {
            facts.enough = proof.plies;
        } else {
            facts.too_few = if proof.is_cut_short { key.plies } else { FOR_EVER };
        }
        self.turn(&mut proof, key.symmetry);
        (facts.threatens, facts.next) = (proof.threatens, proof.next);
        facts.work = facts.work.max(65 - nodes.leading_zeros() as u8);

        let ([mover, waiter], Zone([first, second, third])) = (key.marks, proof.zone);
        let entry =
            [mover, waiter, first, second, third, u64::from(facts.pack()) | key.attacking()];
        match found {
            Some((slot, _)) => _ = self.write(slot, entry),
            None => {
                self.usage.entries = self.usage.entries.saturating_add(1);
                self.insert(entry);
            }
        }
    }

    pub(super) fn forget(&mut self, key: Key) -> Option<()> {
        self.write(self.find(key.marks, key.attacking())?.0, [0; 6])
    }

    /// Takes the place of whichever proof would be the quickest to find again.
    #[inline]
    fn insert(&mut self, entry: Entry) -> Option<()> {
        let slots = self.slots([entry[0], entry[1]], entry[5] & ATTACKING);
        self.write(slots.min_by_key(|&slot| self.work(slot))?, entry)
    }

    /// Takes more slots. Each entry moves on, so those at the end go first.
    #[cold]
    fn grow(&mut self) {
        let old = self.usage.slots;
        self.usage.slots = (if old <= FEW_SLOTS { 4 * old } else { 2 * old })
            .max(FIRST_SLOTS)
            .min(self.most_slots());
        let new = old * self.stride()..self.usage.slots * self.stride();
        self.words.get_mut(new).unwrap_or_default().fill(0);
        for slot in (0..old).rev() {
            if let Some(entry) = self.read(slot).filter(|entry| entry[5] != 0) {
                self.write(slot, [0; 6]);
                self.insert(entry);
            }
        }
    }

    #[inline]
    fn find(&self, marks: [u64; 2], attacking: u64) -> Option<(usize, Entry)> {
        let first_word = if self.is_narrow() { marks[0] | marks[1] << 32 } else { marks[0] };
        let is_likely = |&slot: &usize| self.words.get(self.stride() * slot) == Some(&first_word);
        self.slots(marks, attacking).filter(is_likely).find_map(|slot| {
            let entry @ [mover, waiter, .., facts] = self.read(slot)?;
            ([mover, waiter] == marks && facts != 0 && facts & ATTACKING == attacking)
                .then_some((slot, entry))
        })
    }

    #[inline]
    fn slots(&self, [mover, waiter]: [u64; 2], attacking: u64) -> core::ops::Range<usize> {
        const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
        let hash = (mover.wrapping_mul(MIX).rotate_left(32) ^ waiter ^ attacking).wrapping_mul(MIX);
        // Scaling the hash fits any number of slots, with no division.
        let first = (((hash >> 32) * self.usage.slots as u64) >> 32) as usize;
        first..self.usage.slots.min(first + WAYS)
    }

    #[inline]
    fn read(&self, slot: usize) -> Option<Entry> {
        if !self.is_narrow() {
            return self.words.get(6 * slot..)?.first_chunk().copied();
        }
        let &[marks, zones, rest] = self.words.get(3 * slot..)?.first_chunk()?;
        let low = |word: u64| u64::from(word as u32);
        Some([low(marks), marks >> 32, low(zones), zones >> 32, low(rest), rest >> 32])
    }

    #[inline]
    fn work(&self, slot: usize) -> u8 {
        let shift = if self.is_narrow() { WORK_SHIFT + 32 } else { WORK_SHIFT };
        self.words.get(self.stride() * (slot + 1) - 1).map_or(0, |facts| (facts >> shift) as u8)
    }

    #[inline]
    fn write(&mut self, slot: usize, entry: Entry) -> Option<()> {
        if self.is_narrow() {
            let word = |index: usize| entry[2 * index] as u32 as u64 | entry[2 * index + 1] << 32;
            *self.words.get_mut(3 * slot..)?.first_chunk_mut()? = [word(0), word(1), word(2)];
        } else {
            *self.words.get_mut(6 * slot..)?.first_chunk_mut()? = entry;
        }
        Some(())
    }

    #[inline]
    fn most_slots(&self) -> usize {
        let words = self.words.len().min(u32::MAX as usize);
        self.affordable.min(if self.is_narrow() { words / 3 } else { words / 6 })
    }

    /// The words of a slot.
    #[inline]
    fn stride(&self) -> usize {
        if self.is_narrow() { 3 } else { 6 }
    }

    #[inline]
    fn is_narrow(&self) -> bool {
        self.rules.squares() <= 32
    }

    /// A proof turns with its position.
    #[inline]
    fn turn(&self, proof: &mut Proof, symmetry: Symmetry) {
        if symmetry != Symmetry::Identity {
            let turn = |mask| image_of(self.rules, mask & self.rules.full(), symmetry);
            proof.zone = Zone(proof.zone.0.map(turn));
            proof.next = proof.next.map(|square| turn(1 << square).trailing_zeros() as u8);
        }
    }
}
