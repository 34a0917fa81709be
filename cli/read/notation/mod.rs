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
    grade::Reply,
    mnk::{Board, Rules},
};

use super::{Replies, Written, quote};
use array::Item;

/// Words that may stand around the side to move, as in `Player O` or `X's turn`.
const AROUND_A_SIDE: [&str; 7] = ["player", "side", "s", "turn", "to", "move", "play"];

#[derive(Clone)]
pub struct Notation {
    pub rules: Rules,
    pub codes: Option<Codes>,
    pub replies: Replies,
}

impl Notation {
    pub fn read_move(&self, text: &str) -> Reply {
        self.replies.read(self.rules, text)
    }

    /// The cell as the library reads it, if `text` is one: a mark, a blank or a number.
    pub(super) fn cell<'a>(&self, text: &'a str) -> Option<Cow<'a, str>> {
        let text = symbols::to_ascii(text.trim());
        if let Some(mark) = self.codes.as_ref().and_then(|codes| codes.mark(&text)) {
            Some(mark.to_string().into())
        } else if Board::parse_cell(&text).is_ok() {
            Some(text)
        } else if symbols::is_word_for_blank(&text) {
            Some(".".into())
        } else {
            let is_number = text.parse::<f64>().is_ok_and(f64::is_finite);
            (is_number && self.codes.is_none()).then_some(text)
        }
    }

    /// Whether text is a mark or a blank.
    pub(super) fn is_cell(&self, text: &str) -> bool {
        self.cell(text).is_some_and(|cell| Board::parse_cell(&cell).is_ok())
    }

    pub(super) fn is_board(&self, text: &str) -> bool {
        // Eight commas are the shortest board.
        text.len() + 1 >= self.rules.squares() && self.read(text).is_ok()
    }

    pub(super) fn player(&self, text: &str) -> Option<Player> {
        if let Some(cell) = self.cell(text) {
            return cell.parse().ok();
        }
        let is_filler = |word: &str| AROUND_A_SIDE.iter().any(|it| word.eq_ignore_ascii_case(it));
        let mut others = words(text).filter(|word| !is_filler(word));
        let side = others.next().filter(|_| others.next().is_none())?;
        self.cell(side)?.parse().ok()
    }

    /// Whether text may be meant for a side, as `O (AI)` is, or is missing.
    pub(super) fn may_be_player(&self, text: &str) -> bool {
        let is_side = |word: &str| word.parse::<Player>().is_ok();
        text.trim().is_empty() || self.player(text).is_some() || words(text).any(is_side)
    }

    /// The side that text names with no help from `--cells`.
    pub(super) fn lettered_player(&self, text: &str) -> Option<Player> {
        Self { rules: self.rules, codes: None, replies: Replies::default() }.player(text)
    }

    /// A board as we print one. Most are, and need none of the steps that follow.
    #[inline]
    pub(super) fn read_printed(&self, text: &str) -> Option<Written> {
        // `all` would branch on each square.
        let is_printed = text.bytes().fold(true, |all, c| all & matches!(c, b'.' | b'X' | b'O'));
        let board = (is_printed && self.codes.is_none()).then(|| Board::parse(self.rules, text))?;
        Some(Written::position(board.ok()?, None))
    }

    /// A board, and the side to move if the text names one.
    pub(super) fn read(&self, text: &str) -> Result<Written> {
        if let Some(written) = self.read_printed(text) {
            return Ok(written);
        }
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
        let mut text = symbols::to_ascii(text);
        if let Some(codes) = &self.codes {
            text = codes.replace(&text)?.into();
        }
        Ok(Board::parse(self.rules, &text)?)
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
        let mut plain = Vec::with_capacity(expected);
        for (square, text) in cells.iter().enumerate() {
            plain.push(match (self.cell(text), &self.codes) {
                (Some(cell), _) if cell.len() > 1 && cell.contains('.') => {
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
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '_', '\'', '*', '.', ':', '(', ')']).filter(|word| !word.is_empty())
}
