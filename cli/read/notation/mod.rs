//! Boards as people write them. Each kind is turned into the plain text that the library reads.

mod array;
mod codes;
mod symbols;

use std::borrow::Cow;

use anyhow::{Result, bail, ensure};
pub use codes::Codes;
pub(super) use symbols::is_word_for_blank;
use tic_tac_table::{
    ParseBoardError, Player,
    grade::ReplyReader,
    mnk::{Board, Rules},
};

use super::{Written, only, quote};
use array::Item;

/// What programs write for an empty square, X and O, in some order.
const COMMON_CODES: [&str; 4] = ["0,1,2", "0,1,-1", "1,2,3", "2,3,5"];
/// Words that may stand around the side to move, as in `Player O` or `X's turn`.
const AROUND_A_SIDE: [&str; 7] = ["player", "side", "s", "turn", "to", "move", "play"];

#[derive(Clone)]
pub struct Notation {
    pub rules: Rules,
    pub codes: Option<Codes>,
    /// What the user calls the first square, row and column of a move.
    pub count_from: u8,
    /// Whether errors go unread, so that no time is spent on advice for them.
    pub is_probing: bool,
}

impl Notation {
    pub fn replies(&self) -> ReplyReader {
        ReplyReader::new(self.rules).counting_from_one(self.count_from == 1)
    }

    /// `X`, `O`, `.` or a number, if `text` is one cell.
    pub(super) fn cell(&self, text: &str) -> Option<Cow<'static, str>> {
        let text = symbols::to_ascii(text.trim());
        if let Some(mark) = self.codes.as_ref().and_then(|codes| codes.mark(&text)) {
            Some(mark.to_string().into())
        } else if symbols::is_word_for_blank(&text) {
            Some(".".into())
        } else if text.parse::<f64>().is_ok_and(f64::is_finite) {
            self.codes.is_none().then(|| text.into_owned().into())
        } else {
            Some(Cow::Borrowed(match Board::parse_cell(&text).ok()? {
                Some(Player::X) => "X",
                Some(Player::O) => "O",
                None => ".",
            }))
        }
    }

    pub(super) fn player(&self, text: &str) -> Option<Player> {
        let words = text.split([' ', '_', '\'']).filter(|word| {
            !word.is_empty()
                && !AROUND_A_SIDE.iter().any(|filler| word.eq_ignore_ascii_case(filler))
        });
        self.cell(text).or_else(|| self.cell(only(words)?))?.parse().ok()
    }

    /// Whether a board is the empty one as `1,2,3,4,5,6,7,8,9`, which may as well name columns.
    pub(super) fn may_be_header(&self, board: &str) -> bool {
        let is_plain = |c: char| c.is_ascii_digit() || ",;\t \"".contains(c);
        self.codes.is_none()
            && board.contains('1')
            && board.chars().all(is_plain)
            && board.parse::<u128>().is_err()
    }

    pub(super) fn without_codes(&self) -> Self {
        Self { codes: None, ..*self }
    }

    /// Advice on the flag that would let `reads` succeed: `--cells` for numbers, or `--size`.
    pub(super) fn cure(&self, is_numeric: bool, reads: impl Fn(&Self) -> bool) -> Option<String> {
        if self.is_probing {
            return None;
        }
        let reads_coded = |rules| {
            let coded = |codes: &&str| reads(&Self { codes: codes.parse().ok(), rules, ..*self });
            is_numeric && self.codes.is_none() && COMMON_CODES.iter().any(coded)
        };
        if reads_coded(self.rules) {
            return Some("for numeric cells, give --cells=EMPTY,X,O".into());
        }
        let mut sizes = (3..=8).filter_map(|side| Rules::new(side, side, 3).ok());
        let side = sizes
            .find(|&rules| {
                rules.squares() != self.rules.squares()
                    && (reads(&Self { rules, ..self.clone() }) || reads_coded(rules))
            })?
            .width();
        let line =
            if format!("{side}x{side}").parse::<Rules>().is_ok() { "" } else { " and --line" };
        Some(format!("for a board of {} squares, give --size {side}x{side}{line}", side * side))
    }

    /// A board, and the side to move if the text names one.
    pub(super) fn read(&self, text: &str) -> Result<Written> {
        let text = text.trim_start_matches('\u{feff}');
        let fenced = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
        let text =
            fenced.and_then(|rest| rest.split_once('\n')).map_or(text, |(_, drawing)| drawing);
        // The apostrophe that keeps a spreadsheet from running `-X--O----`.
        let text =
            text.strip_prefix('\'').filter(|rest| rest.starts_with(['-', '+'])).unwrap_or(text);
        ensure!(
            !text.trim_start_matches(['[', ' ']).starts_with('{'),
            "the board is nested in another object of JSON; lift it out, as `jq -c .FIELD` does"
        );
        if array::looks_like_one(text) {
            return Ok(Written::position(self.read_items(&array::parse(text)?)?, None));
        }
        // The line that `ttt grade` writes: a board in one word, then the player.
        let words = text.trim().split_once(' ');
        let words = words.filter(|(board, _)| board.chars().count() >= self.rules.squares().max(2));
        let sided = words
            .and_then(|(board, side)| Some((side.parse().ok()?, self.read_plain(board).ok()?)));
        if let Some((player, board)) = sided {
            return Ok(Written::position(board, Some(player)));
        }
        Ok(Written::position(self.read_plain(text)?, None))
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

    pub(super) fn read_cells(&self, cells: &[&str]) -> Result<Board> {
        let expected = self.rules.squares();
        ensure!(
            cells.len() == expected,
            ParseBoardError::SquareCount { found: cells.len(), expected }
        );
        let mut plain = Vec::new();
        for (square, text) in cells.iter().enumerate() {
            plain.push(match (self.cell(text), &self.codes) {
                (Some(cell), _) if cell.contains('.') && cell != "." => {
                    bail!(ParseBoardError::Number { square })
                }
                (Some(cell), _) => cell,
                (None, Some(codes)) => {
                    bail!("square {square} holds {}, which is not in --cells={codes}", quote(text))
                }
                // The library names the letter that is wrong.
                (None, None) if text.chars().all(char::is_alphabetic) => (*text).into(),
                (None, None) => {
                    bail!("square {square} holds {}, which is not X, O or a blank", quote(text))
                }
            });
        }
        Ok(Board::parse_cells(self.rules, plain)?)
    }

    fn parse(&self, text: &str) -> Result<Board> {
        Ok(Board::parse(self.rules, text)?)
    }

    /// Whether text that begins an array lists boards, rather than one board's cells or rows.
    pub(super) fn lists_boards(&self, first_element: &str) -> bool {
        let width = self.rules.width();
        let length = |text: &str| symbols::to_ascii(text).chars().count();
        let is_row = |item: &Item| match item {
            Item::Text(text) => width > 1 && length(text) == width && self.cell(text).is_none(),
            item => item.text().is_none(),
        };
        match array::parse(first_element).as_deref() {
            Ok([Item::Text(text)]) => length(text) > 2 * width + 1 || self.read(text).is_ok(),
            Ok([Item::List(items)]) => items.len() > width + 1 || items.iter().any(is_row),
            _ => false,
        }
    }
}
