use crate::grade::Opponent;

/// What a [`Benchmark`](super::Benchmark) asks. Start from the default and set its fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// Ask a [`Sample`](crate::grade::Sample) of this many positions in which a mistake is possible,
    /// half or more of them at depth 3 and up, if there are so many. By default a game with up to
    /// 10,000 unfinished positions is asked them all, and a larger one a sample of 1,000.
    pub sample: Option<usize>,
    /// Ask only positions of this [`depth`](crate::grade::depth) or more.
    pub min_depth: Option<u8>,
    /// Decides the sample, and the opponent's choices in games. The default is 0.
    pub seed: u64,
    /// How many times to ask each position. The default, 0, asks each once and some twice, to see
    /// whether the answers vary. With 1 none is asked twice, even in games.
    pub repeat: usize,
    /// How many games to play moving first, and again moving second. The default is 0.
    pub games: usize,
    /// Whom those games are against. The default is hard.
    pub opponent: Opponent,
    /// How many crashes and timeouts to count against their positions and go on from. One more
    /// stops the run. The default is 0.
    pub keep_going: usize,
}

impl Plan {
    /// A larger sample is cut to this. No game on up to 16 squares has so many positions.
    pub const MOST_POSITIONS: usize = 10_000_000;
}
