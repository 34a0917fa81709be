//! Players as source code, for other builds and languages. Needs the `codegen` feature.
//!
//! Output carries no time and no path, so the same version always writes the same text.
//!
//! A build script that compiles a perfect 4×4 player into its crate:
//!
//! ```no_run
//! use std::{env, path::Path};
//! use tic_tac_table::{codegen::StrategyBuf, mnk::Rules};
//!
//! let strategy = StrategyBuf::compile(Rules::new(4, 4, 4)?)?;
//! strategy.write_rust(&"FOUR".parse()?, Path::new(&env::var("OUT_DIR")?).join("four.rs"))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `include!(concat!(env!("OUT_DIR"), "/four.rs"));` then defines `FOUR`, a static
//! [`Strategy`](crate::mnk::Strategy). [`write_rust`] does the same for a
//! [`Table`](crate::mnk::Table), which is far larger and gives evaluations too.

mod c;
mod js;
mod name;
mod per_thread;
mod rust;
mod strategy;
mod text;
mod vanishing;

pub use c::{CTable, c_header};
pub use js::js_module;
pub use name::{Name, NameError};
pub use rust::{rust_source, write_rust};
pub use strategy::{CompileError, StrategyBuf};
pub use vanishing::{vanishing_c_header, vanishing_js_module};
