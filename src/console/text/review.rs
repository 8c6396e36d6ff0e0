//! What `review` says, and what `retry` passes on of it.

use itertools::{Itertools, chain};

use super::{FORK, Wording};
use crate::console::game::Game;
use crate::engine::{Bounds, Lesson, Mistake, NoLesson, Study, Why};
use crate::game::{Cell, Move, Outcome};

pub const REVIEW_AGAIN: &str = "Type review again to look further back.";
const NO_MISTAKES: &str = "No mistakes: every move kept the best result.";
const STARTER_WINS: &str = "On this board, whoever starts can force a win.";
const EARLY: &str = "The line stops early: the win is proved, but could not be shown to its end.";
const GUESS: &str = "That is a best guess:";

/// Above this size, a review gives only its last few lines and runs of moves, and counts the rest.
const ALL_NAMED_UP_TO: usize = 6;
const MOST_NAMED: usize = 10;
/// Up to this many other lessons each get the word `review`. More are given by their numbers alone.
const MOST_SPELT_OUT: usize = 3;

/// The answer to a `review` that names none of these `moves`.
pub fn no_such_move(moves: usize) -> String {
    match moves {
        0 => "The review has nothing on that move: the game had none.".into(),
        _ => {
            format!("Error: Make sure you input review, alone or with a move between 1 and {moves}")
        }
    }
}

pub fn lesson_heading(mistake: &Mistake) -> String {
    let star = if mistake.is_guess() { "is the move to try" } else { "was better" };
    format!("Move {} is in ( ), and * {star}.", mistake.index() + 1)
}

/// How to try again after a `lesson`.
fn ways_back(game: &Game, lesson: &Lesson) -> Vec<String> {
    let mistake = lesson.mistake();
    let number = mistake.index() + 1;
    let mut lines = Vec::new();
    if game.is_by_a_person(mistake.play()) {
        lines.push(format!("Type retry {number} to play on from before that move."));
        if let Some(index) = lesson.further_back() {
            let earlier = index + 1;
            lines.push(format!("If you lose from there too, go further back: retry {earlier}."));
        }
    } else if number < game.history().len() {
        // To go back to a move of the computer's would only have it move again.
        lines.push(format!("Type retry {} to play on from after that move.", number + 1));
    }
    lines
}

/// Follows a `lesson`, if the review of these `mistakes` lists another move of a person's.
pub fn other_lessons(game: &Game, lesson: &Lesson, mistakes: &[Mistake]) -> Option<String> {
    let (_, listed) = counted_and_listed(mistakes, game);
    let others = listed
        .iter()
        .filter(|other| other.index() != lesson.mistake().index())
        .filter(|other| game.is_by_a_person(other.play()))
        .map(|other| other.index() + 1)
        .collect_vec();
    let (first, rest) = others.split_first()?;
    let numbers = if others.len() <= MOST_SPELT_OUT {
        others.iter().join(" or review ")
    } else {
        format!("{first} (or {})", rest.iter().join(", "))
    };
    Some(format!("To see another mistake, type review {numbers}."))
}

/// Warns of a lost position, and points to its player's last `mistake` if the review names one.
pub fn already_lost(mistake: Option<Mistake>) -> String {
    let mut line = String::from("This position is already lost.");
    if let Some(mistake) = mistake {
        let place = if mistake.lacks_a_move() { "further back" } else { "back to where it turned" };
        line += &format!(" Type retry {} to go {place}.", mistake.index() + 1);
    }
    line
}

pub fn reviewing(index: usize) -> String {
    format!("Reviewing move {}", index + 1)
}

impl Wording {
    /// A review's lines.
    pub fn review(self, study: &Study, game: &Game) -> String {
        let mistakes = study.mistakes();
        let (earlier, listed) = counted_and_listed(&mistakes, game);
        let counted = earlier.last().map(|latest| {
            let count = earlier.len();
            let latest = latest.index() + 1;
            format!("Earlier moves to look at: {count}. Type review {latest} for the last of them.")
        });
        let listed = listed.iter().map(|mistake| self.mistake(mistake, game));
        let unsolved = name_moves(&study.unsolved(), most_named(game));
        let unsolved = unsolved.map(|moves| format!("Could not solve {moves}."));
        let mut lines = chain!(counted, listed, unsolved).collect_vec();
        if lines.is_empty() {
            lines.push(NO_MISTAKES.into());
            if study.first_value() == Bounds::WIN {
                lines.push(STARTER_WINS.into());
            }
        }
        lines.join("\n")
    }

