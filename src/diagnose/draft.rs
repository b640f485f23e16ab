//! Groups the solutions of each signature into findings: twenty replicas failing alike are one.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use foldhash::HashSet;
use indexmap::IndexMap;
use rayon::prelude::*;

use super::currency::{State, state_of};
use super::reach::Purpose;
use super::row::{Proof, Row};
use super::world::World;
use crate::evidence::Subject;
use crate::scan::Origin;
use crate::signature::{Confidence, Kind, Scope, Signature};

/// A finding before it is linked to others.
pub(super) struct Draft<'a> {
    pub number: usize,
    pub signature: &'a Signature,
    pub state: State,
    pub confidence: Confidence,
    pub title: String,
    /// The most telling first.
    pub rows: Vec<Arc<Row<'a>>>,
    /// The positions of the `confirm` checks that the input leaves open.
    pub open_checks: Vec<usize>,
}

impl Draft<'_> {
    /// The known subjects, each once, that of the most telling row first.
    pub fn subjects(&self) -> Vec<&Subject> {
        let mut seen = HashSet::default();
        let known = self
            .rows
            .iter()
            .map(|row| &*row.subject)
            .filter(|subject| subject.is_known());
        known
            .filter(|subject| seen.insert((&subject.kind, &subject.namespace, &subject.name)))
            .collect()
    }
}

/// A signature and the line on which `cleared_by` showed it to be over.
type Cleared<'w> = HashSet<(usize, &'w str, u64)>;

pub(super) fn drafts<'a>(world: &World<'a>) -> Vec<Draft<'a>> {
    let signatures = world.database.signatures();
    let fired: Vec<_> = (0..signatures.len())
        .into_par_iter()
        .filter(|&number| {
            signatures[number].kind != Kind::Fact && !world.solutions_of(number).is_empty()
        })
        .collect();
    let mut cleared = Cleared::default();
    for &number in &fired {
        let lines = world
            .solutions_of(number)
            .iter()
            .filter(|row| is_cleared(world, number, row))
            .filter_map(|row| row.decisive_hit(world));
        cleared.extend(lines.map(|hit| (number, hit.evidence.source.as_str(), hit.evidence.line)));
    }
    let clearing: BTreeSet<_> = cleared.iter().map(|(number, ..)| *number).collect();
    let of_signature = |&number: &usize| {
        // One line is one event, so it is over for every reading of it.
        let mut readings: Vec<_> = world
            .database
            .explained(number)
            .intersection(&clearing)
            .copied()
            .collect();
        readings.extend(
            signatures[number]
                .when
                .references()
                .filter_map(|id| world.database.number_of(id)),
        );
        let singles = world.solutions_of(number).iter().filter_map(|row| {
            let is_line_cleared = row.decisive_hit(world).is_some_and(|hit| {
                readings.iter().any(|&other| {
                    cleared.contains(&(other, hit.evidence.source.as_str(), hit.evidence.line))
                })
            });
            single(
                world,
                number,
                row,
                is_line_cleared || is_cleared(world, number, row),
            )
        });
        grouped(world, singles.collect())
    };
    fired.par_iter().flat_map_iter(of_signature).collect()
}

fn is_cleared<'a>(world: &World<'a>, number: usize, row: &Row<'a>) -> bool {
    let cleared_by = world.database.signatures()[number].cleared_by.as_ref();
    cleared_by
        .is_some_and(|condition| world.holds(number, condition, row, Purpose::Clear) == Some(true))
}

/// The draft of one solution, unless a check rules it out.
fn single<'a>(
    world: &World<'a>,
    number: usize,
    row: &Arc<Row<'a>>,
    is_cleared: bool,
) -> Option<Draft<'a>> {
    let signature = &world.database.signatures()[number];
    let state = match state_of(row, world) {
        _ if signature.kind == Kind::Harmless => State::Quiet,
        _ if is_cleared => State::Over,
        State::Quiet if signature.impact => State::Active,
        state => state,
    };
    let (mut row, mut open_checks) = (row.clone(), Vec::new());
    for (at, check) in signature.confirm.iter().enumerate() {
        match check.when.as_ref().map_or(Err(None), |when| {
            world.extend(number, std::slice::from_ref(when), &row, Purpose::Confirm)
        }) {
            Ok(confirmed) => row = Arc::new(confirmed),
            Err(Some(_)) => return None,
            Err(None) => open_checks.push(at),
        }
    }
    let is_confirmed = !signature.confirm.is_empty() && open_checks.is_empty();
    Some(Draft {
        number,
        signature,
        state,
        confidence: if is_confirmed {
            Confidence::Confirmed
        } else {
            signature.confidence
        },
        title: row.sentence(&signature.title, world),
        rows: vec![row],
        open_checks,
    })
}

/// Merges the drafts of one signature that are about one workload, or that read the same.
fn grouped<'a>(world: &World<'a>, mut singles: Vec<Draft<'a>>) -> Vec<Draft<'a>> {
    singles.sort_by_cached_key(|draft| {
        let (row, hit) = (&draft.rows[0], draft.rows[0].decisive_hit(world));
        let known = row
            .variables
            .iter()
            .filter(|(_, value)| value.is_present())
            .count();
        let is_standing = hit.is_some_and(|hit| hit.origin == Origin::StandingFailure);
        let has_quote = row
            .proofs
            .iter()
            .any(|proof| !matches!(proof, Proof::Object(_, None)));
        Reverse((
            draft.state,
            draft.confidence,
            row.subject.is_known(),
            row.subject.kind != "ClusterOperator",
            is_standing,
            known,
            has_quote,
            hit.map(|hit| hit.count),
        ))
    });
    let mut groups: IndexMap<(String, String), Draft> = IndexMap::new();
    let mut by_title: BTreeMap<(State, String, String), usize> = BTreeMap::new();
    for draft in singles {
        let subject = &draft.rows[0].subject;
        let workload = (
            subject.namespace.clone(),
            world.inventory.workload_of(subject).name,
        );
        let is_harmless = draft.signature.kind == Kind::Harmless;
        let is_local =
            matches!(draft.signature.scope, Scope::Workload | Scope::Namespace) && !is_harmless;
        let wording = (
            draft.state,
            if is_local {
                subject.namespace.clone()
            } else {
                String::new()
            },
            draft.title.clone(),
        );
        // A line of unknown origin, or a status that relays another's, is most likely more evidence of the same fault.
        let is_relay =
            draft.rows[0].decisive_hit(world).is_some() && subject.kind == "ClusterOperator";
        let is_echo = (!subject.is_known() || is_relay || is_harmless)
            && groups
                .first()
                .is_some_and(|(_, first)| first.state == draft.state);
        // A server can be healthy while it logs the very error that its client fails on.
        let other_end = by_title
            .get(&(State::Active, wording.1.clone(), wording.2.clone()))
            .filter(|_| draft.state == State::Quiet && is_local);
        if let Some(&at) = other_end {
            groups[at].rows.extend(draft.rows);
            continue;
        }
        match groups
            .get_index_of(&workload)
            .or(by_title.get(&wording).copied())
            .or(is_echo.then_some(0))
        {
            Some(at) if groups[at].state == draft.state => groups[at].rows.extend(draft.rows),
            // The workload has this fault now, so that it had it before is no news.
            Some(_) => {}
            None => {
                by_title.insert(wording, groups.len());
                groups.insert(workload, draft);
            }
        }
    }
    groups.into_values().collect()
}
