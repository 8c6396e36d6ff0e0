//! Finds the moves in a record, among what game sites write around them.
//!
//! ```text
//! record = { move | tag | number | remark | side } [ result { comment } ]
//! move   = 7,7 | 7 7 | (7, 7) | h8
//! tag    = [Date "2024.01.31"]
//! number = 1. | 1... | 1)
//! remark = ! | ?! | $1 | {a comment}
//! side   = [ -- ] ( white | black ) [ -- ]
//! result = 1-0 | 0-1 | 1/2-1/2 | * | another of the RESULTS
//! ```

use itertools::Itertools;

use super::Fault;
use crate::console::answer::Answer;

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

#[derive(Clone, Copy, PartialEq)]
enum Token {
    /// Anything that is none of the others. It may turn out to be unreadable.
    Move,
    Bad(Fault),
    /// A tag, a move number or a remark.
    Note,
    Side,
    Dashes,
    Result,
}

/// What stands in the place of one move, and its fault if the grammar alone shows one.
pub type Piece<'a> = (&'a str, Option<Fault>);

/// The moves of a `record` that is in lower case. The forms that are turned away here have numbers
/// that would pair up to make another game.
pub fn moves(record: &str) -> Vec<Piece<'_>> {
    if record.starts_with("(;") {
        vec![(record, Some(Fault::Sgf))]
    } else if let Some(first) = first_of_threes(record) {
        vec![(first, Some(Fault::ThreeNumbers))]
    } else if has_spaced_threes(record) {
        vec![(record, Some(Fault::ThreeNumbers))]
    } else if lacks_dots(record) || lacks_dots(&record.replace(';', ",")) {
        vec![("1", Some(Fault::NoDot))]
    } else {
        pieces(record, move_length)
    }
}

/// The first move, if every move is like `8,8,0`.
fn first_of_threes(record: &str) -> Option<&str> {
    let words = words(record);
    let is_three = |word: &&str| word.split(',').map(|n| n.parse::<u64>().is_ok()).eq([true; 3]);
    // A whole `.psq` file has other words too. Its first is `piskvorky`, and its last is `-1`.
    let is_a_file = words.contains(&"piskvorky") || words.contains(&"-1");
    if is_a_file || words.iter().all(is_three) { words.into_iter().find(is_three) } else { None }
}

/// Whether every move is like `8, 8, 0`. The spacing of `7,7, 8 6, 5,5` shows it to be three pairs.
fn has_spaced_threes(record: &str) -> bool {
    let closed_up = record.split(',').map(str::trim).join(",");
    let is_pairs = |four: &[&str]| matches!(four, [a, _, _, z] if is_pair(a) && is_pair(z));
    first_of_threes(&closed_up).is_some() && !words(record).chunks(4).all(is_pairs)
}

/// Whether this is like `1 7,7 2 8,8`: 1, 2 and so on, each with a move or more after it.
fn lacks_dots(record: &str) -> bool {
    let words = words(record);
    let is_move = |word: &&str| is_pair(word) || word.starts_with(|c| matches!(c, 'a'..='z' | '('));
    // A turn is one word, and all the moves that follow it.
    let mut turns = words.chunk_by(|_, next| is_move(next)).zip(1..);
    !words.is_empty() && turns.all(|(turn, number)| turn[0].parse() == Ok(number) && turn.len() > 1)
}

fn is_pair(typed: &str) -> bool {
    Answer::new(typed).pair().is_some()
}

/// What stands between the spaces, less all that is passed over. `7 7` is two words.
fn words(record: &str) -> Vec<&str> {
    let length = |rest: &str| end_of(rest, 0, |c| is_in_number(c) || matches!(c, ',' | '('));
    pieces(record, length).into_iter().map(|(word, _)| word).collect()
}

fn pieces(mut rest: &str, move_length: fn(&str) -> usize) -> Vec<Piece<'_>> {
    let mut tokens = Vec::new();
    while let Some(start) = rest.find(|c| !is_separator(c)) {
        let next = &rest[start..];
        let (token, length) = if next.starts_with('{') {
            comment(next)
        } else if let Some((Token::Result, _)) = tokens.last() {
            (Token::Bad(Fault::AfterTheResult), next.len())
        } else {
            other_token(next).unwrap_or_else(|| (Token::Move, move_length(next)))
        };
        if token != Token::Note {
            tokens.push((token, next[..length].trim_end_matches(is_separator)));
        }
        let remarks: &[char] = if token == Token::Move { &['!', '?'] } else { &[] };
        rest = next[length..].trim_start_matches(remarks);
    }
    let is_side = |index: usize| matches!(tokens.get(index), Some((Token::Side, _)));
    let pieces = tokens.iter().enumerate().filter_map(|(index, &(token, typed))| match token {
        Token::Move => Some((typed, None)),
        Token::Bad(fault) => Some((typed, Some(fault))),
        Token::Dashes if is_side(index.saturating_sub(1)) || is_side(index + 1) => None,
        Token::Dashes => Some((typed, Some(Fault::Pass))),
        Token::Note | Token::Side | Token::Result => None,
    });
    pieces.collect()
}

