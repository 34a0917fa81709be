//! The start of a file, where its layout is settled.
//!
//! Lines are held until JSON opens, a header has a row under it, or a line is itself a row. The
//! lines above a header are its title. Without a header, the held lines are bad rows.

use anyhow::{Error, Result, anyhow, bail, ensure};

use super::{
    LIMIT, Notation, Settings,
    advice::advise,
    dialect::Dialect,
    flags::{FileArgs, FileKind},
    header::{Header, is_arff_preamble},
    layout::{Layout, is_object, read_one},
    records::{Record, Records},
    table::{Table, is_filler},
    wording::{Refusal, with_columns},
};

/// A file is refused if so many lines, or [`LIMIT`] bytes, give no row.
const MOST_LINES: usize = 256;

pub struct Start<'a> {
    settings: &'a Settings,
    pub title: Vec<Record>,
    pub held: Vec<Record>,
    header: Option<Header>,
}

impl<'a> Start<'a> {
    pub fn new(settings: &'a Settings) -> Self {
        Self { settings, title: Vec::new(), held: Vec::new(), header: None }
    }

    /// Takes the records up to the first row, which is left to be taken.
    pub fn settle(&mut self, records: &mut Records) -> Result<Layout> {
        let (settings, format) = (self.settings, self.settings.flags.input_format);
        let (mut lines, mut bytes) = (0, 0);
        while let Some(line) = records.peek(&mut Dialect::Lines)? {
            let is_in_table = self.header.as_ref().is_some_and(|header| header.is_sure);
            if !is_in_table {
                line.check_is_text(settings.flags.separator)?;
            }
            if format == Some(FileKind::Lines) {
                return Ok(Layout::plain(settings));
            } else if !is_in_table && records.skip_opening_fence(&line) {
                continue;
            } else if format == Some(FileKind::Json) || (!is_in_table && self.opens_json(&line)) {
                records.begin_json()?;
                return Ok(Layout::plain(settings));
            } else if let Some(layout) = self.try_line(records, &line.text)? {
                return Ok(layout);
            }
            lines += usize::from(!is_arff_preamble(&line.text) && !is_filler(&line.text));
            bytes += line.length.unwrap_or(LIMIT) + size_of::<Record>();
            records.take(&line);
            self.held.push(line);
            ensure!(lines <= MOST_LINES && bytes <= LIMIT, self.no_row());
        }
        if let Some(header) = self.header.take() {
            return self.begin_table(header, "");
        }
        let lines = Vec::from_iter(self.held.iter().filter(|line| !is_filler(&line.text)));
        let has_columns = |line: &&Record| !Dialect::of(&line.text, settings).is_plain();
        let is_table = lines.last_chunk::<2>().is_some_and(|last| last.iter().all(has_columns));
        ensure!(lines.is_empty() || !(is_table || settings.names_columns()), self.no_row());
        Ok(Layout::plain(settings))
    }

    /// Whether a line opens an object of several lines, or an array that is no board under any flag.
    fn opens_json(&self, line: &Record) -> bool {
        let inside = line.text.trim().strip_prefix('[').map(str::trim_start);
        let opens_array =
            inside.is_some_and(|it| it.is_empty() || it.starts_with(['"', '[', '{', ']']));
        let is_row = || match read_one(self.settings, &line.text, drop) {
            Err(error) => error.is::<Refusal>() || self.is_game(&line.text),
            Ok(_) => true,
        };
        self.settings.flags.allows(FileKind::Json)
            && (line.text.trim() == "{" || (opens_array && !is_row()))
    }

    fn is_game(&self, line: &str) -> bool {
        Table::of_first_row(self.settings, &Dialect::Lines, &[line.into()]).is_ok()
    }

