//! Every value type is stored as a string, in the form that it prints. docs/opponent.md
//! lists them. Reading goes through the same checks as parsing, so no impossible value gets in.

use core::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{
    Board, Evaluation, Game, Level, Outcome, Player, Square, Verdict,
    mnk::{self, game::check_version},
    vanishing,
};

trait Stored: Sized {
    fn read<E: de::Error>(text: &str) -> Result<Self, E>;
}

struct Text<T>(core::marker::PhantomData<T>);

impl<T: Stored> de::Visitor<'_> for Text<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        T::read(check_version(text).map_err(E::custom)?)
    }
}

fn deserialize<'de, T: Stored, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    deserializer.deserialize_str(Text(core::marker::PhantomData))
}

macro_rules! stored_as_printed {
    ($($type:ty),*) => {$(
        impl Stored for $type {
            fn read<E: de::Error>(text: &str) -> Result<Self, E> {
                Self::from_str(text).map_err(E::custom)
            }
        }

        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserialize(deserializer)
            }
        }
    )*};
}

stored_as_printed!(Board, Evaluation, Game, Level, Outcome, Player, Square, Verdict);
stored_as_printed!(mnk::Game, mnk::Rules, vanishing::Position);

// Its cells alone do not say what the rules are, so these come first.
impl Stored for mnk::Board {
    fn read<E: de::Error>(text: &str) -> Result<Self, E> {
        let expected = r#"a board is stored with its rules, such as "4x3, line 3; X....O......""#;
        let (rules, cells) = text.split_once("; ").ok_or_else(|| E::custom(expected))?;
        Self::parse(rules.parse().map_err(E::custom)?, cells).map_err(E::custom)
    }
}

impl Serialize for mnk::Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{}; {self}", self.rules()))
    }
}

impl<'de> Deserialize<'de> for mnk::Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize(deserializer)
    }
}
