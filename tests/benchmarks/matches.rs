//! The levels against each other.

use fastrand::Rng;
use tictactoe::{Cell, GameMap, Level, Mark, Move, Rules, is_draw, place, win};

const MARKS: [Mark; 2] = [Mark::X, Mark::O];
const GAMES: u64 = 40;

pub fn run() {
    for (strong, weak) in [(Level::Hard, Level::Medium), (Level::Medium, Level::Easy)] {
        let (mut won, mut lost) = (0, 0);
        for game in 0..GAMES {
            // Each opening is played twice, once with each mark.
            let mark = MARKS[game as usize % 2];
            let mut rng = Rng::with_seed(game / 2);
            let mut play = Game::new(15, 5);
            play.open_at_random(&mut rng);
            while !play.is_over() {
                play.turn(if play.mark() == mark { strong } else { weak }, &mut rng);
            }
            won += u64::from(play.winner() == Some(mark));
            lost += u64::from(play.winner() == Some(mark.other()));
        }
        let drawn = GAMES - won - lost;
        println!("  15,15,5, {strong:?} against {weak:?}: {won} won, {drawn} drawn, {lost} lost");
    }
}

/// A game with no console. X starts.
pub struct Game {
    pub rules: Rules,
    pub game_map: GameMap,
    pub history: Vec<Move>,
}

impl Game {
    pub fn new(size: usize, length: usize) -> Self {
        Self {
            rules: Rules::default().with_win_length(length),
            game_map: vec![vec![0; size]; size],
            history: Vec::new(),
        }
    }

    pub fn mark(&self) -> Mark {
        MARKS[self.history.len() % 2]
    }

    pub fn winner(&self) -> Option<Mark> {
        win(&self.game_map, &self.rules).unwrap().map(|won| won.mark())
    }

    pub fn is_over(&self) -> bool {
        is_draw(&self.game_map, &self.rules).unwrap() || self.winner().is_some()
    }

    pub fn turn(&mut self, level: Level, rng: &mut Rng) {
        let cell = level.choose(&self.game_map, self.mark(), &self.rules, rng.u64(..));
        self.place(cell.unwrap());
    }

    pub fn place(&mut self, cell: Cell) {
        let play = Move { mark: self.mark(), cell };
        place(&mut self.game_map, play).unwrap();
        self.history.push(play);
    }

    /// Two moves, anywhere in the middle 7×7.
    fn open_at_random(&mut self, rng: &mut Rng) {
        let corner = self.game_map.len() / 2 - 3;
        while self.history.len() < 2 {
            let [row, column] = [(); 2].map(|()| corner + rng.u32(..7) as usize);
            if self.game_map[row][column] == 0 {
                self.place(Cell { row, column });
            }
        }
    }
}
