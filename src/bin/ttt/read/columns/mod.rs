//! Gives columns their roles: by the flags, or else by their names and their values.

mod boards;
mod describe;
mod moves;
pub mod names;

use anyhow::{Context, Result, bail};
use tic_tac_table::Player;

use super::{
    FileArgs, Notation, Value,
    flags::pick,
    only,
    roles::{Roles, is_blank, read_board, text},
};
use names::Clue;

/// All that is known before a file is opened.
#[derive(Clone)]
pub struct Given {
    pub notation: Notation,
    pub flags: FileArgs,
    /// Whether every row must have a move, even if no flag says where.
    pub needs_moves: bool,
}

impl Given {
    /// Whether a row must be more than a plain board.
    pub(super) fn names_columns(&self) -> bool {
        self.needs_moves || self.flags.columns().any(|wanted| wanted != "none")
    }
}

/// Some rows of a table, or one JSON object.
pub struct Columns<'a> {
    given: &'a Given,
    /// Empty where a column has none.
    names: &'a [String],
    simple_names: Vec<String>,
    rows: &'a [Vec<Value>],
}

#[derive(Default)]
pub struct Choice {
    pub roles: Roles,
    /// The columns that the output does not repeat, since it has them in its own form.
    pub replaced: Vec<usize>,
    /// What was taken for what, and which unused columns look like one of those.
    pub taken: String,
    unused: Vec<String>,
    /// Set if another reading is as good: what they are, and the flags that settle it.
    pub doubt: Option<String>,
    /// Whether any role was given without a flag.
    is_guessed: bool,
    /// Whether other values under the same names would give the same board and move.
    pub is_firm: bool,
}

impl Choice {
    /// Each record is a board, and nothing more.
    pub fn plain() -> Self {
        Self {
            roles: Roles { board: vec![0], ..Roles::default() },
            replaced: vec![0],
            ..Self::default()
        }
    }

    /// The one line that tells the user what was guessed. `title` is its first line and its last.
    pub fn note(&self, given: &Given, title: Option<(u64, u64)>) -> Option<String> {
        let mut parts = vec![self.taken.clone()];
        parts.extend(
            (!self.unused.is_empty()).then(|| format!("not used: {}", self.unused.join(", "))),
        );
        parts.extend(title.map(|(first, last)| match first == last {
            true => format!("line {first} is skipped as a title"),
            false => format!("lines {first} to {last} are skipped as a title"),
        }));
        let is_news = self.is_guessed || parts.len() > 1 || !given.flags.settle_all();
        (is_news && !self.taken.is_empty()).then(|| parts.join("; "))
    }
}

impl<'a> Columns<'a> {
    pub fn new(given: &'a Given, names: &'a [String], rows: &'a [Vec<Value>]) -> Self {
        let simple_names = names.iter().map(|name| names::simplify(name)).collect();
        Self { given, names, simple_names, rows }
    }

