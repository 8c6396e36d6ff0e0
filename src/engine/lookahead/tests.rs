//! The lookahead against plain negamax, which has no table, no bounds and no running sums.

use fastrand::Rng;
use itertools::Itertools;

use super::*;
use crate::engine::budget::Work;
use crate::engine::threats::Memory;

fn plain(search: &mut Search, mark: Mark, depth: Depth, ply: Score) -> Score {
    let evaluation = Evaluation::new(search.position);
    let score = evaluation.score(mark);
    let [wins, blocks] = [mark, mark.other()].map(|mark| search.position.all_threats(mark));
    let mut has_vcf = |mark, fours| matches!(search.vcf(mark, fours), Ok(Some(_)));
    let (moves, rest, ceiling) = match blocks[..] {
        _ if !wins.is_empty() => return WIN - ply,
        [_, _, ..] => return ply + 1 - WIN,
        [_] => (blocks, depth, WIN),
        [] if has_vcf(mark, FOURS) => return WIN - ply - VCF_PLIES,
        [] if depth > FLOOR && has_vcf(mark.other(), 1) => {
            (search.vcf_zone().to_vec(), depth - DEFENCE, if depth > 0 { WIN } else { score })
        }
        [] if depth > 0 => {
            let has_priority = |&spot: &Spot| evaluation.priority(spot, mark) > 0;
            (search.position.empty_spots().filter(has_priority).collect(), depth - PLY, WIN)
        }
        [] => return score,
    };
    let scores = moves.into_iter().unique().map(|spot| {
        search.position.play(mark, spot);
        let reply = plain(search, mark.other(), rest, ply + 1);
        search.position.take_back(spot);
        -reply
    });
    scores.max().map_or(score, |top| top.min(ceiling))
}

#[test]
fn unselective_negamax_keeps_its_contract_with_plain_negamax() {
    let (mut rng, mut undecided) = (Rng::with_seed(9), 0);
    for (size, length, marks) in
        [(5, 4, 6), (6, 4, 12), (6, 5, 10), (7, 5, 20), (7, 6, 22)].repeat(8)
    {
        let mut position = Position::random(size, length, marks, &mut rng);
        if position.winner().is_some() {
            continue;
        }
        let budget = &mut Budget::new(Work::MAX);
        let mut lookahead = Lookahead { is_selective: false, ..Lookahead::new(&position, budget) };
        let mut memory = Memory::new(budget);
        let search = &mut Search::new(&mut position, &mut memory, budget);
        for depth in [0, PLY, 2 * PLY, 3 * PLY] {
            let truth = plain(search, Mark::X, depth, 0);
            let mut negamax =
                |alpha, beta| lookahead.negamax(search, Mark::X, depth, alpha, beta).ok().unwrap();
            assert!((truth..=truth + 5).contains(&negamax(truth + 5, truth + 9)));
            assert!((truth - 5..=truth).contains(&negamax(truth - 9, truth - 5)));
            assert_eq!(negamax(-WIN, WIN), truth, "depth {depth} on {size},{size},{length}");
            undecided += usize::from(truth.abs() < DECIDED);
        }
    }
    assert!(undecided > 50, "{undecided}");
}

#[test]
fn the_evaluation_favours_the_side_with_the_better_windows() {
    let mut position = Position::random(9, 5, 0, &mut Rng::with_seed(0));
    position.play(Mark::X, 40); // The centre.
    position.play(Mark::O, 0); // A corner.
    let evaluation = Evaluation::new(&position);
    assert!(evaluation.score(Mark::X) > 0 && evaluation.score(Mark::O) < 0);
}
