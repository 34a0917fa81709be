//! The report for programs: the one description of its fields, for `ttt` and for Python.

use std::{
    string::{String, ToString},
    time::Duration,
    vec,
    vec::Vec,
};

use serde::{Serialize, Serializer};

use super::{
    report::{Games, MeanAccuracy, Mistake, Report},
    share::Share,
    timing::{Times, Timing},
};
use crate::{
    Evaluation,
    grade::accuracy::{Accuracy, Consistency},
    mnk::Rules,
};

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        report(self).serialize(serializer)
    }
}

/// Just enough of JSON's shapes. It keeps the report's parts from each promising a form of its own.
enum Value {
    Null,
    Flag(bool),
    Count(u64),
    Score(i8),
    Real(f64),
    Text(String),
    List(Vec<Value>),
    Object(Fields),
}

type Fields = Vec<(&'static str, Value)>;

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_none(),
            Self::Flag(flag) => serializer.serialize_bool(*flag),
            Self::Count(count) => serializer.serialize_u64(*count),
            Self::Score(score) => serializer.serialize_i8(*score),
            Self::Real(real) => serializer.serialize_f64(*real),
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items),
            Self::Object(fields) => {
                serializer.collect_map(fields.iter().map(|(name, value)| (name, value)))
            }
        }
    }
}

fn count(count: usize) -> Value {
    Value::Count(count as u64)
}

fn text(text: impl ToString) -> Value {
    Value::Text(text.to_string())
}

fn seconds(time: Duration) -> Value {
    Value::Real(time.as_secs_f64())
}

fn squares(squares: &[usize]) -> Value {
    Value::List(squares.iter().copied().map(count).collect())
}

fn or_null<T>(value: Option<T>, write: impl FnOnce(T) -> Value) -> Value {
    value.map_or(Value::Null, write)
}

fn by_side([first, second]: [Value; 2]) -> Value {
    Value::Object(vec![("first", first), ("second", second)])
}

fn report(report: &Report) -> Value {
    let by_move = (1..).zip(&report.by_move).map(|(number, &row)| {
        let mut fields = accuracy(row);
        fields.push(("move", count(number)));
        Value::Object(fields)
    });
    let losses = [&report.shortest_loss.first, &report.shortest_loss.second];
    let stopped = or_null(report.stopped.as_ref(), |stop| {
        Value::Object(vec![("reason", text(stop.reason)), ("message", text(stop))])
    });
    Value::Object(vec![
        ("rules", text(report.rules)),
        ("positions", count(report.positions)),
        ("expected", or_null(report.expected, count)),
        ("complete", Value::Flag(report.complete)),
        ("sample_seed", or_null(report.sample_seed, Value::Count)),
        ("stopped", stopped),
        ("mistakes", count(report.mistakes)),
        ("slower", count(report.slower)),
        ("illegal", count(report.illegal)),
        ("unreadable", count(report.unreadable)),
        ("failed", count(report.failed)),
        ("consistency", consistency(report.consistency)),
        ("accuracy", Value::Object(accuracy(report.accuracy))),
        ("mean_accuracy", or_null(report.mean_accuracy, mean_accuracy)),
        ("by_move", Value::List(by_move.collect())),
        ("games", or_null(report.games, |sides| by_side(sides.map(games)))),
        ("shortest_loss", by_side(losses.map(|game| or_null(game.as_deref(), squares)))),
        ("worst_mistakes", Value::List(report.worst_mistakes.iter().map(mistake).collect())),
        ("timing", or_null(report.timing, timing)),
        ("mean_seconds", or_null(report.mean_time, seconds)),
        ("worst_seconds", or_null(report.worst_time, seconds)),
    ])
}

fn consistency(consistency: Consistency) -> Value {
    Value::Object(vec![
        ("varies", Value::Flag(consistency.varies())),
        ("positions", count(consistency.positions)),
        ("differed", count(consistency.differed)),
        ("wrong_answers", count(consistency.wrong_answers)),
    ])
}

fn accuracy(accuracy: Accuracy) -> Fields {
    vec![
        ("positions", count(accuracy.positions)),
        ("correct", count(accuracy.correct)),
        ("rate", or_null(accuracy.rate(), Value::Real)),
        ("random_rate", or_null(accuracy.random_rate(), Value::Real)),
    ]
}

fn share(Share { rate, low, high }: Share) -> Fields {
    vec![("rate", Value::Real(rate)), ("low", Value::Real(low)), ("high", Value::Real(high))]
}

fn mean_accuracy(mean: MeanAccuracy) -> Value {
    let mut fields = share(mean.share);
    fields.push(("passes", count(mean.passes)));
    Value::Object(fields)
}

fn games(games: Games) -> Value {
    Value::Object(vec![
        ("played", count(games.played())),
        ("won", count(games.won)),
        ("drawn", count(games.drawn)),
        ("lost", count(games.lost)),
        ("share_lost", or_null(games.share_lost(), |lost| Value::Object(share(lost)))),
        ("perfect_result", text(games.perfect_result)),
    ])
}

fn mistake(mistake: &Mistake) -> Value {
    let rules = mistake.board.rules();
    Value::Object(vec![
        ("board", text(mistake.board)),
        ("player", text(mistake.player)),
        ("square", count(mistake.square)),
        ("played", worth(mistake.played, rules)),
        ("best", worth(mistake.best, rules)),
        ("best_moves", squares(&mistake.best_moves)),
    ])
}

/// As in a record, only boards of the standard size have a score.
fn worth(worth: Evaluation, rules: Rules) -> Value {
    let mut fields = vec![("result", text(worth.result())), ("plies", count(worth.plies().into()))];
    if (rules.width(), rules.height()) == (3, 3) {
        fields.push(("score", Value::Score(worth.score())));
    }
    Value::Object(fields)
}

fn timing(timing: Timing) -> Value {
    let nodes = or_null(timing.nodes, |nodes| {
        Value::Object(vec![("mean", Value::Real(nodes.mean)), ("worst", Value::Count(nodes.worst))])
    });
    Value::Object(vec![
        ("moves", count(timing.moves)),
        ("warm_up", count(timing.warm_up)),
        ("player", times(timing.player)),
        ("pipe", or_null(timing.pipe, times)),
        ("solver", times(timing.solver)),
        ("nodes", nodes),
    ])
}

fn times(times: Times) -> Value {
    Value::Object(vec![
        ("median_seconds", seconds(times.median)),
        ("p99_seconds", seconds(times.p99)),
        ("worst_seconds", seconds(times.worst)),
        ("mean_seconds", seconds(times.mean)),
    ])
}
