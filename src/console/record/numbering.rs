//! Checks a record's move numbers against its moves. A number that does not fit shows that the text
//! is not one whole game: a move is missing, there is one too many, or a second game has begun.
//!
//! Sites count in different ways, so each [`Counting`] is tried, and one must fit the whole text.

use itertools::iproduct;

use super::Fault;
use super::token::{Kind, Token};

/// One way to number a game.
struct Counting {
    /// The number of the first move.
    first: usize,
    /// `1. h8 i9 2. j8`, rather than `1. h8 2. i9 3. j8`.
    by_pairs: bool,
    /// Whether each `white`, `black` and `--` takes the place of a move, as on the site PlayOK.
    with_sides: bool,
}

/// If no way of counting fits, makes a fault of the number at which the last of them fails.
pub fn check(record: &str, tokens: &mut [Token]) {
    // Numbers after the last move are not checked, since they number nothing.
    let Some(last_move) = tokens.iter().rposition(|token| token.kind.is_move()) else { return };
    let mut furthest = 0;
    for (first, by_pairs, with_sides) in iproduct!([0, 1], [false, true], [false, true]) {
        let counting = Counting { first, by_pairs, with_sides };
        match counting.first_misfit(record, &tokens[..last_move]) {
            Some(index) => furthest = furthest.max(index),
            None => return,
        }
    }
    tokens[furthest].kind = Kind::Bad(Fault::WrongNumber);
}

impl Counting {
    fn first_misfit(&self, record: &str, tokens: &[Token]) -> Option<usize> {
        let mut counted = 0;
        let mut previous = None;
        for (index, token) in tokens.iter().enumerate() {
            match token.kind {
                Kind::MoveNumber => match self.fit(token.text(record), counted, previous) {
                    Some(number) => previous = Some(number),
                    None => return Some(index),
                },
                Kind::Side | Kind::Dashes if !self.with_sides => {}
                _ => counted += 1, // A move, readable or not, or a side that counts as one.
            }
        }
        None
    }

    /// The `written` number, if it fits after the moves `counted` and the `previous` number.
    fn fit(&self, written: &str, counted: usize, previous: Option<usize>) -> Option<usize> {
        let number = written.trim_end_matches(['.', '…', ')']).parse().ok()?;
        let expected = self.first + if self.by_pairs { counted / 2 } else { counted };
        let has_three_dots = written.contains("...") || written.contains('…');
        let starts_a_pair = counted.is_multiple_of(2);
        let is_in_place = if starts_a_pair {
            !has_three_dots
        } else {
            // A pair's own number, one move late, is how an extra move shows: `1. h8 i9 a1 2. j8`.
            !self.by_pairs || has_three_dots || previous == Some(number)
        };
        (number == expected && is_in_place).then_some(number)
    }
}
