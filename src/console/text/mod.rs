//! The sentences that a player reads. This file has a game's lines, in its two wordings. Only the
//! words that stand in for a board are elsewhere, in `screen/spoken.rs`.
//!
//! Scripts depend on these to the letter. The odd spacing and the long goodbye are those of the
//! Python original.

pub mod help;
pub mod hint;
pub mod practice;
pub mod review;

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::answer::Answer;
use super::game::{Game, Player, Scores};
use super::notation::Notation;
use super::word::Word;
use crate::game::{Cell, Mark};

pub const NOTHING_TO_UNDO: &str = "Nothing to undo";
pub const TAB_BETWEEN_DIGITS: &str =
    "Error: Make sure you input a space, not Tab or an arrow, between two numbers";
pub const THINKING: &str = "Thinking";
pub const REVIEW_TIP: &str = "Type review to see where the game turned.";
pub const DEAD_BOARD: &str = "No line can be completed any more. Type draw to end the game.";
pub const BRING_IT_BACK: &str = "To bring this game back, run:";
const REVIEW_FIRST: &str = "Or type review to look at this game first.";
const FORK: &str = "two threats at once (a fork)";

/// Up to this size a move prompt lists every index.
const LISTED_UP_TO: usize = 4;

/// A prompt, and what to say to an answer that does not fit it.
pub struct Question {
    pub prompt: String,
    wanted: String,
    /// A line on what to type, where the error names only a range, which may not be what is wrong.
    form: Option<&'static str>,
    /// Whether a pair of whole numbers gets only the range, as one number does.
    takes_a_pair: bool,
    /// A word that does not work here, and a line on what to type instead.
    instead: Option<(Word, String)>,
    pub slips: Slips,
}

/// What a question does with an answer that is [near a word](Answer::near_word).
pub enum Slips {
    /// It only asks `Did you mean undo?`, since a word can change the game.
    Suggested,
    /// It takes the word, since a `y` meant for `Did you mean review?` would drop the game.
    Corrected {
        /// Follows the error for any other answer, so that y and n are not the only ways on.
        way_on: &'static str,
    },
}

impl Question {
    fn new(prompt: impl Into<String>, wanted: &str) -> Self {
        Self {
            prompt: prompt.into(),
            wanted: wanted.into(),
            form: None,
            takes_a_pair: false,
            instead: None,
            slips: Slips::Suggested,
        }
    }

    /// Adds a `line` on what to type here in place of `word`.
    fn instead_of(self, word: Word, line: &str) -> Self {
        Self { instead: Some((word, line.into())), ..self }
    }

    /// Where a word works, given that it does not here.
    pub fn not_here(&self, word: Word) -> String {
        let place = match word {
            Word::Review | Word::Retry => "after a game, at the question about another match.",
            Word::Real => "only in practice, and you are not in practice.",
            Word::Board | Word::Moves => "at a move prompt, and after a game.",
            Word::Undo | Word::Draw | Word::Hint | Word::Resign => {
                "at a move prompt, during a game."
            }
            Word::Help | Word::Quit => "at any prompt.",
        };
        let works = format!("{} works {place}", word.spelling());
        match &self.instead {
            Some((misplaced, line)) if *misplaced == word => format!("{works}\n{line}"),
            _ => works,
        }
    }

    /// The error, and what else to type, if there is something to suggest.
    pub fn wrong_answer(&self, answer: &Answer) -> String {
        let error = format!("Error: Make sure you input {}", self.wanted);
        let is_well_formed =
            answer.is_whole_number() || (self.takes_a_pair && answer.is_two_whole_numbers());
        match (&self.slips, answer.near_word()) {
            (Slips::Corrected { way_on }, _) => format!("{error}\n{way_on}"),
            (Slips::Suggested, Some((spelling, _))) => format!("{error}\nDid you mean {spelling}?"),
            (Slips::Suggested, None) => match self.form {
                Some(form) if !is_well_formed => format!("{error}\n{form}"),
                _ => error,
            },
        }
    }

    pub fn size(sizes: &RangeInclusive<usize>) -> Self {
        let wanted = format!("a size between {} and {}", sizes.start(), sizes.end());
        Self::new("What size (size > 1) game of Tic Tac Toe ? ", &wanted)
    }

    pub fn column(game: &Game) -> Self {
        let form = "Type numbers only: the column alone, or first the column and then the row.";
        Self { form: Some(form), takes_a_pair: true, ..Self::index("column", game) }
    }

    pub fn row(game: &Game) -> Self {
        let form = "Type one number only: the row. To change the column, type undo.";
        Self { form: Some(form), ..Self::index("row", game) }
    }

    fn index(axis: &str, game: &Game) -> Self {
        let size = game.size();
        let last = size - 1;
        let choices =
            if size <= LISTED_UP_TO { (0..size).join(" , ") } else { format!("0 to {last}") };
        let wanted = format!("row/column between 0 and {last}");
        let prompt = format!("What {axis} do you want to play? ( {choices} ) : ");
        Self::new(prompt, &wanted).instead_of(Word::Review, &review_too_early(game))
    }

