//! Removes the secrets of a report, from where they were found and wherever they were copied to.

use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use foldhash::fast::RandomState;
use foldhash::{HashMap, HashSet};

use super::fields::Role;
use super::{Edit, Passage, rewrite};
use crate::evidence::span::merged;
use crate::report::Report;
use crate::secret::{self, Found, Known, Original, REDACTED, Setting, Values};

/// How many passages are copied at a time for another thread to read. Few batches wait for one.
const BATCH: usize = 64;

pub(super) fn redact(report: &mut Report) {
    let mut search = Search::default();
    match clean_passages(report, &search.hasher) {
        Some(clean) => search.clean = clean,
        None => return,
    }
    rewrite(report, |passage| {
        search.read(passage);
        Vec::new()
    });
    let (known, mut number) = (search.values.into_known(), 0);
    rewrite(report, |passage| {
        number += 1;
        let mut ranges = search.ranges.remove(&number).unwrap_or_default();
        ranges.extend(known.find(passage.text));
        let edit = |range| -> Edit { (range, REDACTED.to_owned()) };
        merged(ranges).into_iter().map(edit).collect()
    });
}

/// The hashes of the passages in which nothing is found, unless that is all of them. Nearly all are
/// such, and unlike the rest they can be read in any order.
fn clean_passages(report: &mut Report, hasher: &RandomState) -> Option<HashSet<u64>> {
    type Copied = (u64, String, Role, Range<usize>, Option<String>);
    let has_secret = |(_, text, role, evidence, original): &Copied| {
        let (role, evidence, original) = (*role, evidence.clone(), original.as_deref());
        let passage = Passage {
            text,
            role,
            evidence,
            original,
        };
        let mut found = secret::find(text, setting(role));
        (role == Role::Quotation && !around_evidence(&passage, &mut found).is_empty())
            || !found.is_empty()
    };
    let (mut seen, mut batch, others) = (HashSet::default(), Vec::new(), Mutex::new(Vec::new()));
    let judge = |batch: Vec<Copied>| {
        let found = Vec::from_iter(batch.into_iter().filter(has_secret).map(|(hash, ..)| hash));
        others
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .extend(found);
    };
    let waiting = AtomicUsize::new(0);
    rayon::scope(|scope| {
        rewrite(report, |passage| {
            if passage.role == Role::Name && secret::is_plain_name(passage.text) {
                return Vec::new();
            }
            let hash = hasher.hash_one(passage);
            if seen.insert(hash) {
                let original = passage.original.map(str::to_owned);
                batch.push((
                    hash,
                    passage.text.to_owned(),
                    passage.role,
                    passage.evidence.clone(),
                    original,
                ));
            }
            if batch.len() == BATCH {
                let (batch, judge, waiting) = (std::mem::take(&mut batch), &judge, &waiting);
                if waiting.load(Relaxed) > 2 * rayon::current_num_threads() {
                    judge(batch);
                } else {
                    waiting.fetch_add(1, Relaxed);
                    scope.spawn(move |_| {
                        judge(batch);
                        waiting.fetch_sub(1, Relaxed);
                    });
                }
            }
            Vec::new()
        });
        judge(batch);
    });
    let others = others.into_inner().unwrap_or_else(PoisonError::into_inner);
    others.iter().for_each(|hash| _ = seen.remove(hash));
    (!others.is_empty()).then_some(seen)
}

#[derive(Default)]
struct Search {
    values: Values,
    /// How many passages were read, and the secrets of each that has some.
    count: usize,
    ranges: HashMap<usize, Vec<Range<usize>>>,
    /// The hashes of passages without any. Findings of one kind repeat most of their text.
    clean: HashSet<u64>,
    hasher: RandomState,
    /// Those of the last quotation, which is the example of a template that follows.
    last_secrets: Vec<Found>,
    /// The last title, and its number among the passages.
    title: (String, usize),
    /// The secrets of the quotations since then, which the finding's commands may repeat.
    of_finding: Vec<Known>,
}

