//! What each move is worth. The computer, `hint` and `review` all ask here. Nothing here prints.
//!
//! # How a move is chosen
//!
//! 1. [`root`] lists the moves of a [`position`], each with [`bounds`] from a loss to a win.
//! 2. Three tools narrow the bounds, and only by proof. [`potential`] shows that a side can be
//!    blocked for good. [`threats`] finds wins by force on any board. [`solver`] settles
//!    everything, if few enough cells are left. They share a [`budget`].
//! 3. If that leaves the outcome open, [`lookahead`] proposes one of the moves that are left, and
//!    the threat search tries again to refute it. A guess never narrows the bounds.
//! 4. [`rank`] puts the moves in order: by proof, then by that proposal, then by [`ordering`].
//! 5. [`analysis`] picks one of the best at random, after [`pressing`] if the board is solved.
//!
//! That is `hint` and the hard [`level`]. A [`review`](mod@review) asks the same of a whole game.
//! Hints and reviews keep what they find in the game's [`proofs`], by [`turn`], and build on them.
//!
//! # Words
//!
//! Those for threats come from five in a row, and keep their names at any win length.
//!
//! | Word | Meaning |
//! |---|---|
//! | window | A straight stretch of exactly the win length. |
//! | open, need, gap | A window without the other mark is *open*, and *needs* its empty cells, the *gaps*. |
//! | threat | The gap of a window that needs one. It must be blocked at once. |
//! | four | A move that makes a threat. |
//! | trap | A reply that loses quickly, though there was no threat on the board to warn of it. |
//! | VCF | Victory by continuous fours: each is blocked, until one makes two threats. |
//! | open three | A move that would be followed by a VCF, if it were left alone. |
//! | VCT | Victory by continuous threats: by fours and open threes, against every defence. |
//! | relevancy zone | The cells where one more defending mark might stop a win. |
//! | Zobrist hash | One random [key](zobrist) for each mark on the board, combined by exclusive or. |
//! | transposition table | What is known of positions that were met before, by whatever moves. |
//! | turn | A position and who is to move in it, known by its hash. |
//! | step | A move, with the turn at which it is made. A game is a list of steps. |
//! | signs | What searches have proved of each move of a turn. A hint shows the exact ones as `+`, `=` and `-`. |
//! | move score, evaluation | Guesses, with no search, at how good a move is and how good a position is. |

mod analysis;
mod bounds;
mod budget;
mod level;
mod lookahead;
mod ordering;
mod position;
mod potential;
mod pressing;
mod proofs;
mod rank;
mod review;
mod root;
mod solver;
mod table;
mod threats;
mod turn;
mod zobrist;

pub use analysis::{Analysis, Hint, Reason, analyze, hint};
pub use bounds::Bounds;
pub use level::Level;
pub use pressing::Traps;
pub use proofs::Proofs;
pub use review::{Lesson, Mistake, NoLesson, Review, Study, Why, review};
