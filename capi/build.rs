//! Makes sure that on Linux the libraries go through `seal`. Without it a static one still builds,
//! and then replaces the `sqrt` of the program that links it.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=seal");
    let setting = |name| env::var(name).unwrap_or_default();
    if setting("CARGO_CFG_TARGET_OS") != "linux" || setting("RUSTC_LINKER").ends_with("/seal") {
        return;
    }
    // `seal` has only this machine's tools.
    let level = if setting("HOST") == setting("TARGET") { "error" } else { "warning" };
    println!(
        "cargo::{level}=the linker is not capi/seal, so the static library would clash with libm. \
         Run cargo inside capi, or give it --config capi/.cargo/config.toml, and set no other linker"
    );
}
