//! Speed, memory and strength. `cargo bench` runs every part, and `cargo bench -- solving` one.
//!
//! Each part checks its answers, so that a fast wrong result fails. Times are only reported.

mod drawing;
mod game;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../support/maps.rs"]
mod maps;
mod matches;
mod measure;
mod records;
mod replies;
mod slowest;
mod solving;

fn main() {
    let parts: [(&str, fn()); 8] = [
        ("drawing", drawing::run),
        ("records", records::run),
        ("solving", solving::run),
        ("replies", replies::run),
        ("mistakes", replies::with_mistakes),
        ("remembering", replies::remembering),
        ("slowest", slowest::run),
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
