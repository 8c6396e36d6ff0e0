//! The words, such as `hint` and `review 3`: which one an answer is, or is near.

use super::answer::{Answer, trim};

/// A word that means the same at every prompt, though not every prompt can act on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    Help,
    Quit,
    Undo,
    Draw,
    Hint,
    Review,
    Retry,
    Real,
    Resign,
    Board,
    Moves,
}

/// Each word's spellings, the usual one first.
const WORDS: [(&str, Word); 14] = [
    ("help", Word::Help),
    ("?", Word::Help),
    ("quit", Word::Quit),
    ("q", Word::Quit),
    ("exit", Word::Quit),
    ("undo", Word::Undo),
    ("draw", Word::Draw),
    ("hint", Word::Hint),
    ("review", Word::Review),
    ("retry", Word::Retry),
    ("real", Word::Real),
    ("resign", Word::Resign),
    ("board", Word::Board),
    ("moves", Word::Moves),
];

/// No answer is near a shorter word: too many are one slip away from `q` or `?`.
const SHORTEST_GUESSED: usize = 4;

impl Word {
    fn takes_argument(self) -> bool {
        matches!(self, Self::Review | Self::Retry)
    }

    pub fn spelling(self) -> &'static str {
        WORDS.iter().find(|(_, word)| *word == self).map_or("", |(spelling, _)| spelling)
    }
}

impl Answer {
    /// The word that this is. Only `review` and `retry` may have an [`argument`](Self::argument).
    pub fn word(&self) -> Option<Word> {
        let (letters, _) = self.split_after_letters();
        let is_spelt = |&(spelling, word): &(&str, Word)| {
            spelling == if word.takes_argument() { letters } else { self.as_str() }
        };
        WORDS.into_iter().find(is_spelt).map(|(_, word)| word)
    }

    /// What follows the word, if anything does, without what people type around a number: it is
    /// `3` in `review3`, `retry move 3` and `review #3.`
    pub fn argument(&self) -> Option<Self> {
        let (_, rest) = self.split_after_letters();
        let rest = trim(rest.trim_end_matches(['.', ':', '!', '?']));
        let number = trim(rest.strip_prefix("move").unwrap_or(rest));
        let number = number.strip_prefix('#').unwrap_or(number);
        (!rest.is_empty()).then(|| Self::new(number))
    }

    /// The spelling that this is *near*: the answer, or the letters that it starts with, are that
    /// word or one slip away from it. So `hnit`, `hi nt` and `hint please` are all near `hint`.
    pub fn near_word(&self) -> Option<(&'static str, Word)> {
        let (letters, _) = self.split_after_letters();
        let is_near = |&(spelling, _): &(&str, Word)| {
            spelling.len() >= SHORTEST_GUESSED
                && (within_a_slip(self.as_str(), spelling) || within_a_slip(letters, spelling))
        };
        WORDS.into_iter().find(is_near)
    }

    /// The word that this is near, with any argument: `retyr 3` becomes `retry 3`, and `real game`
    /// becomes `real`. Any other answer stays as it is, and so does one that is near `quit`.
    ///
    /// `move 3` is near `moves`, but it is how a review names a move, so it becomes `review move 3`.
    pub fn corrected(self) -> Self {
        let (letters, rest) = self.split_after_letters();
        if letters == "move" && rest.contains(char::is_numeric) {
            return Self::new(&format!("review {}", self.as_str()));
        }
        let Some((spelling, word)) = self.near_word() else { return self };
        if word == Word::Quit || self.word().is_some() {
            return self;
        }
        // The `y` of `retr y` is the end of the word, but the `3` of `retr3` is a move.
        let ends_in_a_number = rest.ends_with(char::is_numeric);
        let is_only_the_word = within_a_slip(self.as_str(), spelling) && !ends_in_a_number;
        if word.takes_argument() && !is_only_the_word {
            Self::new(&format!("{spelling}{rest}"))
        } else {
            Self::new(spelling)
        }
    }

