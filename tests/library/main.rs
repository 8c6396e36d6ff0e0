//! The public API, used as another crate would use it.

mod analysis;
mod counts;
mod drawing;
mod front_end;
mod levels;
mod malformed;
#[allow(dead_code, reason = "shared with the other tests")]
#[path = "../support/maps.rs"]
mod maps;
#[allow(dead_code, reason = "shared with the other tests")]
#[path = "../support/minimax.rs"]
mod minimax;
mod reviews;
mod strength;
mod tactics;
mod winning;
