use std::{
    error::Error,
    fmt::{Debug, Display},
    fs,
    hash::Hash,
    str::FromStr,
};

use tic_tac_table::{
    codegen::{CTable, Name, NameError, c_header, js_module, rust_source, write_rust},
    mnk::{Rules, TableBuf, TableError},
};

use super::{Transcript, mnk::answers};

#[test]
fn solving_saving_and_writing_source() {
    implements!(TableBuf: Clone + Debug);
    implements!(CTable: Copy + Debug + Default + Eq + Hash);
    implements!(Name: Clone + Debug + Display + Eq + Hash + FromStr<Err = NameError>);
    implements!(NameError: Copy + Eq + Error);

    let mut out = Transcript::default();
    let mut last = (0, 1);
    let small = TableBuf::solve(Rules::new(3, 3, 3).unwrap());
    let large = TableBuf::solve_with_progress(Rules::new(4, 3, 3).unwrap(), |done: u64, total| {
        last = (done, total);
    });
    answers(&mut out, "3x3", &small.as_table());
    answers(&mut out, "4x3", &large.as_table());

    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let name: Name = "Game".parse().unwrap();
    let header = |table| c_header(table, &name);
    show!(
        out,
        last.0 == last.1,
        (name.to_string(), "9lives".parse::<Name>().is_err(), CTable::default()),
        large.save(path("saved")).is_ok(),
        large.save(folder.path()).map_err(|error| error.kind()),
        TableBuf::load(path("saved")).map(|table| table.as_table().positions()).ok(),
        TableBuf::load(path("absent")).map_err(|error| error.kind()).err(),
        write_rust(&small, &name, path("small.rs")).is_ok(),
        fs::read_to_string(path("small.rs")).unwrap() == rust_source(&small, &name),
        rust_source(&small, &name)
            .contains("pub static GAME: ::tic_tac_table::mnk::Table<'static>"),
        TableBuf::load(path("small.rs")).unwrap_err().downcast::<TableError>().ok(),
        write_rust(&large, &name, path("large.rs")).is_ok(),
        fs::read(path("large.rs.ttt")).unwrap() == large.as_table().as_bytes(),
        [CTable::Tiny, CTable::Direct].map(|table| header(table).contains("Game_best_move")),
        js_module().contains("export function bestMove"),
    );
    out.compare("codegen");
}
