use std::{error::Error, fmt, str::FromStr, string::String};

/// An identifier for generated code: an ASCII letter, then letters, digits and underscores.
///
/// Make one with `parse`. Nothing else can reach the source that is written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name(String);

impl Name {
    pub(super) fn to_uppercase(&self) -> String {
        self.0.to_ascii_uppercase()
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // C reserves names that begin with an underscore.
        let valid = text.starts_with(|first: char| first.is_ascii_alphabetic())
            && text.chars().all(|character| character.is_ascii_alphanumeric() || character == '_');
        if valid { Ok(Self(text.into())) } else { Err(NameError) }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// The text is not an identifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NameError;

impl fmt::Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            "a name must be an identifier: an ASCII letter, then letters, digits or underscores",
        )
    }
}

impl Error for NameError {}
