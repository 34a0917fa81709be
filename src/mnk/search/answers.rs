//! The answers that an oracle needs, and making the most of a limit for them.

use super::{
    evaluate::Contenders,
    meter::Deadline,
    prover::{Hints, Prover},
};
use crate::{
    mnk::{
        Board, LookupError, Moves,
        source::{Advice, Effort, Purpose, Source, is_win_for},
        squares_of,
        tactics::completions,
    },
    rules::{Evaluation, Player, Verdict},
};

impl Source for Prover<'_> {
    fn read(&mut self, board: Board, player: Player) -> Result<Evaluation, LookupError> {
        match self.known(board, player) {
            Some(known) => Ok(known),
            None => self.evaluate(board.sides(player), Contenders::BOTH),
        }
    }

    fn concedes(
        &mut self,
        board: Board,
        player: Player,
        goal: Evaluation,
    ) -> Result<bool, LookupError> {
        let (marks, plies) = (board.sides(player), goal.plies());
        if let Some(known) = self.known(board, player) {
            return Ok(known.before_move() >= goal);
        }
        Ok(match goal.result() {
            Verdict::Win if plies == 1 => false,
            Verdict::Win => self.win_within(marks, plies.saturating_sub(1))?.is_some(),
            Verdict::Draw => self.find_win(marks, Contenders::MOVER)?.is_none(),
            Verdict::Loss => plies < 4 || self.win_within(marks, plies - 3)?.is_none(),
        })
    }

    fn is_won_by(
        &mut self,
        board: Board,
        player: Player,
        winner: Player,
    ) -> Result<bool, LookupError> {
        if let Some(known) = self.known(board, player) {
            return Ok(is_win_for(winner, player, known));
        }
        let contenders = if winner == player { Contenders::MOVER } else { Contenders::WAITER };
        Ok(self.find_win(board.sides(player), contenders)?.is_some())
    }

    /// The position may take the limit of nodes, and its moves together that limit again.
    fn read_all(
        &mut self,
        board: Board,
        player: Player,
        effort: Effort,
    ) -> Result<(Option<Evaluation>, Moves), LookupError> {
        let marks = board.sides(player);
        let (known, mut moves) = match self.last_hints {
            Some(last) if last.marks == marks => (last.evaluation, last.moves.clone()),
            _ => (self.known(board, player), self.known_moves(board, player)),
        };
        let evaluation = match effort {
            _ if known.is_some() => known,
            Effort::AllOrNothing => Some(self.read(board, player)?),
            Effort::AsMuchAsPossible => {
                let deadline = Deadline { time: self.meter.share(2).time, ..self.meter.deadline };
                self.attempt(deadline, |prover| prover.read(board, player))?
            }
        };
        if moves.mask() != board.empty_mask() {
            self.meter.renew(1);
            let contenders = self.contenders_after(marks, evaluation)?;
            self.prove_moves(board, player, contenders, &mut moves)?;
        }
        *self.last_hints = Some(Hints { marks, evaluation, moves: moves.clone() });
        if matches!(effort, Effort::AllOrNothing) && moves.mask() != board.empty_mask() {
            self.meter.check()?;
        }
        Ok((evaluation, moves))
    }

    fn advise(
        &mut self,
        board: Board,
        player: Player,
        purpose: Purpose,
    ) -> Result<Advice, LookupError> {
        if matches!(purpose, Purpose::Ranking) {
            self.meter.renew(4);
            self.meter.deadline.time = self.meter.share(2).time;
        }
        self.find_advice(board, player)
    }
}

impl Prover<'_> {
    /// The evaluation of an unfinished position, if it takes no search.
    fn known(&self, board: Board, player: Player) -> Option<Evaluation> {
        if completions::<u64>(board, player) != 0 {
            return Some(Evaluation::new(Verdict::Win, 1));
        }
        let is_opening = board.mask(player.opponent()).count_ones() <= 1;
        is_opening.then(|| (self.book)(board, player).evaluation)?
    }

    fn known_moves(&self, board: Board, player: Player) -> Moves {
        let mut moves = Moves::new();
        for square in board.available_moves() {
            let reply = board.play(square, player).ok().and_then(|next| match next.outcome() {
                Some(outcome) => Some(Evaluation::at_end(outcome, player.opponent())),
                None => self.known(next, player.opponent()),
            });
            reply.into_iter().for_each(|reply| moves.insert(square, reply.before_move()));
        }
        moves
    }

    /// Who may win after any move. No move is better than the position. None is worse than passing,
    /// so if passing keeps a draw, that one proof serves for all.
    fn contenders_after(
        &mut self,
        [mine, theirs]: [u64; 2],
        evaluation: Option<Evaluation>,
    ) -> Result<Contenders, LookupError> {
        let result = evaluation.map(Evaluation::result);
        let pass = |prover: &mut Self| prover.find_win([theirs, mine], Contenders::MOVER);
        let may_pass = result == Some(Verdict::Draw)
            && matches!(self.attempt(self.meter.share(2), pass)?, Some(None));
        Ok(Contenders {
            mover: !may_pass,
            waiter: result.is_none_or(|result| result == Verdict::Win),
        })
    }

    /// Adds the moves that can be proved with what is left of the limit, given the `contenders` after
    /// any of them.
    ///
    /// They take turns, so that a hard move cannot starve the rest. What the easy ones leave goes
    /// round again, and a search that was cut short picks up from what it remembers.
    fn prove_moves(
        &mut self,
        board: Board,
        player: Player,
        contenders: Contenders,
        proved: &mut Moves,
    ) -> Result<(), LookupError> {
        let [mine, theirs] = board.sides(player);
        while proved.mask() != board.empty_mask() && self.meter.check().is_ok() {
            let mut waiting = squares_of(board.empty_mask() ^ proved.mask());
            while let Some(square) = waiting.next() {
                let share = self.meter.share(waiting.len() as u64 + 1);
                let reply =
                    |prover: &mut Self| prover.evaluate([theirs, mine | 1 << square], contenders);
                if let Some(reply) = self.attempt(share, reply)? {
                    proved.insert(square, reply.before_move());
                }
            }
        }
        Ok(())
    }
}
