//! The parting text: what a player who left at this moment would be told. It is kept ready, since
//! Ctrl-C can come at any time. There is one for the whole process, as there is one Ctrl-C.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Text;

static TEXT: Mutex<Vec<Text>> = Mutex::new(Vec::new());

pub fn lock() -> MutexGuard<'static, Vec<Text>> {
    TEXT.lock().unwrap_or_else(PoisonError::into_inner)
}
