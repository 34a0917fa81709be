//! Moves, analysis and levels, written once over whatever knows a position's result.

use super::{
    Analysis, Board, Decision, LookupError, Moves, PartialAnalysis, Rules, Sequence, Squares, hard,
    played,
    position::check_counts,
    source::{Effort, Purpose, Source, after, evaluation, favourite_move, moves_worth, standard},
    squares_of, tactics,
};
use crate::{
    level::{Level, pick},
    play,
    rules::{Evaluation, Player, Square},
    tables::direct,
};

/// Whatever knows each position's exact result: [`BuiltIn`](super::BuiltIn),
/// [`Table`](super::Table), [`Search`](super::Search) or `Solver`. Other crates cannot implement it.
///
/// Every answer is for `player`, who is to move. The methods take `&mut self` because a search
/// remembers what it has learnt; what was asked before never changes an answer.
///
/// ```
/// use tic_tac_table::mnk::{BuiltIn, Game, LookupError, Oracle, Rules, Search};
/// use tic_tac_table::{Outcome, Player};
///
/// fn play_itself(oracle: &mut impl Oracle) -> Result<Option<Outcome>, LookupError> {
///     let mut game = Game::new(oracle.rules(), Player::X);
///     while let Some(square) = oracle.best_move(game.board(), game.turn())? {
///         game.play(square).expect("the best move is legal");
///     }
///     Ok(game.board().outcome())
/// }
///
/// assert_eq!(play_itself(&mut BuiltIn)?, Some(Outcome::Draw));
/// let mut search = Search::new(Rules::new(5, 5, 3)?, [0; 1024])?;
/// assert_eq!(play_itself(&mut search)?, Some(Outcome::Won(Player::X)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// Each method fails if the board has other rules than the oracle, or mark counts that do not
/// leave `player` to move. Only the built-in tables answer for any counts.
///
/// A search with a [limit](super::Search::with_max_nodes) may also fail with
/// [`LookupError::NodeLimit`] or [`LookupError::TimeLimit`], except where a method says otherwise.
#[allow(private_bounds, reason = "the private supertrait is the seal")]
pub trait Oracle: Source {
    /// The rules that it answers for.
    fn rules(&self) -> Rules;

    /// What perfect play gives. A finished board gives its result in 0 plies.
    #[inline]
    fn evaluate(&mut self, board: Board, player: Player) -> Result<Evaluation, LookupError> {
        if self.is_built_in() {
            return Ok(direct::evaluate(standard(board)?, player));
        }
        begin(self, board, player)?;
        evaluation(self, board, player)
    }

    /// The fastest win, or else a draw, or else the slowest loss. `None` only when the game is over.
    ///
    /// Among equal moves it blocks a threat, and then prefers the square on the most lines that
    /// are still open to `player`. In misère it does not block, and prefers the fewest. The
    /// built-in tables break ties as [`crate::best_move`] does.
    #[inline]
    fn best_move(&mut self, board: Board, player: Player) -> Result<Option<usize>, LookupError> {
        if self.is_built_in() {
            return Ok(direct::best_move(standard(board)?, player).map(Square::index));
        }
        begin(self, board, player)?;
        find_best_move(self, board, player)
    }

    /// Every move with the best evaluation. Empty only when the game is over.
    #[inline]
    fn best_moves(&mut self, board: Board, player: Player) -> Result<Squares, LookupError> {
        if self.is_built_in() {
            return Ok(squares_of(play::best_moves(standard(board)?, player).mask()));
        }
        let best = self.evaluate(board, player)?;
        moves_worth(self, board, player, best).map(squares_of)
    }

    /// Each legal move in order, with what it gives. Its plies count the move itself.
    fn evaluate_moves(&mut self, board: Board, player: Player) -> Result<Moves, LookupError> {
        Ok(read_whole(self, board, player)?.1)
    }

    /// The evaluation, the best moves and each move's result, for the price of the last alone.
    fn analyze(&mut self, board: Board, player: Player) -> Result<Analysis, LookupError> {
        let (evaluation, moves) = read_whole(self, board, player)?;
        let merits = self.merits(board, player);
        let known =
            PartialAnalysis::new(board, player, Some(evaluation), moves, Moves::new(), &merits);
        Ok(Analysis { known, evaluation })
    }

    /// As [`analyze`](Self::analyze), but what is not proved within the limit is left unknown.
    ///
    /// The position may take the limit of nodes, its moves together that limit again, and their
    /// ranking a quarter of it. All is known exactly when `analyze` succeeds. A limit of time holds
    /// for them all together.
    fn analyze_partly(
        &mut self,
        board: Board,
        player: Player,
    ) -> Result<PartialAnalysis, LookupError> {
        begin(self, board, player)?;
        // Advice needs time, so with a limit of time it comes before the exact answers.
        let is_early = self.is_timed() && !board.is_game_over();
        let early = is_early.then(|| self.advise(board, player, Purpose::Ranking)).transpose()?;
        let (evaluation, proved) = read_all(self, board, player, Effort::AsMuchAsPossible)?;
        let leads = match early {
            _ if proved.mask() == board.legal_mask() => Moves::new(),
            Some(advice) => advice.leads,
            None => self.advise(board, player, Purpose::Ranking)?.leads,
        };
        let merits = self.merits(board, player);
        Ok(PartialAnalysis::new(board, player, evaluation, proved, leads, &merits))
    }

