//! Where the newlines of a text are, as one bit a byte.
//!
//! Lines are short, so a search for each one would spend its time starting and stopping.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

const CHUNK: usize = 64;

#[derive(Clone, Copy, Default)]
struct Chunk {
    newlines: u64,
    /// How many there are in the chunks before it.
    earlier: u64,
}

pub(crate) struct Newlines {
    /// One more than the text fills, so that its end lies in a chunk too.
    chunks: Vec<Chunk>,
    length: usize,
}

impl Newlines {
    pub fn of(text: &[u8]) -> Self {
        Self {
            chunks: dispatch!(Level::new(), simd => chunks(simd, text)),
            length: text.len(),
        }
    }

    pub fn count(&self) -> u64 {
        self.count_before(self.length)
    }

    pub fn count_before(&self, at: usize) -> u64 {
        let chunk = self.chunks[at / CHUNK];
        chunk.earlier + u64::from((chunk.newlines & below(at)).count_ones())
    }

    /// The line around an offset, without its newline.
    pub fn line_at(&self, at: usize) -> Range<usize> {
        let (mut first, mut last) = (at / CHUNK, at / CHUNK);
        let own = self.chunks[first].newlines;
        let (mut before, mut after) = (own & below(at), own & !below(at));
        while before == 0 && first > 0 {
            first -= 1;
            before = self.chunks[first].newlines;
        }
        while after == 0 && last + 1 < self.chunks.len() {
            last += 1;
            after = self.chunks[last].newlines;
        }
        let end = last * CHUNK + after.trailing_zeros() as usize;
        (first + 1) * CHUNK - before.leading_zeros() as usize..end.min(self.length)
    }

    /// The offset of each, in order.
    pub fn offsets(&self) -> Vec<usize> {
        let mut offsets = vec![0; self.count() as usize + 1];
        for (number, chunk) in self.chunks.iter().enumerate() {
            let (mut rest, mut next) = (chunk.newlines, chunk.earlier as usize);
            // Whether a chunk has a newline cannot be predicted, so one without writes an offset
            // too, and the next overwrites it.
            loop {
                offsets[next] = number * CHUNK + rest.trailing_zeros() as usize;
                (rest, next) = (rest & rest.wrapping_sub(1), next + 1);
                if rest == 0 {
                    break;
                }
            }
        }
        offsets.pop();
        offsets
    }
}

/// The bits of its chunk that lie before an offset.
fn below(at: usize) -> u64 {
    (1 << (at % CHUNK)) - 1
}

// Vector code must be inlined into `dispatch!`, which enables the instructions.
#[inline(always)]
fn chunks<S: Simd>(simd: S, text: &[u8]) -> Vec<Chunk> {
    let (whole, rest) = text.as_chunks::<CHUNK>();
    let mut last = [0; CHUNK];
    last[..rest.len()].copy_from_slice(rest);

    let (mut chunks, mut earlier) = (vec![Chunk::default(); whole.len() + 1], 0);
    for (chunk, bytes) in chunks.iter_mut().zip(whole) {
        *chunk = Chunk {
            newlines: newlines_in(simd, bytes),
            earlier,
        };
        earlier += u64::from(chunk.newlines.count_ones());
    }
    chunks[whole.len()] = Chunk {
        newlines: newlines_in(simd, &last),
        earlier,
    };
    chunks
}

#[inline(always)]
fn newlines_in<S: Simd>(simd: S, bytes: &[u8; CHUNK]) -> u64 {
    u8x64::from_slice(simd, bytes).simd_eq(b'\n').to_bitmask()
}