/// The token that `rest` starts with and its length, unless that is an ordinary move.
fn other_token(rest: &str) -> Option<(Token, usize)> {
    let no_digit_at = |index: usize| !rest[index..].starts_with(|c: char| c.is_ascii_digit());
    let word = &rest[..end_of(rest, 0, char::is_alphabetic)];
    let remark = &rest[..end_of(rest, 0, |c| matches!(c, '!' | '?'))];
    let digits_end = end_of(rest, 0, |c| c.is_ascii_digit());
    let dots_end = end_of(rest, digits_end, |c| matches!(c, '.' | '…' | ')'));
    let is_number = 0 < digits_end && digits_end < dots_end;
    if rest.starts_with('[') {
        Some(bracketed(rest))
    } else if is_number && (no_digit_at(dots_end) || rest[..dots_end].ends_with(')')) {
        Some((Token::Note, dots_end)) // `1)7,7` is plain, but `1.7,7` is not.
    } else if rest.starts_with('$') {
        let end = end_of(rest, 1, |c| c.is_ascii_digit());
        Some((if end > 1 { Token::Note } else { Token::Move }, end))
    } else if !remark.is_empty() {
        // A `?` that stands by itself may be a move that somebody forgot.
        Some((if remark.contains('!') { Token::Note } else { Token::Move }, remark.len()))
    } else if matches!(word, "white" | "black") {
        Some((Token::Side, word.len()))
    } else if rest.starts_with("--") {
        Some((Token::Dashes, 2))
    } else {
        let result = RESULTS.into_iter().find(|result| rest.starts_with(result))?;
        no_digit_at(result.len()).then_some((Token::Result, result.len()))
    }
}

/// A comment ends at the first `}`. If it has a digit and then a second `{`, it is taken to be left
/// open: to pass over `{good i9 {bad}` could lose a move.
fn comment(rest: &str) -> (Token, usize) {
    let open = (Token::Bad(Fault::OpenComment), rest.len());
    let Some(end) = rest.find('}') else { return open };
    let last_start = rest[..end].rfind('{').unwrap_or(0);
    let has_a_digit = rest[..last_start].contains(|c: char| c.is_ascii_digit());
    if has_a_digit { open } else { (Token::Note, end + 1) }
}

/// A tag has a name that starts with two letters, and a value. `[7, 7]` and `[h8 i9]` are no tags.
fn bracketed(rest: &str) -> (Token, usize) {
    let mut is_quoted = false;
    let mut is_escaped = false;
    for (index, c) in rest.char_indices().skip(1) {
        is_quoted ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        if c == '[' && is_next_tag(rest[index + 1..].trim_start(), is_quoted) {
            return (Token::Bad(Fault::OpenTag), rest.len());
        } else if c == ']' && !is_quoted {
            let inside = rest[1..index].trim();
            let is_tag = starts_with_a_name(inside) && inside.contains([' ', '"']);
            return (if is_tag { Token::Note } else { Token::Move }, index + 1);
        }
    }
    (Token::Move, rest.len())
}

/// Whether a `[` inside a tag starts another. Between quotes it is only text, as in `"a [big] cup"`,
/// unless a name and an opening quote follow it.
fn is_next_tag(rest: &str, is_quoted: bool) -> bool {
    let after_name = rest.trim_start_matches(|c| !matches!(c, ' ' | '"' | '[' | ']')).trim_start();
    let value = after_name.strip_prefix('"').map(str::trim_start);
    let has_value = value.is_some_and(|value| !value.starts_with(']'));
    let has_name = starts_with_a_name(rest);
    if is_quoted { has_name && has_value } else { has_name || has_value }
}

fn starts_with_a_name(text: &str) -> bool {
    text.chars().take(2).filter(char::is_ascii_alphabetic).count() == 2
}

/// The length of the move that `rest` starts with, without yet asking if it is a good one.
fn move_length(rest: &str) -> usize {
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

fn is_in_number(character: char) -> bool {
    !is_separator(character) && !matches!(character, '(' | '[' | '{' | '!' | '?' | '$')
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';')
}
