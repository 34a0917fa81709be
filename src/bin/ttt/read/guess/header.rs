//! Finds the line that names the columns, if there is one.

use super::table::Table;
use crate::read::{Given, Value, columns::names, dialect::Dialect, flags::pick, roles::text};

pub struct Header {
    pub names: Vec<String>,
    /// How many rows stand above it, and how many before the first below it.
    pub title: usize,
    pub end: usize,
}

impl Header {
    pub fn find(table: &Table) -> Option<Self> {
        let Table { given: given @ Given { flags, notation, .. }, rows, first_data, .. } = table;
        let above = 0..first_data.unwrap_or(rows.len());
        let has_flagged =
            |row: &Vec<Value>| flags.columns().all(|wanted| pick(wanted, &owned(row)).is_ok());
        let names_the_board = |&place: &usize| {
            let simple =
                Vec::from_iter(rows[place].iter().map(|name| names::simplify(name.text())));
            let is_wanted = |wanted| rows[place].iter().any(|name| name.text() == wanted);
            !names::boards(&simple, notation.rules, false).is_empty()
                || (first_data.is_some() && flags.columns().any(is_wanted))
        };
        let title = match flags.has_header() {
            Some(has_header) => has_header.then_some(0)?,
            None if !has_flagged(&Vec::new()) => rows
                .iter()
                .position(has_flagged)
                .unwrap_or(first_data.unwrap_or(0).saturating_sub(1)),
            // Of two headers, the upper one only groups the columns.
            None => above.clone().rfind(names_the_board).or_else(|| {
                let data = &rows[(*first_data)?];
                let columns = table.data_columns(data)?;
                above.clone().rfind(|&place| has_words_over(given, &rows[place], data, &columns))
            })?,
        };
        let mut names = owned(rows.get(title)?);
        // NumPy writes its header as a comment.
        if names.len() > rows.get(title + 1).map_or(usize::MAX, Vec::len) && names[0] == "#" {
            names.remove(0);
        }
        Some(Self { names, title, end: title + 1 })
    }

    pub fn of_markdown(lines: &[String]) -> Option<Self> {
        let is_names =
            |line: &str| line.contains(|c: char| c.is_alphanumeric() && !"XOxo".contains(c));
        let is_rule = |line: &str| {
            ["--", ":-", "-:"].iter().any(|dashes| line.contains(dashes))
                && line.trim().chars().all(|c| "|-: ".contains(c))
        };
        let title = lines.windows(2).position(|pair| {
            pair.iter().all(|line| line.contains('|')) && is_names(&pair[0]) && is_rule(&pair[1])
        })?;
        Some(Self { names: owned(&Dialect::Markdown.split(&lines[title])), title, end: title + 2 })
    }

    pub fn of_arff(lines: &[String]) -> Option<Self> {
        let after = |line: &'_ str, keyword: &str| {
            let (start, rest) = line.trim().split_at_checked(keyword.len())?;
            start.eq_ignore_ascii_case(keyword).then(|| rest.trim().to_owned())
        };
        let data = lines.iter().position(|line| after(line, "@data").is_some())?;
        let name = |rest: String| match rest.strip_prefix(['\'', '"']) {
            Some(quoted) => quoted.split(['\'', '"']).next().map(String::from),
            None => rest.split([' ', '\t', '{']).next().map(String::from),
        };
        let names = Vec::from_iter(
            lines[..data].iter().filter_map(|line| name(after(line, "@attribute")?)),
        );
        (!names.is_empty()).then_some(Self { names, title: 0, end: data + 1 })
    }

    /// Whether the names could be nothing but a header.
    pub fn is_plausible(&self, given: &Given) -> bool {
        given.notation.read(&self.names.join(",")).is_err()
            && (count_squares(given, &self.names) || !self.names.iter().any(|name| is_number(name)))
    }

    /// `1,2,3,4,5,6,7,8,9` is the empty board only among other boards with numbered squares.
    pub fn is_numbered(Table { given, rows, .. }: &Table, place: usize) -> bool {
        let has_digits =
            |row: &Vec<Value>| row.iter().any(|cell| cell.text().contains(char::is_numeric));
        count_squares(given, &owned(&rows[place]))
            && (given.names_columns() || !rows.get(place + 1).is_none_or(has_digits))
    }
}

/// Whether a row has words wherever the data has its board, and no numbers.
fn has_words_over(given: &Given, row: &[Value], data: &[Value], columns: &[usize]) -> bool {
    let columns = Vec::from_iter(columns.iter().filter(|&&column| column < data.len()));
    // Of `a` to `i`, the names `b` and `e` pass for blanks. A header with no row names is one short.
    let has_words = |shift: usize| {
        let places = columns.iter().filter_map(|column| column.checked_sub(shift));
        let fits = row.len() + shift == data.len() || given.flags.game_column.is_some();
        fits && 4 * places.filter(|&at| is_word(given, text(row, at))).count() >= 3 * columns.len()
    };
    (row.iter().filter(|name| !name.text().trim().is_empty()).count() > 1 || given.names_columns())
        && !row.iter().any(|name| is_number(name.text()))
        && (has_words(0) || has_words(1))
}

/// Whether a field is mostly letters, and no cell.
pub fn is_word(given: &Given, field: &str) -> bool {
    let letters = field.chars().filter(|c| c.is_alphabetic() && !"xXoO".contains(*c));
    given.notation.cell(field).is_none() && 2 * letters.count() >= field.trim().chars().count()
}

/// Whether the numbers among names count the squares, from 0 or from 1.
fn count_squares(given: &Given, names: &[String]) -> bool {
    let numbers = || names.iter().filter_map(|name| name.trim().parse::<usize>().ok());
    (0..=1).any(|first| numbers().eq(first..first + given.notation.rules.squares()))
}

fn is_number(name: &str) -> bool {
    name.trim().parse::<f64>().is_ok_and(f64::is_finite)
}

fn owned(row: &[Value]) -> Vec<String> {
    row.iter().map(|field| field.text().into()).collect()
}
