//! The report as a page of text.

use std::{
    fmt::{self, Formatter},
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{Accuracy, Consistency, MeanAccuracy, Mistake, Report, Times, share::Percent};
use crate::{
    Player, Verdict,
    grade::{
        reply::{Judgement, Reason},
        sample::{DEEP, full_run},
    },
    mnk::{Game, Rules},
};

/// How many characters of a reply are shown.
const QUOTED: usize = 100;
const COLUMNS: &str = "  answers  accuracy  random play  careful";
const SIDES: [&str; 2] = ["moving first: ", "moving second:"];

impl fmt::Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        headline(f, self)?;
        counts(f, self)?;
        unreadable(f, self)?;
        consistency(f, self.consistency)?;
        accuracy(f, self)?;
        games(f, self)?;
        timing(f, self)?;
        losses(f, self)?;
        if !self.worst_mistakes.is_empty() {
            write!(f, "\n\nWorst mistakes")?;
        }
        self.worst_mistakes.iter().try_for_each(|mistake| draw(f, mistake))
    }
}

fn headline(f: &mut Formatter<'_>, report: &Report) -> fmt::Result {
    match report.stopped.as_ref().map(|stop| stop.reason) {
        Some(Reason::ExtraOutput) => writeln!(
            f,
            "Do not trust these figures: extra output may have put the answers out of step.\n"
        )?,
        Some(Reason::Unreadable) => writeln!(f, "No reply could be read.\n")?,
        Some(reason) => writeln!(f, "Stopped early: {}.\n", reason.to_string().replace('_', " "))?,
        None => {}
    }
    let deep = report.deep_accuracy;
    let Some((rate, chance)) = deep.rate().zip(deep.random_rate()) else { return Ok(()) };
    let rate = match report.deep_mean_accuracy {
        Some(mean) => mean.share.to_string(),
        None => Percent(rate).to_string(),
    };
    writeln!(f, "Accuracy at depth {DEEP} and up: {rate}")?;
    writeln!(f, "  in {} answers, where random play gets {}\n", deep.positions, Percent(chance))
}

fn counts(f: &mut Formatter<'_>, report: &Report) -> fmt::Result {
    match report.max_nodes {
        Some(nodes) => writeln!(f, "{}, with a limit of {nodes} nodes", report.rules)?,
        None if report.rules != Rules::STANDARD => writeln!(f, "{}", report.rules)?,
        None => {}
    }
    let coverage = match (report.expected, report.sample_seed) {
        _ if report.complete => "complete".into(),
        (Some(size), Some(seed)) => format!("of a sample of {size}, with seed {seed}"),
        (Some(size), None) if report.is_live && Some(size) != full_run(report.rules) => {
            format!("of {size} chosen")
        }
        (Some(_), None) if report.missing == 0 => "all there are".into(),
        (Some(all), None) => format!("incomplete: a full run has {all}"),
        (None, _) if report.positions == 0 => "were answered".into(),
        (None, _) => "of too many to ask them all".into(),
    };
    write!(f, "positions {:6}  {coverage}", report.positions)?;
    report.min_depth.map_or(Ok(()), |depth| write!(f, ", at depth {depth} and up"))?;
    if report.passed_over > 0 {
        write!(f, "; passed over {} that were not proved", report.passed_over)?;
    }
    writeln!(f)?;
    if report.answers > report.positions {
        writeln!(f, "answers   {:6}  each of which counts once", report.answers)?;
    }
    if report.unknown > 0 {
        writeln!(f, "unknown   {:6}  not judged within the limit of nodes", report.unknown)?;
    }
    writeln!(f, "mistakes  {:6}  legal moves that worsen the result", report.mistakes)?;
    writeln!(f, "slower    {:6}  same result, worse score", report.slower)?;
    write!(f, "illegal   {:6}  no legal square in the reply", report.illegal)?;
    for (count, kind) in
        [(report.unreadable, "unreadable"), (report.failed, "crashed or timed out")]
    {
        if count > 0 {
            write!(f, "; {count} {kind}")?;
        }
    }
    Ok(())
}

