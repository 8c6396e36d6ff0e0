//! Ctrl-C on Unix: prints the [`parting`] text, and then ends the program by its signal.
//!
//! A search never looks for a signal, and the read of a plain line starts again after one. So a
//! thread waits for it. That thread must not end the program while the editor has the terminal in
//! raw mode, so the editor holds the text's lock. Whichever thread next has the lock does the leaving.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, TryLockError};
use std::thread;
use std::time::Duration;

use rustix::process::{Signal, getpid, kill_process};
use signal_hook::consts::SIGINT;
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use super::{Text, lay_out, parting};

/// How long the editor has to let go of the lock, before it is interrupted again.
const PAUSE: Duration = Duration::from_millis(5);

static IS_PRESSED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Catches the signal for as long as the process lives.
pub fn take_over() -> io::Result<()> {
    let mut signals = Signals::new([SIGINT])?;
    flag::register(SIGINT, Arc::clone(&IS_PRESSED))?;
    thread::Builder::new().spawn(move || {
        for _ in signals.forever() {
            match parting::TEXT.try_lock() {
                Ok(text) => leave(&text),
                Err(TryLockError::Poisoned(text)) => leave(text.get_ref()),
                Err(TryLockError::WouldBlock) => repeat_the_signal(),
            }
        }
    })?;
    Ok(())
}

/// For the end of a read. Ctrl-C can cause that, in the editor or by ending the program that feeds
/// stdin, and must not then pass for `quit`.
pub fn leave_if_pressed() {
    if IS_PRESSED.load(Ordering::SeqCst) {
        leave(&parting::lock());
    }
}

/// Brings the thread's loop round for another try at the lock, and wakes the editor, which misses a
/// signal that comes between two keys. `low_level::raise` would signal only the thread that calls it.
fn repeat_the_signal() {
    thread::sleep(PAUSE);
    let _ = kill_process(getpid(), Signal::INT); // A process may always signal itself.
}

/// A shell's loop stops only for a program that was ended by the signal itself.
fn leave(text: &[Text]) -> ! {
    let mut stdout = io::stdout().lock(); // Held to the end, so that the game prints no more.
    if !text.is_empty() {
        let _ = write!(stdout, "\n{}", lay_out(text)); // If this fails, there is nobody to tell.
    }
    let _ = low_level::emulate_default_handler(SIGINT);
    unreachable!("the default for this signal is to end the process")
}
