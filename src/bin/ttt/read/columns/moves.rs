//! Which columns may be a player's move.

use anyhow::{Context, Result};

use super::{
    Columns,
    names::{self, Clue},
};
use crate::read::{
    Move, Value,
    roles::{Roles, is_blank, read_board, text},
};

impl Columns<'_> {
    pub(super) fn guess_move(&self, roles: &Roles, doubt: &mut Option<String>) -> Result<usize> {
        let (free, moves) = (self.free(roles), self.moves(roles));
        let missing = || {
            format!("there is no \"move\" column{}; name it with --move-column", self.among(&free))
        };
        if !self.has_header() {
            let is_used = |column: &usize| self.count(|row| !is_blank(row, *column)) > 0;
            return free.iter().copied().rfind(is_used).with_context(missing);
        }
        let read =
            |row: &[Value], columns: &[usize]| self.notation().read_move(text(row, columns[0]));
        if moves.iter().any(|(clue, _)| *clue < Clue::Values) {
            return Ok(self.strongest(&moves, read, "move", doubt).with_context(missing)?[0]);
        }
        // `best_move` may be our own label, so it is a player's only where nothing else could be.
        let label = names::find(&self.simple_names, &["bestmove"]).with_context(missing)?;
        if let Some((_, rival)) = moves.iter().find(|(_, columns)| columns[0] != label) {
            doubt.get_or_insert(self.either("move", &[label], rival));
        }
        Ok(label)
    }

    /// Each unused column that may be a move: by its name, or because most of its values are legal.
    pub(super) fn moves(&self, roles: &Roles) -> Vec<(Clue, Vec<usize>)> {
        let found = self.free(roles).into_iter().filter_map(|column| {
            let read = |row: &[Value]| self.notation().read_move(text(row, column));
            let is_legal =
                |row: &[Value]| match (read(row), read_board(self.notation(), row, &roles.board)) {
                    (Move::Square(square), Ok((board, _))) => board.get(square).is_none(),
                    _ => false,
                };
            let name = &self.simple_names[column];
            let clue = names::move_clue(name).filter(|clue| match clue {
                Clue::TheName => true,
                Clue::Name => {
                    names::MOVE.contains(&&**name)
                        || self.count(|row| read(row) != Move::Unreadable) > 0
                }
                // The first column, if it has no name, numbers the rows.
                _ => (column > 0 || !name.is_empty()) && 2 * self.count(is_legal) > self.rows.len(),
            });
            Some((clue?, vec![column]))
        });
        found.collect()
    }
}
