//! Finds where another best move beats careful more often than the rule's does.
//!
//! It solves the game on a graph with one node for all the positions that are signed alike, which
//! is small. A false likeness could only cost a few wins: the walk still checks every move.

use std::{
    collections::{HashMap, HashSet},
    vec,
    vec::Vec,
};

use rayon::prelude::*;

use super::view::{Avoided, PLAIN_SIGNER, Sides, View};
use crate::mnk::{squares_of, strategy::rule::Rule};

/// A trap costs about a byte, and must add this much to the chance of winning a game.
const LEAST_GAIN: f64 = 2e-4;
/// A move that meets a trap takes three times as long, so each meeting is charged this much of that chance.
const TOLL: f64 = 0.09;
/// Chances that differ by less are equal, but for rounding.
const ROUNDING: f64 = 1e-9;
/// The first pass sets every trap. Each later one drops those that games then meet too seldom.
const PASSES: usize = 3;

/// The rivals of each trap that is worth its bytes and its time.
pub(super) fn find(rule: &Rule<'_>) -> Avoided {
    let mut graph = Graph::explore(rule);
    graph.keep_best_moves();
    let mut visits = vec![1.0; graph.nodes.len()];
    let mut played = Vec::new();
    for _ in 0..PASSES {
        played = graph.set_traps(&visits);
        visits = graph.visits(&played);
    }

    let (mut avoided, mut seen) = (Avoided::default(), HashSet::new());
    for ((node, moves), visits) in graph.nodes.iter().zip(played).zip(visits) {
        let view = View::new(rule, node.sides);
        // The same open lines can come again with more marks. The reader sees no difference.
        if moves != node.by_rule && visits > 0.0 && seen.insert(likeness(&view)) {
            avoided.insert(&view, view.rivals(moves));
        }
    }
    avoided
}

fn likeness(view: &View<'_>) -> [u32; 2] {
    [view.survey.fingerprint, view.signatures(PLAIN_SIGNER).position]
}

#[derive(Clone, Copy)]
enum Next {
    Won,
    Drawn,
    Node(usize),
}

struct Node {
    sides: Sides,
    /// Careful's moves, among which are the best ones, and where each leads.
    edges: Vec<(u32, Next)>,
    /// The best moves on open lines.
    best: u32,
    /// Those of them that the rule picks.
    by_rule: u32,
}

impl Node {
    fn new(sides: Sides) -> Self {
        Self { sides, edges: Vec::new(), best: 0, by_rule: 0 }
    }

    fn edges_in(&self, moves: u32) -> impl Iterator<Item = (u32, Next)> + Clone {
        self.edges.iter().copied().filter(move |(bit, _)| bit & moves != 0)
    }
}

/// Every node comes before those that it leads to, and the first is the empty board.
struct Graph<'a> {
    rule: &'a Rule<'a>,
    nodes: Vec<Node>,
}

impl<'a> Graph<'a> {
    fn explore(rule: &'a Rule<'a>) -> Self {
        let (mut nodes, mut done) = (vec![Node::new([0, 0])], 0);
        while done < nodes.len() {
            let layer: Vec<_> = nodes[done..].par_iter().map(|node| sequels(rule, node)).collect();
            let mut places = HashMap::new();
            for sequels in layer {
                for (bit, sequel) in sequels {
                    let next = sequel.map_or_else(
                        |end| end,
                        |(likeness, sides)| {
                            Next::Node(*places.entry(likeness).or_insert_with(|| {
                                nodes.push(Node::new(sides));
                                nodes.len() - 1
                            }))
                        },
                    );
                    nodes[done].edges.push((bit, next));
                }
                done += 1;
            }
        }
        Self { rule, nodes }
    }

