//! From the command line, and the environment's say on colour, to the [`Settings`].

use std::env;
use std::ffi::OsString;

use clap::builder::PossibleValue;
use clap::error::ErrorKind;
use clap::{ColorChoice, CommandFactory, Parser, ValueEnum};
use itertools::Itertools;

use super::answer::{Answer, is_blank, is_line_break, visible_argument};
use super::game::Player;
use super::settings::Settings;
use super::text::help;
use super::{prompt, record};
use crate::engine::Level;
use crate::game::map::SIZES;

/// Reads a command line. `--help` and `--version` come back as errors too, as is clap's way.
pub fn read(args: impl Iterator<Item = OsString>) -> Result<Settings, clap::Error> {
    // Line breaks stay, since they can show how the numbers of `--moves` are grouped.
    let is_space = |character| is_blank(character) && !is_line_break(character);
    let args = args.map(|arg| arg.to_string_lossy().replace(is_space, " ")).collect_vec();
    // clap's messages quote the arguments, so an error is made again from harmless ones.
    let harmless = args.iter().map(|arg| visible_argument(arg));
    let settings =
        Flags::try_parse_from(&args).or_else(|_| Flags::try_parse_from(harmless))?.settle();
    settings.map_err(|message| Flags::command().error(ErrorKind::ValueValidation, message))
}

#[derive(Parser)]
#[command(name = "tictactoe", version, about = help::ABOUT, after_help = help::EXAMPLES)]
#[command(hide_possible_values = true, allow_negative_numbers = true)]
struct Flags {
    #[arg(long, value_name = "2-99", value_parser = size, help = help::SIZE)]
    size: Option<usize>,

    #[arg(long, value_name = "2-99", value_parser = win_length, help = help::WIN_LENGTH)]
    win_length: Option<usize>,

    #[arg(long, value_name = "WHO", default_value = "1", hide_default_value = true, help = help::FIRST)]
    first: First,

    #[arg(long, help = help::CLASSIC)]
    classic: bool,

    #[arg(long, value_name = "LEVEL", num_args = 0..=1, default_missing_value = "medium", help = help::COMPUTER)]
    computer: Option<Level>,

    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help::MOVES)]
    moves: Option<String>,

    #[arg(long, value_name = "N", value_parser = seed, help = help::SEED)]
    seed: Option<u64>,

    #[arg(long, value_name = "WHEN", default_value = "auto", hide_default_value = true, help = help::COLOR)]
    color: ColorChoice,

    #[arg(long, help = help::SCREEN_READER)]
    screen_reader: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum First {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    Alternate,
}

impl ValueEnum for Level {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Easy, Self::Medium, Self::Hard]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(record::level_name(*self)))
    }
}

impl Flags {
    fn settle(self) -> Result<Settings, String> {
        self.check_conflicts()?;
        let mut settings = Settings {
            classic: self.classic,
            size: if self.classic { Some(3) } else { self.size },
            win_length: self.win_length,
            starters: match self.first {
                First::One => [Player::One, Player::One],
                First::Two => [Player::Two, Player::Two],
                First::Alternate => [Player::One, Player::Two],
            },
            computer: self.computer,
            opening: Vec::new(),
            seed: self.seed,
            color: self.wants_color(),
            screen_reader: self.screen_reader,
        };
        if let Some(moves) = &self.moves {
            let size = settings.size.ok_or(help::MOVES_NEED_A_SIZE)?;
            settings.opening = record::read(moves, size, &settings)
                .map_err(|bad| help::bad_move(&bad, size, settings.notation()))?;
        }
        Ok(settings)
    }

    fn check_conflicts(&self) -> Result<(), String> {
        match (self.size, self.win_length) {
            (Some(_), _) if self.classic => Err(help::not_classic("--size")),
            (_, Some(_)) if self.classic => Err(help::not_classic("--win-length")),
            (Some(size), Some(length)) if length > size => Err(help::does_not_fit(length, size)),
            _ if self.screen_reader && self.color == ColorChoice::Always => {
                Err(help::NOTHING_TO_PAINT.into())
            }
            _ => Ok(()),
        }
    }

    /// `colored` has its own opinion, but it ignores `TERM=dumb` and takes an empty variable as set.
    fn wants_color(&self) -> bool {
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
        let is_forced = variable("CLICOLOR_FORCE").is_some_and(|value| value != "0");
        match self.color {
            _ if self.screen_reader => false,
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto if variable("NO_COLOR").is_some() => false,
            ColorChoice::Auto if is_forced => true,
            ColorChoice::Auto if variable("CLICOLOR").is_some_and(|value| value == "0") => false,
            ColorChoice::Auto => prompt::stdout_takes_escapes(),
        }
    }
}

fn size(typed: &str) -> Result<usize, String> {
    Answer::new(typed).size(&SIZES).ok_or(help::out_of_range(SIZES))
}

fn win_length(typed: &str) -> Result<usize, String> {
    Answer::new(typed).number(&SIZES).ok_or(help::out_of_range(SIZES))
}

fn seed(typed: &str) -> Result<u64, String> {
    typed.parse().map_err(|_| help::out_of_range(0..=u64::MAX))
}
