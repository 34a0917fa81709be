//! A large board's sample: one position from each of many plausible games.

use std::{collections::HashSet, iter};

use super::{
    Sample,
    depth::{examine, is_shallow},
    random::Random,
};
use crate::{
    Player,
    mnk::{Analysis, Game, LookupError, Oracle, Rules, Solver, squares_of, tactics},
    rules::MAX_SQUARES,
};

/// The effort without a find that ends a sample. A game counts as 1, and as more if it is solved.
const PATIENCE: u64 = 1 << 16;
const SOLVED: u64 = 16;
const UNPROVED: u64 = 1 << 10;

pub(super) fn draw<E: From<LookupError>>(
    mut solver: Solver,
    seed: u64,
    min_depth: Option<u8>,
    mut take: impl FnMut(Option<(Game, Analysis)>) -> Result<bool, E>,
) -> Result<Sample, E> {
    let (rules, mut random, mut seen) = (solver.rules(), Random(seed), HashSet::new());
    let candidates = iter::repeat_with(|| {
        let game = play(rules, &mut random)?;
        let is_wanted = !is_shallow(game.board(), game.turn(), min_depth);
        (is_wanted && seen.insert(game.board())).then_some(game)
    });
    let solve = |solver: &mut Solver, candidate: Option<Game>| -> Result<_, LookupError> {
        let Some(game) = candidate else { return Ok((None, 1)) };
        let truth = examine(solver, game.board(), game.turn(), min_depth);
        Ok(match LookupError::unless_at_limit(truth)? {
            Some(analysis) => (Some(game).zip(analysis), SOLVED),
            None => (None, UNPROVED),
        })
    };
    let (mut sample, mut effort) = (Sample::default(), 0);
    solver.map_on_every_core(candidates, solve, |solved| {
        let (found, cost) = solved.transpose()?.unwrap_or_default();
        sample.passed_over += usize::from(cost == UNPROVED);
        effort = if found.is_some() { 0 } else { effort + cost };
        Ok::<_, E>(take(found)? && effort < PATIENCE)
    })?;
    Ok(sample)
}

/// A game that is broken off at random. `None` if it ends before that.
fn play(rules: Rules, random: &mut Random) -> Option<Game> {
    let mut game = Game::new(rules, Player::X);
    // On the widest boards openings cannot be proved. Few real games get to be long.
    let opening = rules.squares().saturating_sub(36) as u64 / 3;
    let [one, other] = [(); 2].map(|()| random.below(rules.squares() as u64 - opening));
    for _ in 0..opening + one.min(other) {
        game.play(plausible_move(&game, random)?).ok()?;
    }
    (!game.board().is_game_over()).then_some(game)
}

/// One of careful's moves, picked by the sixth power of its weight: 1, and 2^marks for each line
/// through it that is open to either side. In misère lines attract nobody.
fn plausible_move(game: &Game, random: &mut Random) -> Option<usize> {
    let (board, mut weights) = (game.board(), [1u64; MAX_SQUARES]);
    for line in game.rules().lines().filter(|_| !game.rules().is_misere()) {
        if let [0, marks] | [marks, 0] = board.sides(Player::X).map(|side| side & line) {
            squares_of(line).for_each(|square| weights[square] += 1 << marks.count_ones().min(16));
        }
    }
    let moves = squares_of(tactics::careful::<u64>(board, game.turn()));
    // Up to this weight the chances of 64 squares add up within a word.
    let chance = |square: usize| weights[square].min(800).pow(6);
    let drawn = random.below(moves.clone().map(chance).sum());
    let mut passed = 0;
    moves.into_iter().find(|&square| {
        passed += chance(square);
        drawn < passed
    })
}
