//! Three in a row, on masks. In octal each digit is a row, the top one last.

use super::{Square, Squares};

/// All nine squares.
pub(crate) const FULL: u16 = 0o777;

/// The rows, the columns, then the falling and the rising diagonal.
pub(crate) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// One bit for each of the 512 masks, set if that mask covers a line.
const COVERS_A_LINE: [u8; 64] = {
    let mut bits = [0; 64];
    let mut mask = 0;
    while mask <= FULL {
        let mut line = 0;
        while line < LINES.len() {
            if mask & LINES[line] == LINES[line] {
                bits[mask as usize / 8] |= 1 << (mask % 8);
            }
            line += 1;
        }
        mask += 1;
    }
    bits
};

#[inline]
pub(crate) const fn has_line(mask: u16) -> bool {
    let bits: &[u8; 64] = &COVERS_A_LINE;
    (bits[(mask & FULL) as usize / 8] >> (mask % 8)) & 1 != 0
}

/// Those of the `empty` squares that give these marks a line.
pub(crate) fn completing(marks: u16, empty: u16) -> u16 {
    let completes = |square: &Square| has_line(marks | square.bit());
    Squares::from_mask(empty).filter(completes).collect::<Squares>().mask()
}
