//! Plain line reading, in bounded memory.

use std::io::{BufRead, Read};
use std::mem;

use crate::console::stop::{Failure, Stop};

/// The longest line accepted, in bytes, not counting its ending.
const LIMIT: usize = 4096;

/// Lines from a pipe, a file, or a terminal that cannot have line editing.
pub struct Lines<R> {
    input: R,
    at_start: bool,
    /// Whether the last line ended in CR. The LF of a CRLF may not have arrived yet, and to wait
    /// for it would hang a script that sends CR alone. So it is dropped from the next line.
    after_cr: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self { input, at_start: true, after_cr: false }
    }

    /// The next line, with its CR or LF if it has one. Invalid UTF-8 becomes `�`.
    pub fn read(&mut self) -> Result<String, Stop> {
        let at_start = mem::take(&mut self.at_start);
        if at_start {
            match self.input.fill_buf()? {
                [] => return Err(Stop::Quit),
                waiting if is_utf16(waiting) => return Err(Stop::Failed(Failure::Utf16)),
                _ => {}
            }
        }
        let mut line = Vec::new();
        for byte in self.input.by_ref().bytes() {
            let byte = byte?;
            let ends_a_crlf = self.after_cr && byte == b'\n';
            self.after_cr = byte == b'\r';
            if ends_a_crlf {
                continue;
            }
            line.push(byte);
            if matches!(byte, b'\r' | b'\n') {
                break;
            } else if line.len() > LIMIT {
                return Err(Stop::Failed(Failure::LongLine(LIMIT)));
            }
        }
        match &line[..] {
            [] => Err(Stop::Quit),
            // The first read may have been too short to tell.
            line if at_start && is_utf16(line) => Err(Stop::Failed(Failure::Utf16)),
            line => Ok(String::from_utf8_lossy(line).into_owned()),
        }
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

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    #[test]
    fn each_ending_ends_one_line_wherever_the_reads_are_split() {
        for read_size in 1..=8 {
            let mut lines =
                Lines::new(BufReader::with_capacity(read_size, &b"a\r\nb\rc\n\r\n\r\rd\r\n"[..]));
            let read: Vec<_> = std::iter::from_fn(|| lines.read().ok()).collect();
            assert_eq!(read, ["a\r", "b\r", "c\n", "\r", "\r", "\r", "d\r"]);

            let mut lines =
                Lines::new(BufReader::with_capacity(read_size, &b"\xff\xfe3\0\n\0"[..]));
            assert!(matches!(lines.read(), Err(Stop::Failed(Failure::Utf16))));
        }
    }
}
