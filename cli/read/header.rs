//! Which line, of those above the first row of data, names the columns in some dialect.

use std::collections::HashSet;

use super::{
    Refusal, Settings, Value,
    dialect::Dialect,
    flags::pick,
    layout::is_object,
    names,
    records::Record,
    roles::{text, width},
};

#[derive(Clone)]
pub struct Header {
    pub names: Vec<String>,
    /// How many lines stand above it, and how many above the first row.
    pub title: usize,
    pub end: usize,
    /// Whether its names or its syntax show what it is. Otherwise it is only a line of words.
    pub is_sure: bool,
}

impl Header {
    /// The header that ends with the last of these lines, if one does.
    pub fn ending(given: &Settings, dialect: &mut Dialect, lines: &[Record]) -> Option<Self> {
        let (last, end) = (&lines.last()?.text, lines.len());
        let owned = |row: Vec<Value>| Vec::from_iter(row.iter().map(|it| it.text().to_owned()));
        match dialect {
            Dialect::Lines | Dialect::Answers => return None,
            _ if given.flags.has_header() == Some(false) || is_object(last) => return None,
            Dialect::Markdown => {
                let above = &lines[end.checked_sub(2)?].text;
                let names = is_rule_under(above, last).then(|| owned(dialect.split(above)))?;
                return Some(Self { names, title: end - 2, end, is_sure: true });
            }
            Dialect::Arff => {
                let names = after(last, "@data").map(|_| lines.iter().filter_map(attribute))?;
                return Some(Self { names: names.collect(), title: 0, end, is_sure: true });
            }
            Dialect::OneColumn(_) if last.contains([',', ';', '\t']) => return None,
            _ => {}
        }
        let is_spaced = matches!(dialect, Dialect::Spaces);
        // NumPy writes its header as a comment.
        let row = dialect.split(last.strip_prefix("# ").filter(|_| is_spaced).unwrap_or(last));
        let is_one_column = matches!(dialect, Dialect::OneColumn(_));
        if row.len() < 2 && !is_one_column && given.flags.separator.is_none() {
            return None;
        }
        let names = owned(row[..width(&row)].into());
        let simple = Vec::from_iter(names.iter().map(|name| names::simplify(name)));
        let finds_flags =
            |names: &[String]| given.flags.columns().all(|it| pick(it, names).is_ok());
        let is_sure = (finds_flags(&names) && !finds_flags(&[]))
            || names::boards(&simple, &given.notation) != Default::default();
        let is_words = names.iter().any(|name| names::is_word(name))
            && 2 * names.iter().filter(|name| is_name(name)).count() > names.len()
            && !names.iter().any(|name| name.trim().parse::<f64>().is_ok())
            && (names.len() > 1 || given.flags.main_column().is_some());
        (is_sure || is_words || given.flags.has_header().is_some()).then_some(Self {
            names,
            title: end - 1,
            end,
            is_sure,
        })
    }

    /// A mere line of words may be a bad first row, if one as wide stands above it.
    pub fn check_alone(
        &self,
        given: &Settings,
        dialect: &mut Dialect,
        lines: &[Record],
    ) -> Result<(), Refusal> {
        let is_open = !self.is_sure && matches!(dialect, Dialect::Separated(..));
        let is_rival = |&end: &usize| {
            Self::ending(given, dialect, &lines[..=end])
                .is_some_and(|it| it.names.len() == self.names.len())
        };
        let Some(rival) = (0..self.title).filter(|_| is_open).find(is_rival) else { return Ok(()) };
        Err(Refusal(format!(
            "line {} or line {} may name the columns; give --header if the first line does, or else delete the title",
            lines[rival].line, lines[self.title].line
        )))
    }

    /// The names of a row's columns. R and pandas may begin each row with a name that the header lacks.
    pub fn names_for(&self, given: &Settings, row: &[Value]) -> impl Iterator<Item = Vec<String>> {
        let is_row_name = text(row, 0) == "1"
            || !matches!(given.notation.cell(text(row, 0)).as_deref(), Some("X" | "O" | "."));
        let shifted = (row.len() == self.names.len() + 1 && is_row_name)
            .then(|| [&[String::new()], &self.names[..]].concat());
        shifted.into_iter().chain([self.names.clone()])
    }

    /// Whether a mere line of words fits a row: it is no wider, and has a name over each part of the data.
    pub fn fits(&self, given: &Settings, names: &[String], row: &[Value], data: &[usize]) -> bool {
        let (over, mut seen) =
            (data.iter().filter_map(|&column| names.get(column)), HashSet::new());
        self.is_sure
            || given.flags.has_header().is_some()
            || names.len() <= row.len()
                && over
                    .filter(|name| !name.is_empty())
                    .all(|name| is_name(name) && seen.insert(name))
    }
}

/// Whether a line is the rule under the names of a Markdown table.
pub fn is_rule_under(above: &str, line: &str) -> bool {
    [above, line].iter().all(|line| line.contains('|'))
        && above.contains(|c: char| c.is_alphanumeric() && !"XOxo".contains(c))
        && line.contains('-')
        && line.trim().chars().all(|c| "|-: ".contains(c))
}

fn is_name(name: &str) -> bool {
    names::is_word(name) || name.trim().len() <= 1
}

fn after<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    let (start, rest) = line.trim().split_at_checked(keyword.len())?;
    start.eq_ignore_ascii_case(keyword).then(|| rest.trim())
}

/// The name that a line of an ARFF file declares.
fn attribute(line: &Record) -> Option<String> {
    let rest = after(&line.text, "@attribute")?;
    match rest.strip_prefix(['\'', '"']) {
        Some(quoted) => quoted.split(['\'', '"']).next().map(String::from),
        None => rest.split([' ', '\t', '{']).next().map(String::from),
    }
}
