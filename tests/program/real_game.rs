//! `real`, and the lines that tell the real game from a practice game.

use fastrand::Rng;
use itertools::Itertools;
use proptest::prelude::*;

use crate::maps::{REFUTED_GUESS, seeded};
use crate::piped::{
    ABOUT_PRACTICE, THREE_MISTAKES, WAY_BACK, assert_has, assert_lacks, assert_transcript,
    last_reply, many_mistakes, play, replies,
};

const BACK: &str = "This is the real game, as it ended. Type review to list its mistakes.\n";

#[test]
fn several_mistakes_are_worked_through_with_or_without_ending_each_practice() {
    let answers = "review 3|retry 3|2 0|real|review 5|retry 5|0 0|draw|real|retry 7|2|real|n";
    assert_transcript("real", &format!("{THREE_MISTAKES} --screen-reader"), answers);
}

#[test]
fn outside_practice_real_gets_one_line_and_costs_nothing() {
    let refusal = "real\nreal works only in practice, and you are not in practice.\n";
    for (flags, answers) in [("", "3|1|2|draw|y|3|0 0"), ("--classic", "o|1,1|resign|y|x")] {
        let output = play(flags, &format!("real|{}", answers.replace('|', "|real|")));
        assert_eq!(output.matches(refusal).count(), answers.split('|').count());
        let others = output.lines().filter(|line| !line.contains("real"));
        assert_eq!(others.collect_vec(), play(flags, answers).lines().collect_vec());
    }
    for answers in ["retry 3|real|real", "retry 3|draw|y|real", "retry 9|real"] {
        assert_has(&play(THREE_MISTAKES, answers), refusal);
    }
}

#[test]
fn real_is_read_as_any_word_is() {
    assert_has(&play(THREE_MISTAKES, "retry 3| ＲeAl "), BACK);
    let output = play(THREE_MISTAKES, "retry 3|rael|real 3");
    assert_eq!(output.matches("\nDid you mean real?\n").count(), 2);
    assert_lacks(&output, BACK);
}

#[test]
fn a_retry_says_which_game_its_move_is_in_just_before_the_board() {
    let of_practice = format!("That is move 3 of the practice game. {WAY_BACK}");
    for (answers, line) in [
        ("retry 3", WAY_BACK),
        ("retry", WAY_BACK),
        ("review 3|retry 3", WAY_BACK),
        ("retry 5|real|retry 3", WAY_BACK),
        ("retry 5|retry 3", &of_practice),
        ("retry 5|draw|review 3|retry 3", &of_practice),
        ("retry 5|retry", "Practice from move 3: the scores stay as they are."),
    ] {
        let reply = last_reply(answers);
        let board = reply.iter().position(|line| line == "   0  1  2").unwrap();
        assert_eq!(reply[board - 1], line, "{answers}");
    }
}

#[test]
fn an_answer_about_the_practice_game_ends_by_saying_so() {
    for request in ["review", "review 3", "review 1", "review 7", "review x", "retry 9", "retry 0"]
    {
        let reply = last_reply(&format!("retry 5|draw|{request}"));
        assert_eq!(reply.last().unwrap(), ABOUT_PRACTICE, "{request}");
        assert_lacks(&last_reply(request).concat(), "real");
        assert_lacks(&last_reply(&format!("retry 5|real|{request}")).concat(), "real");
    }
    let error = "Error: Make sure you input retry and a move between 1 and 5";
    for answers in ["retry 5|retry 7", "retry 5|0|retry 7", "retry 5|draw|retry 7"] {
        assert_eq!(last_reply(answers), [error, ABOUT_PRACTICE], "{answers}");
    }
}

#[test]
fn review_at_a_move_prompt_of_practice_points_to_the_real_game() {
    let lines = "type draw or resign.\nTo review the real game, type real first.\nWhat ";
    for answers in ["retry 3|review", "retry 3|review 5", "retry 3|0|review"] {
        assert_has(&play(THREE_MISTAKES, answers), lines);
    }
    assert_has(&play("--classic", "x|draw|retry|review"), lines);
}