impl Search {
    fn read(&mut self, passage: &Passage) {
        self.count += 1;
        let hash = self.hasher.hash_one(passage);
        let is_template = passage.role == Role::Template;
        let mut found = Vec::new();
        if !self.clean.contains(&hash) {
            found = secret::find(passage.text, setting(passage.role));
        }
        let mut ranges: Vec<_> = found.iter().map(|secret| secret.range.clone()).collect();
        if is_template {
            ranges.extend(words_of(passage.text, &self.last_secrets));
        } else if passage.role == Role::Quotation && !self.clean.contains(&hash) {
            ranges.extend(around_evidence(passage, &mut found));
        }
        found.iter().for_each(|secret| self.values.learn(secret));
        self.add(self.count, ranges);
        match passage.role {
            Role::Title => {
                self.title = (passage.text.to_owned(), self.count);
                self.of_finding.clear();
            }
            Role::Command => {
                let copies = self
                    .of_finding
                    .iter()
                    .flat_map(|known| known.find(passage.text));
                self.add(self.count, copies.collect());
            }
            Role::Quotation => {
                self.search_copies(passage.text, &found);
                self.last_secrets = found;
            }
            _ => {}
        }
    }

    /// A quotation and its title share words, so there a value is a copy on less proof than elsewhere.
    fn search_copies(&mut self, quotation: &str, secrets: &[Found]) {
        if secrets.is_empty() {
            return;
        }
        let (mut whole, mut in_parts) = (Values::default(), Values::default());
        for secret in secrets {
            whole.learn_strictly(secret);
            in_parts.learn_strictly(secret);
            in_parts.learn_words(secret);
        }
        self.add(self.count, whole.into_known().find(quotation));
        let known = in_parts.into_known();
        self.add(self.title.1, known.find(&self.title.0));
        self.of_finding.push(known);
    }

    fn add(&mut self, passage: usize, ranges: Vec<Range<usize>>) {
        if !ranges.is_empty() {
            self.ranges.entry(passage).or_default().extend(ranges);
        }
    }
}

fn setting(role: Role) -> Setting {
    match role {
        Role::Command | Role::Link => Setting::Advice,
        Role::Name => Setting::Name,
        Role::Text | Role::Title | Role::Quotation | Role::Template => Setting::Quotation,
    }
}

/// What the uncut text gives away in a quotation, and what looks random in its context.
/// Adds the values of both to `found`.
fn around_evidence(passage: &Passage, found: &mut Vec<Found>) -> Vec<Range<usize>> {
    let uncut = passage.original.unwrap_or_default();
    let secrets = secret::find(uncut, Setting::Quotation);
    let original = (!secrets.is_empty()).then(|| Original::new(uncut, &secrets));
    found.extend(secrets);
    let (mut ranges, mut offset) = (Vec::new(), 0);
    for line in passage.text.split('\n') {
        let mut own = original
            .as_ref()
            .map(|it| it.secrets_in(line))
            .unwrap_or_default();
        if !passage.evidence.contains(&offset) {
            let tokens = secret::find_in_context(line);
            own.extend(tokens.iter().map(|token| token.range.clone()));
            found.extend(tokens);
        }
        ranges.extend(
            own.into_iter()
                .map(|range| offset + range.start..offset + range.end),
        );
        offset += line.len() + 1;
    }
    ranges
}

/// A template has lost the digits and quotes by which its secrets were known, but not their words.
fn words_of(template: &str, secrets: &[Found]) -> Vec<Range<usize>> {
    let is_gap = |c: char| !c.is_alphanumeric();
    let words: HashSet<_> = secrets
        .iter()
        .flat_map(|secret| secret.value.split(is_gap))
        .collect();
    let mut start = 0;
    let secret_words = template.split_inclusive(is_gap).filter_map(|piece| {
        let word = piece.trim_end_matches(is_gap);
        start += piece.len();
        let start = start - piece.len();
        (!word.is_empty() && words.contains(word)).then_some(start..start + word.len())
    });
    secret_words.collect()
}
