//! What each move is worth. The computer, `hint` and `review` all ask here. Nothing here prints.
//!
//! `evaluate` is the place to start reading: it gathers what `weights`, `solver` and `search`
//! can prove about the moves of a `position`.

mod analysis;
mod bounds;
mod budget;
mod candidate;
mod deepen;
mod evaluate;
mod hint;
mod opponent;
mod position;
mod review;
mod search;
mod solver;
mod weights;

pub use analysis::{Analysis, analyze};
pub use hint::{Reason, hint};
pub use opponent::Level;
pub use review::{Clue, Verdict, review};
