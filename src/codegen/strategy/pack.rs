//! Packs the rulings into words.
//!
//! Few positions are exceptions, so one set says cheaply which are suspect. A second set then
//! settles the squares of each suspect, whether it is an exception or got in by chance.

use std::{vec, vec::Vec};

use rayon::prelude::*;

use super::{
    ribbon,
    view::{Sides, View},
    walk::{Ruling, Rulings},
};
use crate::mnk::{
    squares_of,
    strategy::{packed::PACKING, rule::Rule, set::Set, signature::Signer},
};

/// Moves that are signed as a vetoed square is, each with its position. Other moves must be found.
pub(super) type Clashes = Vec<(Sides, u32)>;

/// The words that [`Packed`](crate::mnk::strategy::packed::Packed) reads.
pub(super) fn words(
    rule: &Rule<'_>,
    rulings: &Rulings,
    signer: Signer,
) -> Result<Vec<u32>, Clashes> {
    let suspects = suspects(rule, &rulings.all, signer).ok_or(Clashes::new())?;
    let answers = answers(rule, &rulings.all, Set::new(&suspects), signer)?;
    let vetoes = ribbon::solve(&answers, 1).ok_or(Clashes::new())?;
    let shape = [rule.rules.width(), rule.rules.height(), rule.rules.line()];
    let mut words = vec![PACKING];
    words.extend(shape.map(|number| number as u32));
    words.push(rulings.openings);
    for list in [rule.directions, rule.weights, &suspects, &vetoes] {
        words.push(list.len() as u32);
        words.extend(list);
    }
    words.extend([rule.threat, rule.patience, signer.seed, signer.rounds, signer.is_exact.into()]);
    Ok(words)
}

fn suspects(rule: &Rule<'_>, rulings: &[Ruling], signer: Signer) -> Option<Vec<u32>> {
    let exceptions = rulings.iter().filter(|ruling| ruling.vetoes != 0);
    let members = distinct(exceptions.filter_map(|at| Some((at.fingerprint?, true))).collect());
    let others = signed(rule, rulings, signer, |key| members.binary_search(&(key, true)).is_err());
    let others = distinct(others.map(|square| square.signature).collect()).len();
    // A plane costs a bit for each member, and halves the other squares that get in, at a bit each.
    // With no members it still costs two words.
    let bits = |planes: &usize| planes * members.len().max(64) + (others >> planes);
    ribbon::solve(&members, (1..=ribbon::MAX_PLANES).min_by_key(bits)?)
}

/// Each signature that the reader's move depends on, and whether it is vetoed.
fn answers(
    rule: &Rule<'_>,
    rulings: &[Ruling],
    suspects: Set<'_>,
    signer: Signer,
) -> Result<Vec<(u32, bool)>, Clashes> {
    let squares = || signed(rule, rulings, signer, move |key| suspects.contains(key));
    let answers = distinct(squares().map(|square| (square.signature, square.is_vetoed)).collect());
    if answers.is_sorted_by(|a, b| a.0 < b.0) {
        return Ok(answers);
    }
    let clashes = squares()
        .filter(|at| !at.is_vetoed && answers.binary_search(&(at.signature, true)).is_ok());
    Err(clashes.map(|square| (square.sides, square.bit)).collect())
}

struct Signed {
    sides: Sides,
    bit: u32,
    signature: u32,
    is_vetoed: bool,
}

/// The moves and the vetoes of each ruling whose fingerprint is `wanted`.
fn signed(
    rule: &Rule<'_>,
    rulings: &[Ruling],
    signer: Signer,
    wanted: impl Fn(u32) -> bool + Send + Sync,
) -> impl ParallelIterator<Item = Signed> {
    let wanted = rulings.par_iter().filter(move |ruling| ruling.fingerprint.is_some_and(&wanted));
    let faces = wanted.flat_map_iter(move |ruling| ruling.faces(rule, signer));
    faces.flat_map_iter(move |Ruling { sides, moves, vetoes, .. }| {
        let signatures = View::new(rule, sides).signatures(signer);
        squares_of(moves | vetoes).map(move |square| {
            let (bit, signature) = (1 << square, signatures.of(square));
            Signed { sides, bit, signature, is_vetoed: vetoes & bit != 0 }
        })
    })
}

fn distinct<T: Ord + Send>(mut items: Vec<T>) -> Vec<T> {
    items.par_sort_unstable();
    items.dedup();
    items
}