    /// The lines that end a review, if the game was resigned at a `value` that is proved not lost.
    pub fn needless_resignation(self, game: &Game, value: Bounds) -> String {
        let name = self.name(game.player());
        let result = value.exact().map_or("at least a draw", noun);
        let number = game.history().len() + 1;
        format!(
            "{name} resigned, but could still have forced {result}.\n\
             Type retry {number} to go back to where {name} resigned. Then type hint."
        )
    }

    /// The answer to a `review` of a move that has no lesson.
    pub fn nothing_on(self, game: &Game, index: usize, reason: NoLesson) -> String {
        let verdict = match reason {
            NoLesson::AlreadyLost(None) => "the game was already lost.",
            NoLesson::AlreadyLost(Some(mistake)) => &format!(
                "the game was already lost.\nType review {} to {}.",
                mistake.index() + 1,
                if mistake.lacks_a_move() { "look further back" } else { "see where it turned" }
            ),
            NoLesson::Unsolved => "it could not be solved.",
            NoLesson::Kept(None) => "it kept the best result.",
            NoLesson::Kept(Some(Move { mark, cell })) => &format!(
                "it kept the best result.\nBut {mark} could have won at once, with {}.",
                self.cell(cell)
            ),
        };
        let number = index + 1;
        let name = self.name(game.player_of(index));
        let played = self.cell(game.history()[index].cell);
        format!(
            "Move {number} of the game was {name}'s: {played}.\n\
             The review has nothing on move {number}: {verdict}"
        )
    }

    /// The lines above a lesson's forced win: what is only a guess, and how the win starts.
    /// `better` is what to call the better move.
    pub fn before_forced_win(self, game: &Game, lesson: &Lesson, better: &str) -> String {
        let mistake = lesson.mistake();
        let number = mistake.index() + 1;
        let mark = mistake.play().mark;
        let name = |mark| self.name(game.holder_of(mark));
        let mut lines = Vec::new();
        if mistake.is_guess() && mistake.loses() {
            lines.push(format!("{GUESS} {} is not proved to hold.", self.cell(lesson.better())));
        } else if mistake.is_guess() {
            lines.push(format!("{GUESS} move {number} may win too, but no win was found."));
        }
        if mistake.loses() {
            lines.push(format!("Suppose move {number} stays as it was played."));
            lines.push(format!("Then {} wins by force, in this order:", name(mark.other())));
        } else {
            lines.push(format!("With {better}, {} wins by force, in this order:", name(mark)));
        }
        lines.join("\n")
    }

    /// The lines that end a lesson: the reason, a [`recap`](Self::recap) if it needs one, and how to
    /// try again.
    pub fn after_forced_win(self, game: &Game, lesson: &Lesson, needs_recap: bool) -> String {
        let number = lesson.mistake().index() + 1;
        let mark = lesson.mistake().play().mark;
        let why = lesson.why().map(|why| match why {
            Why::MissedLine => format!("Why: {mark} could have completed a line."),
            Why::MissedBlock => format!(
                "Why: {} was one move from a line, and move {number} did not block it.",
                mark.other()
            ),
            Why::Fork { number, threats } => {
                let winner = lesson.forced_win()[0].mark;
                let [first, second] = threats.map(|cell| self.cell(cell));
                format!(
                    "Why: number {number} gives {winner} {FORK}; only one can be blocked.\n\
                     {winner} can then complete a line at {first} or at {second}."
                )
            }
        });
        let early = (!lesson.is_complete()).then(|| EARLY.into());
        let recap = needs_recap.then(|| self.recap(game, lesson));
        chain!(early, why, recap, ways_back(game, lesson)).join("\n")
    }

