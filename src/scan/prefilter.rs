//! Finds all occurrences of thousands of literals in one pass, ignoring ASCII case.
//!
//! A literal of 11 bytes or more covers a whole 8-byte gram at one of any four consecutive offsets.
//! So it is enough to hash one gram at every fourth byte and look it up in a table.

use aho_corasick::AhoCorasick;

use crate::signature::FAST_LITERAL;

const GRAM: usize = 8;
const STRIDE: usize = FAST_LITERAL + 1 - GRAM;
const SLOT_BITS: u32 = 14;
const SLOTS: usize = 1 << SLOT_BITS;
/// For counting how many literals share a gram.
const CENSUS_BITS: u32 = 18;
/// Setting this bit in every byte makes the cases of a letter equal.
const FOLD: u64 = 0x2020_2020_2020_2020;
const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
/// How many probes share one check for the end of the text.
const UNROLLED: usize = 16;

#[derive(Clone, Copy)]
struct Gram {
    hash: u64,
    /// The hashes of the literal's first and last gram, which settle most near misses.
    ends: [u32; 2],
    literal: u32,
    length: u32,
    /// Where in the literal the gram starts.
    offset: u32,
}

/// Each literal has a `T`, which says what its occurrence calls for.
pub(super) struct Prefilter<T> {
    literals: Vec<(Box<[u8]>, T)>,
    /// For each slot, the bits that none of its grams' hashes has. A hash with one of them is no
    /// gram's, and few others lack them all, so the probe's branch is nearly always predicted.
    absent_bits: Box<[u32; SLOTS]>,
    /// Sorted by slot; `starts[slot]` is the first of each.
    grams: Vec<Gram>,
    starts: Vec<u32>,
    /// For literals too short for a gram. Many of them make it slow.
    short: Option<(AhoCorasick, Vec<T>)>,
}

/// The multiplier is odd, so different grams have different hashes.
fn hash_at(bytes: &[u8], at: usize) -> u64 {
    let gram = bytes[at..]
        .first_chunk()
        .map_or(0, |word| u64::from_le_bytes(*word) | FOLD);
    gram.wrapping_mul(MULTIPLIER)
}

fn ends_of(literal: &[u8]) -> [u32; 2] {
    [0, literal.len() - GRAM].map(|at| (hash_at(literal, at) >> 32) as u32)
}

fn slot(hash: u64) -> usize {
    (hash >> (64 - SLOT_BITS)) as usize
}

impl<T: Copy> Prefilter<T> {
    pub fn new(literals: &[(&str, T)]) -> Self {
        let (long, short): (Vec<_>, Vec<_>) = literals
            .iter()
            .map(|(literal, target)| (literal.as_bytes(), *target))
            .partition(|(literal, _)| literal.len() >= FAST_LITERAL);

        let mut grams = rarest_grams(long.iter().map(|(literal, _)| *literal));
        grams.sort_unstable_by_key(|gram| slot(gram.hash));
        let (mut absent_bits, mut starts) = (Box::new([u32::MAX; SLOTS]), vec![0; SLOTS + 1]);
        for gram in &grams {
            absent_bits[slot(gram.hash)] &= !(gram.hash as u32);
            starts[slot(gram.hash) + 1] += 1;
        }
        for slot in 1..starts.len() {
            starts[slot] += starts[slot - 1];
        }

        let short = (!short.is_empty()).then(|| {
            let automaton = AhoCorasick::builder()
                .ascii_case_insensitive(true)
                .build(short.iter().map(|(literal, _)| literal));
            (
                automaton.expect("a few short literals fit any automaton"),
                short.iter().map(|(_, target)| *target).collect(),
            )
        });
        let literals = long
            .into_iter()
            .map(|(literal, target)| (literal.into(), target))
            .collect();
        Self {
            literals,
            absent_bits,
            grams,
            starts,
            short,
        }
    }

    /// Calls `found` with the start of every occurrence, in no particular order.
    pub fn find(&self, text: &[u8], mut found: impl FnMut(usize, T)) {
        let absent_bits = &*self.absent_bits;
        let may_be_gram = |hash: u64| hash as u32 & absent_bits[slot(hash)] == 0;
        let mut start = 0;
        while let Some(window) = text[start..].first_chunk::<{ UNROLLED * STRIDE + GRAM }>() {
            for probe in 0..UNROLLED {
                if may_be_gram(hash_at(window, probe * STRIDE)) {
                    self.verify(text, start + probe * STRIDE, &mut found);
                }
            }
            start += UNROLLED * STRIDE;
        }
        for at in (start..text.len()).step_by(STRIDE) {
            if may_be_gram(hash_at(text, at)) {
                self.verify(text, at, &mut found);
            }
        }
        if let Some((automaton, targets)) = &self.short {
            for each in automaton.find_overlapping_iter(text) {
                found(each.start(), targets[each.pattern().as_usize()]);
            }
        }
    }

    #[cold]
    #[inline(never)]
    fn verify(&self, text: &[u8], at: usize, found: &mut impl FnMut(usize, T)) {
        let hash = hash_at(text, at);
        let grams =
            &self.grams[self.starts[slot(hash)] as usize..self.starts[slot(hash) + 1] as usize];
        for gram in grams.iter().filter(|gram| gram.hash == hash) {
            if let Some(at) = at.checked_sub(gram.offset as usize)
                && let Some(there) = text.get(at..at + gram.length as usize)
                && ends_of(there) == gram.ends
                && let (literal, target) = &self.literals[gram.literal as usize]
                && there.eq_ignore_ascii_case(literal)
            {
                found(at, *target);
            }
        }
    }
}

/// What many of our messages share ("failed to ") is common in logs too, so each literal is found
/// by the four consecutive grams that the fewest others have.
fn rarest_grams<'a>(literals: impl Iterator<Item = &'a [u8]> + Clone) -> Vec<Gram> {
    let entry = |gram: &[u8]| (hash_at(gram, 0) >> (64 - CENSUS_BITS)) as usize;
    let mut census = vec![0_u8; 1 << CENSUS_BITS];
    for gram in literals.clone().flat_map(|literal| literal.windows(GRAM)) {
        census[entry(gram)] = census[entry(gram)].saturating_add(1);
    }
    let (mut grams, mut commonness) = (Vec::new(), Vec::new());
    for (literal, number) in literals.zip(0..) {
        commonness.clear();
        commonness.extend(
            literal
                .windows(GRAM)
                .map(|gram| u32::from(census[entry(gram)]) + within_a_word(gram)),
        );
        let sums = commonness
            .windows(STRIDE)
            .map(|window| window.iter().sum::<u32>());
        let start = sums.zip(0..).min().map_or(0, |(_, start)| start);
        grams.extend((start..start + STRIDE).map(|offset| Gram {
            hash: hash_at(literal, offset),
            ends: ends_of(literal),
            literal: number,
            length: literal.len() as u32,
            offset: offset as u32,
        }));
    }
    grams
}

/// A gram inside one word occurs wherever that word does; one that spans two needs both.
fn within_a_word(gram: &[u8]) -> u32 {
    let letters = gram[2..GRAM - 2]
        .iter()
        .filter(|byte| byte.is_ascii_alphabetic());
    2 * u32::from(letters.count() == GRAM - 4)
}
