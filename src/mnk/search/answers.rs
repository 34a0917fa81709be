//! The answers that an oracle needs, and making the most of a limit of nodes for them.

use super::{evaluate::Hopes, prover::Prover};
use crate::{
    mnk::{
        Board, LookupError, Moves,
        merits::Merits,
        oracle::{Effort, Source},
        squares_of,
        tactics::completions,
    },
    rules::{Evaluation, Player, Verdict},
};

impl Source for Prover<'_> {
    fn read(&mut self, board: Board, player: Player) -> Result<Evaluation, LookupError> {
        self.evaluate(board.sides(player), Hopes::BOTH)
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
            Verdict::Draw => self.find_win(marks, Hopes::MOVER)?.is_none(),
            Verdict::Loss => plies < 4 || self.win_within(marks, plies - 3)?.is_none(),
        })
    }

    /// The position may take the limit, and its moves together the limit again.
    fn read_all(
        &mut self,
        board: Board,
        player: Player,
        effort: Effort,
    ) -> Result<(Option<Evaluation>, Moves), LookupError> {
        let evaluation = match effort {
            Effort::AllOrNothing => Some(self.read(board, player)?),
            Effort::AsMuchAsPossible => LookupError::unless_at_limit(self.read(board, player))?,
        };
        self.meter.allow(self.max_nodes);

        // No move is better than the position. None is worse than passing, so if passing keeps a
        // draw, that one proof serves for all.
        let [mine, theirs] = board.sides(player);
        let result = evaluation.map(Evaluation::result);
        let pass = |prover: &mut Self| prover.find_win([theirs, mine], Hopes::MOVER);
        let may_pass = result == Some(Verdict::Draw)
            && matches!(self.attempt(self.meter.left() / 2, pass)?, Some(None));
        let hopes =
            Hopes { mover: !may_pass, waiter: result.is_none_or(|result| result == Verdict::Win) };
        Ok((evaluation, self.prove_moves(board, player, hopes)?))
    }

    /// A win, or else a block, or else the most promising move that it cannot prove to lose with a
    /// quarter of the limit again.
    fn guess(&mut self, board: Board, player: Player) -> Result<u64, LookupError> {
        let urgent = [player, player.opponent()].map(|side| completions(board, side));
        if let Some(squares) = urgent.into_iter().find(|&squares| squares != 0) {
            return Ok(squares);
        }
        let [mine, theirs] = board.sides(player);
        let after = |square: usize| [theirs, mine | 1 << square];
        let (merits, empty) = (Merits::of_promise(board, player), board.empty_mask());
        if empty.is_power_of_two() {
            return Ok(empty);
        }
        self.meter.allow(self.max_nodes.map(|nodes| nodes / 4));

        // Proving a win is far easier than proving it the fastest, so one may be in memory already.
        let glance = self.meter.left() / 256;
        for square in squares_of(empty) {
            let plies = self.empty_squares(after(square)) & !1;
            if let Some(Some(_)) =
                self.attempt(glance, |prover| prover.win_within(after(square), plies))?
            {
                return Ok(1 << square);
            }
        }

        let (mut untried, mut slowest_loss) = (empty, (0, 0));
        while let Some(square) = merits.favourite(untried) {
            let refute = |prover: &mut Self| prover.find_win(after(square), Hopes::MOVER);
            let Some(Some(loss)) = self.attempt(self.meter.left().div_ceil(2), refute)? else {
                return Ok(1 << square);
            };
            slowest_loss = slowest_loss.max((loss.most, 1 << square));
            untried ^= 1 << square;
        }
        Ok(slowest_loss.1)
    }
}

impl Prover<'_> {
    /// The moves that can be proved with the nodes that are left, given the `hopes` after any of them.
    ///
    /// They take turns, so that a hard move cannot starve the rest. What the easy ones leave goes
    /// round again, and a search that was cut short picks up from what it remembers.
    fn prove_moves(
        &mut self,
        board: Board,
        player: Player,
        hopes: Hopes,
    ) -> Result<Moves, LookupError> {
        let mut proved = Moves::new();
        while proved.mask() != board.empty_mask() && self.meter.left() > 0 {
            let mut waiting = squares_of(board.empty_mask() ^ proved.mask());
            while let Some(square) = waiting.next() {
                let next = board.play(square, player).map_err(|_| LookupError::Damaged)?;
                let share = self.meter.left().div_ceil(waiting.len() as u64 + 1);
                let value = self.attempt(share, |prover| match next.outcome() {
                    Some(outcome) => Ok(Evaluation::at_end(outcome, player.opponent())),
                    None => prover.evaluate(next.sides(player.opponent()), hopes),
                })?;
                if let Some(value) = value {
                    proved.insert(square, value.before_move());
                }
            }
        }
        Ok(proved)
    }
}
