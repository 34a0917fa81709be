use std::collections::{BTreeSet, HashMap, HashSet};

use tic_tac_table::{
    Level, Player, Verdict,
    mnk::{Board, Table, TableBuf},
};

use crate::{board, every_game, from_cells, rules, solver::assert_means};

fn choices(table: Table<'_>, level: Level, board: Board, player: Player) -> BTreeSet<usize> {
    (0..20).filter_map(|draw| table.choose_move(level, board, player, || draw).unwrap()).collect()
}

#[test]
fn every_move_on_small_boards_follows_the_rule() {
    for (rules, game) in every_game(9) {
        let solved = TableBuf::solve(rules);
        let table = solved.as_table();
        let mut values = HashMap::new();
        // The oracle visits a position after all those that follow it.
        game.walk(|cells, mover, value| {
            values.insert(cells.to_vec(), value);
            let (board, player) =
                (from_cells(rules, cells, Player::X), Player::ALL[usize::from(mover) - 1]);
            let with =
                |square: usize, mark| [&cells[..square], &[mark], &cells[square + 1..]].concat();
            let over = game.has_line(cells, 3 - mover);
            let moves: Vec<_> = table.evaluate_moves(board, player).unwrap().collect();
            assert!(
                moves.iter().map(|m| m.0).eq((0..cells.len()).filter(|&i| cells[i] == 0 && !over))
            );

            let mut best = Vec::new();
            for (square, evaluation) in moves {
                let theirs: i8 = values[&with(square, mover)];
                assert_means(evaluation, theirs.signum() - theirs, board);
                best.extend((theirs.signum() - theirs == value).then_some(square));
            }
            assert!(table.best_moves(board, player).unwrap().eq(best.clone()));

            let merit = |square: usize| {
                let open = |to_all_but| {
                    let through = game.lines.iter().filter(|line| line.contains(&square));
                    through.filter(|line| line.iter().all(|&i| cells[i] != to_all_but)).count()
                        as i32
                };
                let blocks = game.has_line(&with(square, 3 - mover), 3 - mover);
                let sign = if rules.is_misere() { -1 } else { 1 };
                (blocks && sign == 1, sign * open(3 - mover), sign * open(mover), -(square as i32))
            };
            assert_eq!(
                table.best_move(board, player),
                Ok(best.into_iter().max_by_key(|&i| merit(i))),
                "{board:?}"
            );
        });
    }
}

#[test]
fn hard_never_does_worse_than_it_must() {
    fn explore(
        table: Table<'_>,
        board: Board,
        mover: Player,
        hard: Player,
        floor: Verdict,
        seen: &mut HashSet<Board>,
    ) {
        if !seen.insert(board) {
            return;
        }
        if board.is_game_over() {
            assert!(!board.has_won(hard.opponent()) || floor == Verdict::Loss, "{board:?}");
            return assert!(board.has_won(hard) || floor != Verdict::Win, "{board:?}");
        }
        let moves = if mover == hard {
            choices(table, Level::Hard, board, mover)
        } else {
            board.available_moves().collect()
        };
        assert!(!moves.is_empty());
        for square in moves {
            explore(table, board.play(square, mover).unwrap(), mover.opponent(), hard, floor, seen);
        }
    }
    for normal in [rules(3, 3, 3), rules(4, 3, 3), rules(3, 4, 4), rules(9, 1, 2), rules(2, 5, 3)] {
        for rules in [normal, normal.with_misere(true)] {
            let solved = TableBuf::solve(rules);
            let (table, empty) = (solved.as_table(), Board::empty(rules));
            let first = table.evaluate(empty, Player::X).unwrap().result();
            let second = [Verdict::Win, Verdict::Draw, Verdict::Loss][first as usize];
            explore(table, empty, Player::X, Player::X, first, &mut HashSet::new());
            explore(table, empty, Player::X, Player::O, second, &mut HashSet::new());
        }
    }
}

#[test]
fn levels_vary_as_on_three_by_three() {
    let rules = rules(3, 3, 3);
    let (normal, misere) = (TableBuf::solve(rules), TableBuf::solve(rules.with_misere(true)));
    let hard = |text| choices(normal.as_table(), Level::Hard, board(rules, text), Player::O);
    assert_eq!(hard(".../.../..."), (0..9).collect());
    assert_eq!(hard(".../.X./..."), [0, 2, 6, 8].into());
    assert_eq!(hard("XX./.O./..."), [2].into());
    assert_eq!(hard("XXX/OO./..."), [].into());
    assert_eq!(
        choices(normal.as_table(), Level::Easy, board(rules, "XX./.O./..."), Player::O),
        [2, 3, 5, 6, 7, 8].into()
    );
    // In misère only the centre saves the first player.
    assert_eq!(
        choices(misere.as_table(), Level::Hard, Board::empty(rules.with_misere(true)), Player::X),
        [4].into()
    );
}
