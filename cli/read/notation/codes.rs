//! `--cells`: what the user's program writes for an empty square, for X and for O.

use std::{fmt, str::FromStr};

use anyhow::{Result, bail, ensure};

const MARKS: [char; 3] = ['.', 'X', 'O'];

#[derive(Clone)]
pub struct Codes([String; 3]);

/// The number that `text` spells. `01` is none, since it is two cells.
fn number(text: &str) -> Option<f64> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    let plain = matches!(digits.as_bytes(), [b'0'] | [b'0', b'.', ..] | [b'1'..=b'9', ..]);
    text.parse().ok().filter(|_| plain)
}

impl Codes {
    /// The mark for one cell. Numbers match by value, so `1.0` is `1`.
    pub fn mark(&self, cell: &str) -> Option<char> {
        let matches =
            |code: &String| code == cell || number(code).is_some_and(|n| number(cell) == Some(n));
        self.0.iter().position(matches).map(|index| MARKS[index])
    }

    /// The text with each code replaced by its mark.
    pub fn replace(&self, mut text: &str) -> Result<String> {
        let numeric = self.0.iter().all(|code| number(code).is_some());
        let mut plain = String::new();
        while let Some(first) = text.chars().next() {
            // A whole number if there is one, or else the longest code, as in `101020000`.
            let sign = usize::from(matches!(first, '-' | '+'));
            let digits = text[sign..]
                .bytes()
                .take(32)
                .take_while(|b| b.is_ascii_digit() || *b == b'.')
                .count();
            // NumPy saves 1 as `1.000e+00`.
            let exponent = match text.as_bytes()[sign + digits..] {
                [b'e', b'+', b'0', b'0'..=b'9', ..] if digits > 0 => 4,
                _ => 0,
            };
            let word = &text[..sign + digits + exponent];
            let longest = self
                .0
                .iter()
                .filter(|code| !code.is_empty() && text.starts_with(*code))
                .max_by_key(|code| code.len());
            let candidates = numeric.then_some(word).into_iter().chain(longest.map(String::as_str));
            let (length, mark) =
                match candidates.filter_map(|code| Some((code.len(), self.mark(code)?))).next() {
                    Some(found) => found,
                    None if text[sign..].starts_with(|next: char| next.is_ascii_digit())
                        && (numeric || sign == 0) =>
                    {
                        bail!("the board holds {word}, which is not in --cells={self}")
                    }
                    None => (first.len_utf8(), first),
                };
            plain.push(mark);
            text = &text[length..];
        }
        Ok(plain)
    }
}

impl FromStr for Codes {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let codes: Vec<String> = text.split(',').map(|code| code.trim().into()).collect();
        let Ok(codes) = codes.try_into().map(Self) else {
            bail!("give three values: for an empty square, for X and for O, such as 0,1,2");
        };
        ensure!(
            codes.0.iter().map(|code| codes.mark(code)).eq(MARKS.map(Some)),
            "the three values must differ"
        );
        Ok(codes)
    }
}

impl fmt::Display for Codes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(","))
    }
}
