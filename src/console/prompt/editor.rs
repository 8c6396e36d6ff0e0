//! Line editing on a terminal, with `dialoguer`.
//!
//! Every question is an `Input` whose answer the game parses itself. `Confirm` and `Select` leave
//! the cursor hidden after Ctrl-C, and `validate_with` erases lines from the scrollback.

use std::{fmt, io};

use dialoguer::Input;
use dialoguer::console::{Key, Term};
use dialoguer::theme::Theme;

use super::Entry;
use super::tabs::TabWatch;
use crate::console::answer::visible;
use crate::console::stop::Stop;

const CTRL_D: char = '\x04';
/// What Ctrl-D turns into when it is pressed before the prompt is ready.
const CTRL_D_TYPED_AHEAD: char = '\0';

/// Lets the player edit one line after `prompt`, which is on screen. `None` if keys cannot be read.
pub fn read(terminal: &Term, prompt: &str) -> Result<Option<Entry>, Stop> {
    if !terminal.is_term() {
        return Ok(None); // Here `read_key` would give unknown keys without end.
    }
    // `dialoguer` ignores Ctrl-D, so the first key is read here and then handed over.
    let first_key = match first_key(|| terminal.read_key()) {
        Some(Key::CtrlC | Key::Char(CTRL_D | CTRL_D_TYPED_AHEAD)) => return Err(Stop::Quit),
        Some(Key::Char(key)) => key,
        Some(_enter) => {
            terminal.write_line("")?;
            return Ok(Some(Entry::Line(String::new())));
        }
        None => return Ok(None),
    };
    terminal.clear_line()?;
    let tabs = TabWatch::default();
    let line = Input::<String>::with_theme(&Verbatim)
        .with_prompt(prompt)
        .with_initial_text(first_key)
        .allow_empty(true)
        .completion_with(&tabs)
        .interact_text_on(terminal)
        .map_err(io::Error::from);
    match line {
        Ok(line) if tabs.joined_digits_in(&line) => Ok(Some(Entry::TabBetweenDigits)),
        Ok(line) => Ok(Some(Entry::Line(line))),
        Err(error) if is_ctrl_c(&error) => Err(Stop::Quit),
        Err(error) => Err(error.into()),
    }
}

/// On Unix, `console` raises the signal for Ctrl-C, and then gives this error. The caller acts on
/// the signal first.
fn is_ctrl_c(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::Interrupted
}

/// Waits for a key that can start an answer or end one. `None` if keys cannot be read.
fn first_key(mut read_key: impl FnMut() -> io::Result<Key>) -> Option<Key> {
    loop {
        match read_key() {
            Ok(key @ (Key::Enter | Key::Char(CTRL_D | CTRL_D_TYPED_AHEAD))) => return Some(key),
            Ok(Key::Char(key)) if !key.is_control() => return Some(Key::Char(key)),
            Ok(_) => {}
            Err(error) if is_ctrl_c(&error) => return Some(Key::CtrlC),
            Err(_) => return None,
        }
    }
}

/// Shows a prompt as it is. The stock themes add `: `.
struct Verbatim;

impl Theme for Verbatim {
    fn format_input_prompt(
        &self,
        f: &mut dyn fmt::Write,
        prompt: &str,
        _default: Option<&str>,
    ) -> fmt::Result {
        f.write_str(prompt)
    }

    fn format_input_prompt_selection(
        &self,
        f: &mut dyn fmt::Write,
        prompt: &str,
        answer: &str,
    ) -> fmt::Result {
        write!(f, "{prompt}{}", visible(answer))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// This would never end if a key were waited for.
    #[cfg(unix)]
    #[test]
    fn the_editor_gives_way_where_there_is_no_terminal() {
        let no_terminal = Term::read_write_pair(io::stdin(), io::pipe().unwrap().1);
        assert!(matches!(read(&no_terminal, "? "), Ok(None)));
    }

    #[test]
    fn no_key_is_read_after_an_error() {
        let mut keys = [Err(io::Error::other("Invalid handle")), Ok(Key::Char('3'))].into_iter();
        assert_eq!(first_key(|| keys.next().unwrap()), None);
    }
}
