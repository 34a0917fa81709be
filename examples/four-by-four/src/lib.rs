//! A perfect 4×4 player that needs no `std` and never searches. build.rs makes its table.
#![no_std]

include!(concat!(env!("OUT_DIR"), "/four.rs"));
