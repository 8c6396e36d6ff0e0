//! Colour. `colored` paints one sample of each look, and every tile is copied from a sample.

use std::sync::LazyLock;

use colored::control::{self, SHOULD_COLORIZE};
use colored::{ColoredString, Colorize};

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
const LIT_CYAN: u8 = 51;
const LIT_YELLOW: u8 = 226;
const LIT_MAGENTA: u8 = 127;

/// Stands for the text in a sample.
const TEXT: &str = "#";

/// By ink, and then by emphasis: what `colored` writes before and after the text.
static SAMPLES: LazyLock<[[(String, String); 4]; 6]> = LazyLock::new(|| {
    let split = |sample: ColoredString| {
        let painted = sample.to_string();
        let (before, after) = painted.split_once(TEXT).unwrap_or_default();
        (before.to_owned(), after.to_owned())
    };
    let looks = |ink: ColoredString, lit: ColoredString| {
        [ink.clone(), lit.on_ansi_color(LIT_MAGENTA), ink.clone().reversed(), ink.bold()].map(split)
    };
    with_paint_on(|| {
        [
            looks(TEXT.normal(), TEXT.normal()),
            looks(TEXT.dimmed(), TEXT.dimmed()),
            // Ordinary marks are not bold: many terminals draw bold as bright, and bright yellow
            // cannot be read on white.
            looks(TEXT.cyan(), TEXT.ansi_color(LIT_CYAN).bold()),
            looks(TEXT.yellow(), TEXT.ansi_color(LIT_YELLOW).bold()),
            looks(TEXT.green(), TEXT.green()),
            looks(TEXT.red(), TEXT.red()),
        ]
    })
});

impl Ink {
    pub fn of(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::Cyan,
            Mark::O => Self::Yellow,
        }
    }

    /// Adds `symbols` to the end of `output`, in this ink.
    pub fn paint(self, emphasis: Emphasis, symbols: &[char], output: &mut String) {
        let (before, after) = &SAMPLES[self as usize][emphasis as usize];
        output.push_str(before);
        output.extend(symbols);
        output.push_str(after);
    }
}

/// Left to itself, `colored` drops the paint when stdout is piped. Its override is shared by the
/// whole process, so it is put back as it was found.
fn with_paint_on<T>(paint: impl FnOnce() -> T) -> T {
    if SHOULD_COLORIZE.should_colorize() {
        return paint();
    }
    control::set_override(true);
    let painted = paint();
    control::unset_override();
    if SHOULD_COLORIZE.should_colorize() {
        control::set_override(false); // It was the host program that had turned it off.
    }
    painted
}
