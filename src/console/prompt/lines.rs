//! Plain line reading, in bounded memory.

use std::io::{BufRead, Read};

use crate::console::stop::Stop;

/// The longest line accepted, in bytes, not counting its LF or CRLF.
const LIMIT: usize = 4096;

/// Lines from a pipe, a file, or a terminal that cannot have line editing.
pub struct Lines<R> {
    input: R,
    at_start: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self { input, at_start: true }
    }

    /// The next line with its ending, if it has one. Invalid UTF-8 becomes `�`.
    pub fn read(&mut self) -> Result<String, Stop> {
        let waiting = self.input.fill_buf()?;
        if waiting.is_empty() {
            return Err(Stop::Quit);
        }
        if self.at_start && is_utf16(waiting) {
            return Err(Stop::Utf16);
        }
        self.at_start = false;

        let mut line = Vec::new();
        let mut capped = self.input.by_ref().take((LIMIT + "\r\n".len()) as u64);
        capped.read_until(b'\n', &mut line)?;
        let text = line.strip_suffix(b"\n").unwrap_or(&line);
        if text.strip_suffix(b"\r").unwrap_or(text).len() > LIMIT {
            return Err(Stop::LongLine { limit: LIMIT });
        }
        Ok(String::from_utf8_lossy(&line).into_owned())
    }
}

/// Whether input opens with a UTF-16 byte-order mark, or with two characters that each have a
/// zero byte on the same side.
fn is_utf16(start: &[u8]) -> bool {
    matches!(
        start,
        [0xff, 0xfe, ..]
            | [0xfe, 0xff, ..]
            | [1..=255, 0, 1..=255, 0, ..]
            | [0, 1..=255, 0, 1..=255, ..]
    )
}
