//! Finds a file's layout: each dialect reads a sample of its records, and the best reading wins.

mod header;

use std::{cmp::Reverse, collections::HashSet};

use anyhow::{Result, anyhow};

use super::{
    Given, Move, Value,
    columns::Columns,
    flags::FileKind,
    framing::RawRecord,
    layout::{Layout, is_filler},
    roles::{is_blank, text},
    split::{Dialect, Splitter},
};
use header::Header;

const SEPARATORS: [u8; 4] = *b",;\t|";

/// One way to read the sample.
pub struct Reading {
    pub layout: Layout,
    pub header: Option<Header>,
    /// How many rows it reads, and how many moves in them.
    pub good: usize,
    moves: usize,
    /// Why it fails on each of the others.
    pub errors: Vec<String>,
}

impl Reading {
    pub fn new(
        given: &Given,
        mut layout: Layout,
        header: Option<Header>,
        sample: &[RawRecord],
    ) -> Self {
        let (mut good, mut moves, mut errors) = (0, 0, Vec::new());
        for record in &sample[header.as_ref().map_or(0, |header| header.end)..] {
            match layout.read(given, record.clone()).map(|row| row.written) {
                Some(Ok(written)) => {
                    let played =
                        written.moves.iter().take_while(|m| matches!(m, Move::Square(_))).count();
                    let proves_nothing = match given.flags.game_column {
                        Some(_) => played == 0,
                        None => {
                            is_filler(&record.text)
                                || (layout.is_plain() && given.notation.may_be_header(&record.text))
                        }
                    };
                    good += usize::from(!proves_nothing);
                    moves += played;
                }
                Some(Err(error)) => errors.push(format!("line {}: {error:#}", record.line)),
                None => {}
            }
        }
        layout.forget_sample();
        Self { layout, header, good, moves, errors }
    }

    fn merit(&self) -> impl Ord + use<> {
        let has_header = self.header.is_some();
        (self.good + usize::from(has_header), self.moves, Reverse(self.errors.len()), has_header)
    }

    /// Why the sample should not be read this way, and the flags that would settle it.
    pub fn objection(&self, given: &Given, sample: &[RawRecord]) -> Option<String> {
        if let Some(doubt) =
            self.layout.choice.as_ref().ok().and_then(|choice| choice.doubt.clone())
        {
            return Some(doubt);
        }
        let error = self.errors.first().filter(|_| self.good == 0 && !given.flags.settle_all())?;
        let reads = |given: &Given| best(given, sample, true).is_ok_and(|reading| reading.good > 0);
        if given
            .notation
            .needs_codes(|coded| reads(&Given { notation: coded.clone(), ..given.clone() }))
        {
            return Some("the cells are numbers, and programs disagree on what those mean; give --cells=EMPTY,X,O".into());
        }
        let seen =
            match self.layout.is_plain() && given.flags.main_column().is_none() && is_table(sample)
            {
                true => format!("no column holds a board, in rows such as {:?}", excerpt(sample)),
                false => format!("no row can be read; {error}"),
            };
        let lists_moves = |text: &str| {
            let moves = given.notation.read_game(&[text]);
            let squares: HashSet<_> =
                moves.iter().filter(|m| matches!(m, Move::Square(_))).collect();
            squares.len() == moves.len() && moves.len() > 2
        };
        let has_games = |record: &RawRecord| {
            record.text.split([',', ';', '\t']).chain(record.text.split('"')).any(lists_moves)
        };
        let advice = if sample.last().is_some_and(has_games) && !given.flags.has_moves() {
            "If these are the moves of games, give --game-column"
        } else {
            "Say what the file holds with --board-column, --player-column or --size"
        };
        Some(if seen.contains("-column") { seen } else { format!("{seen}. {advice}") })
    }
}

/// The best reading. It fails if the flags name a column that no reading has.
pub fn best(given: &Given, sample: &[RawRecord], tries_spaces: bool) -> Result<Reading> {
    let (mut readings, mut failure) = (Vec::new(), None);
    for dialect in dialects(given, sample, tries_spaces) {
        match read_as(given, dialect, sample) {
            Ok(reading) => readings.extend(reading),
            Err(error) => _ = failure.get_or_insert(error),
        }
    }
    let plain = Reading::new(given, Layout::plain(given), None, sample);
    let may_be_plain = given.flags.kind().is_none() && given.flags.has_header() != Some(true);
    let has_objects = sample.iter().any(|record| record.text.trim_start().starts_with('{'));
    let flags_fail = failure.is_some() && given.names_columns();
    if may_be_plain && (plain.good > 0 || has_objects || !flags_fail) {
        readings.insert(0, plain);
    }
    // Of equals, the first wins.
    let best = readings.into_iter().rev().max_by_key(Reading::merit);
    best.ok_or_else(|| {
        failure.unwrap_or_else(|| {
            anyhow!("with these flags no board is found, in rows such as {:?}", excerpt(sample))
        })
    })
}

/// Whether several records all have columns.
pub fn is_table(sample: &[RawRecord]) -> bool {
    let has = |separator: &u8| {
        let mut rows = sample.iter().map(|record| &record.text).filter(|text| !is_filler(text));
        rows.all(|text| text.contains(char::from(*separator)) && !text.starts_with(['[', '{']))
    };
    sample.len() > 1 && SEPARATORS.iter().any(has)
}

fn excerpt(sample: &[RawRecord]) -> String {
    sample
        .get(1)
        .or(sample.first())
        .iter()
        .flat_map(|record| record.text.chars())
        .take(60)
        .collect()
}

