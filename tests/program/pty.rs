//! Runs the program in a pseudo-terminal, and models the screen that a player would see.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use itertools::Itertools;
use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use vt100::Color;

use crate::piped::{PATIENCE, PROGRAM, play};

pub const CYAN: Color = Color::Idx(6);
pub const YELLOW: Color = Color::Idx(3);
pub const LIT_CYAN: Color = Color::Idx(51);
pub const LIT_YELLOW: Color = Color::Idx(226);
pub const LIT_MAGENTA: Color = Color::Idx(127);

pub const ONE_MOVE: &str = "--size 3 --moves \"1,1\"";
pub const BRING_IT_BACK: &str = "To bring this game back, run:";
pub const LEFT_EARLY: &str = "\n\nScores , Player 1 : 0 , Player 2 : 0\nByeeeeeeee";

/// So many that nothing scrolls away.
pub const MANY_ROWS: u16 = 120;
const POLL: Duration = Duration::from_millis(2);

pub struct Pty {
    master: Box<dyn MasterPty>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    modes_at_start: String,
    /// Every byte that has reached the screen.
    pub received: Vec<u8>,
}

impl Pty {
    /// Runs a shell command in which `$0` is the program.
    pub fn shell(script: &str, cols: u16) -> Self {
        Self::sized(script, MANY_ROWS, cols)
    }

    pub fn sized(script: &str, rows: u16, cols: u16) -> Self {
        let size = PtySize { rows, cols, ..PtySize::default() };
        let pair = native_pty_system().openpty(size).unwrap();
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script, PROGRAM]);
        command.env("TERM", "xterm");
        command.env_remove("NO_COLOR");
        command.env_remove("CLICOLOR");
        command.env_remove("CLICOLOR_FORCE");
        let modes_at_start = modes(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave); // Or the reader would never see the end.

        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = channel();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            // A read that races with the program's exit can report the end ahead of its last output.
            // By the second time, nothing more can be written, so that end is the true one.
            for _ in 0..2 {
                while let Ok(length @ 1..) = reader.read(&mut buffer) {
                    let _ = sender.send(buffer[..length].to_vec());
                }
            }
        });
        Self {
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            output,
            parser: vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
            modes_at_start,
            received: Vec::new(),
        }
    }

    pub fn start(flags: &str, columns: u16) -> Self {
        Self::shell(&format!("exec \"$0\" {flags}"), columns)
    }

    /// This does not wait. Keys that come before the line editor is ready are echoed and edited by
    /// the terminal itself.
    pub fn press(&mut self, keys: &[u8]) {
        self.keyboard.write_all(keys).unwrap();
    }

    /// Waits for `prompt` with no line editor behind it, then presses `keys`.
    pub fn answer_cooked(&mut self, prompt: &str, keys: &str) {
        self.wait_until(|pty| pty.text().ends_with(prompt) && pty.modes_are_restored());
        self.press(keys.as_bytes());
    }

    /// Waits for `prompt`, and for the line editor to turn the terminal's own echo off, then presses `keys`.
    pub fn answer(&mut self, prompt: &str, keys: &str) {
        self.wait_until(|pty| pty.text().ends_with(prompt) && !pty.modes_are_restored());
        self.press(keys.as_bytes());
    }

    /// Whichever of those two suits a game with these `flags`, in a window of this width.
    pub fn answer_as_suits(&mut self, flags: &str, prompt: &str, keys: &str) {
        let (_rows, columns) = self.screen().size();
        if flags.contains("--screen-reader") || columns.get() < 64 {
            self.answer_cooked(prompt, keys);
        } else {
            self.answer(prompt, keys);
        }
    }

    /// Changes a setting of the terminal behind the program's back.
    pub fn stty(&self, setting: &str) {
        let terminal = File::open(self.master.tty_name().unwrap()).unwrap();
        let status = Command::new("stty").args(setting.split(' ')).stdin(terminal).status();
        assert!(status.unwrap().success());
    }

    /// Sends the signal of Ctrl-C, with no key.
    pub fn send_sigint(&self) {
        let kill = format!("kill -INT {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Waits for the program to end.
    pub fn finish(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            assert!(Instant::now() < deadline, "still printing at:\n{}", self.text());
            self.show(&bytes);
        }
        self.wait_until(|pty| pty.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// What is on the screen, without trailing spaces, and with wrapped rows joined again.
    pub fn text(&self) -> String {
        let contents = self.screen().contents();
        contents.trim_end().lines().map(str::trim_end).join("\n")
    }

    /// The first row that starts in this way, counted from 0.
    pub fn row_of(&self, start: &str) -> u16 {
        let row = self.text().lines().position(|line| line.starts_with(start));
        row.unwrap_or_else(|| panic!("no {start:?} in:\n{}", self.text())) as u16
    }

    pub fn modes_are_restored(&self) -> bool {
        modes(&*self.master) == self.modes_at_start
    }

    pub fn wait_until(&mut self, ready: impl Fn(&mut Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !ready(self) {
            assert!(Instant::now() < deadline, "stuck at:\n{}", self.text());
            if let Ok(bytes) = self.output.recv_timeout(POLL) {
                self.show(&bytes);
            }
        }
    }

    fn show(&mut self, bytes: &[u8]) {
        self.parser.process(bytes);
        self.received.extend(bytes);
    }
}

/// The last screen of a sitting in a window of this size. The `answers` are piped in, and end it.
pub fn screen_after(flags: &str, answers: &str, rows: u16, columns: u16) -> String {
    let answers = answers.replace('|', "\\n");
    let mut pty = Pty::sized(&format!("printf '{answers}' | \"$0\" {flags}"), rows, columns);
    assert!(pty.finish().success());
    pty.text()
}

/// What the same answers print over a pipe, less the brackets that stand in for colour.
pub fn as_piped(answers: &str) -> String {
    let output = play("", answers).replace(['[', ']'], " ");
    output.lines().map(str::trim_end).join("\n")
}

/// The same for a 3×3 game that is left with these `moves`, which a terminal offers to bring back.
pub fn as_piped_and_kept(answers: &str, moves: &str) -> String {
    let offer = format!("\n{BRING_IT_BACK}\ntictactoe --size 3 --moves \"{moves}\"");
    as_piped(answers).replace(LEFT_EARLY, &format!("{offer}{LEFT_EARLY}"))
}

fn modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap().local_flags)
}
