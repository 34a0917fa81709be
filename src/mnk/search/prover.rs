use core::ops::ControlFlow;

use super::{bounds::is_hopeless, lines::Lines, memory::Memory};
use crate::{
    mnk::{Board, LookupError, Rules, images::Images, oracle::Source, squares_of},
    rules::{Evaluation, Player, Verdict},
};

const NODES_BETWEEN_WATCHES: u64 = 1 << 14;

pub(super) struct Prover<'a> {
    rules: Rules,
    memory: Memory<'a>,
    nodes: &'a mut u64,
    watcher: &'a dyn Fn(u64) -> ControlFlow<()>,
}

type Proof = Result<bool, LookupError>;

impl<'a> Prover<'a> {
    pub(super) fn new(
        rules: Rules,
        memory: &'a mut [u64],
        nodes: &'a mut u64,
        watcher: &'a dyn Fn(u64) -> ControlFlow<()>,
    ) -> Self {
        Self { rules, memory: Memory(memory), nodes, watcher }
    }

    fn wins_within(&mut self, board: Board, mover: Player, attacker: Player, plies: u8) -> Proof {
        let [own, other] = board.sides(attacker);
        let moves = (plies + u8::from(mover == attacker)) / 2;
        let attack = Lines::open_to(self.rules, own, other).helped(0, moves);
        let defence = Lines::open_to(self.rules, other, own);
        if mover == attacker {
            self.attack([own, other], &attack, &defence, moves)
        } else {
            self.defend([own, other], &attack, &defence, moves)
        }
    }

    fn visit(&mut self) -> Result<(), LookupError> {
        *self.nodes += 1;
        if *self.nodes % NODES_BETWEEN_WATCHES == 0 && (self.watcher)(*self.nodes).is_break() {
            return Err(LookupError::Stopped);
        }
        Ok(())
    }

    fn attack(&mut self, marks: [u32; 2], attack: &Lines, defence: &Lines, moves: u8) -> Proof {
        self.visit()?;
        if attack.threats() != 0 {
            return Ok(true);
        }
        let threats = defence.threats();
        if is_hopeless(attack) || threats.count_ones() > 1 {
            return Ok(false);
        }
        let [own, other] = Images::of(self.rules, marks).least();
        let key = u64::from(own) << 25 | u64::from(other);
        if let Some(wins) = self.memory.recall(key, moves) {
            return Ok(wins);
        }
        let mut wins = false;
        for square in ordered(attack, defence, threats) {
            let helped = attack.helped(square, moves - 1);
            if self.defend(
                [marks[0] | square, marks[1]],
                &helped,
                &defence.blocked(square),
                moves - 1,
            )? {
                wins = true;
                break;
            }
        }
        self.memory.note(key, moves, wins);
        Ok(wins)
    }

    fn defend(&mut self, marks: [u32; 2], attack: &Lines, defence: &Lines, moves: u8) -> Proof {
        self.visit()?;
        if defence.threats() != 0 || attack.squares() == 0 {
            return Ok(false);
        }
        let threats = attack.threats();
        if threats.count_ones() > 1 {
            return Ok(true);
        }
        for square in ordered(attack, defence, threats) {
            let helped = defence.helped(square, moves);
            if !self.attack(
                [marks[0], marks[1] | square],
                &attack.blocked(square),
                &helped,
                moves,
            )? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn ordered(attack: &Lines, defence: &Lines, forced: u32) -> impl Iterator<Item = u32> + use<> {
    let mut weights = [0; 32];
    let mut squares = forced;
    if forced == 0 {
        squares = attack.squares() | defence.squares();
        attack.weigh(&mut weights, 2);
        defence.weigh(&mut weights, 1);
    }
    core::iter::from_fn(move || {
        let square = 1 << squares_of(squares).max_by_key(|&square| weights[square % 32])?;
        squares ^= square;
        Some(square)
    })
}

impl Source for Prover<'_> {
    fn read(&mut self, board: Board, player: Player) -> Result<Evaluation, LookupError> {
        let empty = board.empty_mask().count_ones() as u8;
        for (verdict, attacker, soonest) in
            [(Verdict::Win, player, 1), (Verdict::Loss, player.opponent(), 2)]
        {
            if self.wins_within(board, player, attacker, empty)? {
                let mut plies = soonest;
                while !self.wins_within(board, player, attacker, plies)? {
                    plies += 2;
                }
                return Ok(Evaluation::new(verdict, plies));
            }
        }
        Ok(Evaluation::new(Verdict::Draw, empty))
    }

    fn concedes(&mut self, board: Board, player: Player, goal: Evaluation) -> Proof {
        let plies = goal.plies().saturating_sub(1);
        match goal.result() {
            Verdict::Win => self.wins_within(board, player, player.opponent(), plies),
            Verdict::Draw => Ok(!self.wins_within(board, player, player, plies)?),
            Verdict::Loss => {
                Ok(!self.wins_within(board, player, player, plies.saturating_sub(1))?)
            }
        }
    }
}
