//! The book: each entry against a search that has none, and hard's games with it.

use std::{cmp::Reverse, collections::HashSet, time::Duration};

use rayon::prelude::*;
use tic_tac_table::{
    Level, Player, Verdict,
    mnk::{Board, Game, LookupError, MoveVerdict, Oracle, Rules, Search, Solver},
};

use crate::{rules, search::with_words};

const FILES: [&str; 3] = [
    include_str!("../../book/8x4-line-4.txt"),
    include_str!("../../book/9x4-line-4.txt"),
    include_str!("../../book/8x8-line-5.txt"),
];
const WORDS: usize = 1 << 20;

/// A line of a file. X is to move.
struct Entry {
    board: Board,
    square: usize,
    claim: String,
}

fn entries(file: &str) -> Vec<Entry> {
    let mut lines = file.lines().filter(|line| !line.starts_with('#'));
    let rules: Rules = lines.next().unwrap().parse().unwrap();
    let mask =
        |squares: &str| squares.split_whitespace().map(|at| 1 << at.parse::<u8>().unwrap()).sum();
    let entry = |line: &str| {
        let (position, answer) = line.split_once(": ").unwrap();
        let ((mine, theirs), (square, claim)) =
            (position.split_once('/').unwrap(), answer.split_once(' ').unwrap());
        let board = Board::from_masks(rules, mask(mine), mask(theirs)).unwrap();
        Entry { board, square: square.parse().unwrap(), claim: claim.into() }
    };
    lines.map(entry).collect()
}

fn is_true(
    search: &mut Search<Vec<u64>>,
    Entry { board, square, claim }: &Entry,
    is_drawn: bool,
) -> bool {
    let after = board.play(*square, Player::X).unwrap();
    let mut wins = |board, player, winner| search.wins(board, player, winner).unwrap();
    match claim.as_str() {
        "draw" => !wins(after, Player::O, Player::O),
        "win" => wins(after, Player::O, Player::X),
        _ if claim.starts_with("draw") => {
            *claim == format!("draw in {}", board.available_moves().count())
                && !wins(after, Player::O, Player::O)
                // An extra mark never hurts its owner, so if the first player cannot win, nor can the second.
                && ((is_drawn && !board.is_empty()) || !wins(*board, Player::X, Player::X))
        }
        _ => {
            let (best, reply) =
                (search.evaluate(*board, Player::X), search.evaluate(after, Player::O));
            let (best, reply) = (best.unwrap(), reply.unwrap());
            best.to_string() == *claim
                && reply.result() != Verdict::Draw
                && reply.plies() + 1 == best.plies()
        }
    }
}

#[test]
#[ignore = "millions of nodes"]
fn every_entry_is_proved_again() {
    assert_eq!(std::fs::read_dir("book").unwrap().count(), FILES.len());
    FILES.par_iter().for_each(|file| {
        let entries = entries(file);
        let mut search = with_words(entries[0].board.rules(), 4 * WORDS);
        let is_drawn = entries[0].board.is_empty() && entries[0].claim.starts_with("draw");
        // Later positions come first, since their proofs are parts of the earlier ones'.
        for entry in entries.iter().rev() {
            assert!(is_true(&mut search, entry, is_drawn), "{:?}: {}", entry.board, entry.square);
        }
    });
}

#[test]
fn a_spoilt_entry_is_found_out() {
    let mut search = with_words(rules(8, 4, 4), WORDS);
    let mut entry = entries(FILES[0]).pop().unwrap();
    assert!(is_true(&mut search, &entry, true));
    entry.claim = "win".into();
    assert!(!is_true(&mut search, &entry, true));
    let analysis = search.analyze(entry.board, Player::X).unwrap();
    let is_mistake = |&square: &usize| analysis.verdict(square) == MoveVerdict::Mistake;
    (entry.square, entry.claim) =
        (entry.board.available_moves().find(is_mistake).unwrap(), "draw".into());
    assert!(!is_true(&mut search, &entry, true));
}

fn with_book(rules: Rules, nodes: u64) -> Search<Vec<u64>> {
    let mut search = with_words(rules, WORDS).with_max_nodes(Some(nodes));
    search.set_book(true);
    search
}

/// A game's board under each symmetry, either way round and with either side's marks.
fn views(board: Board, player: Player) -> Vec<(Board, Player)> {
    let (rules, [x, o]) = (board.rules(), Player::ALL.map(|side| board.mask(side)));
    let (width, height) = (rules.width(), rules.height());
    let turn = |mask: u64| {
        (0..64)
            .filter(|at| mask >> at & 1 == 1)
            .map(|at| 1 << (at % width * height + at / width))
            .sum()
    };
    let turned =
        Board::from_masks(crate::rules(height, width, rules.line()), turn(o), turn(x)).unwrap();
    let images = |(board, player): (Board, Player)| {
        board
            .rules()
            .symmetries()
            .iter()
            .map(move |&symmetry| (board.transform(symmetry).unwrap(), player))
    };
    [(board, player), (turned, player.opponent())].into_iter().flat_map(images).collect()
}

