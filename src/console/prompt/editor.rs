//! Line editing on a terminal, with `dialoguer`.
//!
//! Every question is an `Input` whose answer the game parses itself. `Confirm` and `Select` leave
//! the cursor hidden after Ctrl-C, and `validate_with` erases lines from the scrollback.

use std::{fmt, io};

use dialoguer::Input;
use dialoguer::console::{Key, Term};
use dialoguer::theme::Theme;

use crate::console::answer::visible;
use crate::console::stop::Stop;

const CTRL_D: char = '\x04';
/// What Ctrl-D turns into when it is pressed before the prompt is ready.
const CTRL_D_TYPED_AHEAD: char = '\0';

/// Shows `prompt` and lets the player edit one line.
pub fn ask(terminal: &Term, prompt: &str) -> Result<String, Stop> {
    // `dialoguer` ignores Ctrl-D, so the first key is read here and then handed over.
    terminal.write_str(prompt)?;
    let first_key = loop {
        match terminal.read_key()? {
            Key::Char(CTRL_D | CTRL_D_TYPED_AHEAD) => {
                terminal.write_line("")?;
                return Err(Stop::Quit);
            }
            Key::Enter => {
                terminal.write_line("")?;
                return Ok(String::new());
            }
            Key::Char(key) if !key.is_control() => break key,
            _ => {}
        }
    };
    terminal.clear_line()?;
    let line = Input::with_theme(&Verbatim)
        .with_prompt(prompt)
        .with_initial_text(first_key)
        .allow_empty(true)
        .interact_text_on(terminal)
        .map_err(io::Error::from)?;
    Ok(line)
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
