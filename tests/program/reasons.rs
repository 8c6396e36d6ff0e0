//! Each `Why` line, and the idea behind each hint, against a naive count of threats.

use std::collections::HashSet;

use fastrand::Rng;
use itertools::Itertools;
use tictactoe::{Cell, GameMap, Mark, Move, Outcome, analyze};

use crate::maps::{
    TOO_DEEP_TO_SHOW, free_cells, in_a_row, played, random_game, spell, threats, with,
};
use crate::minimax::{Minimax, outcome};
use crate::piped::{assert_has, cell_in, play, replies};
use crate::positions::{Reply, in_every_3x3_position};
use crate::why::true_reason;

/// Size, win length, how many random games, and how many of each game's last moves to ask about.
const BOARDS: [(usize, usize, usize, usize); 4] =
    [(3, 3, 60, 9), (4, 3, 10, 16), (4, 4, 30, 16), (9, 5, 3, 6)];

/// A random game. A big one is cut soon after its first threat: from then on its moves are alike.
fn sample(size: usize, length: usize, rng: &mut Rng) -> Vec<Move> {
    let mut game = random_game(size, length, usize::MAX, rng);
    let threatens = |&index: &usize| {
        !threats(&played(size, &game[..=index]), length, game[index].mark).is_empty()
    };
    if let Some(first) = (0..game.len()).find(threatens).filter(|_| size > 4) {
        game.truncate(first + 3);
    }
    game
}

#[test]
fn every_lesson_ends_with_the_first_reason_that_is_true() {
    let mut rng = Rng::with_seed(14);
    for (size, length, games, asked) in BOARDS {
        let mut kinds = HashSet::new();
        for _ in 0..games {
            let game = sample(size, length, &mut rng);
            let numbers = (1..=game.len()).rev().take(asked).collect_vec();
            let answers = format!("draw|review {}", numbers.iter().join("|review "));
            let flags = format!("--size {size} --win-length {length} --moves \"{}\"", spell(&game));
            let spoken = play(&format!("{flags} --screen-reader"), &answers);
            for (number, lesson) in numbers.into_iter().zip_eq(replies(&spoken, "review")) {
                if lesson[1].starts_with("The review has nothing") {
                    continue;
                }
                let (kind, truth) = true_reason(size, length, &game[..number], &lesson);
                assert_has(&lesson.join("\n"), &format!("\n{truth}\nType retry {number} "));
                kinds.insert(kind);
            }
            if size == 3 {
                let classic =
                    |play: &Move| format!("{},{}", play.cell.row + 1, play.cell.column + 1);
                let classic =
                    format!("--classic --moves \"{}\"", game.iter().map(classic).join(" "));
                let outputs =
                    [spoken, play(&flags, &answers), play(&classic, &format!("x|{answers}"))];
                let is_why = |line: &&str| line.starts_with("Why");
                let mut whys = outputs.iter().map(|output| output.lines().filter(is_why).join(" "));
                assert!(whys.all_equal(), "{flags}");
            }
        }
        assert_eq!(kinds.len(), 3, "{size},{size},{length}: {kinds:?}");
    }
}

/// Whether best play from here, with `first` to move, has `winner` make two threats before any line.
fn comes_to_a_fork(mut game_map: GameMap, length: usize, first: Mark, winner: Mark) -> bool {
    for mark in [first, first.other()].into_iter().cycle() {
        if !threats(&game_map, length, mark).is_empty() {
            return false;
        }
        let best = analyze(&game_map, mark, &in_a_row(length)).unwrap().best_moves()[0];
        game_map = with(&game_map, best, mark);
        if threats(&game_map, length, winner).len() >= 2 {
            break;
        }
    }
    true
}

/// The kind and the wording of the idea that is true of a hinted move, if any is.
fn true_idea(
    game_map: &GameMap,
    length: usize,
    Move { mark, cell }: Move,
    follows_a_trap: bool,
    mut value: impl FnMut(Cell) -> Option<Outcome>,
) -> Option<(u8, String)> {
    let rival = mark.other();
    let loses = |cell: &Cell| value(*cell) == Some(Outcome::Loss);
    let losing = free_cells(game_map).into_iter().filter(loses).collect_vec();
    let completes = threats(game_map, length, mark).contains(&cell);
    let blocks = threats(game_map, length, rival).contains(&cell);
    let forks = threats(&with(game_map, cell, mark), length, mark).len() >= 2;
    match value(cell)? {
        Outcome::Loss => {
            assert_eq!(losing, free_cells(game_map));
            Some((0, "Every move loses against best play.".into()))
        }
        Outcome::Win if blocks && forks && !completes => {
            Some((1, "It also makes two threats at once (a fork).".into()))
        }
        Outcome::Win if !blocks && !forks && !completes => {
            assert!(comes_to_a_fork(with(game_map, cell, mark), length, rival, mark), "{cell}");
            Some((2, format!("That move lets {mark} force two threats at once (a fork).")))
        }
        Outcome::Draw if !blocks && !losing.is_empty() => {
            for cell in losing {
                let after = with(game_map, cell, mark);
                assert!(comes_to_a_fork(after, length, rival, rival), "{cell}");
            }
            let rest = format!("losing moves let {rival} force two threats at once (a fork).");
            Some(if follows_a_trap {
                (3, format!("{mark}'s own {rest}"))
            } else {
                (4, format!("The {rest}"))
            })
        }
        _ => None,
    }
}

