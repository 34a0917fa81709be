//! Writes down what the rules say about each set of squares.

use crate::{
    layout::Facts,
    rules::{
        Square, Squares, Symmetry,
        lines::{FULL, completing},
    },
};

pub fn source() -> String {
    let facts: Vec<Facts> = (0..=FULL).map(facts).collect();
    let orbits: Vec<[u16; 9]> = (0..=u8::MAX).map(orbits).collect();
    format!(
        "static FACTS: [Facts; 512] = {{ use Square::*; {facts:?} }};\n\
         static ORBITS: [[u16; 9]; 256] = {orbits:?};\n"
    )
}

fn facts(mask: u16) -> Facts {
    let keeping = Symmetry::ALL.into_iter().filter(|symmetry| symmetry.keeps(mask));
    let mut squares = Squares::from_mask(mask);
    Facts {
        completing: completing(mask, FULL),
        symmetries: keeping.map(|symmetry| 1 << symmetry as u8).sum(),
        count: squares.len() as u8,
        squares: std::array::from_fn(|_| squares.next()),
    }
}

fn orbits(symmetries: u8) -> [u16; 9] {
    let is_among = |symmetry: Symmetry| symmetries >> symmetry as u8 & 1 == 1;
    Square::ALL.map(|square| Symmetry::orbit(square, is_among))
}
