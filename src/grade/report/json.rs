//! The report and each judgement for programs: the one description of their fields, for `ttt` and
//! for Python.

use std::{fmt::Display, time::Duration, vec::Vec};

use serde::{Serialize, Serializer, ser::SerializeMap};

use super::{
    Accuracy, Consistency, Games, MeanAccuracy, Mistake, Nodes, Report, Share, Times, Timing,
};
use crate::{
    Evaluation,
    grade::reply::{Judgement, Stop},
    mnk::Rules,
};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Implements `Serialize` as an object. A field with an `if` is left out unless that holds.
macro_rules! object {
    ($type:ty, |$this:pat_param| { $($name:literal $(if $when:expr)? => $value:expr,)* }) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $this = self;
                let present = [$(true $(&& $when)?),*].into_iter().filter(|&is_present| is_present);
                let mut map = serializer.serialize_map(Some(present.count()))?;
                $($(if $when)? { map.serialize_entry($name, &$value)?; })*
                map.end()
            }
        }
    };
}

/// Wraps a part of the report, which thus promises no form of its own.
struct Part<T>(T);

/// A value as it prints.
struct Text<T>(T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// An accuracy, and the move or the depth that it is for.
#[derive(Default)]
struct Row {
    accuracy: Accuracy,
    number: Option<usize>,
    depth: Option<usize>,
}

fn by_move(report: &Report) -> Vec<Row> {
    let row = |(number, &accuracy)| Row { accuracy, number: Some(number), depth: None };
    (1..).zip(&report.by_move).map(row).collect()
}

fn by_depth(report: &Report) -> Vec<Row> {
    let row = |(depth, &accuracy)| Row { accuracy, number: None, depth: Some(depth) };
    (1..).zip(&report.by_depth).map(row).filter(|row| row.accuracy.positions > 0).collect()
}

struct Value(Evaluation, Rules);

fn seconds(time: Option<Duration>) -> Option<f64> {
    time.as_ref().map(Duration::as_secs_f64)
}

object!(Report, |report| {
    "rules" => Text(report.rules),
    "positions" => report.positions,
    "expected" => report.expected,
    "complete" => report.complete,
    "sample_seed" => report.sample_seed,
    "stopped" => report.stopped.as_ref().map(Part),
    "mistakes" => report.mistakes,
    "slower" => report.slower,
    "illegal" => report.illegal,
    "unreadable" => report.unreadable,
    "failed" => report.failed,
    "consistency" => Part(report.consistency),
    "accuracy" => Row { accuracy: report.accuracy, ..Row::default() },
    "mean_accuracy" => report.mean_accuracy.map(Part),
    "by_move" => by_move(report)[..],
    "games" => report.games.map(|[first, second]| Sides(Part(first), Part(second))),
    "shortest_loss" => Sides(
        report.shortest_loss.first.as_deref(),
        report.shortest_loss.second.as_deref(),
    ),
    "worst_mistakes" => Vec::from_iter(report.worst_mistakes.iter().map(Part))[..],
    "timing" => report.timing.map(Part),
    "mean_seconds" => seconds(report.mean_time),
    "worst_seconds" => seconds(report.worst_time),
    "by_depth" => by_depth(report)[..],
    "min_depth" => report.min_depth,
    "passed_over" => report.passed_over,
    "unknown" => report.unknown,
    "opponent" => report.opponent.map(Text),
    "max_nodes" => report.max_nodes,
    "deep_accuracy" => Row { accuracy: report.deep_accuracy, ..Row::default() },
    "deep_mean_accuracy" => report.deep_mean_accuracy.map(Part),
    "first_unreadable" => report.first_unreadable,
    "version" => VERSION,
    "answers" => report.answers,
});

object!(Judgement, |judged| {
    "board" => Text(judged.board),
    "player" => Text(judged.player),
    "depth" => judged.depth,
    "reply" => judged.reply.as_deref(),
    "played" => judged.played,
    "verdict" => judged.verdict.as_str(),
    "value" => judged.value.map(|value| Value(value, judged.board.rules())),
    "best" => judged.best.map(|value| Value(value, judged.board.rules())),
    "pass" => judged.pass,
    "game" => judged.game,
    "seconds" => seconds(judged.time),
    "history" => judged.history.clone().map(Vec::from_iter).as_deref(),
    "version" => VERSION,
});

/// The same thing moving first and moving second.
struct Sides<T>(T, T);

object!(Sides<Part<Games>>, |Sides(first, second)| { "first" => first, "second" => second, });
object!(Sides<Option<&[usize]>>, |Sides(first, second)| { "first" => first, "second" => second, });

object!(Part<&Stop>, |Part(stop)| {
    "reason" => Text(stop.reason),
    "message" => Text(stop),
});

object!(Part<Consistency>, |Part(consistency)| {
    "varies" => consistency.varies(),
    "positions" => consistency.positions,
    "differed" => consistency.differed,
    "wrong_answers" => consistency.wrong_answers,
});

object!(Row, |Row { accuracy, number, depth }| {
    "depth" if depth.is_some() => depth,
    "positions" => accuracy.positions,
    "correct" => accuracy.correct,
    "rate" => accuracy.rate(),
    "random_rate" => accuracy.random_rate(),
    "move" if number.is_some() => number,
    "careful_rate" => accuracy.careful_rate(),
    "readable" => accuracy.readable,
    "readable_rate" => accuracy.readable_rate(),
});

object!(Part<Share>, |Part(share)| {
    "rate" => share.rate,
    "low" => share.low,
    "high" => share.high,
});

object!(Part<MeanAccuracy>, |Part(mean)| {
    "rate" => mean.share.rate,
    "low" => mean.share.low,
    "high" => mean.share.high,
    "passes" => mean.passes,
});

object!(Part<Games>, |Part(games)| {
    "played" => games.played(),
    "distinct" => games.distinct,
    "won" => games.won,
    "drawn" => games.drawn,
    "lost" => games.lost,
    "share_lost" => games.share_lost().map(Part),
    "perfect_result" => games.perfect_result.map(Text),
    "unproved" => games.unproved,
});

object!(Part<&Mistake>, |Part(mistake)| {
    "board" => Text(mistake.board),
    "player" => Text(mistake.player),
    "square" => mistake.square,
    "played" => Value(mistake.played, mistake.board.rules()),
    "best" => Value(mistake.best, mistake.board.rules()),
    "best_moves" => mistake.best_moves[..],
});

// As in a record, only boards of the standard size have a score.
object!(Value, |Value(value, rules)| {
    "result" => Text(value.result()),
    "plies" => value.plies(),
    "score" if (rules.width(), rules.height()) == (3, 3) => value.score() as i8,
});

object!(Part<Timing>, |Part(timing)| {
    "moves" => timing.moves,
    "warm_up" => timing.warm_up,
    "player" => Part(timing.player),
    "pipe" => timing.pipe.map(Part),
    "solver" => Part(timing.solver),
    "nodes" => timing.nodes.map(Part),
});

object!(Part<Nodes>, |Part(nodes)| { "mean" => nodes.mean, "worst" => nodes.worst, });

object!(Part<Times>, |Part(times)| {
    "median_seconds" => times.median.as_secs_f64(),
    "p99_seconds" => times.p99.as_secs_f64(),
    "worst_seconds" => times.worst.as_secs_f64(),
    "mean_seconds" => times.mean.as_secs_f64(),
});
