//! Plain searches of 4×4, on raw masks.

const LINES: [u16; 10] =
    [0x000f, 0x00f0, 0x0f00, 0xf000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248];

fn squares(mut mask: u16) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let square = mask.trailing_zeros();
        mask &= mask.checked_sub(1)?;
        Some(square)
    })
}

fn has_line(mask: u16) -> bool {
    LINES.iter().any(|line| line & !mask == 0)
}

/// Solves every position by negamax, remembering each in an array indexed in base 3.
/// A value is one more than the squares left empty at the end, negated for a loss.
pub fn memoised_negamax() -> i8 {
    const UNKNOWN: i8 = i8::MIN;
    fn value(memo: &mut [i8], powers: &[usize; 16], masks: [u16; 2], ranks: [usize; 2]) -> i8 {
        if memo[ranks[0]] != UNKNOWN {
            return memo[ranks[0]];
        }
        let [mine, theirs] = masks;
        let empty = !(mine | theirs);
        let best = if has_line(theirs) {
            -1 - empty.count_ones() as i8
        } else {
            let after = |square: u32| {
                let power = powers[square as usize];
                -value(
                    memo,
                    powers,
                    [theirs, mine | 1 << square],
                    [ranks[1] + 2 * power, ranks[0] + power],
                )
            };
            squares(empty).map(after).max().unwrap_or(0)
        };
        memo[ranks[0]] = best;
        best
    }
    let powers = std::array::from_fn(|square| 3usize.pow(square as u32));
    value(&mut vec![UNKNOWN; 3usize.pow(16)], &powers, [0; 2], [0; 2])
}

/// Counts the nodes of the whole game tree.
pub fn count_nodes(mine: u16, theirs: u16) -> u64 {
    if has_line(theirs) {
        return 1;
    }
    1 + squares(!(mine | theirs)).map(|square| count_nodes(theirs, mine | 1 << square)).sum::<u64>()
}
