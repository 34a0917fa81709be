//! Perfect players that need no `std` and never search. build.rs makes them.
#![no_std]

include!(concat!(env!("OUT_DIR"), "/player.rs"));
include!(concat!(env!("OUT_DIR"), "/four.rs"));
include!(concat!(env!("OUT_DIR"), "/misere.rs"));