#[test]
fn hard_plays_each_entry_in_every_view_with_no_search() {
    for entry in FILES.into_iter().flat_map(entries) {
        let after = views(entry.board.play(entry.square, Player::X).unwrap(), Player::X);
        for (board, player) in views(entry.board, Player::X) {
            let mut search = with_words(board.rules(), 0).with_max_nodes(Some(0));
            search.set_book(true);
            let decision =
                search.decide(Level::Hard, board, player, || fastrand::u32(..)).unwrap().unwrap();
            assert!(
                after.contains(&(board.play(decision.square(), player).unwrap(), player)),
                "{board:?}"
            );
            // Only a move that is proved best is given as that.
            let is_exact = entry.claim.contains(" in ");
            assert_eq!(decision.is_guess(), !is_exact && search.evaluate(board, player).is_err());
            assert_eq!(search.best_move(board, player).is_ok(), is_exact, "{board:?}");
            assert!(
                !is_exact || search.evaluate(board, player).unwrap().to_string() == entry.claim
            );
        }
    }
}

#[test]
fn the_empty_board_is_wholly_known_and_hard_varies_its_opening() {
    for (rules, value, best, openings) in [
        (rules(8, 8, 5), "draw in 64", 64, &[27, 28, 35, 36][..]),
        (rules(9, 4, 4), "win in 23", 2, &[13, 22]),
        (rules(4, 9, 4), "win in 23", 2, &[17, 18]),
        (rules(4, 8, 4), "draw in 32", 32, &[13, 14, 17, 18]),
    ] {
        let (mut search, empty) = (with_book(rules, 1000), Board::empty(rules));
        let analysis = search.analyze_partly(empty, Player::O).unwrap().complete().unwrap();
        assert_eq!(
            (analysis.evaluation().to_string(), analysis.best_moves().len()),
            (value.into(), best)
        );
        assert_eq!(search.best_moves(empty, Player::O), Ok(analysis.best_moves()));
        assert!(
            crate::oracles::choices(&mut search, Level::Hard, empty, Player::O).iter().eq(openings)
        );
        assert_eq!(search.nodes(), 0);

        let mut solver = Solver::new(rules).unwrap().with_max_nodes(Some(1));
        assert_eq!(solver.clone().evaluate(empty, Player::X), Ok(analysis.evaluation()));
        solver = solver.without_book();
        assert_eq!(solver.evaluate(empty, Player::X), Err(LookupError::NodeLimit));
    }
}

/// Follows every game that hard begins, and gives how many positions it faced.
fn wins_every_game(rules: Rules, nodes: u64) -> usize {
    let (mut faced, mut count) = (vec![Board::empty(rules)], 0);
    // Without the book, hard may play otherwise in a mirror image.
    let has_book = with_book(rules, 0).evaluate(faced[0], Player::X).is_ok();
    while !faced.is_empty() {
        count += faced.len();
        let play = |search: &mut Search<Vec<u64>>, &board: &Board| {
            let square = search.choose_move(Level::Hard, board, Player::X, || 0).unwrap().unwrap();
            let after = board.play(square, Player::X).unwrap();
            assert!(!after.is_game_over() || after.has_won(Player::X), "{board:?}");
            let replies =
                Vec::from_iter(after.available_moves().flat_map(|at| after.play(at, Player::O)));
            assert!(!replies.iter().any(|next| next.is_game_over()), "{board:?}");
            let views = |next: Board| match has_book {
                true => vec![next.canonical()],
                false => rules.symmetries().iter().flat_map(|&it| next.transform(it)).collect(),
            };
            Vec::from_iter(replies.into_iter().flat_map(views))
        };
        let next: HashSet<Board> =
            faced.par_iter().map_init(|| with_book(rules, nodes), play).flatten_iter().collect();
        faced = next.into_iter().collect();
    }
    count
}

#[test]
#[ignore = "a million positions"]
fn hard_wins_every_game_that_starts_won() {
    for rules in [rules(6, 6, 4), rules(9, 4, 4), rules(4, 9, 4)] {
        let faced = wins_every_game(rules, 5000);
        println!("{rules}: {faced} positions");
        assert!(faced > 10_000);
    }
}

