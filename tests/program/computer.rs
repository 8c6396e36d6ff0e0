//! Games against the computer.

use itertools::Itertools;

use crate::piped::{assert_has, assert_transcript, play};

/// The cells that the computer played, as `column row`.
fn replies(output: &str) -> Vec<String> {
    let moves = output.lines().filter_map(|line| line.strip_prefix("Computer plays column "));
    moves.map(|cell| cell.replace(", row", "")).collect()
}

/// The computer's reply to the last of `answers`, for each of many seeds.
fn last_replies(flags: &str, answers: &str) -> Vec<String> {
    let reply = |seed| replies(&play(&format!("{flags} --seed {seed}"), answers)).pop().unwrap();
    (0..40).map(reply).sorted().dedup().collect()
}

#[test]
fn a_game_at_each_level() {
    assert_transcript("easy", "--computer easy --seed 18", "3|0 0|1 1|2 2|n");
    // Opposite corners lead to a fork, which beats medium and not hard.
    assert_transcript("medium", "--computer --seed 4", "3|0 0|2 2|0 2|0 1|n");
    assert_transcript("hard", "--computer hard --seed 4", "3|0 0|2 2|0 1|n");
}

#[test]
fn undo_goes_back_to_the_players_own_turn() {
    let flags = "--size 3 --computer hard --first 2 --seed 11";
    assert_transcript("computer_undo", flags, "undo|1 1|undo|undo|draw|n");
}

#[test]
fn the_classic_computer_takes_the_other_mark_and_is_named_by_it() {
    let flags = "--classic --computer hard --first 2 --seed 11";
    assert_transcript("classic_computer", flags, "o|2,1|3,1|no");
    assert_has(&play(flags, "x"), "(O)");
}

#[test]
fn equal_moves_are_chosen_at_random_and_worse_ones_never() {
    assert_eq!(last_replies("--size 3 --computer hard", "1 1"), ["0 0", "0 2", "2 0", "2 2"]);
    assert_eq!(last_replies("--size 3 --computer hard", "0 2"), ["1 1"]);
}

#[test]
fn a_seed_repeats_a_game_whatever_hints_and_undos_come_between() {
    let flags = "--size 9 --win-length 5 --computer easy --seed 7";
    let straight = replies(&play(flags, "0 0|8 8|0 8"));
    assert_eq!(replies(&play(flags, "hint|0 0|8 8|hint|0 8")), straight);
    let undone = replies(&play(flags, "0 0|8 0|undo|8 8|0 8"));
    assert_eq!(undone[2..], straight[1..]);
}

#[test]
fn games_vary_with_no_seed_and_within_a_sitting() {
    let flags = "--size 9 --computer easy --first 2";
    assert!(!(0..20).map(|_| replies(&play(flags, ""))).all_equal());
    let sitting = play(&format!("{flags} --seed 1"), &"draw|y|".repeat(20));
    assert!(!replies(&sitting).iter().all_equal());
}

#[test]
fn easy_stays_near_the_marks() {
    let near = last_replies("--size 30 --win-length 5 --computer easy", "29 0");
    assert!(near.len() > 4);
    for cell in near {
        let (column, row) =
            cell.split(' ').map(|n| n.parse::<u8>().unwrap()).collect_tuple().unwrap();
        assert!(column >= 27 && row <= 2, "{cell}");
    }
}
