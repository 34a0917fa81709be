//! Every position's result, solved ahead. docs/tables.md describes the bytes.

#[cfg(feature = "std")]
mod buf;
mod header;
mod index;
mod reader;
#[cfg(feature = "std")]
mod solve;

#[cfg(feature = "std")]
pub use buf::TableBuf;
#[cfg(feature = "grade")]
pub(crate) use index::binomial;
pub use reader::Table;
