//! A program that uses every public item of the releases, under the feature that offered it.
//! The modules here are for the first, and `second` adds to them.

/// Writes down an expression and its value.
macro_rules! show {
    ($out:ident, $($value:expr),+ $(,)?) => {
        $($out.line(stringify!($value), format_args!("{:?}", $value));)+
    };
}

/// Compiles only if each type has all of the traits.
macro_rules! implements {
    ($($type:ty),+: $($traits:tt)+) => {{
        fn check<T: $($traits)+ + Send + Sync + Unpin + std::panic::UnwindSafe>() {}
        $(check::<$type>();)+
    }};
}

#[cfg(feature = "codegen")]
mod codegen;
#[cfg(feature = "grade")]
mod grade;
mod mnk;
mod play;
mod rules;
mod second;

use std::fmt::{Debug, Display};

use tic_tac_table::{Board, Player};

#[derive(Default)]
struct Transcript(String);

impl Transcript {
    fn line(&mut self, source: &str, value: impl Display) {
        // Compilers differ in how they space a macro's argument.
        let source: String = source.split_whitespace().collect();
        self.0 += &format!("{source} = {value}\n");
    }

    /// Writes down the count of many values, and their FNV-1a hash.
    fn digest(&mut self, name: &str, values: impl IntoIterator<Item = impl Debug>) {
        let (mut count, mut hash) = (0, 0xcbf2_9ce4_8422_2325_u64);
        for value in values {
            count += 1;
            for byte in format!("{value:?};").bytes() {
                hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            }
        }
        self.line(name, format_args!("{count} values, {hash:016x}"));
    }

    fn compare(self, name: &str) {
        crate::compare(&format!("rust/{name}.txt"), &self.0, |then, now| then == now);
    }
}

fn all<T>(items: impl Iterator<Item = T> + Clone) -> Vec<T> {
    items.collect()
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn masks() -> impl Iterator<Item = (u16, u16)> {
    (0..512).flat_map(|x| (0..512).map(move |o| (x, o))).filter(|(x, o)| x & o == 0)
}

fn boards() -> impl Iterator<Item = Board> {
    masks().filter_map(|(x, o)| Board::from_masks(x, o).ok())
}

fn positions() -> impl Iterator<Item = (Board, Player)> {
    boards().flat_map(|board| Player::ALL.map(|player| (board, player)))
}

/// A repeatable source of randomness. Since it is shared by many calls, one that takes more or
/// fewer numbers than it did changes the results of the rest.
fn random() -> impl FnMut() -> u32 {
    let mut state = 1u32;
    move || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        state.rotate_left(16)
    }
}
