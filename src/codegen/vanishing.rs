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
    vanishing::{Position, SUBTREES, merit, windows},
};

/// A self-contained header for C99, C++ and Arduino that plays with [vanishing](crate::vanishing)
/// marks. Its functions all begin with `prefix`, and it gives the same moves as the crate.
pub fn vanishing_c_header(prefix: &Name) -> String {
    let entries = entries();
    let choices: Vec<u8> = entries.iter().map(Entry::choices).collect();
    let pairs = choices.chunks(2).map(|pair| pair.iter().rfold(0, |byte, half| byte << 4 | half));
    let runs = runs(&entries).into_iter().map(|run| format!("{:#010x}", run.end << 16 | run.gaps));
    let values = [
        ("BANNER", banner(&format!("--lang c --name {prefix} --vanishing"))),
        ("ORDERS", list(orders().concat(), 9)),
        ("SUBTREES", list(SUBTREES, 5)),
        ("RUNS", list(runs, 7)),
        ("CHOICES", list(pairs, 18)),
        ("TIES", list(entries.iter().map(Entry::ties), 18)),
    ];
    finish(&fill(include_str!("templates/vanishing.h"), &values), Rules::STANDARD, prefix)
}

/// An ES module with the moves and results for [vanishing](crate::vanishing) marks.
pub fn vanishing_js_module() -> String {
    let entries = entries();
    let digits = |digit: &dyn Fn(&Entry) -> u8| {
        entries.iter().filter_map(|entry| char::from_digit(digit(entry).into(), 36)).collect()
    };
    let runs: Vec<[usize; 2]> = runs(&entries).iter().map(|run| [run.end, run.gaps]).collect();
    let values = [
        ("BANNER", banner("--lang js --vanishing")),
        ("ORDERS", format!("{:?}", orders())),
        ("SUBTREES", format!("{SUBTREES:?}")),
        ("RUNS", format!("{runs:?}")),
        ("CHOICES", digits(&Entry::choices)),
        ("FIRST_PLIES", digits(&|entry| entry.plies(0))),
        ("SECOND_PLIES", digits(&|entry| entry.plies(1))),
    ];
    fill(include_str!("templates/vanishing.js"), &values)
}

/// The window that stands for a class.
struct Entry {
    window: Position,
    /// Its moves, from the best to the worst.
    ranked: Vec<Square>,
}

fn entries() -> Vec<Entry> {
    let is_least = |&window: &Position| windows::canonical_symmetry(window) == Symmetry::Identity;
    windows::all().into_iter().filter(is_least).map(Entry::new).collect()
}

impl Entry {
    fn new(window: Position) -> Self {
        let mut ranked: Vec<Square> = window.legal_moves().collect();
        ranked.sort_by_key(|&square| core::cmp::Reverse(merit(window, square)));
        Self { window, ranked }
    }

    /// Whether a sixth mark can close one of its four squares.
    fn is_full(&self) -> bool {
        self.ranked.len() == 4
    }

    /// A square's place among the free ones.
    fn place(&self, square: Square) -> u8 {
        self.ranked.iter().filter(|&&other| other < square).count() as u8
    }

    /// The first choice's place, and in a full window four times the second's.
    fn choices(&self) -> u8 {
        match self.ranked[..] {
            [first, second, _, _] => self.place(first) | self.place(second) << 2,
            [first, ..] => self.place(first),
            [] => 0,
        }
    }

    /// The places that tie with the first choice, and in a full window 16 times the second's.
    fn ties(&self) -> u8 {
        let tied_with = |choice: usize| {
            let like = self.ranked.get(choice).and_then(|&square| merit(self.window, square));
            let tied = self.ranked.iter().filter(|&&square| merit(self.window, square) == like);
            // Only the empty board has a ninth place, and that is a corner, which does not win.
            tied.fold(0, |places, &square| places | 1 << self.place(square))
        };
        if self.is_full() { tied_with(0) | tied_with(1) << 4 } else { tied_with(0) }
    }

    /// The plies of the first or the second choice, and 0 for a draw or one that is never read.
    fn plies(&self, choice: usize) -> u8 {
        let square = self.ranked.get(choice).filter(|_| choice == 0 || self.is_full());
        square.and_then(|&square| merit(self.window, square)?.0.plies()).unwrap_or(0)
    }
}

/// Slots that follow one another, and all have an entry.
struct Run {
    /// The slot after its last.
    end: usize,
    /// How many slots below it have none.
    gaps: usize,
}

fn runs(entries: &[Entry]) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let slot = entry.window.slot();
        match runs.last_mut() {
            Some(run) if run.end == slot => run.end += 1,
            _ => runs.push(Run { end: slot + 1, gaps: slot - index }),
        }
    }
    runs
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
