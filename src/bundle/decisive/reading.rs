//! Has the general signatures read a chosen record, and its neighbours where it says too little.

use std::sync::Arc;

use super::endings::Choice;
use super::{Decisive, DecisiveId, Role};
use crate::bundle::hits::{Hit, Read};
use crate::bundle::{Bundle, LogId, SubjectRef};
use crate::evidence::Evidence;
use crate::scan::{Captures, Classifier, Gravity, Origin, Reading, Record};
use crate::signature::PatternId;

const RECORDS_BEFORE: usize = 2;
const MOST_CONTEXT: usize = 3;

/// Where some records come from.
pub(super) struct Setting<'s> {
    pub role: Role,
    pub subject: SubjectRef,
    pub source: &'s Arc<str>,
    pub origin: Origin,
    pub place: Option<(LogId, u32)>,
    pub captures: Captures,
}

impl Setting<'_> {
    pub fn sourced(&self, evidence: Evidence) -> Evidence {
        Evidence {
            source: self.source.to_string(),
            ..evidence
        }
    }
}

pub(super) type Found = (Decisive, Vec<Hit>);

#[derive(Clone, Copy)]
pub(super) struct Reader<'r> {
    pub bundle: &'r Bundle,
    pub classifier: Classifier<'r>,
}

impl Reader<'_> {
    pub fn is_harmless(self, record: &Record, setting: &Setting) -> bool {
        self.known_as(record, setting).is_none()
    }

    fn known_as(self, record: &Record, setting: &Setting) -> Option<Vec<PatternId>> {
        self.classifier
            .known_as(record, &self.bundle.spelled_out(&setting.subject))
    }

    pub fn read(self, records: &[Record], choice: &Choice, setting: &Setting) -> Found {
        let chosen = &records[choice.at];
        let mut neighbours = choice.neighbours.clone();
        neighbours.retain(|&at| !self.is_harmless(&records[at], setting));
        let mut consulted = vec![choice.at];
        if !chosen.is_self_contained || chosen.is_vacuous() {
            consulted.extend(&neighbours);
        }
        let hits = consulted.iter().enumerate();
        let hits =
            hits.flat_map(|(distance, &at)| self.hits(records, choice, at, distance, setting));
        let known_as = consulted
            .iter()
            .filter_map(|&at| self.known_as(&records[at], setting));
        let decisive = Decisive {
            role: setting.role,
            source: setting.source.clone(),
            lines: consulted
                .iter()
                .map(|&at| records[at].line_numbers())
                .collect(),
            log: setting.place.map(|(log, _)| log),
            known_as: known_as.flatten().collect(),
            is_one_of_several: false,
            task: None,
            context: context(records, chosen, &neighbours, setting),
        };
        (decisive, hits.collect())
    }

    fn hits(
        self,
        records: &[Record],
        choice: &Choice,
        at: usize,
        distance: usize,
        setting: &Setting,
    ) -> Vec<Hit> {
        let (record, chosen) = (&records[at], &records[choice.at]);
        // An earlier error may be about something else, whereas "connecting to" leads up to this one.
        let leads_up = |&other: &usize| {
            records[other].gravity == Gravity::Routine
                || (choice.neighbours.contains(&other) && !chosen.is_self_contained)
        };
        let before = (at.saturating_sub(RECORDS_BEFORE)..at).filter(leads_up);
        let before = Vec::from_iter(before.map(|other| records[other].text.as_str())).join("\n");
        // The error before a fatal one is its reason if the two come in one breath.
        let gap = record
            .time
            .zip(chosen.time)
            .and_then(|(time, chosen)| time.least_until(chosen));
        let is_reason =
            at == choice.at || chosen.is_vacuous() || gap.is_some_and(|gap| gap.abs() <= 1);
        let hit = |reading: Reading| Hit {
            pattern: reading.pattern,
            subject: setting.subject.clone(),
            captures: [reading.captures, setting.captures.clone()].concat(),
            origin: setting.origin,
            count: choice.count,
            total: choice.count,
            first: record.time.filter(|_| choice.count == 1),
            last: record.time,
            place: setting.place,
            evidence: setting.sourced(reading.evidence).into(),
            read: Some(Read {
                // Records are numbered once all are found.
                record: DecisiveId(0),
                neighbour: distance as u8,
                depth: reading.depth.min(255) as u8,
                is_sure: choice.is_sure && is_reason,
            }),
        };
        let subject = self.bundle.spelled_out(&setting.subject);
        self.classifier
            .read(record, &before, &subject)
            .into_iter()
            .map(hit)
            .collect()
    }
}

/// The error, its outermost wrapping, the errors beside it, and the container's last line.
fn context(
    records: &[Record],
    chosen: &Record,
    neighbours: &[usize],
    setting: &Setting,
) -> Vec<Evidence> {
    let own = chosen
        .error()
        .lines()
        .take(MOST_CONTEXT)
        .chain(chosen.errors().skip(1).last());
    let neighbours = neighbours
        .iter()
        .take(MOST_CONTEXT - 1)
        .map(|&at| &records[at]);
    let last = records
        .last()
        .filter(|_| setting.role == Role::Ending && setting.subject.is_known());
    own.map(|error| chosen.quote(error))
        .chain(
            neighbours
                .chain(last)
                .map(|record| record.quote(record.error())),
        )
        .map(|evidence| setting.sourced(evidence.without_neighbours()))
        .collect()
}
