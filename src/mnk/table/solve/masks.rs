//! What the solver needs to know about every mask, worked out once.

use std::{vec, vec::Vec};

use crate::mnk::{MAX_TABLE_SQUARES, Rules, images::Images};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lines {
    None,
    /// One move can have completed them all.
    Meeting,
    /// No square is on them all, so no game reaches this mask.
    Apart,
}

/// One mask under each symmetry.
pub(super) type MaskImages = [u32; 8];

pub(super) fn images_of(rules: Rules, mask: u32) -> MaskImages {
    Images::of(rules, [mask, 0]).all().map(|[image, _]| image)
}

pub(super) fn union(first: MaskImages, second: MaskImages) -> MaskImages {
    std::array::from_fn(|symmetry| first[symmetry] | second[symmetry])
}

pub(super) struct Masks {
    pub(super) lines: Vec<Lines>,
    /// `index::place` of each mask.
    pub(super) places: Vec<u32>,
    /// Each canonical mask's row in its layer.
    pub(super) rows: Vec<u32>,
    /// The images of each single square.
    pub(super) squares: Vec<MaskImages>,
    classes: [Vec<u32>; MAX_TABLE_SQUARES + 1],
}

impl Masks {
    pub(super) fn new(rules: Rules) -> Self {
        let count = 1 << rules.squares();
        let half = rules.squares() / 2;
        let low: Vec<MaskImages> = (0..1 << half).map(|mask| images_of(rules, mask)).collect();
        let (mut places, mut rows) = (vec![0; count], vec![0; count]);
        let mut seen = [0; MAX_TABLE_SQUARES + 1];
        let mut classes = [const { Vec::new() }; MAX_TABLE_SQUARES + 1];
        for top in (0..count as u32).step_by(low.len()) {
            let high = images_of(rules, top);
            for (mask, low) in (top..).zip(&low) {
                let marks = mask.count_ones() as usize;
                places[mask as usize] = seen[marks];
                seen[marks] += 1;
                if union(high, *low).iter().all(|&image| image >= mask) {
                    rows[mask as usize] = classes[marks].len() as u32;
                    classes[marks].push(mask);
                }
            }
        }
        let squares = (0..rules.squares()).map(|square| images_of(rules, 1 << square)).collect();
        Self { lines: lines(rules), places, rows, squares, classes }
    }

    /// The canonical masks with this many marks, in rising order.
    pub(super) fn classes(&self, marks: usize) -> &[u32] {
        &self.classes[marks]
    }
}

fn lines(rules: Rules) -> Vec<Lines> {
    let mut shared = vec![u32::MAX; 1 << rules.squares()];
    for line in rules.lines32() {
        // Steps through the masks that cover the line.
        let mut mask = line;
        while let Some(squares) = shared.get_mut(mask as usize) {
            *squares &= line;
            mask = (mask + 1) | line;
        }
    }
    let kind = |squares| match squares {
        u32::MAX => Lines::None,
        0 => Lines::Apart,
        _ => Lines::Meeting,
    };
    shared.into_iter().map(kind).collect()
}
