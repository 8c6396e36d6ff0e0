//! Input and output: text goes out, and lines come in from a terminal or a pipe.

mod editor;
#[cfg(unix)]
mod interrupt;
mod lines;
mod parting;
mod tabs;

use std::io::{self, IsTerminal, StdinLock, Write};
use std::mem;

use dialoguer::console::Term;
use textwrap::{Options, WordSplitter};

use super::answer::{self, visible};
use super::stop::Stop;
use lines::Lines;

/// The narrowest terminal in which the longest prompt and an answer fit on one row. `dialoguer`
/// garbles a row that wraps.
///
/// All prompts share this figure because the two ways of reading cannot share one paste.
const EDITOR_COLUMNS: usize = 64;

/// Whether stdout is a terminal that understands escape sequences.
pub fn stdout_takes_escapes() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// The width of a stream, if it is a terminal.
pub fn columns_of(stream: &Term) -> Option<usize> {
    stream.size_checked().map(|(_rows, columns)| columns.into())
}

/// Breaks `lines` between words, to fit a terminal with so many `columns`.
pub fn wrap(lines: &str, columns: Option<usize>) -> String {
    let Some(columns) = columns else { return lines.into() };
    let whole_words = Options::new(columns).break_words(false);
    textwrap::fill(lines, whole_words.word_splitter(WordSplitter::NoHyphenation))
}

/// A line that is yet to be fitted to the window, whose width may change before it is printed.
pub enum Text {
    Sentence(&'static str),
    /// This is left whole, so that it can be copied.
    Command(String),
}

/// Fits `text` to stdout, and ends each of its lines.
pub fn lay_out(text: &[Text]) -> String {
    let columns = columns_of(&Term::stdout());
    let fit = |line: &Text| match line {
        Text::Sentence(sentence) => wrap(sentence, columns) + "\n",
        Text::Command(command) => format!("{command}\n"),
    };
    text.iter().map(fit).collect()
}

/// What was entered at a prompt.
pub enum Entry {
    Line(String),
    /// The editor may have run two numbers together, so its line is not to be trusted.
    TabBetweenDigits,
}

/// Stdin and stdout.
pub struct Prompt {
    terminal: Term,
    lines: Lines<StdinLock<'static>>,
    /// Whether the answers are typed at a terminal, which shows them itself.
    typed: bool,
    /// Whether a row may be wiped and written again.
    may_repaint: bool,
    /// True until reading a key fails: Git Bash's pipes can pass for a terminal, but have no keys.
    /// The library's `is_msys_tty` does not tell: it is true of any Windows console with escapes.
    has_keys: bool,
}

impl Prompt {
    /// A `plain` prompt writes no escape sequence, even on a terminal.
    pub fn new(plain: bool) -> io::Result<Self> {
        let may_repaint = !plain && stdout_takes_escapes();
        #[cfg(unix)]
        if io::stdout().is_terminal() {
            interrupt::take_over(may_repaint)?;
        }
        #[cfg(windows)]
        let _ = colored::control::set_virtual_terminal(true); // Windows needs asking to obey escapes.
        Ok(Self {
            lines: Lines::new(io::stdin().lock()),
            typed: io::stdin().is_terminal(),
            may_repaint,
            has_keys: true,
            terminal: Term::stdout(),
        })
    }

    /// The width of the terminal, if stdout is one.
    pub fn columns(&self) -> Option<usize> {
        columns_of(&self.terminal)
    }

    /// The height of the terminal, if stdout is one.
    pub fn rows(&self) -> Option<usize> {
        self.terminal.size_checked().map(|(rows, _columns)| rows.into())
    }

    /// Sends `output` at once, as it is. Unlike `print!`, this does not panic on a closed pipe.
    pub fn print(&self, output: &str) -> io::Result<()> {
        let mut stdout = io::stdout().lock();
        stdout.write_all(output.as_bytes())?;
        stdout.flush()
    }

    /// Writes `note` over the row that the cursor is on, if rows can be repainted.
    pub fn status(&self, note: &str) -> io::Result<()> {
        if self.may_repaint {
            self.terminal.clear_line()?;
            self.print(note)?;
        }
        Ok(())
    }

    /// Sets what a player who leaves from now on is to be told.
    pub fn set_parting(&self, text: Vec<Text>) {
        *parting::lock() = text;
    }

    /// Prints that text and forgets it, under one lock, so that Ctrl-C neither repeats nor loses it.
    pub fn print_parting(&self) -> io::Result<()> {
        let mut text = parting::lock();
        self.print(&lay_out(&mem::take(&mut *text)))
    }

    /// Shows `prompt` and reads one line. The prompt's row is ended even if no line comes.
    pub fn ask(&mut self, prompt: &str) -> Result<Entry, Stop> {
        self.print(prompt)?;
        let entry = self.read(prompt);
        #[cfg(unix)]
        interrupt::leave_if_pressed(self.may_repaint);
        if entry.is_err() {
            self.print("\n")?;
        }
        entry
    }

    /// Reads one line after `prompt`, which is on screen, and ends that row if a line comes.
    fn read(&mut self, prompt: &str) -> Result<Entry, Stop> {
        if self.can_edit() {
            #[cfg(unix)]
            let _held = interrupt::EDITOR.lock(); // Or Ctrl-C could leave the terminal in raw mode.
            match editor::read(&self.terminal, prompt)? {
                Some(entry) => return Ok(entry),
                None => self.has_keys = false,
            }
        }
        let line = self.lines.read()?;
        if !self.typed {
            self.print(&(visible(answer::trim(&line)) + "\n"))?;
        } else if !line.ends_with(['\n', '\r']) {
            self.print("\n")?;
        }
        Ok(Entry::Line(line))
    }

    /// Whether `dialoguer` is safe to use. It would pass over a piped stdin to read `/dev/tty`,
    /// and it sends escapes to any terminal.
    fn can_edit(&self) -> bool {
        self.typed
            && self.may_repaint
            && self.has_keys
            && self.columns().is_none_or(|width| width >= EDITOR_COLUMNS)
    }
}
