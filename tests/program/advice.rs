//! `hint`, and the lines of a `review`.

use fastrand::Rng;
use itertools::Itertools;

use crate::maps::{at, random_game, spell};
use crate::piped::{ROW, assert_has, assert_transcript, cell_in, listed, play};

const NO_MISTAKES: &str = "No mistakes: every move kept the best result.\n";

/// The lines that a review of these moves prints, before its boards.
fn review(flags: &str, moves: &str) -> String {
    let output = play(flags, &format!("{moves}|review"));
    let lines = output.split_once(" review\n").unwrap().1.split_inclusive('\n');
    let is_prompt = |line: &str| line.contains("(y/n)") || line.contains("(YES/NO)");
    lines.take_while(|&line| line != "\n" && !is_prompt(line)).collect()
}

#[test]
fn hints_and_a_review_in_a_two_player_game() {
    let answers = "3|0 0|hint|1 0|1 1|hint|2 2|hint|0 1|2 1|hint|0 2|review|n";
    assert_transcript("advice", "--seed 1", answers);
}

#[test]
fn the_opening_hint_on_3x3_is_any_of_the_four_corners() {
    let hint = |seed| {
        let output = play(&format!("--size 3 --seed {seed}"), "hint");
        cell_in(output.split_once("Hint: ").unwrap().1)
    };
    let advised = (0..40).map(hint).sorted().dedup().collect_vec();
    assert_eq!(advised, [at(0, 0), at(2, 0), at(0, 2), at(2, 2)]);
}

#[test]
fn a_hint_at_the_row_prompt_keeps_the_column() {
    let output = play("--size 3", "0 0|1|hint|1");
    assert_has(&output, &format!("(a fork).\n{ROW}1\n   0  1  2\n0  X\n1     O\n"));
    let output = play("--size 3", "0 0|2|hint|0");
    let reminder = "You chose column 2. Type undo to choose another.";
    assert_has(&output, &format!("(a fork).\n{reminder}\n{ROW}0\n   0  1  2\n0  X     O\n"));
}

#[test]
fn a_classic_hint_counts_from_1_with_the_row_first() {
    let output = play("--classic", "o|1,1|2,2|1,2|hint");
    assert_has(&output, "\n O | O | =\n--- --- ---\n - | X | -\n");
    assert_has(&output, "Hint: row 1, column 3 (draws: blocks O's line)\n");
}

#[test]
fn a_hint_paints_wins_green_losses_red_and_its_choice_in_reverse() {
    let output = play("--size 3 --color always", "0 0|1 0|hint");
    assert_has(&output, "\x1b[32m + \x1b[0m");
    assert_eq!(output.matches("\x1b[7;32m + \x1b[0m").count(), 1);
    let output = play("--size 3 --color always", "0 0|hint");
    assert_has(&output, "\x1b[31m - \x1b[0m");
}

#[test]
fn a_big_board_shows_only_what_is_proved() {
    let flags = "--size 9 --win-length 5";
    let guess = play(flags, "hint");
    assert_has(&guess, "8  .  .  .  .  .  .  .  .  .\n+ wins   = draws   - loses\nHint");
    assert_has(&guess, "Hint: column 4, row 4 (best guess)\n");

    let block = play(flags, "0 0|8 8|1 0|8 6|2 0|0 8|3 0|hint");
    assert_has(&block, "0  X  X  X  X  .  -  -  -  -\n");
    assert_has(
        &block,
        "- loses\n. is not solved\nHint: column 4, row 0 (best guess: blocks X's line)\n",
    );
}

#[test]
fn a_review_names_each_kind_of_mistake() {
    let remarks = review("--size 3", "0 0|1 0|2 2|1 1|0 1|2 0|draw");
    assert_eq!(
        remarks,
        "\
Move 2: Player 2 played column 1, row 0 and turned a draw into a loss. Better: column 1, row 1
Move 3: Player 1 played column 2, row 2 and turned a win into a draw. Better: column 0, row 1
Move 5: Player 1 played column 0, row 1 and turned a draw into a loss. Better: column 1, row 2
Move 6: Player 2 played column 2, row 0 and turned a win into a loss. Better: column 1, row 2
"
    );
}

#[test]
fn a_review_leaves_out_what_was_undone() {
    assert_eq!(review("--size 3", "0 0|1 0|undo|1 1|draw"), NO_MISTAKES);
    assert_eq!(review("--size 3", "draw"), NO_MISTAKES);
}

#[test]
fn a_review_names_the_computer_and_classic_cells() {
    let remarks = review("--classic --computer easy --seed 1", "x|1,1|draw");
    assert_eq!(
        remarks,
        "\
Move 2: Computer played row 3, column 2 and turned a draw into a loss. Better: row 2, column 2
"
    );
}

#[test]
fn a_review_says_which_moves_it_could_not_solve() {
    let moves = "5 7|0 0|6 7|14 0|7 7|0 14|14 14|8 7|draw";
    assert_eq!(
        review("--size 15 --win-length 5", moves),
        "\
After move 6, Player 2 was lost against best play.
Try instead: column 8, row 7 (best guess)
At move 7, Player 1 had a forced win with column 4, row 7.
Could not solve moves 1 to 5, 8.
"
    );
}

#[test]
fn a_review_of_a_careless_game_counts_all_but_its_last_ten_moves() {
    let game = random_game(30, 5, usize::MAX, &mut Rng::with_seed(1));
    let output = play(&format!("--size 30 --win-length 5 --moves \"{}\"", spell(&game)), "review");
    let (_, review) = output.split_once(" review\n").unwrap();
    let lines = review.lines().take_while(|line| !line.is_empty()).collect_vec();
    assert!(lines[0].starts_with("Earlier moves to look at: "), "{review}");
    assert_eq!(listed(&lines).len(), 10);
    assert!(lines.iter().all(|line| line.len() < 160), "{review}");
}

#[test]
fn only_no_mistakes_on_a_board_that_is_won_says_that_the_starter_wins() {
    for (flags, answers, is_said) in [
        ("--size 2 --first 2", "0 0|1 0|1 1", true),
        ("--size 4 --win-length 3", "resign", true),
        ("--size 9 --win-length 3", "4 4|draw", true),
        ("--size 4 --win-length 3", "1 1|0 0|2 1|0 1|3 3|draw", false), // Move 5 is a mistake.
        ("--size 3", "1 1|draw", false),
        ("--size 15 --win-length 5", "resign", false), // It is won, but too deep to prove.
    ] {
        let output = play(flags, &format!("{answers}|review"));
        assert_eq!(output.contains("whoever starts"), is_said, "{output}");
    }
}
