use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
};

use tic_tac_table::{
    Level, Player,
    mnk::{Board, LookupError, Rules, RulesError, Table, TableError},
};

use super::{Transcript, all, masks, random};

include!("generated.rs");

const FOUR_BY_THREE: Rules = match Rules::new(4, 3, 3) {
    Ok(rules) => rules,
    Err(_) => panic!(),
};

#[test]
fn rules_and_boards() {
    implements!(Rules, Board: Copy + Debug + Display + Eq + Hash);
    implements!(RulesError, TableError, LookupError: Copy + Eq + Error);

    const RULES: Rules = FOUR_BY_THREE.with_misere(true);
    const EMPTY: Board = Board::empty(RULES);
    let won = Board::parse(FOUR_BY_THREE, "XXXX/OO../O...").unwrap();
    let mut out = Transcript::default();
    show!(
        out,
        const { (RULES.width(), RULES.height(), RULES.line(), RULES.is_misere(), RULES.squares()) },
        (RULES.to_string(), Rules::new(5, 4, 4), Rules::new(20, 1, 1)),
        Rules::new(0, 3, 3) == Err(RulesError::Zero),
        Rules::new(7, 3, 3) == Err(RulesError::TooManySquares),
        Rules::new(3, 3, 4) == Err(RulesError::LineTooLong),
        const { [Board::from_masks(RULES, 1, 2), Board::from_masks(RULES, 1 << 12, 0)] },
        const { (EMPTY.rules(), EMPTY.mask(Player::X), EMPTY.get(11), EMPTY.is_empty()) },
        const { (EMPTY.has_won(Player::X), EMPTY.is_game_over(), EMPTY.outcome()) },
        const { (EMPTY.play(11, Player::O), EMPTY.play(12, Player::O), EMPTY.turn(Player::O)) },
        (format!("{won} {won:#}"), won.outcome(), won.get(99), all(won.available_moves())),
        all(won.winning_lines().map(all)),
        Player::ALL.map(|first| won.check_reachable(first)),
        Board::parse(RULES, "XXX./OO../....").map(Board::outcome),
        Board::parse(RULES, "........."),
    );
    out.compare("mnk");
}

#[test]
fn a_table_file_and_generated_source() {
    implements!(Table<'static>: Copy + Debug);

    const FILE: &[u8] = include_bytes!("../../cases/3x3-misere-v1.ttt");
    const EMBEDDED: Table = match Table::from_embedded(FILE) {
        Ok(table) => table,
        Err(_) => panic!(),
    };
    let table = Table::from_bytes(FILE).unwrap();
    let changed = |at: usize| [&FILE[..at], &[FILE[at] ^ 64], &FILE[at + 1..]].concat();
    let mut out = Transcript::default();
    show!(
        out,
        const { (EMBEDDED.rules(), EMBEDDED.positions(), EMBEDDED.as_bytes().len()) },
        Table::from_bytes(&changed(0)).err() == Some(TableError::Foreign),
        Table::from_bytes(&changed(8)).err() == Some(TableError::Newer { version: 65 }),
        Table::from_bytes(&changed(99)).err() == Some(TableError::Altered),
        Table::from_bytes(&FILE[..99]).err() == Some(TableError::Truncated),
        table.evaluate(Board::empty(FOUR_BY_THREE), Player::X) == Err(LookupError::OtherRules),
        [LookupError::OutOfTurn { player: Player::X }, LookupError::Damaged],
    );
    answers(&mut out, "file", &table);
    answers(&mut out, "generated", &MISERE);
    out.compare("table");
}

/// Writes down all that `table` says about boards with marks on the first nine squares.
pub fn answers(out: &mut Transcript, name: &str, table: &Table) {
    let boards =
        masks().filter_map(|(x, o)| Board::from_masks(table.rules(), x.into(), o.into()).ok());
    let positions: Vec<_> = boards.flat_map(|board| Player::ALL.map(|p| (board, p))).collect();
    let mut random = random();
    let answers = positions.iter().map(|&(board, player)| {
        let value = table.evaluate(board, player)?.to_string();
        let moves = table.evaluate_moves(board, player)?;
        let moves = all(moves.map(|(square, value)| (square, value.result(), value.plies())));
        Ok::<_, LookupError>((value, moves, all(table.best_moves(board, player)?)))
    });
    out.digest(&format!("{name}:evaluate"), answers);
    out.digest(&format!("{name}:best_move"), positions.iter().map(|&(b, p)| table.best_move(b, p)));
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let moves = positions.iter().map(|&(b, p)| table.choose_move(level, b, p, &mut random));
        out.digest(&format!("{name}:choose_move@{level}"), moves);
    }
}
