//! The game itself: the map and the rules. Nothing here prints or knows about colour.

mod error;
mod line;
pub mod map;
mod moves;
mod outcome;
pub mod rules;

pub use error::BoardError;
pub use line::Line;
pub use map::GameMap;
pub use moves::{ByMark, Cell, Mark, Move};
pub use outcome::Outcome;
pub use rules::{Rules, Win};
