//! What a 4×4 player would do without a table. A value is one more than the squares left empty
//! at the end, negated for a loss.

const LINES: [u16; 10] =
    [0x000f, 0x00f0, 0x0f00, 0xf000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248];
/// The squares on a diagonal, which lie on three lines, then the rest.
const ORDER: [u16; 2] = [0x9669, 0x6996];

fn squares(mut mask: u16) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let square = mask.trailing_zeros();
        mask &= mask.checked_sub(1)?;
        Some(square)
    })
}

/// The squares that would complete a line for `mask`.
fn completions(mask: u16) -> u16 {
    let missing = LINES.map(|line| line & !mask);
    missing
        .into_iter()
        .filter(|bits| bits & bits.wrapping_sub(1) == 0)
        .fold(0, |all, bit| all | bit)
}

/// Solves every position by negamax, remembering each in an array indexed in base 3.
pub fn memoised_negamax() -> i8 {
    const UNKNOWN: i8 = i8::MIN;
    fn value(memo: &mut [i8], powers: &[usize; 16], masks: [u16; 2], ranks: [usize; 2]) -> i8 {
        if memo[ranks[0]] != UNKNOWN {
            return memo[ranks[0]];
        }
        let [mine, theirs] = masks;
        let empty = !(mine | theirs);
        let best = if LINES.iter().any(|line| line & !theirs == 0) {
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

/// A move with the best value, by alpha-beta that takes wins, makes forced blocks and orders moves.
pub fn alpha_beta(mine: u16, theirs: u16) -> usize {
    fn search(mine: u16, theirs: u16, alpha: i8, beta: i8) -> (i8, u32) {
        let empty = !(mine | theirs);
        let left = empty.count_ones() as i8;
        let (wins, threats) = (completions(mine) & empty, completions(theirs) & empty);
        if wins != 0 {
            return (left, wins.trailing_zeros());
        } else if left == 1 || LINES.iter().all(|line| line & mine != 0 && line & theirs != 0) {
            return (0, empty.trailing_zeros());
        }
        let beta = beta.min(left - 2);
        if alpha >= beta {
            return (beta, 0);
        }
        let moves = if threats == 0 { empty } else { threats };
        let mut best = (i8::MIN, 0);
        for square in ORDER.into_iter().flat_map(|group| squares(group & moves)) {
            let value = -search(theirs, mine | 1 << square, -beta, -alpha.max(best.0)).0;
            if value > best.0 {
                best = (value, square);
                if value >= beta {
                    break;
                }
            }
        }
        best
    }
    search(mine, theirs, -20, 20).1 as usize
}
