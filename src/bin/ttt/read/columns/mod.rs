//! Gives columns their roles: by the flags, or else by their names and their values.

mod boards;
pub mod names;

use anyhow::{Context, Error, Result, anyhow, bail};
use tic_tac_table::Player;

use super::{
    Given, Move, Notation, Value,
    flags::pick,
    only,
    roles::{Roles, is_blank, read_board, text},
    wording::{among, call, numbers},
};
use names::Clue;

/// Some rows of a table, or one JSON object.
pub struct Columns<'a> {
    given: &'a Given,
    notation: &'a Notation,
    /// Empty where a column has none.
    names: &'a [String],
    simple_names: Vec<String>,
    rows: &'a [Vec<Value>],
}

impl<'a> Columns<'a> {
    pub fn new(given: &'a Given, names: &'a [String], rows: &'a [Vec<Value>]) -> Self {
        let simple_names = names.iter().map(|name| names::simplify(name)).collect();
        Self { given, notation: &given.notation, names, simple_names, rows }
    }

    /// It fails where a role has no column, or two that are as likely and differ.
    pub fn choose(&self) -> Result<Roles> {
        let (flags, count) = (&self.given.flags, self.names.len());
        let flagged = |flag: &Option<String>| {
            flag.as_ref().map_or(Ok(Vec::new()), |wanted| pick(wanted, self.names))
        };
        let single = |flag: &Option<String>| match flagged(flag)?[..] {
            [column] if column >= count => bail!("there is no column {}, only {count}", column + 1),
            [_, _, ..] => bail!("the side to move and a move each take one column, not a range"),
            ref columns => Ok(columns.first().copied()),
        };
        let (game, board) = (flagged(&flags.game_column)?, flagged(&flags.board_column)?);
        let mut roles = Roles { game, board, is_firm: true, ..Roles::default() };
        if flags.main_column().is_none() {
            roles.board =
                if self.names == [""] { vec![0] } else { self.guess_board(&mut roles.is_firm)? };
        }
        roles.played = single(&flags.move_column)?;
        match single(&flags.player_column) {
            Err(_) if flags.player_column.as_deref() == Some("none") => {}
            Ok(None) => self.guess_player(&mut roles),
            column => roles.player = column?,
        }
        if self.given.needs_moves && !flags.has_moves() {
            let played = self.guess_move(&roles)?;
            roles.played = Some(played);
            roles.is_firm &= self.simple_names[played] == "move";
        }
        let is_ours = |&column: &usize| names::is_one_of(&self.simple_names[column], names::PLAYER);
        roles.replaced = roles.board.iter().copied().chain(roles.player.filter(is_ours)).collect();
        Ok(roles)
    }

    fn guess_board(&self, is_firm: &mut bool) -> Result<Vec<usize>> {
        let read = |row: &[Value], at: &[usize]| {
            read_board(self.notation, row, at).ok().map(|row| (row.board, row.player))
        };
        let boards = self.boards();
        let (clue, best) =
            boards.iter().min_by_key(|(clue, _)| clue).with_context(|| self.missing("board"))?;
        *is_firm =
            *clue != Clue::Doubtful && boards.iter().filter(|other| other.0 == *clue).count() == 1;
        let read_boards = || self.rows.iter().filter_map(|row| read(row, best));
        let marks = |side| read_boards().map(|(board, _)| board.mask(side).count_ones()).max();
        match (self.rival(&boards, *clue, best, read), Player::ALL.map(marks)) {
            (None, _) => Ok(best.clone()),
            (Some(_), [Some(0), Some(2..)] | [Some(2..), Some(0)]) if best.len() > 1 => {
                let planes = call("column", self.names, best);
                bail!("{planes} hold one side's marks alone; join such planes into one board first")
            }
            (Some(rival), _) => Err(self.either("board", best, rival)),
        }
    }

