//! Fitting text to a width.

use anstream::adapter::strip_str;

/// Breaks `text` into lines, only where it has a `joint`.
pub fn wrap(text: &str, joint: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for part in text.split(joint) {
        match lines.last_mut() {
            Some(line) if width(line) + width(joint) + width(part) <= columns => {
                line.extend([joint, part]);
            }
            _ => lines.push(part.into()),
        }
    }
    lines
}

/// Every character that we draw is one column wide.
pub fn width(line: &str) -> usize {
    strip_str(line).map(|text| text.chars().count()).sum()
}
