//! The one reader of replies: from a player's text to the move that it names.

use super::{
    AnswerPattern, Move, Reply,
    answer::{self, Answer, Found},
    lines::{self, AnswerLine},
    names,
    tags::Thinking,
    tokens::{self, Token},
};
use crate::{mnk::Rules, rules::Player};

/// The most tokens that may lead in to a move, and that it may have in all.
const LONGEST_LEAD_IN: usize = 8;
const MOST_TOKENS: usize = 24;
/// How far answers may lie within answers, as a box does within tags.
const DEEPEST: usize = 4;

/// Reads the move in a player's text. It never picks a number out of prose, and would sooner read
/// nothing than the wrong square.
///
/// A move is a square's number, a row and a column, a letter and a row, or on 3×3 a name: `2`,
/// `(0, 2)`, `r0c2`, `c1` and `top-right` are one square.
///
/// Thinking is passed over. The *answer* is the last `move`, `answer`, `action` or `final_answer`
/// pair of tags, `\boxed{}` or JSON object. With none of those it is the last line with a label such
/// as `Move:`, or else the last line. It must be one move, and nothing after it may name another
/// square. Any other form takes an [`AnswerPattern`].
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

/// A square as the player wrote it.
#[derive(Clone, Copy)]
enum Written {
    Number(i64),
    Pair {
        row: i64,
        column: i64,
    },
    /// By a letter or a name, so that where numbers begin does not matter.
    Fixed(Move),
}

