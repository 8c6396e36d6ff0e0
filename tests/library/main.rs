//! The public API, used as another crate would use it.

mod analysis;
mod counts;
mod drawing;
mod front_end;
mod levels;
mod malformed;
#[path = "../support/maps.rs"]
mod maps;
mod strength;
mod tactics;
mod winning;
