//! Ranges of a text.

use std::ops::Range;

/// The longest runs of `text` whose characters are all ASCII and satisfy `belongs`.
pub(crate) fn runs(
    text: &str,
    belongs: impl Fn(char) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    let (bytes, mut end) = (text.as_bytes(), 0);
    let belongs = move |&byte: &u8| byte.is_ascii() && belongs(char::from(byte));
    std::iter::from_fn(move || {
        let start = end + bytes[end..].iter().position(&belongs)?;
        end = start
            + bytes[start..]
                .iter()
                .take_while(|byte| belongs(byte))
                .count();
        Some(start..end)
    })
}

/// Sorts the ranges and merges those that overlap.
pub(crate) fn merged(mut ranges: Vec<Range<usize>>) -> Vec<Range<usize>> {
    ranges.sort_by_key(|range| range.start);
    ranges.dedup_by(|next, kept| {
        let overlaps = next.start < kept.end;
        if overlaps {
            kept.end = kept.end.max(next.end);
        }
        overlaps
    });
    ranges
}

/// The part of `range` that falls in the `length` bytes at `offset`, relative to them.
pub(crate) fn within(range: &Range<usize>, offset: usize, length: usize) -> Range<usize> {
    let clamp = |position: usize| position.saturating_sub(offset).min(length);
    clamp(range.start)..clamp(range.end)
}
