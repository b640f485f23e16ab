//! Searches for the ways in which a condition holds, by backtracking.

use std::cell::Cell;
use std::sync::Arc;

use smol_str::SmolStr;

use super::cel::Evaluator;
use super::reach::{Purpose, Reach};
use super::row::{Proof, Row};
use super::world::World;
use crate::evidence::Subject;
use crate::evidence::value::Value;
use crate::signature::{Condition, Each, ObjectCondition, Same, Version};

/// What the receiver of a solution wants next.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    More,
    /// Another decisive line or object, but no other way to complete this one.
    OtherEvidence,
    Nothing,
}

type Receiver<'r, 'a> = &'r mut dyn FnMut(&Row<'a>) -> Next;

impl<'a> World<'a> {
    /// The solutions of a signature's `when`: one for each decisive line or object.
    pub(super) fn solutions_of(&self, signature: usize) -> &[Arc<Row<'a>>] {
        self.solutions[signature].get_or_init(|| {
            self.all_solutions(signature, &self.database.signatures()[signature].when)
        })
    }

    pub(super) fn all_solutions(
        &self,
        signature: usize,
        condition: &'a Condition,
    ) -> Vec<Arc<Row<'a>>> {
        let mut rows = Vec::new();
        Search::new(self, signature, Purpose::Match).solve(
            condition,
            &Row::default(),
            &mut |row| {
                rows.push(Arc::new(row.clone()));
                Next::OtherEvidence
            },
        );
        rows
    }

    /// Extends `row` by the first way in which all the conditions hold. Without one, the error
    /// is `Some(false)` or, where the input does not show, `None`.
    pub(super) fn extend(
        &self,
        signature: usize,
        conditions: &'a [Condition],
        row: &Row<'a>,
        purpose: Purpose,
    ) -> Result<Row<'a>, Option<bool>> {
        let (search, mut found) = (Search::new(self, signature, purpose), None);
        search.all(conditions, row, &mut |row| {
            found = Some(row.clone());
            Next::Nothing
        });
        found.ok_or((!search.met_unknown.get()).then_some(false))
    }

    pub(super) fn holds(
        &self,
        signature: usize,
        condition: &'a Condition,
        row: &Row<'a>,
        purpose: Purpose,
    ) -> Option<bool> {
        self.extend(signature, std::slice::from_ref(condition), row, purpose)
            .map_or_else(|truth| truth, |_| Some(true))
    }
}

struct Search<'w, 'a> {
    world: &'w World<'a>,
    signature: usize,
    purpose: Purpose,
    met_unknown: Cell<bool>,
}

/// Offers each candidate in turn, for as long as the receiver wants others.
fn offer<T>(
    row: &Row,
    candidates: impl Iterator<Item = T>,
    mut attempt: impl FnMut(T) -> Next,
) -> Next {
    for candidate in candidates {
        match attempt(candidate) {
            Next::More => {}
            Next::OtherEvidence if row.proofs.is_empty() => {}
            done => return done,
        }
    }
    Next::More
}

impl<'w, 'a> Search<'w, 'a> {
    fn new(world: &'w World<'a>, signature: usize, purpose: Purpose) -> Self {
        Self {
            world,
            signature,
            purpose,
            met_unknown: Cell::new(false),
        }
    }

    fn reach(&self) -> Reach<'w, 'a> {
        Reach {
            world: self.world,
            purpose: self.purpose,
        }
    }

    /// Passes the row on if `truth` is true.
    fn guard(&self, truth: Option<bool>, row: &Row<'a>, receive: Receiver<'_, 'a>) -> Next {
        self.met_unknown
            .set(self.met_unknown.get() || truth.is_none());
        if truth == Some(true) {
            receive(row)
        } else {
            Next::More
        }
    }

