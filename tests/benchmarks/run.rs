//! Speed, memory and strength. `cargo bench` runs every part, and `cargo bench -- solving` one.
//!
//! Each part checks its answers, so that a fast wrong result fails. Times are only reported.

// The levels are not public, so the engine is compiled into this program too.
#[allow(dead_code, unused_imports, reason = "only the levels are used")]
#[path = "../../src/engine/mod.rs"]
mod engine;
#[allow(dead_code, reason = "only here for the engine")]
#[path = "../../src/game/mod.rs"]
mod game;

mod drawing;
mod matches;
mod measure;
mod replies;
mod solving;

fn main() {
    let parts: [(&str, fn()); 4] = [
        ("drawing", drawing::run),
        ("solving", solving::run),
        ("replies", replies::run),
        ("matches", matches::run),
    ];
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if !arguments.iter().any(|argument| argument == "--bench") {
        return; // Started by `cargo test --all-targets`.
    }
    let wanted = arguments.iter().find(|argument| !argument.starts_with('-'));
    for (name, run) in parts {
        if wanted.is_none_or(|wanted| wanted == name) {
            println!("\n{name}");
            run();
        }
    }
}
