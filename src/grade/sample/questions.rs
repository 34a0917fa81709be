//! Positions with the truth about them, packed so that millions fit in memory.

use std::{iter, mem, vec::Vec};

use hashbrown::HashTable;

use super::{depth, draw::MOST_SQUARES_TO_TRY_ALL, history, random::mix};
use crate::{
    Evaluation, Player, Verdict,
    mnk::{
        Analysis, Board, Game, LookupError, MoveVerdict, Oracle, PartialAnalysis, Rules, Sequence,
    },
};

/// Distinct unfinished positions, numbered in the order in which they were added.
///
/// Each is a row of bytes. A square's byte is its mark, or else the value of moving there:
///
/// ```text
/// [ player << 7 | marks ][ the position's value ][ square 0 ][ square 1 ] ...
///
/// a value is   result << 6 | plies - 1,   or UNKNOWN
/// ```
#[derive(Clone, Debug)]
pub(in crate::grade) struct Questions {
    rules: Rules,
    rows: Vec<u8>,
    /// The rows' numbers, by their positions. A map would hold each board again.
    numbers: HashTable<u32>,
    /// The games that led to the first so many. Any others have their [`history`].
    games: Vec<Game>,
}

const HEAD: usize = 2;
const UNKNOWN: u8 = 0xc0;
const MARKS: [u8; 2] = [0xfe, 0xff];

type Key = ([u64; 2], Player);

impl Questions {
    pub(in crate::grade) fn new(rules: Rules) -> Self {
        Self { rules, rows: Vec::new(), numbers: HashTable::new(), games: Vec::new() }
    }

    pub(in crate::grade) fn rules(&self) -> Rules {
        self.rules
    }

    pub(in crate::grade) fn len(&self) -> usize {
        self.rows.len() / (HEAD + self.rules.squares())
    }

    pub(in crate::grade) fn get(&self, number: usize) -> Question<'_> {
        let length = HEAD + self.rules.squares();
        let row = &self.rows[number * length..][..length];
        Question { rules: self.rules, row, game: self.games.get(number) }
    }

    pub(in crate::grade) fn find(&self, board: Board, player: Player) -> Option<usize> {
        let key = key(board, player);
        let is_it = |&number: &u32| self.get(number as usize).key() == key;
        self.numbers.find(hash(key), is_it).map(|&number| number as usize)
    }

    /// A position's number. Only a new one costs the oracle anything.
    pub(in crate::grade) fn find_or_solve(
        &mut self,
        oracle: &mut impl Oracle,
        board: Board,
        player: Player,
    ) -> Result<usize, LookupError> {
        match self.find(board, player) {
            Some(number) => Ok(number),
            None => Ok(self.push(board, player, &oracle.analyze_partly(board, player)?)),
        }
    }

    /// Adds a position that is not yet here, and gives its number.
    pub(in crate::grade) fn push(
        &mut self,
        board: Board,
        player: Player,
        truth: &PartialAnalysis,
    ) -> usize {
        let (number, squares) = (self.len(), self.rules.squares());
        let marks = (squares - board.available_moves().count()) as u8;
        self.rows.extend([(player as u8) << 7 | marks, pack(truth.evaluation())]);
        self.rows.extend((0..squares).map(|square| match board.get(square) {
            Some(owner) => MARKS[owner as usize],
            None => pack(truth.of_move(square)),
        }));
        let mut numbers = mem::take(&mut self.numbers);
        let hash_of = |&number: &u32| hash(self.get(number as usize).key());
        numbers.insert_unique(hash(key(board, player)), number as u32, hash_of);
        self.numbers = numbers;
        number
    }

    /// As [`push`](Self::push), for a position of a sample, unless it is here already.
    pub(in crate::grade) fn push_drawn(&mut self, game: Game, truth: Analysis) {
        if self.find(game.board(), game.turn()).is_none() {
            self.push(game.board(), game.turn(), &truth.into());
            self.games.extend((self.rules.squares() > MOST_SQUARES_TO_TRY_ALL).then_some(game));
        }
    }
}

