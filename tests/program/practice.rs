//! `retry`, and the practice game that it starts.

use itertools::Itertools;

use crate::piped::{
    ABOUT_PRACTICE, COLUMN, RESTORE, WAY_BACK, assert_ends, assert_has, assert_lacks,
    assert_transcript, play, replies,
};

/// The person's move 3 loses, and so does every move after it.
const LOST_AT_3: &str = "--size 3 --computer --moves \"1,0 1,1 1,2 2,0 0,2 2,2 0,0 2,1\"";
const FULL_BOARD: &str = "--moves \"0,0 1,1 2,2 1,0 1,2 0,2 2,0 2,1 0,1\"";

/// The move, up to 9, from which each practice began.
fn practice_starts(output: &str) -> String {
    let starts = output.lines().filter_map(|line| line.strip_prefix("Practice from move "));
    starts.map(|rest| &rest[..1]).join(" ")
}

#[test]
fn a_review_and_then_a_retry() {
    let answers = "0 0|1 0|1 1|2 2|0 1|2 1|0 2|review|undo|retry 9|retry 2|1 1|draw|review|moves|n";
    assert_transcript("review_retry", "--size 3", answers);
}

#[test]
fn a_review_and_a_retry_against_the_classic_computer() {
    let flags = "--classic --computer hard --first 2 --seed 11";
    assert_transcript("classic_retry", flags, "o|2,1|3,1|review|retry|undo|board|resign|no");
}

#[test]
fn practice_changes_neither_the_scores_nor_who_starts() {
    let output = play("--size 2 --first alternate", "draw|y|0 0|1 0|1 1|retry 1|0 0|resign|y");
    let scores = output.lines().filter(|line| line.starts_with("Scores")).skip(1).collect_vec();
    assert_eq!(scores, ["Scores , Player 1 : 0 , Player 2 : 1 , Draws : 1"; 3]);
    let mut turns = output.lines().filter_map(|line| line.strip_prefix("Current Player: "));
    assert_eq!(turns.join(""), "1212211");
}

#[test]
fn a_practice_game_says_that_it_is_not_scored_however_it_ends() {
    let line = "That was practice, so it is not scored.\n";
    for (flags, answers, before) in [
        (LOST_AT_3, "retry 8", "\n\n"),
        (&format!("--size 3 {FULL_BOARD}"), "retry|0 1", "\nDraw\n\n"),
        ("--size 3", "resign|retry|retry|draw", "\nDraw\n\n"),
        ("--size 3 --screen-reader", "draw|retry|resign", "Winner!\n\n"),
        ("--classic", "x|draw|retry|resign", "has won the game!\n"),
    ] {
        let output = play(flags, &format!("{answers}|y|x|draw"));
        assert_has(&output, &format!("{before}{line}Scores"));
        let (_, after) = output.split_once(line).unwrap();
        assert_eq!(after.lines().nth(1), Some(WAY_BACK));
        assert_eq!(output.matches(line).count(), 1, "{output}");
    }
    let left_early = play("--size 3", "resign|retry|quit");
    assert_ends(&left_early, "quit\n\nScores , Player 1 : 0 , Player 2 : 1\nByeeeeeeee\n");
}

#[test]
fn undo_after_resign_or_draw_names_the_retry_that_keeps_every_mark() {
    for (flags, answers, next) in [
        ("--size 3 --moves \"0,0\"", "resign", 2),
        ("--size 3", "draw", 1),
        ("--size 3 --computer hard", "0 0|1|draw", 3),
        ("--classic --moves \"1,1 2,2\"", "x|resign|retry 2|resign", 2),
    ] {
        let output = play(flags, &format!("{answers}|undo|moves|retry {next}|moves"));
        assert_has(&output, &format!("\nType retry {next} to go back into this one.\n"));
        assert_has(&output, &format!("\nPractice from move {next}:"));
        let commands = output.split(" moves\n").skip(1).flat_map(|rest| rest.lines().next());
        let commands = commands.collect_vec();
        assert_has(commands[0], "tictactoe ");
        assert_eq!(commands, [commands[0]; 2]);
    }
    for flags in [LOST_AT_3, &format!("--size 3 {FULL_BOARD}")] {
        assert_has(&play(flags, "undo"), "\nType retry to go back into this one.\n");
    }
}

