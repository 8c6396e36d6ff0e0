//! Ctrl-C on Unix: prints the [`parting`] text, and then ends the program, by its signal if it can.
//!
//! A search never looks for a signal, and the read of a plain line starts again after one. So a
//! thread waits for it. The editor is the hard case, since it puts the terminal in raw mode for each
//! key, and the program must not end with it so.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;
use std::{process, thread};

use rustix::termios::{OptionalActions, Termios, tcgetattr, tcsetattr};
use signal_hook::consts::SIGINT;
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use super::{lay_out, parting};

/// How long the editor has to notice the signal.
const PATIENCE: Duration = Duration::from_millis(100);
/// To the end of the screen. `Term::clear_to_end_of_screen` would erase the prompt too.
const ERASE_FROM_CURSOR: &str = "\x1b[J";

/// Locked while the editor runs.
pub static EDITOR: Mutex<()> = Mutex::new(());

static IS_PRESSED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Catches the signal for as long as the process lives.
pub fn take_over(may_repaint: bool) -> io::Result<()> {
    let modes_as_found = tcgetattr(io::stdin()).ok();
    let mut signals = Signals::new([SIGINT])?;
    flag::register(SIGINT, Arc::clone(&IS_PRESSED))?;
    thread::Builder::new().spawn(move || {
        signals.forever().next();
        if let Ok(_kept_out) = EDITOR.try_lock() {
            leave(may_repaint, None);
        }
        // The editor should now restore the terminal and come to `leave_if_pressed`. But it misses a
        // signal that comes between two keys, and may then sit in a read that no signal can end.
        thread::sleep(PATIENCE);
        leave(may_repaint, modes_as_found)
    })?;
    Ok(())
}

/// For the end of a read. Ctrl-C can cause that, in the editor or by ending the program that feeds
/// stdin, and must not then pass for `quit`.
pub fn leave_if_pressed(may_repaint: bool) {
    if IS_PRESSED.load(Ordering::SeqCst) {
        leave(may_repaint, None);
    }
}

/// Errors are passed over here, since there is nobody to tell, and the program must end anyway.
fn leave(may_repaint: bool, modes_to_restore: Option<Termios>) -> ! {
    // Both locks are held to the end, so that nothing more is printed.
    let text = parting::lock();
    let mut stdout = io::stdout().lock();
    if may_repaint {
        // The cursor may be above the last row of a long answer, where the next lines will go.
        let _ = write!(stdout, "{ERASE_FROM_CURSOR}");
    }
    if !text.is_empty() {
        let _ = write!(stdout, "\n{}", lay_out(&text));
    }
    let _ = stdout.flush();
    if let Some(modes) = modes_to_restore {
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, &modes);
    }
    if process::id() == 1 {
        // As in a container. This process ignores its own signal, so the call below would crash.
        process::exit(128 + SIGINT);
    }
    // A shell stops a loop by itself only if the program was ended by the signal. A script's shell
    // must get the signal too, and does not if the editor read the key: only this process gets it then.
    let _ = low_level::emulate_default_handler(SIGINT);
    unreachable!("the default for this signal is to end the process")
}
