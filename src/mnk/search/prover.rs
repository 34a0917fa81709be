//! The search itself: whether the attacker can force a line in time.

use super::{
    line_set::{LineSet, Wide},
    lines::Lines,
    memory::Memory,
    meter::Meter,
    order::{Scores, Weights},
    pairing::{Crowded, Pairing, patience},
    proof::Proof,
    side::Side,
    zone::Zone,
};
use crate::{
    mnk::{LookupError, Moves, book::Book},
    rules::{Evaluation, MAX_SQUARES},
};

/// The nodes that the defender's favourite move has before another gets a turn.
const FIRST_TURN: u64 = 1000;

/// What is proved of the position that was analysed last. The memory may drop a proof, but a hint
/// that was given should stay.
#[derive(Clone)]
pub(super) struct Hints {
    pub(super) marks: [u64; 2],
    pub(super) evaluation: Option<Evaluation>,
    pub(super) moves: Moves,
}

pub(super) struct Prover<'a> {
    pub(super) lines: &'a Lines,
    pub(super) memory: Memory<'a>,
    pub(super) meter: Meter<'a>,
    pub(super) pairing: &'a mut Pairing,
    pub(super) book: Book,
    pub(super) last_hints: &'a mut Option<Hints>,
    /// Whether the plies of the present question last until the board is full.
    pub(super) is_to_the_end: bool,
}

/// A position, and how many plies are left.
///
/// The side that has the last of those plies is the attacker, and wins by making a line. The other
/// is the defender, and wins if that does not happen. So the mover attacks when `plies` is odd.
struct Node<S> {
    mover: Side<S>,
    waiter: Side<S>,
    plies: u8,
    /// Whether a pairing has been looked for already.
    is_unpaired: bool,
}

impl<S: LineSet> Node<S> {
    #[inline]
    const fn is_attacking(&self) -> bool {
        self.plies % 2 == 1
    }

    /// How many moves the mover has left, which is as many as the attacker has.
    #[inline]
    const fn moves(&self) -> usize {
        self.plies.div_ceil(2) as usize
    }

    #[inline]
    fn after(&self, lines: &Lines, square: usize, is_unpaired: bool) -> Self {
        let (mover, waiter) = (self.waiter.against(lines, square), self.mover.with(lines, square));
        Self { mover, waiter, plies: self.plies - 1, is_unpaired }
    }
}

