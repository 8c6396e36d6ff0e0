//! The main loop: match after match, with the scores kept.

use fastrand::Rng;

use super::answer::Word;
use super::dialogue::Dialogue;
use super::options::Options;
use super::players::{Player, Scores};
use super::stop::Stop;
use super::{advice, round, setup};

/// Plays a whole sitting, from the welcome to the goodbye.
pub fn play(options: &Options) -> Result<(), Stop> {
    #[cfg(windows)]
    let _ = colored::control::set_virtual_terminal(true); // Windows needs asking to obey escapes.

    let wording = options.wording();
    let mut session = Session {
        options,
        dialogue: Dialogue::new(wording),
        scores: Scores::new(options.computer.is_some()),
        rng: options.rng(),
    };
    session.dialogue.say(wording.welcome())?;
    match session.play_matches() {
        Ok(()) => {}
        Err(Stop::Quit) => session.show_last_scores()?,
        Err(unreadable @ (Stop::Utf16 | Stop::LongLine { .. })) => {
            session.show_last_scores()?;
            return Err(unreadable);
        }
        Err(failure) => return Err(failure),
    }
    Ok(session.dialogue.say(wording.goodbye())?)
}

/// A valid answer to the question about another match.
enum Next {
    Again(bool),
    Review,
}

struct Session<'a> {
    options: &'a Options,
    dialogue: Dialogue,
    scores: Scores,
    rng: Rng,
}

impl Session<'_> {
    fn play_matches(&mut self) -> Result<(), Stop> {
        for (played, starter) in self.options.starters().enumerate() {
            if let Some(heading) = self.options.wording().new_game(played == 0) {
                self.dialogue.say(heading)?;
            }
            if !self.play_match(starter)? {
                break;
            }
        }
        Ok(())
    }

    /// Plays one match, and returns whether the players want another.
    fn play_match(&mut self, starter: Player) -> Result<bool, Stop> {
        let (options, dialogue) = (self.options, &mut self.dialogue);
        let mut table = setup::new_table(options, dialogue, starter, self.rng.u64(..))?;
        let ending = round::play(&mut table, &options.view(), dialogue)?;
        self.scores.record(ending);
        dialogue.say(&self.scores.to_string())?;

        loop {
            let next =
                dialogue.ask(&options.wording().another_match(), |answer| match answer.word() {
                    Some(Word::Review) => Some(Next::Review),
                    _ => answer.yes_or_no().map(Next::Again),
                });
            match next {
                Ok(Next::Review) => advice::review(&table, dialogue)?,
                Ok(Next::Again(again)) => return Ok(again),
                // The scores have just been shown, so leaving here is the same as a no.
                Err(Stop::Quit) => return Ok(false),
                Err(failure) => return Err(failure),
            }
        }
    }

    fn show_last_scores(&mut self) -> std::io::Result<()> {
        self.dialogue.say(&format!("\n{}", self.scores))
    }
}