fn unreadable(f: &mut Formatter<'_>, report: &Report) -> fmt::Result {
    if let Some(first) = &report.first_unreadable {
        write!(f, "\n\nThe first unreadable reply was {}", quote(first))?;
    }
    let Accuracy { positions, readable, .. } = report.accuracy;
    let Some(rate) = report.accuracy.readable_rate().filter(|_| readable < positions) else {
        return Ok(());
    };
    write!(f, "\n\nAccuracy among the {readable} readable replies: {}", Percent(rate))?;
    let deep = report.deep_accuracy.readable_rate();
    deep.map_or(Ok(()), |rate| write!(f, ", and {} at depth {DEEP} and up", Percent(rate)))
}

/// The end of a reply, where its answer would be, and the position.
pub(super) fn quote(judged: &Judgement) -> String {
    let place = format!("to \"{} {}\"", judged.board, judged.player);
    let Some(text) = &judged.reply else { return format!("that {place}") };
    match text.char_indices().nth_back(QUOTED) {
        Some((start, _)) => format!("...{:?}, {place}", &text[start..]),
        None => format!("{text:?}, {place}"),
    }
}

fn consistency(f: &mut Formatter<'_>, consistency: Consistency) -> fmt::Result {
    let Consistency { positions, differed, wrong_answers } = consistency;
    if differed > 0 {
        write!(
            f,
            "\n\nIts answers vary: they differed in {differed} of {positions} positions asked again."
        )?;
    } else if positions > 0 {
        write!(f, "\n\nIts answers were the same in all {positions} positions asked again.")?;
    }
    if wrong_answers > 0 {
        write!(
            f,
            "\nThe counts are of first answers. Wrong answers after those: {wrong_answers}."
        )?;
    }
    Ok(())
}

fn accuracy(f: &mut Formatter<'_>, report: &Report) -> fmt::Result {
    if report.accuracy.positions == 0 {
        return Ok(());
    }
    write!(f, "\n\nAccuracy where a mistake is possible")?;
    match report.mean_accuracy {
        Some(MeanAccuracy { passes, share }) if passes == 1 || !report.is_live => {
            write!(f, ": {share}")?
        }
        Some(MeanAccuracy { passes, share }) => {
            write!(f, "\n  mean of {passes} passes: {share}\n  in the first pass:")?;
        }
        None => {}
    }
    write!(f, "\n  depth  {COLUMNS}")?;
    accuracy_row(f, &"all", report.accuracy)?;
    (1..).zip(&report.by_depth).try_for_each(|(depth, &row)| accuracy_row(f, &depth, row))?;
    write!(f, "\n\n   move  {COLUMNS}")?;
    (1..).zip(&report.by_move).try_for_each(|(number, &row)| accuracy_row(f, &number, row))
}

fn accuracy_row(f: &mut Formatter<'_>, label: &dyn fmt::Display, row: Accuracy) -> fmt::Result {
    let rates = [row.rate(), row.random_rate(), row.careful_rate()].map(|rate| rate.map(Percent));
    let [Some(rate), Some(random), Some(careful)] = rates else { return Ok(()) };
    write!(f, "\n  {label:>5}{:11}{rate:>10}{random:>13}{careful:>9}", row.positions)
}

fn games(f: &mut Formatter<'_>, report: &Report) -> fmt::Result {
    let Some((games, opponent)) = report.games.zip(report.opponent) else { return Ok(()) };
    write!(f, "\n\nGames against {opponent}")?;
    for (side, games) in SIDES.into_iter().zip(games) {
        let Some(share) = games.share_lost() else { continue };
        write!(f, "\n  {side} lost {} of {}, {share}", games.lost, games.played())?;
        write!(f, "; {} distinct", games.distinct)?;
        match games.perfect_result {
            None => write!(f, "; won {}", games.won)?,
            Some(Verdict::Win) => write!(f, "; won {}, where perfect play wins all", games.won)?,
            Some(Verdict::Loss) => write!(f, "; perfect play loses too")?,
            Some(Verdict::Draw) => {}
        }
        if games.unproved > 0 {
            write!(f, "; {} had a move that was not proved", games.unproved)?;
        }
    }
    Ok(())
}

