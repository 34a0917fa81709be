//! Another Rust static library, with `std`, for `neighbours.c`.

#[unsafe(no_mangle)]
pub extern "C" fn other_rust_length(number: i32) -> usize {
    number.to_string().len()
}