    /// The letters that this starts with, and the rest.
    fn split_after_letters(&self) -> (&str, &str) {
        let typed = self.as_str();
        let rest = typed.trim_start_matches(char::is_alphabetic);
        typed.split_at(typed.len() - rest.len())
    }
}

/// A slip is one character missing, added or changed, or two neighbours swapped.
fn within_a_slip(typed: &str, spelling: &str) -> bool {
    strsim::osa_distance(typed, spelling) <= 1
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, chain};

    use super::*;

    fn near(line: &str) -> Option<&'static str> {
        Answer::new(line).near_word().map(|(spelling, _)| spelling)
    }

    /// Every way to drop, add or change one character of `word`, or to swap two.
    fn slips(word: &str) -> Vec<String> {
        let mut slips = Vec::new();
        for index in 0..=word.len() {
            let (start, end) = word.split_at(index);
            for key in chain('a'..='z', " -,;'é3".chars()) {
                slips.push(format!("{start}{key}{end}"));
                slips.extend(end.get(1..).map(|rest| format!("{start}{key}{rest}")));
            }
            slips.extend(end.get(1..).map(|rest| format!("{start}{rest}")));
            if let Some((first, second)) = end.chars().next_tuple() {
                slips.push(format!("{start}{second}{first}{}", &end[2..]));
            }
        }
        slips
    }

    fn long_words() -> impl Iterator<Item = (&'static str, Word)> {
        WORDS.into_iter().filter(|(spelling, _)| !["?", "q"].contains(spelling))
    }

    #[test]
    fn words_ignore_case_and_width() {
        assert_eq!(Answer::new(" QuIt ").word(), Some(Word::Quit));
        assert_eq!(Answer::new("？").word(), Some(Word::Help));
    }

    /// This also shows that no slip is near two words, or is a yes or a no.
    #[test]
    fn every_single_slip_is_near_its_word() {
        for (spelling, word) in long_words() {
            for slip in slips(spelling) {
                let answer = Answer::new(&slip);
                let (_, found) = answer.near_word().expect(&slip);
                assert_eq!((found, answer.yes_or_no()), (word, None), "{slip:?}");
                // `euit` and `qxit` are one slip away from both spellings of this word.
                assert!(word == Word::Quit || near(&slip) == Some(spelling), "{slip:?}");
            }
        }
    }

    #[test]
    fn every_single_slip_is_corrected_unless_it_would_leave_or_is_an_argument() {
        for (spelling, word) in long_words() {
            for slip in slips(spelling) {
                let expected = match slip.as_str() {
                    _ if word == Word::Quit => slip.trim(),
                    "review3" | "review-" | "review," | "review;" | "review'" => &slip,
                    "retry3" | "retry-" | "retry," | "retry;" | "retry'" => &slip,
                    "revie3" => "review3",
                    "move3" => "review move3",
                    "move3s" => "review move3s",
                    "retr3" => "retry3",
                    _ => spelling,
                };
                assert_eq!(Answer::new(&slip).corrected().as_str(), expected, "{slip:?}");
            }
        }
    }

    #[test]
    fn every_slip_in_the_letters_keeps_the_number_after_them() {
        for spelling in ["review", "retry"] {
            for slip in slips(spelling).iter().filter(|slip| slip.chars().all(char::is_alphabetic))
            {
                for rest in ["3", " 3", " move 3", " #3."] {
                    let corrected = Answer::new(&format!("{slip}{rest}")).corrected();
                    assert_eq!(corrected.as_str(), format!("{spelling}{rest}"), "{slip:?}");
                }
            }
        }
    }

    #[test]
    fn a_word_with_more_after_it_is_near() {
        for line in ["hint please", "hint 2", "HUNT!", "hnit, please", "hint?"] {
            assert_eq!(near(line), Some("hint"), "{line:?}");
            assert_eq!(Answer::new(line).word(), None, "{line:?}");
        }
    }

    #[test]
    fn anything_else_is_near_no_word() {
        for line in ["hn", "nhti", "w", "yse", "1", "", "a hint", "hinting", "q 1", "??", "3x3"] {
            assert_eq!(near(line), None, "{line:?}");
        }
    }
}
