//! The main loop: match after match, with the scores kept.

use super::answer::Answer;
use super::dialogue::Dialogue;
use super::options::Options;
use super::players::{Player, Scores};
use super::round::Round;
use super::stop::Stop;

/// Plays a whole sitting, from the welcome to the goodbye.
pub fn play(options: &Options) -> Result<(), Stop> {
    #[cfg(windows)]
    let _ = colored::control::set_virtual_terminal(true); // Windows needs asking to obey escapes.

    let wording = options.wording();
    let mut session = Session {
        options,
        dialogue: Dialogue::new(wording),
        scores: Scores::default(),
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

struct Session<'a> {
    options: &'a Options,
    dialogue: Dialogue,
    scores: Scores,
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
        let mut round = Round::start(self.options, &mut self.dialogue, starter)?;
        self.scores.record(round.play()?);
        self.dialogue.say(&self.scores.to_string())?;

        let question = self.options.wording().another_match();
        match self.dialogue.ask(&question, Answer::yes_or_no) {
            // The scores have just been shown, so leaving here is the same as a no.
            Err(Stop::Quit) => Ok(false),
            answer => answer,
        }
    }

    fn show_last_scores(&mut self) -> std::io::Result<()> {
        self.dialogue.say(&format!("\n{}", self.scores))
    }
}