#[test]
fn retry_at_the_computers_move_has_it_move_again() {
    let output = play("--size 3 --computer hard", "0 0|draw|retry 2");
    let board = "   0  1  2\n0  X\n1\n2\n\nComputer plays column 1, row 1\n";
    assert_has(&output, &format!("they are.\n{WAY_BACK}\n{board}"));
}

#[test]
fn a_bare_retry_into_a_lost_position_says_where_to_go_and_that_works_at_once() {
    let lost = "This position is already lost. Type retry 3 to go back to where it turned.";
    let advice = "You played column 1, row 2. The review's move: column 0, row 0.\n";
    for (review, advice) in [("", ""), ("review|", advice)] {
        let output = play(LOST_AT_3, &format!("{review}retry|retry 3|moves|draw"));
        assert_has(
            &output,
            &format!("Practice from move 7: the scores stay as they are.\n{lost}\n"),
        );
        let practice = "Practice from move 3: the scores stay as they are.";
        let which = format!("That is move 3 of the practice game. {WAY_BACK}");
        assert_has(&output, &format!(" retry 3\n{practice}\n{advice}{which}\n   0"));
        assert_has(&output, "--moves \"1,0 1,1\"\n");
        assert_lacks(&output, "Draws");
    }
    assert_lacks(&play(LOST_AT_3, "retry 7"), lost);
    assert_lacks(&play("--size 3 --moves \"0,0 1,0 2,2 2,0\"", "draw|retry"), "already lost");
}

#[test]
fn a_player_who_was_lost_from_the_start_is_told_so() {
    let flags = "--size 4 --win-length 3 --first 2 --computer --moves \"1,1 0,0 2,1 3,3 0,1\"";
    let output = play(flags, "review|retry");
    assert_has(&output, "best result.\nOn this board, whoever starts can force a win.\nDo you");
    let lost = "the scores stay as they are.\nThis position is already lost.";
    assert_has(&output, &format!("{lost}\n{WAY_BACK}\n   0"));
}

#[test]
fn retry_works_at_either_prompt_of_a_practice_game_and_of_no_other() {
    let output = play(LOST_AT_3, "retry 7|0|retry|retry 9|retry|resign|y|0 0|retry");
    assert_eq!(practice_starts(&output), "7 5 3");
    let error = "Error: Make sure you input retry and a move between 1 and 5";
    assert_has(&output, &format!("retry 9\n{error}\n{ABOUT_PRACTICE}\nWhat"));
    assert_eq!(output.matches("retry works after a game").count(), 1);
}

#[test]
fn a_bad_number_is_told_the_range_which_has_the_next_move_only_if_there_can_be_one() {
    let won = "--moves \"0,0 0,1 1,0 1,1 2,0\"";
    for (flags, answers, last) in [
        (won, "retry 6", 5),
        (FULL_BOARD, "retry 10", 9),
        ("", "draw|retry 2", 1),
        ("", "0 0|1 1|draw|retry 0", 3),
        ("", "0 0|1 1|draw|retry 4", 3),
        ("", "0 0|1 1|draw|retry 1 2", 3),
        ("--computer --first 2", "resign|retry 3", 2),
    ] {
        let output = play(&format!("--size 3 {flags}"), answers);
        let error = format!("Error: Make sure you input retry and a move between 1 and {last}");
        assert_eq!(replies(&output, "retry"), [[error]]);
    }
}

#[test]
fn retry_with_the_next_move_starts_from_the_board_as_it_stands() {
    let board = "   0  1  2\n0  X\n1     O\n2\n\nCurrent Player: 1\n";
    let in_practice = format!("That is move 3 of the practice game. {WAY_BACK}");
    for (answers, line) in [
        ("resign", WAY_BACK),
        ("draw", WAY_BACK),
        ("draw|retry 2|1 1", &in_practice),
        ("draw|retry 2|1 1|2", &in_practice),
    ] {
        let output = play("--size 3 --moves \"0,0 1,1\"", &format!("{answers}|retry 3|resign"));
        let practice = "Practice from move 3: the scores stay as they are.";
        assert_has(&output, &format!(" retry 3\n{practice}\n{line}\n{board}{COLUMN}resign\n"));
        let scores = output.lines().filter(|line| line.starts_with("Scores")).collect_vec();
        assert_eq!(scores, [scores[0]; 2]);
    }
}

