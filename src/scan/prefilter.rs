//! Finds all occurrences of thousands of literals in one pass, ignoring ASCII case.
//!
//! Each literal is known by an anchor of 11 bytes, which holds an 8-byte gram at each of four
//! consecutive offsets. So it is enough to hash one gram at every fourth byte of the text, and to
//! look for an anchor only around the few that some anchor has.

use aho_corasick::AhoCorasick;
use foldhash::HashMap;
use smallvec::SmallVec;

use crate::signature::FAST_LITERAL;

const ANCHOR: usize = FAST_LITERAL;
const GRAM: usize = 8;
const STRIDE: usize = ANCHOR + 1 - GRAM;
/// Setting this bit in every byte makes the cases of a letter equal.
const FOLD: u64 = 0x2020_2020_2020_2020;
const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
/// How many probes share one check for the end of the text.
const UNROLLED: usize = 16;
/// For counting how many literals share a gram.
const CENSUS_BITS: u32 = 17;

/// A set of hashes that may say yes wrongly, but so seldom that a branch on it is predicted.
///
/// The top bits of a hash choose a slot, which holds the low bits that none of its members has.
struct Sieve<const SLOTS: usize>(Box<[u32; SLOTS]>);

impl<const SLOTS: usize> Sieve<SLOTS> {
    fn new() -> Self {
        Self(Box::new([u32::MAX; SLOTS]))
    }

    fn slot(hash: u64) -> usize {
        (hash >> (64 - SLOTS.ilog2())) as usize
    }

    fn add(&mut self, hash: u64) {
        self.0[Self::slot(hash)] &= !(hash as u32);
    }

    fn may_hold(&self, hash: u64) -> bool {
        self.0[Self::slot(hash)] & hash as u32 == 0
    }
}

struct Literal<T> {
    text: Box<[u8]>,
    /// Where its anchor starts.
    anchor: usize,
    target: T,
}

/// Each literal has a `T`, which says what its occurrence calls for.
pub(super) struct Prefilter<T> {
    grams: Sieve<{ 1 << 14 }>,
    anchors: Sieve<{ 1 << 12 }>,
    by_anchor: HashMap<u64, SmallVec<[u32; 4]>>,
    literals: Vec<Literal<T>>,
    /// For literals too short for an anchor. Many of them make it slow.
    short: Option<(AhoCorasick, Vec<T>)>,
}

fn gram_hash(bytes: &[u8]) -> u64 {
    let gram = bytes
        .first_chunk()
        .map_or(0, |gram| u64::from_le_bytes(*gram) | FOLD);
    gram.wrapping_mul(MULTIPLIER)
}

fn anchor_hash(anchor: &[u8]) -> u64 {
    gram_hash(anchor) ^ gram_hash(&anchor[ANCHOR - GRAM..]).rotate_left(32)
}

impl<T: Copy> Prefilter<T> {
    pub fn new(literals: &[(&str, T)]) -> Self {
        let all = literals
            .iter()
            .map(|(text, target)| (text.as_bytes(), *target));
        let long = all.clone().filter(|(text, _)| text.len() >= ANCHOR);
        let (short, targets): (Vec<_>, Vec<_>) =
            all.filter(|(text, _)| text.len() < ANCHOR).unzip();
        let mut prefilter = Self {
            grams: Sieve::new(),
            anchors: Sieve::new(),
            by_anchor: HashMap::with_capacity_and_hasher(literals.len(), Default::default()),
            literals: Vec::with_capacity(literals.len()),
            short: (!short.is_empty()).then(|| {
                let automaton = AhoCorasick::builder()
                    .ascii_case_insensitive(true)
                    .build(short);
                (
                    automaton.expect("a few short literals fit any automaton"),
                    targets,
                )
            }),
        };
        let census = Census::of(long.clone().map(|(text, _)| text));
        for (text, target) in long {
            prefilter.add(Literal {
                text: text.into(),
                anchor: census.rarest_anchor(text),
                target,
            });
        }
        prefilter
    }

