//! Chooses among moves that no proof tells apart, by alpha-beta search. It only ever guesses.

mod evaluation;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::budget::{Budget, OutOfWork, price};
use super::position::{Position, Spot, Threats};
use super::table::Table;
use super::threats::Search;
use crate::game::Mark;
use evaluation::{Evaluation, Score};

/// A line completed at the root. Each ply on the way to it takes one off, so quick wins are best.
const WIN: Score = 1_000_000_000;
/// Above any evaluation, and below any win.
const DECIDED: Score = WIN - 100_000;

/// How far there is still to look, in half plies.
type Depth = i8;
const PLY: Depth = 2;
/// The answer to an open three is one of few, so it costs less. A forced block costs nothing.
const DEFENCE: Depth = 1;
/// With no depth left, open threes are still answered, down to here.
const FLOOR: Depth = -4;

/// A position counts as won if the player to move has a VCF of up to this many fours.
const FOURS: u8 = 4;
/// Such a win is scored as if it came this many plies later.
const VCF_PLIES: Score = 10;

/// How many moves are tried at the root, and in each position below it.
const ROOT_WIDTH: usize = 20;
const WIDTH: usize = 12;
/// Late move reduction: after this many, a move must show promise two plies less deep.
const EARLY_MOVES: usize = 3;
/// Futility pruning: in the last two plies, a half ply is taken to gain no more than this.
const MOST_GAINED: Score = 10_000;

type Moves = SmallVec<[Spot; 32]>;

/// What a search of one position found.
#[derive(Clone, Copy)]
struct Entry {
    depth: Depth,
    at_least: Score,
    at_most: Score,
    best: u16,
}

/// Each call is lent a threat [`Search`], which has the position and the budget, and finds VCFs.
pub struct Lookahead {
    evaluation: Evaluation,
    table: Table<Entry>,
    /// How many moves have been made since the root.
    ply: Score,
    /// Whether to use the pruning that can change a score. Only tests turn it off.
    is_selective: bool,
}

impl Lookahead {
    pub fn new(position: &Position, budget: &mut Budget) -> Self {
        let _ = budget.spend(
            price::TABLE + price::SCORED_CELL * position.windows().len() * position.win_length(),
        );
        Self {
            evaluation: Evaluation::new(position),
            table: Table::new(),
            ply: 0,
            is_selective: true,
        }
    }

    /// The equally best of `moves`, by iterative deepening for as long as the budget lasts.
    /// With no mark to build on or to block, it has no opinion.
    pub fn choose(&mut self, search: &mut Search, mark: Mark, mut moves: Vec<Spot>) -> Vec<Spot> {
        moves.retain(|&spot| self.evaluation.priority(spot, mark) > 0);
        moves.sort_by_key(|&spot| Reverse(self.evaluation.priority(spot, mark)));
        moves.truncate(ROOT_WIDTH);
        let mut best = Vec::new();
        for depth in (0..30).map(|plies| plies * PLY) {
            let mut top = -WIN;
            for index in 0..moves.len() {
                // The bound is one under the top score, so that a tie gets its exact score.
                let spot = moves[index];
                let scout = (index > 0).then_some(depth);
                let Ok(score) = self.try_move(search, (mark, spot), scout, depth, top - 1, WIN)
                else {
                    return best;
                };
                if score > top {
                    top = score;
                    best = vec![spot];
                    moves[..=index].rotate_right(1);
                } else if score == top {
                    best.push(spot);
                }
            }
            if top.abs() > DECIDED {
                break;
            }
        }
        best
    }

