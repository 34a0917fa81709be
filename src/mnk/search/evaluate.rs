//! From the prover's yes or no to a result and its plies.

use super::{meter::Deadline, prover::Prover};
use crate::{
    mnk::LookupError,
    rules::{Evaluation, Verdict},
};

/// The nodes of the first search for a short win. Each later one has a third more.
const FIRST_SHORT_ATTEMPT: u64 = 500;
/// The nodes of the first search to the end of the game. Each later one has twice as many.
const FIRST_LONG_ATTEMPT: u64 = 1000;
/// With more empty squares than this, a short win is looked for first.
const FEW_SQUARES: u8 = 25;

/// The sides that are not yet known to be unable to win.
#[derive(Clone, Copy)]
pub(super) struct Contenders {
    pub(super) mover: bool,
    pub(super) waiter: bool,
}

impl Contenders {
    pub(super) const BOTH: Self = Self { mover: true, waiter: true };
    pub(super) const MOVER: Self = Self { mover: true, waiter: false };
    pub(super) const WAITER: Self = Self { mover: false, waiter: true };

    /// That of the side which has the last of these plies.
    fn of_attacker(&mut self, plies: u8) -> &mut bool {
        if plies % 2 == 1 { &mut self.mover } else { &mut self.waiter }
    }
}

/// The fastest win takes from `least` to `most` plies. It is the mover's if `most` is odd.
#[derive(Clone, Copy)]
pub(super) struct Win {
    least: u8,
    pub(super) most: u8,
}

impl Prover<'_> {
    /// The evaluation of an unfinished position. The marks are the mover's, then the other side's.
    pub(super) fn evaluate(
        &mut self,
        marks: [u64; 2],
        contenders: Contenders,
    ) -> Result<Evaluation, LookupError> {
        let Some(Win { least, mut most }) = self.find_win(marks, contenders)? else {
            return Ok(Evaluation::new(Verdict::Draw, self.empty_squares(marks)));
        };
        // Coming down, only the last question has the answer no, which is the dear one.
        while most >= least + 2 {
            match self.win_within(marks, most - 2)? {
                Some(plies) => most = plies,
                None => break,
            }
        }
        Ok(Evaluation::new(if most % 2 == 1 { Verdict::Win } else { Verdict::Loss }, most))
    }

    /// Whether either side can win.
    ///
    /// Only a search to the end of the game proves a draw, but it can lose itself where a short
    /// win is there to be found. So the two kinds take turns, with more nodes each time.
    pub(super) fn find_win(
        &mut self,
        marks: [u64; 2],
        mut contenders: Contenders,
    ) -> Result<Option<Win>, LookupError> {
        let (empty, mut least) = (self.empty_squares(marks), 1);
        // An extra mark never hurts, so if the second player could win, the first could steal that plan.
        contenders.waiter &= marks != [0, 0];
        if empty <= FEW_SQUARES {
            return Ok(self
                .win_by_the_end(marks, &mut contenders)?
                .map(|most| Win { least, most }));
        }
        let (mut short, mut long) = (FIRST_SHORT_ATTEMPT, FIRST_LONG_ATTEMPT);
        loop {
            let ask = |prover: &mut Self| prover.deepen(marks, &mut contenders, &mut least);
            if let Some(is_found) = self.attempt(self.meter.at_most(short), ask)? {
                return Ok(is_found.then_some(Win { least, most: least }));
            }
            let ask = |prover: &mut Self| prover.win_by_the_end(marks, &mut contenders);
            if let Some(most) = self.attempt(self.meter.at_most(long), ask)? {
                return Ok(most.map(|most| Win { least, most }));
            }
            self.meter.check()?;
            (short, long) = (short + short / 3, long.saturating_mul(2));
        }
    }

    /// Raises `plies` until a side wins in that many, or neither can.
    fn deepen(
        &mut self,
        marks: [u64; 2],
        contenders: &mut Contenders,
        plies: &mut u8,
    ) -> Result<bool, LookupError> {
        while *plies <= self.empty_squares(marks) {
            if *contenders.of_attacker(*plies) {
                let proof = self.ask(marks, *plies)?;
                if proof.mover_wins == (*plies % 2 == 1) {
                    return Ok(true);
                }
                *contenders.of_attacker(*plies) = proof.is_cut_short;
            }
            *plies += 1;
        }
        Ok(false)
    }

    fn win_by_the_end(
        &mut self,
        marks: [u64; 2],
        contenders: &mut Contenders,
    ) -> Result<Option<u8>, LookupError> {
        let empty = self.empty_squares(marks);
        // The mover's last ply, then the waiter's.
        for plies in [(empty - 1) | 1, empty & !1] {
            if *contenders.of_attacker(plies) {
                if let Some(plies) = self.win_within(marks, plies)? {
                    return Ok(Some(plies));
                }
                *contenders.of_attacker(plies) = false;
            }
        }
        Ok(None)
    }

    /// If the side that has the last of these plies can win within them, the plies of such a win.
    pub(super) fn win_within(
        &mut self,
        marks: [u64; 2],
        plies: u8,
    ) -> Result<Option<u8>, LookupError> {
        let proof = self.ask(marks, plies)?;
        Ok((proof.mover_wins == (plies % 2 == 1)).then_some(proof.plies))
    }

    /// Asks with an earlier deadline. `None` if it is reached.
    pub(super) fn attempt<T>(
        &mut self,
        deadline: Deadline,
        ask: impl FnOnce(&mut Self) -> Result<T, LookupError>,
    ) -> Result<Option<T>, LookupError> {
        let later = core::mem::replace(&mut self.meter.deadline, deadline);
        let answer = self.meter.check().and_then(|()| ask(self));
        self.meter.deadline = later;
        LookupError::unless_at_limit(answer)
    }
}
