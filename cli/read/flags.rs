//! The flags by which users say what a file holds.

use anyhow::{Context, Result, bail};
use clap::{Args, ValueEnum};
use encoding_rs::Encoding;
use tic_tac_table::Player;

use super::{MOST_COLUMNS, Notation, quote};

/// All that is known before a file is opened.
#[derive(Clone)]
pub struct Settings {
    pub notation: Notation,
    pub flags: FileArgs,
    /// The side to move in a row that names none.
    pub player: Option<Player>,
    /// Who began the games.
    pub first: Option<Player>,
    /// Whether every row must have a move, even if no flag says where.
    pub needs_moves: bool,
    /// Whether the command has the flags that name columns, so that a refusal can offer them.
    pub takes_columns: bool,
}

impl Settings {
    /// Whether a row must be more than a plain board.
    pub(super) fn names_columns(&self) -> bool {
        self.needs_moves || self.flags.columns().next().is_some()
    }
}

#[derive(Args, Clone, Default)]
pub struct FileArgs {
    /// The board's column: a name, a number from 1, or a range such as 1-9
    #[arg(long, value_name = "COLUMN")]
    pub board_column: Option<String>,
    /// The column of the side to move, or `none`
    #[arg(long, value_name = "COLUMN")]
    pub player_column: Option<String>,
    /// The column of a move that was played on the board
    #[arg(long, value_name = "COLUMN")]
    pub move_column: Option<String>,
    /// The column of a whole game's moves, or a range with one move to a column
    #[arg(long, value_name = "COLUMN", conflicts_with = "move_column")]
    pub game_column: Option<String>,
    /// The kind of file
    #[arg(long, value_name = "KIND")]
    pub(super) input_format: Option<FileKind>,
    /// What stands between columns: a character, `tab` or `space`
    #[arg(long, value_name = "CHAR", value_parser = parse_separator)]
    pub(super) separator: Option<u8>,
    /// The file's encoding, such as windows-1252 [default: UTF-8, or what a byte-order mark names]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    pub(super) encoding: Option<&'static Encoding>,
    /// The first line names the columns
    #[arg(long)]
    pub(super) header: bool,
    /// The first line is data
    #[arg(long, conflicts_with = "header")]
    pub(super) no_header: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum FileKind {
    /// A board or a JSON object on each line. Even a bad first line is answered at once
    #[value(alias = "jsonl")]
    Lines,
    /// A JSON array, or objects that span lines
    Json,
    /// Columns, with any separator
    #[value(alias = "tsv")]
    Csv,
    /// A Markdown table
    Markdown,
    /// Weka's format
    Arff,
}

fn parse_encoding(name: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .context("an encoding has a name such as utf-8, utf-16le, windows-1251 or shift_jis")
}

fn parse_separator(text: &str) -> Result<u8> {
    match text.as_bytes() {
        b"tab" | b"\\t" => Ok(b'\t'),
        b"space" => Ok(b' '),
        &[byte] if !b"\"\r\n".contains(&byte) => Ok(byte),
        _ => bail!("a separator is one ASCII character other than a quote, or `tab`, or `space`"),
    }
}

impl FileArgs {
    /// Whether a file may be of a kind that its syntax tells.
    pub(super) fn allows(&self, kind: FileKind) -> bool {
        self.input_format.map_or(self.separator.is_none(), |named| named == kind)
    }

    /// The flag that says where a row's position comes from.
    pub(super) fn main_column(&self) -> Option<&str> {
        self.board_column.as_deref().or(self.game_column.as_deref())
    }

    /// The columns that the flags ask for.
    pub(super) fn columns(&self) -> impl Iterator<Item = &str> {
        let flags = [&self.board_column, &self.player_column, &self.move_column, &self.game_column];
        flags.into_iter().filter_map(Option::as_deref).filter(|wanted| *wanted != "none")
    }

    pub fn has_moves(&self) -> bool {
        self.move_column.is_some() || self.game_column.is_some()
    }
}

/// The columns that a flag's value picks: one, a range, or several of those between commas.
pub fn pick(wanted: &str, names: &[String]) -> Result<Vec<usize>> {
    let named = |wanted: &str| {
        let find = |same: fn(&str, &str) -> bool| {
            names.iter().position(|name| !name.is_empty() && same(name, wanted.trim()))
        };
        find(str::eq).or_else(|| find(str::eq_ignore_ascii_case))
    };
    let numbered = |wanted: &str| wanted.trim().parse::<usize>().ok()?.checked_sub(1);
    let one = |wanted: &str| named(wanted).or_else(|| numbered(wanted));
    let range = |wanted: &str| {
        let ends = |(dash, _): (usize, &str)| {
            let (first, last) = (&wanted[..dash], &wanted[dash + 1..]);
            let by_numbers = numbered(first).zip(numbered(last));
            named(first).zip(named(last)).or(by_numbers).or(one(first).zip(one(last)))
        };
        let (first, last) = one(wanted)
            .map(|column| (column, column))
            .or_else(|| wanted.match_indices('-').find_map(ends))?;
        (first <= last && last < MOST_COLUMNS).then(|| (first..=last).collect::<Vec<_>>())
    };
    let list = || Some(wanted.split(',').map(range).collect::<Option<Vec<_>>>()?.concat());
    range(wanted).or_else(list).with_context(|| format!("no column is called {}", quote(wanted)))
}
