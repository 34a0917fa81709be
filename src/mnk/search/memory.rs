//! The transposition table: what has been proved about positions.

use core::num::NonZeroU8;

use super::{proof::Proof, zone::Zone};
use crate::mnk::{Rules, images::images_of};

/// With this many marks, a position's mirror images seldom arise in the same search.
const MARKS_PAST_SYMMETRY: u32 = 6;
/// More plies than any game has.
const FOR_EVER: u8 = 0x7f;

/// An entry is six masks: each side's marks, so that no two positions can be confused; the zone
/// of the last proof; and the [`Facts`]. That is six words, or three on up to 32 squares.
pub(super) struct Memory<'a> {
    pub(super) words: &'a mut [u64],
    pub(super) rules: Rules,
    /// Entries of any other era count as empty, so a new one forgets everything at no cost.
    pub(super) era: NonZeroU8,
}

type Entry = [u64; 6];

/// ```text
///  31 .. 24   23 ... 17     16          15        14 ... 8       7         6 .... 0
/// [  era   ][ next + 1 ][ threatens ][ last won ][ enough  ][ attacking ][ too few ]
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
}

/// The bits of the facts that belong to the key: the era, and whether the mover attacks.
const TAG: u32 = 0xff00_0080;

impl Facts {
    #[inline]
    fn unpack(bits: u32) -> Self {
        Self {
            too_few: bits as u8 & 0x7f,
            enough: (bits >> 8) as u8 & 0x7f,
            last_won: bits >> 15 & 1 == 1,
            threatens: bits >> 16 & 1 == 1,
            next: ((bits >> 17) as u8 & 0x7f).checked_sub(1),
        }
    }

    #[inline]
    fn pack(self) -> u32 {
        u32::from(self.too_few)
            | u32::from(self.enough) << 8
            | u32::from(self.last_won) << 15
            | u32::from(self.threatens) << 16
            | self.next.map_or(0, |next| u32::from(next) + 1) << 17
    }
}

/// A question about a position, and where its answer belongs.
#[derive(Clone, Copy)]
pub(super) struct Key {
    marks: [u64; 2],
    slot: usize,
    tag: u32,
    plies: u8,
    /// Whether `marks` are a mirror image of the position, so that a zone does not carry over.
    is_mirrored: bool,
}

impl Memory<'_> {
    /// The marks are the mover's, then the other side's.
    #[inline]
    pub(super) fn key(&self, position: [u64; 2], plies: u8) -> Key {
        const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
        let is_early = (position[0] | position[1]).count_ones() < MARKS_PAST_SYMMETRY;
        let marks = if is_early { least_image(self.rules, position) } else { position };
        let hash = (marks[0].wrapping_mul(MIX).rotate_left(32) ^ marks[1]).wrapping_mul(MIX);
        let hash = hash ^ u64::from(plies % 2) << 63;
        let entries = if self.is_narrow() { self.words.len() / 3 } else { self.words.len() / 6 };
        // Scaling the hash fits memory of any length, with no division.
        let slot = ((u128::from(hash) * entries as u128) >> 64) as usize;
        let tag = u32::from(self.era.get()) << 24 | u32::from(plies % 2) << 7;
        Key { marks, slot, tag, plies, is_mirrored: marks != position }
    }

    #[inline]
    pub(super) fn recall(&self, key: Key) -> Option<Proof> {
        let (facts, zone) = self.find(key)?;
        let attacker_wins = facts.enough != 0 && key.plies >= facts.enough;
        if !attacker_wins && key.plies > facts.too_few {
            return None;
        }
        let mover_wins = attacker_wins == (key.plies % 2 == 1);
        let mut proof = Proof::by_line(mover_wins, Zone::EVERYWHERE, facts.enough);
        proof.is_cut_short = facts.too_few != FOR_EVER;
        if facts.last_won == attacker_wins {
            proof.threatens = facts.threatens;
            if !key.is_mirrored {
                (proof.zone, proof.next) = (zone, facts.next);
            }
        }
        Some(proof)
    }

    /// Takes the place of any other position in its slot.
    #[inline]
    pub(super) fn note(&mut self, key: Key, proof: &Proof) {
        let mut facts = self.find(key).map_or_else(Facts::default, |(facts, _)| facts);
        facts.last_won = proof.mover_wins == (key.plies % 2 == 1);
        if facts.last_won {
            facts.enough = proof.plies;
        } else {
            facts.too_few = if proof.is_cut_short { key.plies } else { FOR_EVER };
        }
        facts.threatens = proof.threatens;
        facts.next = proof.next.filter(|_| !key.is_mirrored);
        let Zone([first, second, third]) =
            if key.is_mirrored { Zone::EVERYWHERE } else { proof.zone };
        let ([mover, waiter], facts) = (key.marks, facts.pack() | key.tag);
        self.write(key.slot, [mover, waiter, first, second, third, facts.into()]);
    }

    #[inline]
    fn find(&self, key: Key) -> Option<(Facts, Zone)> {
        let [mover, waiter, first, second, third, facts] = self.read(key.slot)?;
        let is_same = [mover, waiter] == key.marks && facts as u32 & TAG == key.tag;
        is_same.then(|| (Facts::unpack(facts as u32), Zone([first, second, third])))
    }

    #[inline]
    fn read(&self, slot: usize) -> Option<Entry> {
        if !self.is_narrow() {
            return self.words.get(6 * slot..)?.first_chunk().copied();
        }
        let words: &[u64; 3] = self.words.get(3 * slot..)?.first_chunk()?;
        Some(core::array::from_fn(|half| (words[half / 2] >> (half % 2 * 32)) as u32 as u64))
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
    fn is_narrow(&self) -> bool {
        self.rules.squares() <= 32
    }
}

#[inline(never)]
fn least_image(rules: Rules, marks: [u64; 2]) -> [u64; 2] {
    let images = images_of(rules, marks[0]).into_iter().zip(images_of(rules, marks[1]));
    images.min().map_or(marks, Into::into)
}
