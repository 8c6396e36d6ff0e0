//! The levels against each other and against careless play, and what a review tells the loser.

use fastrand::Rng;
use itertools::iproduct;
use tictactoe::{Level, Mark, Outcome, analyze, review};

use crate::game::{Game, MARKS};
use crate::maps::played;

pub fn run() {
    for (size, length, games) in [(3, 3, 2000), (4, 4, 1000), (5, 4, 200), (6, 5, 200)] {
        for (level, mark) in iproduct!([Level::Hard, Level::Medium], MARKS) {
            let games: Vec<_> = (0..games)
                .filter(|&number| mark_in(number) == mark)
                .map(|number| against_careless_play(size, length, level, number))
                .collect();
            let [won, drawn, lost] = tally(&games);
            assert!(level != Level::Hard || lost == 0, "hard lost a drawn game");
            println!(
                "  {size},{size},{length}, {level:?} as {mark} against careless play: {won} won, {drawn} drawn, {lost} lost"
            );
        }
    }
    for mark in MARKS {
        let games: Vec<_> = (0..1000).map(|seed| hints_against_medium(mark, seed)).collect();
        let [won, drawn, lost] = tally(&games);
        assert_eq!(lost, 0, "hard lost a drawn game");
        println!("  3,3,3, Hard as {mark} against Medium: {won} won, {drawn} drawn");
    }
    for (level, rival, games) in [
        (Level::Medium, Level::Easy, 40),
        (Level::Hard, Level::Medium, 40),
        (Level::Hard, Level::Hard, 20),
    ] {
        let games: Vec<_> = (0..games).map(|number| five_in_a_row(level, rival, number)).collect();
        let [won, drawn, lost] = tally(&games);
        println!("  15,15,5, {level:?} against {rival:?}");
        if level != rival {
            println!("    {won} won, {drawn} drawn, {lost} lost");
        }
        if level == Level::Hard {
            let told = games.iter().filter(|(game, _)| loser_is_told_what_to_try(game)).count();
            println!("    the review tells the loser what to try in {told} of {}", won + lost);
        }
    }
}

/// How many games were won, drawn and lost by the mark that comes with each.
fn tally(games: &[(Game, Mark)]) -> [usize; 3] {
    let count = |wanted| {
        games
            .iter()
            .filter(|(game, mark)| game.winner().map(|winner| winner == *mark) == wanted)
            .count()
    };
    [Some(true), None, Some(false)].map(count)
}

/// The level under test starts every other game.
fn mark_in(number: u64) -> Mark {
    MARKS[number as usize % 2]
}

fn against_careless_play(size: usize, length: usize, level: Level, number: u64) -> (Game, Mark) {
    let (mut game, mark) = (Game::new(size, length), mark_in(number));
    let rng = &mut Rng::with_seed(number);
    while !game.is_over() {
        if game.mark() == mark { game.turn(level, rng) } else { game.careless_turn(rng) }
    }
    (game, mark)
}

/// On 3×3, to follow every hint is to play as the hard level does.
fn hints_against_medium(mark: Mark, seed: u64) -> (Game, Mark) {
    let mut game = Game::new(3, 3);
    let rng = &mut Rng::with_seed(seed);
    while !game.is_over() {
        game.turn(if game.mark() == mark { Level::Hard } else { Level::Medium }, rng);
    }
    (game, mark)
}

/// Between different levels, each opening is played twice: once with each mark.
fn five_in_a_row(level: Level, rival: Level, number: u64) -> (Game, Mark) {
    let (mut game, mark) = (Game::new(15, 5), mark_in(number));
    let rng = &mut Rng::with_seed(if level == rival { number } else { number / 2 });
    game.open_at_random(rng);
    while !game.is_over() {
        game.turn(if game.mark() == mark { level } else { rival }, rng);
    }
    (game, mark)
}

fn loser_is_told_what_to_try(game: &Game) -> bool {
    let Some(loser) = game.winner().map(Mark::other) else { return false };
    let review = review(15, &game.history, &game.rules).unwrap();
    let mut mistakes =
        review.mistakes().iter().filter(|one| game.history[one.index()].mark == loser);
    let Some(mistake) = mistakes.rfind(|one| one.better().is_some()) else { return false };
    let hint = analyze(&played(15, &game.history[..mistake.index()]), loser, &game.rules).unwrap();
    assert_ne!(hint.value(mistake.better().unwrap()), Some(Outcome::Loss));
    true
}
