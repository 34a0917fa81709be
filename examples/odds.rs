//! Works out each level's exact odds, and prints the table in docs/levels.md.

use std::collections::HashMap;

use num_rational::Ratio;
use tic_tac_table::{Board, Level, Outcome, Player, Squares};

type Chance = Ratio<i128>;

/// The chances that X wins, draws and loses.
type Odds = [Chance; 3];

struct Pairing {
    /// X's level, then O's.
    levels: [Level; 2],
    known: HashMap<Board, Odds>,
}

impl Pairing {
    fn odds(&mut self, board: Board, mover: Player) -> Odds {
        if let Some(outcome) = board.outcome() {
            return [Outcome::Won(Player::X), Outcome::Draw, Outcome::Won(Player::O)]
                .map(|case| Chance::from(i128::from(case == outcome)));
        } else if let Some(&odds) = self.known.get(&board) {
            return odds;
        }
        let level = self.levels[mover as usize];
        let hard = Chance::new(level.percent().into(), 100);
        let otherwise = if level == Level::Careful { level } else { Level::Easy };
        let mut odds = Odds::default();
        for (style, share) in [(Level::Hard, hard), (otherwise, Chance::from(1) - hard)] {
            // Each style is uniform over its squares, and nine draws in a row find them all.
            let squares: Squares =
                (0..9).filter_map(|draw| style.choose_move(board, mover, || draw)).collect();
            let chance = share / squares.len() as i128;
            for square in squares {
                let next = board.play(square, mover).expect("a level plays legal moves");
                for (total, part) in odds.iter_mut().zip(self.odds(next, mover.opponent())) {
                    *total += chance * part;
                }
            }
        }
        self.known.insert(board, odds);
        odds
    }
}

fn show(chance: Chance) -> String {
    if chance.is_integer() {
        return chance.to_string();
    }
    format!("{:.1}% ({chance})", 100.0 * *chance.numer() as f64 / *chance.denom() as f64)
}

fn main() {
    println!("| level | moves | against easy: wins | draws | loses | against hard: draws |");
    println!("|---|---|---|---|---|---|");
    for level in Level::LADDER.into_iter().chain([Level::Careful]) {
        for (order, first) in [("first", Player::X), ("second", Player::O)] {
            let [easy, [_, held, _]] = [Level::Easy, Level::Hard].map(|opponent| {
                let mut pairing = Pairing { levels: [level, opponent], known: HashMap::new() };
                pairing.odds(Board::EMPTY, first).map(show)
            });
            println!("| {level} | {order} | {} | {held} |", easy.join(" | "));
        }
    }
}
