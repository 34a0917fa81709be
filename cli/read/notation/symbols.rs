//! Emoji, look-alike letters and words that stand for cells.

use std::borrow::Cow;

pub fn to_ascii(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let plain = |symbol: char| match symbol {
        // Variation selectors, the keycap around a digit, and marks of no width.
        '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{200b}'..='\u{200d}' | '\u{feff}' => None,
        '❌' | '❎' | '🇽' | '🆇' | '✖' | '✕' | '✗' | '✘' | '×' | '╳' | 'Ｘ' | 'ｘ' => {
            Some('X')
        }
        '⭕' | '🅾' | '🇴' | '○' | '◯' | '〇' | 'Ｏ' | 'ｏ' => Some('O'),
        '⬜' | '⬛' | '◻' | '◼' | '◽' | '◾' | '▫' | '▪' | '□' | '■' | '☐' | '🔲' | '🔳'
        | '🟦' | '➖' | '·' | '•' | '∙' | '⋅' | '・' => Some('.'),
        '−' | '–' | '—' => Some('-'),
        _ if symbol.is_whitespace() && !symbol.is_ascii() => Some(' '),
        _ => Some(symbol),
    };
    text.chars().filter_map(plain).collect()
}

pub fn is_word_for_blank(text: &str) -> bool {
    ["", "null", "none", "undefined", "nil", "nan", "na", "<na>", "empty", "blank"]
        .iter()
        .any(|word| text.eq_ignore_ascii_case(word))
}
