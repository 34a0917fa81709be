//! The one reader of replies: from a player's text to the move that it names.

use super::{
    Move, Reply,
    answer::{self, Answer},
    names,
    tokens::{self, Token},
};
use crate::{Player, mnk::Rules};

/// The most tokens that may lead in to a move.
const LONGEST_LEAD_IN: usize = 8;
/// How far answers may lie within answers, as a box does within tags.
const DEEPEST: usize = 4;

/// Reads the move in a player's text, and never picks a number out of prose.
///
/// A move is a square's number, a row and a column, a letter and a row, or on 3×3 a name: `2`,
/// `(0, 2)`, `r0c2`, `c1` and `top-right` are one square.
///
/// Thinking is passed over. The *answer* is the last pair of tags, `\boxed{}`, move in square
/// brackets or JSON object, or else the last line. It must be one move, though a short lead-in may
/// stand before it, and nothing after it may name another square.
///
/// ```
/// use tic_tac_table::grade::{Move, ReplyReader};
/// use tic_tac_table::mnk::Rules;
///
/// let reader = ReplyReader::new(Rules::STANDARD);
/// assert_eq!(reader.read("I play c1.").played, Move::Square(2));
/// assert_eq!(reader.read("<think>4 is taken</think><move>2</move>").played, Move::Square(2));
/// assert_eq!(reader.read("I cannot play 2 player games.").played, Move::Unreadable);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReplyReader {
    rules: Rules,
    counts_from_one: bool,
}

/// A move, and the side whose mark stands with it.
type Named = (Move, Option<Player>);

impl ReplyReader {
    /// The ways to write a move, in words that can follow "a move is".
    pub const NOTATIONS: &str = "a square's number such as 4, a row and a column such as (1, 1), \
        a letter and a row such as b2, or on 3x3 a name such as top-left. In a longer text it \
        stands in tags, as in <move>4</move>, or alone on the last line";

    /// A reader that counts from 0.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, counts_from_one: false }
    }

    /// Says whether the player's numbers and pairs begin at 1. `a1` is the top left in any case.
    #[must_use]
    pub const fn counting_from_one(self, counts_from_one: bool) -> Self {
        Self { counts_from_one, ..self }
    }

    /// Reads one reply. [`Reply::by`] then refuses a move with the wrong side's mark.
    pub fn read(&self, reply: &str) -> Reply {
        let lower = reply.to_ascii_lowercase();
        let named = answer::spoken(&lower).and_then(|text| self.answer(text, DEEPEST));
        let (played, side) = named.unwrap_or((Move::Unreadable, None));
        Reply { text: Some(reply.into()), side, ..played.into() }
    }

    fn answer(&self, text: &str, depth: usize) -> Option<Named> {
        self.one_move(text).or_else(|| {
            match answer::find(text, |it| self.one_move(it).is_some())? {
                Answer::LastLine(line) => self.one_move(line),
                Answer::Marked(inside, after) => {
                    let named = self.answer(&inside, depth.checked_sub(1)?)?;
                    (!self.names_another(after, named.0)).then_some(named)
                }
            }
        })
    }

    fn one_move(&self, text: &str) -> Option<Named> {
        let tokens = tokens::split(text, self.rules.width());
        let mut rest = tokens.strip_suffix(&[Token::Stop]).unwrap_or(&tokens);
        let mut side = None;
        for _ in 0..=LONGEST_LEAD_IN {
            if let Some((_, played)) = self.leading_move(rest).filter(|it| it.0 == rest.len()) {
                return Some((played, side));
            }
            rest = match *rest {
                [Token::Lead | Token::Noun, ref inner @ ..] => inner,
                [Token::Side(mark), ref inner @ ..] if side.replace(mark).is_none() => inner,
                [Token::Open(open), ref inner @ .., Token::Close(close)] if open == close => inner,
                _ => return None,
            };
        }
        None
    }

    fn names_another(&self, text: &str, played: Move) -> bool {
        let (tokens, mut place) = (tokens::split(text, self.rules.width()), 0);
        while place < tokens.len() {
            let (length, named) = self.leading_move(&tokens[place..]).unwrap_or((1, played));
            if named != played {
                return true;
            }
            place += length;
        }
        false
    }

    /// How many tokens the move at the start has, and that move. A bare `2,0` is no pair: it may be
    /// a decimal, or a list.
    fn leading_move(&self, tokens: &[Token]) -> Option<(usize, Move)> {
        use Token::{Close, Column, Comma, Lettered, Number, Open, Row};
        let pair = |length, row, column| (length, self.at(self.index(row), self.index(column)));
        Some(match *tokens {
            [Open('(' | '['), Number(row), Number(column), Close(_), ..]
            | [Row, Number(row), Column, Number(column), ..]
            | [Column, Number(column), Row, Number(row), ..] => pair(4, row, column),
            [Open('(' | '['), Number(row), Comma, Number(column), Close(_), ..]
            | [Row, Number(row), Comma, Column, Number(column), ..]
            | [Column, Number(column), Comma, Row, Number(row), ..] => pair(5, row, column),
            [Lettered { row, column }, ..] => (1, self.at(row, column)),
            [Number(number), ..] => {
                let (square, width) = (self.index(number), self.rules.width() as i64);
                (1, self.at(square.div_euclid(width), square.rem_euclid(width)))
            }
            _ if (self.rules.width(), self.rules.height()) != (3, 3) => return None,
            _ => {
                let (length, square) = names::leading_name(tokens)?;
                let has_noun = tokens.get(length) == Some(&Token::Noun);
                (length + usize::from(has_noun), Move::Square(square))
            }
        })
    }

    fn index(&self, number: i64) -> i64 {
        number.saturating_sub(self.counts_from_one.into())
    }

    fn at(&self, row: i64, column: i64) -> Move {
        let (width, height) = (self.rules.width() as i64, self.rules.height() as i64);
        if (0..height).contains(&row) && (0..width).contains(&column) {
            Move::Square((row * width + column) as usize)
        } else {
            Move::OffBoard
        }
    }
}
