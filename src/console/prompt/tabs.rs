//! Notices a tab between two digits. `dialoguer` drops it, so `0`, Tab, `1` would read as `01`.
//!
//! The only sign of the key is a call for a completion, with the text so far. A right arrow at the
//! end of the answer makes the same call. So no space is put in: after one arrow too many,
//! Backspace would rub out that space, and not the digit that was meant.

use std::cell::{Cell, RefCell};

use dialoguer::Completion;

use crate::console::answer::Answer;

/// What the tabs so far show of how an answer was typed.
#[derive(Clone, Copy, Default)]
enum Typing {
    #[default]
    Plain,
    /// A digit, a tab and a digit came in a row.
    Joined,
    /// The text was changed after a tab, so there is no telling where that stood.
    Edited,
}

/// Watches one answer being typed. `Completion::get` takes `&self`, hence the cells.
#[derive(Default)]
pub struct TabWatch {
    /// Empty until a tab comes: that is as harmless as a tab at the start.
    text_at_last_tab: RefCell<String>,
    typing_at_last_tab: Cell<Typing>,
}

impl TabWatch {
    /// Whether this `text` may be two numbers that have run together.
    pub fn joined_digits_in(&self, text: &str) -> bool {
        match self.typing(text) {
            Typing::Plain => false,
            Typing::Joined => true,
            Typing::Edited => is_one_long_number(text),
        }
    }

    fn typing(&self, text: &str) -> Typing {
        let at_tab = self.text_at_last_tab.borrow();
        let Some(rest) = text.strip_prefix(at_tab.as_str()) else { return Typing::Edited };
        if at_tab.ends_with(char::is_numeric) && rest.starts_with(char::is_numeric) {
            Typing::Joined
        } else {
            self.typing_at_last_tab.get()
        }
    }
}

impl Completion for TabWatch {
    /// Only takes note. The last tab is judged now, so that one text is kept however many come.
    fn get(&self, text: &str) -> Option<String> {
        self.typing_at_last_tab.set(self.typing(text));
        self.text_at_last_tab.replace(text.into());
        None
    }
}

/// Such as `12`, which would pass for a column where `1 2` was meant.
fn is_one_long_number(text: &str) -> bool {
    let is_a_number = Answer::new(text).number(&(0..=usize::MAX)).is_some();
    is_a_number && text.matches(char::is_numeric).count() >= 2
}
