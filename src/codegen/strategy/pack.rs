//! Packs a plan into words.
//!
//! Few positions are exceptions, so one set says cheaply which are suspect. A second set then
//! settles the squares of each suspect, whether it is an exception or got in by chance.

use std::{vec, vec::Vec};

use rayon::prelude::*;

use super::{
    CompileError, ribbon,
    walk::{Choice, Plan},
};
use crate::mnk::{
    squares_of,
    strategy::{
        packed::PACKING,
        rule::{Rule, Totals},
        set::Set,
        signature::Signer,
    },
};

/// Two signatures can be equal by chance, and need different answers. Other seeds then give others.
const ATTEMPTS: u32 = 64;

/// The words that [`Packed`](crate::mnk::strategy::packed::Packed) reads.
pub(super) fn words(rule: &Rule<'_>, plan: &Plan) -> Result<Vec<u32>, CompileError> {
    let [suspects, vetoes] = (0..ATTEMPTS)
        .find_map(|attempt| sets(rule, &plan.choices, attempt))
        .ok_or(CompileError::FailedCheck)?;

    let shape = [rule.rules.width(), rule.rules.height(), rule.rules.line()];
    let mut words = vec![PACKING];
    words.extend(shape.map(|number| number as u32));
    words.push(plan.openings);
    for list in [rule.directions, rule.weights, &suspects, &vetoes] {
        words.push(list.len() as u32);
        words.extend(list);
    }
    Ok(words)
}

fn sets(rule: &Rule<'_>, choices: &[Choice], attempt: u32) -> Option<[Vec<u32>; 2]> {
    let exceptions = choices.iter().filter(|choice| choice.vetoes != 0);
    let members = exceptions.filter_map(|choice| Some((choice.fingerprint?, true)));
    let members = distinct(members.collect())?;
    let others = choices.iter().filter(|choice| choice.fingerprint.is_some()).count();
    // A plane costs a bit for each member, and halves the others that get in, at about a bit each.
    // With no members it still costs two words.
    let bits = |planes: &usize| planes * members.len().max(64) + (others >> planes);
    let suspects = ribbon::solve(&members, (1..=ribbon::MAX_PLANES).min_by_key(bits)?, attempt)?;

    let set = Set::new(&suspects);
    let is_suspect = |choice: &&Choice| choice.fingerprint.is_some_and(|key| set.contains(key));
    let answers = choices.par_iter().filter(is_suspect).flat_map_iter(|choice| {
        let mut totals = Totals::default();
        rule.survey(choice.sides, &mut totals);
        let signer = Signer::new(rule.rules, choice.sides, &totals, set.seed);
        squares_of(choice.moves | choice.vetoes)
            .map(move |square| (signer.sign(rule.rules, square), choice.vetoes >> square & 1 == 1))
    });
    let answers = distinct(answers.collect())?;
    let vetoes = ribbon::solve(&answers, 1, attempt)?;
    Some([suspects, vetoes])
}

/// Each key once, with whether it is a member. `None` if a key has both answers.
fn distinct(mut answers: Vec<(u32, bool)>) -> Option<Vec<(u32, bool)>> {
    answers.par_sort_unstable();
    answers.dedup();
    answers.is_sorted_by(|a, b| a.0 < b.0).then_some(answers)
}
