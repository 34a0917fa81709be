//! What a reader must do, in any language.

use std::{env, sync::LazyLock};

use rayon::prelude::*;
use tic_tac_table::{
    Player,
    mnk::{Board, Oracle, Rules, Solver},
};

use crate::{
    geometry::{Geometry, Sides, bits},
    minimax,
    per_thread::PerThread,
    readers::{BEST_MOVE, CAREFUL, HARD_MOVES, ROLL, Reader, STATE, WINNING_LINE},
};

fn require(holds: bool, reader: &Reader, what: &str, sides: Sides) -> Result<(), String> {
    if holds { Ok(()) } else { Err(format!("{}: {what} at {sides:x?}", reader.language())) }
}

fn is_among(squares: u32, allowed: u32) -> bool {
    squares != 0 && squares & !allowed == 0
}

/// The best move and each of hard's moves are best, by minimax, and hard opens on every best square.
///
/// Beyond 12 squares only the first reader is asked them all, unless `TTT_EVERY_IMAGE` is set. The
/// others must agree with it on one image of each.
pub fn every_position(geometry: &Geometry, readers: &[Reader]) -> Result<(), String> {
    let solved = minimax::solve(geometry);
    let rules = rules(geometry);
    let is_shared = |&&(sides, _): &&(Sides, u32)| {
        geometry.squares <= 12 || wants_every_image() || chosen_image(rules, sides) == sides
    };
    let shared: Vec<_> = solved.par_iter().filter(is_shared).copied().collect();
    let ask = |reader: &Reader, solved: &[(Sides, u32)]| {
        let positions: Vec<Sides> = solved.iter().map(|&(sides, _)| sides).collect();
        let answers = reader.ask(&[HARD_MOVES, BEST_MOVE], &positions);
        for (i, &(sides, best)) in solved.iter().enumerate() {
            let (hard, best_move) = (answers[0][i], answers[1][i]);
            let are_best = is_among(hard, best) && is_among(best_move, best);
            require(are_best, reader, "a move is not best", sides)?;
            require(sides != [0, 0] || hard == best, reader, "an opening is missing", sides)?;
        }
        Ok::<_, String>(answers)
    };
    if shared.len() < solved.len() {
        ask(&readers[0], &solved)?;
    }
    let first = ask(&readers[0], &shared)?;
    readers[1..].par_iter().try_for_each(|reader| {
        require(ask(reader, &shared)? == first, reader, "the moves are not Rust's", [0, 0])
    })
}

fn wants_every_image() -> bool {
    static IS_SET: LazyLock<bool> = LazyLock::new(|| env::var_os("TTT_EVERY_IMAGE").is_some());
    *IS_SET
}

pub fn rules(geometry: &Geometry) -> Rules {
    let [width, height, line] = geometry.shape;
    Rules::new(width, height, line).unwrap()
}

/// The one position that stands for all those that a symmetry makes equal, turned this way or that.
pub fn chosen_image(rules: Rules, [mine, theirs]: Sides) -> Sides {
    let least = Board::from_masks(rules, mine.into(), theirs.into()).unwrap().canonical();
    let nth = (least.mask(Player::X) % 31 + least.mask(Player::O) % 29) as usize;
    let turned = least.transform(rules.symmetries()[nth % rules.symmetries().len()]).unwrap();
    Player::ALL.map(|player| turned.mask(player) as u32)
}

/// Follows each of hard's moves and each reply, as first player and as second. The search judges the
/// moves. Where more than `limit` positions have the same number of marks, it samples them.
///
/// A game is followed until it ends or no line is open. From there any move draws. Of the positions
/// that a symmetry makes equal, it takes one, unless `TTT_EVERY_IMAGE` is set.
pub fn games(geometry: &Geometry, readers: &[Reader], limit: usize) -> Result<(), String> {
    let solvers = PerThread::new(Solver::new(rules(geometry)).unwrap());
    let any_move = |positions: Vec<Sides>| {
        after(geometry, positions.into_par_iter().map(|sides| (sides, geometry.empty(sides))))
    };

    for mut positions in [vec![[0, 0]], any_move(vec![[0, 0]])] {
        while !positions.is_empty() {
            if positions.len() > limit {
                fastrand::Rng::with_seed(1).shuffle(&mut positions);
                positions.truncate(limit);
            }
            let answers: Vec<Vec<u32>> = readers
                .par_iter()
                .map(|reader| reader.ask(&[HARD_MOVES], &positions).remove(0))
                .collect();
            let judge = |(i, &sides): (usize, &Sides)| {
                let played = answers.iter().fold(0, |played, answers| played | answers[i]);
                let best = best_among(&mut solvers.get(), sides, played & geometry.empty(sides));
                for (reader, moves) in readers.iter().zip(&answers) {
                    require(is_among(moves[i], best), reader, "a move is not best", sides)?;
                    require(moves[i] == answers[0][i], reader, "the moves are not Rust's", sides)?;
                }
                Ok((sides, played))
            };
            let played: Result<Vec<_>, String> =
                positions.par_iter().enumerate().map(judge).collect();
            positions = any_move(after(geometry, played?.into_par_iter()));
        }
    }
    Ok(())
}