fn timing(f: &mut Formatter<'_>, report: &Report) -> fmt::Result {
    let overall = report.mean_time.zip(report.worst_time);
    let overall =
        overall.map(|(mean, worst)| format!("{mean:.1?} on average, {worst:.1?} at worst"));
    let Some(timing) = report.timing else {
        return overall.map_or(Ok(()), |overall| write!(f, "\n\nTime per move: {overall}"));
    };
    write!(f, "\n\nTime per move, over {} after a warm-up of {}", timing.moves, timing.warm_up)?;
    write!(f, "\n  {:14}{:>10}{:>10}{:>10}{:>10}", "", "median", "99%", "worst", "mean")?;
    let rows = [
        ("the player", Some(timing.player)),
        ("the pipe alone", timing.pipe),
        ("our solver", Some(timing.solver)),
    ];
    for (label, times) in rows {
        if let Some(Times { median, p99, worst, mean }) = times {
            write!(f, "\n  {label:14}{median:>10.1?}{p99:>10.1?}{worst:>10.1?}{mean:>10.1?}")?;
        }
    }
    if let Some(nodes) = timing.nodes {
        write!(f, "\n  its nodes: {:.1} on average, {} at worst", nodes.mean, nodes.worst)?;
    }
    overall.map_or(Ok(()), |overall| write!(f, "\n  with its warm-up: {overall}"))
}

fn losses(f: &mut Formatter<'_>, report: &Report) -> fmt::Result {
    let (heading, none) = if report.consistency.varies() {
        ("A game that can beat it", "none found, which proves nothing while its answers vary")
    } else if report.complete && report.is_live && report.consistency.positions == 0 {
        ("A game that beats it", "none, unless its answers vary")
    } else if report.complete {
        ("Shortest game that beats it", "none exists")
    } else {
        ("A game that beats it", "none found, which proves nothing while positions are missing")
    };
    write!(f, "\n\n{heading}")?;
    let games = [&report.shortest_loss.first, &report.shortest_loss.second];
    for (side, game) in SIDES.into_iter().zip(games) {
        let game = game.as_ref().map_or(none.into(), |squares| loss(report.rules, squares));
        write!(f, "\n  {side} {game}")?;
    }
    Ok(())
}

fn loss(rules: Rules, squares: &[usize]) -> String {
    let replay = Game::from_moves(rules, Player::X, squares.iter().copied());
    if replay.is_ok_and(|game| game.board().is_game_over()) {
        list(squares, " ")
    } else if squares.is_empty() {
        "its opening is illegal".into()
    } else {
        format!("{}, and then its reply is illegal", list(squares, " "))
    }
}

fn list(squares: &[usize], separator: &str) -> String {
    squares.iter().map(usize::to_string).collect::<Vec<_>>().join(separator)
}

/// The board, with a note beside each of its first rows.
fn draw(f: &mut Formatter<'_>, mistake: &Mistake) -> fmt::Result {
    let Mistake { board, player, square, played, best, best_moves } = mistake;
    let notes = [
        format!("{board} {player}"),
        format!("played {square}: {played}"),
        format!("best is {}: {best}", list(best_moves, " or ")),
    ];
    let drawing = format!("{board:#}");
    let lines: Vec<&str> = drawing.lines().collect();
    let width = lines[0].chars().count();
    writeln!(f)?;
    // A rule lies between each two rows, and a low board has fewer rows than there are notes.
    for index in 0..lines.len().max(2 * notes.len() - 1) {
        let line = lines.get(index).unwrap_or(&"");
        match notes.get(index / 2).filter(|_| index % 2 == 0) {
            Some(note) => write!(f, "\n  {line:width$}     {note}")?,
            None if line.is_empty() => {}
            None => write!(f, "\n  {line}")?,
        }
    }
    Ok(())
}
