//! `resign`, and what a review says to a player who resigned.

use tictactoe::Outcome;

use crate::maps::free_cells;
use crate::minimax::{Minimax, outcome};
use crate::piped::{assert_has, assert_lacks, assert_transcript, play, replies};
use crate::positions::{Reply, in_every_3x3_position};

const WON: &str = "--size 4 --win-length 3 --moves \"1,1 0,0\"";
const COULD_WIN: &str = "Player 1 resigned, but could still have forced a win.";

#[test]
fn resigning_scores_a_win_for_the_other_side() {
    assert_transcript("resign", "--size 3", "1 1|resign|y|0|resign|n");
}

#[test]
fn on_3x3_the_lines_end_with_what_was_given_up_unless_the_game_was_lost() {
    let mut minimax = Minimax::new(3);
    for Reply { game_map, mark, lines } in in_every_3x3_position("resign|review", "review") {
        let free = free_cells(&game_map).into_iter();
        let best = free.map(|cell| minimax.score(&game_map, cell, mark)).max().unwrap();
        let told = lines.iter().filter(|line| line.contains("resigned")).count();
        let result = match outcome(best) {
            Outcome::Win => "a win",
            Outcome::Draw => "a draw",
            Outcome::Loss => {
                assert_eq!(told, 0, "{game_map:?}");
                continue;
            }
        };
        let truth =
            format!("Player {} resigned, but could still have forced {result}.", mark.code());
        let last = lines.iter().take_while(|line| !line.is_empty()).last();
        assert_eq!((last, told), (Some(&truth), 1), "{game_map:?}");
    }
}

#[test]
fn a_starter_who_gives_up_a_won_game_is_told_so_last() {
    let output = play(WON, "resign|review");
    let no_mistakes = "No mistakes: every move kept the best result.";
    let starter_wins = "On this board, whoever starts can force a win.";
    assert_eq!(replies(&output, "review"), [[no_mistakes, starter_wins, COULD_WIN]]);
}

#[test]
fn the_seat_is_named_however_the_game_is_played() {
    for (flags, answers, seat, result) in [
        ("--classic", "o|1,1|resign", 2, "a draw"),
        ("--classic", "o|1,1|1,2|resign", 1, "a win"),
        ("--size 3 --screen-reader", "0 0|1 0|resign", 1, "a win"),
        ("--size 3 --computer hard --first 2", "resign", 1, "a draw"),
        ("--size 3", "0 0|1|resign", 2, "a draw"), // At the row prompt.
        ("--size 3", "0 0|1 0|draw|review|retry 2|resign", 2, "a draw"),
        ("--size 3", "0 0|resign|retry 9", 2, "a draw"), // No practice began.
        ("--size 9 --win-length 3 --first 2", "resign", 2, "a win"),
        ("--size 15 --win-length 5", "5 7|0 0|6 7|14 0|7 7|0 14|resign", 1, "a win"),
    ] {
        let output = play(flags, &format!("{answers}|review"));
        let line = format!("\nPlayer {seat} resigned, but could still have forced {result}.\n");
        assert_has(&output, &line);
    }
}

#[test]
fn nothing_is_said_of_a_game_that_ended_in_another_way() {
    for answers in
        ["draw", "resign|retry 2|0 0|draw", "resign|retry 1|1 1|0 0|2 1|3 3|0 1", "resign|y|draw"]
    {
        let output = play(WON, &format!("{answers}|review"));
        assert_eq!(replies(&output, "review").len(), 1, "{output}");
        assert_lacks(&output, "resigned");
    }
}

#[test]
fn nothing_is_said_of_an_unsolved_position_or_in_a_review_with_a_number() {
    let output = play("--size 15 --win-length 5", "7 7|resign|review");
    assert_eq!(replies(&output, "review"), [["Could not solve move 1."]]);
    assert_lacks(&play(WON, "resign|review 2"), "resigned");
}
