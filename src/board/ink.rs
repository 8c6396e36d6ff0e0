//! Colour, as escape sequences.
//!
//! Only the codes come from `colored`. Whether its strings are painted is one switch for the whole
//! process, and here each caller decides for itself.

use std::borrow::Cow;

use colored::Color;
use itertools::Itertools;

use crate::game::Mark;

/// The colour of a tile's text.
#[derive(Clone, Copy)]
pub enum Ink {
    Plain,
    Dim,
    Cyan,
    Yellow,
    Green,
    Red,
}

/// What is done to an ink to call attention to a tile.
#[derive(Clone, Copy)]
pub enum Emphasis {
    None,
    Lit,
    Reversed,
    Bold,
}

// A highlight uses fixed entries of the 256-colour palette. The sixteen named colours belong to the
// terminal's theme, and in some themes yellow on magenta cannot be seen at all.
const LIT_CYAN: Color = Color::AnsiColor(51);
const LIT_YELLOW: Color = Color::AnsiColor(226);
const LIT_MAGENTA: Color = Color::AnsiColor(127);

const BOLD: &str = "1";
const DIM: &str = "2";
const REVERSED: &str = "7";

impl Ink {
    pub fn of(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::Cyan,
            Mark::O => Self::Yellow,
        }
    }

    /// Adds `symbols` to the end of `output`, in this ink.
    pub fn paint(self, emphasis: Emphasis, symbols: &[char], output: &mut String) {
        let codes = self.codes(emphasis);
        if codes.is_empty() {
            output.extend(symbols);
        } else {
            output.extend(["\x1b[", &codes, "m"]);
            output.extend(symbols);
            output.push_str("\x1b[0m");
        }
    }

    /// What stands between `ESC[` and `m`: the styles, the background, and the colour of the text.
    fn codes(self, emphasis: Emphasis) -> Cow<'static, str> {
        let lit = |color: Color| join(&[BOLD, &LIT_MAGENTA.to_bg_str(), &color.to_fg_str()]);
        let ink = match self {
            Self::Plain => "".into(),
            Self::Dim => DIM.into(),
            Self::Cyan => Color::Cyan.to_fg_str(),
            Self::Yellow => Color::Yellow.to_fg_str(),
            Self::Green => Color::Green.to_fg_str(),
            Self::Red => Color::Red.to_fg_str(),
        };
        // Ordinary marks are not bold: many terminals draw bold as bright, and bright yellow
        // cannot be read on white.
        match (emphasis, self) {
            (Emphasis::None, _) => ink,
            (Emphasis::Lit, Self::Cyan) => lit(LIT_CYAN),
            (Emphasis::Lit, Self::Yellow) => lit(LIT_YELLOW),
            (Emphasis::Lit, _) => join(&[&ink, &LIT_MAGENTA.to_bg_str()]),
            (Emphasis::Reversed, _) => join(&[REVERSED, &ink]),
            (Emphasis::Bold, _) => join(&[BOLD, &ink]),
        }
    }
}

fn join(codes: &[&str]) -> Cow<'static, str> {
    codes.iter().filter(|code| !code.is_empty()).join(";").into()
}
