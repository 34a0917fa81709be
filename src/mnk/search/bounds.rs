//! Reasons, short of searching, why the attacker can never make a line.

use super::lines::Lines;

/// Erdős and Selfridge's bound, with the attacker to move.
pub(super) fn is_hopeless(lines: &Lines) -> bool {
    lines.iter().map(|need| 1u32 << 25 >> need.marks()).sum::<u32>() < 1 << 24
}
