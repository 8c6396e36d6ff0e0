//! Stopwatches, and the real program on a pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

pub fn timed<T>(task: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = task();
    (start.elapsed(), result)
}

/// The middle time of `runs` runs.
pub fn median(runs: usize, mut task: impl FnMut()) -> Duration {
    let mut times: Vec<_> = (0..runs).map(|_| timed(&mut task).0).collect();
    times.sort();
    times[runs / 2]
}

/// Pipes `answers` through the program and checks that it prints a line with `expected` in it.
/// Returns its peak resident memory as text, which only Linux tells.
pub fn session(flags: &[&str], answers: &str, expected: &str) -> String {
    let mut child = Command::new(env!("CARGO_BIN_EXE_tictactoe"))
        .args(flags)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut stdout = BufReader::with_capacity(1 << 16, child.stdout.take().unwrap());
    let (mut line, mut was_printed) = (String::new(), false);
    // A last `help` shows when the answers are used up, while the program is still there to ask.
    thread::scope(|scope| {
        scope.spawn(|| stdin.write_all(format!("{answers}help\n").as_bytes()).unwrap());
        while line != "Answers\n" {
            line.clear();
            assert!(stdout.read_line(&mut line).unwrap() > 0, "it ended early");
            was_printed |= line.contains(expected);
        }
    });
    let peak = peak_memory(child.id());
    drop(stdin);
    assert!(child.wait().unwrap().success());
    assert!(was_printed, "no {expected:?} from {flags:?}");
    peak.unwrap_or("not measured".into())
}

fn peak_memory(process: u32) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM:"))?;
    let kib: f64 = line.split_whitespace().nth(1)?.parse().ok()?;
    Some(format!("{:.1} MiB", kib / 1024.0))
}
