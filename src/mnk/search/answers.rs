//! The answers that an oracle needs, and making the most of a limit for them.

use super::{evaluate::Contenders, meter::Deadline, prover::Prover};
use crate::{
    mnk::{
        Board, LookupError, Moves,
        source::{Effort, Source},
        squares_of,
    },
    rules::{Evaluation, Player, Verdict},
};

impl Source for Prover<'_> {
    fn read(&mut self, board: Board, player: Player) -> Result<Evaluation, LookupError> {
        self.evaluate(board.sides(player), Contenders::BOTH)
    }

    fn concedes(
        &mut self,
        board: Board,
        player: Player,
        goal: Evaluation,
    ) -> Result<bool, LookupError> {
        let (marks, plies) = (board.sides(player), goal.plies());
        Ok(match goal.result() {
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
        let evaluation = match effort {
            Effort::AllOrNothing => Some(self.read(board, player)?),
            Effort::AsMuchAsPossible => {
                let deadline = Deadline { time: self.meter.share(2).time, ..self.meter.deadline };
                self.attempt(deadline, |prover| prover.read(board, player))?
            }
        };
        self.meter.renew(1);

        // No move is better than the position. None is worse than passing, so if passing keeps a
        // draw, that one proof serves for all.
        let [mine, theirs] = board.sides(player);
        let result = evaluation.map(Evaluation::result);
        let pass = |prover: &mut Self| prover.find_win([theirs, mine], Contenders::MOVER);
        let may_pass = result == Some(Verdict::Draw)
            && matches!(self.attempt(self.meter.share(2), pass)?, Some(None));
        let contenders = Contenders {
            mover: !may_pass,
            waiter: result.is_none_or(|result| result == Verdict::Win),
        };
        let moves = self.prove_moves(board, player, contenders)?;
        if matches!(effort, Effort::AllOrNothing) && moves.mask() != board.empty_mask() {
            self.meter.check()?;
        }
        Ok((evaluation, moves))
    }

    fn advise(&mut self, board: Board, player: Player, parts: u64) -> Result<Moves, LookupError> {
        self.meter.renew(4);
        self.meter.deadline.time = self.meter.share(parts).time;
        self.find_leads(board, player)
    }
}

impl Prover<'_> {
    /// The moves that can be proved with what is left of the limit, given the `contenders` after any of them.
    ///
    /// They take turns, so that a hard move cannot starve the rest. What the easy ones leave goes
    /// round again, and a search that was cut short picks up from what it remembers.
    fn prove_moves(
        &mut self,
        board: Board,
        player: Player,
        contenders: Contenders,
    ) -> Result<Moves, LookupError> {
        let mut proved = Moves::new();
        while proved.mask() != board.empty_mask() && self.meter.check().is_ok() {
            let mut waiting = squares_of(board.empty_mask() ^ proved.mask());
            while let Some(square) = waiting.next() {
                let next = board.play(square, player).map_err(|_| LookupError::Damaged)?;
                let share = self.meter.share(waiting.len() as u64 + 1);
                let value = self.attempt(share, |prover| match next.outcome() {
                    Some(outcome) => Ok(Evaluation::at_end(outcome, player.opponent())),
                    None => prover.evaluate(next.sides(player.opponent()), contenders),
                })?;
                if let Some(value) = value {
                    proved.insert(square, value.before_move());
                }
            }
        }
        Ok(proved)
    }
}
