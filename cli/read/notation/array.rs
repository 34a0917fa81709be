//! Arrays as JSON, JavaScript, Python and NumPy print them.

use std::borrow::Cow;

use anyhow::{Context, Result, bail, ensure};
use tic_tac_table::ParseBoardError;

/// Enough for `array([[...]])`, and a bound on recursion.
const MAX_DEPTH: usize = 6;
const WRAPPERS: [&str; 2] = ["array(", "tensor("];

pub enum Item {
    /// In quotes.
    Text(String),
    /// Without quotes, such as `null` or `4`.
    Word(String),
    List(Vec<Item>),
}

impl Item {
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) | Self::Word(text) => Some(text),
            Self::List(_) => None,
        }
    }
}

pub fn looks_like_one(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with(['[', '(', '"', '\'']) || WRAPPERS.iter().any(|name| text.starts_with(name))
}

/// The items that stand side by side in `text`.
pub fn parse(text: &str) -> Result<Vec<Item>> {
    items(&mut &*without_numpy_types(text), None, 0)
}

/// NumPy 2 prints a list's `1` as `np.int64(1)`.
fn without_numpy_types(text: &str) -> Cow<'_, str> {
    let Some((start, rest)) = text.split_once("np.") else { return text.into() };
    let unwrap = |part: &str| match part.split_once('(') {
        Some((name, value)) if name != "array" => value.replacen(')', "", 1),
        _ => part.into(),
    };
    rest.split("np.").fold(start.to_owned(), |text, part| text + &unwrap(part)).into()
}

/// The cells of a flat list, of a list of rows, or of a drawing such as `[X][ ][O]`.
pub fn cells(items: &[Item], width: usize) -> Result<Vec<&Item>> {
    static HOLE: Item = Item::Word(String::new());
    if items.iter().all(|item| item.text().is_some()) {
        return Ok(items.iter().collect());
    }
    let boxed = items.iter().all(|item| matches!(item, Item::List(inner) if inner.len() <= 1));
    let mut cells = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let row = match item {
            Item::List(row) if row.iter().all(|cell| cell.text().is_some()) => row,
            _ => bail!("the array must hold either cells or rows of cells"),
        };
        let (found, expected) = (row.len(), width);
        ensure!(
            boxed || found == expected,
            ParseBoardError::RowLength { row: index + 1, found, expected }
        );
        cells.extend(row.iter().chain(row.is_empty().then_some(&HOLE)));
    }
    Ok(cells)
}

fn items(rest: &mut &str, closer: Option<char>, depth: usize) -> Result<Vec<Item>> {
    ensure!(depth <= MAX_DEPTH, "the array is nested too deeply for a board");
    let hole = || Item::Word(String::new());
    let mut found = Vec::new();
    let mut after_item = false;
    loop {
        *rest = rest.trim_start();
        *rest = WRAPPERS
            .iter()
            .find(|name| rest.starts_with(*name))
            .map_or(*rest, |name| &rest[name.len() - 1..]);
        let Some(first) = rest.chars().next() else {
            return closer
                .map_or(Ok(found), |closer| bail!("the array lacks its closing {closer}"));
        };
        let whole = std::mem::replace(rest, &rest[first.len_utf8()..]);
        match first {
            ']' | ')' if Some(first) == closer => return Ok(found),
            ']' | ')' => bail!("the array has a stray {first}"),
            ',' | ';' if after_item => {}
            ',' | ';' => found.push(hole()),
            '[' => found.push(Item::List(items(rest, Some(']'), depth + 1)?)),
            '(' => found.push(Item::List(items(rest, Some(')'), depth + 1)?)),
            '"' | '\'' => found.push(Item::Text(quoted(rest, first)?)),
            '<' => found.extend(std::iter::repeat_with(hole).take(holes(rest)?)),
            // NumPy ends with the element type.
            _ if whole.starts_with("dtype=") => *rest = whole.trim_start_matches(|c| c != ')'),
            _ => {
                let end = whole
                    .find(|c: char| c.is_whitespace() || ",;[]()".contains(c))
                    .unwrap_or(whole.len());
                found.push(Item::Word(whole[..end].into()));
                *rest = &whole[end..];
            }
        }
        after_item = !matches!(first, ',' | ';');
    }
}

/// Node prints a run of holes as `<3 empty items>`.
fn holes(rest: &mut &str) -> Result<usize> {
    let (count, after) = rest
        .split_once(" empty item")
        .and_then(|(count, after)| {
            Some((count.parse::<u8>().ok()?, after.trim_start_matches('s').strip_prefix('>')?))
        })
        .context("the array has a stray <")?;
    *rest = after;
    Ok(count.into())
}

fn quoted(rest: &mut &str, quote: char) -> Result<String> {
    let mut escaped = false;
    let end = rest.find(|character| {
        let closes = character == quote && !escaped;
        escaped = character == '\\' && !escaped;
        closes
    });
    let (inside, after) = rest.split_at(end.with_context(|| format!("a {quote} is never closed"))?);
    *rest = &after[1..];
    // JSON's escapes cover those that a board can need.
    Ok(serde_json::from_str(&format!("\"{inside}\"")).unwrap_or_else(|_| inside.into()))
}
