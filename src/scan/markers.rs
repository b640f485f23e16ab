//! Finds the fixed words that the scan itself needs: of errors, of playbooks, and of text to mend.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::{ansible, errors, normalize};
use crate::signature::FAST_LITERAL;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Marker {
    Error,
    Play,
    Task,
    FailedItem,
    Recap,
    SplitRecord,
    Colour,
}

/// Every word, in its exact case.
fn words() -> impl Iterator<Item = (&'static str, Marker)> {
    let errors = errors::MARKERS.map(|word| (word, Marker::Error));
    let splits = normalize::SPLIT_MARKERS.map(|word| (word, Marker::SplitRecord));
    errors.into_iter().chain(splits).chain([
        (ansible::PLAY, Marker::Play),
        (ansible::TASK, Marker::Task),
        (ansible::FAILED, Marker::FailedItem),
        (ansible::RECAP, Marker::Recap),
        (normalize::ESCAPED_ESCAPE, Marker::Colour),
    ])
}

/// The words that the prefilter can find.
pub(super) fn long_words() -> impl Iterator<Item = (&'static str, Marker)> {
    words().filter(|(word, _)| word.len() >= FAST_LITERAL)
}

pub(super) fn short_words() -> impl Iterator<Item = (&'static str, Marker)> {
    words().filter(|(word, _)| word.len() < FAST_LITERAL)
}

const KEY: usize = 4;
const LANES: usize = 64;
const KLOG_GROUP: usize = 7;

/// Finds the other words, and the markers that depend on their surroundings, by four bytes of each.
///
/// The keys are dealt into eight groups. For each byte of a key, a table of 16 entries gives the
/// groups that have its low half there, and one vector instruction looks up dozens of bytes at once.
/// aho-corasick has this search, but not for klog's hundreds of dates.
pub(super) struct ShortMarkers {
    /// A word's key is its end, since the starts are common ("std", "err").
    words: Vec<([u8; KEY], &'static str, Marker)>,
    low_halves: [[u8; 16]; KEY],
    /// Of the first byte, which keeps digits from passing for letters.
    high_half: [u8; 16],
}

impl ShortMarkers {
    pub fn new() -> Self {
        let keyed = |(word, marker): (&'static str, _)| {
            Some((*word.as_bytes().last_chunk()?, word, marker))
        };
        let mut markers = Self {
            words: short_words().filter_map(keyed).collect(),
            low_halves: Default::default(),
            high_half: Default::default(),
        };
        let keys: Vec<_> = markers
            .words
            .iter()
            .map(|(key, ..)| *key)
            .chain(errors::MARKER_KEYS)
            .collect();
        // Neighbours are alike, so a mix of their bytes is no commoner than they are.
        for (number, key) in keys.iter().enumerate() {
            markers.add(
                number * KLOG_GROUP / keys.len(),
                key.each_ref().map(std::slice::from_ref),
            );
        }
        markers.add(KLOG_GROUP, errors::KLOG_START);
        markers
    }

    /// `key` gives the bytes that may stand in each place.
    fn add(&mut self, group: usize, key: [&[u8]; KEY]) {
        for byte in key[0] {
            self.high_half[usize::from(byte >> 4)] |= 1 << group;
        }
        for (table, bytes) in self.low_halves.iter_mut().zip(key) {
            for byte in bytes {
                table[usize::from(byte & 15)] |= 1 << group;
            }
        }
    }

    /// Calls `found` with the start of each marker in `text`. Returns whether it holds the escape
    /// byte, which this pass sees at no cost.
    pub fn find(&self, text: &[u8], mut found: impl FnMut(usize, Marker)) -> bool {
        let (possible, has_escape) =
            dispatch!(Level::new(), simd => self.possible_keys(simd, text));
        for (start, mut lanes) in possible {
            while lanes != 0 {
                self.confirm(text, start + lanes.trailing_zeros() as usize, &mut found);
                lanes &= lanes - 1;
            }
        }
        for at in vectors(text) * LANES..text.len() {
            self.confirm(text, at, &mut found);
        }
        has_escape || text[vectors(text) * LANES..].contains(&normalize::ESCAPE)
    }

    fn confirm(&self, text: &[u8], at: usize, found: &mut impl FnMut(usize, Marker)) {
        let Some(bytes) = text[at..].first_chunk::<KEY>() else {
            return;
        };
        if let Some(start) = errors::marker_keyed_at(text, at) {
            found(start, Marker::Error);
        }
        for (key, word, marker) in &self.words {
            if key == bytes && text[..at + KEY].ends_with(word.as_bytes()) {
                found(at + KEY - word.len(), *marker);
            }
        }
    }

    /// Where vectors start in which a key may, with a bit for each such byte, and whether one holds
    /// the escape byte.
    // Vector code must be inlined into `dispatch!`, which enables the instructions.
    #[inline(always)]
    fn possible_keys<S: Simd>(&self, simd: S, text: &[u8]) -> (Vec<(usize, u64)>, bool) {
        const BATCH: usize = 64;
        let (mut possible, mut batch) = (Vec::new(), [(0, 0); BATCH]);
        let spread = |table: [u8; 16]| u8x64::from_slice(simd, [table; LANES / 16].as_flattened());
        let (low_halves, high_half) = (self.low_halves.map(spread), spread(self.high_half));
        let mut escapes = 0;
        for numbers in (0..vectors(text))
            .step_by(BATCH)
            .map(|first| first..vectors(text).min(first + BATCH))
        {
            // Neither a call nor a branch on the data, which would cost more than the lookups.
            let mut count = 0;
            for start in numbers.map(|number| number * LANES) {
                let window = &text[start..start + LANES + KEY];
                let first = u8x64::from_slice(simd, &window[..LANES]);
                escapes |= first.simd_eq(normalize::ESCAPE).to_bitmask();
                let mut groups = high_half.swizzle_dyn_within_blocks(first >> 4);
                for (place, table) in low_halves.iter().enumerate() {
                    let bytes = u8x64::from_slice(simd, &window[place..place + LANES]);
                    groups &= table.swizzle_dyn_within_blocks(bytes & 15);
                }
                let lanes = !groups.simd_eq(0).to_bitmask();
                batch[count % BATCH] = (start, lanes);
                count += usize::from(lanes != 0);
            }
            possible.extend_from_slice(&batch[..count]);
        }
        (possible, escapes != 0)
    }
}

/// How many whole vectors a text fills, with a key's bytes to spare.
fn vectors(text: &[u8]) -> usize {
    text.len().saturating_sub(KEY) / LANES
}
