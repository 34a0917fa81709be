//! What the game needs from the solver, and asking it without keeping the player waiting.

use std::{
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use tic_tac_table::{Level, MoveError, mnk::Solver};

use crate::{
    commands::position::{Played, Position},
    write::Facts,
};

/// How often `meanwhile` is called during a long search.
const TICK: Duration = Duration::from_millis(20);

pub enum Question {
    /// It has a copy of the randomness, so that a search that is given up uses none of it.
    Move(Position, Level, fastrand::Rng),
    Hints(Position),
}

pub enum Answer {
    Move(Played, fastrand::Rng),
    Hints(Facts),
}

pub enum Waited<T> {
    Answered(Answer),
    GaveUp(T),
}

/// A solver that works on another thread, and can be stopped.
pub struct Thinker {
    solver: Solver,
    stop: Arc<AtomicBool>,
}

impl Thinker {
    pub fn new(solver: Solver) -> Self {
        let stop = Arc::new(AtomicBool::new(false));
        let watched = stop.clone();
        let solver = solver.watch_search(move |_| {
            if watched.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        Self { solver, stop }
    }

    /// Waits for the answer. After `quiet`, it often calls `meanwhile` with the time so far, and
    /// gives up if that returns something.
    pub fn ask<T>(
        &mut self,
        question: Question,
        quiet: Duration,
        mut meanwhile: impl FnMut(Duration) -> Result<Option<T>>,
    ) -> Result<Waited<T>> {
        let Self { solver, stop } = self;
        let (started, (sender, answers)) = (Instant::now(), mpsc::channel());
        stop.store(false, Relaxed);
        thread::scope(|scope| {
            scope.spawn(move || sender.send(answer(solver, question)).is_ok());
            let mut patience = quiet;
            loop {
                match answers.recv_timeout(patience) {
                    Ok(answer) => return answer.map(Waited::Answered),
                    Err(RecvTimeoutError::Timeout) => patience = TICK,
                    Err(RecvTimeoutError::Disconnected) => bail!("the search failed"),
                }
                if let Some(reason) = meanwhile(started.elapsed()).transpose() {
                    stop.store(true, Relaxed);
                    return reason.map(Waited::GaveUp);
                }
            }
        })
    }
}

fn answer(solver: &mut Solver, question: Question) -> Result<Answer> {
    Ok(match question {
        Question::Move(position, level, mut random) => {
            let chosen = position.choose_move(solver, level, &mut random)?;
            Answer::Move(chosen.ok_or(MoveError::GameOver)?, random)
        }
        Question::Hints(position) => Answer::Hints(position.analyze(solver)?),
    })
}

#[cfg(test)]
mod tests {
    use tic_tac_table::{
        Player,
        mnk::{Board, LookupError},
    };

    use super::*;

    #[test]
    fn a_search_can_be_stopped_and_the_next_still_answers() {
        let rules = "5x5, line 4".parse().unwrap();
        let mut thinker = Thinker::new(Solver::new(rules).unwrap());
        let board = Board::from_masks(rules, 1 << 3, 0).unwrap();
        let hints = || Question::Hints(Position::Lasting(board, Player::O));

        thinker.stop.store(true, Relaxed);
        let stopped = answer(&mut thinker.solver, hints()).err().unwrap();
        assert_eq!(stopped.downcast().ok(), Some(LookupError::Stopped));
        let waited = thinker.ask(hints(), Duration::ZERO, |_| Ok(None::<()>)).unwrap();
        assert!(matches!(waited, Waited::Answered(Answer::Hints(_))));
    }
}
