//! Typed text: from a line to a value, and back to the screen with no harm done.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::game::Mark;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// A typed line, with every difference that should not matter taken out.
pub struct Answer(String);

impl Answer {
    pub fn new(line: &str) -> Self {
        Self(trim(line).chars().map(plain_form).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn yes_or_no(&self) -> Option<bool> {
        match self.0.as_str() {
            "y" | "yes" => Some(true),
            "n" | "no" => Some(false),
            _ => None,
        }
    }

    pub fn mark(&self) -> Option<Mark> {
        match self.0.as_str() {
            "x" => Some(Mark::X),
            "o" => Some(Mark::O),
            _ => None,
        }
    }

    /// One number within `range`.
    pub fn number(&self, range: &RangeInclusive<usize>) -> Option<usize> {
        number(&self.0).filter(|number| range.contains(number))
    }

    /// Whether this is one whole number, of any sign and length.
    pub fn is_whole_number(&self) -> bool {
        is_whole_number(&self.0)
    }

    /// Whether this is two such numbers, in any form of a [pair](Self::pair).
    pub fn is_two_whole_numbers(&self) -> bool {
        self.halves()
            .is_some_and(|(first, second)| is_whole_number(first) && is_whole_number(second))
    }

    /// A size within `range`: `3` or `3x3`.
    pub fn size(&self, range: &RangeInclusive<usize>) -> Option<usize> {
        let (width, height) = self.0.split_once('x').unwrap_or((&self.0, &self.0));
        number(width).filter(|size| range.contains(size) && number(height) == Some(*size))
    }

    /// Two numbers, in the order typed: `1 2`, `1,2`, `1; 2` or `(1, 2)`.
    pub fn pair(&self) -> Option<(usize, usize)> {
        let (first, second) = self.halves()?;
        Some((number(first)?, number(second)?))
    }

    /// The two parts of a pair, whether or not they are numbers.
    fn halves(&self) -> Option<(&str, &str)> {
        let in_parentheses = self.0.strip_prefix('(').and_then(|s| s.strip_suffix(')'));
        let both = in_parentheses.unwrap_or(&self.0);
        both.split_once([',', ';']).or_else(|| both.split_whitespace().collect_tuple())
    }
}

/// Whether this is a space of any kind, a line break or a byte-order mark.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || character == BYTE_ORDER_MARK
}

/// Whether this ends a line of pasted text.
pub fn is_line_break(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Takes spaces of any kind, and a byte-order mark, off both ends of a line.
pub fn trim(line: &str) -> &str {
    line.trim_matches(is_blank)
}

fn number(typed: &str) -> Option<usize> {
    typed.trim().parse().ok()
}

fn is_whole_number(typed: &str) -> bool {
    let typed = typed.trim();
    let digits = typed.strip_prefix(['+', '-']).unwrap_or(typed);
    !digits.is_empty() && digits.chars().all(|digit| digit.is_ascii_digit())
}

/// The lower-case ASCII character that this one stands for, if any.
fn plain_form(character: char) -> char {
    let ascii = match character {
        // The full-width forms of an East Asian keyboard come in the same order as ASCII.
        '！'..='～' => char::from_u32(character as u32 - '！' as u32 + '!' as u32),
        '、' | '､' => Some(','),
        '×' => Some('x'),
        _ => None,
    };
    ascii.unwrap_or(character).to_ascii_lowercase()
}

/// Spells out the characters that a terminal would obey or hide, such as `\u{1b}` for Escape.
pub fn visible(typed: &str) -> String {
    let mut shown = String::new();
    for character in typed.chars() {
        if character.is_control() || is_invisible(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// The same for a command line, where a line break or a tab is only a space.
pub fn visible_argument(typed: &str) -> String {
    visible(&typed.replace(is_blank, " "))
}

/// Characters of no width, line separators, and the marks that turn text right to left.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{61c}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{feff}'
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_has_many_spellings() {
        for line in ["1", "+1", "01", " 1\r", "\u{feff}1", "\u{3000}１", "＋１"] {
            assert_eq!(Answer::new(line).number(&(0..=2)), Some(1), "{line:?}");
        }
    }

    #[test]
    fn anything_else_is_no_number() {
        let huge = "9".repeat(40);
        for line in ["3", "-1", "-0", "1.0", "1 1", "+", "one", "(1)", &huge] {
            assert_eq!(Answer::new(line).number(&(0..=2)), None, "{line:?}");
        }
    }

    #[test]
    fn a_size_may_name_both_sides_if_they_agree() {
        for line in ["3", "3x3", "3 X 3", "3×3", "３Ｘ３", "03\u{a0}x\t+3"] {
            assert_eq!(Answer::new(line).size(&(2..=99)), Some(3), "{line:?}");
        }
        for line in ["3x4", "3x", "x3", "3x3x3", "3 3", "1x1", "100", "0x3"] {
            assert_eq!(Answer::new(line).size(&(2..=99)), None, "{line:?}");
        }
    }

    #[test]
    fn a_pair_keeps_its_order_in_every_spelling() {
        let ascii = ["1 2", "1,2", "1; 2", "(1, 2)", "( 1  2 )", "1\t2", "+1 , 02"];
        let wide = ["１，２", "（１、２）", "1\u{3000}2", "1\u{a0};\u{2003}2"];
        for line in ascii.into_iter().chain(wide) {
            assert_eq!(Answer::new(line).pair(), Some((1, 2)), "{line:?}");
        }
    }

    #[test]
    fn anything_else_is_no_pair() {
        for line in ["12", "1,", ",2", "1,,2", "1 2 0", "1,2,", "(1,2", "1,2)", "1 -2", "1.2", "()"]
        {
            assert_eq!(Answer::new(line).pair(), None, "{line:?}");
        }
    }

    #[test]
    fn a_choice_ignores_case_and_width() {
        assert_eq!(Answer::new("ＹＥＳ").yes_or_no(), Some(true));
        assert_eq!(Answer::new("nay").yes_or_no(), None);
        assert_eq!(Answer::new("O").mark(), Some(Mark::O));
        assert_eq!(Answer::new("0").mark(), None);
    }
}
