//! Notices a tab between two digits. `dialoguer` drops it, so `0`, Tab, `1` would read as `01`.
//!
//! The only sign of the key is a call for a completion, with the text so far. A right arrow at the
//! end of the answer makes the same call. So no space is put in: after one arrow too many,
//! Backspace would rub out that space, and not the digit that was meant.

use std::cell::{Cell, RefCell};

use dialoguer::Completion;
use itertools::Itertools;

/// Watches one answer being typed. `Completion::get` takes `&self`, hence the cells.
#[derive(Default)]
pub struct TabWatch {
    /// Empty until a tab comes: that is as harmless as a tab at the start.
    text_at_last_tab: RefCell<String>,
    earlier_tab_joined: Cell<bool>,
}

impl TabWatch {
    /// Whether two digits of this `text` may have had a tab between them.
    pub fn joined_digits_in(&self, text: &str) -> bool {
        self.earlier_tab_joined.get() || joins_digits(&self.text_at_last_tab.borrow(), text)
    }
}

impl Completion for TabWatch {
    /// Only takes note. The last tab is judged now, so that one text is kept however many come.
    fn get(&self, text: &str) -> Option<String> {
        self.earlier_tab_joined.set(self.joined_digits_in(text));
        self.text_at_last_tab.replace(text.into());
        None
    }
}

/// Whether a tab may have stood between two digits, given the text at that key and a `later` one.
fn joins_digits(at_tab: &str, later: &str) -> bool {
    match later.strip_prefix(at_tab) {
        Some(rest) => at_tab.ends_with(char::is_numeric) && rest.starts_with(char::is_numeric),
        // The text was edited, so the tab could have been anywhere in it.
        None => later.chars().tuple_windows().any(|(a, b)| a.is_numeric() && b.is_numeric()),
    }
}
