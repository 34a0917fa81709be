//! Chunks of a slice, shared among the cores where rayon is built, and otherwise taken in turn.

#[cfg(feature = "codegen")]
pub(super) use rayon::prelude::*;

#[cfg(not(feature = "codegen"))]
pub(super) trait InTurn<T> {
    fn par_chunks(&self, size: usize) -> std::slice::Chunks<'_, T>;
    fn par_chunks_mut(&mut self, size: usize) -> std::slice::ChunksMut<'_, T>;
}

#[cfg(not(feature = "codegen"))]
impl<T> InTurn<T> for [T] {
    fn par_chunks(&self, size: usize) -> std::slice::Chunks<'_, T> {
        self.chunks(size)
    }

    fn par_chunks_mut(&mut self, size: usize) -> std::slice::ChunksMut<'_, T> {
        self.chunks_mut(size)
    }
}
