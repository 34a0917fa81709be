//! The columns of a CSV or TSV file.

use anyhow::{Result, ensure};
use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use crate::read::{Notation, Value, names::Roles, notation::Written};

pub struct Splitter {
    separator: u8,
    reader: Reader,
}

impl Splitter {
    pub fn new(separator: char) -> Self {
        Self {
            separator: separator as u8,
            reader: ReaderBuilder::new().delimiter(separator as u8).build(),
        }
    }

    pub fn split(&mut self, row: &str) -> Vec<String> {
        let (mut bytes, mut ends) = (vec![0; row.len() + 1], vec![0; row.len() + 1]);
        self.reader.reset();
        let (result, _, written, mut count) =
            self.reader.read_record(row.as_bytes(), &mut bytes, &mut ends);
        if result != ReadRecordResult::Record {
            // An empty read says that the row is over.
            count += self.reader.read_record(&[], &mut bytes[written..], &mut ends[count..]).3;
        }
        let starts = [0].into_iter().chain(ends.iter().copied());
        starts
            .zip(&ends[..count])
            .map(|(start, &end)| String::from_utf8_lossy(&bytes[start..end]).into())
            .collect()
    }
}

pub struct Table {
    splitter: Splitter,
    names: Vec<String>,
    /// The columns from here on may be only padding, and are left out where they are empty.
    padding: usize,
    pub roles: Roles,
}

impl Table {
    /// A column without a name is called by its number.
    pub fn new(splitter: Splitter, names: &[String], roles: Roles) -> Self {
        let name = |(number, name): (usize, &String)| match name.trim() {
            "" => format!("column_{number}"),
            name => name.into(),
        };
        Self { splitter, names: (1..).zip(names).map(name).collect(), padding: names.len(), roles }
    }

    pub fn without_header(splitter: Splitter, first_row: &[String], roles: Roles) -> Self {
        let padding =
            first_row.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1);
        Self { padding, ..Self::new(splitter, &vec![String::new(); first_row.len()], roles) }
    }

    pub fn separator(&self) -> u8 {
        self.splitter.separator
    }

    pub fn is_only_cells(&self) -> bool {
        self.names.len() == self.roles.board.len()
    }

    pub fn split(&mut self, row: &str) -> Vec<Value> {
        let fields = self.splitter.split(row);
        // In a file of one column, a board may use the separator for its own ends.
        let is_one_board = self.names.len() == 1
            && (fields.iter().skip(1).any(|field| !field.is_empty())
                || (fields.len() == 9 && fields[0].len() == 1));
        if is_one_board {
            vec![Value::Text(row.into())]
        } else {
            fields.into_iter().map(Value::Text).collect()
        }
    }

    pub fn board_cells<'a>(&self, values: &'a [Value]) -> Vec<&'a str> {
        self.roles.board.iter().filter_map(|&column| values.get(column)).map(Value::text).collect()
    }

    pub fn read(&self, notation: &Notation, values: &[Value]) -> Result<Written> {
        let (found, expected) = (values.len(), self.names.len());
        ensure!(
            values.iter().skip(expected).all(|value| value.text().trim().is_empty()),
            "the row has {found} columns, not {expected}"
        );
        notation.read_fields(values, &self.roles)
    }

    pub fn kept_names(&self) -> Vec<String> {
        let kept = (0..self.names.len()).filter(|&column| self.roles.is_kept(column));
        kept.map(|column| self.names[column].clone()).collect()
    }

    pub fn kept(&self, values: Vec<Value>) -> Vec<(String, Value)> {
        let values = values.into_iter().chain(std::iter::repeat(Value::Text(String::new())));
        let columns = self.names.iter().zip(values).enumerate();
        columns
            .filter(|(column, _)| self.roles.is_kept(*column))
            .filter(|(column, (_, value))| *column < self.padding || !value.text().is_empty())
            .map(|(_, (name, value))| (name.clone(), value))
            .collect()
    }
}
