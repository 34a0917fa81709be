//! What the levels ask about a set of squares, worked out ahead for each of the 512 sets.

use super::layout::Facts;
use crate::rules::{Square, lines::FULL};

// Defines FACTS, and ORBITS: where a set of symmetries takes each square.
include!(concat!(env!("OUT_DIR"), "/by_mask.rs"));

#[inline]
pub(crate) fn facts(mask: u16) -> &'static Facts {
    &FACTS[usize::from(mask & FULL)]
}

#[inline]
pub(crate) fn orbit(symmetries: u8, square: Square) -> u16 {
    ORBITS[usize::from(symmetries)][square.index()]
}
