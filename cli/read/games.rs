//! A game's moves, as people and programs list them. A list is read whole or refused.

use anyhow::{Result, bail, ensure};
use tic_tac_table::{
    Player,
    grade::{Reply, ReplyReader},
};

use super::{Move, Notation, dialect::outside_brackets, notation::is_word_for_blank};

pub struct Game {
    pub moves: Vec<Reply>,
    /// Who began, if a move says whose it is.
    pub first: Option<Player>,
}

impl Game {
    /// From one cell that lists the moves, or from a cell for each. Blanks may follow the last.
    pub fn read(notation: &Notation, cells: &[&str]) -> Result<Self> {
        let mut texts = match cells {
            [list] => split_list(notation, list.trim()),
            _ => cells.to_vec(),
        };
        // In `1. b2 a1 2. c3` the rounds are numbered. In NumPy's `[1. 4.]` they are not.
        let is_round =
            |text: &str| text.strip_suffix('.').is_some_and(|round| round.parse::<u8>().is_ok());
        if matches!(texts[..], ["1.", next, ..] if !is_round(next) && !is_word_for_blank(next)) {
            texts.retain(|text| !is_round(text));
        }
        let length = texts.iter().rposition(|text| !is_gap(text)).map_or(0, |last| last + 1);
        let mut game = Self { moves: Vec::with_capacity(length), first: None };
        for (number, text) in (1..).zip(&texts[..length]) {
            ensure!(!is_gap(text), "move {number} is blank, but the list goes on after it");
            let reply = notation.read_move(text);
            if let Some(side) = reply.side {
                let first = if number % 2 == 1 { side } else { side.opponent() };
                if *game.first.get_or_insert(first) != first {
                    bail!("move {number} is marked as {side}'s, but the sides must take turns");
                }
            }
            game.moves.push(reply);
        }
        Ok(game)
    }

    /// Checks that moves begin as a game does, and not as a header such as `Move 1,Move 2` does.
    pub fn check_opening(moves: &[Reply]) -> Result<()> {
        let is_name = |text: &str| {
            let (word, number) = text.split_once([' ', '_']).unwrap_or_default();
            word.len() > 1 && number.parse::<u8>().is_ok()
        };
        let first = moves.first().filter(|it| !it.text.as_deref().is_some_and(is_name));
        ensure!(
            first.is_some_and(|first| first.played.square().is_some()),
            "a game must begin with a move on the board, which is {}",
            ReplyReader::NOTATIONS
        );
        Ok(())
    }
}

fn is_gap(text: &str) -> bool {
    is_word_for_blank(text.trim_matches([' ', '"', '\'', '?', '-']))
}

/// A list has one kind of separator, so that `4 0 8,1` is never taken for four moves.
fn split_list<'a>(notation: &Notation, list: &'a str) -> Vec<&'a str> {
    let is_move = |text: &str| notation.read_move(text).played != Move::Unreadable;
    let split = |list: &'a str| {
        let by = |separator| Vec::from_iter(outside_brackets(list, separator));
        // `4 - 0 - 8` has dashes between its moves, not in place of them.
        let spaced = Some(Vec::from_iter(list.split(" - "))).filter(|moves| {
            moves.iter().all(|text| outside_brackets(text, ' ').count() == 1 || is_move(text))
        });
        let others = ",;/|> -".chars().filter(|&sign| sign != '-' || !list.starts_with('-'));
        spaced.into_iter().chain(others.map(by)).find(|moves| moves.len() > 1)
    };
    let unwrapped = list.strip_prefix("array").unwrap_or(list);
    let inside = unwrapped.strip_prefix(['[', '(']).and_then(|rest| rest.strip_suffix([']', ')']));
    let first = usize::from(notation.replies.count_from.unwrap_or(0));
    let has_one_digit_squares = first + notation.rules.squares() <= 10;
    // `(1, 1)` and `top-left` are one move each, but `[1, 1]` and `11` are two.
    let may_be_one = !unwrapped.starts_with(|c: char| c == '[' || c.is_ascii_digit());
    if may_be_one && unwrapped == list && is_move(list) {
        vec![list]
    } else if let Some(moves) = split(list) {
        moves.into_iter().map(|text| text.trim_end_matches([' ', '-'])).collect()
    } else if let Some(inside) = inside {
        split(inside).unwrap_or(vec![inside])
    } else if has_one_digit_squares && list.bytes().all(|byte| byte.is_ascii_digit()) {
        list.split_inclusive(|_| true).collect()
    } else {
        vec![list]
    }
}