fn best_among(solver: &mut Solver, [mine, theirs]: Sides, moves: u32) -> u32 {
    let board = Board::from_masks(solver.rules(), mine.into(), theirs.into()).unwrap();
    let best = solver.evaluate(board, Player::X).unwrap();
    let is_best = |bit: &u32| {
        let next = board.play(bit.trailing_zeros() as usize, Player::X).unwrap();
        let reply = solver.evaluate(next, Player::O).unwrap();
        reply.plies() + 1 == best.plies()
            && reply.score().partial_cmp(&0.0) == 0f32.partial_cmp(&best.score())
    };
    bits(moves).filter(is_best).sum()
}

/// The positions that these moves lead to, in which a line can still be made.
fn after(geometry: &Geometry, moves: impl ParallelIterator<Item = (Sides, u32)>) -> Vec<Sides> {
    let rules = rules(geometry);
    let mut next: Vec<u64> = moves
        .flat_map_iter(|([mine, theirs], moves)| bits(moves).map(move |bit| [theirs, mine | bit]))
        .map(|sides| if wants_every_image() { sides } else { chosen_image(rules, sides) })
        .map(|[mine, theirs]| u64::from(mine) << 32 | u64::from(theirs))
        .collect();
    next.par_sort_unstable();
    next.dedup();
    let sides = next.into_par_iter().map(|pair| [(pair >> 32) as u32, pair as u32]);
    sides.filter(|&sides| !geometry.is_over(sides) && !geometry.is_dead(sides)).collect()
}

/// On random masks, good and bad: the refusals, each level's squares, symmetry and the lines.
pub fn any_masks(geometry: &Geometry, readers: &[Reader]) -> Result<(), String> {
    let originals = random_masks(geometry);
    let flips = [Geometry::flip_rows, Geometry::flip_across];
    let is_on_board = |sides: &Sides| (sides[0] | sides[1]) >> geometry.squares == 0;
    let flipped = |sides: Sides, flip: usize| match is_on_board(&sides) {
        true => sides.map(|mask| flips[flip](geometry, mask)),
        false => sides,
    };
    let positions: Vec<Sides> =
        originals.iter().flat_map(|&sides| [sides, flipped(sides, 0), flipped(sides, 1)]).collect();

    let questions =
        [0, ROLL, ROLL + 1, 100, CAREFUL, 101, HARD_MOVES, BEST_MOVE, WINNING_LINE, STATE];
    let first = readers[0].ask(&[100], &positions).remove(0);
    for reader in readers {
        let answers = reader.ask(&questions, &positions);
        for (i, &sides) in positions.iter().enumerate().step_by(3) {
            let [mine, theirs] = sides;
            let [easy, low, high, hard, careful, no_level, hard_moves, best_move, line, state] =
                std::array::from_fn(|question| answers[question][i]);
            let check = |holds, what| require(holds, reader, what, sides);

            if !matches!(reader, Reader::Rust(_)) {
                let has_won = geometry.winning_line(mine) != 0;
                check(line == geometry.winning_line(mine), "the winning line is wrong")?;
                let expected = u32::from(has_won) + 2 * u32::from(geometry.is_over(sides));
                check(state == expected, "the state is wrong")?;
            }
            check(no_level == 0, "a bad level is taken")?;
            let in_turn = matches!(theirs.count_ones().checked_sub(mine.count_ones()), Some(0 | 1));
            if !is_on_board(&sides) || mine & theirs != 0 || !in_turn || geometry.is_over(sides) {
                let all = easy | low | high | hard | careful | hard_moves | best_move;
                check(all == 0, "a bad board is answered")?;
                continue;
            }
            check([easy, low] == [geometry.empty(sides); 2], "easy's squares are wrong")?;
            check(careful == geometry.careful(sides), "careful's squares are wrong")?;
            check(is_among(hard, careful), "hard fails to win, to block or to move")?;
            check(hard == first[i], "the moves are not Rust's")?;
            check([high, hard_moves] == [hard; 2], "hard's squares differ by level")?;
            check((best_move != 0) == (geometry.squares <= 16), "best_move is wrongly offered")?;
            let turned = flips.map(|flip| flip(geometry, hard));
            check(turned == answers[3][i + 1..i + 3], "hard does not turn with the board")?;
        }
    }
    Ok(())
}

/// Boards from random play that goes on after a line. One in four then has a bit flipped.
fn random_masks(geometry: &Geometry) -> Vec<Sides> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut squares: Vec<usize> = (0..geometry.squares).collect();
    let board = |nth: usize| {
        random.shuffle(&mut squares);
        let marked = &squares[..random.usize(..=squares.len())];
        let mut sides = marked.iter().fold([0, 0], |[mine, theirs], at| [theirs, mine | 1 << at]);
        if nth % 4 == 0 {
            sides[random.usize(..2)] ^= 1 << random.u32(..32);
        }
        sides
    };
    (0..600).map(board).collect()
}
