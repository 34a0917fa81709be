//! Reads the move that a player gives: text, chat messages, a square, or `(row, column)`.

use std::slice;

use pyo3::{
    prelude::*,
    types::{PyDict, PyString},
};
use tic_tac_table::{
    grade::{AnswerPattern, ChatValue, CountCheck, Reply, ReplyReader, last_said},
    mnk::{Board, Rules},
};

use crate::{
    cells::{is_bool, is_row},
    error::{value_error, wrong_type},
};

const KINDS: &str = "a reply is text, a list of chat messages, a square or (row, column)";

/// The arguments `count_from` and `pattern`.
pub type Reading = (Option<i128>, Option<String>);

pub struct Reader {
    reader: ReplyReader,
    pattern: Option<AnswerPattern>,
    /// `None` if the caller said how the moves count.
    counting: Option<CountCheck>,
}

impl Reader {
    pub fn new(rules: Rules, (count_from, pattern): Reading) -> PyResult<Self> {
        if let Some(other @ (..0 | 2..)) = count_from {
            return Err(value_error(format_args!("count_from is 0 or 1, not {other}")));
        }
        Ok(Self {
            reader: ReplyReader::new(rules).counting_from_one(count_from == Some(1)),
            pattern: pattern.map(|pattern| pattern.parse()).transpose().map_err(value_error)?,
            counting: count_from.is_none().then(CountCheck::default),
        })
    }

    pub fn read(&mut self, board: Board, reply: &Bound<PyAny>) -> PyResult<Reply> {
        let reply = self.read_any(reply)?;
        if let Some(counting) = &mut self.counting {
            counting.add(board, slice::from_ref(&reply));
        }
        Ok(reply)
    }

    /// Refuses the replies so far if they count from 1, unless the caller said how they count.
    pub fn check_counting(&self) -> PyResult<()> {
        if self.counting.is_some_and(|counting| counting.counts_from_one()) {
            return Err(value_error(
                "the moves seem to count from 1: give count_from=1, or count_from=0 if they do not",
            ));
        }
        Ok(())
    }

    fn read_any(&self, reply: &Bound<PyAny>) -> PyResult<Reply> {
        let read_text = |text: &str| self.reader.read_with(text, self.pattern.as_ref());
        let whole_number = |value: &Bound<PyAny>| {
            let number = value.extract::<f64>().ok().filter(|_| !is_bool(value));
            let number = number.ok_or_else(|| wrong_type(KINDS, reply))?;
            PyResult::Ok((number.fract() == 0.0).then_some(number as i64))
        };
        let read = if reply.is_none() {
            None
        } else if let Ok(text) = reply.cast::<PyString>() {
            Some(read_text(&text.to_string_lossy()))
        } else if !is_row(reply) {
            whole_number(reply)?.map(|number| self.reader.read_number(number))
        } else if let Ok(messages) = reply.extract::<Vec<Bound<PyDict>>>() {
            let said =
                last_said(&Vec::from_iter(messages.into_iter().map(|it| Value(it.into_any()))));
            Some(read_text(
                &said.ok_or_else(|| value_error("no message has the role \"assistant\""))?,
            ))
        } else {
            let [row, column] = reply.extract().map_err(|_| wrong_type(KINDS, reply))?;
            let pair = whole_number(&row)?.zip(whole_number(&column)?);
            pair.map(|(row, column)| self.reader.read_pair(row, column))
        };
        Ok(read.unwrap_or(Reply::unreadable()))
    }
}

struct Value<'py>(Bound<'py, PyAny>);

impl ChatValue for Value<'_> {
    fn field(&self, key: &str) -> Option<Self> {
        self.0.cast::<PyDict>().ok()?.get_item(key).ok()?.map(Self)
    }

    fn text(&self) -> Option<String> {
        Some(self.0.cast::<PyString>().ok()?.to_string_lossy().into_owned())
    }

    fn elements(&self) -> Option<Vec<Self>> {
        Some(self.0.extract::<Vec<_>>().ok()?.into_iter().map(Self).collect())
    }
}
