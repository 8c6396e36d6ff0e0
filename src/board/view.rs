//! How a board should look.

/// How boards are drawn. By default: plain text under index headers.
///
/// ```
/// use tictactoe::{View, game_board};
///
/// let mut game_map = vec![vec![1, 0], vec![0, 2]];
/// let board = game_board(&mut game_map, None, &View::default().with_ruled_grid(true))?;
/// assert_eq!(board, " X |\n--- ---\n   | O\n");
/// # Ok::<(), tictactoe::BoardError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub(super) color: bool,
    pub(super) ruled: bool,
    pub(super) move_ringed: bool,
}

impl View {
    /// Paints with ANSI colours, wherever the text is going.
    ///
    /// The calling program's own use of the `colored` crate is left as it was.
    #[must_use]
    pub fn with_color(mut self, color: bool) -> Self {
        self.color = color;
        self
    }

    /// Rules lines between the cells, as on paper, and leaves out the index headers.
    #[must_use]
    pub fn with_ruled_grid(mut self, ruled: bool) -> Self {
        self.ruled = ruled;
        self
    }

    /// Has `game_board` draw the move that it plays as `(O)`.
    pub(crate) fn with_move_ringed(mut self, ringed: bool) -> Self {
        self.move_ringed = ringed;
        self
    }
}
