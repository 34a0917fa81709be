//! Gives columns their roles: by the flags, or by their names, or for the board by the first row.

use anyhow::{Result, bail, ensure};

use super::{
    Field, Settings,
    flags::pick,
    names::{self, CellNames},
    roles::{Roles, is_blank, text},
    wording::{Refusal, call},
};

/// A table's first row, or an object of JSON.
pub struct Columns<'a> {
    settings: &'a Settings,
    /// All are empty without a header.
    names: &'a [String],
    simple_names: Vec<String>,
    row: &'a [Field<'a>],
}

impl<'a> Columns<'a> {
    pub fn new(settings: &'a Settings, names: &'a [String], row: &'a [Field<'a>]) -> Self {
        Self { settings, names, simple_names: names::simplify_all(names), row }
    }

    /// It fails with a [`Refusal`] where the file has a board, but no one way to read it.
    pub fn choose(&self) -> Result<Roles> {
        let flags = &self.settings.flags;
        let mut roles = Roles { game: self.flagged(&flags.game_column)?, ..Roles::default() };
        roles.played = self.flagged_one(&flags.move_column)?;
        roles.board = match flags.main_column() {
            Some(_) => self.flagged_board()?,
            None => self.board()?,
        };
        roles.player = match flags.player_column.as_deref() {
            Some("none") if pick("none", self.names).is_err() => None,
            Some(_) => self.flagged_one(&flags.player_column)?,
            None => self.player(&roles)?,
        };
        if self.settings.needs_moves && !flags.has_moves() {
            let named = roles.free(self.names.len()).filter(|&at| self.simple_names[at] == "move");
            roles.played = self.single("move", "--move-column", named)?;
            let cause = "there is no \"move\" column; give --move-column or --game-column";
            ensure!(roles.played.is_some(), Refusal(cause.into()));
        }
        let is_ours = |&column: &usize| names::is_one_of(&self.simple_names[column], names::PLAYER);
        roles.replaced = roles.board.iter().copied().chain(roles.player.filter(is_ours)).collect();
        Ok(roles)
    }

    fn flagged(&self, flag: &Option<String>) -> Result<Vec<usize>> {
        let Some(wanted) = flag else { return Ok(Vec::new()) };
        let namesakes = self.names.iter().filter(|name| name.trim() == wanted.trim()).count();
        ensure!(namesakes < 2, "{namesakes} columns are called {wanted:?}; give one's number");
        pick(wanted, self.names)
    }

    fn flagged_one(&self, flag: &Option<String>) -> Result<Option<usize>> {
        let count = self.names.len();
        match self.flagged(flag)?[..] {
            [column] if column >= count => bail!("there is no column {}, only {count}", column + 1),
            [_, _, ..] => bail!("the side to move and a move each take one column, not a range"),
            ref columns => Ok(columns.first().copied()),
        }
    }

    /// A range says which columns, and names such as `a1` still say where each lies.
    fn flagged_board(&self) -> Result<Vec<usize>> {
        let (flag, rules) = (&self.settings.flags.board_column, self.settings.notation.rules);
        let columns = self.flagged(flag)?;
        if columns.len() != rules.squares() || flag.as_ref().is_some_and(|it| it.contains(',')) {
            return Ok(columns);
        }
        let names =
            Vec::from_iter(columns.iter().flat_map(|&at| self.simple_names.get(at).cloned()));
        let stem = names.iter().find_map(|name| name.strip_suffix("a1"));
        Ok(match stem.and_then(|stem| CellNames::new(&names, rules).lettered(stem)) {
            Some(places) => places.into_iter().map(|place| columns[place]).collect(),
            None => columns,
        })
    }

    fn board(&self) -> Result<Vec<usize>> {
        if self.names == [""] {
            return Ok(vec![0]);
        }
        let has_header = self.names.iter().any(|name| !name.is_empty());
        let mut found = if has_header { self.named_boards() } else { self.written_boards()? };
        match &found[..] {
            [_] => Ok(found.remove(0)),
            [] if has_header => {
                bail!(self.refusal("no column has a known name for the board", BOARD_FLAGS))
            }
            [] => bail!("no column holds a board; give {BOARD_FLAGS}"),
            [one, other, ..] => bail!(self.doubt("board", "--board-column", [one, other])),
        }
    }

    fn named_boards(&self) -> Vec<Vec<usize>> {
        let mut found = names::boards(&self.simple_names, self.settings.notation.rules);
        // pandas numbers any columns, such as those of the values beside a board.
        if found.iter().any(|columns| self.simple_names[columns[0]].parse::<u8>().is_ok()) {
            found.extend(self.whole_boards());
        }
        found
    }

    fn whole_boards(&self) -> impl Iterator<Item = Vec<usize>> {
        let columns = 0..self.row.len();
        columns.filter(|&at| self.settings.notation.is_board(&self.row[at])).map(|at| vec![at])
    }

    /// Each column that holds a board, and each run of columns with a cell for every square.
    fn written_boards(&self) -> Result<Vec<Vec<usize>>> {
        let (notation, mut found) = (&self.settings.notation, Vec::from_iter(self.whole_boards()));
        let (squares, all) = (notation.rules.squares(), Vec::from_iter(0..self.row.len()));
        for run in all.split(|&column| !notation.is_cell(&self.row[column])) {
            // Empty columns beside a board are padding.
            let is_filled = |column: &usize| !is_blank(self.row, *column);
            let (first, last) = (run.iter().position(is_filled), run.iter().rposition(is_filled));
            let Some((first, last)) = first.zip(last) else { continue };
            if last - first >= squares {
                let cells = call("column", self.names, &run[first..=last]);
                bail!(Refusal(format!(
                    "{cells} hold more cells than the board's {squares}; give --board-column or --size"
                )));
            }
            let starts = (last + 1).saturating_sub(squares)..=first;
            found.extend(starts.filter_map(|start| run.get(start..start + squares)).map(Vec::from));
        }
        Ok(found)
    }

    /// A name such as `turn` counts if the first value may be a side.
    fn player(&self, roles: &Roles) -> Result<Option<usize>> {
        let is_side = |&column: &usize| {
            let (name, value) = (&self.simple_names[column], text(self.row, column));
            names::is_one_of(name, names::PLAYER)
                || (names::is_one_of(name, names::LOOSE_PLAYER)
                    && self.settings.notation.may_be_player(value))
        };
        self.single("side to move", "--player-column", roles.free(self.names.len()).filter(is_side))
    }

    fn single(
        &self,
        part: &str,
        flag: &str,
        mut candidates: impl Iterator<Item = usize>,
    ) -> Result<Option<usize>> {
        match (candidates.next(), candidates.next()) {
            (Some(one), Some(other)) => bail!(self.doubt(part, flag, [&[one], &[other]])),
            (only, _) => Ok(only),
        }
    }

    fn doubt(&self, part: &str, flag: &str, candidates: [&[usize]; 2]) -> Refusal {
        let [one, other] = candidates.map(|columns| call("column", self.names, columns));
        self.refusal(&format!("the {part} may be in {one} or in {other}"), flag)
    }

    fn refusal(&self, cause: &str, flags: &str) -> Refusal {
        Refusal(if self.settings.takes_columns {
            format!("{cause}; give {flags}")
        } else {
            format!("{cause}; keep one field named board, and at most one named player")
        })
    }
}

const BOARD_FLAGS: &str = "--board-column, or --game-column for the moves of a game";
