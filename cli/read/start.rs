//! The start of a file. Lines are held until one can be read, and that row settles the layout. Those
//! above it are then a title and a header, or else bad rows.

use std::mem;

use anyhow::{Result, ensure};

use super::{
    LIMIT, Refusal, Settings,
    dialect::Dialect,
    first_row::attempt,
    header::{Header, is_rule_under},
    layout::{Layout, is_fence, is_filler, is_object},
    names::is_word,
    records::{Record, Records},
    table::Table,
};

/// A file is refused if so many lines, or bytes, give no row.
const MOST_LINES: usize = 256;
const MOST_BYTES: usize = LIMIT;

pub struct Start {
    /// Those that the file may be in. The first is plain, unless a flag rules that out.
    dialects: Vec<Dialect>,
    /// A header that shows what it is, and its dialect.
    sure: Option<(usize, Header)>,
    held: Vec<Record>,
}

pub struct Settled {
    pub layout: Layout,
    pub title: Vec<Record>,
    /// The records below the header, up to the one that settled the layout.
    pub rows: Vec<Record>,
}

impl Start {
    pub fn new(given: &Settings) -> Self {
        Self { dialects: Dialect::all_for(given), sure: None, held: Vec::new() }
    }

    /// Reads what has arrived, as far as the first row of data.
    pub fn advance(&mut self, given: &Settings, records: &mut Records) -> Result<Option<Settled>> {
        let mut probing = given.clone();
        probing.notation.is_probing = true;
        loop {
            if !records.is_json && self.dialects[0].is_plain() && self.sure.is_none() {
                let Some(is_json) = records.find_json(given) else { return Ok(None) };
                self.dialects.truncate(if is_json { 1 } else { usize::MAX });
            }
            let Some(line) = records.peek(&mut Dialect::Lines) else { return Ok(None) };
            for (at, header) in self.readings(given, &line.text) {
                let dialect = &mut self.dialects[at];
                // Only under a header may a quote run on, so that a bot's bad line holds up no other.
                let record = header.as_ref().map_or(Some(line.clone()), |_| records.peek(dialect));
                let Some(record) = record else { return Ok(None) };
                match attempt(&probing, dialect, header.as_ref(), &record.text) {
                    Ok(table) => {
                        header
                            .as_ref()
                            .map_or(Ok(()), |it| it.check_alone(given, dialect, &self.held))?;
                        records.take(&record);
                        self.held.push(record);
                        return self.settle(at, header, table).map(Some);
                    }
                    Err(error) if error.is::<Refusal>() => return Err(error),
                    Err(_) => {}
                }
            }
            records.take(&line);
            self.hold(given, line)?;
        }
    }

    /// The dialects in which a line may be the first row, in order, each with its header.
    fn readings(&mut self, given: &Settings, line: &str) -> Vec<(usize, Option<Header>)> {
        let (flag, above) = (given.flags.has_header(), self.held.last().map_or("", |it| &it.text));
        let is_blank_row =
            is_filler(line) && (above.contains([',', ';', '\t']) || self.sure.is_some());
        if is_blank_row || is_fence(line) || is_rule_under(above, line) {
            return Vec::new();
        } else if let Some((at, header)) = &self.sure {
            return vec![(*at, Some(header.clone()))];
        } else if line.starts_with(['@', '%']) {
            return Vec::new();
        }
        let lines =
            &self.held[..if flag == Some(true) { self.held.len().min(1) } else { self.held.len() }];
        let all = self.dialects.iter_mut().enumerate().filter(|_| !is_object(line));
        let headed = all.filter_map(|(at, it)| Some((at, Some(Header::ending(given, it, lines)?))));
        let headed = Vec::from_iter(headed);
        let bare = (0..self.dialects.len()).filter(|&at| match self.dialects[at] {
            _ if flag == Some(true) => false,
            Dialect::Lines | Dialect::Answers => true,
            Dialect::Markdown | Dialect::Arff => self.dialects.len() == 1 && flag == Some(false),
            Dialect::Separated(b',', _) if line.starts_with(['[', '(']) => false,
            _ => !is_object(line) && !is_filler(line),
        });
        headed.into_iter().chain(bare.map(|at| (at, None))).collect()
    }

