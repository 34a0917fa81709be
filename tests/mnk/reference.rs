//! Plain minimax on an array of cells: 0 is empty, and 1 moves first. It uses nothing from the crate.

pub const WIN: i8 = 50;

pub struct Minimax {
    pub squares: usize,
    pub lines: Vec<Vec<usize>>,
    misere: bool,
}

impl Minimax {
    pub fn new(width: usize, height: usize, line: usize, misere: bool) -> Self {
        let mut lines = Vec::new();
        for start in 0..width * height {
            for (right, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
                let squares: Option<Vec<usize>> = (0..line)
                    .map(|i| {
                        let column = (start % width).checked_add_signed(right * i as isize)?;
                        let row = start / width + down * i;
                        (column < width && row < height).then_some(row * width + column)
                    })
                    .collect();
                lines.extend(squares.filter(|squares| !lines.contains(squares)));
            }
        }
        Self { squares: width * height, lines, misere }
    }

    pub fn has_line(&self, cells: &[u8], mark: u8) -> bool {
        self.lines.iter().any(|line| line.iter().all(|&square| cells[square] == mark))
    }

    /// `WIN` less the plies for a win, its negation for a loss, or 0. `reply` values the next position.
    fn value(
        &self,
        cells: &mut [u8],
        mover: u8,
        mut reply: impl FnMut(&mut [u8], usize) -> i8,
    ) -> i8 {
        if self.has_line(cells, 3 - mover) {
            return if self.misere { WIN } else { -WIN };
        }
        let mut best = None;
        for square in 0..self.squares {
            if cells[square] == 0 {
                cells[square] = mover;
                let theirs = reply(cells, square);
                cells[square] = 0;
                best = best.max(Some(theirs.signum() - theirs));
            }
        }
        best.unwrap_or(0)
    }

    pub fn minimax(&self, cells: &mut [u8], mover: u8) -> i8 {
        self.value(cells, mover, |cells, _| self.minimax(cells, 3 - mover))
    }

    /// Calls `visit` once for each reachable position, with its cells, mover and value.
    pub fn walk(&self, mut visit: impl FnMut(&[u8], u8, i8)) {
        let mut known = vec![None; 3usize.pow(self.squares as u32)];
        self.step(&mut vec![0; self.squares], 1, 0, &mut known, &mut visit);
    }

    fn step(
        &self,
        cells: &mut [u8],
        mover: u8,
        key: usize,
        known: &mut [Option<i8>],
        visit: &mut impl FnMut(&[u8], u8, i8),
    ) -> i8 {
        if let Some(value) = known[key] {
            return value;
        }
        let value = self.value(cells, mover, |cells, square| {
            let key = key + usize::from(mover) * 3usize.pow(square as u32);
            self.step(cells, 3 - mover, key, known, visit)
        });
        visit(cells, mover, value);
        known[key] = Some(value);
        value
    }
}
