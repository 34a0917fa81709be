//! Packs the book's text files into a `phf::Map` and the bytes that it points into.

use std::{collections::BTreeMap, error::Error, fs, path::PathBuf};

use crate::book_layout::key;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub fn source(folder: &str) -> Result<String> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<PathBuf>>>()?;
    paths.retain(|path| path.extension().is_some_and(|it| it == "txt"));
    paths.sort();

    let (mut boards, mut runs) = (Vec::new(), BTreeMap::<u16, Vec<Vec<u8>>>::new());
    for (number, path) in paths.iter().enumerate() {
        let text = fs::read_to_string(path)?;
        let mut lines = text.lines().filter(|line| !line.starts_with('#'));
        let shape = numbers(lines.next().ok_or("a book's file has no rules")?)?;
        let mut is_won = false;
        for line in lines {
            let (position, answer) = line.split_once(':').ok_or("an entry has no colon")?;
            let (squares, mut entry) = (numbers(position)?, numbers(answer)?);
            is_won |= squares.is_empty() && answer.contains("win");
            if let (true, [_, plies]) = (answer.contains("draw"), &mut entry[..]) {
                *plies = 0;
            }
            let (key, rest) = key(number, &squares);
            runs.entry(key).or_default().push([rest, &entry].concat());
        }
        boards.push((shape, is_won));
    }

    let (mut map, mut bytes) = (phf_codegen::Map::new(), Vec::new());
    for (key, mut entries) in runs {
        entries.sort();
        let start = bytes.len();
        for column in 0..entries[0].len() {
            bytes.extend(entries.iter().map(|entry| entry[column]));
        }
        map.entry(key, format!("({start}, {})", bytes.len()));
    }
    Ok(format!(
        "const BOARDS: [([usize; 3], bool); {}] = {boards:?};\n\
         const RUNS: phf::Map<u16, (u16, u16)> = {};\n\
         static ENTRIES: [u8; {}] = {bytes:?};\n",
        boards.len(),
        map.build(),
        bytes.len()
    ))
}

fn numbers(text: &str) -> Result<Vec<u8>> {
    let words = text.split(|sign: char| !sign.is_ascii_digit()).filter(|word| !word.is_empty());
    Ok(words.map(str::parse).collect::<std::result::Result<_, _>>()?)
}
