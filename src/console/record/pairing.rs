//! Makes moves of bare numbers. They pair up from the left, unless the text itself shows that they
//! are grouped in another way. Then the pairing is *doubtful*, and the record is refused:
//!
//! 1. A number has no partner: `8,8,0`.
//! 2. A gap beside a pair is unlike the one within it and no wider, and a gap like it joins another
//!    pair. In `1 7,7 2 8,8` the last comma joins a pair, so the first is unlikely to part two.
//!    [`Gap`] says which gaps are alike, and which are wider.
//! 3. The numbers stand on two or more lines, with exactly three on each, as in a table of number,
//!    column and row.
//!
//! So, rule 3 aside, pairs that are all joined alike always load, and so do any pairs that only
//! white space parts. That includes lists that were meant as triples, such as `1 7 7; 2 8 8`.

use std::collections::HashSet;

use itertools::Itertools;

use super::Fault;
use super::token::{Gap, Kind, Token};
use crate::console::answer::is_line_break;

/// Two halves that pair up, or any one token.
type Piece<'a> = &'a [Token];

/// The `tokens` of a `record`, joined so that each move is one token.
pub fn moves(record: &str, tokens: &[Token]) -> Vec<Token> {
    let runs = tokens.chunk_by(|_, next| next.gap_before.is_some());
    let pieces = runs.flat_map(|run| run.chunks(2)).collect_vec();
    let mut moves = pieces.iter().copied().map(join).collect_vec();
    let doubt = if has_three_to_a_line(record, tokens) {
        pieces.iter().position(|piece| piece[0].kind.is_half())
    } else {
        first_doubtful(&pieces)
    };
    // A bad number is a plainer fault than the doubt that it raises.
    let is_all_numbers = |piece: Piece| piece.iter().all(|half| half.kind == Kind::Number);
    if let Some(index) = doubt.filter(|&index| is_all_numbers(pieces[index])) {
        // A doubt shows only in what follows, so it takes the rest of its line.
        let token = &mut moves[start_of_doubt(&pieces, index)];
        let rest = &record[token.start..];
        token.end = token.start + rest.find(is_line_break).unwrap_or(rest.len());
        token.kind = Kind::Bad(Fault::DoubtfulPairing);
    }
    moves
}

fn join(piece: Piece) -> Token {
    match *piece {
        [first, second] => Token { kind: Kind::Pair, end: second.end, ..first },
        _ => piece[0],
    }
}

/// The first piece that rule 1 or rule 2 doubts.
fn first_doubtful(pieces: &[Piece]) -> Option<usize> {
    let joining: HashSet<Gap> = pieces.iter().copied().filter_map(gap_within).collect();
    pieces.iter().enumerate().position(|(index, piece)| {
        let Some(within) = gap_within(piece) else {
            return piece[0].kind.is_half(); // It has no partner.
        };
        let gap_after = pieces.get(index + 1).and_then(|next| next[0].gap_before);
        let mut beside = [piece[0].gap_before, gap_after].into_iter().flatten();
        beside.any(|gap| gap != within && gap.width() <= within.width() && joining.contains(&gap))
    })
}

/// Rule 3.
fn has_three_to_a_line(record: &str, tokens: &[Token]) -> bool {
    let numbers = tokens.iter().filter(|token| token.kind.is_half()).collect_vec();
    let mut lines = numbers.chunk_by(|a, b| !record[a.end..b.start].contains(is_line_break));
    numbers.len() > 3 && lines.all(|line| line.len() == 3)
}

/// The piece for the message to name: the doubtful one at `index`, or the pair before it if a sign
/// ties the two as closely as a pair is tied. So `8,8,0` is named at `8,8`, but `7,7; 9` at `9`.
fn start_of_doubt(pieces: &[Piece], index: usize) -> usize {
    let Some(sign @ (Gap::Tight(_) | Gap::Spaced(_))) = pieces[index][0].gap_before else {
        return index;
    };
    // A gap before a piece means that a pair stands there. A lone number is measured by that one.
    let within = gap_within(pieces[index]).or(gap_within(pieces[index - 1]));
    if within.is_some_and(|within| sign.width() <= within.width()) { index - 1 } else { index }
}

/// Only a pair has one.
fn gap_within(piece: Piece) -> Option<Gap> {
    piece.get(1)?.gap_before
}