    /// The layout, if this line is the first row. Otherwise it is to be held.
    fn try_line(&mut self, records: &mut Records, line: &str) -> Result<Option<Layout>> {
        let settings = self.settings;
        if let Some(header) = Header::by_syntax(settings, &self.held, line) {
            self.header = Some(header);
            return Ok(None);
        }
        let is_among_columns = self.header.is_some()
            || settings.flags.header
            || self.held.last().is_some_and(|above| above.text.contains([',', ';', '\t']));
        if is_arff_preamble(line) || (is_filler(line) && is_among_columns) {
            return Ok(None);
        }
        let named = Header::by_names(settings, self.held.len(), line);
        if let Some(mut header) = self.header.take() {
            let row = records.peek(&mut header.dialect)?.map(|row| row.text).unwrap_or_default();
            if !header.is_title(settings, &row, named.as_ref()) {
                return self.begin_table(header, &row).map(Some);
            }
        }
        if named.is_some() || settings.flags.header {
            self.header = named;
            return Ok(None);
        }
        let Some(mut layout) = Layout::of_first_row(settings, line)? else { return Ok(None) };
        if !settings.flags.no_header && !is_object(line) {
            self.check_no_header_above(&mut layout, line)?;
        }
        Ok(Some(layout))
    }

    /// Only the blank rows below the header stay held.
    fn begin_table(&mut self, mut header: Header, first_row: &str) -> Result<Layout> {
        self.title = self.held.drain(..header.lines.end).collect();
        for Record { line, fault, .. } in self.title.split_off(header.lines.start) {
            if let Some(fault) = fault {
                bail!("line {line}: {fault}");
            }
        }
        self.title.retain(|line| !is_filler(&line.text));
        // Flags that give names keep a row above the header from being read as one.
        let bare =
            Settings { flags: FileArgs::default(), needs_moves: false, ..self.settings.clone() };
        let holds_board = |line: &&Record| {
            line.text.contains(char::is_alphanumeric)
                && matches!(Layout::of_first_row(&bare, &line.text), Ok(Some(_)))
        };
        if let Some(Record { line, .. }) = self.title.iter().find(holds_board) {
            bail!(
                "line {line} holds a board, and stands above the header; move the header to the top"
            );
        }
        let table = header.table(self.settings, first_row)?;
        Ok(Layout::new(header.dialect, Some(table)))
    }

    /// A line above the first row with as many columns may be a header, or a bad row. Beside games,
    /// which differ in length, any line may be.
    fn check_no_header_above(&self, layout: &mut Layout, line: &str) -> Result<()> {
        let has_games = self.settings.flags.game_column.is_some();
        let mut by_separator = Dialect::of(line, self.settings);
        let dialect =
            if layout.dialect.is_plain() { &mut by_separator } else { &mut layout.dialect };
        let row = dialect.split(line);
        for above in self.held.iter().rev().filter(|above| !is_filler(&above.text)) {
            let names = dialect.split(&above.text);
            if has_games || (names.len() == row.len() && row.len() > 1) {
                let flag = if has_games { "--game-column" } else { "--board-column" };
                let cure =
                    format!("give {flag} with a name that it has, or --header or --no-header");
                let error = anyhow!("line {} may be a header or a bad row; {cure}", above.line);
                return Err(with_columns(error, &names, &row));
            }
        }
        Ok(())
    }

    /// Why the last held line is no row.
    fn no_row(&self) -> Error {
        let mut lines = self.held.iter().filter(|line| !is_filler(&line.text));
        let Some(last) = lines.next_back() else { return anyhow!("no row can be read") };
        let mut dialect = Dialect::of(&last.text, self.settings);
        let row = dialect.split(&last.text);
        // The first line like it may hold the names.
        let names = lines.map(|line| dialect.split(&line.text)).find(|it| it.len() == row.len());
        let read = |notation: &Notation| {
            let settings = Settings { notation: notation.clone(), ..self.settings.clone() };
            Table::of_first_row(&settings, &dialect, &row)
        };
        let cause = match (&last.fault, read(&self.settings.notation)) {
            (Some(fault), _) => anyhow!("{fault}"),
            (None, Err(error)) if row.len() > 1 => {
                advise(error, &self.settings.notation, &last.text, read)
            }
            (None, Err(error)) => error,
            (None, Ok(_)) => anyhow!("it has no header above it; give --no-header"),
        };
        let error = anyhow!("no row can be read; line {}: {cause}", last.line);
        if dialect.is_plain() {
            error
        } else {
            with_columns(error, &names.unwrap_or_default(), &row)
        }
    }
}