fn key(board: Board, player: Player) -> Key {
    (Player::ALL.map(|side| board.mask(side)), player)
}

fn hash(([x, o], player): Key) -> u64 {
    mix(mix(x) ^ o ^ (player as u64) << 63)
}

fn pack(value: Option<Evaluation>) -> u8 {
    value.map_or(UNKNOWN, |value| (value.result() as u8) << 6 | (value.plies() - 1))
}

fn unpack(byte: u8) -> Option<Evaluation> {
    let result = *[Verdict::Loss, Verdict::Draw, Verdict::Win].get(usize::from(byte >> 6))?;
    Some(Evaluation::new(result, (byte & 0x3f) + 1))
}

/// One of the [`Questions`].
#[derive(Clone, Copy)]
pub(in crate::grade) struct Question<'a> {
    rules: Rules,
    row: &'a [u8],
    game: Option<&'a Game>,
}

impl Question<'_> {
    pub(in crate::grade) fn key(self) -> Key {
        let add = |mark| move |mask: u64, &byte: &u8| mask << 1 | u64::from(byte == mark);
        (MARKS.map(|mark| self.row[HEAD..].iter().rfold(0, add(mark))), self.player())
    }

    pub(in crate::grade) fn board(self) -> Board {
        let ([x, o], _) = self.key();
        Board::from_masks(self.rules, x, o).expect("the row was made from a board")
    }

    pub(in crate::grade) fn player(self) -> Player {
        Player::ALL[usize::from(self.row[0] >> 7)]
    }

    pub(in crate::grade) fn history(self) -> Option<Sequence> {
        let game = self.game.cloned().or_else(|| history(self.board(), self.player()));
        game.map(|game| game.history())
    }

    pub(in crate::grade) fn marks(self) -> usize {
        usize::from(self.row[0] & 0x7f)
    }

    /// What a best move gives, if that is proved.
    pub(in crate::grade) fn best(self) -> Option<Evaluation> {
        unpack(self.row[1])
    }

    /// What a move gives, if it is legal and that is proved.
    pub(in crate::grade) fn value_of(self, square: usize) -> Option<Evaluation> {
        unpack(*self.row[HEAD..].get(square)?)
    }

    pub(in crate::grade) fn verdict(self, square: usize) -> MoveVerdict {
        match self.value_of(square).zip(self.best()) {
            Some((played, best)) => MoveVerdict::of(played, best),
            None if self.row[HEAD..].get(square).is_some_and(|&byte| byte <= UNKNOWN) => {
                MoveVerdict::Unknown
            }
            None => MoveVerdict::Illegal,
        }
    }

    /// Each legal move that is proved.
    pub(in crate::grade) fn moves(self) -> impl Iterator<Item = (usize, Evaluation)> + Clone {
        iter::zip(0.., &self.row[HEAD..])
            .filter_map(|(square, &byte)| Some((square, unpack(byte)?)))
    }

    /// `None` where no mistake is possible, or some move is not proved.
    pub(in crate::grade) fn depth(self) -> Option<u8> {
        let best = self.best().filter(|_| !self.row[HEAD..].contains(&UNKNOWN))?;
        depth::of_moves(self.rules, best, self.moves().map(|(_, value)| value))
    }
}

/// The order of asking the first so many questions: by move number, and within one as they came.
///
/// Late positions come first, so that a slow search is graded on what it can manage.
#[derive(Clone, Copy, Debug)]
pub(in crate::grade) struct Order {
    pub(in crate::grade) count: usize,
}

impl Order {
    pub(in crate::grade) fn by_move(
        self,
        questions: &Questions,
    ) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone> + Clone {
        (0..questions.rules.squares()).rev().map(move |marks| {
            (0..self.count).filter(move |&number| questions.get(number).marks() == marks)
        })
    }

    pub(in crate::grade) fn numbers(
        self,
        questions: &Questions,
    ) -> impl Iterator<Item = usize> + Clone {
        self.by_move(questions).flatten()
    }
}
