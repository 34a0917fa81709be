//! A board's lines and symmetries, from nothing in the crate.

/// The masks of the side to move, and of the opponent.
pub type Sides = [u32; 2];

pub struct Geometry {
    pub shape: [usize; 3],
    pub squares: usize,
    lines: Vec<u32>,
}

impl Geometry {
    pub fn new(shape: [usize; 3]) -> Self {
        let [width, height, line] = shape;
        let mut lines = Vec::new();
        for start in 0..width * height {
            for (right, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
                let bit = |i: usize| {
                    let column = (start % width).checked_add_signed(right * i as isize)?;
                    let row = start / width + down * i;
                    (column < width && row < height).then(|| 1 << (row * width + column))
                };
                lines.extend((0..line).map(bit).sum::<Option<u32>>());
            }
        }
        Self { shape, squares: width * height, lines }
    }

    pub fn empty(&self, [mine, theirs]: Sides) -> u32 {
        ((1 << self.squares) - 1) & !(mine | theirs)
    }

    pub fn winning_line(&self, marks: u32) -> u32 {
        self.lines.iter().fold(0, |all, &line| if marks & line == line { all | line } else { all })
    }

    pub fn is_over(&self, sides: Sides) -> bool {
        self.empty(sides) == 0 || sides.iter().any(|&marks| self.winning_line(marks) != 0)
    }

    /// Whether every line holds marks of both sides, so that any move draws.
    pub fn is_dead(&self, [mine, theirs]: Sides) -> bool {
        self.lines.iter().all(|line| line & mine != 0 && line & theirs != 0)
    }

    /// The squares that win, or else those that block, or else all the empty ones.
    pub fn careful(&self, sides: Sides) -> u32 {
        let completions = |marks: u32| -> u32 {
            bits(self.empty(sides)).filter(|bit| self.winning_line(marks | bit) != 0).sum()
        };
        sides.map(completions).into_iter().find(|&mask| mask != 0).unwrap_or(self.empty(sides))
    }

    pub fn flip_rows(&self, mask: u32) -> u32 {
        let [width, height, _] = self.shape;
        self.moved(mask, |row, column| (height - 1 - row) * width + column)
    }

    /// Transposes a square board, and flips the columns of any other.
    pub fn flip_across(&self, mask: u32) -> u32 {
        let [width, height, _] = self.shape;
        self.moved(mask, |row, column| match width == height {
            true => column * width + row,
            false => row * width + width - 1 - column,
        })
    }

    fn moved(&self, mask: u32, to: impl Fn(usize, usize) -> usize) -> u32 {
        let squares = bits(mask).map(|bit| bit.trailing_zeros() as usize);
        squares.map(|square| 1 << to(square / self.shape[0], square % self.shape[0])).sum()
    }
}

/// Each of a mask's set bits.
pub fn bits(mut mask: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = mask & mask.wrapping_neg();
        mask ^= bit;
        (bit != 0).then_some(bit)
    })
}