    pub fn choose(&self) -> Result<Choice> {
        let Given { flags, needs_moves, .. } = self.given;
        let flagged = |flag: &Option<String>| {
            flag.as_ref().map(|wanted| pick(wanted, self.names)).transpose()
        };
        let single = |flag: &Option<String>| match flagged(flag)?.as_deref() {
            None => Ok(None),
            Some(&[column]) if column < self.names.len() => Ok(Some(column)),
            Some(&[column]) => {
                bail!("there is no column {}, only {}", column + 1, self.names.len())
            }
            Some(_) => bail!("the side to move and a move each take one column, not a range"),
        };
        let (mut doubt, boards) = (None, self.boards());
        let mut roles =
            Roles { game: flagged(&flags.game_column)?.unwrap_or_default(), ..Roles::default() };
        roles.board = match flagged(&flags.board_column)? {
            Some(columns) => columns,
            None if flags.game_column.is_some() => Vec::new(),
            None => {
                let read = |row: &[Value], columns: &[usize]| {
                    read_board(self.notation(), row, columns).ok()
                };
                self.strongest(&boards, read, "board", &mut doubt).with_context(|| {
                    format!(
                        "there is no \"board\" among {:?}; name it with --board-column",
                        self.names
                    )
                })?
            }
        };
        roles.played = single(&flags.move_column)?;
        match single(&flags.player_column) {
            Err(_) if flags.player_column.as_deref() == Some("none") => {}
            Ok(None) => self.guess_player(&mut roles),
            column => roles.player = column?,
        }
        if *needs_moves && !flags.has_moves() {
            roles.played = Some(self.guess_move(&roles, &mut doubt)?);
        }
        let is_ours = |&column: &usize| names::PLAYER.contains(&&*self.simple_names[column]);
        let replaced = roles.board.iter().copied().chain(roles.player.filter(is_ours)).collect();
        let is_guessed = flags.main_column().is_none()
            || (roles.players().next().is_some() && flags.player_column.is_none())
            || (roles.played.is_some() && flags.move_column.is_none());
        let is_open =
            |column: usize| flags.move_column.is_none() && self.simple_names[column] != "move";
        let is_firm = boards.len() <= 1 && !roles.played.is_some_and(is_open);
        let (taken, unused) = (self.taken(&roles), self.unused(&roles, &boards));
        Ok(Choice { is_firm, roles, replaced, taken, unused, doubt, is_guessed })
    }

    /// The candidate with the strongest clue. One as strong that reads differently raises a doubt.
    fn strongest<T: PartialEq>(
        &self,
        candidates: &[(Clue, Vec<usize>)],
        read: impl Fn(&[Value], &[usize]) -> T,
        role: &str,
        doubt: &mut Option<String>,
    ) -> Option<Vec<usize>> {
        let (clue, best) = candidates.iter().min_by_key(|(clue, _)| clue)?;
        let differs = |other: &[usize]| self.count(|row| read(row, best) != read(row, other)) > 0;
        if let Some((_, rival)) =
            candidates.iter().find(|other| other.0 == *clue && differs(&other.1))
        {
            doubt.get_or_insert(self.either(role, best, rival));
        }
        Some(best.clone())
    }

    fn guess_player(&self, roles: &mut Roles) {
        let free = |column: &usize| !roles.columns().any(|used| used == *column);
        let named = |wanted| names::find(&self.simple_names, wanted).filter(free);
        let is_side = |text: &str| self.notation().without_codes().player(text).is_some();
        // `PlayerTurn` may be in the codes of --cells, but `turn` may be counting.
        let coded = named(&names::LOOSE_PLAYER).filter(|&column| {
            self.simple_names[column].contains("player")
                && self.count(|row| {
                    !is_blank(row, column) && self.notation().player(text(row, column)).is_none()
                }) == 0
        });
        let sure = named(&names::PLAYER).or(coded);
        let loose = named(&names::LOOSE_PLAYER).filter(|&column| {
            self.count(|row| is_side(text(row, column))) > 0
                || self.count(|row| !is_blank(row, column)) == 0
        });
        let lone = only((0..self.names.len()).filter(free).filter(|&column| {
            self.all_filled(column, |text| text.trim().parse::<Player>().is_ok())
        }))
        .filter(|_| !self.has_header() && self.given.flags.main_column().is_none());
        (roles.player, roles.loose_player) =
            (sure, loose.or(lone).filter(|&column| Some(column) != sure));
    }

    fn free(&self, roles: &Roles) -> Vec<usize> {
        (0..self.names.len())
            .filter(|&column| !roles.columns().any(|used| used == column))
            .collect()
    }

    /// Whether a column has values, and they all pass.
    fn all_filled(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        let mut values = self.rows.iter().filter(|row| !is_blank(row, column)).peekable();
        values.peek().is_some() && values.all(|row| test(text(row, column)))
    }

    fn count(&self, test: impl Fn(&[Value]) -> bool) -> usize {
        self.rows.iter().filter(|row| test(row)).count()
    }

    fn has_header(&self) -> bool {
        self.names.iter().any(|name| !name.is_empty())
    }

    fn notation(&self) -> &Notation {
        &self.given.notation
    }
}
