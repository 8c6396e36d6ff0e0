//! The lines of `retry` and `real`. Most of them say which game is meant, and how to go back.

pub const NOT_SCORED: &str = "That was practice, so it is not scored.";
pub const WAY_BACK: &str = "Type real to go back to the real game.";
pub const REVIEW_THE_REAL_GAME: &str = "To review the real game, type real first.";
pub const RESTORE_THE_REAL_GAME: &str = "That is the practice game. To restore the real game, run:";
pub const BACK_IN_THE_REAL_GAME: &str =
    "This is the real game, as it ended. Type review to list its mistakes.";

/// Heads a practice game.
pub fn heading(index: usize) -> String {
    format!("Practice from move {}: the scores stay as they are.", index + 1)
}

/// The answer to a `retry` that names no move from 1 to `last`.
pub fn cannot_retry(last: usize) -> String {
    format!("Error: Make sure you input retry and a move between 1 and {last}")
}

/// Follows a `retry N` in practice, where N may have been meant for a move of the real game.
pub fn which_move(index: usize) -> String {
    format!("That is move {} of the practice game. {WAY_BACK}", index + 1)
}

/// Follows an answer that could be taken to be about the real game.
pub fn which_game() -> String {
    format!("That was about the practice game. {WAY_BACK}")
}
