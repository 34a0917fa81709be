//! A benchmark that runs on a thread of its own, so that Python can take its questions one by one
//! and call the agent with no Rust on the stack. `_solver.py` says why.

use std::{
    panic::resume_unwind,
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use pyo3::{exceptions::PyRuntimeError, prelude::*};
use tic_tac_table::{
    Player,
    grade::{Benchmark, Move, Reason, Reply, Report, Stop},
    mnk::{Board, LookupError, Sequence},
};

use crate::{
    error::{lookup_error, value_error},
    interrupt::Interrupt,
    reply::Reader,
};

/// A question nearly always comes sooner than this, and a busy thread would keep the GIL longer.
const WAIT_WITH_GIL: Duration = Duration::from_millis(5);

type Question = (String, String, Option<Vec<usize>>);

#[pyclass(module = "tic_tac_table._core")]
pub struct Run {
    reader: Reader,
    interrupt: Interrupt,
    /// Never locked. It only makes the class `Sync`.
    questions: Mutex<Receiver<(Board, Player, Option<Sequence>)>>,
    /// That of the last question.
    board: Option<Board>,
    replies: Sender<Result<Reply, Stop>>,
    thread: Option<JoinHandle<Result<Report, LookupError>>>,
}

impl Run {
    /// `interrupt` is the one that the benchmark's solver stops with.
    pub(super) fn start(
        mut benchmark: Benchmark,
        reader: Reader,
        interrupt: Interrupt,
    ) -> PyResult<Self> {
        let ((ask, questions), (replies, answers)) = (mpsc::channel(), mpsc::channel());
        let thread = thread::Builder::new().spawn(move || {
            benchmark.run_with_history(|board, player, history| {
                _ = ask.send((board, player, history));
                answers.recv().unwrap_or_else(|_| Err(interrupted()))
            })
        })?;
        let (questions, thread) = (Mutex::new(questions), Some(thread));
        Ok(Self { reader, interrupt, questions, board: None, replies, thread })
    }
}

#[pymethods]
impl Run {
    /// The board, the side to move and the history, or None at the end.
    fn next_question(&mut self, py: Python) -> PyResult<Option<Question>> {
        let interrupt = &self.interrupt;
        let questions = self.questions.get_mut().unwrap_or_else(PoisonError::into_inner);
        let question = match questions.recv_timeout(WAIT_WITH_GIL) {
            Err(RecvTimeoutError::Timeout) => {
                interrupt.without_gil(py, move || interrupt.wait(questions))?
            }
            received => received.ok(),
        };
        self.board = question.as_ref().map(|&(board, ..)| board);
        Ok(question.map(|(board, player, history)| {
            (board.to_string(), player.to_string(), history.map(Vec::from_iter))
        }))
    }

    /// Answers the last question, and tells whether the reply is unreadable, and whether it is off the board.
    fn reply(&mut self, reply: &Bound<PyAny>, nanoseconds: u64) -> PyResult<(bool, bool)> {
        let board = self.board.ok_or_else(|| PyRuntimeError::new_err("nothing was asked"))?;
        let reply = self.reader.read(board, reply)?;
        let played = reply.played;
        _ = self.replies.send(Ok(reply.with_time(Duration::from_nanos(nanoseconds))));
        Ok((played == Move::Unreadable, played == Move::OffBoard))
    }

    /// Counts the last question as failed.
    fn fail(&self) {
        _ = self.replies.send(Err(Stop::new(Reason::Crash, "it raised")));
    }

    /// After the last question: the fields as JSON, the page, and whether all was perfect.
    fn report(&mut self) -> PyResult<(String, String, bool)> {
        let thread = self.thread.take().ok_or_else(|| PyRuntimeError::new_err("it is closed"))?;
        let report = thread.join().unwrap_or_else(|panic| resume_unwind(panic));
        let report = report.map_err(lookup_error)?;
        if let Some(stop) = report.stopped.as_ref().filter(|it| it.reason == Reason::Unreadable) {
            return Err(value_error(format_args!("{stop}. For any other form, give pattern=")));
        }
        self.reader.check_counting()?;
        let fields = serde_json::to_string(&report).map_err(value_error)?;
        Ok((fields, report.to_string(), report.is_perfect()))
    }

    /// Ends the thread now, though a traceback may keep this object for long.
    fn close(&mut self) {
        self.interrupt.stop();
        _ = self.replies.send(Err(interrupted()));
        self.thread = None;
    }
}

fn interrupted() -> Stop {
    Stop::new(Reason::Interrupted, "it was interrupted")
}
