//! The table file's fixed parts. docs/tables.md describes the whole.
//!
//! ```text
//! 0       8         12      16       20          24
//! [ magic ][ version ][ rules ][ length ][ positions ][ layers ... ][ data ... ][ checksum ]
//! ```

use crate::mnk::{Rules, TABLE_VERSION, TableError};

pub(super) const MAGIC: [u8; 8] = *b"\x89TTT\r\n\x1a\n";
pub(super) const HEADER_BYTES: usize = 24;
/// Three words: where the directory starts, where the slots start, and the bits in a slot.
pub(super) const LAYER_BYTES: usize = 12;
pub(super) const CHECKSUM_BYTES: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Header {
    pub(super) rules: Rules,
    /// Of the whole file, in bytes.
    pub(super) length: u32,
    pub(super) positions: u32,
}

impl Header {
    /// Reads the start of a file. Whatever follows the header is not looked at.
    pub(super) const fn read(bytes: &[u8]) -> Result<Self, TableError> {
        let mut i = 0;
        while i < MAGIC.len() && i < bytes.len() {
            if bytes[i] != MAGIC[i] {
                return Err(TableError::Foreign);
            }
            i += 1;
        }
        let (Some(version), Some(rules), Some(length), Some(positions)) =
            (word(bytes, 8), word(bytes, 12), word(bytes, 16), word(bytes, 20))
        else {
            return Err(TableError::Truncated);
        };
        if version > TABLE_VERSION {
            return Err(TableError::Newer { version });
        }
        let [width, height, line, misere] = rules.to_le_bytes();
        match (Rules::new(width as usize, height as usize, line as usize), version, misere) {
            (Ok(rules), TABLE_VERSION, 0 | 1) if rules.fits_table() => {
                Ok(Self { rules: rules.with_misere(misere == 1), length, positions })
            }
            _ => Err(TableError::Altered),
        }
    }

    pub(super) const fn check_length(self, bytes: u64) -> Result<(), TableError> {
        if bytes < self.length as u64 {
            Err(TableError::Truncated)
        } else if bytes > self.length as u64 {
            Err(TableError::Altered)
        } else {
            Ok(())
        }
    }

    #[cfg(feature = "std")]
    pub(super) fn to_bytes(self) -> std::vec::Vec<u8> {
        let Self { rules, length, positions } = self;
        let rules = [rules.width(), rules.height(), rules.line(), rules.is_misere().into()];
        let words = [
            TABLE_VERSION.to_le_bytes(),
            rules.map(|n| n as u8),
            length.to_le_bytes(),
            positions.to_le_bytes(),
        ];
        [&MAGIC, words.as_flattened()].concat()
    }
}

/// The little-endian word at a byte offset.
pub(super) const fn word(bytes: &[u8], offset: usize) -> Option<u32> {
    match bytes.split_at_checked(offset) {
        Some((_, &[a, b, c, d, ..])) => Some(u32::from_le_bytes([a, b, c, d])),
        _ => None,
    }
}

/// CRC-32, as in gzip and PNG.
pub(super) fn checksum(bytes: &[u8]) -> u32 {
    static REMAINDERS: [u32; 256] = {
        let mut table = [0; 256];
        let mut byte = 0;
        while byte < 256 {
            let (mut remainder, mut bit) = (byte as u32, 0);
            while bit < 8 {
                remainder = (remainder >> 1) ^ ((remainder & 1) * 0xedb8_8320);
                bit += 1;
            }
            table[byte] = remainder;
            byte += 1;
        }
        table
    };
    !bytes.iter().fold(!0, |crc: u32, &byte| (crc >> 8) ^ REMAINDERS[usize::from(crc as u8 ^ byte)])
}
