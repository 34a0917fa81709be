//! Which columns may be the board.

use super::{
    Columns,
    names::{self, Clue},
};
use crate::read::{
    Value,
    roles::{is_blank, read_board, text},
};

impl Columns<'_> {
    /// Each set of columns that may be the board. Names stand in where no values bear one out.
    pub fn boards(&self) -> Vec<(Clue, Vec<usize>)> {
        let notation = self.notation;
        let named = names::boards(&self.simple_names, notation.rules, notation.codes.is_some());
        // A column of moves may pass for cells in half of its rows, and so may one with mistakes.
        let runs = Some(self.runs_of_cells(90))
            .filter(|runs| !runs.is_empty())
            .unwrap_or_else(|| self.runs_of_cells(50));
        let singles = (0..self.names.len()).map(|column| vec![column]);
        let unnamed = (runs.into_iter().chain(singles)).filter(|columns| {
            !named.iter().any(|(_, taken)| taken.iter().any(|c| columns.contains(c)))
        });
        let clue = |column: usize| {
            if self.simple_names[column].starts_with("next") {
                Clue::Doubtful
            } else {
                Clue::Values
            }
        };
        let all = named.iter().cloned().chain(unnamed.map(|columns| (clue(columns[0]), columns)));
        let holds_board = |row: &[Value], columns: &[usize]| {
            // Most fields are too short to be worth the attempt.
            let is_short =
                matches!(*columns, [one] if text(row, one).len() + 1 < notation.rules.squares());
            !is_short && read_board(notation, row, columns).is_ok()
        };
        let counted: Vec<_> =
            all.map(|found| (self.count(|row| holds_board(row, &found.1)), found)).collect();
        let most = counted.iter().map(|&(count, _)| count).max().unwrap_or(0);
        if most == 0 {
            return named;
        }
        let borne_out = counted
            .into_iter()
            .filter(|(count, found)| 2 * count >= most || found.0 == Clue::TheName);
        borne_out.map(|(_, found)| found).collect()
    }

    /// Neighbouring columns, as many as the board has squares, with a cell in `percent` of the rows.
    fn runs_of_cells(&self, percent: usize) -> Vec<Vec<usize>> {
        let squares = self.notation.rules.squares();
        let is_cell = |row: &[Value], column: usize| {
            let cell = row.get(column).and_then(|value| self.notation.cell(value.text()));
            matches!(cell.as_deref(), Some("X" | "O" | "."))
        };
        let is_used = |&column: &usize| self.count(|row| !is_blank(row, column)) > 0;
        let columns: Vec<usize> = (0..self.names.len()).collect();
        let runs = columns.split(|&column| {
            100 * self.count(|row| is_cell(row, column)) < percent * self.rows.len()
        });
        let mut found = Vec::new();
        for run in runs.filter(|run| run.len() >= squares) {
            let (Some(first), Some(last)) =
                (run.iter().position(is_used), run.iter().rposition(is_used))
            else {
                continue;
            };
            // Empty columns beside a board are padding. One or two others may be the side or the winner.
            if last - first + 1 == squares {
                found.push(run[first..=last].to_vec());
            } else if run.len() <= squares + 2 {
                found.extend(run.windows(squares).map(Vec::from));
            }
        }
        found
    }
}
