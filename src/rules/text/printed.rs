//! Reads a board as it prints, which most text is, eight squares at a time.
//!
//! ```text
//! .  0010 1110
//! X  0101 1000    only X has bit 4
//! O  0100 1111    only O has bit 0
//! ```

/// The lowest bit of each byte.
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// X's mask and O's, if the text is a `.`, an `X` or an `O` for each square.
#[inline(always)]
pub(super) fn read(text: &str, squares: usize) -> Option<[u64; 2]> {
    // Web pages and chips have no room for a second way to read.
    if usize::BITS < 64 || text.len() != squares {
        return None;
    }
    let eights = text.as_bytes().chunks_exact(8);
    let pad = |word: u64, &byte: &u8| word << 8 | u64::from(byte);
    let last = eights.remainder().iter().rfold(u64::from(b'.') * LOW_BITS, pad);
    let [mut x, mut o] = read_eight(last)?;
    for eight in eights.rev() {
        let [more_x, more_o] = read_eight(u64::from_le_bytes(eight.try_into().ok()?))?;
        (x, o) = (x << 8 | more_x, o << 8 | more_o);
    }
    Some([x, o])
}

#[inline(always)]
fn read_eight(word: u64) -> Option<[u64; 2]> {
    let x = word >> 4 & LOW_BITS;
    let o = word & LOW_BITS & !x;
    let blanks = LOW_BITS ^ x ^ o;
    let printed = x * u64::from(b'X') + o * u64::from(b'O') + blanks * u64::from(b'.');
    // The product gathers the eight bits in its top byte.
    let gather = |bits: u64| bits.wrapping_mul(0x0102_0408_1020_4080) >> 56;
    (word == printed).then(|| [gather(x), gather(o)])
}
