use std::{
    error::Error,
    fmt,
    str::FromStr,
    string::{String, ToString},
};

use regex_lite::Regex;

use super::{answer::without_end, tags::Thinking};

/// A regular expression that finds the answer in a form of your own: the first group of its last
/// match, outside any thinking. It has the syntax of the `regex-lite` crate.
///
/// ```
/// use tic_tac_table::grade::{Move, ReplyReader};
/// use tic_tac_table::mnk::Rules;
///
/// let pattern = r"submit_move\((\d+)\)".parse()?;
/// let reply = ReplyReader::new(Rules::STANDARD).read_with("4 is taken. submit_move(5)", Some(&pattern));
/// assert_eq!(reply.played, Move::Square(5));
/// # Ok::<(), tic_tac_table::grade::PatternError>(())
/// ```
#[derive(Clone, Debug)]
pub struct AnswerPattern(Regex);

impl AnswerPattern {
    /// The answer, from `lower`, which is the reply in lower case.
    pub(super) fn find<'a>(&self, reply: &str, lower: &'a str) -> Option<&'a str> {
        let thinking = Thinking::of(lower);
        let found =
            self.0.captures_iter(reply).filter_map(|it| it.get(0).map(|all| (all, it.get(1))));
        let spoken =
            found.filter(|(all, group)| !thinking.is_closed_over(group.unwrap_or(*all).start()));
        let (all, group) = spoken.last()?;
        let ends_reply = without_end(&lower[all.end()..]).trim().is_empty();
        (thinking.left_open.is_none() || ends_reply).then_some(&lower[group?.range()])
    }
}

impl FromStr for AnswerPattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let regex = Regex::new(text).map_err(|error| PatternError(error.to_string()))?;
        if regex.captures_len() < 2 {
            return Err(PatternError(r"it has no group, such as (\d+), around the move".into()));
        }
        Ok(Self(regex))
    }
}

/// Why some text is no [`AnswerPattern`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PatternError(String);

impl fmt::Display for PatternError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the pattern cannot be used: {}", self.0)
    }
}

impl Error for PatternError {}