#[test]
fn the_lesson_that_retry_repeats_is_the_real_games_last() {
    let reminds = |answers| last_reply(answers)[1].starts_with("You played");
    assert!(reminds("review 5|retry 5|draw|review 3|retry 1|real|retry 5"));
    assert!(!reminds("review 5|retry 5|draw|review 3|real|retry 3"));
}

#[test]
fn what_practice_has_proved_stays() {
    let flags = format!("--size 15 --win-length 5 --moves \"{REFUTED_GUESS}\"");
    let output = play(&flags, "review|retry 8|5 3|hint|real|review");
    let [first, second] = &replies(&output, "review")[..] else { panic!("{output}") };
    assert_eq!(first[1], "Try instead: column 5, row 3 (best guess)");
    assert_has(second[1], "Try instead: ");
    assert_lacks(&second.concat(), "column 5, row 3");
}

/// A second go at this game's review would prove more, and so print other lines.
#[test]
fn the_work_of_a_review_is_not_done_again() {
    let flags = many_mistakes();
    let output = play(&flags, "draw|review|retry 9|real|review");
    let [before, after] = &replies(&output, "review")[..] else { panic!("{output}") };
    assert_eq!(before, after);
}

/// The flags of a random sitting on a solved board, and the answers that come before its moves.
fn any_start(rng: &mut Rng) -> (String, &'static str) {
    let mut pick = |choices: &[&'static str]| *rng.choice(choices).unwrap();
    let board = pick(&["--size 3", "--size 4 --win-length 3", "--classic"]);
    let flags = [
        board,
        pick(&["", "--screen-reader"]),
        pick(&["", "--moves \"1,2 2,2\""]),
        pick(&["", "--first 2", "--first alternate"]),
        pick(&["", "--computer easy", "--computer hard"]),
    ];
    (flags.join(" "), if board == "--classic" { pick(&["x", "o"]) } else { "" })
}

/// Up to `most` answers, of which about half are moves. Some will not fit the prompt that they meet.
fn any_answers(words: &[&str], most: usize, rng: &mut Rng) -> String {
    let count = rng.usize(..=most);
    let answer = |_| match rng.u8(..2) {
        0 => format!("{},{}", rng.u8(..4), rng.u8(..4)),
        _ => rng.choice(words).unwrap().replace('N', &rng.u8(1..8).to_string()),
    };
    (0..count).map(answer).join("|")
}

proptest! {
    #![proptest_config(seeded(200))]

    /// It is compared with a sitting that has `board` in place of the practice and `real`.
    #[test]
    fn practice_and_then_real_leave_no_trace(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let (flags, mark) = any_start(rng);
        let flags = format!("{flags} --seed {seed}");
        let moves = any_answers(&["N", "review N"], 40, rng);
        let ending = rng.choice(["draw", "resign"]).unwrap();
        let before = format!("{mark}|{moves}|{ending}|review {}", rng.u8(1..8));

        let words = ["N", "undo", "hint", "draw", "resign", "review", "review N", "retry", "retry N"];
        let start = rng.choice(["retry", "retry 1"]).unwrap();
        let practice = format!("{start}|{}", any_answers(&words, 30, rng));
        let more = any_answers(&words, 10, rng);
        let retry = format!("retry {}", rng.u8(1..8));
        let after = format!("board|moves|undo|{retry}|{more}|draw|review|y|{mark}|1,1|moves");
        let after = if rng.bool() { format!("review|{after}") } else { after };

        let with = play(&flags, &format!("{before}|{practice}|real|{after}"));
        let without = play(&flags, &format!("{before}|board|{after}"));
        assert_has(&with, BACK);
        let with = with.split_once(" real\n").unwrap().1.replace(BACK, "");
        prop_assert_eq!(with, without.split_once(" board\n").unwrap().1);
    }
}
