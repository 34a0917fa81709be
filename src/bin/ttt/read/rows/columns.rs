//! Finds the separator and the board's columns, from a header or from a row of data.

use tic_tac_table::Player;

use super::{
    Rows,
    table::{Splitter, Table},
};
use crate::read::{names::Roles, only};

impl Rows {
    /// The line cut by each separator in turn, the one that gives the most columns first.
    fn splits(&self, line: &str) -> Vec<(Splitter, Vec<String>)> {
        let split = |(index, &separator): (usize, &char)| {
            // One separator is always tried, for a file of one column.
            let mut splitter =
                (index == 0 || line.contains(separator)).then(|| Splitter::new(separator))?;
            let fields = splitter.split(line);
            Some((splitter, fields))
        };
        let mut splits: Vec<_> = self.separators.iter().enumerate().filter_map(split).collect();
        splits.sort_by_key(|(_, fields)| std::cmp::Reverse(fields.len()));
        splits
    }

    /// The table for a header whose names say where the board is.
    pub(super) fn named(&self, line: &str) -> Option<Table> {
        self.splits(line).into_iter().find_map(|(splitter, names)| header(splitter, names, None))
    }

    /// The table for a line that has words wherever the next one has its board.
    pub(super) fn unfamiliar_header(&self, line: &str, next: &str) -> Option<Table> {
        self.splits(next).into_iter().find_map(|(mut splitter, fields)| {
            let board = self.find_board(&fields)?;
            let names = splitter.split(line);
            let is_word = |name: &str| {
                let letters = name.chars().filter(|c| c.is_alphabetic() && !"xXoO".contains(*c));
                self.notation.cell(name).is_none()
                    && 2 * letters.count() >= name.trim().chars().count()
            };
            let words =
                board.iter().filter(|&&column| names.get(column).is_some_and(|name| is_word(name)));
            // Of `a` to `i`, the names `b` and `e` pass for blanks.
            let fits = names.len() == fields.len() && 4 * words.count() >= 3 * board.len();
            let named = names.iter().filter(|name| !name.trim().is_empty()).count() > 1;
            (fits && named).then(|| header(splitter, names, Some(board)))?
        })
    }

    /// The table for a row of data with more in it than a board.
    pub(super) fn headerless(&self, line: &str) -> Option<Table> {
        self.splits(line).into_iter().find_map(|(splitter, fields)| {
            let board = self.find_board(&fields)?;
            let is_player = |column: &usize| {
                !board.contains(column) && fields[*column].trim().parse::<Player>().is_ok()
            };
            let loose_player = only((0..fields.len()).filter(is_player));
            let roles = Roles { board, player: None, loose_player };
            Some(Table::without_header(splitter, &fields, roles))
        })
    }

    /// The one run of exactly nine cells, or else the one field that is a board.
    fn find_board(&self, fields: &[String]) -> Option<Vec<usize>> {
        let is_cell = |column: usize| {
            self.notation
                .cell(&fields[column])
                .is_some_and(|cell| matches!(&*cell, "X" | "O" | "."))
        };
        let is_empty = |column: &usize| fields[*column].trim().is_empty();
        let columns: Vec<usize> = (0..fields.len()).collect();
        let runs = columns.split(|&column| !is_cell(column)).filter_map(|run| {
            // Where blanks are marked, empty columns beside the board are padding.
            let marked = run.iter().any(|column| {
                !is_empty(column) && fields[*column].trim().parse::<Player>().is_err()
            });
            let start = run.iter().position(|column| !is_empty(column)).unwrap_or(0);
            let end = run.iter().rposition(|column| !is_empty(column)).map_or(0, |last| last + 1);
            let unpadded =
                Some(&run[start..end]).filter(|inner| marked || !inner.iter().any(is_empty));
            Some(run).filter(|run| run.len() == 9).or(unpadded.filter(|run| run.len() == 9))
        });
        let boards = columns
            .iter()
            .filter(|&&column| fields.len() > 1 && self.notation.read(&fields[column]).is_ok());
        only(runs).map(Vec::from).or_else(|| only(boards).map(|&column| vec![column]))
    }
}

fn header(splitter: Splitter, mut names: Vec<String>, board: Option<Vec<usize>>) -> Option<Table> {
    // Spreadsheets pad rows with empty columns.
    while names.last().is_some_and(|name| name.trim().is_empty()) {
        names.pop();
    }
    let roles = Roles::from_names(&names, board)?;
    Some(Table::new(splitter, &names, roles))
}
