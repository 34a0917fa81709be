//! The player for vanishing marks, in C and JavaScript.
//!
//! Both hold one entry for each class of windows, in the order of their least slots. Those slots
//! come in a few unbroken runs, so a slot less the gaps below it is the index of its entry.

use std::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{
    Name,
    c::finish,
    text::{banner, fill, wrap},
};
use crate::{
    Square, Symmetry,
    mnk::Rules,
    vanishing::{CLASS_TIES, Evaluation, Position, RUNS, SUBTREES, two_best, windows},
};

/// A self-contained header for C99, C++ and Arduino that plays with [vanishing](crate::vanishing)
/// marks. Its functions all begin with `prefix`, and it gives the same moves as the crate.
pub fn vanishing_c_header(prefix: &Name) -> String {
    let entries = entries();
    let choices: Vec<u8> = entries.iter().map(Entry::choices).collect();
    let pairs = choices.chunks(2).map(|pair| pair.iter().rfold(0, |byte, half| byte << 4 | half));
    let runs = RUNS.map(|[end, gaps]| format!("{end:#06x}{gaps:04x}"));
    let values = [
        ("BANNER", banner(&format!("--lang c --name {prefix} --vanishing"))),
        ("ORDERS", list(orders().concat(), 9)),
        ("SUBTREES", list(SUBTREES, 5)),
        ("RUNS", list(runs, 7)),
        ("CHOICES", list(pairs, 18)),
        ("TIES", list(CLASS_TIES, 18)),
    ];
    finish(&fill(include_str!("templates/vanishing.h"), &values), Rules::STANDARD, prefix)
}

/// An ES module with the moves and results for [vanishing](crate::vanishing) marks.
pub fn vanishing_js_module() -> String {
    let entries = entries();
    let digits = |digit: &dyn Fn(&Entry) -> u8| {
        entries.iter().filter_map(|entry| char::from_digit(digit(entry).into(), 36)).collect()
    };
    let values = [
        ("BANNER", banner("--lang js --vanishing")),
        ("ORDERS", format!("{:?}", orders())),
        ("SUBTREES", format!("{SUBTREES:?}")),
        ("RUNS", format!("{RUNS:?}")),
        ("CHOICES", digits(&Entry::choices)),
        ("FIRST_PLIES", digits(&|entry| entry.plies(0))),
        ("SECOND_PLIES", digits(&|entry| entry.plies(1))),
    ];
    fill(include_str!("templates/vanishing.js"), &values)
}

/// The window that stands for a class.
struct Entry {
    window: Position,
    best: [Option<(Square, Evaluation)>; 2],
}

fn entries() -> Vec<Entry> {
    windows::classes().into_iter().map(|window| Entry { window, best: two_best(window) }).collect()
}

impl Entry {
    /// The first or the second choice. The second is read only if a sixth mark can close the first.
    fn choice(&self, choice: usize) -> Option<(Square, Evaluation)> {
        self.best[choice].filter(|_| choice == 0 || self.window.legal_moves().len() == 4)
    }

    /// The first choice's place among the free squares, and four times the second's.
    fn choices(&self) -> u8 {
        let below = |(square, _)| self.window.legal_moves().filter(|&free| free < square).count();
        let place = |choice| self.choice(choice).map_or(0, below) as u8;
        place(0) | place(1) << 2
    }

    /// A choice's plies, and 0 for a draw or one that is never read.
    fn plies(&self, choice: usize) -> u8 {
        self.choice(choice).and_then(|(_, worth)| worth.plies()).unwrap_or(0)
    }
}

/// For each symmetry, the squares in the order in which it leaves them.
fn orders() -> [[usize; 9]; 8] {
    Symmetry::ALL.map(|symmetry| Square::ALL.map(|square| symmetry.origin(square).index()))
}

/// The items of a C array.
fn list(items: impl IntoIterator<Item = impl ToString>, per_line: usize) -> String {
    let items = items.into_iter().map(|item| format!(" {},", item.to_string()));
    wrap(items, per_line, "\n       ").trim_start().into()
}
