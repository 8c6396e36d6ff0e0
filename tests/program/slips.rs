//! Answers that are near a word, and the N of `review` and `retry` as people type it.

use crate::piped::{
    COLUMN, COLUMN_FORM, RANGE_ERROR, REVIEW_FIRST, THREE_MISTAKES, WAY_BACK, Y_OR_N, assert_has,
    assert_lacks, last_reply, play,
};

/// Checks that a sitting goes on after `typed` just as it does after `clean`.
#[track_caller]
fn assert_same(before: &str, typed: &str, clean: &str) {
    let rest = |answer| {
        let output = play(THREE_MISTAKES, &format!("{before}|{answer}|moves"));
        output.split_once(&format!(") : {answer}\n")).unwrap().1.to_owned()
    };
    assert_eq!(rest(typed), rest(clean), "{typed:?}");
}

#[test]
fn after_a_game_a_near_answer_is_its_word_and_keeps_its_number() {
    for (typed, clean) in [
        ("reveiw", "review"),
        ("revie w", "review"),
        ("re try", "retry"),
        ("retyr 3", "retry 3"),
        ("retr5", "retry 5"),
        ("Reveiw move 5!", "review 5"),
        ("reveiw 9", "review 9"),
        ("baord", "board"),
        ("move", "moves"),
        ("help me", "help"),
        ("udno", "undo"),
        ("hint please", "hint"),
        ("real game", "real"),
    ] {
        assert_same("", typed, clean);
        assert_same("retry 7|draw", typed, clean);
    }
}

#[test]
fn there_a_move_that_is_named_as_a_review_lists_it_is_reviewed() {
    for (typed, clean) in [
        ("move 3", "review 3"),
        ("Move 3:", "review 3"),
        ("move5", "review 5"),
        ("move #5.", "review 5"),
        ("ＭＯＶＥ\u{3000}３：", "review 3"),
        ("move 9", "review 9"),
        ("move 3 5", "review 3 5"),
        ("moves 3", "moves"),
        ("move please", "moves"),
    ] {
        assert_same("", typed, clean);
        assert_same("retry 7|draw", typed, clean);
    }
}

#[test]
fn any_other_wrong_answer_there_gets_another_way_on_and_no_question() {
    for answer in ["yse", "what now", "3", "edit", "quite", "qiut", "quit now", "exit!"] {
        assert_eq!(last_reply(answer), [Y_OR_N, REVIEW_FIRST], "{answer}");
        assert_eq!(last_reply(&format!("retry 3|draw|{answer}")), [Y_OR_N, WAY_BACK]);
        assert_eq!(last_reply(&format!("retry 3|real|{answer}")), [Y_OR_N, REVIEW_FIRST]);
    }
}

#[test]
fn the_classic_question_takes_slips_in_the_same_way() {
    let output = play("--classic", "x|draw|yse|reveiw");
    assert_has(&output, &format!("? yse\n{Y_OR_N}\n{REVIEW_FIRST}\nWould you"));
    assert_has(&output, "? reveiw\nNo mistakes");
}

#[test]
fn at_a_move_prompt_a_near_answer_is_only_suggested() {
    for (answer, word) in [
        ("hnit", "hint"),
        ("hint please", "hint"),
        ("drwa", "draw"),
        ("resign!", "resign"),
        ("undo 2", "undo"),
        ("retyr 1", "retry"),
        ("real game", "real"),
        ("move 3", "moves"),
        ("edit", "exit"),
    ] {
        let question = format!("Did you mean {word}?");
        for before in ["retry 3", "retry 3|0"] {
            assert_eq!(last_reply(&format!("{before}|{answer}")), [RANGE_ERROR, &question]);
        }
    }
    assert_has(&play("--size 3", "left"), &format!("left\n{RANGE_ERROR}\n{COLUMN_FORM}\n{COLUMN}"));
}

#[test]
fn at_the_questions_before_a_game_a_near_answer_is_only_suggested() {
    assert_has(&play("", "help me"), "between 2 and 99\nDid you mean help?\nWhat size");
    assert_has(&play("--classic", "hlep"), "X or O\nDid you mean help?\nPlayer 1 do");
}

#[test]
fn a_move_number_has_many_spellings() {
    for rest in [
        "3",
        " move 3",
        " Move3",
        " #3.",
        "#3",
        " # 3",
        " move #3",
        " 3?!",
        " 3:",
        "\u{3000}＃３！",
    ] {
        assert_same("", &format!("Review{rest}"), "review 3");
        assert_same("", &format!("retry{rest}"), "retry 3");
        assert_same("retry 7", &format!("retry{rest}"), "retry 3");
    }
    for end in [".", ":", "!", " ?"] {
        assert_same("", &format!("review{end}"), "review");
        assert_same("", &format!("retry{end}"), "retry");
    }
}

#[test]
fn what_is_no_move_gets_an_error_that_names_the_range() {
    let review = "Error: Make sure you input review, alone or with a move between 1 and 8";
    let retry = "Error: Make sure you input retry and a move between 1 and 8";
    for rest in [" -1", "-1", " 3 5", " 3.5", " .3", " 0", "9", " move", " #", " 3 please", ","] {
        assert_eq!(last_reply(&format!("review{rest}")), [review], "{rest:?}");
        assert_eq!(last_reply(&format!("retry{rest}")), [retry], "{rest:?}");
    }
    let output = play("--size 3", "draw|review move 1");
    assert_has(&output, "move 1\nThe review has nothing on that move: the game had none.\nDo");
    assert_lacks(&output, "Error");
}