impl Prover<'_> {
    /// Who gets its way over the next `plies`, which must fit on the empty squares. The marks are
    /// the mover's, then the other side's, and hold no line.
    pub(super) fn ask(&mut self, marks: [u64; 2], plies: u8) -> Result<Proof, LookupError> {
        self.is_to_the_end = plies + 1 >= self.empty_squares(marks);
        self.pairing.preferred = 0;
        match self.lines.count {
            ..=64 => self.ask_with::<u64>(marks, plies),
            // Each width is another copy of the search, which web pages and chips have no room for.
            #[cfg(target_pointer_width = "64")]
            65..=128 => self.ask_with::<u128>(marks, plies),
            _ => self.ask_with::<Wide>(marks, plies),
        }
    }

    pub(super) fn empty_squares(&self, [mover, waiter]: [u64; 2]) -> u8 {
        self.lines.rules.squares() as u8 - (mover | waiter).count_ones() as u8
    }

    fn ask_with<S: LineSet>(
        &mut self,
        [own, other]: [u64; 2],
        plies: u8,
    ) -> Result<Proof, LookupError> {
        let (mover, waiter) =
            (Side::<S>::new(self.lines, own, other), Side::new(self.lines, other, own));
        self.prove(&Node { mover, waiter, plies, is_unpaired: false })
    }

    /// Settles a node by its threats if it can, and otherwise from memory or by its moves.
    fn prove<S: LineSet>(&mut self, node: &Node<S>) -> Result<Proof, LookupError> {
        self.meter.count()?;
        let (lines, Node { mover, waiter, plies, .. }) = (self.lines, node);
        let attacker = if node.is_attacking() { mover } else { waiter };
        if attacker.within(node.moves()).is_empty() {
            return Ok(Proof::by_holding_out(
                !node.is_attacking(),
                0,
                lines,
                attacker,
                node.moves(),
            ));
        } else if !mover.within(1).is_empty() {
            return Ok(Proof::by_line(true, Zone::EVERYWHERE, 1));
        }

        // Two plies or more are left. If only two, the waiter attacks and has a threat.
        let threats = waiter.all_gaps(lines, waiter.within(1));
        if threats.is_power_of_two() {
            let block = threats.trailing_zeros() as usize;
            let proof = self.prove(&node.after(lines, block, false))?.before(block);
            return Ok(if proof.mover_wins {
                proof
            } else {
                proof.for_forced(block, lines, mover)
            });
        } else if threats != 0 {
            return Ok(Proof::by_two_threats(threats, lines, mover));
        } else if let Some(fork) = mover.find_fork(lines, |_| true) {
            return Ok(Proof::by_fork(fork, lines, waiter));
        } else if *plies == 3 {
            // Only a fork wins in two moves.
            let proof = Proof::by_holding_out(
                false,
                mover.all_gaps(lines, mover.within(2)),
                lines,
                mover,
                2,
            );
            return Ok(Proof { is_cut_short: true, ..proof });
        }

        let key = self.memory.key([mover.marks, waiter.marks], *plies);
        if let Some(proof) = self.memory.recall(key) {
            return Ok(proof);
        }
        let before = *self.meter.nodes;
        let proof = match self.pair(node) {
            Some(proof) => proof,
            None => self.try_moves(node)?,
        };
        self.memory.note(key, proof, *self.meter.nodes - before);
        Ok(proof)
    }

    #[inline]
    fn pair<S: LineSet>(&mut self, node: &Node<S>) -> Option<Proof> {
        let is_due = node.is_attacking() && !node.is_unpaired;
        is_due.then(|| self.find_pairing(&node.mover, node.moves()).ok())?
    }

    /// A pairing against the lines that the attacker has the `moves` to fill, with it to move.
    #[inline]
    fn find_pairing<S: LineSet>(
        &mut self,
        attacker: &Side<S>,
        moves: usize,
    ) -> Result<Proof, Crowded> {
        let lines = self.lines.numbered(attacker.within(moves));
        let gaps = lines.map(|(number, line)| (number, line & !attacker.marks));
        let squares = self.pairing.find(self.lines, gaps)?;
        Ok(Proof::by_holding_out(false, squares, self.lines, attacker, moves))
    }

    /// Looks for a move that wins, where neither side has a threat.
    fn try_moves<S: LineSet>(&mut self, node: &Node<S>) -> Result<Proof, LookupError> {
        let (lines, Node { mover, waiter, .. }) = (self.lines, node);
        let mut untried = lines.rules.full() & !(mover.marks | waiter.marks);
        let mut refutation = Proof::by_blocking(false, Zone::of(0));
        refute_by_forks(lines, node, &mut refutation, &mut untried);

        // With few plies left, making threats is the quicker way to hold out.
        let pairs_first = !node.is_attacking() && self.is_to_the_end;
        if pairs_first {
            if let Some(proof) = self.move_and_pair(node, untried)? {
                return Ok(proof);
            }
        }

        let weights = Weights::of(node.is_attacking(), self.is_to_the_end);
        let moves = [node.moves(), usize::from(node.plies / 2)];
        let scores = Scores::new(lines, [mover, waiter], moves, weights);
        while let Some(square) = scores.take_best(&mut untried) {
            if node.is_attacking() {
                self.pairing.preferred = !untried;
            }
            let turn = self.meter.at_most(if pairs_first { FIRST_TURN } else { u64::MAX });
            let later = core::mem::replace(&mut self.meter.deadline, turn);
            let proof = self.prove(&node.after(lines, square, pairs_first));
            self.meter.deadline = later;
            let (square, proof) = match proof {
                Ok(proof) => (square, proof.before(square)),
                Err(LookupError::NodeLimit) if pairs_first => {
                    let blocks = Scores::new(lines, [mover, waiter], moves, &Weights::BLOCKING);
                    let squares = [square, blocks.take_best(&mut { untried }).unwrap_or(square)];
                    let marks = [mover.marks, waiter.marks];
                    let (settled, proof) = self.race(marks, node.plies, squares)?;
                    // If the block was settled first, the favourite is still to be tried.
                    untried |= 1 << square;
                    untried &= !(1 << settled);
                    (settled, proof)
                }
                Err(error) => return Err(error),
            };
            if proof.mover_wins {
                return Ok(proof);
            }
            refutation.add_refutation(proof, &mut untried);

            // A square is no better than this one if this one lies on all its lines too: the same
            // refutation serves, with the two exchanged. The winner's lines count only if it used them.
            let open = if proof.threatens { mover.open | waiter.open } else { mover.open };
            let elsewhere =
                lines.masks(open & !lines.through::<S>(square)).fold(0, |all, line| all | line);
            if untried & !elsewhere != 0 {
                untried &= elsewhere;
                refutation.zone.add(Zone::of(1 << square));
            }
        }
        Ok(refutation)
    }

    /// Whichever of two moves is settled first, and its proof.
    ///
    /// Many of the defender's moves may hold, with proofs of very different sizes. So once its
    /// favourite runs long, the best plain block takes turns with it. Each resumes from memory.
    #[cold]
    fn race(
        &mut self,
        [mine, theirs]: [u64; 2],
        plies: u8,
        [favourite, block]: [usize; 2],
    ) -> Result<(usize, Proof), LookupError> {
        let (mut square, mut nodes) = (block, FIRST_TURN / 2);
        loop {
            self.meter.check()?;
            let ask = |prover: &mut Self| prover.ask([theirs, mine | 1 << square], plies - 1);
            if let Some(proof) = self.attempt(self.meter.at_most(nodes), ask)? {
                return Ok((square, proof.before(square)));
            }
            (square, nodes) = if square == block {
                (favourite, nodes.saturating_mul(8))
            } else {
                (block, nodes / 2)
            };
        }
    }

    /// Looks for a move of the defender's after which there is a pairing. The last that worked at this
    /// depth nearly always works again. Each failure shows where the attacker's lines are too
    /// crowded, and so where the move must be.
    fn move_and_pair<S: LineSet>(
        &mut self,
        node: &Node<S>,
        mut untried: u64,
    ) -> Result<Option<Proof>, LookupError> {
        let (lines, moves, depth) =
            (self.lines, node.moves(), usize::from(node.plies) % MAX_SQUARES);
        let last_move =
            self.pairing.last_moves[depth].checked_sub(1).map_or(0, |at| 1 << (at % 64));
        let (mut last, mut scores) = (last_move & untried, None);
        untried ^= last;
        for _ in 0..patience(lines) {
            let sides = [&node.mover, &node.waiter];
            let score = || Scores::new(lines, sides, [0, moves], &Weights::PAIRING);
            let best = || scores.get_or_insert_with(score).take_best(&mut untried);
            let Some(square) = last.pop().or_else(best) else { break };
            self.meter.count()?;
            match self.find_pairing(&node.waiter.against(lines, square), moves) {
                Ok(proof) => {
                    self.pairing.last_moves[depth] = square as u8 + 1;
                    return Ok(Some(proof.before(square)));
                }
                // The last move may be far from the best here.
                Err(Crowded(0)) if scores.is_none() => {}
                Err(Crowded(squares)) => untried &= squares,
            }
        }
        Ok(None)
    }
}

/// If the mover passed, each of the waiter's forks would win. So it refutes the moves outside its
/// zone: those that neither spoil it nor make a threat.
#[inline]
fn refute_by_forks<S: LineSet>(
    lines: &Lines,
    node: &Node<S>,
    refutation: &mut Proof,
    untried: &mut u64,
) {
    node.waiter.find_fork(lines, |fork| {
        if *untried & !fork.squares != 0 {
            let after_passing = Proof { plies: 4, ..Proof::by_fork(fork, lines, &node.mover) };
            if *untried & !after_passing.zone.relevant() != 0 {
                refutation.add_refutation(after_passing, untried);
            }
        }
        false
    });
}
