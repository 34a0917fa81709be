//! Positions with the truth about them, packed so that millions fit in memory.

use std::{iter, vec, vec::Vec};

use super::{depth, random::mix, reply::Content};
use crate::{
    Evaluation, Player, Verdict,
    grade::accuracy::Chances,
    mnk::{Board, LookupError, MoveVerdict, Oracle, PartialAnalysis, Rules, tactics},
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
pub(super) struct Questions {
    rules: Rules,
    rows: Vec<u8>,
    /// A hash table of the rows' numbers, with linear probing. A map would hold each board again.
    slots: Vec<u32>,
}

const HEAD: usize = 2;
const UNKNOWN: u8 = 0xc0;
const MARKS: [u8; 2] = [0xfe, 0xff];
const FREE: u32 = u32::MAX;

type Key = ([u64; 2], Player);

impl Questions {
    pub(super) fn new(rules: Rules) -> Self {
        Self { rules, rows: Vec::new(), slots: vec![FREE; 64] }
    }

    pub(super) fn rules(&self) -> Rules {
        self.rules
    }

    pub(super) fn len(&self) -> usize {
        self.rows.len() / (HEAD + self.rules.squares())
    }

    pub(super) fn get(&self, number: usize) -> Question<'_> {
        let length = HEAD + self.rules.squares();
        Question { rules: self.rules, row: &self.rows[number * length..][..length] }
    }

    pub(super) fn find(&self, board: Board, player: Player) -> Option<usize> {
        let key = key(board, player);
        let taken = self.probe(key).map(|slot| self.slots[slot]).take_while(|&at| at != FREE);
        taken.map(|number| number as usize).find(|&number| self.get(number).key() == key)
    }

    /// A position's number. Only a new one costs the oracle anything.
    pub(super) fn find_or_solve(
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
    pub(super) fn push(&mut self, board: Board, player: Player, truth: &PartialAnalysis) -> usize {
        let (number, squares) = (self.len(), self.rules.squares());
        let marks = (squares - board.available_moves().count()) as u8;
        self.rows.extend([(player as u8) << 7 | marks, pack(truth.evaluation())]);
        self.rows.extend((0..squares).map(|square| match board.get(square) {
            Some(owner) => MARKS[owner as usize],
            None => pack(truth.of_move(square)),
        }));
        if number >= self.slots.len() / 5 * 4 {
            self.slots.clear();
            self.slots.reserve_exact(2 * number);
            self.slots.resize(2 * number, FREE);
            (0..number).for_each(|number| self.enter(number));
        }
        self.enter(number);
        number
    }

    fn enter(&mut self, number: usize) {
        let free = self.probe(self.get(number).key()).find(|&slot| self.slots[slot] == FREE);
        self.slots[free.expect("a fifth of the slots are free")] = number as u32;
    }

    fn probe(&self, ([x, o], player): Key) -> impl Iterator<Item = usize> + use<> {
        let (hash, slots) = (mix(mix(x) ^ o ^ (player as u64) << 63), self.slots.len());
        let first = ((u128::from(hash) * slots as u128) >> 64) as usize;
        (first..slots).chain(0..first)
    }
}

fn key(board: Board, player: Player) -> Key {
    (Player::ALL.map(|side| board.mask64(side)), player)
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
pub(super) struct Question<'a> {
    rules: Rules,
    row: &'a [u8],
}

impl Question<'_> {
    pub(super) fn key(self) -> Key {
        let add = |mark| move |mask: u64, &byte: &u8| mask << 1 | u64::from(byte == mark);
        (MARKS.map(|mark| self.row[HEAD..].iter().rfold(0, add(mark))), self.player())
    }

    pub(super) fn board(self) -> Board {
        let ([x, o], _) = self.key();
        Board::from_masks64(self.rules, x, o).expect("the row was made from a board")
    }

    pub(super) fn player(self) -> Player {
        Player::ALL[usize::from(self.row[0] >> 7)]
    }

    pub(super) fn marks(self) -> usize {
        usize::from(self.row[0] & 0x7f)
    }

    /// What a best move gives, if that is proved.
    pub(super) fn best(self) -> Option<Evaluation> {
        unpack(self.row[1])
    }

    /// The square in a reply, if that is a legal move.
    pub(super) fn legal_move(self, reply: Content) -> Option<usize> {
        let is_empty = |square| self.row.get(HEAD + square).is_some_and(|&byte| byte <= UNKNOWN);
        reply.square().filter(|&square| is_empty(square))
    }

    /// What a reply gives, if it is legal and that is proved.
    pub(super) fn value_of(self, reply: Content) -> Option<Evaluation> {
        unpack(self.row[HEAD + self.legal_move(reply)?])
    }

    pub(super) fn verdict(self, reply: Content) -> MoveVerdict {
        match self.value_of(reply).zip(self.best()) {
            Some((played, best)) => MoveVerdict::of(played, best),
            None if self.legal_move(reply).is_some() => MoveVerdict::Unknown,
            None => MoveVerdict::Illegal,
        }
    }

    pub(super) fn is_correct(self, reply: Content) -> bool {
        matches!(self.verdict(reply), MoveVerdict::Best | MoveVerdict::Slower)
    }

    /// Each legal move that is proved.
    pub(super) fn moves(self) -> impl Iterator<Item = (usize, Evaluation)> + Clone {
        iter::zip(0.., &self.row[HEAD..])
            .filter_map(|(square, &byte)| Some((square, unpack(byte)?)))
    }

    /// `None` where no mistake is possible, or some move is not proved.
    pub(super) fn depth(self) -> Option<u8> {
        let best = self.best().filter(|_| !self.row[HEAD..].contains(&UNKNOWN))?;
        depth::of_moves(self.rules, best, self.moves().map(|(_, value)| value))
    }

    pub(super) fn chances(self) -> Chances {
        let result = self.best().map(Evaluation::result);
        let safe = self.moves().filter(|(_, value)| Some(value.result()) == result);
        let safe: u64 = safe.map(|(square, _)| 1 << square).sum();
        let careful = tactics::careful::<u64>(self.board(), self.player());
        Chances {
            random: f64::from(safe.count_ones()) / (self.rules.squares() - self.marks()) as f64,
            careful: f64::from((safe & careful).count_ones()) / f64::from(careful.count_ones()),
        }
    }
}

/// The order of asking the first `count` questions: by move number, and within one as they came.
#[derive(Clone, Copy, Debug)]
pub(super) struct Order {
    pub(super) count: usize,
    pub(super) late_first: bool,
}

impl Order {
    pub(super) fn by_move(
        self,
        questions: &Questions,
    ) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone> + Clone {
        let squares = questions.rules.squares();
        (0..squares).map(move |step| {
            let marks = if self.late_first { squares - 1 - step } else { step };
            (0..self.count).filter(move |&number| questions.get(number).marks() == marks)
        })
    }

    pub(super) fn numbers(self, questions: &Questions) -> impl Iterator<Item = usize> + Clone {
        self.by_move(questions).flatten()
    }
}
