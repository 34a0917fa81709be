//! The header's numbers, to and from the library's types.

use core::ffi::c_int;

use library::{
    Evaluation, Level, Verdict,
    mnk::{LookupError, MoveVerdict},
};

pub const GAME_OVER: c_int = -1;
pub const UNPROVED: c_int = -2;
pub const BAD_POSITION: c_int = -3;
pub const BAD_ARGUMENT: c_int = -4;

const CAREFUL: u8 = 200;

/// A number, or a code in its place.
pub type Answer = Result<c_int, c_int>;

pub fn answer(work: impl FnOnce() -> Answer) -> c_int {
    work().unwrap_or_else(|code| code)
}

pub const fn of_error(error: LookupError) -> c_int {
    match error {
        LookupError::NodeLimit | LookupError::TimeLimit => UNPROVED,
        _ => BAD_POSITION,
    }
}

pub fn of_square(square: Result<Option<usize>, LookupError>) -> Answer {
    Ok(square.map_err(of_error)?.ok_or(GAME_OVER)? as c_int)
}

pub const fn of_result(evaluation: Evaluation) -> c_int {
    match evaluation.result() {
        Verdict::Loss => 0,
        Verdict::Draw => 1,
        Verdict::Win => 2,
    }
}

pub const fn of_verdict(verdict: MoveVerdict) -> c_int {
    match verdict {
        MoveVerdict::Best => 0,
        MoveVerdict::Slower => 1,
        MoveVerdict::Mistake => 2,
        _ => UNPROVED,
    }
}

pub fn level(level: c_int) -> Result<Level, c_int> {
    match u8::try_from(level).or(Err(BAD_ARGUMENT))? {
        CAREFUL => Ok(Level::Careful),
        percent => Level::from_percent(percent).or(Err(BAD_ARGUMENT)),
    }
}

/// A level may draw a percentage and then a square, both from the caller's one number.
pub fn draws(mut random: u32) -> impl FnMut() -> u32 {
    move || {
        let draw = random;
        random /= 100;
        draw
    }
}
