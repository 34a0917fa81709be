//! Whether a line can be the first row of data, in one dialect and under one header.

use anyhow::{Result, anyhow, ensure};
use tic_tac_table::grade::{Reply, ReplyReader};

use super::{
    Refusal, Settings, Value, columns::with_columns, dialect::Dialect, header::Header,
    layout::is_object, objects::Objects, roles::texts, table::Table,
};

/// The table in which this is the first row of data, or `None` for an object of JSON.
pub fn attempt(
    given: &Settings,
    dialect: &mut Dialect,
    header: Option<&Header>,
    text: &str,
) -> Result<Option<Table>> {
    if dialect.is_plain() && is_object(text) {
        return Objects::default().read(given, text, &mut Vec::new(), drop).map(|_| None);
    }
    let (row, mut failure) = (dialect.split(text), anyhow!("the header does not fit"));
    let all_names = header.map_or(vec![None], |it| it.names_for(given, &row).map(Some).collect());
    for names in &all_names {
        let table = Table::new(given, dialect, names.as_deref(), &row);
        match table.and_then(|table| check(given, dialect, header, &row, table)) {
            Ok(table) => return Ok(Some(table)),
            Err(error) => {
                failure =
                    with_columns(error, given, "column", names.as_deref().unwrap_or(&[]), &row)
            }
        }
        if failure.is::<Refusal>() {
            break;
        }
    }
    Err(failure)
}

/// Checks that a row which can be read is no header, and that the header is no title or row.
fn check(
    given: &Settings,
    dialect: &Dialect,
    header: Option<&Header>,
    row: &[Value],
    table: Table,
) -> Result<Table> {
    let (Settings { flags, notation, .. }, roles) = (given, &table.roles);
    let (board, is_open) = (texts(row, &roles.board).join(","), flags.has_header().is_none());
    if let Some(header) = header {
        let is_whole = !matches!(dialect, Dialect::Spaces)
            || table.names.len() == row.len()
            || !roles.game.is_empty();
        let data = [&roles.board[..], &roles.game].concat();
        ensure!(
            is_whole && header.fits(given, &table.names, row, &data),
            "the header does not fit the row"
        );
        let is_numbered =
            notation.may_be_header(&header.names.join(",")) && board.contains(char::is_numeric);
        ensure!(!(is_open && is_numbered), Refusal(NUMBERED.into()));
    } else {
        // A bot's empty board may count from 1, but pandas's header counts from 0.
        let is_header =
            notation.may_be_header(&board) && (!board.starts_with('1') || !dialect.is_plain());
        ensure!(!(is_open && is_header), NUMBERED);
    }
    if !roles.game.is_empty() {
        let is_heading = |text: &str| {
            text.split_once([' ', '_'])
                .is_some_and(|(word, number)| word.len() > 1 && number.parse::<u8>().is_ok())
        };
        let is_move = |it: &Reply| {
            it.played.square().is_some() && !it.text.as_deref().is_some_and(is_heading)
        };
        let begins = table.read(given, row)?.moves.first().is_some_and(is_move);
        ensure!(
            begins,
            "a game must begin with a move on the board, which is {}",
            ReplyReader::NOTATIONS
        );
    }
    Ok(table)
}

pub const NUMBERED: &str =
    "a first line of numbers may be the empty board or a header; give --header or --no-header";
