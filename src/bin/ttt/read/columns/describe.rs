//! Puts a choice of columns into words.

use super::{
    Columns,
    names::{self, Clue},
};
use crate::read::roles::Roles;

/// The most unused columns that a note names.
const MOST_NAMED: usize = 20;

impl Columns<'_> {
    pub(super) fn taken(&self, roles: &Roles) -> String {
        let mut players = roles.players();
        let (player, spare) = (players.next(), players.next());
        let parts = [
            ("board", &*roles.board),
            ("game", &roles.game),
            ("side to move", player.as_slice()),
            ("side to move, where that is blank,", spare.as_slice()),
            ("move", roles.played.as_slice()),
        ];
        let parts = parts.into_iter().filter(|(_, columns)| !columns.is_empty());
        let parts = parts.map(|(role, columns)| format!("the {role} from {}", self.call(columns)));
        format!("reading {}", parts.collect::<Vec<_>>().join(", "))
    }

    pub(super) fn unused(&self, roles: &Roles, boards: &[(Clue, Vec<usize>)]) -> Vec<String> {
        let mut free = self.free(roles);
        let is_side = |&column: &usize| {
            self.all_filled(column, |text| self.notation().player(text).is_some())
                || names::suggests_player(&self.simple_names[column])
        };
        let boards = boards.iter().map(|(_, columns)| (columns.clone(), "a board", "board"));
        let sides = free
            .clone()
            .into_iter()
            .filter(is_side)
            .map(|column| (vec![column], "the side to move", "player"));
        let moves = self
            .moves(roles)
            .into_iter()
            .filter(|_| roles.game.is_empty())
            .map(|(_, column)| (column, "a move", "move"));
        let mut found = Vec::new();
        for (columns, what, flag) in boards.chain(sides).chain(moves) {
            if found.len() < MOST_NAMED && columns.iter().all(|column| free.contains(column)) {
                free.retain(|column| !columns.contains(column));
                found.push(format!("{} (looks like {what}: --{flag}-column)", self.call(&columns)));
            }
        }
        found
    }

    pub(super) fn either(&self, role: &str, one: &[usize], other: &[usize]) -> String {
        let [this, that] = [one, other].map(numbers);
        let (one, other) = (self.call(one), self.call(other));
        format!(
            "the {role} may be in {one} or in {other}; give --{role}-column {this} or --{role}-column {that}"
        )
    }

    /// Columns as a message names them.
    pub(super) fn call(&self, columns: &[usize]) -> String {
        let name = |column: usize| self.names.get(column).filter(|name| !name.is_empty());
        match *columns {
            [one] => {
                name(one).map_or(format!("column {}", one + 1), |name| format!("column {name:?}"))
            }
            [first, .., last] if columns.is_sorted() && name(first).and(name(last)).is_some() => {
                format!("columns {:?} to {:?}", self.names[first], self.names[last])
            }
            _ => format!("columns {}", numbers(columns)),
        }
    }

    pub(super) fn among(&self, columns: &[usize]) -> String {
        let names: Vec<&String> = columns.iter().map(|&column| &self.names[column]).collect();
        if self.has_header() && !names.is_empty() {
            format!(" among {names:?}")
        } else {
            String::new()
        }
    }
}

/// Columns as a flag takes them.
fn numbers(columns: &[usize]) -> String {
    let runs = columns.chunk_by(|left, right| left + 1 == *right).map(|run| match run {
        [first, .., last] => format!("{}-{}", first + 1, last + 1),
        _ => (run[0] + 1).to_string(),
    });
    runs.collect::<Vec<_>>().join(",")
}