    fn all(&self, conditions: &'a [Condition], row: &Row<'a>, receive: Receiver<'_, 'a>) -> Next {
        match conditions.split_first() {
            Some((first, rest)) => self.solve(first, row, &mut |row| self.all(rest, row, receive)),
            None => receive(row),
        }
    }

    fn solve(&self, condition: &'a Condition, row: &Row<'a>, receive: Receiver<'_, 'a>) -> Next {
        let world = self.world;
        let truths = |list: &'a [Condition]| {
            list.iter()
                .map(|each| world.holds(self.signature, each, row, self.purpose))
        };
        match condition {
            Condition::Text {
                pattern,
                min_count,
                same,
            } => self.text(*pattern, *min_count, *same, row, receive),
            Condition::Object(object) => self.object(object, row, receive),
            Condition::Signature { id, same } => self.signature(id, *same, row, receive),
            Condition::Fact { id, version, is } => {
                let truth = world
                    .fact(id, &row.subject.namespace)
                    .and_then(|fact| match version {
                        Some(range) => Some(range.contains(&Version::parse(&fact.value)?)),
                        None => Some(is.is_empty() || is.contains(&fact.value)),
                    });
                let facts = [&row.facts[..], &[id.as_str()]].concat();
                self.guard(
                    truth,
                    &Row {
                        facts,
                        ..row.clone()
                    },
                    receive,
                )
            }
            Condition::Expr(expr) => {
                self.guard(Evaluator::new(world, row).holds(expr), row, receive)
            }
            Condition::Let(bindings) => {
                let mut row = row.clone();
                for (name, expr) in bindings {
                    let value = Evaluator::new(world, &row).value(expr);
                    row.variables.push((name.clone(), value));
                }
                receive(&row)
            }
            Condition::All(list) => self.all(list, row, receive),
            Condition::Any(list) => offer(row, list.iter(), |each| self.solve(each, row, receive)),
            Condition::None(list) => self.guard(
                super::cel::decide(true, truths(list)).map(|any| !any),
                row,
                receive,
            ),
            Condition::Unless(list) => self.guard(
                Some(truths(list).all(|truth| truth != Some(true))),
                row,
                receive,
            ),
            Condition::Maybe(inner) => {
                let extended = world.extend(
                    self.signature,
                    std::slice::from_ref(inner),
                    row,
                    self.purpose,
                );
                receive(extended.as_ref().unwrap_or(row))
            }
        }
    }

    fn text(
        &self,
        pattern: usize,
        min_count: u64,
        same: Same,
        row: &Row<'a>,
        receive: Receiver<'_, 'a>,
    ) -> Next {
        let world = self.world;
        let namespace = if same == Same::Cluster {
            ""
        } else {
            &row.subject.namespace
        };
        let name = if same == Same::Subject {
            &row.subject.name
        } else {
            ""
        };
        let candidates = world.hits_of(
            world.database.pattern_number(self.signature, pattern),
            namespace,
            name,
        );
        let mut found = false;
        let next = offer(
            row,
            candidates.filter(|&at| world.totals[at] >= min_count),
            |at| {
                let hit = &world.hits[at];
                let captures = hit
                    .captures
                    .iter()
                    .map(|(name, value)| (name.clone(), Value::Text(value.clone())));
                let fits = self.reach().is_within(same, row, &hit.subject, Some(hit));
                let joined = fits
                    .then(|| joined(row, captures, &[Proof::Hit(at)], &hit.subject))
                    .flatten();
                found |= joined.is_some();
                joined.map_or(Next::More, |row| receive(&row))
            },
        );
        self.note_absence(found);
        next
    }

    fn signature(&self, id: &str, same: Same, row: &Row<'a>, receive: Receiver<'_, 'a>) -> Next {
        let world = self.world;
        let solutions = world
            .database
            .number_of(id)
            .map_or(&[][..], |number| world.solutions_of(number));
        let mut found = false;
        let next = offer(row, solutions.iter(), |other| {
            let fits = self
                .reach()
                .is_within(same, row, &other.subject, other.decisive_hit(world));
            let joined = fits
                .then(|| {
                    joined(
                        row,
                        other.variables.iter().cloned(),
                        &other.proofs,
                        &other.subject,
                    )
                })
                .flatten();
            found |= joined.is_some();
            joined.map_or(Next::More, |row| receive(&row))
        });
        self.note_absence(found);
        next
    }

    fn note_absence(&self, found: bool) {
        self.met_unknown
            .set(self.met_unknown.get() || (!found && self.purpose == Purpose::Confirm));
    }

    fn object(
        &self,
        condition: &'a ObjectCondition,
        row: &Row<'a>,
        receive: Receiver<'_, 'a>,
    ) -> Next {
        let objects = self.world.inventory.objects();
        let (candidates, is_complete) = self.reach().candidates(condition, row);
        self.met_unknown.set(self.met_unknown.get() || !is_complete);
        let mut evaluator = Evaluator::new(self.world, row);
        offer(row, candidates.into_iter(), |at| {
            evaluator.locals.clear();
            evaluator
                .locals
                .push((condition.name.clone(), objects[at].body.clone()));
            self.each(&condition.each, &mut evaluator, &mut |evaluator| {
                let truth = condition
                    .predicate
                    .as_ref()
                    .map_or(Some(true), |predicate| evaluator.holds(predicate));
                if truth != Some(true) {
                    return self.guard(truth, row, receive);
                }
                let mut row = row.clone();
                if row.proofs.is_empty() {
                    let container = evaluator
                        .locals
                        .iter()
                        .find(|(name, _)| &**name == "container");
                    let container = container
                        .map_or("", |(_, container)| container.text_at("name"))
                        .to_owned();
                    row.subject = Arc::new(Subject {
                        container,
                        ..objects[at].subject.clone()
                    });
                }
                row.variables.extend(evaluator.locals.iter().cloned());
                row.proofs.push(Proof::Object(at, condition.quote.as_ref()));
                receive(&row)
            })
        })
    }

    /// Binds the `each` variables in every combination.
    fn each<'e>(
        &self,
        each: &[Each],
        evaluator: &mut Evaluator<'e, 'a>,
        attempt: &mut dyn FnMut(&mut Evaluator<'e, 'a>) -> Next,
    ) -> Next {
        let Some((first, rest)) = each.split_first() else {
            return attempt(evaluator);
        };
        let list = evaluator.range(&first.list);
        self.met_unknown
            .set(self.met_unknown.get() || list == Value::Unknown);
        offer(
            evaluator.row,
            list.items().iter().enumerate(),
            |(index, item)| {
                evaluator.locals.extend([
                    (first.item.clone(), item.clone()),
                    (first.index.clone(), Value::Number(index as f64)),
                ]);
                let next = self.each(rest, evaluator, attempt);
                evaluator.locals.truncate(evaluator.locals.len() - 2);
                next
            },
        )
    }
}

/// The row with more variables and proofs, unless a capture that both have differs.
fn joined<'a>(
    row: &Row<'a>,
    variables: impl Iterator<Item = (SmolStr, Value)> + Clone,
    proofs: &[Proof<'a>],
    subject: &Arc<Subject>,
) -> Option<Row<'a>> {
    // The task is not a capture: two lines may come from different ones.
    let differs = |(name, value): (SmolStr, Value)| {
        &*name != "task"
            && matches!((row.bound(&name), &value), (Some(Value::Text(own)), Value::Text(new)) if own != new)
    };
    if variables.clone().any(differs) {
        return None;
    }
    let mut joined = row.clone();
    joined
        .variables
        .extend(variables.filter(|(name, _)| !row.bound(name).is_some_and(Value::is_present)));
    if row.proofs.is_empty() {
        joined.subject = subject.clone();
    }
    joined.proofs.extend(proofs);
    Some(joined)
}
