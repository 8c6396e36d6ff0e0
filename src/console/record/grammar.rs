//! Splits a record into tokens, and passes over what game sites write around the moves.
//!
//! ```text
//! record      = { move | number | tag | move number | remark | side } [ result { comment } ]
//! move        = (7, 7) | h8
//! number      = 7
//! tag         = [Date "2024.01.31"]
//! move number = 1. | 1... | 1)
//! remark      = ! | ?! | $1 | {a comment}
//! side        = [ -- ] ( white | black ) [ -- ]
//! result      = 1-0 | 0-1 | 1/2-1/2 | * | another of the RESULTS
//! ```
//!
//! `7,7` is two numbers here. It is for [`pairing`](super::pairing) to make a move of them.

use super::Fault;
use super::brackets::{comment, tag};
use super::token::{Gap, Kind, Next, Token, is_separator};

/// The first that fits is taken, so the short forms of a draw come last.
const RESULTS: [&str; 15] = [
    "1-0",
    "1–0",
    "1:0",
    "0-1",
    "0–1",
    "0:1",
    "*",
    "1/2-1/2",
    "1/2–1/2",
    "1/2:1/2",
    "½-½",
    "½–½",
    "½:½",
    "1/2",
    "½",
];

/// The moves, numbers and faults of a `record` that is in lower case.
pub fn tokens(record: &str) -> Vec<Token> {
    let mut tokens = split(record);
    tokens.retain(|token| token.kind != Kind::Note);
    for index in 0..tokens.len() {
        let is_side = |index: usize| tokens.get(index).is_some_and(|one| one.kind == Kind::Side);
        let is_by_a_side = is_side(index.saturating_sub(1)) || is_side(index + 1);
        if tokens[index].kind == Kind::Dashes && !is_by_a_side {
            tokens[index].kind = Kind::Bad(Fault::Pass);
        }
    }
    tokens.retain(|token| matches!(token.kind, Kind::Move | Kind::Number | Kind::Bad(_)));
    tokens
}

/// Every token of a `record`, from left to right.
fn split(record: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut previous = None;
    let mut has_result = false;
    let mut end = 0;
    while let Some(skipped) = record[end..].find(|c| !is_separator(c)) {
        let start = end + skipped;
        let rest = &record[start..];
        let touches_a_move = skipped == 0 && matches!(previous, Some(Kind::Move | Kind::Number));
        let (kind, length) = match rest.as_bytes() {
            [b'(', b';', ..] if start == 0 => (Kind::Bad(Fault::Sgf), rest.len()),
            [b'{', ..] => comment(rest),
            _ if has_result => (Kind::Bad(Fault::AfterTheResult), rest.len()),
            [b'[', ..] => tag(rest),
            [b'!' | b'?', ..] => remark(rest, touches_a_move),
            [b'$', b'0'..=b'9', ..] => (Kind::Note, end_of(rest, 1, is_digit)),
            [b'$', ..] => (Kind::Move, 1),
            [b'(', ..] => (Kind::Move, rest.find(')').map_or(rest.len(), |index| index + 1)),
            [b'-', b'-', ..] => (Kind::Dashes, 2),
            [b'a'..=b'z', b'0'..=b'9', ..] => (Kind::Move, end_of(rest, 1, is_digit)),
            [b'a'..=b'z', ..] => word(rest),
            _ => numeral(rest),
        };
        let is_second_number = previous == Some(Kind::Number) && kind == Kind::Number;
        let gap_before = is_second_number.then(|| Gap::of(&record[end..start]));
        end = start + length;
        tokens.push(Token { kind, start, end, gap_before });
        previous = Some(kind);
        has_result |= kind == Kind::Result;
    }
    tokens
}

/// A move number, a result, or else a bare number.
fn numeral(rest: &str) -> Next {
    let no_digit_at = |index: usize| !rest[index..].starts_with(is_digit);
    let digits_end = end_of(rest, 0, is_digit);
    let dots_end = end_of(rest, digits_end, |c| matches!(c, '.' | '…' | ')'));
    let has_dots = 0 < digits_end && digits_end < dots_end;
    if has_dots && (no_digit_at(dots_end) || rest[..dots_end].ends_with(')')) {
        return (Kind::Note, dots_end); // `1)7,7` is plain, but `1.7,7` is not.
    }
    match RESULTS.into_iter().find(|result| rest.starts_with(result)) {
        Some(result) if no_digit_at(result.len()) => (Kind::Result, result.len()),
        _ => (Kind::Number, end_of(rest, 0, is_in_number)),
    }
}

/// Any word but a side stands in the place of a move.
fn word(rest: &str) -> Next {
    match &rest[..end_of(rest, 0, char::is_alphabetic)] {
        side @ ("white" | "black") => (Kind::Side, side.len()),
        _ => (Kind::Move, end_of(rest, 0, |c| !is_separator(c))),
    }
}

/// A `?` that stands by itself may be a move that somebody forgot.
fn remark(rest: &str, touches_a_move: bool) -> Next {
    let length = end_of(rest, 0, |c| matches!(c, '!' | '?'));
    let is_a_remark = touches_a_move || rest[..length].contains('!');
    (if is_a_remark { Kind::Note } else { Kind::Move }, length)
}

/// Where the characters from `start` on stop being `wanted`.
fn end_of(rest: &str, start: usize, wanted: impl Fn(char) -> bool) -> usize {
    rest.len() - rest[start..].trim_start_matches(wanted).len()
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

fn is_in_number(character: char) -> bool {
    !is_separator(character) && !matches!(character, '(' | '[' | '{' | '!' | '?' | '$')
}
