//! The windows, for what writes tables: build.rs and `codegen`.
//!
//! A window is also a position: the one that its moves reach from the empty board.

use std::{vec, vec::Vec};

use super::position::Position;
use crate::rules::{Square, Symmetry};

/// Every window, in the order of their slots.
pub(crate) fn all() -> Vec<Position> {
    let (mut windows, mut pending) = (Vec::new(), vec![Position::default()]);
    while let Some(window) = pending.pop() {
        windows.push(window);
        if window.history().count() < 5 {
            pending.extend(Square::ALL.iter().rev().filter_map(|&square| window.play(square).ok()));
        }
    }
    windows
}

/// The first symmetry that takes a window to the least slot of its class.
pub(crate) fn canonical_symmetry(window: Position) -> Symmetry {
    let least = Symmetry::ALL.into_iter().min_by_key(|&symmetry| window.transform(symmetry).slot());
    least.unwrap_or(Symmetry::Identity)
}
