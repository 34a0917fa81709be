//! Solves for the words of a [`Set`](crate::mnk::strategy::set::Set).
//!
//! Each key is a linear equation over GF(2), whose unknowns lie in a window of 64 bits. Such a
//! banded system solves in linear time, with only a few more bits than equations.

use std::{vec, vec::Vec};

use rayon::prelude::*;

use crate::{mnk::strategy::set::Probe, tables::layout::MIX};

/// A hash has 16 bits to spare for the parities.
pub(super) const MAX_PLANES: usize = 16;
/// And 16 bits that pick the block.
const MAX_BLOCKS: usize = 1 << 16;
/// How many hashes to try at one size before growing.
const SEEDS_PER_SIZE: u32 = 16;

/// The parity of some of 64 neighbouring bits, in each plane.
#[derive(Clone, Copy, Default)]
struct Equation {
    unknowns: u64,
    parities: u32,
}

/// The smallest set that was found to give each key its answer.
pub(super) fn solve(answers: &[(u32, bool)], planes: usize) -> Option<Vec<u32>> {
    let fewest = answers.len().div_ceil(32).max(2);
    (fewest..=MAX_BLOCKS).step_by(fewest.div_ceil(100)).find_map(|blocks| {
        (0..SEEDS_PER_SIZE).into_par_iter().find_map_first(|nth| {
            let seed = MIX.wrapping_mul(nth + 1);
            let pivots = eliminate(answers, planes, seed, blocks)?;
            Some([vec![seed, planes as u32], substitute(&pivots, planes)].concat())
        })
    })
}

/// For each bit, the equation whose first unknown it is. `None` if the equations contradict.
fn eliminate(
    answers: &[(u32, bool)],
    planes: usize,
    seed: u32,
    blocks: usize,
) -> Option<Vec<Equation>> {
    let mut pivots = vec![Equation::default(); 32 * blocks];
    'answers: for &(key, is_member) in answers {
        let Probe { block, masks: [low, high], parities } = Probe::new(key, seed, blocks);
        let mut start = 32 * block;
        let mut unknowns = u64::from(high) << 32 | u64::from(low);
        let mut parities = (parities ^ u32::from(!is_member)) % (1 << planes);
        while unknowns != 0 {
            start += unknowns.trailing_zeros() as usize;
            unknowns >>= unknowns.trailing_zeros();
            let pivot = &mut pivots[start];
            if pivot.unknowns == 0 {
                *pivot = Equation { unknowns, parities };
                continue 'answers;
            }
            unknowns ^= pivot.unknowns;
            parities ^= pivot.parities;
        }
        if parities != 0 {
            return None;
        }
    }
    Some(pivots)
}

/// Settles each plane's bits, from the last to the first. A bit with no equation is 0.
fn substitute(pivots: &[Equation], planes: usize) -> Vec<u32> {
    let mut words = vec![0; pivots.len() / 32 * planes];
    for plane in 0..planes {
        let mut window = 0u64;
        for (index, pivot) in pivots.iter().enumerate().rev() {
            window <<= 1;
            let bit = ((window & pivot.unknowns).count_ones() ^ pivot.parities >> plane) & 1;
            window |= u64::from(bit);
            words[index / 32 * planes + plane] |= bit << (index % 32);
        }
    }
    words
}