/// A square, and the side whose mark stands with it.
type Named = (Written, Option<Player>);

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
        self.read_with(reply, None)
    }

    /// As [`read`](Self::read), but if there is a pattern, that finds the answer.
    pub fn read_with(&self, reply: &str, pattern: Option<&AnswerPattern>) -> Reply {
        let lower = reply.to_ascii_lowercase();
        let named = match pattern {
            Some(pattern) => pattern.find(reply, &lower).and_then(|it| self.answer(it, DEEPEST)),
            None => self.whole_reply(answer::without_end(&lower)),
        };
        let read = named
            .map_or(Reply::unreadable(), |(written, side)| Reply { side, ..self.reply(written) });
        Reply { text: Some(reply.into()), ..read }
    }

    /// The reply that is a square's number.
    pub fn read_number(&self, number: i64) -> Reply {
        self.reply(Written::Number(number))
    }

    /// The reply that is a row and a column.
    pub fn read_pair(&self, row: i64, column: i64) -> Reply {
        self.reply(Written::Pair { row, column })
    }

    fn reply(&self, written: Written) -> Reply {
        let if_from_one = self.counting_from_one(true).played(written);
        Reply { if_from_one, ..self.played(written).into() }
    }

    fn whole_reply(&self, reply: &str) -> Option<Named> {
        let thinking = Thinking::of(reply);
        let spoken = answer::spoken(reply, &thinking);
        let found = answer::find(&spoken)?;
        let ends_in_tags = matches!(found.answer, Some(Answer::Tagged(_))) && found.rest.is_empty();
        self.found(found, DEEPEST).filter(|_| thinking.left_open.is_none() || ends_in_tags)
    }

    fn answer(&self, text: &str, depth: usize) -> Option<Named> {
        self.one_move(text).or_else(|| self.found(answer::find(text)?, depth.checked_sub(1)?))
    }

    fn found(&self, found: Found, depth: usize) -> Option<Named> {
        let Found { answer, lead_in, rest, left_open } = found;
        if lines::disowns_what_follows(lead_in) {
            return None;
        }
        let (named, after) = match answer {
            Some(Answer::Tagged(inside)) => (self.answer(inside, depth)?, &*rest),
            Some(Answer::Boxed(inside)) => (self.answer(&inside, depth)?, &*rest),
            Some(Answer::Object(members)) => (self.object(&members, depth)?, &*rest),
            None => match self.one_move(&rest) {
                Some(named) => (named, ""),
                None => {
                    let line = lines::answer_line(&rest)?;
                    (self.of_line(&line)?, line.after)
                }
            },
        };
        let is_cut_off = left_open.is_some_and(|at| at >= rest.len() - after.len());
        (!is_cut_off && !self.names_another(after, named.0)).then_some(named)
    }

    /// A line's move, unless a line above it is another move, as in `I play 5.` above a confidence.
    fn of_line(&self, line: &AnswerLine) -> Option<Named> {
        let named = self.one_move(line.text).or_else(|| self.bracketed(line.text))?;
        let mut earlier = lines::split(line.before).filter_map(|text| self.one_move(text));
        earlier.all(|(other, _)| self.played(other) == self.played(named.0)).then_some(named)
    }

    /// The move on which an object's keys agree. An `action` may be a verb, and a `position` a board.
    fn object(&self, members: &[&str], depth: usize) -> Option<Named> {
        let mut agreed: Option<Named> = None;
        for (key, value) in answer::moves_of_object(members) {
            match self.answer(&value, depth) {
                Some(named) => {
                    let (first, side) = agreed.get_or_insert(named);
                    *side = side.or(named.1);
                    if self.played(*first) != self.played(named.0) {
                        return None;
                    }
                }
                None if matches!(key, "action" | "position")
                    && !self.names_another(&value, Written::Fixed(Move::Unreadable)) => {}
                None => return None,
            }
        }
        agreed
    }

    /// The move of prose that ends in one in square brackets.
    fn bracketed(&self, line: &str) -> Option<Named> {
        let (prose, brackets) = lines::prose_and_brackets(line)?;
        self.one_move(brackets).filter(|named| !self.names_another(prose, named.0))
    }

    fn one_move(&self, text: &str) -> Option<Named> {
        // A number alone is the usual answer.
        if let Ok(number) = text.parse::<u8>() {
            return Some((Written::Number(number.into()), None));
        }
        let tokens = tokens::split(text, self.rules.width(), MOST_TOKENS);
        let mut rest = tokens.strip_suffix(&[Token::Stop]).unwrap_or(&tokens);
        let mut side = None;
        for _ in 0..=LONGEST_LEAD_IN {
            if let Some((_, written)) = self.leading_move(rest).filter(|it| it.0 == rest.len()) {
                return Some((written, side));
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

    fn names_another(&self, text: &str, written: Written) -> bool {
        let (tokens, mut place) = (tokens::split(text, self.rules.width(), usize::MAX), 0);
        while place < tokens.len() {
            let (length, named) = self.leading_move(&tokens[place..]).unwrap_or((1, written));
            if self.played(named) != self.played(written) {
                return true;
            }
            place += length;
        }
        false
    }

    /// How many tokens the move at the start has, and that move. A bare `2,0` is no pair: it may be
    /// a decimal, or a list.
    fn leading_move(&self, tokens: &[Token]) -> Option<(usize, Written)> {
        use Token::{Close, Column, Comma, Lettered, Number, Open, Row};
        let pair = |length, row, column| (length, Written::Pair { row, column });
        Some(match *tokens {
            [Open('(' | '['), Number(row), Number(column), Close(_), ..]
            | [Row, Number(row), Column, Number(column), ..]
            | [Column, Number(column), Row, Number(row), ..] => pair(4, row, column),
            [Open('(' | '['), Number(row), Comma, Number(column), Close(_), ..]
            | [Row, Number(row), Comma, Column, Number(column), ..]
            | [Column, Number(column), Comma, Row, Number(row), ..] => pair(5, row, column),
            [Lettered { row, column }, ..] => (1, Written::Fixed(self.at(row, column))),
            [Number(number), ..] => (1, Written::Number(number)),
            _ if (self.rules.width(), self.rules.height()) != (3, 3) => return None,
            _ => {
                let (length, square) = names::leading_name(tokens)?;
                let has_noun = tokens.get(length) == Some(&Token::Noun);
                (length + usize::from(has_noun), Written::Fixed(Move::Square(square)))
            }
        })
    }

    fn played(&self, written: Written) -> Move {
        let index = |number: i64| number.saturating_sub(self.counts_from_one.into());
        match written {
            Written::Number(number) => match usize::try_from(index(number)) {
                Ok(square) if square < self.rules.squares() => Move::Square(square),
                _ => Move::OffBoard,
            },
            Written::Pair { row, column } => self.at(index(row), index(column)),
            Written::Fixed(played) => played,
        }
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
