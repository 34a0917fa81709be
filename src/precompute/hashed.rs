//! Writes the hashed table: a `phf::Map` from each symmetry class to its whole answer.

use super::Solution;
use crate::layout;

pub fn source(solution: &Solution) -> String {
    let mut map = phf_codegen::Map::new();
    for (class, entry) in solution.classes() {
        map.entry(layout::key(class), format!("{entry:?}"));
    }
    format!("static CLASSES: phf::Map<u16, Entry> = {{ use Square::*; {} }};\n", map.build())
}
