//! Finds all the newlines of a text at once.
//!
//! Lines are short, so a search for each one would spend its time starting and stopping.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

const CHUNK: usize = 64;

/// The offset of each, in order.
pub(crate) fn newlines(text: &[u8]) -> Vec<usize> {
    dispatch!(Level::new(), simd => find(simd, text))
}

// Vector code must be inlined into `dispatch!`, which enables the instructions.
#[inline(always)]
fn find<S: Simd>(simd: S, text: &[u8]) -> Vec<usize> {
    let (chunks, rest) = text.as_chunks::<CHUNK>();
    let (mut offsets, mut count, mut start) = (vec![0; chunks.len() / 2], 0, 0);
    for chunk in chunks {
        if offsets.len() < count + CHUNK {
            offsets.resize(2 * count + CHUNK, 0);
        }
        let mut lanes = u8x64::from_slice(simd, chunk).simd_eq(b'\n').to_bitmask();
        // Whether a chunk has a newline cannot be predicted, so one without writes an offset
        // too, and the next overwrites it.
        loop {
            offsets[count] = start + lanes.trailing_zeros() as usize;
            count += usize::from(lanes != 0);
            lanes &= lanes.wrapping_sub(1);
            if lanes == 0 {
                break;
            }
        }
        start += CHUNK;
    }
    offsets.truncate(count);
    offsets.extend(memchr::memchr_iter(b'\n', rest).map(|at| start + at));
    offsets
}
