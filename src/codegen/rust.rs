use std::{format, io, path::Path, string::String};

use super::{
    Name, StrategyBuf,
    text::{self, banner, comment, numbers, rules_arguments, wrap},
};
use crate::{
    file::{Target, write_atomically},
    mnk::{DirectTables, TableBuf},
};

/// Beyond this many bytes, `write_rust` puts the table in a file of its own.
const INLINE_LIMIT: usize = 4096;

/// Rust source that defines `name`, in upper case, as a static [`Table`](crate::mnk::Table).
///
/// The bytes stand in the source, at four characters each. Prefer [`write_rust`] for a large table.
pub fn rust_source(table: &TableBuf, name: &Name) -> String {
    let bytes = table.as_table().as_bytes().iter().map(|byte| format!("\\x{byte:02x}"));
    source(table, name, &format!("b\"\\\n        {}\"", wrap(bytes, 22, "\\\n        ")))
}

/// Writes the source of [`rust_source`] to `path`, for `include!` or as a module.
///
/// A table over 4 KB goes into a file beside it, named as `path` with `.ttt` added, which the
/// source takes in through `include_bytes!`.
///
/// # Errors
///
/// If a file cannot be written, or its name is not Unicode.
pub fn write_rust(table: &TableBuf, name: &Name, path: impl AsRef<Path>) -> io::Result<()> {
    let path = path.as_ref();
    if table.as_table().as_bytes().len() <= INLINE_LIMIT {
        return write_atomically(path, rust_source(table, name).as_bytes());
    }
    let file_name = path.file_name().and_then(|name| name.to_str()).ok_or_else(|| {
        io::Error::new(io::ErrorKind::InvalidInput, "the path needs a file name in Unicode")
    })?;
    let beside = format!("{file_name}.ttt");
    // Otherwise a source that cannot be replaced would end up beside a new table.
    Target::find(path)?;
    table.save(path.with_file_name(&beside))?;
    write_atomically(path, source(table, name, &format!("include_bytes!({beside:?})")).as_bytes())
}

fn source(table: &TableBuf, name: &Name, bytes: &str) -> String {
    let rules = table.as_table().rules();
    let banner = banner(&format!("--lang rust {} --name {name}", rules_arguments(rules)));
    let name = name.to_uppercase();
    format!(
        "// {banner}

/// Perfect play for {rules}.
pub static {name}: ::tic_tac_table::mnk::Table<'static> =
    match ::tic_tac_table::mnk::Table::from_embedded({bytes}) {{
        Ok(table) => table,
        // A static is evaluated while compiling, so this can only fail the build.
        Err(_) => panic!(\"the table is damaged, or newer than this tic-tac-table\"),
    }};
"
    )
}

/// The tables are statics, so that a program holds one copy of each.
fn direct_source(
    DirectTables { groups, patterns, rows, suspects, known }: DirectTables<'_>,
) -> String {
    let indent = " ".repeat(16);
    let row = |row: &[i16; 8]| format!("{row:?}").replace(' ', "");
    format!(
        "
        const DIRECT: Option<::tic_tac_table::mnk::DirectTables<'static>> = {{
            #[repr(align(64))]
            struct Aligned([[i16; 8]; {}]);
            static ROWS: Aligned = Aligned([
                {}
            ]);
            static PATTERNS: [u64; {}] = [
                {}
            ];
            static SUSPECTS: [u32; {}] = [
                {}
            ];
            static KNOWN: [u64; {}] = [
                {}
            ];
            Some(::tic_tac_table::mnk::DirectTables {{
                groups: &{groups:?},
                patterns: &PATTERNS,
                rows: &ROWS.0,
                suspects: &SUSPECTS,
                known: &KNOWN,
            }})
        }};",
        rows.len(),
        numbers(rows.iter().map(row), &indent),
        patterns.len(),
        numbers(patterns, &indent),
        suspects.len(),
        numbers(suspects, &indent),
        known.len(),
        numbers(known, &indent),
    )
}

impl StrategyBuf {
    /// Rust source that defines `name`, in upper case, as a static [`Strategy`](crate::mnk::Strategy).
    pub fn rust_source(&self, name: &Name) -> String {
        let rules = self.as_strategy().rules();
        let banner = banner(&format!("--lang rust {} --name {name}", self.arguments()));
        let direct = self.direct().map_or_else(String::new, direct_source);
        let coverage = comment("///", &text::coverage(rules));
        let (name, words) = (name.to_uppercase(), text::list(self.words(), &" ".repeat(12)));
        format!(
            "// {banner}

{coverage}
pub static {name}: ::tic_tac_table::mnk::Strategy<'static> = {{
    struct Words;
    impl ::tic_tac_table::mnk::EmbeddedStrategy for Words {{
        const WORDS: &'static [u32] = &[
            {words}
        ];{direct}
    }}
    ::tic_tac_table::mnk::Strategy::from_embedded::<Words>()
}};
"
        )
    }

    /// Writes [that source](Self::rust_source) to `path`, for `include!` or as a module.
    ///
    /// # Errors
    ///
    /// If the file cannot be written.
    pub fn write_rust(&self, name: &Name, path: impl AsRef<Path>) -> io::Result<()> {
        write_atomically(path.as_ref(), self.rust_source(name).as_bytes())
    }
}
