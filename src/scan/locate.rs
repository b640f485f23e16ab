//! Finds the places in a text that deserve a closer look: patterns' literals, and the scan's markers.

use smallvec::SmallVec;

use super::markers::{self, Marker, ShortMarkers};
use super::normalize;
use super::prefilter::Prefilter;
use crate::segment::Block;
use crate::signature::{Database, PatternId};

/// One alternative of one pattern.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate {
    pub pattern: PatternId,
    pub alternative: usize,
}

/// In order, and each once.
pub(super) type Candidates = SmallVec<[Candidate; 4]>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Clue {
    Candidate(Candidate),
    Marker(Marker),
}

pub(super) struct Occurrence {
    pub at: usize,
    pub clue: Clue,
}

pub(super) struct Locator {
    /// With each clue, the word that must be there in that very case.
    prefilter: Prefilter<(Clue, &'static str)>,
    short_markers: ShortMarkers,
}

impl Locator {
    pub fn new(database: &Database) -> Self {
        let markers =
            markers::long_words().map(|(word, marker)| (word, (Clue::Marker(marker), word)));
        let mut literals: Vec<_> = markers.collect();
        for pattern in database.line_patterns() {
            for (alternative, each) in database.pattern(pattern).alternatives.iter().enumerate() {
                let clue = Clue::Candidate(Candidate {
                    pattern,
                    alternative,
                });
                literals.extend(
                    each.literals
                        .iter()
                        .map(|literal| (literal.as_str(), (clue, ""))),
                );
            }
        }
        Self {
            prefilter: Prefilter::new(&literals),
            short_markers: ShortMarkers::new(),
        }
    }

    /// The occurrences in a block's own lines, in order, after mending it if need be.
    pub fn in_block(&self, block: &mut Block) -> Vec<Occurrence> {
        let (mut found, has_escape) = self.short_markers_in(block);
        let shows = |marker| first_marker(&found, marker).is_some();
        let is_split = shows(Marker::SplitRecord) || normalize::has_split_docker_record(block);
        let has_colour =
            has_escape || shows(Marker::Colour) || normalize::has_colour_in_context(block);
        if is_split {
            normalize::mend(block, normalize::join_records);
        }
        if has_colour {
            normalize::mend(block, normalize::strip_colour);
        }
        if is_split || has_colour {
            (found, _) = self.short_markers_in(block);
        }
        self.add_literals(&block.bytes[block.own.clone()], &mut found);
        for each in &mut found {
            each.at += block.own.start;
        }
        found.sort_by_key(|each| each.at);
        found
    }

    pub fn in_message(&self, message: &str) -> Candidates {
        let mut found = Vec::new();
        self.add_literals(message.as_bytes(), &mut found);
        candidates(&found)
    }

    /// And whether its own lines hold the escape byte.
    fn short_markers_in(&self, block: &Block) -> (Vec<Occurrence>, bool) {
        let mut found = Vec::new();
        let has_escape = self
            .short_markers
            .find(&block.bytes[block.own.clone()], |at, marker| {
                found.push(Occurrence {
                    at,
                    clue: Clue::Marker(marker),
                });
            });
        (found, has_escape)
    }

    fn add_literals(&self, text: &[u8], found: &mut Vec<Occurrence>) {
        self.prefilter.find(text, |at, (clue, word)| {
            if word.is_empty() || text[at..].starts_with(word.as_bytes()) {
                found.push(Occurrence { at, clue });
            }
        });
    }
}

pub(super) fn first_marker(found: &[Occurrence], marker: Marker) -> Option<usize> {
    found
        .iter()
        .find(|each| each.clue == Clue::Marker(marker))
        .map(|each| each.at)
}

pub(super) fn candidates(found: &[Occurrence]) -> Candidates {
    let mut candidates = Candidates::new();
    for each in found {
        if let Clue::Candidate(candidate) = each.clue
            && let Err(place) = candidates.binary_search(&candidate)
        {
            candidates.insert(place, candidate);
        }
    }
    candidates
}
