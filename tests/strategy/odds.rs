//! How often hard beats careful, over every game. docs/levels.md has these figures.

use std::collections::HashMap;

use crate::{
    compile,
    geometry::{Geometry, Sides, bits},
    readers::{HARD_MOVES, Reader},
    referee::{chosen_image, rules},
};

/// Games less likely than this are counted as not won, which spares 5×5 millions of positions.
const NEGLIGIBLE: f64 = 1e-9;

/// The percentages won, moving first and second.
fn odds(shape: [usize; 3]) -> [String; 2] {
    let (geometry, reader) = (Geometry::new(shape), Reader::rust(&compile(shape)));
    // The referee checks that hard turns with the board, so one image can stand for the rest.
    let rules = rules(&geometry);
    [true, false].map(|mut is_hard| {
        let (mut layer, mut won) = (vec![([0, 0], 1.0)], 0.0);
        while !layer.is_empty() {
            let positions: Vec<Sides> = layer.iter().map(|&(sides, _)| sides).collect();
            let choices = match is_hard {
                true => reader.ask(&[HARD_MOVES], &positions).remove(0),
                false => positions.iter().map(|&sides| geometry.careful(sides)).collect(),
            };
            let mut next = HashMap::new();
            for (([mine, theirs], chance), moves) in layer.into_iter().zip(choices) {
                let share = chance / f64::from(moves.count_ones());
                for sides in bits(moves).map(|bit| [theirs, mine | bit]) {
                    if geometry.winning_line(sides[1]) != 0 {
                        assert!(is_hard, "careful won");
                        won += share;
                    } else if !geometry.is_dead(sides) {
                        *next.entry(chosen_image(rules, sides)).or_insert(0.0) += share;
                    }
                }
            }
            layer = next.into_iter().filter(|&(_, chance)| chance > NEGLIGIBLE).collect();
            is_hard = !is_hard;
        }
        format!("{:.1}%", 100.0 * won)
    })
}

#[test]
#[ignore = "follows millions of games"]
fn hard_beats_careful_as_often_as_the_manual_says() {
    for side in [4, 5] {
        let row = format!("| the {side}×{side} strategy | {} |", odds([side, side, 4]).join(" | "));
        assert!(include_str!("../../docs/levels.md").contains(&row), "{row}");
    }
}