    fn hold(&mut self, given: &Settings, line: Record) -> Result<()> {
        if is_fence(&line.text) || (is_filler(&line.text) && self.sure.is_none()) {
            return Ok(());
        }
        self.held.push(line);
        // Words between spaces may be a title's, as in `Board games`.
        let all =
            self.dialects.iter_mut().enumerate().filter(|it| !matches!(it.1, Dialect::Spaces));
        let mut headers =
            all.filter_map(|(at, it)| Some((at, Header::ending(given, it, &self.held)?)));
        self.sure = headers.find(|(_, header)| header.is_sure).or(self.sure.take());
        // The comments and attributes of an ARFF file may be many.
        let lines = self.held.iter().rev().take_while(|line| !line.text.starts_with(['%', '@']));
        let bytes = self.held.iter().map(|line| line.text.len() + size_of::<Record>());
        ensure!(
            lines.count() <= MOST_LINES && bytes.sum::<usize>() <= MOST_BYTES,
            self.refusal(given)
        );
        Ok(())
    }

    fn settle(
        &mut self,
        at: usize,
        header: Option<Header>,
        table: Option<Table>,
    ) -> Result<Settled> {
        let (above, end) = header.map_or((0, 0), |header| (header.title, header.end));
        let (rows, mut title) = (self.held.split_off(end), mem::take(&mut self.held));
        for Record { line, fault, .. } in title.drain(above..) {
            fault.map_or(Ok(()), |fault| Err(Refusal(format!("line {line}: {fault}"))))?;
        }
        Ok(Settled { layout: Layout::new(self.dialects.swap_remove(at), table), title, rows })
    }

    /// At the end of a file in which no row could be read. It is refused if it is some kind of table.
    pub fn end(&mut self, given: &Settings) -> Result<Settled> {
        let is_alone =
            |(_, it): &mut (_, Header)| self.held[it.end..].iter().all(|it| is_filler(&it.text));
        if let Some((at, header)) = self.sure.take_if(is_alone) {
            let table =
                Table::unread(given, &header.names).map_err(|it| Refusal(it.to_string()))?;
            return self.settle(at, Some(header), Some(table));
        }
        let is_table = self.sure.is_some()
            || self.shared_separator::<2>().is_some()
            || self.held.iter().filter(|line| is_object(&line.text)).count() > 1
            || self
                .held
                .first()
                .is_some_and(|line| given.names_columns() || line.text.contains('\0'));
        ensure!(!is_table, self.refusal(given));
        self.settle(0, None, None)
    }

    /// The dialect whose separator is in each of the last few lines.
    fn shared_separator<const LINES: usize>(&self) -> Option<usize> {
        let lines = self
            .held
            .last_chunk::<LINES>()
            .filter(|it| !it[LINES - 1].text.starts_with(['[', '{']))?;
        self.dialects.iter().position(|dialect| {
            matches!(dialect, &Dialect::Separated(sign, _) if lines.iter().all(|it| it.text.contains(char::from(sign))))
        })
    }

    /// Why the first row cannot be read, in the likeliest dialect.
    fn refusal(&mut self, given: &Settings) -> Refusal {
        let at = self
            .sure
            .as_ref()
            .map(|it| it.0)
            .or(self.shared_separator::<2>())
            .or(self.shared_separator::<1>())
            .unwrap_or(0);
        let (dialect, lines) = (&mut self.dialects[at], &self.held);
        let last_width = dialect.split(&lines[lines.len() - 1].text).len();
        let first =
            lines.iter().position(|it| dialect.split(&it.text).len() == last_width).unwrap_or(0);
        let header =
            self.sure.take().map(|it| it.1).or(Header::ending(given, dialect, &lines[..=first]));
        let rows = &lines[header.as_ref().map_or(first, |header| header.end)..];
        let row = rows.iter().find(|row| !is_filler(&row.text)).unwrap_or(&lines[first]);
        let error =
            attempt(given, dialect, header.as_ref(), &row.text).err().map(|it| it.to_string());
        let cause = row.fault.clone().or(error).unwrap_or("give --header or --no-header".into());
        Refusal(format!("no row can be read; line {}: {cause}", row.line))
    }

    /// The lines to report to a bot that waits: all but a header, or a last one that may be.
    pub fn overdue(&mut self, given: &Settings, records: &mut Records) -> Vec<Record> {
        if let Some((_, header)) = &self.sure {
            return self.held[header.end..].into();
        }
        let mut all = self.dialects.iter_mut().filter(|it| matches!(it, Dialect::Separated(..)));
        let is_words = |header: Header| {
            header.names.iter().all(|name| is_word(name) && !name.trim().contains(' '))
        };
        let has_header = all.any(|it| Header::ending(given, it, &self.held).is_some_and(is_words));
        let lines = self.held[..self.held.len() - usize::from(has_header)].iter().cloned();
        lines.chain(records.peek(&mut Dialect::Lines)).collect()
    }
}
