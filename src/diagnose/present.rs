//! Writes the linked findings out as the report's.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::currency::State;
use super::draft::Draft;
use super::links::Tree;
use super::rank::blocked_ids;
use super::reach::Purpose;
use super::row::{Proof, Row};
use super::world::World;
use crate::evidence::time::Stamp;
use crate::evidence::{Evidence, Subject};
use crate::report::{Check, Fact, Finding, Remediation, Symptom};
use crate::scan::{Hit, Sample};
use crate::signature::{self, Kind, Scope};

const MOST_EVIDENCE: usize = 4;
const MOST_SYMPTOM_EVIDENCE: usize = 2;

pub(super) struct Presenter<'w, 'a> {
    world: &'w World<'a>,
}

impl<'w, 'a> Presenter<'w, 'a> {
    pub fn new(world: &'w World<'a>) -> Self {
        Self { world }
    }

    pub fn findings(&self, trees: &[Tree<'a>]) -> Vec<Finding> {
        trees
            .par_iter()
            .map(|tree| self.finding(tree, blocked_ids(tree, trees)))
            .collect()
    }

    fn finding(&self, tree: &Tree<'a>, blocks: Vec<String>) -> Finding {
        let (world, draft, signature) = (self.world, &tree.draft, tree.draft.signature);
        let explained = &tree.flatten()[1..];
        // A pasted log says nothing of its pod, but the symptoms that it explains may.
        let mut row = Row::clone(&draft.rows[0]);
        let mut subjects: Vec<_> = draft.subjects().into_iter().cloned().collect();
        let borrowed = explained
            .iter()
            .filter(|(_, symptom)| symptom.signature.scope == Scope::Workload);
        let borrowed: Vec<_> = borrowed
            .flat_map(|(_, symptom)| symptom.subjects())
            .filter(|subject| subject.kind == "Pod")
            .collect();
        if subjects.is_empty()
            && let Some(&first) = borrowed.first()
            && borrowed.iter().all(|other| other.is_same_object(first))
        {
            row.subject = first.clone().into();
            subjects.push(first.clone());
        }
        let mut evidence = self.evidence(draft, MOST_EVIDENCE);
        if signature.kind == Kind::Symptom && draft.state == State::Active {
            let last_words = self
                .last_words(&row)
                .into_iter()
                .filter(|line| evidence.iter().all(|shown| shown.text != line.text));
            evidence.extend(last_words.collect::<Vec<_>>());
        }
        let check = |&at: &usize| Check {
            summary: row.sentence(&signature.confirm[at].summary, world),
            command: row.command(&signature.confirm[at].command, world),
        };
        Finding {
            id: signature.id.clone(),
            kind: signature.kind,
            title: row.sentence(&signature.title, world),
            cause: row.sentence(&signature.cause, world),
            severity: signature.severity,
            confidence: draft.confidence,
            subjects,
            count: self.count(draft),
            first_seen: self.times(draft, |hit| hit.first).min(),
            last_seen: self.times(draft, |hit| hit.last).max(),
            evidence,
            symptoms: explained
                .iter()
                .map(|(depth, symptom)| self.symptom(*depth, symptom))
                .collect(),
            blocks,
            next_checks: draft.open_checks.iter().map(check).collect(),
            remediations: self.remediations(draft, &row),
        }
    }

    fn symptom(&self, depth: usize, draft: &Draft<'a>) -> Symptom {
        Symptom {
            id: draft.signature.id.clone(),
            title: draft.title.clone(),
            depth,
            subjects: draft.subjects().into_iter().cloned().collect(),
            first_seen: self.times(draft, |hit| hit.first).min(),
            evidence: self.evidence(draft, MOST_SYMPTOM_EVIDENCE),
            remediations: if draft.signature.kind == Kind::Cause {
                self.remediations(draft, &draft.rows[0])
            } else {
                Vec::new()
            },
        }
    }

    /// Occurrences of the decisive evidence. Other patterns often match the same event again.
    fn count(&self, draft: &Draft) -> u64 {
        let pattern = |row: &Row| row.decisive_hit(self.world).map(|hit| hit.pattern);
        let alike = draft
            .rows
            .iter()
            .filter(|row| pattern(row) == pattern(&draft.rows[0]));
        alike
            .map(|row| row.decisive_hit(self.world).map_or(1, |hit| hit.count))
            .sum()
    }

    fn times(
        &self,
        draft: &Draft,
        pick: fn(&Hit) -> Option<Stamp>,
    ) -> impl Iterator<Item = String> {
        draft.rows.iter().filter_map(move |row| {
            pick(row.decisive_hit(self.world)?)?.to_rfc_3339(self.world.capture)
        })
    }

    /// All that the most telling row rests on, then what other rows add.
    fn evidence(&self, draft: &Draft, most: usize) -> Vec<Evidence> {
        let (world, best) = (self.world, &draft.rows[0]);
        let facts = best
            .facts
            .iter()
            .filter_map(|id| world.fact(id, &best.subject.namespace));
        let own = best.proofs.iter().map(|proof| (best, *proof));
        let of_facts = facts.filter_map(|fact| Some((&fact.row, *fact.row.proofs.first()?)));
        let others = draft.rows[1..]
            .iter()
            .take(8 * most)
            .filter_map(|row| Some((row, *row.proofs.first()?)));
        let (mut lines, mut wordings) = (BTreeSet::new(), BTreeSet::new());
        let mut is_new = |evidence: &Evidence, proof: &Proof| {
            let is_new_line = matches!(proof, Proof::Object(..))
                || lines.insert((evidence.source.clone(), evidence.line));
            is_new_line
                && wordings.insert(evidence.matched.replace(
                    |c: char| c.is_ascii_digit() && matches!(proof, Proof::Hit(_)),
                    "",
                ))
        };
        let quoted = own
            .chain(of_facts)
            .chain(others)
            .filter_map(|(row, proof)| {
                row.evidence(proof, world, false)
                    .filter(|evidence| is_new(evidence, &proof))
            });
        let mut evidence: Vec<_> = quoted.take(most).collect();
        if evidence.is_empty() {
            evidence.extend(
                best.proofs
                    .first()
                    .and_then(|proof| best.evidence(*proof, world, true)),
            );
        }
        evidence
    }

    /// How the log of the subject's container ends, for a symptom that nothing explains.
    fn last_words(&self, row: &Row) -> Vec<Evidence> {
        let container = row.lookup("container", self.world).to_string();
        let is_its = |subject: &Subject| {
            subject.is_same_object(&row.subject)
                && (subject.container == container || subject.container.is_empty())
        };
        let endings = self
            .world
            .endings
            .get(&row.subject.name)
            .into_iter()
            .flatten();
        let ending = endings
            .filter(|ending| is_its(&ending.subject) && !ending.lines.is_empty())
            .max_by_key(|ending| ending.previous);
        ending
            .map(|ending| ending.lines.iter().map(Sample::evidence).collect())
            .unwrap_or_default()
    }

    fn remediations(&self, draft: &Draft<'a>, row: &Row<'a>) -> Vec<Remediation> {
        let world = self.world;
        let step = |step: &'a signature::Remediation| {
            let outcome = step.when.as_ref().map(|when| {
                world.extend(
                    draft.number,
                    std::slice::from_ref(when),
                    row,
                    Purpose::Match,
                )
            });
            let (row, condition) = match &outcome {
                Some(Ok(extended)) => (extended, None),
                Some(Err(Some(_))) => return None,
                _ => (row, step.in_words.as_ref()),
            };
            let summary = row.sentence(&step.summary, world);
            Some(Remediation {
                summary: condition.map_or(summary.clone(), |words| {
                    format!("If {}: {summary}", row.sentence(words, world))
                }),
                command: step
                    .command
                    .as_ref()
                    .map(|command| row.command(command, world)),
                risk: step.risk,
                url: step.url.clone(),
            })
        };
        draft
            .signature
            .remediations
            .iter()
            .filter_map(step)
            .collect()
    }

