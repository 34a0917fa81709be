//! `analyze` and `best` where the search has a limit, and `analyze --svg`.

use crate::ttt;

/// One node proves nothing here.
const UNPROVED: [&str; 8] = ["--size", "8x8", "--line", "4", "--max-nodes", "1", "--moves", "27"];

fn run(command: &[&str], position: &[&str]) -> crate::Run {
    ttt(&[command, position].concat())
}

/// The words of each square of a picture, and whether it has a best move's frame.
fn squares(svg: &str) -> Vec<(String, bool)> {
    let square = |line: &str| {
        let words = line.split("</text>").filter_map(|part| Some(part.rsplit_once('>')?.1));
        (words.collect::<Vec<_>>().join(" ").trim().into(), line.matches("<rect").count() == 2)
    };
    svg.lines().filter(|line| line.starts_with("<g ")).map(square).collect()
}

#[test]
fn past_the_limit_no_guess_passes_for_a_result() {
    let drawn = run(&["analyze"], &UNPROVED);
    assert!(
        drawn.out.contains(" ranks first. ")
            && drawn.out.contains("O to move: unknown. No move is proved best"),
        "{drawn:?}"
    );
    assert!(drawn.out.matches('#').count() == 63 && drawn.err.contains("63 of 63 moves unknown"));

    let record = run(&["analyze", "--json"], &UNPROVED).json();
    assert!(
        record["result"] == "unknown" && record["plies"].is_null() && record["best_move"].is_null()
    );
    assert_eq!(record["ranking"].as_array().unwrap().len(), 63);
    let picture = squares(&run(&["analyze", "--svg"], &UNPROVED).out);
    assert_eq!(picture.iter().filter(|(words, best)| words.contains("rank ") && !best).count(), 63);

    run(&["best"], &UNPROVED).assert_refused("--max-nodes");
    let guessed = run(&["best", "--level", "hard"], &UNPROVED);
    assert!(guessed.json().as_u64() < Some(64) && guessed.err.contains("a guess"), "{guessed:?}");
}

#[test]
fn a_win_is_found_on_the_last_square_of_any_shape() {
    for (size, moves) in
        [("8x8", "60 0 61 1 62 59"), ("16x4", "15 0 31 1 47 2"), ("64x1", "60 0 61 1 62 59")]
    {
        let position = ["--size", size, "--line", "4", "--max-nodes", "1000", "--moves", moves];
        let best = run(&["best"], &position);
        assert_eq!((best.out.as_str(), best.err.as_str()), ("63\n", ""));
        let drawing = run(&["analyze"], &position).out;
        assert!(
            drawing.contains("[W1]") && drawing.contains("win in 1. Best move: 63. "),
            "{drawing}"
        );
    }
}

#[test]
fn a_picture_says_in_words_what_the_record_does() {
    for position in [
        &["XO......."][..],
        &["--vanishing", "--moves", "0 4 1 2 6 3"],
        &["--size", "4x3", "--misere", "--moves", "5"],
    ] {
        let (svg, record) = (
            run(&["analyze", "--svg"], position).out,
            run(&["analyze", "--json"], position).json(),
        );
        assert!(svg.starts_with("<svg xmlns=") && svg.ends_with("</svg>\n"));
        let squares = squares(&svg);
        assert_eq!(squares.len(), record["board"].as_str().unwrap().len());
        for legal in record["moves"].as_array().unwrap() {
            let (square, result) = (&legal["square"], legal["result"].as_str().unwrap());
            let plies =
                if result == "draw" { String::new() } else { format!(" in {}", legal["plies"]) };
            let is_best = record["best_moves"].as_array().unwrap().contains(square);
            assert_eq!(
                squares[square.as_u64().unwrap() as usize],
                (format!("{square} {result}{plies}"), is_best)
            );
        }
        assert_eq!(squares[0].0 == "0 fading", position[0] == "--vanishing");
    }
    run(&["analyze", "--svg", "--json"], &["XO......."]).assert_refused("--json");
}

#[test]
fn a_limit_of_time_leaves_a_guess_and_ranks() {
    let hurried = ["--size", "12x5", "--line", "5", "--moves", "", "--max-time", "0.01"];
    run(&["best"], &hurried).assert_refused("raise --max-time");
    let guessed = run(&["best", "--level", "hard"], &hurried);
    assert!(
        guessed.json().as_u64() < Some(60) && guessed.err.contains("--max-time"),
        "{guessed:?}"
    );
    assert_eq!(
        run(&["analyze", "--json"], &hurried).json()["ranking"].as_array().unwrap().len(),
        60
    );
    for command in [&["best", "X........"][..], &["analyze", "X........"], &["play"]] {
        for time in ["0", "-1", "nan", "soon"] {
            run(command, &["--max-time", time]).assert_refused("a time is from");
        }
    }
}
