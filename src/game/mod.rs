//! The game itself: the map and the rules. Nothing here prints or knows about colour.

pub mod error;
pub mod line;
pub mod map;
pub mod outcome;
pub mod rules;
