//! `generate`, where it writes a strategy. tests/strategy and tests/c play what it writes.

use crate::ttt;

fn generate(arguments: &str) -> crate::Run {
    ttt(&[vec!["generate"], arguments.split(' ').collect()].concat())
}

#[test]
fn a_strategy_opens_with_its_command_and_what_it_covers() {
    for language in ["c --name Toy", "js", "rust --strategy", "c --direct", "rust --direct"] {
        for (rules, coverage, has_best_move) in [
            ("--size 4x3", "perfect in every position", true),
            ("--size 6x3 --line 3", "perfect in every game that it plays at hard", false),
        ] {
            let source = generate(&format!("--lang {language} {rules}")).out;
            let (_, command) = source.lines().next().unwrap().split_once("ttt generate ").unwrap();
            assert_eq!(generate(command).out, source);
            assert!(source.lines().nth(2).unwrap().contains(coverage), "{source}");
            if !language.starts_with("rust") {
                assert_eq!(
                    source.contains("_best_move") || source.contains("bestMove"),
                    has_best_move
                );
            }
        }
    }
}

#[test]
fn the_standard_board_takes_a_strategy_only_when_asked() {
    for language in ["c", "js", "rust"] {
        assert!(!generate(&format!("--lang {language}")).out.contains("A player for"));
        assert!(
            generate(&format!("--lang {language} --strategy")).out.contains("A player for 3x3")
        );
    }
}

#[test]
fn a_strategy_is_refused_where_there_is_none() {
    generate("--lang c --misere").assert_refused("cannot play misère");
    generate("--lang rust --strategy --size 4x4 --misere").assert_refused("cannot play misère");
    generate("--lang js --size 4x4 --direct").assert_refused("--direct");
    generate("--lang c --size 6x6 --line 4").assert_refused("at most 25 squares");
    generate("--lang rust --size 5x5 --line 4").assert_refused("give --strategy");
}
