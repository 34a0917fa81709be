use std::{collections::HashSet, io::Read};

use crate::{piped, start, ttt};

#[test]
fn each_selection_has_its_known_size_and_no_repeats() {
    for (args, total, unfinished, reachable) in [
        (&["export"][..], 5478, 4520, 5478),
        (&["export", "--unique"], 765, 627, 765),
        (&["export", "--all"], 2 * (19_683 - 312), 2 * 11_093, 2 * 5478),
    ] {
        let run = ttt(args);
        let count = |name, value| run.column(name).iter().filter(|text| *text == value).count();
        let distinct: HashSet<_> =
            run.column("board").into_iter().zip(run.column("player")).collect();
        assert_eq!([run.out.lines().count(), distinct.len()], [total; 2]);
        assert_eq!(
            (count("status", "in_progress"), count("reachable", "true")),
            (unfinished, reachable)
        );
    }
}

#[test]
fn csv_has_the_same_fields_without_moves() {
    let csv = ttt(&["export", "--format", "csv"]).out;
    assert!(csv.starts_with(
        "board,player,status,reachable,result,plies,score,best_move,best_moves\n\
         .........,X,in_progress,true,draw,9,0,4,0 1 2 3 4 5 6 7 8\n"
    ));
    assert!(csv.contains("\nXXXOO....,O,x_won,true,loss,0,-10,,\n"));
    let relabelled = piped(&["label"], &csv);
    assert_eq!(relabelled.column("score"), relabelled.column("input_score"));
    assert_eq!(relabelled.column("best_move"), ttt(&["export"]).column("best_move"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = start(&["export", "--all"]);
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
