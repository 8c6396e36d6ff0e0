//! Reviews and their lessons: against plain minimax on small boards, and by example on big ones.

use std::collections::HashSet;

use fastrand::Rng;
use itertools::Itertools;
use tictactoe::{Lesson, Level, Mark, Mistake, Move, Outcome, analyze, place, review};

use crate::maps::{
    MANY_MISTAKES, MISSED_DEEP_WIN, SLOW_WIN, TOO_DEEP_TO_SHOW, at, drawn_game, free_cells,
    in_a_row, moves, played, random_game, winner,
};
use crate::minimax::{Minimax, outcome};

/// The moves that a lesson's forced win follows.
fn before_the_win<'a>(game: &'a [Move], mistake: &Mistake) -> &'a [Move] {
    &game[..mistake.index() + usize::from(mistake.after() == Some(Outcome::Loss))]
}

/// Checks that the forced win is legal, and that only its last move completes a line.
fn assert_ends_on_a_line(size: usize, length: usize, start: &[Move], lesson: &Lesson) {
    let (mut game_map, line) = (played(size, start), lesson.forced_win());
    assert!(start.iter().chain(line).tuple_windows().all(|(a, b)| a.mark != b.mark));
    for &play in line {
        assert_eq!(winner(&game_map, &in_a_row(length)), None);
        place(&mut game_map, play).unwrap();
    }
    assert!(lesson.is_complete(), "after {start:?}");
    assert_eq!(winner(&game_map, &in_a_row(length)), Some(line[0].mark));
}

#[test]
fn mistakes_and_their_forced_wins_agree_with_minimax() {
    let mut rng = Rng::with_seed(8);
    // Minimax is slow on a nearly empty 4×4, so its first moves go unchecked.
    for (size, length, first_checked, games) in [(3, 3, 0, 150), (4, 3, 5, 40), (4, 4, 6, 80)] {
        let (mut minimax, mut kinds) = (Minimax::new(length), HashSet::new());
        for _ in 0..games {
            let game = random_game(size, length, usize::MAX, &mut rng);
            let review = review(size, &game, &in_a_row(length)).unwrap();
            assert!(review.unsolved().is_empty());
            for (index, &Move { mark, cell }) in game.iter().enumerate().skip(first_checked) {
                let game_map = played(size, &game[..index]);
                let mut value = |cell| outcome(minimax.score(&game_map, cell, mark));
                let before = free_cells(&game_map).into_iter().map(&mut value).max();
                let (after, lesson) = (Some(value(cell)), review.lesson(index));
                let mistake = review.mistakes().iter().find(|one| one.index() == index);
                assert_eq!([mistake.is_some(), lesson.is_some()], [before != after; 2], "{game:?}");
                let Some((mistake, lesson)) = mistake.zip(lesson) else { continue };
                assert_eq!((mistake.before(), mistake.after()), (before, after));
                assert_eq!(Some(value(lesson.better())), before);
                kinds.insert((before, after));

                let start = before_the_win(&game, mistake);
                assert_ends_on_a_line(size, length, start, &lesson);
                let mut game_map = played(size, start);
                // The quickest win against the longest defence: each move has the top score.
                for (number, &play) in lesson.forced_win().iter().enumerate() {
                    let mut score = |cell| minimax.score(&game_map, cell, play.mark);
                    let top = free_cells(&game_map).into_iter().map(&mut score).max().unwrap();
                    assert_eq!((score(play.cell), top > 0), (top, number % 2 == 0), "{game:?}");
                    place(&mut game_map, play).unwrap();
                }
            }
        }
        assert!(kinds.len() == 3 || (size, length) == (4, 3), "{size},{size},{length}: {kinds:?}");
    }
}

#[test]
fn the_loser_of_a_big_game_is_told_what_to_try() {
    let rules = in_a_row(5);
    for (seed, opening) in (1..).zip(["7,7 8,6", "6,6 8,8 7,5 9,4"]) {
        let mut game = moves(opening);
        while winner(&played(15, &game), &rules).is_none() {
            let (mark, level) = [(Mark::X, Level::Hard), (Mark::O, Level::Medium)][game.len() % 2];
            let cell = level.choose(&played(15, &game), mark, &rules, seed).unwrap();
            game.push(Move { mark, cell });
        }
        let review = review(15, &game, &rules).unwrap();
        let mistake = review.mistakes().last().unwrap();
        assert_eq!((game[mistake.index()].mark, mistake.after()), (Mark::O, Some(Outcome::Loss)));

        let hint = analyze(&played(15, &game[..mistake.index()]), Mark::O, &rules).unwrap();
        assert_ne!(hint.value(mistake.better().unwrap()), Some(Outcome::Loss));
        assert_ne!(mistake.better(), Some(game[mistake.index()].cell));
        let lesson = review.lesson(mistake.index()).unwrap();
        assert_ends_on_a_line(15, 5, before_the_win(&game, mistake), &lesson);
    }
}

