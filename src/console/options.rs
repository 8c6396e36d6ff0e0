//! The flags, and the environment's say on colour.

use std::env;
use std::ffi::OsString;

use clap::builder::PossibleValue;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, ValueEnum};
use fastrand::Rng;
use itertools::Itertools;

use super::answer::{Answer, is_blank, visible};
use super::game::{CLASSIC_SIZE, Game, Player};
use super::prompt;
use super::record::{self, Notation};
use super::text::{Wording, help};
use crate::board::View;
use crate::engine::Level;
use crate::game::map::SIZES;
use crate::game::{Cell, Rules};

/// The command line.
#[derive(Parser)]
#[command(name = "tictactoe", version, about = help::ABOUT, after_help = help::EXAMPLES)]
#[command(hide_possible_values = true, allow_negative_numbers = true)]
pub struct Options {
    #[arg(long, value_name = "2-99", value_parser = size, help = help::SIZE)]
    size: Option<usize>,

    #[arg(long, value_name = "2-99", value_parser = win_length, help = help::WIN_LENGTH)]
    pub win_length: Option<usize>,

    #[arg(long, value_name = "WHO", default_value = "1", hide_default_value = true, help = help::FIRST)]
    first: First,

    #[arg(long, help = help::CLASSIC)]
    pub classic: bool,

    #[arg(long, value_name = "LEVEL", num_args = 0..=1, default_missing_value = "medium", help = help::COMPUTER)]
    pub computer: Option<Level>,

    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help::MOVES)]
    moves: Option<String>,

    /// What `moves` says, once it has been read and checked.
    #[arg(skip)]
    pub opening: Vec<Cell>,

    #[arg(long, value_name = "N", value_parser = seed, help = help::SEED)]
    seed: Option<u64>,

    #[arg(long, value_name = "WHEN", default_value = "auto", hide_default_value = true, help = help::COLOR)]
    color: When,

    #[arg(long, help = help::SCREEN_READER)]
    pub screen_reader: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum First {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    Alternate,
}

#[derive(Clone, Copy, ValueEnum)]
enum When {
    Auto,
    Always,
    Never,
}

impl ValueEnum for Level {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Easy, Self::Medium, Self::Hard]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }))
    }
}

impl Options {
    /// Reads a command line. `--help` and `--version` come back as errors too, as is clap's way.
    pub fn from_args(args: impl Iterator<Item = OsString>) -> Result<Self, clap::Error> {
        // Error messages quote the arguments, so they are made harmless before they are read.
        let harmless = |arg: OsString| visible(&arg.to_string_lossy().replace(is_blank, " "));
        let mut options = Self::try_parse_from(args.map(harmless))?;
        let bad_flag = |message| Self::command().error(ErrorKind::ValueValidation, message);
        options.check_conflicts().map_err(bad_flag)?;
        options.opening = options.read_moves().map_err(bad_flag)?;
        Ok(options)
    }

    fn check_conflicts(&self) -> Result<(), String> {
        match (self.size, self.win_length) {
            (Some(_), _) if self.classic => Err(help::not_classic("--size")),
            (_, Some(_)) if self.classic => Err(help::not_classic("--win-length")),
            (Some(size), Some(length)) if length > size => Err(help::does_not_fit(length, size)),
            _ if self.screen_reader && matches!(self.color, When::Always) => {
                Err(help::NOTHING_TO_PAINT.into())
            }
            _ => Ok(()),
        }
    }

    fn read_moves(&self) -> Result<Vec<Cell>, String> {
        let Some(text) = &self.moves else { return Ok(Vec::new()) };
        let size = self.size().ok_or(help::MOVES_NEED_A_SIZE)?;
        record::read(text, self.notation(), size, self.win_length.unwrap_or(size))
            .map_err(|bad| self.wording().bad_move(&bad, size))
    }

    /// The command that brings `game` back. Double quotes suit sh, cmd and PowerShell alike.
    pub fn command_for(&self, game: &Game) -> String {
        let level = self.computer.and_then(|level| level.to_possible_value());
        let moves = record::write(&game.history, self.notation());
        let flags = [
            Some(if self.classic { "--classic".into() } else { format!("--size {}", game.size()) }),
            self.win_length.map(|length| format!("--win-length {length}")),
            (game.starter == Player::Two).then(|| "--first 2".into()),
            level.map(|level| format!("--computer {}", level.get_name())),
            (!moves.is_empty()).then(|| format!("--moves \"{moves}\"")),
        ];
        format!("tictactoe {}", flags.into_iter().flatten().join(" "))
    }

    fn notation(&self) -> Notation {
        if self.classic { Notation::RowThenColumnFrom1 } else { Notation::ColumnThenRow }
    }

    /// The size of every game, if the flags settle it.
    pub fn size(&self) -> Option<usize> {
        if self.classic { Some(CLASSIC_SIZE) } else { self.size }
    }

    /// Who starts each game of the session, without end.
    pub fn starters(&self) -> impl Iterator<Item = Player> + use<> {
        let players = match self.first {
            First::One => [Player::One, Player::One],
            First::Two => [Player::Two, Player::Two],
            First::Alternate => [Player::One, Player::Two],
        };
        players.into_iter().cycle()
    }

    /// The source of every choice that is left to chance.
    pub fn rng(&self) -> Rng {
        self.seed.map_or_else(Rng::new, Rng::with_seed)
    }

    pub fn wording(&self) -> Wording {
        Wording { classic: self.classic, against_computer: self.computer.is_some() }
    }

    pub fn rules(&self) -> Rules {
        match self.win_length {
            Some(length) => Rules::default().with_win_length(length),
            None => Rules::default(),
        }
    }

    pub fn view(&self) -> View {
        View::default().with_color(self.wants_color()).with_ruled_grid(self.classic)
    }

    /// `colored` has its own opinion, but it ignores `TERM=dumb` and takes an empty variable as set.
    fn wants_color(&self) -> bool {
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
        match self.color {
            _ if self.screen_reader => false,
            When::Always => true,
            When::Never => false,
            When::Auto if variable("NO_COLOR").is_some() => false,
            When::Auto if variable("CLICOLOR_FORCE").is_some_and(|value| value != "0") => true,
            When::Auto => prompt::stdout_takes_escapes(),
        }
    }
}

fn size(text: &str) -> Result<usize, String> {
    Answer::new(text).size(&SIZES).ok_or_else(out_of_range)
}

fn win_length(text: &str) -> Result<usize, String> {
    Answer::new(text).number(&SIZES).ok_or_else(out_of_range)
}

fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| help::out_of_range(0, u64::MAX))
}

fn out_of_range() -> String {
    help::out_of_range(SIZES.start(), SIZES.end())
}