    /// Minimax, where a value is more for a sooner win and less for a sooner loss.
    fn keep_best_moves(&mut self) {
        let mut values = vec![0i8; self.nodes.len()];
        for (index, node) in self.nodes.iter_mut().enumerate().rev() {
            let value = |&(_, next): &(u32, Next)| match next {
                Next::Won => i8::MAX,
                Next::Drawn => 0,
                Next::Node(reply) => values[reply].signum() - values[reply],
            };
            let top = node.edges.iter().map(value).max().unwrap_or(0);
            let best: u32 =
                node.edges.iter().filter(|edge| value(edge) == top).map(|edge| edge.0).sum();
            values[index] = top;

            // Hard opens on any best square, and has no choice worth making where it wins or blocks.
            let view = View::new(self.rule, node.sides);
            (node.best, node.by_rule) = match index > 0 && view.survey.is_quiet {
                true => (best & view.open(), view.highest(best & view.open())),
                false => (0, best),
            };
        }
    }

    /// The moves in each node, given how often games come there with the strategy to move.
    fn set_traps(&self, visits: &[f64]) -> Vec<u32> {
        let mut played = vec![0; self.nodes.len()];
        // The strategy's chance of winning if it is to move, and if careful is.
        let (mut ours, mut theirs) = (vec![0.0; played.len()], vec![0.0; played.len()]);
        for (index, node) in self.nodes.iter().enumerate().rev() {
            let after_ours = |(_, next)| match next {
                Next::Won => 1.0,
                Next::Drawn => 0.0,
                Next::Node(next) => theirs[next],
            };
            let after_theirs =
                |(_, next)| if let Next::Node(next) = next { ours[next] } else { 0.0 };

            let by_rule = mean(node.edges_in(node.by_rule).map(after_ours));
            let most = node.edges_in(node.best).map(after_ours).fold(0.0, f64::max);
            let (moves, chance) = if (most - by_rule - TOLL) * visits[index] >= LEAST_GAIN {
                let traps = node.edges_in(node.best).filter(|&at| after_ours(at) > most - ROUNDING);
                (View::new(self.rule, node.sides).highest(traps.map(|edge| edge.0).sum()), most)
            } else {
                (node.by_rule, by_rule)
            };
            theirs[index] = mean(node.edges_in(!0).map(after_theirs));
            (played[index], ours[index]) = (moves, chance);
        }
        played
    }

    /// How often the strategy is to move in each node, in one game that it begins and one that it does not.
    fn visits(&self, played: &[u32]) -> Vec<f64> {
        let (mut ours, mut theirs) = (vec![0.0; played.len()], vec![0.0; played.len()]);
        (ours[0], theirs[0]) = (1.0, 1.0);
        for (index, node) in self.nodes.iter().enumerate() {
            let share = |moves: u32, visits: f64, onward: &mut [f64]| {
                let each = visits / node.edges_in(moves).count() as f64;
                for (_, next) in node.edges_in(moves) {
                    if let Next::Node(next) = next {
                        onward[next] += each;
                    }
                }
            };
            share(played[index], ours[index], &mut theirs);
            share(!0, theirs[index], &mut ours);
        }
        ours
    }
}

/// A position that a move leads to, with its likeness, or else how the game has ended.
type Sequel = Result<([u32; 2], Sides), Next>;

fn sequels(rule: &Rule<'_>, node: &Node) -> Vec<(u32, Sequel)> {
    let [mine, theirs] = node.sides;
    let moves = View::new(rule, node.sides).careful();
    let sequel = |bit: u32| {
        if rule.rules.has_line32(mine | bit) {
            return Err(Next::Won);
        }
        let view = View::new(rule, [theirs, mine | bit]);
        if view.open() == 0 {
            Err(Next::Drawn)
        } else {
            Ok((likeness(&view), [theirs, mine | bit]))
        }
    };
    squares_of(moves).map(|square| (1 << square, sequel(1 << square))).collect()
}

fn mean(chances: impl Iterator<Item = f64> + Clone) -> f64 {
    chances.clone().sum::<f64>() / chances.count().max(1) as f64
}