#[derive(Clone, Copy, Debug)]
enum Rival {
    /// Careful, which is random but for wins and blocks.
    Random,
    /// Hard with four times the nodes, from a random opening.
    Stronger,
    /// Of the moves on the fullest lines, the one whose answer costs hard most.
    Steering,
}

/// Hard's result in one game. `search` is another hard, for the rival.
fn play(
    hard: &mut Solver,
    search: &mut Search<Vec<u64>>,
    side: Player,
    rival: Rival,
    seed: u64,
) -> Game {
    let (mut game, mut random) =
        (Game::new(hard.rules(), Player::X), fastrand::Rng::with_seed(seed));
    let opening = random.usize(1..6);
    while !game.board().is_game_over() {
        let (board, player, mut draw) = (game.board(), game.turn(), || random.u32(..));
        let square = match rival {
            _ if player == side => hard.choose_move(Level::Hard, board, player, draw).unwrap(),
            Rival::Random => search.choose_move(Level::Careful, board, player, draw).unwrap(),
            _ if game.history().len() < opening => {
                let ranking = ranked(search, board, player);
                Some(ranking[draw() as usize % 20])
            }
            Rival::Stronger => {
                search.set_max_nodes(Some(20_000));
                search.choose_move(Level::Hard, board, player, draw).unwrap()
            }
            Rival::Steering => {
                ranked(search, board, player).into_iter().take(6).min_by_key(|&square| {
                    let after = board.play(square, player).unwrap();
                    search.set_max_nodes(Some(5000));
                    search.clear();
                    let secured =
                        (!after.is_game_over()).then(|| search.secure(after, side, Verdict::Draw));
                    let loses_at_once = matches!(secured, Some(Ok(Some((_, Verdict::Win)))));
                    (secured.is_some(), loses_at_once, Reverse(search.nodes()))
                })
            }
        };
        game.play(square.unwrap()).unwrap();
    }
    game
}

fn ranked(search: &mut Search<Vec<u64>>, board: Board, player: Player) -> Vec<usize> {
    search.set_max_nodes(Some(0));
    search.analyze_partly(board, player).unwrap().ranking().collect()
}

/// `TTT_GAMES` sets how many games each rival gets on each side of each board, and with `TTT_MILLIS`
/// hard has so much time in place of 5,000 nodes.
#[test]
#[ignore = "hundreds of games"]
fn hard_keeps_the_games_value_against_every_rival() {
    let setting = |name| std::env::var(name).ok().map(|value| value.parse::<u64>().unwrap());
    let (games, millis) = (setting("TTT_GAMES").unwrap_or(20), setting("TTT_MILLIS"));
    let drawn = [rules(8, 8, 5), rules(8, 4, 4), rules(4, 8, 4), rules(7, 7, 5)];
    let won = [rules(9, 4, 4), rules(4, 9, 4), rules(6, 6, 4)];
    let matches = drawn.into_iter().flat_map(|rules| Player::ALL.map(|side| (rules, side)));
    for (rules, side) in matches.chain(won.map(|rules| (rules, Player::X))) {
        for rival in [Rival::Random, Rival::Stronger, Rival::Steering] {
            let fails = |search: &mut Search<Vec<u64>>, seed| {
                let mut hard = match millis {
                    Some(millis) => {
                        Solver::new(rules).unwrap().with_max_time(Duration::from_millis(millis))
                    }
                    None => Solver::new(rules).unwrap().with_max_nodes(Some(5000)),
                };
                let game = play(&mut hard, search, side, rival, seed);
                let is_kept = if won.contains(&rules) {
                    game.board().has_won(side)
                } else {
                    !game.board().has_won(side.opponent())
                };
                (!is_kept).then(|| game.to_string())
            };
            let failed: Vec<String> = (0..games)
                .into_par_iter()
                .map_init(|| with_book(rules, 0), fails)
                .flatten()
                .collect();
            assert!(failed.is_empty(), "{side} against {rival:?}: {failed:#?}");
        }
    }
}

#[test]
fn hard_secures_a_draw_before_it_looks_for_better() {
    let game: Game = "8x8, line 5; X: 33 27 45 28 34 35 29 19 43 37 46 42 49".parse().unwrap();
    let mut exact = with_words(game.rules(), WORDS);
    let square =
        with_book(game.rules(), 5000).choose_move(Level::Hard, game.board(), Player::O, || 0);
    let verdict = |exact: &mut Search<_>, square| {
        exact.analyze_move(game.board(), Player::O, square).unwrap().verdict(square)
    };
    assert_eq!(
        [verdict(&mut exact, 36), verdict(&mut exact, square.unwrap().unwrap())],
        [MoveVerdict::Mistake, MoveVerdict::Best]
    );
}
