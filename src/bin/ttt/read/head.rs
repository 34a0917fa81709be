//! A file's first bytes, kept until they settle its layout. Only what they hold decides when that
//! is, so the layout never depends on when they arrive.

use anyhow::{Result, bail};

use super::{
    Given, LIMIT, Refusal, Row, decode,
    dialect::is_line_break,
    flags::FileKind,
    guess::{Guess, HEAD_ROWS, SEPARATORS, Start, is_word},
    layout::Layout,
    records::{Framing, JsonValue, LINES},
};

const HEAD_BYTES: usize = 4 * LIMIT;

#[derive(Default)]
pub struct Head {
    pub bytes: Vec<u8>,
    pub is_ended: bool,
    /// Whether somebody may be waiting for the first row's answer before they send the second.
    pub is_live: bool,
    /// How many bytes, and lines that are not empty, are known to leave the layout open.
    tried: (usize, usize),
    /// How many bytes all guesses have read. A stream gets one after each line until that is many.
    work: usize,
    has_noted_waiting: bool,
}

impl Head {
    pub fn new(is_live: bool) -> Self {
        Self { is_live, ..Self::default() }
    }

    /// Takes a chunk, and gives the layout if that is now settled.
    pub fn push(
        &mut self,
        given: &Given,
        chunk: &[u8],
        note: fn(String),
    ) -> Result<Option<Layout>> {
        self.bytes.extend(chunk);
        let Some(guess) = self.settle(given) else { return Ok(None) };
        if let Some(refusal) = guess.refusal() {
            bail!(Refusal(refusal));
        }
        guess.note().into_iter().for_each(note);
        Ok(Some(guess.layout))
    }

    /// The guess that stands: a stream's first that is settled, or else a full head's.
    fn settle<'a>(&'a mut self, given: &'a Given) -> Option<Guess<'a>> {
        let Self { ref bytes, is_ended, is_live, ref mut tried, ref mut work, .. } = *self;
        let (head, kept) = (bytes.len().min(LIMIT), bytes.len().min(HEAD_BYTES));
        let framing = find_framing(given, &bytes[..head], is_live);
        let framing = framing.or((is_ended || head == LIMIT).then_some(LINES))?;
        let guess = |end, is_ended| {
            Guess::new(given, Start { bytes: &bytes[..end], is_ended, is_live, framing })
        };
        if is_live && framing != LINES {
            return Some(guess(0, false));
        }
        let unseen = bytes[tried.0..kept].split_inclusive(|&byte| is_line_break(byte));
        for line in unseen.filter(|line| is_live && is_line_break(line[line.len() - 1])) {
            let is_filled = line.len() > 1;
            *tried = (tried.0 + line.len(), tried.1 + usize::from(is_filled));
            // A header and a row get their guess however long they are.
            if is_filled && (*work < LIMIT || matches!(tried.1, 1..=4 | HEAD_ROWS)) {
                *work += tried.0;
                let guess = guess(tried.0, false);
                if guess.is_settled() {
                    return Some(guess);
                }
            }
        }
        (is_ended || kept == HEAD_BYTES).then(|| guess(kept, kept < HEAD_BYTES))
    }

    /// The leading rows that cannot be read as things stand. `note` is told if others are held up.
    pub fn unreadable(&mut self, given: &Given, note: fn(String)) -> Vec<Row> {
        let start = Start { bytes: &self.bytes, is_ended: false, is_live: true, framing: LINES };
        let mut rows = Guess::new(given, start).rows;
        let bad = rows.iter().take_while(|row| row.written.is_err()).count();
        if bad < rows.len() && !std::mem::replace(&mut self.has_noted_waiting, true) {
            note("waiting for rows that show the layout; flags such as --no-header give it".into());
        }
        let is_name = |name: &str| is_word(given, name) && !name.trim().contains(' ');
        let is_header =
            |line: &str| line.contains(SEPARATORS) && line.split(SEPARATORS).all(is_name);
        rows.truncate(if matches!(&rows[..], [row] if is_header(&row.source)) { 0 } else { bad });
        rows
    }
}

/// JSON's framing if the file is an array of rows, or spreads one over several lines. `None` if it
/// is too soon to say.
fn find_framing(given: &Given, head: &[u8], is_live: bool) -> Option<Framing> {
    let mut head = head.trim_ascii_start();
    if !is_live && head.starts_with(b"```") {
        head = head[head.iter().position(|&byte| is_line_break(byte))?..].trim_ascii_start();
    }
    let (&opener, inside) = head.split_first()?;
    let first = inside.trim_ascii_start();
    let gap = &inside[..inside.len() - first.len()];
    let breaks_line = gap.iter().copied().any(is_line_break);
    let is_array = match (given.flags.kind(), opener) {
        (Some(FileKind::Json), b'[') => true,
        (Some(FileKind::Json), _) => return Some(Framing::Values),
        (None, b'{') => first.first().map(|_| false)?,
        (None, b'[') if matches!(first.first()?, b'{' | b']') => true,
        (None, b'[') => {
            // A bot's line that lacks a bracket must not swallow the lines after it.
            let is_new_row = |pair: &[u8]| is_line_break(pair[0]) && !pair[1].is_ascii_whitespace();
            let new_row = first.windows(2).position(is_new_row).filter(|_| !breaks_line);
            let row = &first[..new_row.map_or(first.len(), |end| end + 1)];
            let end = JsonValue::default().find_end(row).or(new_row.map(|_| 0))?;
            given.notation.lists_boards(&decode(&first[..end]))
        }
        _ => return Some(LINES),
    };
    let is_indented = breaks_line && matches!(gap, [.., b' ' | b'\t']);
    Some(if is_array {
        Framing::BeforeArray
    } else if is_indented {
        Framing::Values
    } else {
        LINES
    })
}
