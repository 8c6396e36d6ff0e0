//! Makes moves of bare numbers. They pair up from the left, unless the text itself shows that they
//! are grouped in another way. Then the pairing is *doubtful*, and the record is refused:
//!
//! 1. A number has no partner: `8,8,0`.
//! 2. A pair has a narrower gap beside it than within it, and a gap like that joins another pair.
//!    In `1 7,7 2 8,8` the last comma joins a pair, so the first is unlikely to part two.
//! 3. The numbers stand on several lines, three to each, as in a table of number, column and row.

use std::collections::HashSet;

use itertools::Itertools;

use super::Fault;
use super::token::{Gap, Kind, Token, is_separator};
use crate::console::answer::is_line_break;

/// What stands in the place of one move: two numbers that pair up, or any one token.
pub struct Piece<'a> {
    /// What a message quotes. A doubt shows only in what follows, so it takes the rest of its line.
    pub typed: &'a str,
    /// What is wrong with it, if that is plain without reading it as a cell.
    pub fault: Option<Fault>,
    tokens: &'a [Token],
}

/// The pieces that the `tokens` of a `record` make. Only the first doubt is marked.
pub fn pieces<'a>(record: &'a str, tokens: &'a [Token]) -> Vec<Piece<'a>> {
    let runs = tokens.chunk_by(|_, next| next.gap_before.is_some());
    let pairs = runs.flat_map(|run| run.chunks(2));
    let mut pieces = pairs.map(|tokens| Piece::new(record, tokens)).collect_vec();
    let doubt = if has_three_to_a_line(record, tokens) {
        pieces.iter().position(|piece| piece.tokens[0].kind == Kind::Number)
    } else {
        first_doubtful(&pieces)
    };
    // With anything but numbers in it, a piece needs no mark: it cannot be read as a cell.
    if let Some(index) = doubt.filter(|&index| pieces[index].is_all_numbers()) {
        let index = start_of_doubt(&pieces, index);
        let rest = &record[pieces[index].tokens[0].start..];
        pieces[index].typed = rest.split_once(is_line_break).map_or(rest, |(line, _)| line);
        pieces[index].fault = Some(Fault::DoubtfulPairing);
    }
    pieces
}

/// The first piece that rule 1 or rule 2 doubts.
fn first_doubtful(pieces: &[Piece]) -> Option<usize> {
    let joining: HashSet<Gap> = pieces.iter().filter_map(Piece::gap_within).collect();
    pieces.iter().enumerate().position(|(index, piece)| {
        let Some(within) = piece.gap_within() else {
            return piece.tokens[0].kind == Kind::Number; // It has no partner.
        };
        let gap_after = pieces.get(index + 1).and_then(Piece::gap_before);
        let mut beside = [piece.gap_before(), gap_after].into_iter().flatten();
        beside.any(|gap| gap.width() < within.width() && joining.contains(&gap))
    })
}

/// Rule 3.
fn has_three_to_a_line(record: &str, tokens: &[Token]) -> bool {
    let numbers = tokens.iter().filter(|token| token.kind == Kind::Number).collect_vec();
    let mut lines = numbers.chunk_by(|a, b| !record[a.end..b.start].contains(is_line_break));
    numbers.len() > 3 && lines.all(|line| line.len() == 3)
}

/// The piece for the message to name: the doubtful one at `index`, or the pair before it if a sign
/// ties the two as closely as a pair is tied. So `8,8,0` is named at `8,8`, but `7,7; 9` at `9`.
fn start_of_doubt(pieces: &[Piece], index: usize) -> usize {
    let Some(sign @ (Gap::Tight(_) | Gap::Spaced(_))) = pieces[index].gap_before() else {
        return index;
    };
    // A gap before a piece means that a pair stands there. A lone number is measured by that one.
    let within = pieces[index].gap_within().or(pieces[index - 1].gap_within());
    if within.is_some_and(|within| sign.width() <= within.width()) { index - 1 } else { index }
}

impl<'a> Piece<'a> {
    fn new(record: &'a str, tokens: &'a [Token]) -> Self {
        let typed = &record[tokens[0].start..tokens[tokens.len() - 1].end];
        let fault = if let Kind::Bad(fault) = tokens[0].kind { Some(fault) } else { None };
        Self { typed: typed.trim_end_matches(is_separator), fault, tokens }
    }

    fn gap_before(&self) -> Option<Gap> {
        self.tokens[0].gap_before
    }

    /// Only a pair has one.
    fn gap_within(&self) -> Option<Gap> {
        self.tokens.get(1)?.gap_before
    }

    fn is_all_numbers(&self) -> bool {
        let mut words = self.typed.split(is_separator).filter(|word| !word.is_empty());
        words.all(|word| word.parse::<usize>().is_ok())
    }
}
