//! The lines that name a table's columns: by a name that is known or given, or by their syntax.

use std::ops::Range;

use anyhow::{Result, ensure};

use super::{
    Field, Settings,
    dialect::Dialect,
    flags::{FileKind, pick},
    layout::Layout,
    names,
    records::Record,
    roles::{is_blank, text, texts, width},
    table::Table,
    wording::with_columns,
};

pub struct Header {
    pub dialect: Dialect,
    names: Vec<String>,
    /// Its places among the held lines.
    pub lines: Range<usize>,
    /// Words between spaces may be a title's, as in `Board games`, until a row fits under them.
    pub is_sure: bool,
    /// Whether it also reads as a row, as `0,1,2,3,4,5,6,7,8` does.
    may_be_row: bool,
}

impl Header {
    fn new(dialect: Dialect, names: &[Field], lines: Range<usize>) -> Self {
        let names = names[..width(names)].iter().map(|name| name.trim().into()).collect();
        Self { dialect, names, lines, is_sure: true, may_be_row: false }
    }

    /// The header that Markdown's rule or ARFF's `@data` ends, if `line` is one of those.
    pub fn by_syntax(settings: &Settings, above: &[Record], line: &str) -> Option<Self> {
        let (flags, end) = (&settings.flags, above.len() + 1);
        if flags.allows(FileKind::Arff) && after(line, "@data").is_some() {
            let names = Vec::from_iter(above.iter().filter_map(|line| attribute(&line.text)));
            return Some(Self::new(Dialect::Arff, &names, 0..end));
        }
        let names = &above.last()?.text;
        (flags.allows(FileKind::Markdown) && !flags.no_header && is_rule_under(names, line))
            .then(|| Self::new(Dialect::Markdown, &Dialect::Markdown.split(names), end - 2..end))
    }

    /// The held line in this place as a header, if it has a known name for the board or a name that
    /// a flag gives, or if `--header` says that it is one.
    pub fn by_names(settings: &Settings, place: usize, line: &str) -> Option<Self> {
        let (flags, mut readings) = (&settings.flags, Vec::new());
        for mut dialect in Dialect::all_for(settings) {
            // NumPy writes its header as a comment.
            let names = dialect.split(line.strip_prefix("# ").unwrap_or(line));
            let fits = match dialect {
                _ if flags.no_header || line.trim_start().starts_with(['[', '(', '{']) => false,
                Dialect::OneColumn(_) => !line.contains([',', ';', '\t']),
                Dialect::Separated(_) | Dialect::Spaces => {
                    names.len() > 1 || flags.separator.is_some()
                }
                _ => false,
            };
            readings.extend(fits.then(|| Self::new(dialect, &names, place..place + 1)));
        }
        let mut header = match readings.iter().position(|header| header.is_known(settings)) {
            Some(known) => readings.swap_remove(known),
            // `the id,the board` is two names, and so is `id board`.
            None if flags.header => {
                readings.into_iter().min_by_key(|it| matches!(it.dialect, Dialect::OneColumn(_)))?
            }
            None => return None,
        };
        if !flags.header {
            header.is_sure =
                flags.separator.is_some() || !matches!(header.dialect, Dialect::Spaces);
            header.may_be_row = matches!(Layout::of_first_row(settings, line), Ok(Some(_)));
        }
        // `position,X........` is a row, but a line of numbers may be either.
        let has_cell_names = || header.boards(settings).iter().any(|columns| columns.len() > 1);
        (!header.may_be_row || has_cell_names()).then_some(header)
    }

    fn is_known(&self, settings: &Settings) -> bool {
        let is_here =
            |wanted: &str| pick(wanted, &self.names).is_ok() && pick(wanted, &[]).is_err();
        settings.flags.columns().any(is_here) || !self.boards(settings).is_empty()
    }

    fn boards(&self, settings: &Settings) -> Vec<Vec<usize>> {
        names::boards(&names::simplify_all(&self.names), settings.notation.rules)
    }

    /// Whether the record below shows that this was only a title. `rival` is that record as a header.
    pub fn is_title(&mut self, settings: &Settings, below: &str, rival: Option<&Self>) -> bool {
        let row = self.dialect.split(below);
        let names = self.names_over(settings, &row);
        let is_as_wide = names.len() == row.len() || settings.flags.game_column.is_some();
        let table = Table::new(settings, &self.dialect, Some(names), &row);
        let is_row = table.is_ok_and(|table| table.roles.read(&settings.notation, &row).is_ok());
        let is_outdone = rival.is_some_and(|rival| rival.names.len() > self.names.len());
        if self.is_sure {
            !is_row && is_outdone && !settings.flags.header
        } else {
            !(is_row && is_as_wide)
        }
    }

    /// The table with this first row, which is empty if there is none.
    pub fn table(&mut self, settings: &Settings, first_row: &str) -> Result<Table> {
        let row = if first_row.is_empty() { Vec::new() } else { self.dialect.split(first_row) };
        let names = self.names_over(settings, &row);
        let table = Table::new(settings, &self.dialect, Some(names.clone()), &row);
        let table = table.map_err(|error| with_columns(error, &names, &row))?;
        // Only a board with no numbers below it shows that a line of numbers is no row.
        let board = texts(&row, &table.roles.board).concat();
        let is_unlike =
            !row.is_empty() && table.roles.game.is_empty() && !board.contains(char::is_numeric);
        let is_bad = || !row.is_empty() && table.roles.read(&settings.notation, &row).is_err();
        ensure!(
            !self.may_be_row || is_unlike || is_bad(),
            "a first line of numbers may be a row or a header; give --header or --no-header"
        );
        Ok(table)
    }

    /// The names of a row's columns. R and pandas may begin each row with a number that the header lacks.
    fn names_over(&self, settings: &Settings, row: &[Field]) -> Vec<String> {
        let (first, count, notation) = (text(row, 0), self.names.len(), &settings.notation);
        let is_number = first == "1" || (first.parse::<u64>().is_ok() && !notation.is_cell(first));
        // An empty last column may be mere padding, unless it is one of the board's cells.
        let is_last_used = !is_blank(row, count) || count == notation.rules.squares();
        let has_row_name = row.len() == count + 1 && is_number && is_last_used;
        has_row_name.then(String::new).into_iter().chain(self.names.iter().cloned()).collect()
    }
}

/// Whether a line is one that stands above the data of an ARFF file.
pub fn is_arff_preamble(line: &str) -> bool {
    line.starts_with('%') || after(line, "@relation").or(after(line, "@attribute")).is_some()
}

/// Whether a line is the rule under the names of a Markdown table.
fn is_rule_under(above: &str, line: &str) -> bool {
    [above, line].iter().all(|line| line.contains('|'))
        && above.contains(|c: char| c.is_alphanumeric() && !"XOxo".contains(c))
        && line.contains('-')
        && line.trim().chars().all(|c| "|-: ".contains(c))
}

fn after<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    let (start, rest) = line.trim().split_at_checked(keyword.len())?;
    let is_word = rest.is_empty() || rest.starts_with([' ', '\t']);
    (is_word && start.eq_ignore_ascii_case(keyword)).then(|| rest.trim())
}

/// The name that a line of an ARFF file declares.
fn attribute(line: &str) -> Option<Field<'_>> {
    let rest = after(line, "@attribute")?;
    match rest.strip_prefix(['\'', '"']) {
        Some(quoted) => quoted.split(['\'', '"']).next().map(Field::from),
        None => rest.split([' ', '\t', '{']).next().map(Field::from),
    }
}
