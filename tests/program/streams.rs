//! Awkward input and output: odd bytes, long lines, closed pipes.

use std::io::{BufRead, BufReader, Write, pipe};
use std::process::Stdio;
use std::sync::mpsc::channel;
use std::thread;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::maps::seeded;
use crate::piped::{COLUMN, PATIENCE, assert_ends, assert_has, command, play, run};

#[track_caller]
fn assert_unreadable(input: Vec<u8>, scores: &str, cause: &str) {
    let run = run(command(""), input);
    assert_eq!((run.code, run.stderr.lines().count()), (Some(1), 1));
    assert_has(&run.stderr, cause);
    assert_ends(&run.stdout, &format!(" \n\nScores , {scores}\n"));
}

#[test]
fn utf16_ends_the_run_with_or_without_a_byte_order_mark() {
    for text in ["\u{feff}3\r\n1 1\r\n", "3\n1 1\n"] {
        for encode in [u16::to_le_bytes, u16::to_be_bytes] {
            let input = text.encode_utf16().flat_map(encode).collect();
            assert_unreadable(input, "Player 1 : 0 , Player 2 : 0", "UTF-16");
        }
    }
}

#[test]
fn other_invalid_utf8_is_a_wrong_answer() {
    let run = run(command(""), b"\xe9\n\xff\xfe\n3\n");
    assert_eq!(run.code, Some(0));
    assert_eq!(run.stdout.matches("\u{fffd}\nError: ").count(), 2);
    assert_has(&run.stdout, "Current Player: 1");
}

#[test]
fn a_line_may_have_4096_bytes_and_no_more() {
    for ending in ["\n", "\r\n", "\r", ""] {
        let longest = run(command(""), format!("{:>4096}{ending}", 3));
        assert_has(&longest.stdout, "Current Player: 1");
        let input = format!("2\n1 0\n0 0\n0 1\ny\n{:>4097}{ending}", 3);
        assert_unreadable(input.into(), "Player 1 : 1 , Player 2 : 0", "4096");
    }
}

#[test]
fn every_line_ending_plays_the_same_game() {
    let answers = "2|1 0||0 0|0 1|y|";
    for ending in ["\r", "\r\n"] {
        assert_eq!(play("", &answers.replace('|', ending)), play("", answers));
    }
}

#[test]
fn a_script_gets_the_next_prompt_straight_after_a_cr() {
    let mut child = command("").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, lines) = channel();
    thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    let wait_for = |wanted| while lines.recv_timeout(PATIENCE).unwrap() != wanted {};
    stdin.write_all(b"3\r").unwrap();
    wait_for("Current Player: 1");
    // The rest of a CRLF is no empty answer.
    stdin.write_all(b"\n1 1\r").unwrap();
    assert_eq!(lines.recv_timeout(PATIENCE).unwrap(), format!("{COLUMN}1 1"));
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_output_pipe_is_a_quiet_exit() {
    for flags in ["", "--help"] {
        let (reader, writer) = pipe().unwrap();
        drop(reader);
        let mut command = command(flags);
        let output = command.stdin(Stdio::null()).stdout(writer).output();
        let output = output.unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn any_other_failure_is_one_line_and_exit_1() {
    use std::fs::File;
    let full_disk = || File::create("/dev/full").unwrap();
    for output in [
        command("").stdout(full_disk()).output(),
        command("--help").stdout(full_disk()).output(),
        command("").stdin(File::open(".").unwrap()).output(),
    ] {
        let output = output.unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), stderr.lines().count()), (Some(1), 1));
    }
}

/// A datagram socket keeps each write apart from the next.
#[cfg(target_os = "linux")]
#[test]
fn a_board_goes_out_in_one_write() {
    use std::os::{fd::OwnedFd, unix::net::UnixDatagram};
    let (ours, theirs) = UnixDatagram::pair().unwrap();
    ours.set_read_timeout(Some(PATIENCE)).unwrap();
    let mut command = command("--size 99");
    command.stdin(Stdio::null()).stdout(OwnedFd::from(theirs));
    let mut child = command.spawn().unwrap();

    let mut writes: Vec<String> = Vec::new();
    let mut buffer = vec![0; 1 << 16];
    while writes.last().is_none_or(|last| !last.contains("Bye")) {
        let length = ours.recv(&mut buffer).unwrap();
        writes.push(String::from_utf8_lossy(&buffer[..length]).into());
    }
    assert!(child.wait().unwrap().success());
    let board = writes.iter().find(|text| text.contains(" 97 98\n")).unwrap();
    assert_eq!(board.lines().count(), 100);
}

/// Raw bytes, mixed with real answers so that the noise reaches every prompt.
fn noisy_line() -> impl Strategy<Value = Vec<u8>> {
    let answers = "0|1|2|3|1 1|1,2|2 1|2 2|0 1|x|y|undo|draw|help|hint|review|review 2|retry|retry 1|resign|board|moves".split('|');
    let answer = select(answers.collect::<Vec<_>>()).prop_map(Vec::from);
    prop_oneof![3 => answer, 1 => vec(any::<u8>(), 0..12)]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_bytes_end_without_a_panic_and_print_only_text(
        flags in select(&["", "--classic", "--screen-reader", "--size 5 --win-length 2", "--computer hard --seed 1"]),
        lines in vec(noisy_line(), 0..60),
    ) {
        let run = run(command(flags), lines.join(&b'\n'));
        let refused = run.code == Some(1) && run.stderr.contains("UTF-16");
        prop_assert!(refused || (run.code == Some(0) && run.stderr.is_empty()), "{}", run.stderr);
        prop_assert!(run.stdout.chars().all(|c| c == '\n' || !c.is_control()));
    }
}
