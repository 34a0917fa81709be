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

/// The windows with the least slot of their classes.
pub(crate) fn classes() -> Vec<Position> {
    all().into_iter().filter(|window| window.window_symmetry() == Symmetry::Identity).collect()
}
