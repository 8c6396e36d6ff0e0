//! The line that ends a lesson, and leads to the others.

use itertools::Itertools;

use crate::piped::{
    ABOUT_PRACTICE, assert_has, assert_lacks, last_reply, listed, many_mistakes, play, replies,
};

const START: &str = "To see another mistake, type";

/// The line that names up to three moves.
fn leading_to<const N: usize>(numbers: [usize; N]) -> String {
    format!("{START} review {}.", numbers.iter().join(" or review "))
}

/// The line that names more than three.
fn short_form(numbers: &[usize]) -> String {
    format!("{START} review {} (or {}).", numbers[0], numbers[1..].iter().join(", "))
}

#[test]
fn each_lesson_ends_by_naming_the_others_in_order() {
    for (answer, others) in [
        ("review", "review 3 or review 5"),
        ("review 3", "review 5 or review 7"),
        ("review 5", "review 3 or review 7"),
    ] {
        assert_eq!(last_reply(answer).last().unwrap(), &format!("{START} {others}."));
    }
}

#[test]
fn more_than_three_are_given_in_a_short_form() {
    for (moves, others) in [
        ("0,0 1,0 2,2 2,0 2,1", "review 2 or review 3 or review 4"),
        ("0,0 1,0 2,2 2,0 2,1 0,1", "review 2 (or 3, 4, 5)"),
    ] {
        let output = play(&format!("--size 3 --moves \"{moves}\""), "draw|review");
        assert_has(&output, &format!("\n{START} {others}.\n"));
    }
}

#[test]
fn only_a_persons_moves_are_named() {
    let last_lines = |flags| {
        let flags = format!("--size 3 {flags} --moves \"0,0 1,0 2,2 2,0\"");
        let output = play(&flags, "draw|review 2|review 3");
        replies(&output, "review")
            .iter()
            .map(|reply| reply.last().unwrap().to_string())
            .collect_vec()
    };
    assert_eq!(last_lines(""), [leading_to([3, 4]), leading_to([2, 4])]);
    let no_other = "Type retry 3 to play on from before that move.";
    assert_eq!(last_lines("--computer"), [&leading_to([3]), no_other]);
}

#[test]
fn only_the_line_on_practice_comes_after_it() {
    let reply = last_reply("retry 7|draw|review");
    assert_eq!(reply[reply.len() - 2..], [&leading_to([3]), ABOUT_PRACTICE]);
}

#[test]
fn where_there_is_no_lesson_there_is_no_such_line() {
    assert_lacks(&last_reply("review 1").concat(), START);
    let output = play("--size 3 --moves \"0,0 1,0 2,2\"", "resign|review");
    assert_has(&output, "\nMove 3: Player 1 played");
    assert_has(&output, "\nPlayer 2 resigned, but");
    assert_lacks(&output, START);
}

#[test]
fn on_a_big_board_a_move_that_is_only_counted_is_not_named() {
    let flags = many_mistakes();
    let output = play(&flags, "draw|review|review 8|review");
    let [first, on_move_8, second] = &replies(&output, "review")[..] else { panic!("{output}") };
    assert_has(first[0], "Earlier moves to look at");
    assert_eq!(listed(first).len(), 10);
    assert_eq!(*first.last().unwrap(), short_form(&listed(first)[..9]));
    assert_eq!(*on_move_8.last().unwrap(), short_form(&listed(second)));
}

/// The first review cannot solve moves 8 and 9. A closer look at move 9 shows that both are mistakes.
#[test]
fn a_mistake_that_the_lesson_itself_has_found_is_named() {
    let moves =
        "9,6 10,4 7,7 9,9 10,9 8,8 9,8 9,4 5,6 8,7 5,7 8,4 9,10 6,8 7,8 7,10 9,5 8,5 8,9 8,10";
    let output =
        play(&format!("--size 15 --win-length 5 --moves \"{moves}\""), "draw|review|review 9");
    let [review, on_move_9] = &replies(&output, "review")[..] else { panic!("{output}") };
    assert_eq!(listed(review), [13, 14, 15, 16, 17, 20]);
    assert_eq!(*on_move_9.last().unwrap(), short_form(&[8, 13, 14, 15, 16, 17, 20]));
}