#[test]
fn a_bare_retry_starts_from_the_board_as_it_stands_only_if_no_person_has_moved() {
    for (flags, answers, starts) in [
        ("", "draw|retry", "1"),
        ("", "0 0|resign|retry|retry", "1 1"),
        ("", "0 0|1 1|resign|retry", "2"),
        ("--computer --first 2 --moves 1,1", "resign|retry", "2"),
    ] {
        let output = play(&format!("--size 3 {flags}"), answers);
        assert_eq!(practice_starts(&output), starts);
        assert_lacks(&output, "Computer plays");
    }
    let output = play("--size 4 --win-length 3 --computer --first 2 --moves 1,1", "resign|retry");
    assert_has(&output, "move 2: the scores stay as they are.\nThis position is already lost.\n");
}

#[test]
fn retry_repeats_the_two_moves_of_the_last_lesson_if_it_goes_back_to_that_move() {
    // Moves 2 and 3 are mistakes, and so is move 4, which a bare review shows.
    let reminders = |answers: &str| {
        let output = play("--size 3 --moves \"0,0 1,0 2,1 2,0\"", &format!("draw|{answers}"));
        output.lines().filter(|line| line.starts_with("You played")).join("\n")
    };
    let move_2 = "You played column 1, row 0. The review's move: column 1, row 1.";
    for answers in [
        "review 2|retry 2",
        "review|review 2|review 1|retry 9|retry 2",
        "review 2|retry 3|retry 2",
        "review 2|retry 2|retry 2", // The second retry goes back to no move.
        "review 2|retry 2|2 2|retry 2", // The second retry is of another move.
        "review 2|retry 2|1 0|draw|retry 2", // And here, of another game.
    ] {
        assert_eq!(reminders(answers), move_2, "{answers}");
    }
    for answers in [
        "retry 2",
        "retry",
        "review 2|retry 1",
        "review 2|review|retry 2",
        "review 2|retry 3|undo|2 2|retry 2",
        "review 2|y|0 0|1 0|draw|retry 2",
    ] {
        assert_eq!(reminders(answers), "", "{answers}");
    }
}

#[test]
fn only_a_persons_move_is_repeated_and_in_the_games_own_notation() {
    let output = play("--size 3 --computer --moves \"0,0 1,0\"", "draw|review|retry 2");
    assert_has(&output, "\nMove 2 is in ( )");
    assert_lacks(&output, "You played");
    let output = play("--classic --moves \"1,1 1,2\"", "x|draw|review|retry");
    assert_has(&output, "\nYou played row 1, column 2. The review's move: row 2, column 2.\n");
}

#[test]
fn moves_gives_the_game_before_the_first_retry_until_the_next_game() {
    let game = "0,0 1,0 0,1 2,2 0,2";
    let answers = "moves|retry 9|moves|retry 2|moves|1 1|draw|moves|retry 1|moves|draw|y|moves";
    let output = play(&format!("--size 3 --moves \"{game}\""), answers);
    let whole = format!("tictactoe --size 3 --moves \"{game}\"");
    let expected: [&[&str]; 6] = [
        &[&whole],
        &[&whole],
        &["tictactoe --size 3 --moves \"0,0\"", RESTORE, &whole],
        &["tictactoe --size 3 --moves \"0,0 1,1\"", RESTORE, &whole],
        &["tictactoe --size 3", RESTORE, &whole],
        &["tictactoe --size 3"],
    ];
    assert_eq!(replies(&output, "moves"), expected);
}

#[test]
fn the_real_games_command_is_the_one_that_moves_gave_before_practice() {
    let spoken = "--win-length 3 --first alternate --screen-reader";
    for (flags, answers, kept) in [
        ("--classic", "o|1,3|3,2|resign", "--classic --moves \"1,3 3,2\""),
        ("--size 3", "resign", "--size 3"),
        (spoken, "3|draw|y|4|draw", "--size 4 --win-length 3 --first 2 --screen-reader"),
        ("--size 4 --computer", "draw", "--size 4 --computer medium"),
    ] {
        let output = play(flags, &format!("{answers}|moves|retry 1|1 1|moves"));
        assert_has(&output, &format!(" moves\ntictactoe {kept}\n"));
        assert_has(&output, &format!("\n{RESTORE}\ntictactoe {kept}\nWhat "));
    }
}
