//! Versions, platform and installer, as the input shows them.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::row::Row;
use super::world::World;
use crate::signature::{Condition, Kind, Scope};

pub(super) struct FactValue<'a> {
    pub value: String,
    /// Empty for a fact of the whole cluster, or where the input does not say.
    pub namespace: String,
    pub row: Arc<Row<'a>>,
}

pub(super) fn establish(world: &mut World) {
    let signatures = world.database.signatures();
    let mut facts: Vec<_> = signatures
        .iter()
        .enumerate()
        .filter(|(_, signature)| signature.kind == Kind::Fact)
        .collect();
    // A fact may build on those that build on none.
    facts.sort_by_key(|(_, fact)| {
        fact.when
            .flatten()
            .iter()
            .any(|part| matches!(part, Condition::Fact { .. }))
    });
    for (number, fact) in facts {
        let branches = match &fact.when {
            Condition::Any(branches) => branches.as_slice(),
            only => std::slice::from_ref(only),
        };
        let numbered = branches.iter().enumerate();
        let mut rows: Vec<_> = numbered
            .flat_map(|(at, branch)| {
                world
                    .all_solutions(number, branch)
                    .into_iter()
                    .map(move |row| (at, row))
            })
            .collect();
        rows.sort_by_key(|(branch, row)| {
            let line = row.decisive_hit(world).map(|hit| hit.evidence.line);
            (line.is_some(), *branch, Reverse(line))
        });
        let mut seen = BTreeSet::new();
        let values = rows.into_iter().filter_map(|(_, row)| {
            let value = Some(row.bound("value")?.to_string()).filter(|value| !value.is_empty())?;
            let namespace = if fact.scope == Scope::Cluster {
                String::new()
            } else {
                row.subject.namespace.clone()
            };
            seen.insert(namespace.clone()).then_some(FactValue {
                value,
                namespace,
                row,
            })
        });
        world.facts.insert(&fact.id, values.collect());
    }
}

impl<'a> World<'a> {
    /// The fact's value in a namespace; else the one on which all that name a namespace agree.
    pub(super) fn fact(&self, id: &str, namespace: &str) -> Option<&FactValue<'a>> {
        let values = self.facts.get(id)?;
        let best = values.first()?;
        let is_undisputed = values
            .iter()
            .all(|other| other.value == best.value || other.namespace.is_empty());
        let own = values
            .iter()
            .find(|value| value.namespace == namespace && !namespace.is_empty());
        own.or(is_undisputed.then_some(best))
    }
}
