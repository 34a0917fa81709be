//! Reads the move that a player gives: text, chat messages, a square, or `(row, column)`.

use pyo3::{
    prelude::*,
    types::{PyDict, PyString},
};
use tic_tac_table::{
    grade::{Move, Reply, ReplyReader},
    mnk::Rules,
};

use crate::{
    cells::{is_bool, is_row},
    error::{value_error, wrong_type},
};

const KINDS: &str = "a reply is text, a list of chat messages, a square or (row, column)";

#[derive(Clone, Copy)]
pub struct Reader {
    rules: Rules,
    count_from: u8,
}

impl Reader {
    pub fn new(rules: Rules, count_from: i128) -> PyResult<Self> {
        match count_from {
            0 | 1 => Ok(Self { rules, count_from: count_from as u8 }),
            _ => Err(value_error(format_args!("count_from is 0 or 1, not {count_from}"))),
        }
    }

    pub fn read(self, reply: &Bound<PyAny>) -> PyResult<Reply> {
        if reply.is_none() {
            return Ok(Reply::unreadable());
        } else if let Ok(text) = reply.cast::<PyString>() {
            return Ok(self.read_text(&text.to_string_lossy()));
        } else if !is_row(reply) {
            return self.read_numbers(reply, &[(reply.clone(), self.rules.squares())]);
        }
        if let Ok(messages) = reply.extract::<Vec<Bound<PyDict>>>() {
            return Ok(self.read_text(&last_said(&messages)?));
        }
        let [row, column] = reply.extract().map_err(|_| wrong_type(KINDS, reply))?;
        self.read_numbers(reply, &[(row, self.rules.height()), (column, self.rules.width())])
    }

    fn read_text(self, text: &str) -> Reply {
        ReplyReader::new(self.rules).counting_from_one(self.count_from == 1).read(text)
    }

    /// Each number comes with how many values it may take.
    fn read_numbers(
        self,
        reply: &Bound<PyAny>,
        numbers: &[(Bound<PyAny>, usize)],
    ) -> PyResult<Reply> {
        let mut played = Move::Square(0);
        for (value, count) in numbers {
            let number = value.extract::<f64>().ok().filter(|_| !is_bool(value));
            let index =
                number.ok_or_else(|| wrong_type(KINDS, reply))? - f64::from(self.count_from);
            played = match played {
                _ if index.fract() != 0.0 => return Ok(Reply::unreadable()),
                Move::Square(square) if (0.0..*count as f64).contains(&index) => {
                    Move::Square(square * count + index as usize)
                }
                _ => Move::OffBoard,
            };
        }
        Ok(played.into())
    }
}

/// The text of the assistant's last message, whose content may be a list of parts.
fn last_said(messages: &[Bound<PyDict>]) -> PyResult<String> {
    let text = |fields: &Bound<PyDict>, key| {
        let value = fields.get_item(key).ok()??;
        Some(value.cast::<PyString>().ok()?.to_string_lossy().into_owned())
    };
    let message = messages.iter().rfind(|it| text(it, "role").as_deref() == Some("assistant"));
    let message = message.ok_or_else(|| value_error("no message has the role \"assistant\""))?;
    let parts = message.get_item("content")?.and_then(|it| it.extract::<Vec<Bound<PyDict>>>().ok());
    let parts = || parts.iter().flatten().filter_map(|part| text(part, "text")).collect();
    Ok(text(message, "content").unwrap_or_else(parts))
}
