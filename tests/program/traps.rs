//! The count of traps that a hint gives, against plain minimax and against the next hint.

use fastrand::Rng;
use itertools::Itertools;
use tictactoe::{Cell, GameMap, Mark};

use crate::maps::{free_cells, played, random_game, spell};
use crate::minimax::{Minimax, is_won};
use crate::piped::{assert_has, assert_lacks, cell_in, play, replies};
use crate::positions::{Reply, in_every_3x3_position};

/// What a hint says of its move.
struct Advice {
    cell: Cell,
    /// It is 0 if there is no line on traps.
    traps: usize,
    is_at_least: bool,
}

impl Advice {
    fn read(game_map: &GameMap, mark: Mark, reply: &[impl AsRef<str>]) -> Self {
        let lines = reply.iter().map(AsRef::as_ref);
        let mut lines = lines.skip_while(|line| !line.starts_with("Hint: "));
        let cell = cell_in(lines.next().unwrap());
        let Some(rest) = lines.next().and_then(|line| line.strip_prefix("It sets a trap: after "))
        else {
            return Self { cell, traps: 0, is_at_least: false };
        };
        let (count, rest) = rest.split_once(" of ").unwrap();
        let replies = free_cells(game_map).len() - 1;
        let rival = mark.other();
        assert_eq!(rest, format!("{rival}'s {replies} replies, {mark} can force a quick win."));
        let traps = count.trim_start_matches("at least ").parse().unwrap();
        assert_ne!(traps, 0);
        Self { cell, traps, is_at_least: count.starts_with("at least ") }
    }
}

#[test]
fn on_3x3_the_count_is_exact() {
    let mut minimax = Minimax::new(3);
    for Reply { game_map, mark, lines } in in_every_3x3_position(|_| "hint|draw".into(), "hint") {
        let Advice { cell, traps, is_at_least } = Advice::read(&game_map, mark, &lines);
        assert_eq!(traps, minimax.traps_to_tell(&game_map, cell, mark), "{game_map:?}");
        assert!(!is_at_least, "{game_map:?}");
    }
}

/// How a count compares with the `-` signs of the next hint.
#[derive(Debug, PartialEq, Eq, Hash)]
enum Count {
    Exact,
    AtLeastAndRight,
    AtLeastAndLow,
}

/// Checks the count after each of these numbers of random moves, with four in a row. Returns the
/// kind of each count that was given. From nine empty cells down, minimax checks it too.
fn check_counts(size: usize, marks: &[usize]) -> Vec<Count> {
    let mut rng = Rng::with_seed(1);
    let mut minimax = Minimax::new(4);
    let mut kinds = Vec::new();
    for &marks in marks {
        let game = random_game(size, 4, marks, &mut rng);
        let game_map = played(size, &game);
        if is_won(&game_map, 4) {
            continue;
        }
        let mark = [Mark::X, Mark::O][marks % 2];
        let flags = format!("--size {size} --win-length 4 --seed 1 --moves \"{}\"", spell(&game));
        let output = play(&flags, "hint");
        let Advice { cell, traps, is_at_least } =
            Advice::read(&game_map, mark, &replies(&output, "hint")[0]);
        if traps == 0 {
            continue;
        }
        let output = play(&flags, &format!("{} {}|hint", cell.column, cell.row));
        let losing = replies(&output, "hint")[0][..=size].concat().matches('-').count();
        if free_cells(&game_map).len() <= 9 {
            assert_eq!(losing, minimax.traps_to_tell(&game_map, cell, mark), "{flags}");
        }
        kinds.push(match is_at_least {
            false if traps == losing => Count::Exact,
            true if traps == losing => Count::AtLeastAndRight,
            true if traps < losing => Count::AtLeastAndLow,
            _ => panic!("{losing} replies lose, not {traps}, with {flags}"),
        });
    }
    kinds
}

#[test]
fn on_4x4_the_count_is_that_of_the_next_hint() {
    for marks in [[4, 5, 6], [7, 8, 9]] {
        let kinds = check_counts(4, &marks.repeat(30));
        assert!(kinds.iter().all(|kind| *kind == Count::Exact), "{kinds:?}");
        assert!(kinds.len() >= 10, "only {} hints told of a trap", kinds.len());
    }
}

#[test]
fn on_5x5_a_count_that_is_too_low_says_at_least() {
    let kinds = check_counts(5, &[4, 6, 8, 10, 12, 13, 14].repeat(12));
    assert_eq!(kinds.iter().unique().count(), 3, "{kinds:?}");
}

#[test]
fn slow_wins_are_left_out_of_the_count_after_a_corner() {
    let output = play("--size 5 --win-length 4 --moves 0,0", "hint");
    assert_has(&output, "\nIt sets a trap: after at least 5 of X's 23 replies, O can force");
}

#[test]
fn a_count_of_all_replies_but_one_is_exact() {
    let output = play("--size 5 --win-length 4 --moves \"0,2 4,4 2,4 4,0\"", "hint");
    assert_has(&output, "\nIt sets a trap: after 19 of O's 20 replies");
}

#[test]
fn a_move_that_loses_is_not_said_to_set_a_trap() {
    let output = play("--size 4 --win-length 3 --moves 3,1", "hint");
    assert_has(&output, "(loses)\nEvery move loses against best play.\n");
    assert_lacks(&output, "trap");
}

#[test]
fn the_count_is_given_in_the_classic_game_and_by_ear() {
    let trap = "(draws)\nIt sets a trap: after 7 of X's 8 replies, O can force a quick win.\n";
    assert_has(&play("--classic", "o|hint"), trap);
    assert_has(&play("--size 3 --first 2 --screen-reader", "hint"), trap);
}
