//! A file for `ttt label`.
#![no_main]

#[allow(dead_code, unused_imports, reason = "each target uses a part")]
#[path = "../../src/bin/ttt/read/mod.rs"]
mod read;

use std::io::Cursor;

use read::{Input, Notation, Rows};
use tic_tac_table::mnk::Rules;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let notation = Notation { rules: Rules::new(3, 3, 3).unwrap(), codes: None };
    let mut rows = Rows::new(Input::new(Cursor::new(data.to_vec())), notation, drop);
    let (mut count, mut line) = (0, 1);
    while let Some(row) = rows.next_row().unwrap() {
        assert!(row.line >= line && count <= 3 * data.len(), "the reader does not advance");
        (count, line) = (count + 1, row.line);
    }
});
