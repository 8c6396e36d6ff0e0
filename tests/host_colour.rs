//! Drawing in colour leaves a host program's use of `colored` as it was.
//!
//! `colored` keeps its state for the whole process, so each case runs in a process of its own.

use std::env;
use std::process::Command;

use colored::{Colorize, control};
use tictactoe::{View, game_board};

/// Set in the child process, to what the host does first: `on`, `off` or `nothing`.
const OVERRIDE: &str = "HOST_OVERRIDE";

fn host_paints() -> bool {
    "x".red().to_string() != "x"
}

fn act_as_a_host(choice: &str) {
    let by_default = host_paints();
    if choice != "nothing" {
        control::set_override(choice == "on");
    }
    let before = host_paints();
    let board = game_board(&mut vec![vec![1; 2]; 2], None, &View::default().with_color(true));
    assert!(board.unwrap().contains("\x1b[36m X \x1b[0m"));
    assert_eq!(host_paints(), before);
    control::unset_override();
    assert_eq!(host_paints(), by_default);
}

#[test]
fn a_coloured_board_changes_nothing_for_its_host() {
    if let Ok(choice) = env::var(OVERRIDE) {
        return act_as_a_host(&choice);
    }
    for variable in ["NO_COLOR", "CLICOLOR_FORCE"] {
        for choice in ["on", "off", "nothing"] {
            let mut host = Command::new(env::current_exe().unwrap());
            let output =
                host.env_clear().env(variable, "1").env(OVERRIDE, choice).output().unwrap();
            let printed = String::from_utf8_lossy(&output.stdout);
            assert!(printed.contains(" 1 passed"), "{variable}, {choice}: {printed}");
        }
    }
}
