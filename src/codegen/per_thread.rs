//! A copy of a solver for each of rayon's threads, which keeps all that it has proved between jobs.
//!
//! The tests compile this module too, so it names nothing else in the library.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    vec::Vec,
};

pub(crate) struct PerThread<T>(Vec<Mutex<T>>);

impl<T: Clone> PerThread<T> {
    pub(crate) fn new(original: T) -> Self {
        let copies = std::iter::repeat_n(original, rayon::current_num_threads());
        Self(copies.map(Mutex::new).collect())
    }

    /// The calling thread's copy. No other thread of the pool waits for it.
    pub(crate) fn get(&self) -> MutexGuard<'_, T> {
        let copy = &self.0[rayon::current_thread_index().unwrap_or(0)];
        copy.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
