//! Boards as people write them. Each kind is turned into the plain text that the library reads.

mod array;
mod codes;
mod symbols;

use anyhow::{Context, Result, anyhow, bail, ensure};
pub(super) use array::without_numpy_types;
pub use codes::Codes;
use tic_tac_table::{
    ParseBoardError, Player,
    mnk::{Board, Rules},
};

use super::{
    names::Roles,
    object::{Object, Value},
};
use array::Item;

/// A board, and the side to move if the text names one.
pub type Written = (Board, Option<Player>);

#[derive(Clone)]
pub struct Notation {
    pub rules: Rules,
    pub codes: Option<Codes>,
}

impl Notation {
    pub fn read(&self, text: &str) -> Result<Written> {
        let text = text.trim_start_matches('\u{feff}');
        if text.trim_start().starts_with('{') {
            let (object, roles) = object(text)?;
            return self.read_fields(&object.values, &roles);
        }
        self.read_board(text)
    }

    /// Reads the position out of a table's row or an object's fields.
    pub(super) fn read_fields(&self, values: &[Value], roles: &Roles) -> Result<Written> {
        let text = |column: usize| values.get(column).map(Value::text);
        let cells: Vec<&str> =
            roles.board.iter().map(|&column| text(column)).collect::<Option<_>>().with_context(
                || format!("the row ends after {} columns, before its board does", values.len()),
            )?;
        let (board, written) = match cells[..] {
            [whole] => self.read_board(whole)?,
            _ => (self.read_cells(&cells)?, None),
        };
        let named = match roles.player.and_then(text).filter(|name| !name.trim().is_empty()) {
            Some(name) => Some(
                self.player(name).with_context(|| format!("the player is {name:?}, not X or O"))?,
            ),
            None => roles.loose_player.and_then(text).and_then(|name| name.trim().parse().ok()),
        };
        Ok((board, named.or(written)))
    }

    /// `X`, `O`, `.` or a number, if `text` is one cell.
    pub(super) fn cell(&self, text: &str) -> Option<String> {
        let text = symbols::to_ascii(text.trim());
        if let Some(mark) = self.codes.as_ref().and_then(|codes| codes.mark(&text)) {
            Some(mark.into())
        } else if symbols::is_word_for_blank(&text) {
            Some(".".into())
        } else if text.parse::<f64>().is_ok_and(f64::is_finite) {
            self.codes.is_none().then(|| text.into())
        } else {
            let one_square = Rules::new(1, 1, 1).ok().filter(|_| text.len() == 1)?;
            Board::parse(one_square, &text).ok().map(|square| square.to_string())
        }
    }

    fn player(&self, text: &str) -> Option<Player> {
        self.cell(text)?.parse().ok()
    }

    fn read_board(&self, text: &str) -> Result<Written> {
        if array::looks_like_one(text) {
            return Ok((self.read_items(&array::parse(text)?)?, None));
        }
        // The line that `ttt grade` writes: a board in one word, then the player.
        if let Some((board, player)) = text.trim().split_once(' ') {
            let whole = board.chars().count() >= self.rules.squares().max(2);
            if let Some((Ok(board), player)) =
                player.parse().ok().filter(|_| whole).map(|player| (self.read_plain(board), player))
            {
                return Ok((board, Some(player)));
            }
        }
        Ok((self.read_plain(text)?, None))
    }

    fn read_plain(&self, text: &str) -> Result<Board> {
        let text = symbols::to_ascii(text);
        match &self.codes {
            Some(codes) => self.parse(&codes.replace(&text)?),
            None => self.parse(&text),
        }
    }

    fn read_items(&self, items: &[Item]) -> Result<Board> {
        let (width, height) = (self.rules.width(), self.rules.height());
        let is_row = |item: &Item| matches!(item, Item::Text(row) if width > 1 && symbols::to_ascii(row).chars().count() >= width);
        match items {
            [Item::List(items)] => self.read_items(items),
            [Item::Text(board)] => self.read_plain(board),
            _ if items.len() == height && items.iter().all(is_row) => {
                self.read_plain(&items.iter().filter_map(Item::text).collect::<Vec<_>>().join("\n"))
            }
            _ => {
                let cells = array::cells(items, width)?;
                let mut texts: Vec<&str> = cells.iter().filter_map(|cell| cell.text()).collect();
                // Unlike a zero in text, the number 0 is no mistyped letter: it is square 0's index.
                let zero_first = matches!(cells.first(), Some(Item::Word(word)) if word == "0");
                if zero_first
                    && self.codes.is_none()
                    && texts[1..].iter().all(|cell| self.player(cell).is_some())
                {
                    texts[0] = ".";
                }
                self.read_cells(&texts)
            }
        }
    }

    fn read_cells(&self, cells: &[&str]) -> Result<Board> {
        let expected = self.rules.squares();
        ensure!(
            cells.len() == expected,
            ParseBoardError::SquareCount { found: cells.len(), expected }
        );
        let mut plain = Vec::new();
        for (square, text) in cells.iter().enumerate() {
            plain.push(match (self.cell(text), &self.codes) {
                (Some(cell), _) if cell.contains('.') && cell != "." => {
                    return Err(explain(ParseBoardError::Number { square }));
                }
                (Some(cell), _) => cell,
                (None, Some(codes)) => {
                    bail!("square {square} holds {text:?}, which is not in --cells={codes}")
                }
                (None, None) => {
                    bail!("square {square} holds {text:?}, which is not X, O or a blank")
                }
            });
        }
        self.parse(&plain.join(","))
    }

    fn parse(&self, text: &str) -> Result<Board> {
        Board::parse(self.rules, text).map_err(explain)
    }
}

fn explain(error: ParseBoardError) -> anyhow::Error {
    match error {
        ParseBoardError::Number { .. } | ParseBoardError::Zero { .. } => {
            anyhow!("{error}; for numeric cells, give --cells=EMPTY,X,O")
        }
        _ => error.into(),
    }
}

pub(super) fn object(text: &str) -> Result<(Object, Roles)> {
    let object: Object = serde_json::from_str(text).context("this is not valid JSON")?;
    let roles =
        Roles::from_names(&object.names, None).context("the object has no \"board\" field")?;
    Ok((object, roles))
}

/// Whether text that begins an array lists boards, rather than one board's cells or rows.
pub(super) fn lists_boards(first_element: &str) -> bool {
    let is_cell =
        |item: &Item| item.text().is_some_and(|text| symbols::to_ascii(text).chars().count() != 3);
    match array::parse(first_element).as_deref() {
        Ok([Item::Text(text)]) => symbols::to_ascii(text).chars().count() > 7,
        Ok([Item::List(items)]) => {
            items.len() > 4
                || !items.iter().all(|item| matches!(item, Item::Word(_)) || is_cell(item))
        }
        _ => first_element.trim_start().starts_with('{'),
    }
}
