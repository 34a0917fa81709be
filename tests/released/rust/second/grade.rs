use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    str::FromStr,
    time::Duration,
};

use tic_tac_table::{
    Level, Player,
    grade::{
        Accuracy, Consistency,
        mnk::{
            Baseline, Benchmark, Games, Grader, MeanAccuracy, Mistake, Nodes, ParseBaselineError,
            Plan, Reason, Reply, Report, Sample, Share, ShortestLoss, Stop, Times, Timing,
            positions,
        },
    },
    mnk::{Analysis, Board, Solver},
};

use super::{FIVE, on};
use crate::rust::Transcript;

fn write_down(out: &mut Transcript, report: &Report) {
    let accuracy = |a: &Accuracy| (a.positions, a.correct);
    let mistake = |m: &Mistake| {
        (m.board, m.player, m.square, m.played.to_string(), m.best.plies(), m.best_moves.clone())
    };
    let Consistency { positions, differed, .. } = report.consistency;
    let counts: [usize; 5] =
        [report.mistakes, report.slower, report.illegal, report.unreadable, report.failed];
    let timing = |t: Timing| {
        let times: [Times; 2] = [t.player, t.solver];
        let nodes = t.nodes.map(|n: Nodes| n.mean <= n.worst as f64);
        (t.moves, t.warm_up, times.map(|t| t.median <= t.worst), t.pipe.is_some(), nodes)
    };
    let ShortestLoss { first, second, .. } = &report.shortest_loss;
    let _: [&Option<Vec<usize>>; 2] = [first, second];
    show!(
        out,
        (report.rules, report.positions, report.expected, report.complete, report.sample_seed),
        (counts, report.is_perfect(), positions, differed, report.consistency.varies()),
        (accuracy(&report.accuracy), report.by_move.iter().map(accuracy).collect::<Vec<_>>()),
        report.worst_mistakes.iter().map(mistake).collect::<Vec<_>>(),
        report.games.map(|sides| sides.map(|games| (games.played(), games.perfect_result))),
        (report.timing.map(timing), report.mean_time.is_some(), report.worst_time.is_some()),
        report.stopped.as_ref().map(|stop| (stop.reason, stop.reason.to_string())),
    );
}

#[test]
fn benchmarks() {
    implements!(Report: Clone + Debug + Display + PartialEq);
    implements!(Plan: Copy + Debug + Default + Eq);
    implements!(Reply: Copy + Debug + Eq + From<Option<usize>>);
    implements!(Stop: Clone + Eq + Error);
    implements!(Reason: Copy + Debug + Display + Eq + Hash);
    implements!(Baseline: Copy + Debug + Display + Eq + Hash + FromStr<Err = ParseBaselineError>);
    implements!(Games, Times: Copy + Debug + Eq);
    implements!(MeanAccuracy, Share, Timing, Nodes: Copy + Debug + PartialEq);
    implements!(Mistake, ShortestLoss: Clone + Debug + Eq);
    implements!(Grader: Clone + Debug);
    fn is_shared<T: Clone + Debug + Send + Sync>() {}
    is_shared::<Benchmark>();

    let solver = Solver::new("4x3, line 3".parse().unwrap()).unwrap();
    let mut plan = Plan::default();
    (plan.sample, plan.seed, plan.repeat, plan.games, plan.keep_going) = (Some(60), 7, 2, 3, 1);
    let mut benchmark = Benchmark::with_progress(solver.clone(), plan, |_, _| {}).unwrap();
    let mut out = Transcript::default();
    show!(out, (benchmark.positions(), benchmark.most_calls(), Plan::KEEP_GOING));

    let report = benchmark.run(|board, _| Ok(board.available_moves().last().into())).unwrap();
    write_down(&mut out, &report);
    let MeanAccuracy { passes, share, .. } = report.mean_accuracy.unwrap();
    let games = report.games.unwrap()[1];
    show!(
        out,
        (passes, share.rate, share.low < share.rate, share.rate < share.high),
        (games.won + games.drawn + games.lost, games.share_lost().is_some()),
    );
    write_down(&mut out, &benchmark.run(|_, _| Err(Stop::new(Reason::Timeout, "slow"))).unwrap());
    let random = Baseline::Level(Level::Easy).player(&solver, 1).unwrap();
    let search = Baseline::Search.player(&solver, 1).unwrap();
    (plan.repeat, plan.games) = (1, 0);
    let mut benchmark = Benchmark::new(solver, plan).unwrap();
    write_down(&mut out, &benchmark.run(random).unwrap());
    write_down(&mut out, &benchmark.run(search).unwrap());
    show!(
        out,
        ["random", "search", "75", "best"].map(|name| name.parse::<Baseline>().ok()),
        [Reason::Crash, Reason::ExtraOutput, Reason::Interrupted, Reason::BadInput],
        Times::of([1, 2, 6].map(Duration::from_secs)).map(|t| [t.median, t.p99, t.worst, t.mean]),
    );
    out.compare("second/benchmark");
}

#[test]
fn samples_and_recorded_replies() {
    let mut out = Transcript::default();
    out.digest("positions", positions("3x2, line 3".parse().unwrap()));
    for (rules, size) in [("3x3, line 3", 200), ("4x4, line 4", 60), ("5x5, line 4", 12)] {
        let mut solver = Solver::new(rules.parse().unwrap()).unwrap();
        let mut sample = Sample::new(&mut solver, 3);
        let drawn = sample.by_ref().take(size).map(Result::unwrap);
        let line = |(board, player, truth): (Board, Player, Analysis)| {
            format!("{board} {player} {}", truth.evaluation())
        };
        out.digest(&rules[..3], drawn.map(line));
        show!(out, sample.is_exhausted());
    }

    let (mut solver, mut grader) = (Solver::new(FIVE).unwrap(), Grader::new(FIVE));
    let replies = [
        ("XXX../OOO../...../...../.....", Reply::square(24).with_time(Duration::from_secs(2))),
        ("XXX../OO.O./...../...../.....", Reply::square(3).with_nodes(9)),
        ("XX.X./OOO../...../...../.....", Reply::illegal()),
        ("X.XX./OOO../...../...../.....", Reply::unreadable()),
    ];
    for (cells, reply) in replies {
        grader.record(&mut solver, on("5x5, line 4", cells), Player::X, reply).unwrap();
    }
    write_down(&mut out, &grader.report());
    out.compare("second/grader");
}
