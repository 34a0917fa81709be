//! A 95% interval must hold the truth about 95 times in 100.

use tic_tac_table::{
    Player,
    grade::{Plan, Share},
    mnk::{Board, BuiltIn, Oracle, Rules},
};

use crate::{benchmark, lowest, marks, minimax::Truth, perfect, random, rules};

fn holds(share: Share, truth: f64) -> bool {
    (share.low..=share.high).contains(&truth)
}

#[test]
fn the_interval_of_repeats_covers_random_plays_exact_accuracy() {
    let mut benchmark = benchmark(rules("6x1, line 2"), |plan| plan.repeat = 3);
    let covered = (0..400).filter(|&seed| {
        let report = benchmark.run(random(seed)).unwrap();
        holds(report.mean_accuracy.unwrap().share, report.accuracy.random_rate().unwrap())
    });
    let covered = covered.count();
    assert!((364..=394).contains(&covered), "{covered} of 400");
}

#[test]
fn the_interval_of_a_sample_covers_the_accuracy_over_its_move_numbers() {
    let truth = Truth::of(Rules::STANDARD);
    // 56 positions are 8 from each of the moves 2 to 8, which therefore weigh the same.
    let on_move = |number| {
        let boards = truth.0.keys().filter(|&&b| marks(b) == number && truth.allows_mistake(b));
        let errs =
            |&&board: &&Board| truth.is_mistake(board, board.available_moves().next().unwrap());
        1.0 - boards.clone().filter(errs).count() as f64 / boards.count() as f64
    };
    let exact = (1..8).map(on_move).sum::<f64>() / 7.0;
    let shares: Vec<Share> = (0..300)
        .map(|seed| {
            benchmark(Rules::STANDARD, |plan| {
                (plan.sample, plan.min_depth, plan.seed) = (Some(56), Some(1), seed)
            })
        })
        .map(|mut benchmark| benchmark.run(lowest).unwrap().mean_accuracy.unwrap().share)
        .collect();
    assert!(shares.iter().filter(|&&share| holds(share, exact)).count() >= 276);
    assert!(shares.iter().all(|share| share.high - share.low < 0.27));
}

#[test]
fn a_fixed_policy_on_every_position_has_no_luck_in_it() {
    let report = benchmark(Rules::STANDARD, |plan| plan.repeat = 2).run(lowest).unwrap();
    let (mean, rate) = (report.mean_accuracy.unwrap(), report.accuracy.rate().unwrap());
    assert_eq!((mean.passes, mean.share.low, mean.share.high), (2, rate, rate));
    assert_eq!(report.consistency.positions, 4520);
}

#[test]
fn games_give_the_share_lost_with_wilsons_interval() {
    let mut benchmark =
        benchmark(Rules::STANDARD, |plan| (plan.sample, plan.games) = (Some(1), 100));
    let [first, second] = benchmark.run(perfect).unwrap().games.unwrap();
    assert_eq!((first.drawn, second.drawn), (100, 100));
    assert_eq!(first.share_lost().unwrap().to_string(), "0.0% (95% interval: 0.0% to 3.7%)");

    // Gives up one game in five when it moves first.
    let mut openings = 0;
    let report = benchmark.run(|board, player| {
        openings += usize::from(board.is_empty());
        let resigns = board.is_empty() && openings % 5 == 0;
        Ok(BuiltIn.best_move(board, player).unwrap().filter(|_| !resigns).into())
    });
    let games = report.unwrap().games.unwrap();
    let lost = |side: Player| games[side as usize].share_lost().unwrap().to_string();
    assert_eq!(lost(Player::X), "20.0% (95% interval: 13.3% to 28.9%)");
    assert!(lost(Player::O).starts_with("0.0%"));
}

#[test]
fn the_interval_of_a_tiny_sample_with_repeats_has_width_and_covers() {
    // A fixed policy, whose repeats add nothing, and a random one. The truth is the mean of all.
    let both = |seed| {
        let mut benchmark = benchmark(Rules::STANDARD, |plan| {
            (plan.sample, plan.repeat, plan.seed) = (Some(3), 10, seed);
        });
        let reports = [benchmark.run(lowest), benchmark.run(random(seed))];
        reports.map(|report| report.unwrap().mean_accuracy.unwrap().share).into()
    };
    let (fixed, varying): (Vec<Share>, Vec<Share>) = (0..400).map::<(_, _), _>(both).unzip();
    for shares in [fixed, varying] {
        let truth = shares.iter().map(|share| share.rate).sum::<f64>() / 400.0;
        let covered = shares.iter().filter(|&&share| holds(share, truth)).count();
        assert!(covered >= 368, "{covered} of 400");
        assert!(shares.iter().all(|share| share.high - share.low > 0.2));
    }
}

#[test]
fn one_game_played_many_times_is_one_trial() {
    let change = |plan: &mut Plan| (plan.sample, plan.games) = (Some(1), 100);
    let resigning = benchmark(Rules::STANDARD, change).run(|_, _| Ok(None.into())).unwrap();
    let [first, second] = resigning.games.unwrap();
    assert!(first.lost == 100 && first.distinct == 1 && (2..=9).contains(&second.distinct));
    assert!(first.share_lost().unwrap().low < 0.25 && second.share_lost().unwrap().low > 0.95);
}
