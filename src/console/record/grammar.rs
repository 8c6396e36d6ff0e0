//! Splits a record into tokens, and passes over what game sites write around the moves.
//!
//! ```text
//! record      = { tag | aside } { move | number | aside } { tag | aside } [ result { comment } ]
//! aside       = move number | remark | side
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
use super::token::{Gap, Kind, Next, Token, UNREADABLE, is_separator};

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

/// The moves, numbers, move numbers, sides and faults of a `record` that is in lower case.
pub fn tokens(record: &str) -> Vec<Token> {
    let mut tokens = split(record);
    let may_hide_a_move =
        |token: &Token| token.kind == Kind::Comment && token.text(record).contains(is_digit);
    // A tag or a result shows that this is a game record, in which braces hold only comments.
    let is_game_record = tokens.iter().any(|token| matches!(token.kind, Kind::Tag | Kind::Result));
    let suspect = tokens.iter().copied().find(may_hide_a_move).filter(|_| !is_game_record);
    tokens.retain(|token| !matches!(token.kind, Kind::Comment | Kind::Remark | Kind::Result));
    refuse_passes(&mut tokens);
    refuse_inner_tags(&mut tokens);
    tokens.retain(|token| token.kind != Kind::Tag);
    if tokens.iter().all(|token| token.kind.is_for_counting())
        && let Some(comment) = suspect
    {
        // `{7,7},{8,8}` is not meant as an empty board.
        return vec![Token { kind: Kind::Bad(Fault::OnlyComments), ..comment }];
    }
    tokens
}

/// A `--` is a pass, unless a side stands next to it.
fn refuse_passes(tokens: &mut [Token]) {
    for index in 0..tokens.len() {
        if tokens[index].kind == Kind::Dashes
            && !starts_with_a_side(tokens[..index].iter().rev())
            && !starts_with_a_side(tokens[index + 1..].iter())
        {
            tokens[index].kind = Kind::Bad(Fault::Pass);
        }
    }
}

/// Move numbers and tags are passed over, as in `white 3. --`.
fn starts_with_a_side<'a>(tokens: impl Iterator<Item = &'a Token>) -> bool {
    let mut kinds = tokens.map(|token| token.kind);
    kinds.find(|kind| !matches!(kind, Kind::MoveNumber | Kind::Tag)) == Some(Kind::Side)
}

/// A tag between two moves is most likely the head of a second game.
fn refuse_inner_tags(tokens: &mut [Token]) {
    let is_move = |token: &Token| token.kind.is_move();
    let Some(first) = tokens.iter().position(is_move) else { return };
    let last = tokens.iter().rposition(is_move).unwrap_or(first);
    for tag in tokens[first..last].iter_mut().filter(|token| token.kind == Kind::Tag) {
        tag.kind = Kind::Bad(Fault::InnerTag);
    }
}

/// Every token of a `record`, from left to right. No scan may run far past the token that it finds,
/// or a text with no separators would take quadratic time.
fn split(record: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut previous = Kind::Remark; // The start of the text is no move, and no half of one.
    let mut has_result = false;
    let mut end = 0;
    while let Some(skipped) = record[end..].find(|c| !is_separator(c)) {
        let start = end + skipped;
        let rest = &record[start..];
        let (kind, length) = match rest.as_bytes() {
            [b'(', b';', ..] if start == 0 => (Kind::Bad(Fault::Sgf), rest.len()),
            [b'{', ..] => comment(rest),
            _ if has_result => (Kind::Bad(Fault::AfterTheResult), rest.len()),
            [b'[', ..] => tag(rest),
            [b'!' | b'?', ..] => remark(rest, previous.is_move() && skipped == 0),
            [b'$', b'0'..=b'9', ..] => (Kind::Remark, end_of(rest, 1, is_digit)),
            [b'$', ..] => (UNREADABLE, 1),
            [b'(', ..] => (Kind::Pair, rest.find(')').map_or(rest.len(), |index| index + 1)),
            [b'-', b'-', ..] => (Kind::Dashes, 2),
            [b'a'..=b'z', b'0'..=b'9', ..] => (Kind::Letters, end_of(rest, 1, is_digit)),
            [b'a'..=b'z', ..] => word(rest),
            _ => numeral(rest),
        };
        let gap_before =
            (previous.is_half() && kind.is_half()).then(|| Gap::of(&record[end..start]));
        end = start + length;
        tokens.push(Token { kind, start, end, gap_before });
        previous = kind;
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
        return (Kind::MoveNumber, dots_end); // `1)7,7` is plain, but `1.7,7` is not.
    }
    let result = RESULTS.into_iter().find(|result| rest.starts_with(result));
    if let Some(result) = result.filter(|result| no_digit_at(result.len())) {
        return (Kind::Result, result.len());
    }
    let length = end_of(rest, 0, is_in_number);
    let is_a_number = rest[..length].parse::<usize>().is_ok();
    (if is_a_number { Kind::Number } else { Kind::BadNumber }, length)
}

/// A side, a move such as `h+8`, or else a stray word.
fn word(rest: &str) -> Next {
    if let side @ ("white" | "black") = &rest[..end_of(rest, 0, char::is_alphabetic)] {
        return (Kind::Side, side.len());
    }
    let length = end_of(rest, 0, |c| !is_separator(c));
    let is_a_move = rest[1..length].parse::<usize>().is_ok();
    (if is_a_move { Kind::Letters } else { UNREADABLE }, length)
}

/// A `?` that stands by itself may be a move that somebody forgot.
fn remark(rest: &str, touches_a_move: bool) -> Next {
    let length = end_of(rest, 0, |c| matches!(c, '!' | '?'));
    let is_a_remark = touches_a_move || rest[..length].contains('!');
    (if is_a_remark { Kind::Remark } else { UNREADABLE }, length)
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
