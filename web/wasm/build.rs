//! The linker pads each call and address to five bytes unless it is told not to.

fn main() {
    if std::env::var("TARGET").is_ok_and(|target| target.starts_with("wasm")) {
        println!("cargo::rustc-link-arg-cdylib=--compress-relocations");
        println!("cargo::rustc-link-arg-cdylib=--strip-all");
    }
}
