//! Reuses the memory of blocks. New memory would have to be zeroed before each read, and the
//! allocator returns what another thread frees to the system.

use std::ops::RangeInclusive;
use std::sync::Mutex;

use super::Block;

const MOST: usize = 8;
const WORTH_KEEPING: RangeInclusive<usize> = 64 << 10..=1 << 20;

static SPARE: Mutex<Vec<Vec<u8>>> = Mutex::new(Vec::new());

/// A vector of any length, whose bytes mean nothing.
pub(super) fn take() -> Vec<u8> {
    SPARE
        .lock()
        .ok()
        .and_then(|mut spare| spare.pop())
        .unwrap_or_default()
}

impl Drop for Block {
    fn drop(&mut self) {
        if WORTH_KEEPING.contains(&self.bytes.capacity())
            && let Ok(mut spare) = SPARE.lock()
            && spare.len() < MOST
        {
            spare.push(std::mem::take(&mut self.bytes));
        }
    }
}