    pub fn classic_mark() -> Self {
        Self::new("Player 1 do you want to be 'X' or 'O'? ", "X or O")
    }

    pub fn classic_move(game: &Game) -> Self {
        let prompt = format!("What is your move Mr {} (row, col)? ", game.mark());
        let wanted = "row, col between 1 and 3, such as 1,3";
        Self::new(prompt, wanted).instead_of(Word::Review, &review_too_early(game))
    }
}

pub fn win_length(length: usize) -> String {
    format!("{length} in a row wins")
}

pub fn whole_line_tip(size: usize) -> String {
    format!("A whole line of {size} wins. For five in a row, start with --win-length 5.")
}

pub fn too_wide(needed: usize, columns: usize) -> String {
    format!("Warning: the board is wider than the terminal ({needed} columns, not {columns}).")
}

pub fn second_mark(mark: Mark) -> String {
    format!("Player 2 you are '{mark}' then.")
}

/// A review is of a game that is over. During a practice game, the real game is one.
fn review_too_early(game: &Game) -> String {
    let end_it = "To end this game now, type draw or resign.";
    if game.is_practice() {
        format!("{end_it}\n{}", practice::REVIEW_THE_REAL_GAME)
    } else {
        end_it.into()
    }
}

/// `retry` alone takes a move back, so after `resign` or `draw` the line names the next move.
fn undo_too_late(game: &Game) -> String {
    if game.has_a_next_move() {
        format!("Type retry {} to go back into this one.", game.history().len() + 1)
    } else {
        "Type retry to go back into this one.".into()
    }
}

/// The lines that depend on the flags. A leading `\n` in one is a blank line.
#[derive(Clone, Copy)]
pub struct Wording {
    pub notation: Notation,
    pub against_computer: bool,
}

impl Wording {
    pub fn is_classic(self) -> bool {
        self.notation == Notation::Classic
    }

    fn pick<T>(self, default: T, classic: T) -> T {
        if self.is_classic() { classic } else { default }
    }

    fn name(self, player: Player) -> &'static str {
        match player {
            Player::One => "Player 1",
            Player::Two if self.against_computer => "Computer",
            Player::Two => "Player 2",
        }
    }

    fn cell(self, cell: Cell) -> String {
        self.notation.name(cell)
    }

    pub fn scores(self, &Scores { player_1, player_2, draws }: &Scores) -> String {
        let rival = self.name(Player::Two);
        let draws = if draws > 0 { format!(" , Draws : {draws}") } else { String::new() };
        format!("Scores , Player 1 : {player_1} , {rival} : {player_2}{draws}")
    }

    pub fn welcome(self) -> String {
        format!("Welcome to Tic Tac Toe{}\nType help at any prompt.", self.pick("", " game."))
    }

    pub fn new_game(self, is_first: bool) -> Option<&'static str> {
        self.pick(Some("\nNew Game"), (!is_first).then_some("\n------>>> NEW GAME <<<------"))
    }

    pub fn turn(self, player: Player) -> Option<&'static str> {
        let line = if player == Player::One { "Current Player: 1" } else { "Current Player: 2" };
        self.pick(Some(line), None)
    }

    /// Against the computer, one `undo` takes back its reply too.
    pub fn undo_tip(self) -> String {
        let undo = if self.against_computer { "undo" } else { "undo twice" };
        format!("Type {undo} to go back, or play on and type review when the game is over.")
    }

    pub fn computer_plays(self, cell: Cell) -> String {
        format!("\nComputer plays {}", self.cell(cell))
    }

    pub fn occupied(self) -> &'static str {
        self.pick(
            "This position is occupied !, Choose another",
            "This position is already taken. Choose another position.",
        )
    }

    pub fn resignation(self, game: &Game) -> String {
        let winner = self.winner(game, game.mark().other());
        self.pick(
            format!("{} resigns.\n{winner}\n", self.name(game.player())),
            format!("{} resigns.\n{winner}", game.mark()),
        )
    }

    pub fn winner(self, game: &Game, mark: Mark) -> String {
        self.pick(
            format!("{} is the Winner!", self.name(game.holder_of(mark))),
            format!("Congratulations, {mark} has won the game!"),
        )
    }

    pub fn draw(self) -> &'static str {
        self.pick("\nDraw\n", "\nNo winner this time.")
    }

    pub fn another_game(self, game: &Game) -> Question {
        let prompt = self.pick(
            "Do you want to play another match (y/n) : ",
            "Would you like to play again (YES/NO)? ",
        );
        let question = Question::new(prompt, "y or n").instead_of(Word::Undo, &undo_too_late(game));
        let way_on = if game.is_practice() { practice::WAY_BACK } else { REVIEW_FIRST };
        Question { slips: Slips::Corrected { way_on }, ..question }
    }

    pub fn goodbye(self) -> &'static str {
        self.pick("Byeeeeeeee", "Bye bye!")
    }
}