    fn guess_player(&self, roles: &mut Roles) {
        let free = Vec::from_iter(roles.free(self.names.len()));
        let named = |wanted| names::find(&self.simple_names, wanted).filter(|at| free.contains(at));
        let loose = named(names::LOOSE_PLAYER);
        // `PlayerTurn` may be in the codes of --cells, but `turn` may be counting.
        let coded = loose.filter(|&column| {
            self.simple_names[column].contains("player")
                && self.holds_only(column, |text| self.notation.player(text).is_some())
        });
        // Without names, it is the one column of X and O, or an empty one that may become that.
        let sides = free.iter().copied().filter(|&column| self.holds_only(column, is_side));
        let (empty, filled): (Vec<_>, Vec<_>) =
            sides.partition(|&at| self.holds_only(at, |_| false));
        let lone = if filled.is_empty() { empty.first() } else { only(filled.iter()) };
        let lone = lone.filter(|_| !self.has_header() && self.given.flags.main_column().is_none());
        roles.player = named(names::PLAYER).or(coded);
        roles.loose_player = loose.or(lone.copied()).filter(|&column| Some(column) != roles.player);
    }

    fn guess_move(&self, roles: &Roles) -> Result<usize> {
        let free = roles.free(self.names.len());
        if !self.has_header() {
            let last = free.filter(|&column| !self.holds_only(column, is_side)).last();
            return last.with_context(|| self.missing("move"));
        }
        let replies = self.notation.replies();
        let read = |row: &[Value], columns: &[usize]| replies.read(text(row, columns[0])).played;
        let is_legal = |row: &[Value], column| {
            let Move::Square(square) = read(row, &[column]) else { return false };
            read_board(self.notation, row, &roles.board)
                .is_ok_and(|it| it.board.get(square).is_none())
        };
        let moves = Vec::from_iter(free.filter_map(|column| {
            let name = &*self.simple_names[column];
            let clue = names::move_clue(name)?;
            let is_borne_out = match clue {
                // The first column, if it has no name, numbers the rows.
                Clue::Values => {
                    (column > 0 || !name.is_empty())
                        && 2 * self.count(|row| is_legal(row, column)) > self.rows.len()
                }
                _ => {
                    names::is_one_of(name, names::MOVE)
                        || self.count(|row| read(row, &[column]) != Move::Unreadable) > 0
                }
            };
            is_borne_out.then(|| (clue, vec![column]))
        }));
        // `best_move` may be our own label, so it is a player's only where nothing else could be.
        let named =
            moves.iter().min_by_key(|(clue, _)| clue).filter(|(clue, _)| *clue < Clue::Values);
        let (best, rival) = match (named, names::find(&self.simple_names, "bestmove")) {
            (Some((clue, best)), _) => (best[0], self.rival(&moves, *clue, best, read)),
            (None, Some(label)) => {
                (label, moves.iter().map(|(_, at)| at).find(|at| at[0] != label))
            }
            (None, None) => bail!(self.missing("move")),
        };
        rival.map_or(Ok(best), |rival| Err(self.either("move", &[best], rival)))
    }

    /// A candidate with this clue that reads differently from the best.
    fn rival<'c, T: PartialEq>(
        &self,
        candidates: &'c [(Clue, Vec<usize>)],
        clue: Clue,
        best: &[usize],
        read: impl Fn(&[Value], &[usize]) -> T,
    ) -> Option<&'c Vec<usize>> {
        let differs = |other: &[usize]| self.count(|row| read(row, best) != read(row, other)) > 0;
        candidates.iter().find(|other| other.0 == clue && differs(&other.1)).map(|other| &other.1)
    }

    fn missing(&self, role: &str) -> String {
        format!("there is no \"{role}\" column{}; name it with --{role}-column", among(self.names))
    }

    fn either(&self, role: &str, one: &[usize], other: &[usize]) -> Error {
        let [this, that] = [one, other].map(|at| format!("--{role}-column {}", numbers(at)));
        let [one, other] = [one, other].map(|at| call("column", self.names, at));
        anyhow!("the {role} may be in {one} or in {other}; give {this} or {that}")
    }

    /// Whether each of a column's values is blank or passes.
    fn holds_only(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        self.rows.iter().all(|row| is_blank(row, column) || test(text(row, column)))
    }

    fn count(&self, test: impl Fn(&[Value]) -> bool) -> usize {
        self.rows.iter().filter(|row| test(row)).count()
    }

    fn has_header(&self) -> bool {
        self.names.iter().any(|name| !name.is_empty())
    }
}

fn is_side(text: &str) -> bool {
    text.trim().parse::<Player>().is_ok()
}
