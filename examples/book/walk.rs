//! Follows hard's own games, a move at a time, to find the positions that are dear to secure.
//!
//! A won game is followed to its end, through every reply. A drawn game has far too many positions,
//! so there it goes on only from the book's, and from the dearest of the others.

use std::{
    cell::RefCell,
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use rayon::prelude::*;
use tic_tac_table::{
    Player, Verdict,
    mnk::{Board, LookupError, Oracle, Rules, Search},
};

use crate::{Entries, Entry, position::Position};

/// The limit at which hard is followed.
const LIMIT: u64 = 5000;
/// Securing may take this many: 2,000 for its proof, and 500 for a move that is liked better.
const MOST_NODES: u64 = 2500;
/// A drawn game goes on from at most so many positions outside the book at each move, and from none
/// that takes fewer nodes than this.
const FOLLOWED: usize = 3000;
const CHEAP_NODES: u64 = 700;

/// What hard does in a position.
struct Step {
    position: Position,
    /// Empty if it has no move that is cheap to secure, or wins at once.
    squares: Vec<usize>,
    nodes: u64,
}

/// Gives how many positions it has seen.
pub fn add_dear_positions(
    rules: Rules,
    value: Verdict,
    entries: &mut Entries,
) -> Result<usize, LookupError> {
    // Each position that hard may face next, and what the one before it cost.
    let empty = Position::of(Board::empty(rules), Player::X);
    let mut starts = vec![empty, empty.turned()];
    if value == Verdict::Draw {
        let first_moves = |start: Position| (0..rules.squares()).map(move |at| start.after(at));
        starts.extend(starts.clone().into_iter().flat_map(first_moves));
    }
    let mut faced = BTreeMap::from_iter(starts.into_iter().map(|position| (position, 0)));
    let wide = |position: Position| {
        if position.board().rules() == rules { position } else { position.turned() }
    };

    let mut seen = 0;
    while !faced.is_empty() {
        seen += faced.len();
        let step = |(&position, &nodes_before)| step(position, value, nodes_before);
        let mut steps = faced.par_iter().map(step).collect::<Result<Vec<_>, _>>()?;

        let dear = steps.iter().filter(|step| step.nodes > MOST_NODES && step.squares.is_empty());
        let dear = BTreeSet::from_iter(dear.map(|step| wide(step.position)));
        let new = dear.into_par_iter().filter(|position| !entries.contains_key(position));
        let prove = |position| {
            let square = proved_move(position, value)?;
            Ok((position, Entry { square, result: value, evaluation: None }))
        };
        entries.extend(new.map(prove).collect::<Result<Vec<_>, LookupError>>()?);

        steps.sort_by_key(|step| Reverse(step.nodes));
        faced.clear();
        let mut followed = 0;
        for Step { position, squares, nodes } in steps {
            let mut next = Vec::from_iter(squares.into_iter().map(|square| position.after(square)));
            if let Some(entry) = entries.get(&wide(position)) {
                let after = wide(position).after(entry.square);
                next = vec![if wide(position) == position { after } else { after.turned() }];
            } else if value == Verdict::Draw && (nodes < CHEAP_NODES || followed == FOLLOWED) {
                continue;
            } else {
                followed += 1;
            }
            for reply in next.into_iter().flat_map(replies) {
                let before = faced.entry(reply).or_insert(0);
                *before = nodes.min(MOST_NODES).max(*before);
            }
        }
    }
    Ok(seen)
}

/// The unfinished positions after each of the opponent's moves.
fn replies(position: Position) -> impl Iterator<Item = Position> {
    let squares =
        position.board().available_moves().filter(move |_| !position.board().is_game_over());
    squares.map(move |square| position.after(square)).filter(|next| !next.board().is_game_over())
}

fn step(position: Position, goal: Verdict, nodes_before: u64) -> Result<Step, LookupError> {
    let board = position.board();
    let completes = |side| {
        board
            .available_moves()
            .find(|&at| board.play(at, side).is_ok_and(|next| next.has_won(side)))
    };
    if completes(Player::X).is_some() {
        return Ok(Step { position, squares: Vec::new(), nodes: 0 });
    } else if let Some(block) = completes(Player::O) {
        // A forced move costs nothing, and leaves the game as hard as it was.
        return Ok(Step { position, squares: vec![block], nodes: nodes_before });
    }
    with_search(board.rules(), LIMIT, |search| {
        let secured = search.secure(board, Player::X, goal)?.filter(|&(_, result)| result >= goal);
        let nodes = if secured.is_some() { search.nodes() } else { LIMIT };
        let mut squares =
            Vec::from_iter(secured.filter(|_| nodes <= MOST_NODES).map(|(square, _)| square));
        if goal == Verdict::Win && !squares.is_empty() {
            // Hard spends the rest on the fastest win, and what it remembers makes that go further.
            search.set_max_nodes(Some(4 * LIMIT));
            squares.extend(search.best_move(board, Player::X).ok().flatten());
        }
        Ok(Step { position, squares, nodes })
    })
}

/// A move that keeps this result, whatever it takes to prove. In a decided game it is the best.
pub fn proved_move(position: Position, result: Verdict) -> Result<usize, LookupError> {
    let board = position.board();
    let square = with_search(board.rules(), u64::MAX, |search| match result {
        Verdict::Draw => Ok(search.secure(board, Player::X, result)?.map(|(square, _)| square)),
        _ => search.best_move(board, Player::X),
    });
    Ok(square?.expect("hard has kept the game's value so far"))
}

/// Lends a search that knows nothing, so that no answer depends on which thread finds it.
fn with_search<T>(rules: Rules, limit: u64, work: impl FnOnce(&mut Search<&mut [u64]>) -> T) -> T {
    // As many words as a `Solver` has.
    thread_local!(static MEMORY: RefCell<Vec<u64>> = RefCell::new(vec![0; 1 << 20]));
    MEMORY.with_borrow_mut(|memory| {
        let search = Search::new(rules, &mut memory[..]).expect("the book has no misère");
        work(&mut search.with_max_nodes(Some(limit)))
    })
}
