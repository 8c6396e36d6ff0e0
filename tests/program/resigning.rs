//! `resign`, and what a review says to a player who resigned.

use itertools::{Itertools, chain};
use tictactoe::{GameMap, Mark, Outcome};

use crate::maps::{MISSED_OPEN_FOUR, cells, free_cells};
use crate::minimax::{Minimax, outcome};
use crate::piped::{assert_has, assert_lacks, assert_transcript, play, replies, tile};
use crate::positions::{Reply, in_every_3x3_position};

const WON: &str = "--size 4 --win-length 3 --moves \"1,1 0,0\"";

/// What ends the review, if this `seat` gave up a `result` in place of move `number`.
fn last_lines(seat: u8, result: &str, number: usize) -> [String; 2] {
    [
        format!("Player {seat} resigned, but could still have forced {result}."),
        format!("Type retry {number} to go back to where Player {seat} resigned. Then type hint."),
    ]
}

#[test]
fn resigning_scores_a_win_for_the_other_side() {
    assert_transcript("resign", "--size 3", "1 1|resign|y|0|resign|n");
}

/// What minimax makes of a position, for `mark` to move.
fn value(minimax: &mut Minimax, game_map: &GameMap, mark: Mark) -> Outcome {
    let free = free_cells(game_map).into_iter();
    outcome(free.map(|cell| minimax.score(game_map, cell, mark)).max().unwrap())
}

fn next_move_on_3x3(game_map: &GameMap) -> usize {
    10 - free_cells(game_map).len()
}

#[test]
fn on_3x3_a_review_ends_with_what_was_given_up_and_the_way_back_unless_the_game_was_lost() {
    let mut minimax = Minimax::new(3);
    let resigned = in_every_3x3_position(|_| "resign|review".into(), "review");
    let drawn = in_every_3x3_position(|_| "draw|review".into(), "review");
    for (Reply { game_map, mark, lines }, usual) in resigned.into_iter().zip_eq(drawn) {
        let result = match value(&mut minimax, &game_map, mark) {
            Outcome::Win => "a win",
            Outcome::Draw => "a draw",
            Outcome::Loss => {
                assert_eq!(lines, usual.lines);
                assert_lacks(&lines.join("\n"), "resigned");
                continue;
            }
        };
        let before_the_lesson = usual.lines.into_iter().take_while(|line| !line.is_empty());
        let ending = last_lines(mark.code(), result, next_move_on_3x3(&game_map));
        assert_eq!(lines, chain(before_the_lesson, ending).collect_vec(), "{game_map:?}");
    }
}

#[test]
fn on_3x3_the_way_back_leads_to_the_same_board_and_a_hint_of_its_value() {
    let mut minimax = Minimax::new(3);
    let obey = |game_map: &GameMap| {
        format!("resign|review|retry {}|hint|draw", next_move_on_3x3(game_map))
    };
    for Reply { game_map, mark, lines } in in_every_3x3_position(obey, "hint") {
        for cell in cells(3) {
            let truth = match Mark::from_code(game_map[cell.row][cell.column]) {
                Some(mark) => mark.to_string(),
                None => match outcome(minimax.score(&game_map, cell, mark)) {
                    Outcome::Win => "+".into(),
                    Outcome::Draw => "=".into(),
                    Outcome::Loss => "-".into(),
                },
            };
            assert_eq!(tile(&lines, cell).trim(), truth, "{game_map:?}");
        }
        let verdict = match value(&mut minimax, &game_map, mark) {
            Outcome::Win => "(wins",
            Outcome::Draw => "(draws",
            Outcome::Loss => "(loses",
        };
        assert_has(lines.iter().find(|line| line.starts_with("Hint: ")).unwrap(), verdict);
    }
}

#[test]
fn a_draw_or_better_is_at_least_a_draw() {
    let output =
        play("--size 7 --win-length 5 --moves \"3,3 2,2\"", "hint|resign|review|retry 3|hint");
    assert_eq!(output.matches("(draws)\n").count(), 2, "{output}");
    let ending = last_lines(1, "at least a draw", 3).join("\n");
    assert_has(&output, &format!("\n{ending}\nDo you"));
}

#[test]
fn an_earlier_mistakes_lesson_is_left_to_review_with_its_number() {
    let output = play("--size 3 --moves \"0,0 0,1 1,0 1,1\"", "resign|review|review 2");
    let [review, lesson] = &replies(&output, "review")[..] else { panic!("{output}") };
    assert!(review[0].starts_with("Move 2: "), "{output}");
    assert_lacks(&review.join("\n"), "Type retry 2");
    assert_eq!(lesson[0], "Move 2 is in ( ), and * was better.");
    // No lesson was shown, so there is none to repeat.
    assert_lacks(&play("--size 3 --moves \"0,0 1,0\"", "resign|review|retry 2"), "You played");
}

#[test]
fn a_game_that_was_resigned_when_unsolved_keeps_its_lesson() {
    let flags = &format!("--size 15 --win-length 5 --moves \"{MISSED_OPEN_FOUR}\"");
    let [resigned, drawn] = ["resign|review", "draw|review"].map(|answers| play(flags, answers));
    assert_has(&resigned, "\nMove 7 is in ( )");
    assert_eq!(replies(&resigned, "review"), replies(&drawn, "review"));
}

#[test]
fn a_starter_who_gives_up_a_won_game_is_told_so_last() {
    let output = play(WON, "resign|review");
    let no_mistakes = "No mistakes: every move kept the best result.";
    let starter_wins = "On this board, whoever starts can force a win.";
    let [could_win, way_back] = last_lines(1, "a win", 3);
    assert_eq!(replies(&output, "review"), [[no_mistakes, starter_wins, &could_win, &way_back]]);
}

#[test]
fn the_seat_is_named_however_the_game_is_played() {
    for (flags, answers, seat, result, number) in [
        ("--classic", "o|1,1|resign", 2, "a draw", 2),
        ("--classic", "o|1,1|1,2|resign", 1, "a win", 3),
        ("--size 3 --screen-reader", "0 0|1 0|resign", 1, "a win", 3),
        ("--size 3 --computer hard --first 2", "resign", 1, "a draw", 2),
        ("--size 3", "0 0|1|resign", 2, "a draw", 2), // At the row prompt.
        ("--size 3", "0 0|1 0|draw|review|retry 2|resign", 2, "a draw", 2),
        ("--size 3", "0 0|resign|retry 9", 2, "a draw", 2), // No practice began.
        ("--size 9 --win-length 3 --first 2", "resign", 2, "a win", 1),
        ("--size 15 --win-length 5", "5 7|0 0|6 7|14 0|7 7|0 14|resign", 1, "a win", 7),
    ] {
        let output = play(flags, &format!("{answers}|review"));
        assert_has(&output, &format!("\n{}\n", last_lines(seat, result, number).join("\n")));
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