    fn add(&mut self, literal: Literal<T>) {
        let anchor = &literal.text[literal.anchor..][..ANCHOR];
        for gram in anchor.windows(GRAM) {
            self.grams.add(gram_hash(gram));
        }
        self.anchors.add(anchor_hash(anchor));
        self.by_anchor
            .entry(anchor_hash(anchor))
            .or_default()
            .push(self.literals.len() as u32);
        self.literals.push(literal);
    }

    /// Calls `found` with the start of every occurrence, in no particular order.
    pub fn find(&self, text: &[u8], mut found: impl FnMut(usize, T)) {
        let mut start = 0;
        while let Some(window) = text[start..].first_chunk::<{ UNROLLED * STRIDE + GRAM }>() {
            for at in (0..UNROLLED).map(|probe| probe * STRIDE) {
                if self.grams.may_hold(gram_hash(&window[at..])) {
                    self.find_around(text, start + at, &mut found);
                }
            }
            start += UNROLLED * STRIDE;
        }
        for at in (start..text.len()).step_by(STRIDE) {
            if self.grams.may_hold(gram_hash(&text[at..])) {
                self.find_around(text, at, &mut found);
            }
        }
        if let Some((automaton, targets)) = &self.short {
            for each in automaton.find_overlapping_iter(text) {
                found(each.start(), targets[each.pattern().as_usize()]);
            }
        }
    }

    /// Finds the literals whose anchor covers the gram at `gram`.
    #[cold]
    #[inline(never)]
    fn find_around(&self, text: &[u8], gram: usize, found: &mut impl FnMut(usize, T)) {
        for at in (0..STRIDE).map(|offset| gram.wrapping_sub(offset)) {
            let Some(anchor) = text.get(at..).and_then(<[u8]>::first_chunk::<ANCHOR>) else {
                continue;
            };
            let hash = anchor_hash(anchor);
            if !self.anchors.may_hold(hash) {
                continue;
            }
            for &number in self.by_anchor.get(&hash).into_iter().flatten() {
                let literal = &self.literals[number as usize];
                if let Some(start) = at.checked_sub(literal.anchor)
                    && let Some(there) = text.get(start..start + literal.text.len())
                    && there.eq_ignore_ascii_case(&literal.text)
                {
                    found(start, literal.target);
                }
            }
        }
    }
}

/// How many literals have each gram. What many of our messages share ("failed to ") is common in
/// logs too.
struct Census(Vec<u8>);

impl Census {
    fn of<'a>(literals: impl Iterator<Item = &'a [u8]>) -> Self {
        let mut counts = vec![0_u8; 1 << CENSUS_BITS];
        for entry in literals
            .flat_map(|literal| literal.windows(GRAM))
            .map(Self::entry)
        {
            counts[entry] = counts[entry].saturating_add(1);
        }
        Self(counts)
    }

    fn entry(gram: &[u8]) -> usize {
        (gram_hash(gram) >> (64 - CENSUS_BITS)) as usize
    }

    /// Where the four consecutive grams start that the fewest other literals have.
    fn rarest_anchor(&self, literal: &[u8]) -> usize {
        let commonness = |gram: &[u8]| {
            // A gram inside one word occurs wherever that word does; one that spans two needs both.
            let letters = gram[2..GRAM - 2]
                .iter()
                .filter(|byte| byte.is_ascii_alphabetic());
            u32::from(self.0[Self::entry(gram)]) + 2 * u32::from(letters.count() == GRAM - 4)
        };
        let each: SmallVec<[u32; 64]> = literal.windows(GRAM).map(commonness).collect();
        let sums = each
            .windows(STRIDE)
            .map(|anchor| anchor.iter().sum::<u32>());
        sums.zip(0..).min().map_or(0, |(_, start)| start)
    }
}