#[test]
fn a_slower_win_is_no_mistake_and_nor_is_the_reply_to_it() {
    let review = review(20, &moves(SLOW_WIN), &in_a_row(5)).unwrap();
    assert_eq!(review.mistakes().last().map(Mistake::index), Some(15));
    assert!(review.unsolved().iter().all(|&index| index < 15));
}

#[test]
fn a_win_in_two_is_found_late_in_a_very_long_game() {
    let mut game = drawn_game(99)[..1590].to_vec();
    game.extend(moves("50,80 0,98 51,80 9,98 52,80 19,98 90,90 53,80 80,90 29,98"));
    let review = review(99, &game, &in_a_row(5)).unwrap();
    let missed = review.mistakes().iter().find(|mistake| mistake.index() == 1596).unwrap();
    assert_eq!(missed.before(), Some(Outcome::Win));
    assert!([at(49, 80), at(53, 80)].contains(&missed.better().unwrap()));
}

#[test]
fn every_named_move_with_a_proved_alternative_has_its_lesson_on_request() {
    let game = random_game(15, 5, usize::MAX, &mut Rng::with_seed(1));
    let review = review(15, &game, &in_a_row(5)).unwrap();
    let proved = review.mistakes().iter().filter(|one| one.before().is_some()).collect_vec();
    assert!(proved.len() > 10, "only {}", proved.len());
    for mistake in proved {
        let lesson = review.lesson(mistake.index()).unwrap();
        assert_ends_on_a_line(15, 5, before_the_win(&game, mistake), &lesson);
    }
}

#[test]
fn moves_with_no_quick_win_near_them_get_a_share_of_the_proofs() {
    let review = review(7, &moves("4,5 6,5 0,2 1,3 2,1 0,1"), &in_a_row(6)).unwrap();
    assert_eq!((review.mistakes(), review.unsolved()), (&[][..], &[][..]));
}

/// The loss after the first move is found only in that share, and the win before it only after that.
#[test]
fn half_a_proof_that_comes_late_is_still_completed() {
    let game = moves("5,3 3,4 1,3 4,0 0,0 1,5 2,3 1,2 3,2 4,1 2,2 5,4 3,1 1,1");
    let review = review(6, &game, &in_a_row(4)).unwrap();
    let first = &review.mistakes()[0];
    assert_eq!(
        (first.index(), first.before(), first.after()),
        (0, Some(Outcome::Win), Some(Outcome::Loss))
    );
}

#[test]
fn after_a_missed_win_the_review_looks_harder_for_it_on_the_next_turn() {
    let game = moves(MISSED_DEEP_WIN);
    let review = review(15, &game, &in_a_row(5)).unwrap();
    let missed_wins = review.mistakes().iter().filter(|one| one.before() == Some(Outcome::Win));
    let numbers = missed_wins.map(|mistake| mistake.index() + 1).collect_vec();
    assert!(numbers.contains(&25) && numbers.contains(&27), "{numbers:?}");
}

#[test]
fn a_forced_win_that_stops_short_of_a_line_is_not_called_complete() {
    let game = moves(TOO_DEEP_TO_SHOW);
    let lesson = review(15, &game, &in_a_row(5)).unwrap().lesson(game.len() - 1).unwrap();
    assert_eq!(winner(&played(15, &[&game, lesson.forced_win()].concat()), &in_a_row(5)), None);
    assert!(!lesson.is_complete());
}

#[test]
fn the_defence_in_a_lesson_blocks_a_threat_that_the_game_overlooked() {
    let game = moves(&format!("{TOO_DEEP_TO_SHOW} 5,9 0,0 5,8"));
    let lesson = review(15, &game, &in_a_row(5)).unwrap().lesson(15).unwrap();
    let start = lesson.forced_win().iter().map(|play| play.cell).take(2).collect_vec();
    assert_eq!(start, [at(5, 9), at(5, 8)]);
}

#[test]
fn a_named_move_has_no_lesson_if_every_other_move_loses_too() {
    let (game, rules) = (moves(MANY_MISTAKES), in_a_row(5));
    let before = analyze(&played(15, &game[..11]), Mark::O, &rules).unwrap();
    assert_eq!(before.outcome(), Some(Outcome::Loss));
    let review = review(15, &game, &rules).unwrap();
    assert!(review.mistakes().iter().any(|mistake| mistake.index() == 11));
    assert_eq!(review.lesson(11), None);
}
