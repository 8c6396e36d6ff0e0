//! Finds the moves in a record, among what game sites write around them.
//!
//! ```text
//! record = { move | tag | number | side } [ result ]
//! move   = 7,7 | 7 7 | (7, 7) | h8
//! tag    = [Date "2024.01.31"]
//! number = 1. | 1...
//! side   = [ -- ] ( white | black ) [ -- ]
//! result = 1-0 | 0-1 | 1/2-1/2 | *
//! ```

use super::Fault;

const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

#[derive(Clone, Copy, PartialEq)]
enum Token {
    /// Anything that is none of the others. It may turn out to be unreadable.
    Move,
    TagOrNumber,
    Side,
    Dashes,
    Result,
}

/// What stands in the place of one move, and its fault if the grammar alone shows one.
pub type Piece<'a> = (&'a str, Option<Fault>);

/// The moves of a `record` that is in lower case.
pub fn moves(record: &str) -> Vec<Piece<'_>> {
    if record.starts_with("(;") {
        vec![(record, Some(Fault::Sgf))]
    } else if let Some(first) = first_of_threes(record) {
        vec![(first, Some(Fault::ThreeNumbers))]
    } else {
        pieces(record, move_length)
    }
}

/// The first move, if every move is like `8,8,0`. Taken in pairs, those would make another game.
fn first_of_threes(record: &str) -> Option<&str> {
    let words = pieces(record, |rest| end_of(rest, 0, |c| !c.is_whitespace() && c != ';'));
    let mut words = words.iter().map(|&(word, _)| word);
    let is_three = |word: &str| word.split(',').map(|n| n.parse::<u64>().is_ok()).eq([true; 3]);
    // A whole `.psq` file has other words too, and starts and ends with these.
    let is_a_file = words.clone().any(|word| matches!(word, "piskvorky" | "-1"));
    (is_a_file || words.clone().all(is_three)).then(|| words.find(|word| is_three(word)))?
}

fn pieces(mut rest: &str, move_length: fn(&str) -> usize) -> Vec<Piece<'_>> {
    let (mut tokens, mut after_result) = (Vec::new(), None);
    while let Some(start) = rest.find(|c| !is_separator(c)) {
        let next = &rest[start..];
        if let Some((Token::Result, _)) = tokens.last() {
            after_result = Some((next, Some(Fault::AfterTheResult)));
            break;
        }
        let (token, length) = other_token(next).unwrap_or_else(|| (Token::Move, move_length(next)));
        if token != Token::TagOrNumber {
            tokens.push((token, next[..length].trim_end_matches(is_separator)));
        }
        rest = &next[length..];
    }
    let is_side = |index: usize| matches!(tokens.get(index), Some((Token::Side, _)));
    let pieces = tokens.iter().enumerate().filter_map(|(index, &(token, typed))| match token {
        Token::Move => Some((typed, None)),
        Token::Dashes if is_side(index.saturating_sub(1)) || is_side(index + 1) => None,
        Token::Dashes => Some((typed, Some(Fault::Pass))),
        Token::TagOrNumber | Token::Side | Token::Result => None,
    });
    pieces.chain(after_result).collect()
}

/// The token that `rest` starts with and its length, unless that is an ordinary move.
fn other_token(rest: &str) -> Option<(Token, usize)> {
    let no_digit_at = |index: usize| !rest[index..].starts_with(|c: char| c.is_ascii_digit());
    let letters = end_of(rest, 0, char::is_alphabetic);
    let digits = end_of(rest, 0, |c| c.is_ascii_digit());
    let dots = end_of(rest, digits, |c| matches!(c, '.' | '…'));
    if rest.starts_with('[') {
        Some(bracketed(rest))
    } else if 0 < digits && digits < dots && no_digit_at(dots) {
        Some((Token::TagOrNumber, dots))
    } else if matches!(&rest[..letters], "white" | "black") {
        Some((Token::Side, letters))
    } else if rest.starts_with("--") {
        Some((Token::Dashes, 2))
    } else {
        let result = RESULTS.into_iter().find(|result| rest.starts_with(result))?;
        no_digit_at(result.len()).then_some((Token::Result, result.len()))
    }
}

/// A tag has a name that starts with two letters, and a value. `[7, 7]` and `[h8 i9]` are no tags.
fn bracketed(rest: &str) -> (Token, usize) {
    let (mut is_quoted, mut is_escaped) = (false, false);
    let end = rest.find(|c| {
        is_quoted ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        c == ']' && !is_quoted
    });
    let Some(end) = end else { return (Token::Move, rest.len()) };
    let name = rest[1..end].trim().split_once([' ', '"']).map_or("", |(name, _)| name);
    let is_tag = name.chars().take(2).filter(char::is_ascii_alphabetic).count() == 2;
    (if is_tag { Token::TagOrNumber } else { Token::Move }, end + 1)
}

/// The length of the move that `rest` starts with, without yet asking if it is a good one.
fn move_length(rest: &str) -> usize {
    let is_in_number = |c| !is_separator(c) && c != '(' && c != '[';
    match rest.as_bytes() {
        [b'(', ..] => rest.find(')').map_or(rest.len(), |end| end + 1),
        [b'a'..=b'z', b'0'..=b'9', ..] => end_of(rest, 1, |c| c.is_ascii_digit()),
        [b'a'..=b'z', ..] => end_of(rest, 0, |c| !is_separator(c)),
        _ => {
            let second = end_of(rest, end_of(rest, 0, is_in_number), is_separator);
            end_of(rest, second, is_in_number)
        }
    }
}

/// Where the characters from `start` on stop being `wanted`.
fn end_of(rest: &str, start: usize, wanted: impl Fn(char) -> bool) -> usize {
    rest.len() - rest[start..].trim_start_matches(wanted).len()
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';')
}