#[test]
fn a_hint_names_its_idea_whenever_that_is_true_and_never_otherwise() {
    let (mut rng, mut kinds) = (Rng::with_seed(15), HashSet::new());
    for (size, length, games, asked) in BOARDS {
        for _ in 0..games {
            let game = sample(size, length, &mut rng);
            let start = game.len().saturating_sub(asked);
            let answers =
                game[start..].iter().map(|&play| format!("hint|{}", spell(&[play]))).join("|");
            let flags = format!(
                "--size {size} --win-length {length} --seed 1 --moves \"{}\"",
                spell(&game[..start])
            );
            let output = play(&flags, &answers);
            for (index, reply) in (start..game.len()).zip_eq(replies(&output, "hint")) {
                let mut lines = reply.into_iter().skip_while(|line| !line.starts_with("Hint: "));
                let hinted = Move { mark: game[index].mark, cell: cell_in(lines.next().unwrap()) };
                let mut lines = lines.peekable();
                let has_trap = lines.next_if(|line| line.starts_with("It sets a trap")).is_some();
                let game_map = played(size, &game[..index]);
                let analysis = analyze(&game_map, hinted.mark, &in_a_row(length)).unwrap();
                let value = |cell| analysis.value(cell);
                let (kind, truth) = true_idea(&game_map, length, hinted, has_trap, value).unzip();
                assert_eq!(lines.next(), truth.as_deref(), "{game_map:?}");
                kinds.extend(kind);
            }
        }
    }
    assert_eq!(kinds.len(), 5, "{kinds:?}");
}

#[test]
fn in_every_3x3_position_a_hint_ends_with_the_idea_that_minimax_gives() {
    let mut minimax = Minimax::new(3);
    let mut kinds = HashSet::new();
    for Reply { game_map, mark, lines } in in_every_3x3_position(|_| "hint|draw".into(), "hint") {
        let advice = lines.iter().position(|line| line.starts_with("Hint: ")).unwrap();
        let cell = cell_in(&lines[advice]);
        let has_trap = minimax.traps_to_tell(&game_map, cell, mark) > 0;
        let value = |cell| Some(outcome(minimax.score(&game_map, cell, mark)));
        let (kind, truth) = true_idea(&game_map, 3, Move { mark, cell }, has_trap, value).unzip();
        assert_eq!(&lines[advice + 1 + usize::from(has_trap)..], truth.as_slice(), "{game_map:?}");
        kinds.extend(kind);
    }
    assert_eq!(kinds.len(), 5, "{kinds:?}");
}

#[test]
fn the_classic_game_and_the_screen_reader_get_the_same_ideas() {
    let own = "quick win.\nO's own losing moves let X force two threats at once (a fork).\n";
    assert_has(&play("--classic", "x|1,2|hint"), own);
    assert_has(&play("--size 3 --screen-reader", "1 0|hint"), own);
    let wins = "(wins)\nThat move lets X force two threats at once (a fork).\n";
    assert_has(&play("--classic", "x|1,1|1,2|hint"), wins);
    assert_has(&play("--size 3 --screen-reader", "0 0|1 0|hint"), wins);
}

#[test]
fn the_trap_of_the_opposite_corners_is_explained_to_both_sides() {
    let output = play("--size 3", "0,0|1,1|2,2|hint|0,2|hint");
    assert_has(&output, "(draws)\nThe losing moves let X force two threats at once (a fork).\n");
    assert_has(&output, "(wins: blocks O's line)\nIt also makes two threats at once (a fork).\n");
}

#[test]
fn a_line_that_stops_before_its_fork_gets_no_reason_made_up_for_it() {
    let flags = format!("--size 15 --win-length 5 --moves \"{TOO_DEEP_TO_SHOW}\"");
    assert_has(&play(&flags, "draw|review"), "could not be shown to its end.\nType retry 16 ");
}