    /// The score of the position for `mark`, who is to move, looking `depth` ahead.
    ///
    /// A result between `alpha` and `beta` is exact. One of `alpha` or less means that the true
    /// score is no higher than it, and one of `beta` or more that it is no lower.
    fn negamax(
        &mut self,
        search: &mut Search,
        mark: Mark,
        depth: Depth,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, OutOfWork> {
        match (search.threats(mark)?, search.threats(mark.other())?) {
            (Threats::None, Threats::None) => {}
            (Threats::None, Threats::One(block)) => {
                return self.after(search, (mark, block), depth, alpha, beta);
            }
            (Threats::None, Threats::Two(..)) => return Ok(self.ply + 1 - WIN),
            _ => return Ok(WIN - self.ply),
        }
        let hash = search.position.hash(mark);
        let known = self.table.get(hash);
        match known
            .filter(|known| known.depth == depth || (self.is_selective && known.depth > depth))
        {
            Some(Entry { at_least, at_most, .. }) if at_least >= beta || at_least == at_most => {
                return Ok(at_least);
            }
            Some(Entry { at_most, .. }) if at_most <= alpha => return Ok(at_most),
            _ => {}
        }
        if search.vcf(mark, FOURS)?.is_some() {
            return Ok(WIN - self.ply - VCF_PLIES);
        }

        // With no depth left, the search goes on only to see if things are worse than they look.
        let score = self.evaluation.score(mark);
        let ceiling = if depth <= 0 { score } else { WIN };
        let is_futile = self.is_selective
            && (1..=2 * PLY).contains(&depth)
            && score + MOST_GAINED * Score::from(depth) <= alpha;
        if depth <= FLOOR || ceiling <= alpha || is_futile {
            return Ok(score);
        }
        let faces_open_three = search.vcf(mark.other(), 1)?.is_some();
        let mut moves = if faces_open_three {
            self.defences(search, mark)
        } else if depth > 0 {
            self.best_moves(search, mark)?
        } else {
            return Ok(score);
        };
        let rest = if faces_open_three { depth - DEFENCE } else { depth - PLY };
        if let Some(index) =
            known.and_then(|known| moves.iter().position(|&spot| spot == known.best.into()))
        {
            moves[..=index].rotate_right(1);
        }
        let Some(&first) = moves.first() else { return Ok(score) };

        let mut top = -WIN;
        let mut best = first;
        for (index, &spot) in moves.iter().enumerate() {
            let is_late = self.is_selective && !faces_open_three && index >= EARLY_MOVES;
            let scout_depth = if is_late { (rest - 2 * PLY).max(rest.min(0)) } else { rest };
            let scout = (index > 0).then_some(scout_depth);
            let score = self.try_move(search, (mark, spot), scout, rest, alpha.max(top), beta)?;
            if score > top {
                top = score;
                best = spot;
            }
            if top >= beta {
                break;
            }
        }
        let top = top.min(ceiling);
        let at_least = if top > alpha { top } else { -WIN };
        let at_most = if top < beta { top } else { WIN };
        self.table.insert(hash, Entry { depth, at_least, at_most, best: best as u16 });
        Ok(top)
    }

    /// [`after`](Self::after), by principal variation search: most moves are no better than
    /// `alpha`, and a `scout` search to that depth, which asks only this, shows it far sooner.
    fn try_move(
        &mut self,
        search: &mut Search,
        play: (Mark, Spot),
        scout: Option<Depth>,
        depth: Depth,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, OutOfWork> {
        if let Some(scout) = scout {
            let score = self.after(search, play, scout, alpha, alpha + 1)?;
            if score <= alpha || (scout == depth && score >= beta) {
                return Ok(score);
            }
        }
        self.after(search, play, depth, alpha, beta)
    }

    /// The score of a move, for the player who makes it.
    fn after(
        &mut self,
        search: &mut Search,
        (mark, spot): (Mark, Spot),
        depth: Depth,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, OutOfWork> {
        let each_window = price::WINDOW_OF_MOVE + price::SCORED_CELL * search.position.win_length();
        search
            .budget
            .spend(price::MOVE + each_window * search.position.windows_through(spot).len())?;
        let were_near = self.evaluation.play(search.position, mark, spot);
        self.ply += 1;
        let reply = self.negamax(search, mark.other(), depth, -beta, -alpha);
        self.ply -= 1;
        self.evaluation.take_back(search.position, mark, spot, were_near);
        Ok(-reply?)
    }

    /// The relevancy zone of the VCF that was just found, best first.
    fn defences(&self, search: &Search, mark: Mark) -> Moves {
        let mut moves = Moves::from_slice(search.vcf_zone());
        moves.sort_unstable_by_key(|&spot| (Reverse(self.evaluation.priority(spot, mark)), spot));
        moves.dedup();
        moves
    }

    /// The moves with the highest priority, best first.
    fn best_moves(&self, search: &mut Search, mark: Mark) -> Result<Moves, OutOfWork> {
        search.budget.spend(price::NEAR_SPOT * self.evaluation.near().len())?;
        let width = if self.is_selective { WIDTH } else { usize::MAX };
        let priority = |spot| self.evaluation.priority(spot, mark);
        let mut moves = Moves::new();
        let mut to_beat = 0;
        for &spot in self.evaluation.near() {
            if priority(spot) > to_beat && search.position.is_empty(spot) {
                let place = moves.partition_point(|&other| priority(other) >= priority(spot));
                moves.insert(place, spot);
                moves.truncate(width);
                to_beat = moves.get(width - 1).map_or(0, |&last| priority(last));
            }
        }
        Ok(moves)
    }
}