    /// Only what settles one move's [verdict](PartialAnalysis::verdict), for a move that
    /// [`analyze_partly`](Self::analyze_partly) leaves unknown. It asks up to five questions, and each
    /// has the whole limit of nodes.
    fn analyze_move(
        &mut self,
        board: Board,
        player: Player,
        square: usize,
    ) -> Result<PartialAnalysis, LookupError> {
        begin(self, board, player)?;
        let finding = match board.play(square, player) {
            Ok(next) => played::judge(self, [board, next], player)?,
            Err(_) => played::Finding::Nothing,
        };
        Ok(PartialAnalysis::of_finding(board, player, square, finding))
    }

    /// The rest of the game when both sides play [`best_move`](Self::best_move). Each move has the
    /// whole of any limit of nodes, and they share a limit of time.
    fn best_line(&mut self, mut board: Board, mut player: Player) -> Result<Sequence, LookupError> {
        let mut line = Sequence::EMPTY;
        begin(self, board, player)?;
        loop {
            self.renew_nodes();
            let Some(square) = find_best_move(self, board, player)? else {
                return Ok(line);
            };
            line.push(square);
            (board, player) = (after(board, player, square)?, player.opponent());
        }
    }

    /// A move at this level, as [`Level::choose_move`] gives on the 3×3 board. Only a move that is
    /// played as hard plays reads a table or searches.
    ///
    /// In a drawn position of normal play with a line of 4 or more, hard takes the drawing move
    /// that best prepares a fork.
    ///
    /// Under a limit hard first finds a move that holds, or in a won game one that wins, and spends the
    /// rest on a better one. With none of those it takes the first in [rank](PartialAnalysis::ranking).
    /// [`decide`](Self::decide) tells when the move is not proved best.
    #[inline]
    fn choose_move(
        &mut self,
        level: Level,
        board: Board,
        player: Player,
        random: impl FnMut() -> u32,
    ) -> Result<Option<usize>, LookupError> {
        Ok(self.decide(level, board, player, random)?.map(Decision::square))
    }

    /// As [`choose_move`](Self::choose_move), and says whether the limit made hard guess.
    #[inline]
    fn decide(
        &mut self,
        level: Level,
        board: Board,
        player: Player,
        mut random: impl FnMut() -> u32,
    ) -> Result<Option<Decision>, LookupError> {
        if self.is_built_in() {
            let square = level.choose_move(standard(board)?, player, random);
            return Ok(square.map(|square| Decision { square: square.index(), is_guess: false }));
        }
        check(self, board, player)?;
        if board.is_game_over() {
            return Ok(None);
        }
        let mut is_guess = false;
        let squares = tactics::candidates(level, board, player, &mut random, || {
            let squares;
            (squares, is_guess) = hard::choose(self, board, player)?;
            Ok(squares)
        })?;
        Ok(pick(squares, random()).map(|square| Decision { square, is_guess }))
    }
}

/// Checks a question, and gives it the whole of any limit.
#[inline]
fn begin(
    oracle: &mut (impl Oracle + ?Sized),
    board: Board,
    player: Player,
) -> Result<(), LookupError> {
    oracle.begin();
    check(oracle, board, player)
}

#[inline]
fn check(oracle: &(impl Oracle + ?Sized), board: Board, player: Player) -> Result<(), LookupError> {
    if board.rules() != oracle.rules() {
        Err(LookupError::OtherRules)
    } else if oracle.is_built_in() {
        Ok(())
    } else {
        check_counts(board, player)
    }
}

fn find_best_move(
    oracle: &mut (impl Oracle + ?Sized),
    board: Board,
    player: Player,
) -> Result<Option<usize>, LookupError> {
    match tactics::forced(board, player) {
        0 => {}
        only if only.is_power_of_two() => return Ok(squares_of(only).next()),
        several => return Ok(oracle.merits(board, player).favourite(several)),
    }
    let best = evaluation(oracle, board, player)?;
    favourite_move(oracle, board, player, best, &oracle.merits(board, player))
}

#[inline]
fn read_all(
    oracle: &mut (impl Oracle + ?Sized),
    board: Board,
    player: Player,
    effort: Effort,
) -> Result<(Option<Evaluation>, Moves), LookupError> {
    match board.outcome() {
        Some(outcome) => Ok((Some(Evaluation::at_end(outcome, player)), Moves::new())),
        None => oracle.read_all(board, player, effort),
    }
}

#[inline]
fn read_whole(
    oracle: &mut (impl Oracle + ?Sized),
    board: Board,
    player: Player,
) -> Result<(Evaluation, Moves), LookupError> {
    begin(oracle, board, player)?;
    let (evaluation, moves) = read_all(oracle, board, player, Effort::AllOrNothing)?;
    Ok((evaluation.ok_or(LookupError::Damaged)?, moves))
}
