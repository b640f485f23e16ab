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

/// Where an ASCII `word` starts, without overlaps. Setting up `match_indices` takes longer than
/// this search of a line, if the word's first character is rare.
pub(crate) fn starts_of<'t>(word: &'t str, text: &'t str) -> impl Iterator<Item = usize> + 't {
    let mut end = 0;
    memchr::memchr_iter(word.as_bytes()[0], text.as_bytes()).filter(move |&at| {
        let is_start = at >= end && text[at..].starts_with(word);
        end = if is_start { at + word.len() } else { end };
        is_start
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
