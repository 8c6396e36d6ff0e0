//! `--screen-reader`: the same game, in words.

use fastrand::Rng;
use itertools::Itertools;
use proptest::prelude::*;
use tictactoe::{Cell, GameMap, Mark, win};

use crate::maps::{at, empty, in_a_row, played, seeded};
use crate::piped::{assert_has, assert_lacks, assert_transcript, play};

#[test]
fn a_game_with_a_hint_a_review_and_a_retry() {
    let answers = "3|0 0|hint|1 1|undo|1 0|1 1|board|2 1|2 2|review|review 3|retry 2|quit";
    assert_transcript("spoken", "--screen-reader --seed 1", answers);
}

#[test]
fn a_classic_game_against_the_computer() {
    let flags = "--screen-reader --classic --computer hard --first 2 --seed 11";
    assert_transcript("classic_spoken", flags, "o|2,1|hint|board|3,1|review|no");
}

#[test]
fn undo_says_what_it_took_back_the_latest_first_and_retry_does_not() {
    let output = play("--screen-reader --size 5 --computer --moves \"0,0 1,2\"", "undo");
    let both = "Took back O at column 1, row 2.\nTook back X at column 0, row 0.";
    assert_has(&output, &format!(" undo\n{both}\nEmpty board, 5 by 5.\n"));
    let output = play("--screen-reader --classic", "o|1,3|undo|1,1|draw|retry");
    assert_has(&output, "\nTook back O at row 1, column 3.\nRow 1: empty, empty, empty.\n");
    assert_eq!(output.matches("Took back").count(), 1);
}

#[test]
fn the_biggest_board_takes_a_few_short_lines() {
    let flags = "--screen-reader --size 99 --win-length 5 --moves \"7,7 8,8 8,7 0,0 9,7\"";
    let output = play(flags, "hint|1 1|6 7|resign|review");
    assert_has(
        &output,
        "Row 0: O at column 0.\nRow 7: X at column 7, X at column 8, X at column 9.\n",
    );
    assert_has(&output, " hint\nLoses: 97");
    assert!(output.lines().count() < 46 && output.lines().all(|line| line.len() < 120), "{output}");
    assert_has(&play("--screen-reader --size 99", "board"), " board\nEmpty board, 99 by 99.\n");
}

#[test]
fn a_hint_names_the_unsolved_cells_if_they_are_few() {
    let hint = |moves| {
        let flags = format!("--screen-reader --size 15 --win-length 5 --moves \"{moves}\"");
        play(&flags, "hint")
    };
    assert_has(
        &hint("7,7 8,6 8,7 6,7 7,6 7,8 9,8 10,9 6,5 5,4 5,6 7,4 7,5 8,5 6,6 8,4"),
        "\nLoses: 205 cells.\n\
         Not solved: column 4, row 4; column 9, row 4; column 3, row 6; column 4, row 6.\nHint: ",
    );
    // X can win at once, so the search leaves most cells alone.
    let many = hint("7,7 0,0 8,7 0,2 9,7 0,4 10,7 0,6");
    assert_has(&many, " hint\nWins: ");
    assert_lacks(&many, "Not solved");
}

#[test]
fn every_cell_is_read_out_up_to_size_4_and_only_the_marks_from_5() {
    let rows = |size| play(&format!("--screen-reader --size {size} --moves \"1,1\""), "");
    assert_has(&rows(4), "\nRow 0: empty, empty, empty, empty.\nRow 1: empty, X, empty, empty.\n");
    assert_has(&rows(5), "New Game\nRow 1: X at column 1.\n\n");
}

/// What someone who can only listen knows of the game.
struct Listener {
    classic: bool,
    game_map: GameMap,
    winning_cells: Vec<Cell>,
}

impl Listener {
    fn cell(&self, words: &str) -> Cell {
        let numbers = words.split([' ', ',', '.']).filter_map(|word| word.parse::<usize>().ok());
        let (first, second) = numbers.collect_tuple().unwrap();
        if self.classic { at(second - 1, first - 1) } else { at(first, second) }
    }

    fn put(&mut self, cell: Cell, word: &str) {
        self.game_map[cell.row][cell.column] =
            ["empty", "X", "O"].iter().position(|&known| known == word).unwrap() as u8;
    }

    fn hear(&mut self, line: &str) {
        if let Some((mark @ ("X" | "O"), cell)) = line.split_once(" at ") {
            self.put(self.cell(cell), mark);
        } else if let Some(cell) = line.strip_prefix("Computer plays ") {
            self.put(self.cell(cell), "O");
        } else if let Some(list) = line.strip_prefix("Winning cells: ") {
            self.winning_cells = list.split("; ").map(|cell| self.cell(cell)).collect();
        } else if let Some((row, words)) =
            line.strip_prefix("Row ").and_then(|rest| rest.split_once(": "))
        {
            let row = row.parse::<usize>().unwrap() - usize::from(self.classic);
            for (index, word) in words.trim_end_matches('.').split(", ").enumerate() {
                match word.split_once(" at column ") {
                    Some((mark, column)) => self.put(at(column.parse().unwrap(), row), mark),
                    None => self.put(at(index, row), word),
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_position_can_be_rebuilt_from_the_words_alone(
        seed: u64,
        classic: bool,
        computer: bool,
        size in 2..=12_usize,
        most in 0..40_usize,
    ) {
        let mut rng = Rng::with_seed(seed);
        let (size, length) = if classic { (3, 3) } else { (size, rng.usize(2..=size.min(4))) };
        let board = if classic { "--classic".into() } else { format!("--size {size} --win-length {length}") };
        let flags = format!("--screen-reader {board} {}", if computer { "--computer --seed 1" } else { "" });
        let first = usize::from(classic);
        let answer = |_| match rng.usize(..8) {
            0 => "undo".into(),
            _ => format!("{} {}", first + rng.usize(..size), first + rng.usize(..size)),
        };
        let output = play(&flags, &format!("x|{}|moves|board", (0..most).map(answer).join("|")));

        // `moves` gives the truth, from the game's own history.
        let (during, after) = output.split_once("\ntictactoe ").unwrap();
        let pairs = after.lines().next().unwrap().split('"').nth(1).unwrap_or("").split_whitespace();
        let mut listener = Listener { classic, game_map: empty(size), winning_cells: vec![] };
        let turns = pairs.zip([Mark::X, Mark::O].into_iter().cycle());
        let truth = played(size, &turns.map(|(pair, mark)| tictactoe::Move { mark, cell: listener.cell(pair) }).collect_vec());

        for heard in [during, after] {
            for (before, line) in heard.lines().filter(|line| !line.is_empty()).tuple_windows() {
                let starts_a_board = line.starts_with("Empty board") || (line.starts_with("Row ") && !before.starts_with("Row "));
                if starts_a_board {
                    listener.game_map = empty(size);
                }
                listener.hear(line);
            }
            prop_assert_eq!(&listener.game_map, &truth, "{}", output);
        }
        let won = win(&truth, &in_a_row(length)).unwrap();
        prop_assert_eq!(listener.winning_cells, won.map_or(vec![], |won| won.cells().to_vec()));
    }
}
