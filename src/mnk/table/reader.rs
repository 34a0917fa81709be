use core::fmt;

use super::{
    header::{CHECKSUM_BYTES, HEADER_BYTES, Header, LAYER_BYTES, checksum, word},
    index,
};
use crate::{
    level::Level,
    mnk::{
        Board, LookupError, Oracle, Rules, TableError,
        images::Images,
        source::{Source, from_plies},
    },
    rules::{Evaluation, Player},
};

/// A solved game, read in place from borrowed bytes.
///
/// It holds every position that taking turns can reach, whoever began. An evaluation reads one
/// slot, and the best move reads one more for each square that it tries.
///
/// It is an [`Oracle`]. Its own methods of the same names need no `&mut`.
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

    /// For generated source. It skips the checksum so that it can run while a program compiles.
    #[doc(hidden)]
    pub const fn from_embedded(bytes: &'a [u8]) -> Result<Self, TableError> {
        match Header::read(bytes) {
            Err(error) => Err(error),
            Ok(header) => match header.check_length(bytes.len() as u64) {
                Err(error) => Err(error),
                Ok(()) => Ok(Self { header, bytes }),
            },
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

    /// As [`Oracle::evaluate`].
    pub fn evaluate(&self, board: Board, player: Player) -> Result<Evaluation, LookupError> {
        Oracle::evaluate(&mut { *self }, board, player)
    }

    /// As [`Oracle::evaluate_moves`].
    pub fn evaluate_moves(
        &self,
        board: Board,
        player: Player,
    ) -> Result<impl Iterator<Item = (usize, Evaluation)> + Clone + use<>, LookupError> {
        Oracle::evaluate_moves(&mut { *self }, board, player)
    }

    /// As [`Oracle::best_moves`].
    pub fn best_moves(
        &self,
        board: Board,
        player: Player,
    ) -> Result<impl Iterator<Item = usize> + Clone + use<>, LookupError> {
        Oracle::best_moves(&mut { *self }, board, player)
    }

    /// As [`Oracle::best_move`].
    pub fn best_move(&self, board: Board, player: Player) -> Result<Option<usize>, LookupError> {
        Oracle::best_move(&mut { *self }, board, player)
    }

    /// As [`Oracle::choose_move`].
    pub fn choose_move(
        &self,
        level: Level,
        board: Board,
        player: Player,
        random: impl FnMut() -> u32,
    ) -> Result<Option<usize>, LookupError> {
        Oracle::choose_move(&mut { *self }, level, board, player, random)
    }

    /// It is 0 for a layer of draws, as the first few are.
    #[inline]
    fn slot_bits(&self, marks: usize) -> Option<u32> {
        word(self.bytes, HEADER_BYTES + LAYER_BYTES * marks + 8)
    }

    #[inline]
    fn slot(&self, [place, column]: [u32; 2], marks: usize) -> Option<u32> {
        let word = |offset: u64| word(self.bytes, offset.try_into().ok()?).map(u64::from);
        let layer = (HEADER_BYTES + LAYER_BYTES * marks) as u64;
        let (directory, slots) = (word(layer)?, word(layer + 4)?);
        let bits = u64::from(self.slot_bits(marks)?);

        let place = u64::from(place);
        let entry = directory + place / 32 * 8;
        let earlier = word(entry)? & ((1 << (place % 32)) - 1);
        let row = word(entry + 4)? + u64::from(earlier.count_ones());

        let slot = row * u64::from(index::row_length(marks)) + u64::from(column);
        let bit = slot * (bits <= 8).then_some(bits)?;
        // The checksum follows the last slot, so a whole word is always there.
        Some(((word(slots + bit / 8)? >> (bit % 8)) & ((1 << bits) - 1)) as u32)
    }
}

impl Oracle for Table<'_> {
    fn rules(&self) -> Rules {
        self.header.rules
    }
}

impl Source for Table<'_> {
    #[inline]
    fn read(&mut self, board: Board, player: Player) -> Result<Evaluation, LookupError> {
        let rules = self.header.rules;
        let [mine, theirs] = board.sides32(player);
        let marks = (mine | theirs).count_ones();
        let empty = rules.squares() as u32 - marks;
        if self.slot_bits(marks as usize) == Some(0) {
            return Ok(from_plies(rules, 0, empty as u8));
        }
        let places = rules.unrolling(
            #[inline(always)]
            |rules| {
                let [occupied, mover] = Images::of(rules, [mine | theirs, mine]).least();
                index::places(occupied, mover, rules.squares())
            },
        );
        let plies = self.slot(places, marks as usize).filter(|&plies| plies <= empty);
        Ok(from_plies(rules, plies.ok_or(LookupError::Damaged)? as u8, empty as u8))
    }
}

impl fmt::Debug for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({}; {} bytes)", self.rules(), self.bytes.len())
    }
}
