//! Users' text in a CSV field.

use std::borrow::Cow;

/// The text, quoted if need be, and behind an apostrophe if a spreadsheet would run it.
pub fn field(text: &str) -> Cow<'_, str> {
    let text = if is_formula(text) { Cow::from(format!("'{text}")) } else { text.into() };
    // A spreadsheet may split on semicolons or tabs instead, and find a formula after one.
    if text.contains([',', '"', '\n', '\r', ';', '\t']) {
        format!("\"{}\"", text.replace('"', "\"\"")).into()
    } else {
        text
    }
}

fn is_formula(text: &str) -> bool {
    let trimmed = text.trim();
    let is_number = trimmed.trim_end_matches('%').replace(',', "").parse::<f64>().is_ok();
    let is_dashes = trimmed.chars().all(|character| character == '-');
    let starts_one = trimmed.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    text.starts_with(['\t', '\r']) || (starts_one && !is_number && !is_dashes)
}