/// Those that are worth trying, the likeliest first.
fn dialects(given: &Given, sample: &[RawRecord], tries_spaces: bool) -> Vec<Dialect> {
    let count = |separator: u8| {
        sample
            .iter()
            .map(|record| record.text.matches(char::from(separator)).count())
            .sum::<usize>()
    };
    let is = |dialect| header::declared(dialect, sample).is_some();
    match (given.flags.kind(), given.flags.separator) {
        (Some(FileKind::Markdown), _) => vec![Dialect::Markdown],
        (Some(FileKind::Arff), _) => vec![Dialect::Arff],
        (_, Some(b' ')) => vec![Dialect::Spaces],
        (_, Some(separator)) => vec![Dialect::Separated(separator)],
        (None, _) if is(Dialect::Arff) => vec![Dialect::Arff],
        (None, _) if is(Dialect::Markdown) => vec![Dialect::Markdown],
        _ => {
            let mut used =
                Vec::from_iter(SEPARATORS.into_iter().filter(|&separator| count(separator) > 0));
            used.sort_by_cached_key(|&separator| Reverse(count(separator)));
            let spaces = (tries_spaces && count(b' ') > 0).then_some(Dialect::Spaces);
            used.into_iter().map(Dialect::Separated).chain(spaces).chain([Dialect::Whole]).collect()
        }
    }
}

/// `None` if the sample is not in this dialect.
fn read_as(given: &Given, dialect: Dialect, sample: &[RawRecord]) -> Result<Option<Reading>> {
    let mut splitter = Splitter::new(dialect);
    let is_row = |(_, record): &(usize, &RawRecord)| {
        record.fault.is_none() && !is_filler(&record.text) && !dialect.skips(&record.text)
    };
    let (places, rows): (Vec<usize>, Vec<Vec<Value>>) = (sample.iter().enumerate().filter(is_row))
        .map(|(place, record)| (place, splitter.split(&record.text)))
        .unzip();
    let first_data = header::first_data(given, &rows);
    let header = match dialect {
        Dialect::Markdown | Dialect::Arff => match header::declared(dialect, sample) {
            None => return Ok(None),
            header => header,
        },
        _ => header::find(given, &rows, first_data).map(|(row, names)| Header {
            title: places[row],
            end: places[row] + 1,
            names,
        }),
    };
    let rows = match &header {
        Some(header) => &rows[places.partition_point(|&place| place < header.end)..],
        None => &rows[first_data.unwrap_or(0)..],
    };
    let read = |mut names: Vec<String>| -> Result<Reading> {
        let choice = Columns::new(given, &names, rows).choose()?;
        // Games differ in length, and the first rows may all be short ones.
        let width =
            choice.roles.game.iter().chain(&choice.roles.board).map(|column| column + 1).max();
        names.resize(names.len().max(width.unwrap_or(0)), String::new());
        let is_empty = |column: &usize| {
            !choice.roles.board.contains(column) && rows.iter().all(|row| is_blank(row, *column))
        };
        let empty = (0..names.len()).filter(is_empty).collect();
        let mut layout = Layout::new(dialect, names, header.is_some(), Ok(choice));
        layout.empty = empty;
        if let (None, Some(first)) = (&header, rows.first()) {
            layout.padding =
                first.iter().rposition(|field| !field.text().is_empty()).map_or(0, |last| last + 1);
        }
        Ok(Reading::new(given, layout, header.clone(), sample))
    };
    let Some(Header { names, .. }) = &header else {
        let widths = rows.iter().map(Vec::len);
        let width =
            widths.take(if given.flags.game_column.is_some() { rows.len() } else { 1 }).max();
        let has_board = first_data.is_some() || given.flags.main_column().is_some();
        return has_board.then(|| read(vec![String::new(); width.unwrap_or(1)])).transpose();
    };

    // Spreadsheets pad rows with empty columns.
    let width = names.iter().rposition(|name| !name.trim().is_empty()).map_or(1, |last| last + 1);
    let mut reading = read(names.iter().take(width).cloned().collect());
    // R and pandas may begin each row with its name, and leave that column out of the header.
    let row_names: HashSet<&str> =
        rows.iter().filter(|row| row.len() == names.len() + 1).map(|row| text(row, 0)).collect();
    if let Some(Ok(shifted)) = (row_names.len() == rows.len().max(1))
        .then(|| read([&[String::new()], &names[..]].concat()))
    {
        match &mut reading {
            Ok(unshifted) if unshifted.merit() > shifted.merit() => {}
            Ok(unshifted) if unshifted.merit() == shifted.merit() => {
                let is_counted =
                    (1..=rows.len()).all(|number| row_names.contains(&*number.to_string()));
                let guessed = is_counted && given.flags.main_column().is_none() && shifted.good > 0;
                if let Some(choice) = unshifted
                    .layout
                    .choice
                    .as_mut()
                    .ok()
                    .filter(|choice| guessed && choice.roles.board.contains(&0))
                {
                    choice.doubt = Some("column 1 may be a square or the row's name; give the board's columns as a range, with --board-column".into());
                }
            }
            _ => reading = Ok(shifted),
        }
    }
    // A sentence or a list of numbers is a header only if the rows below bear it out.
    let is_doubtful = given.flags.has_header().is_none()
        && (dialect == Dialect::Spaces || !header::is_plausible(given, names));
    let reading = reading?;
    Ok((reading.good > 0 || !is_doubtful).then_some(reading))
}
