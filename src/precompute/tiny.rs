//! Writes the tiny table: bits chosen so that every probe's parity is the right answer.
//!
//! Each question is a linear equation over GF(2) whose unknowns lie in a window of 64 bits. Such
//! a banded system solves in linear time, with only a few more bits than equations.

use bitvec::{field::BitField, order::Lsb0, vec::BitVec};

use super::{Solution, minimax::moves};
use crate::{
    layout::{MIX, Probe},
    rules::Sides,
};

/// How many hashes to try at one size before adding a word.
const SEEDS_PER_SIZE: u32 = 8;

/// "Is `square` the move in `class`?", with its answer.
struct Question {
    class: Sides,
    square: usize,
    answer: bool,
}

pub fn source(solution: &Solution) -> String {
    let questions = questions(solution);
    let fewest = questions.len().div_ceil(32);
    let (seed, bits) = (fewest..2 * fewest)
        .flat_map(|words| (0..SEEDS_PER_SIZE).map(move |n| (words, MIX.wrapping_mul(2 * n + 1))))
        .find_map(|(words, seed)| Some((seed, solve(&questions, seed, words)?)))
        .expect("twice the bits are more than enough for any sound hash");
    let words: Vec<u32> = bits.chunks(32).map(BitField::load_le).collect();
    format!(
        "pub(crate) const SEED: u32 = {seed};\n\
         pub(crate) static WORDS: [u32; {}] = {words:?};\n",
        words.len()
    )
}

/// All that the reader will ever ask: it stops at the move, and never asks of the last square.
fn questions(solution: &Solution) -> Vec<Question> {
    solution
        .classes()
        .flat_map(|(class, entry)| {
            let asked = moves(class).take(moves(class).len() - 1);
            asked.filter(move |&square| square <= entry.best_move).map(move |square| Question {
                class,
                square: square.index(),
                answer: square == entry.best_move,
            })
        })
        .collect()
}

/// Gaussian elimination. `None` if the equations contradict each other under this seed.
fn solve(questions: &[Question], seed: u32, words: usize) -> Option<BitVec<u8, Lsb0>> {
    // At each bit, the equation whose first unknown it is.
    let mut pivots: Vec<Option<(u64, bool)>> = vec![None; 32 * words];
    for question in questions {
        let Probe { word, masks: [low, high] } =
            Probe::new(question.class, question.square, seed, words);
        let mut start = 32 * word;
        let mut unknowns = u64::from(high) << 32 | u64::from(low);
        let mut parity = question.answer;
        while unknowns != 0 {
            start += unknowns.trailing_zeros() as usize;
            unknowns >>= unknowns.trailing_zeros();
            match pivots[start] {
                Some(pivot) => (unknowns, parity) = (unknowns ^ pivot.0, parity ^ pivot.1),
                None => break,
            }
        }
        if unknowns != 0 {
            pivots[start] = Some((unknowns, parity));
        } else if parity {
            return None;
        }
    }

    let mut bits = BitVec::repeat(false, pivots.len());
    let mut window = 0u64;
    for (index, pivot) in pivots.iter().enumerate().rev() {
        window <<= 1;
        if pivot
            .is_some_and(|(unknowns, parity)| ((window & unknowns).count_ones() % 2 == 1) != parity)
        {
            window |= 1;
            bits.set(index, true);
        }
    }
    Some(bits)
}
