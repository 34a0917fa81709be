use core::fmt;

use super::{
    Board, LookupError, Rules, TableError,
    format::{CHECKSUM_BYTES, HEADER_BYTES, Header, LAYER_BYTES, checksum, word},
    index::{self, Images},
};
use crate::rules::{Evaluation, Player, Verdict};

/// A solved game, read in place from borrowed bytes.
///
/// It holds every position that taking turns can reach, whoever began. An evaluation reads one
/// slot, and a move reads one for each empty square.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub(super) header: Header,
    pub(super) bytes: &'a [u8],
}

impl<'a> Table<'a> {
    /// Opens the bytes of a table file, reading them all once to verify the checksum.
    ///
    /// # Errors
    ///
    /// If they are foreign, cut short, altered or in a newer format.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, TableError> {
        let table = Self::from_embedded(bytes)?;
        match bytes.split_last_chunk::<CHECKSUM_BYTES>() {
            Some((body, &sum)) if checksum(body) == u32::from_le_bytes(sum) => Ok(table),
            _ => Err(TableError::Altered),
        }
    }

    /// Opens bytes that were compiled into the program, as generated source does.
    ///
    /// This skips the checksum so that it can run at compile time. Altered bytes may therefore
    /// give wrong answers, though never a panic. For anything else use [`from_bytes`](Self::from_bytes).
    ///
    /// # Errors
    ///
    /// If the header or the length is wrong.
    pub const fn from_embedded(bytes: &'a [u8]) -> Result<Self, TableError> {
        match Header::read(bytes) {
            Err(error) => Err(error),
            Ok(header) if (bytes.len() as u64) < header.length as u64 => Err(TableError::Truncated),
            Ok(header) if bytes.len() as u64 > header.length as u64 => Err(TableError::Altered),
            Ok(header) => Ok(Self { header, bytes }),
        }
    }

    /// The bytes of the table file.
    pub const fn as_bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// The rules that were solved.
    pub const fn rules(&self) -> Rules {
        self.header.rules
    }

    /// How many boards arise in games that X begins, with finished and symmetric ones all counted.
    pub const fn positions(&self) -> u64 {
        self.header.positions as u64
    }

    /// What perfect play gives `player`, who is to move. A finished board gives its result in 0 plies.
    ///
    /// # Errors
    ///
    /// If the board has other rules, or mark counts that do not leave `player` to move.
    pub fn evaluate(&self, board: Board, player: Player) -> Result<Evaluation, LookupError> {
        self.check(board, player)?;
        if let Some(outcome) = board.outcome() {
            return Ok(Evaluation::at_end(outcome, player));
        }
        let [mover, opponent] = self.images(board, player);
        self.read(mover.union(opponent), mover)
    }

    pub(super) fn check(&self, board: Board, player: Player) -> Result<(), LookupError> {
        if board.rules() != self.rules() {
            Err(LookupError::OtherRules)
        } else if !board.allows_turn(player) {
            Err(LookupError::OutOfTurn { player })
        } else {
            Ok(())
        }
    }

    /// The images of `player`'s marks, then of the opponent's.
    pub(super) fn images(&self, board: Board, player: Player) -> [Images; 2] {
        [player, player.opponent()].map(|side| Images::of(self.rules(), board.mask(side)))
    }

    /// The evaluation of an unfinished position.
    pub(super) fn read(&self, occupied: Images, mover: Images) -> Result<Evaluation, LookupError> {
        let (occupied, mover) = occupied.least_with(mover);
        let empty = (self.rules().full() ^ occupied).count_ones();
        let plies = self.slot(occupied, mover).filter(|&plies| plies <= empty);
        Ok(match plies.ok_or(LookupError::Damaged)? as u8 {
            0 => Evaluation::new(Verdict::Draw, empty as u8),
            // Whoever moves last makes the line.
            plies if (plies % 2 == 1) != self.rules().is_misere() => {
                Evaluation::new(Verdict::Win, plies)
            }
            plies => Evaluation::new(Verdict::Loss, plies),
        })
    }

    fn slot(&self, occupied: u32, mover: u32) -> Option<u32> {
        let word = |offset: u64| word(self.bytes, offset.try_into().ok()?).map(u64::from);
        let marks = occupied.count_ones() as usize;
        let layer = (HEADER_BYTES + LAYER_BYTES * marks) as u64;
        let (directory, slots, bits) = (word(layer)?, word(layer + 4)?, word(layer + 8)?);

        let place = u64::from(index::rank(occupied));
        let entry = directory + place / 32 * 8;
        let earlier = word(entry)? & ((1 << (place % 32)) - 1);
        let row = word(entry + 4)? + u64::from(earlier.count_ones());

        let column = index::rank(index::pattern(mover, occupied));
        let slot = row * u64::from(index::row_length(marks)) + u64::from(column);
        let bit = slot * (bits <= 8).then_some(bits)?;
        // The checksum follows the last slot, so a whole word is always there.
        Some(((word(slots + bit / 8)? >> (bit % 8)) & ((1 << bits) - 1)) as u32)
    }
}

impl fmt::Debug for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({}; {} bytes)", self.rules(), self.bytes.len())
    }
}
