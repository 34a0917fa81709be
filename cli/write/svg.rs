//! A board drawn as an SVG picture. Colour only repeats what the text and the shapes say.

use std::ops::Range;

use tic_tac_table::{Player, Verdict, mnk::Board};

use super::{Cell, draw::Hint, draw::fold};

/// The side of a square. Within one, coordinates run from 0 to this.
const SIDE: usize = 120;
/// Around the board, and between the parts of a folded one.
const MARGIN: usize = 40;
/// The least width for the caption.
const NARROWEST: usize = 440;

const INK: &str = "#1f2328";
const FAINT: &str = "#59636e";
const PAPER: &str = "#ffffff";

/// The board above a caption, in which the first sentence is a heading.
pub fn svg(board: Board, cell: impl Fn(usize) -> Cell, caption: &str) -> String {
    let rules = board.rules();
    let layout = Layout { columns: fold(rules.width()), rows: fold(rules.height()) };
    let corners: Vec<[usize; 2]> = (0..rules.squares())
        .map(|square| layout.corner(square % rules.width(), square / rules.width()))
        .collect();
    let extent = |axis: usize| corners.iter().map(|corner| corner[axis] + SIDE).max().unwrap_or(0);
    let width = extent(0).max(NARROWEST) + 2 * MARGIN;

    let struck: Vec<usize> = board.winning_lines().flatten().collect();
    let mut squares = String::new();
    for (square, [x, y]) in corners.iter().enumerate() {
        let (x, y) = (x + (width - extent(0)) / 2, y + MARGIN);
        let face = face(board.get(square), &cell(square), struck.contains(&square));
        let folds = layout.folds(square % rules.width(), square / rules.width());
        squares += &format!("<g transform=\"translate({x} {y})\">{face}{folds}</g>\n");
    }
    let (words, bottom) = words(caption, width, MARGIN + extent(1));
    let height = bottom + MARGIN;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" \
         font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n\
         <title>{caption}</title>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"{PAPER}\"/>\n\
         {squares}{words}</svg>\n"
    )
}

/// A wide board's parts stand one below another, and a tall one's side by side.
struct Layout {
    columns: Vec<Range<usize>>,
    rows: Vec<Range<usize>>,
}

impl Layout {
    fn corner(&self, column: usize, row: usize) -> [usize; 2] {
        let (part_width, part_height) = (self.columns[0].len(), self.rows[0].len());
        [
            column % part_width * SIDE + row / part_height * (part_width * SIDE + MARGIN),
            row % part_height * SIDE + column / part_width * (part_height * SIDE + MARGIN),
        ]
    }

    /// Dots that lead from a square towards its neighbour in another part.
    fn folds(&self, column: usize, row: usize) -> String {
        let begins = |parts: &[Range<usize>], at| parts[1..].iter().any(|part| part.start == at);
        let paths = [
            (begins(&self.columns, column), "M-8 60h-24"),
            (begins(&self.columns, column + 1), "M128 60h24"),
            (begins(&self.rows, row), "M60 -8v-24"),
            (begins(&self.rows, row + 1), "M60 128v24"),
        ];
        let dots = |(_, path): &(bool, &str)| {
            format!(
                r#"<path d="{path}" stroke="{FAINT}" stroke-width="5" stroke-dasharray="5 4"/>"#
            )
        };
        paths.iter().filter(|(is_fold, _)| *is_fold).map(dots).collect()
    }
}

fn face(mark: Option<Player>, cell: &Cell, struck: bool) -> String {
    // In grey, a win is dark, a loss is middling and a draw is light.
    let (fill, ink) = match cell.hint.and_then(Hint::result) {
        Some(Verdict::Win) => ("#1a6b3c", PAPER),
        Some(Verdict::Loss) => ("#eba59b", INK),
        Some(Verdict::Draw) => ("#fdf3d0", INK),
        None if struck => (INK, PAPER),
        None if cell.fading || mark.is_none() => (PAPER, FAINT),
        None => (PAPER, INK),
    };
    let mut face = format!(
        r#"<rect width="{SIDE}" height="{SIDE}" fill="{fill}" stroke="{FAINT}" stroke-width="2"/>"#
    );
    if cell.bracketed {
        face += &format!(
            r#"<rect x="7" y="7" width="106" height="106" fill="none" stroke="{ink}" stroke-width="4"/>"#
        );
    }
    face += &text([24, 29], 17, "normal", ink, &cell.number.to_string());
    if let Some(player) = mark {
        face += &shape(player, ink, cell.fading);
    }
    if cell.fading {
        face += &text([60, 111], 18, "normal", ink, "fading");
    }
    face + &cell.hint.map(|hint| result(hint, ink)).unwrap_or_default()
}

/// A mark is drawn, and not written, so that it looks the same in every font.
fn shape(player: Player, ink: &str, fading: bool) -> String {
    let outline = match player {
        Player::X => r#"path d="M37 39l46 46M83 39l-46 46""#,
        Player::O => r#"circle cx="60" cy="62" r="26""#,
    };
    let pen = if fading {
        r#"stroke-width="5" stroke-dasharray="8 6.3""#
    } else {
        r#"stroke-width="10" stroke-linecap="round""#
    };
    format!(r#"<{outline} fill="none" stroke="{ink}" {pen}/>"#)
}

fn result(hint: Hint, ink: &str) -> String {
    let words = hint.to_string();
    match words.split_once(' ') {
        _ if hint.result().is_none() => text([60, 68], 20, "normal", ink, &words),
        Some((result, plies)) => {
            text([60, 66], 32, "bold", ink, result) + &text([60, 95], 24, "normal", ink, plies)
        }
        None => text([60, 72], 32, "bold", ink, &words),
    }
}

/// The caption from `top` down, and where it ends. It grows with the picture, to stay legible.
fn words(caption: &str, width: usize, top: usize) -> (String, usize) {
    let size = (width / 36).max(20);
    let (heading, rest) = caption.split_once(". ").unwrap_or((caption.trim_end_matches('.'), ""));
    let mut y = top + MARGIN + size;
    let mut words = text([width / 2, y], size * 7 / 5, "bold", INK, heading) + "\n";
    // A letter is about half as wide as it is high.
    for line in super::wrap(rest, " ", (width - 2 * MARGIN) * 9 / (5 * size)) {
        if !line.is_empty() {
            y += size * 3 / 2;
            words += &(text([width / 2, y], size, "normal", INK, &line) + "\n");
        }
    }
    (words, y)
}

/// All our words are letters, digits and plain punctuation, so none needs escaping.
fn text([x, y]: [usize; 2], size: usize, weight: &str, ink: &str, words: &str) -> String {
    format!(
        r#"<text x="{x}" y="{y}" font-size="{size}" font-weight="{weight}" fill="{ink}">{words}</text>"#
    )
}
