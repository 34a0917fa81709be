use core::fmt::{self, Write};

use crate::rules::MAX_SQUARES;

/// Writes one character a square, or a drawn grid if the formatter has the `#` flag.
pub(crate) fn print(
    f: &mut fmt::Formatter<'_>,
    [x, o]: [u64; 2],
    width: usize,
    height: usize,
) -> fmt::Result {
    let mark = |square: usize| match ((x >> square) & 1, (o >> square) & 1) {
        (1, _) => b'X',
        (_, 1) => b'O',
        _ => b'.',
    };
    if !f.alternate() {
        let marks: [u8; MAX_SQUARES] = core::array::from_fn(mark);
        let marks = marks.get(..width * height).ok_or(fmt::Error)?;
        return f.pad(core::str::from_utf8(marks).map_err(|_| fmt::Error)?);
    }
    for row in 0..height {
        if row > 0 {
            f.write_str("\n---")?;
            (1..width).try_for_each(|_| f.write_str("+---"))?;
            f.write_char('\n')?;
        }
        for column in 0..width {
            f.write_str(if column == 0 { " " } else { " | " })?;
            f.write_char(mark(row * width + column).into())?;
        }
    }
    Ok(())
}
