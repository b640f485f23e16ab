//! CEL and the solver: conditions over a bundle. The caches live here.

mod bindings;
mod cel;
mod context;
mod facts;
mod functions;
mod merge;
mod objects;
mod plan;
mod pool;
mod scope;
mod solver;
mod template;

use std::cmp::Reverse;

use foldhash::HashMap;
use rayon::prelude::*;

use self::facts::{Fact, FactValue};
use crate::bundle::Bundle;
use crate::signature::{Condition, Database, Kind, Scope, SignatureId};

pub(crate) use bindings::{Bindings, Proof};
pub(crate) use context::Context;
pub(crate) use scope::Purpose;
pub(crate) use solver::{Evaluation, Outcome, Solution, Solver};

impl<'a> Evaluation<'a> {
    pub fn new(database: &'a Database, bundle: &'a Bundle) -> Self {
        let facts = Default::default();
        let mut evaluation = Self::without_facts(Context {
            database,
            bundle,
            facts,
        });
        // A fact may build on those that build on none.
        let builds_on_none = |&id: &SignatureId| {
            let parts = database.signature(id).when.flatten();
            !parts
                .iter()
                .any(|part| matches!(part, Condition::Fact { .. }))
        };
        let facts = database
            .ids()
            .filter(|&id| database.signature(id).kind == Kind::Fact);
        let (basic, derived): (Vec<_>, Vec<_>) = facts.partition(builds_on_none);
        for round in std::iter::once(&basic[..]).chain(derived.chunks(1)) {
            let establish =
                |&id: &SignatureId| (database.signature(id).id.as_str(), evaluation.fact(id));
            let established: Vec<_> = round.par_iter().map(establish).collect();
            evaluation.context.facts.extend(established);
        }
        evaluation
    }

    /// A live object beats a mention in text, then the earlier branch wins, then the later line.
    fn fact(&self, id: SignatureId) -> Fact<'a> {
        let (fact, solver) = (self.context.database.signature(id), self.solver());
        let branches = match &*fact.when {
            Condition::Any(branches) => branches.as_slice(),
            only => std::slice::from_ref(only),
        };
        let (mut best, mut found) = (HashMap::default(), 0);
        for (branch, condition) in branches.iter().enumerate() {
            solver.find(id, condition, Purpose::Find, |solution| {
                let value = solution.bound("value").map(|value| value.to_string());
                let Some(value) = value.filter(|value| !value.is_empty()) else {
                    return;
                };
                let namespace = solution
                    .subject
                    .namespace()
                    .name()
                    .filter(|_| fact.scope != Scope::Cluster);
                let line = solution.decisive_hit().map(|hit| hit.evidence.line);
                let rank = (line.is_some(), branch, Reverse(line), found);
                found += 1;
                if best.get(&namespace).is_none_or(|(known, _)| rank < *known) {
                    let (value, solution) = (value.into(), solution.clone());
                    best.insert(
                        namespace,
                        (
                            rank,
                            FactValue {
                                value,
                                namespace,
                                solution,
                            },
                        ),
                    );
                }
            });
        }
        let mut best = Vec::from_iter(best.into_values());
        best.sort_by_key(|(rank, _)| *rank);
        Fact::new(best.into_iter().map(|(_, value)| value))
    }
}
