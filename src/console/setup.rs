//! The questions before the first move.

use super::answer::Answer;
use super::dialogue::Dialogue;
use super::entry::CLASSIC_SIZE;
use super::options::Options;
use super::players::Player;
use super::stop::Stop;
use super::table::Table;
use super::wording::{Question, Wording};
use crate::board::{self, game_board};
use crate::game::map::{self, Mark, SIZES};

/// Settles the size and the marks, and shows the empty board.
pub fn new_table(
    options: &Options,
    dialogue: &mut Dialogue,
    starter: Player,
    seed: u64,
) -> Result<Table, Stop> {
    let (wording, view) = (options.wording(), options.view());
    let size = choose_size(options, dialogue)?;
    let needed = board::width(size, &view);
    if let Some(columns) = dialogue.prompt.columns().filter(|&width| width < needed) {
        dialogue.say(&Wording::too_wide(needed, columns))?;
    }
    if let Some(length) = options.win_length {
        dialogue.say(&Wording::win_length(length))?;
    }
    let mut game_map = map::empty_map(size);
    dialogue.show(&game_board(&mut game_map, None, &view)?)?;
    Ok(Table {
        rules: options.rules(),
        game_map,
        history: Vec::new(),
        starter,
        player_1_mark: match wording {
            Wording::Default => Mark::X,
            Wording::Classic => choose_mark(dialogue)?,
        },
        computer: options.computer,
        seed,
    })
}

fn choose_size(options: &Options, dialogue: &mut Dialogue) -> Result<usize, Stop> {
    match (options.wording(), options.size) {
        (Wording::Classic, _) => Ok(CLASSIC_SIZE),
        (Wording::Default, Some(size)) => Ok(size),
        (Wording::Default, None) => {
            let sizes = options.win_length.unwrap_or(*SIZES.start())..=*SIZES.end();
            dialogue.ask(&Question::size(&sizes), |answer| answer.size(&sizes))
        }
    }
}

fn choose_mark(dialogue: &mut Dialogue) -> Result<Mark, Stop> {
    dialogue.say("")?;
    let mark = dialogue.ask(&Question::classic_mark(), Answer::mark)?;
    dialogue.say(&Wording::second_mark(mark.other()))?;
    Ok(mark)
}
