//! Gives columns their roles: by the flags, or by their names, or for the board by the first row.

use anyhow::{Error, Result, anyhow, bail};

use super::{
    Game, Move, Notation, Refusal, Settings, Value,
    flags::pick,
    names,
    roles::{Roles, is_blank, read_board, text},
    wording::{call, list, numbers, quote},
};

/// A table's first row, or an object of JSON.
pub struct Columns<'a> {
    given: &'a Settings,
    /// Empty where a column has none.
    names: &'a [String],
    simple_names: Vec<String>,
    row: &'a [Value],
}

impl<'a> Columns<'a> {
    pub fn new(given: &'a Settings, names: &'a [String], row: &'a [Value]) -> Self {
        let simple_names = names.iter().map(|name| names::simplify(name)).collect();
        Self { given, names, simple_names, row }
    }

    /// It fails where a role has no column, and with a [`Refusal`] where it has two.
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
        let mut roles = Roles { game, board, ..Roles::default() };
        // A range says which columns, and their names still say where each lies.
        let is_range = flags.board_column.as_ref().is_some_and(|it| !it.contains(','));
        let is_flagged = |cells: &Vec<usize>| {
            is_range
                && cells.len() == roles.board.len()
                && cells.iter().all(|at| roles.board.contains(at))
        };
        if let Some(cells) =
            names::lettered_cells(&self.simple_names, self.given.notation.rules).filter(is_flagged)
        {
            roles.board = cells;
        } else if flags.main_column().is_none() {
            roles.board = if self.names == [""] { vec![0] } else { self.board()? };
        }
        roles.played = single(&flags.move_column)?;
        match single(&flags.player_column) {
            Err(_) if flags.player_column.as_deref() == Some("none") => {}
            Ok(None) => self.name_player(&mut roles),
            column => roles.player = column?,
        }
        if self.given.needs_moves && !flags.has_moves() {
            roles.played = Some(self.played(&roles)?);
        }
        let is_ours = |&column: &usize| names::is_one_of(&self.simple_names[column], names::PLAYER);
        roles.replaced = roles.board.iter().copied().chain(roles.player.filter(is_ours)).collect();
        Ok(roles)
    }

    fn board(&self) -> Result<Vec<usize>> {
        let notation = &self.given.notation;
        if let Some(column) = names::find(&self.simple_names, "board") {
            return Ok(vec![column]);
        }
        let (mut named, vague) = names::boards(&self.simple_names, notation);
        // A `state` may be a word, and a `position` a rank. Anything else is a board, if a bad one.
        named.retain(|columns| match columns[..] {
            [one] if read_board(notation, self.row, columns).is_err() => {
                !names::is_word(text(self.row, one))
                    && text(self.row, one).trim().parse::<u16>().is_err()
            }
            _ => true,
        });
        if named.is_empty() {
            let is_unnamed =
                |columns: &Vec<usize>| !vague.iter().flatten().any(|at| columns.contains(at));
            named = self.boards(notation).into_iter().filter(is_unnamed).collect();
            named.extend(
                vague.iter().filter(|at| read_board(notation, self.row, at).is_ok()).cloned(),
            );
        }
        let cure = || {
            let is_numeric = self.row.iter().any(|field| field.text().contains(char::is_numeric));
            notation.cure(is_numeric, |other| !self.boards(other).is_empty())
        };
        self.one_of("board", named)?.ok_or_else(|| {
            anyhow!("no column holds a board; {}", cure().unwrap_or("give --board-column".into()))
        })
    }

    /// Each column that holds a board, and each run of columns with a cell for every square.
    fn boards(&self, notation: &Notation) -> Vec<Vec<usize>> {
        let (squares, all) = (notation.rules.squares(), Vec::from_iter(0..self.names.len()));
        let is_cell = |&column: &usize| {
            matches!(notation.cell(text(self.row, column)).as_deref(), Some("X" | "O" | "."))
        };
        let filled =
            |columns: &[usize]| columns.iter().filter(|&&at| !is_blank(self.row, at)).count();
        let mut found = Vec::from_iter(all.iter().map(|&column| vec![column]));
        found.retain(|at| {
            !self.simple_names[at[0]].starts_with("next")
                && text(self.row, at[0]).len() + 1 >= squares
        });
        for run in all
            .split(|column| !is_cell(column))
            .filter(|run| (1..=squares + 2).contains(&filled(run)))
        {
            // Empty columns beside a board are padding. One or two others may be the side or the winner.
            let is_whole = |window: &&[usize]| filled(window) == filled(run);
            let has_whole = run.windows(squares).any(|window| is_whole(&window));
            found.extend(
                run.windows(squares).filter(|it| is_whole(it) || !has_whole).map(Vec::from),
            );
        }
        found.retain(|columns| read_board(notation, self.row, columns).is_ok());
        found
    }

    fn name_player(&self, roles: &mut Roles) {
        let free = Vec::from_iter(roles.free(self.names.len()));
        let named = |wanted| names::find(&self.simple_names, wanted).filter(|at| free.contains(at));
        let loose = named(names::LOOSE_PLAYER);
        // `PlayerTurn` may be in the codes of --cells, but `turn` may be counting.
        let is_coded = |&column: &usize| {
            self.given.notation.codes.is_some() && self.simple_names[column].contains("player")
        };
        roles.player = named(names::PLAYER).or(loose.filter(is_coded));
        roles.loose_player = loose.filter(|&column| Some(column) != roles.player);
    }

    fn played(&self, roles: &Roles) -> Result<usize> {
        let name = |column: usize| &*self.simple_names[column];
        let free = roles.free(self.names.len()).filter(|&column| !names::is_count(name(column)));
        let those = |test: &dyn Fn(usize) -> bool| {
            Vec::from_iter(free.clone().filter(|&column| test(column)).map(|column| vec![column]))
        };
        let mut found = those(&|column| name(column) == "move");
        if found.is_empty() {
            found = those(&|column| names::is_move(name(column)));
        }
        // `best_move` may be our own label, so it is a player's only where nothing else could be.
        if found.is_empty() && names::find(&self.simple_names, "bestmove").is_some() {
            let replies = self.given.notation.replies();
            let is_move = |column| replies.read(text(self.row, column)).played != Move::Unreadable;
            found = those(&|at| name(at) == "bestmove" || (!name(at).is_empty() && is_move(at)));
        }
        let played = self.one_of("move", found)?.map(|columns| columns[0]);
        played.ok_or_else(|| anyhow!("there is no \"move\" column; give --move-column"))
    }

    fn one_of(&self, role: &str, mut found: Vec<Vec<usize>>) -> Result<Option<Vec<usize>>> {
        found.sort();
        let [one, other, ..] = &found[..] else { return Ok(found.pop()) };
        let [this, that] = [one, other].map(|at| format!("--{role}-column {}", numbers(at)));
        let [one, other] = [one, other].map(|at| call("column", self.names, at));
        bail!(Refusal(format!("the {role} may be in {one} or in {other}; give {this} or {that}")))
    }
}

/// Adds what a user needs for the next command: the columns with their values, and which holds a game.
pub fn with_columns(
    error: Error,
    given: &Settings,
    noun: &str,
    names: &[String],
    row: &[Value],
) -> Error {
    if given.notation.is_probing && !error.is::<Refusal>() {
        return error;
    }
    let is_game = |cells: &[&str]| !given.flags.has_moves() && Game::is_one(&given.notation, cells);
    let cells = Vec::from_iter(row.iter().map(Value::text));
    let games = match cells.iter().position(|&cell| is_game(&[cell])) {
        Some(column) => format!("; for the moves of a game, give --game-column {}", column + 1),
        None if is_game(&cells) => "; for the moves of a game, give --game-column".into(),
        None => String::new(),
    };
    let columns = list(cells.iter().enumerate().map(|(column, value)| {
        let name = names.get(column).filter(|name| !name.is_empty());
        let name = name.map_or(String::new(), |name| format!(" {}", quote(name)));
        format!("{}{name}: {}", column + 1, quote(value))
    }));
    let message = format!("{error:#}{games}. The {noun}s are {columns}");
    if error.is::<Refusal>() { Refusal(message).into() } else { anyhow!(message) }
}
