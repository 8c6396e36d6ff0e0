//! Where a `{comment}` or a `[Tag "value"]` ends. One that is left open must not swallow a move.

use super::Fault;
use super::token::{Kind, Next, UNREADABLE};

/// A comment ends at the first `}`. If it has a digit and then a second `{`, it is taken to be left
/// open: to pass over `{good i9 {bad}` could lose a move.
pub fn comment(rest: &str) -> Next {
    let open = (Kind::Bad(Fault::OpenComment), rest.len());
    let Some(end) = rest.find('}') else { return open };
    let last_start = rest[..end].rfind('{').unwrap_or(0);
    if rest[..last_start].contains(|c: char| c.is_ascii_digit()) {
        open
    } else {
        (Kind::Comment, end + 1)
    }
}

/// A tag, or else something in brackets that stands in the place of a move.
pub fn tag(rest: &str) -> Next {
    let mut is_quoted = false;
    let mut is_escaped = false;
    for (index, c) in rest.char_indices().skip(1) {
        is_quoted ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        if c == '[' && is_next_tag(rest[index + 1..].trim_start(), is_quoted) {
            return (Kind::Bad(Fault::OpenTag), rest.len());
        } else if c == ']' && !is_quoted {
            let kind = if is_tag(rest[1..index].trim()) { Kind::Tag } else { UNREADABLE };
            return (kind, index + 1);
        }
    }
    (UNREADABLE, rest.len())
}

/// A tag is any name with a quoted value. If its name starts with two letters, the value needs no
/// quotes. So `[7, 7]`, `[h8 i9]` and `[hh]` are no tags.
fn is_tag(inside: &str) -> bool {
    let (name, value) = name_and_value(inside);
    let has_quoted_value = !name.is_empty() && value.starts_with('"') && value.ends_with('"');
    let has_two_parts = inside.contains(|c: char| c.is_whitespace() || c == '"');
    has_quoted_value || (starts_with_two_letters(name) && has_two_parts)
}

/// Whether a `[` inside a tag starts another. Between quotes it is only text, as in
/// `"a [big] cup"`, unless a name and an opening quote follow it.
fn is_next_tag(rest: &str, is_quoted: bool) -> bool {
    let (name, value) = name_and_value(rest);
    let opens_a_quote =
        value.strip_prefix('"').is_some_and(|text| !text.trim_start().starts_with(']'));
    if is_quoted {
        opens_a_quote && !name.is_empty()
    } else {
        opens_a_quote || starts_with_two_letters(name)
    }
}

/// The name that a tag's `text` starts with, and all that follows it.
fn name_and_value(text: &str) -> (&str, &str) {
    let end = text.find(|c: char| c.is_whitespace() || matches!(c, '"' | '[' | ']'));
    let (name, value) = text.split_at(end.unwrap_or(text.len()));
    (name, value.trim_start())
}

fn starts_with_two_letters(name: &str) -> bool {
    matches!(name.as_bytes(), [b'a'..=b'z', b'a'..=b'z', ..])
}
