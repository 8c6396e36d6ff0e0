//! Runs the program with its answers piped in, and reads what it prints.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use tictactoe::Cell;

use crate::maps::{MANY_MISTAKES, at};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe");
pub const COLUMN: &str = "What column do you want to play? ( 0 , 1 , 2 ) : ";
pub const ROW: &str = "What row do you want to play? ( 0 , 1 , 2 ) : ";
pub const RANGE_ERROR: &str = "Error: Make sure you input row/column between 0 and 2";
pub const COLUMN_FORM: &str =
    "Type numbers only: the column alone, or first the column and then the row.";
pub const ROW_FORM: &str = "Type one number only: the row. To change the column, type undo.";
pub const Y_OR_N: &str = "Error: Make sure you input y or n";
pub const REVIEW_FIRST: &str = "Or type review to look at this game first.";
pub const WAY_BACK: &str = "Type real to go back to the real game.";
pub const RESTORE: &str = "That is the practice game. To restore the real game, run:";
pub const ABOUT_PRACTICE: &str =
    "That was about the practice game. Type real to go back to the real game.";

/// The flags of a finished game in which the person's moves 3, 5 and 7 are all mistakes.
pub const THREE_MISTAKES: &str =
    "--size 3 --computer hard --moves \"1,0 2,1 0,1 1,1 1,2 0,2 2,2 2,0\"";

/// Only there so that a hang fails the test.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// The program with these flags, and no say on colour from the caller's environment.
pub fn command(flags: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    // As in a shell, double quotes keep an argument in one piece.
    for (index, part) in flags.split('"').enumerate() {
        if index % 2 == 0 {
            command.args(part.split_whitespace());
        } else {
            command.arg(part);
        }
    }
    command.env_remove("NO_COLOR").env_remove("CLICOLOR").env_remove("CLICOLOR_FORCE");
    command
}

pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(command: Command, input: impl Into<Vec<u8>>) -> Run {
    let mut command = assert_cmd::Command::from_std(command);
    let output = command.timeout(PATIENCE).write_stdin(input).output();
    let output = output.expect("the program starts");
    Run {
        code: output.status.code(),
        stdout: String::from_utf8(output.stdout).expect("stdout is UTF-8"),
        stderr: String::from_utf8(output.stderr).expect("stderr is UTF-8"),
    }
}

/// What a sitting that ends well prints. `|` separates the answers.
#[track_caller]
pub fn play(flags: &str, answers: &str) -> String {
    let run = run(command(flags), answers.replace('|', "\n"));
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""));
    run.stdout
}

/// The lines that follow each answer that starts with `word`.
pub fn replies<'a>(output: &'a str, word: &str) -> Vec<Vec<&'a str>> {
    let is_no_prompt = |line: &&str| !line.starts_with("Do you") && !line.starts_with("What ");
    let reply = |rest: &'a str| rest.lines().skip(1).take_while(is_no_prompt);
    output.split(&format!(") : {word}")).skip(1).map(|rest| reply(rest).collect()).collect()
}

/// The flags of the unfinished game of [`MANY_MISTAKES`].
pub fn many_mistakes() -> String {
    format!("--size 15 --win-length 5 --moves \"{MANY_MISTAKES}\"")
}

/// The lines that follow the last of the `answers`, in the game of [`THREE_MISTAKES`].
pub fn last_reply(answers: &str) -> Vec<String> {
    let output = play(THREE_MISTAKES, answers);
    let reply = replies(&output, answers.rsplit('|').next().unwrap()).pop().unwrap();
    reply.into_iter().map(String::from).collect()
}

/// The numbers of the moves that a review's `reply` has a line for.
pub fn listed(reply: &[&str]) -> Vec<usize> {
    let number = |line: &&str| {
        let starts = ["Move ", "At move ", "After move "];
        let rest = starts.iter().find_map(|start| line.strip_prefix(start))?;
        rest.split([':', ',']).next()?.parse().ok()
    };
    reply.iter().filter_map(number).collect()
}

/// The first cell that a line names.
pub fn cell_in(line: &str) -> Cell {
    let (_, words) = line.split_once("column ").unwrap();
    let mut numbers = words.split([' ', ',', '.']).filter_map(|word| word.parse().ok());
    at(numbers.next().unwrap(), numbers.next().unwrap())
}

/// What is drawn on a cell of the board whose header is the first of these `lines`.
pub fn tile(lines: &[impl AsRef<str>], cell: Cell) -> String {
    let margin = lines[0].as_ref().find('0').unwrap() - 1;
    lines[1 + cell.row].as_ref().chars().skip(margin + 3 * cell.column).take(3).collect()
}

/// A sitting in the default wording, in which each answer can depend on the replies so far.
pub struct Conversation {
    program: Child,
    stdout: BufReader<ChildStdout>,
    /// All that has been printed.
    transcript: String,
}

impl Conversation {
    /// The `flags` must give the size.
    pub fn start(flags: &str) -> Self {
        let mut command = command(flags);
        let mut program = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let stdout = BufReader::new(program.stdout.take().unwrap());
        let mut conversation = Self { program, stdout, transcript: String::new() };
        conversation.read_to_prompt();
        conversation
    }

    /// Returns the lines between this answer and the next prompt.
    pub fn answer(&mut self, answer: &str) -> Vec<String> {
        writeln!(self.program.stdin.as_ref().unwrap(), "{answer}").unwrap();
        let mut lines: Vec<_> = self.read_to_prompt().lines().skip(1).map(String::from).collect();
        lines.pop();
        lines
    }

    pub fn is_game_over(&self) -> bool {
        self.transcript.ends_with("(y/n) :")
    }

    fn read_to_prompt(&mut self) -> String {
        let mut bytes = Vec::new();
        while !bytes.ends_with(b") :") {
            let count = self.stdout.read_until(b':', &mut bytes).unwrap();
            assert!(count > 0, "it ended early:\n{}", self.transcript);
        }
        let text = String::from_utf8(bytes).expect("stdout is UTF-8");
        self.transcript += &text;
        text
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        let _ = self.program.wait(); // This first closes its input, which ends it.
        if std::thread::panicking() {
            eprintln!("{}", self.transcript);
        }
    }
}

/// Compares a whole sitting with `transcripts/<name>.txt`, trailing spaces aside.
#[track_caller]
pub fn assert_transcript(name: &str, flags: &str, answers: &str) {
    let root = env!("CARGO_MANIFEST_DIR");
    let path = format!("{root}/tests/program/transcripts/{name}.txt");
    let output = play(flags, answers);
    let expected = std::fs::read_to_string(path).expect("the transcript exists");
    let same = output.lines().map(str::trim_end).eq(expected.lines());
    assert!(same, "expected:\n{expected}\nprinted:\n{output}");
}

#[track_caller]
pub fn assert_has(output: &str, part: &str) {
    assert!(output.contains(part), "no {part:?} in:\n{output}");
}

#[track_caller]
pub fn assert_lacks(output: &str, part: &str) {
    assert!(!output.contains(part), "{part:?} in:\n{output}");
}

#[track_caller]
pub fn assert_ends(output: &str, end: &str) {
    assert!(output.ends_with(end), "no {end:?} to end:\n{output}");
}