    /// The two moves of a lesson's first board, in one line. A second would push the column numbers of
    /// a 15×15 practice game out of 24 rows.
    fn recap(self, game: &Game, lesson: &Lesson) -> String {
        let mistake = lesson.mistake();
        let number = mistake.index() + 1;
        let played = self.cell(mistake.play().cell);
        if game.is_by_a_person(mistake.play()) {
            let advice = self.try_instead(lesson.better(), mistake);
            let result = match mistake.better_bounds() {
                Bounds::WIN => " (wins)",
                Bounds::DRAW => " (draws)",
                _ => "",
            };
            format!("Move {number} was {played}. {advice}{result}")
        } else if mistake.is_guess() {
            format!("Computer's move {number} was {played}.")
        } else {
            let better = self.cell(lesson.better());
            format!("Computer's move {number} was {played}. Better for it: {better}")
        }
    }

    /// Shared by a lesson's recap and the review's list. Only the recap adds a proved result to it.
    fn try_instead(self, better: Cell, mistake: &Mistake) -> String {
        let may_lose = mistake.better_bounds().worst == Outcome::Loss;
        let doubt = if may_lose { " (best guess)" } else { "" };
        format!("Try instead: {}{doubt}", self.cell(better))
    }

    /// Repeats a lesson's two moves for practice, by which time its board may have scrolled away.
    pub fn move_to_try(self, played: Cell, better: Cell) -> String {
        format!("You played {}. The review's move: {}.", self.cell(played), self.cell(better))
    }

    fn mistake(self, mistake: &Mistake, game: &Game) -> String {
        let number = mistake.index() + 1;
        let name = self.name(game.holder_of(mistake.play().mark));
        let played = self.cell(mistake.play().cell);
        match (mistake.before(), mistake.after(), mistake.better()) {
            (Some(from), Some(to), Some(better)) => {
                let change = format!("turned {} into {}", noun(from), noun(to));
                let better = self.cell(better);
                format!("Move {number}: {name} played {played} and {change}. Better: {better}")
            }
            (Some(_), None, Some(win)) => {
                format!("At move {number}, {name} had a forced win with {}.", self.cell(win))
            }
            (.., better) => {
                let loss = format!("After move {number}, {name} was lost against best play.");
                let advice = better.map(|cell| self.try_instead(cell, mistake));
                chain!([loss], advice).join("\n")
            }
        }
    }
}

fn most_named(game: &Game) -> usize {
    if game.size() > ALL_NAMED_UP_TO { MOST_NAMED } else { usize::MAX }
}

/// The earlier mistakes, which a review only counts, and the later ones, which each get a line.
fn counted_and_listed<'a>(mistakes: &'a [Mistake], game: &Game) -> (&'a [Mistake], &'a [Mistake]) {
    mistakes.split_at(mistakes.len().saturating_sub(most_named(game)))
}

fn noun(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "a win",
        Outcome::Draw => "a draw",
        Outcome::Loss => "a loss",
    }
}

/// `move 3` or `moves 1 to 8, 11`, from rising indexes. Only the `most` last runs are named.
fn name_moves(indexes: &[usize], most: usize) -> Option<String> {
    let runs = indexes
        .iter()
        .map(|index| (index + 1, index + 1))
        .coalesce(|a, b| if a.1 + 1 == b.0 { Ok((a.0, b.1)) } else { Err((a, b)) })
        .collect_vec();
    let name = |&(first, last): &(usize, usize)| {
        if first == last { format!("{first}") } else { format!("{first} to {last}") }
    };
    let (earlier, named) = runs.split_at(runs.len().saturating_sub(most));
    let left_out: usize = earlier.iter().map(|(first, last)| last - first + 1).sum();
    let rest = if left_out > 0 { format!(", and {left_out} earlier") } else { String::new() };
    match runs[..] {
        [] => None,
        [(first, last)] if first == last => Some(format!("move {first}")),
        _ => Some(format!("moves {}{rest}", named.iter().map(name).join(", "))),
    }
}

#[cfg(test)]
mod tests {
    use super::name_moves;

    #[test]
    fn neighbouring_moves_are_named_as_a_run() {
        let name = |indexes: &[usize]| name_moves(indexes, 3);
        assert_eq!(name(&[]), None);
        assert_eq!(name(&[2]).unwrap(), "move 3");
        assert_eq!(name(&[0, 1, 2, 4, 6, 7]).unwrap(), "moves 1 to 3, 5, 7 to 8");
        assert_eq!(name(&[0, 1, 3, 5, 7]).unwrap(), "moves 4, 6, 8, and 2 earlier");
    }
}
