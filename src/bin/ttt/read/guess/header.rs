//! Finds the line that names the columns, if there is one.

use std::slice;

use crate::read::{
    Given, Move, Value,
    columns::{Columns, names},
    flags::pick,
    framing::RawRecord,
    roles::{is_blank, read_board, text},
    split::{Dialect, Splitter},
};

#[derive(Clone)]
pub struct Header {
    pub names: Vec<String>,
    /// How many records stand above it, and how many before the first row.
    pub title: usize,
    pub end: usize,
}

/// The header of a Markdown table or an ARFF file, which their syntax marks.
pub fn declared(dialect: Dialect, sample: &[RawRecord]) -> Option<Header> {
    let lines = || sample.iter().map(|record| record.text.trim());
    if dialect == Dialect::Markdown {
        let is_rule = |line: &str| {
            line.contains('|')
                && ["--", ":-", "-:"].iter().any(|dashes| line.contains(dashes))
                && line.chars().all(|c| "|-: ".contains(c))
        };
        let is_header = |line: &str| {
            line.contains('|')
                && line.contains(|c: char| c.is_alphanumeric() && !"XOxo".contains(c))
        };
        let title = lines()
            .zip(lines().skip(1))
            .position(|(line, next)| is_header(line) && is_rule(next))?;
        let names = texts(&Splitter::new(dialect).split(&sample[title].text));
        return Some(Header { names, title, end: title + 2 });
    }
    let after = |line: &'_ str, keyword: &str| {
        let (start, rest) = line.split_at_checked(keyword.len())?;
        start.eq_ignore_ascii_case(keyword).then(|| rest.trim().to_owned())
    };
    let data = lines().position(|line| after(line, "@data").is_some())?;
    let name = |rest: String| match rest.strip_prefix(['\'', '"']) {
        Some(quoted) => quoted.split(['\'', '"']).next().map(String::from),
        None => rest.split([' ', '\t', '{']).next().map(String::from),
    };
    let names: Vec<String> =
        lines().take(data).filter_map(|line| name(after(line, "@attribute")?)).collect();
    (!names.is_empty()).then_some(Header { names, title: 0, end: data + 1 })
}

/// The first row that holds a board, or the game that the flags point to.
pub fn first_data(given: &Given, rows: &[Vec<Value>]) -> Option<usize> {
    // `1,2,3,4,5,6,7,8,9` is the empty board only among other boards with numbered squares.
    let is_header = |place: usize| {
        let has_digits =
            |row: &Vec<Value>| row.iter().any(|field| field.text().contains(char::is_numeric));
        counts(given, &texts(&rows[place]))
            && (given.names_columns() || !rows.get(place + 1).is_none_or(has_digits))
    };
    (0..rows.len()).find(|&place| data_columns(given, &rows[place]).is_some() && !is_header(place))
}

/// The header's place among the rows, and its names.
pub fn find(
    given: &Given,
    rows: &[Vec<Value>],
    first_data: Option<usize>,
) -> Option<(usize, Vec<String>)> {
    let wanted = || given.flags.columns().filter(|wanted| *wanted != "none");
    let above = 0..first_data.unwrap_or(rows.len());
    let names_the_board = |&place: &usize| {
        let names = texts(&rows[place]);
        let simple: Vec<String> = names.iter().map(|name| names::simplify(name)).collect();
        !names::boards(&simple, given.notation.rules, false).is_empty()
            || (first_data.is_some()
                && wanted().any(|wanted| names.iter().any(|name| name == wanted)))
    };
    let place = match given.flags.has_header() {
        Some(has_header) => has_header.then_some(0),
        None if wanted().any(|wanted| pick(wanted, &[]).is_err()) => {
            let has_them =
                |row: &Vec<Value>| wanted().all(|wanted| pick(wanted, &texts(row)).is_ok());
            rows.iter()
                .position(has_them)
                .or(Some(above.end.saturating_sub(1)).filter(|_| first_data.is_some()))
                .or(Some(0))
        }
        // Of two headers, the upper one only groups the columns.
        None => above.clone().rfind(names_the_board).or_else(|| {
            let data = &rows[first_data?];
            let columns = data_columns(given, data)?;
            above.clone().rfind(|&place| is_unfamiliar_header(given, &rows[place], data, &columns))
        }),
    }?;
    let mut names = texts(rows.get(place)?);
    // NumPy writes its header as a comment.
    if names.first().is_some_and(|name| name == "#")
        && rows.get(place + 1).is_some_and(|row| row.len() < names.len())
    {
        names.remove(0);
    }
    Some((place, names))
}

/// Whether names could be nothing but a header.
pub fn is_plausible(given: &Given, names: &[String]) -> bool {
    let is_board = given.notation.read(&names.join(",")).is_ok();
    !is_board && (counts(given, names) || !names.iter().any(|name| is_number(name)))
}

/// The columns in which a row of data has its board or its game.
fn data_columns(given: &Given, row: &Vec<Value>) -> Option<Vec<usize>> {
    let holds_data = |columns: &Vec<usize>| {
        let first = text(row, columns[0]);
        if given.flags.board_column.is_some() {
            return read_board(&given.notation, row, columns).is_ok()
                && !columns.iter().all(|&column| is_blank(row, column));
        }
        // `Move 1` reads as a move, but is a name.
        !first.to_lowercase().contains("move")
            && matches!(given.notation.read_game(&[first])[..], [Move::Square(_), ..])
    };
    let flagged =
        given.flags.main_column().and_then(|wanted| pick(wanted, &[]).ok()).filter(holds_data);
    let names = vec![String::new(); row.len()];
    flagged.or_else(|| {
        Some(Columns::new(given, &names, slice::from_ref(row)).boards().into_iter().next()?.1)
    })
}

/// Whether a row has words wherever the data has its board.
fn is_unfamiliar_header(given: &Given, row: &[Value], data: &[Value], columns: &[usize]) -> bool {
    let is_word = |name: &str| {
        let letters = name.chars().filter(|c| c.is_alphabetic() && !"xXoO".contains(*c));
        given.notation.cell(name).is_none() && 2 * letters.count() >= name.trim().chars().count()
    };
    let names = texts(row);
    let columns: Vec<usize> =
        columns.iter().copied().filter(|&column| column < data.len()).collect();
    // Of `a` to `i`, the names `b` and `e` pass for blanks. A header with no row names is one short.
    let has_words = |shift: usize| {
        let words =
            columns.iter().filter(|&&column| column >= shift && is_word(text(row, column - shift)));
        let fits = row.len() + shift == data.len() || given.flags.game_column.is_some();
        fits && 4 * words.count() >= 3 * columns.len()
    };
    let named = names.iter().filter(|name| !name.trim().is_empty()).count();
    (named > 1 || given.names_columns())
        && !names.iter().any(|name| is_number(name))
        && (has_words(0) || has_words(1))
}

/// Whether the numbers among names count the squares, from 0 or from 1.
fn counts(given: &Given, names: &[String]) -> bool {
    let numbers = || names.iter().filter_map(|name| name.trim().parse::<usize>().ok());
    (0..=1).any(|first| numbers().eq(first..first + given.notation.rules.squares()))
}

fn is_number(name: &str) -> bool {
    name.trim().parse::<f64>().is_ok_and(f64::is_finite)
}

fn texts(row: &[Value]) -> Vec<String> {
    row.iter().map(|field| field.text().into()).collect()
}