    pub fn facts(&self) -> BTreeMap<String, Fact> {
        let world = self.world;
        let mut facts = BTreeMap::new();
        for (&id, values) in world.facts.iter().filter(|(_, values)| !values.is_empty()) {
            let mut shown: Vec<_> = world
                .fact(id, "")
                .map_or(values.iter().collect(), |only| vec![only]);
            shown.sort_by_key(|fact| &fact.value);
            shown.dedup_by_key(|fact| &fact.value);
            shown.truncate(MOST_EVIDENCE);
            let title = world.database.number_of(id).map_or(id, |number| {
                world.database.signatures()[number].title.as_str()
            });
            let fact = Fact {
                title: title.to_owned(),
                value: shown
                    .iter()
                    .map(|fact| fact.value.as_str())
                    .collect::<Vec<_>>()
                    .join(", "),
                evidence: shown
                    .iter()
                    .filter_map(|fact| fact.row.evidence(*fact.row.proofs.first()?, world, true))
                    .collect(),
            };
            facts.insert(id.to_owned(), fact);
        }
        if let Some(value) = world.capture.and_then(|time| time.to_rfc_3339(None)) {
            facts.insert(
                "capture_time".to_owned(),
                Fact {
                    title: if world.is_capture_stated {
                        "Captured"
                    } else {
                        "Latest entry"
                    }
                    .to_owned(),
                    value,
                    evidence: Vec::new(),
                },
            );
        }
        facts
    }
}
