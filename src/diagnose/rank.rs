//! Puts the best answer first.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::currency::State;
use super::links::Tree;
use crate::signature::{Database, Kind, Scope};

/// A cause, the surest, the one that explains most damage, the most severe; but a blocker before
/// what it blocks.
pub(super) fn rank(trees: &mut [Tree], database: &Database) {
    trees.sort_by_cached_key(|tree| {
        let (draft, row) = (&tree.draft, &tree.draft.rows[0]);
        let active = tree
            .flatten()
            .into_iter()
            .filter(|(_, each)| each.state == State::Active);
        let damage: usize = active.map(|(_, each)| each.subjects().len().max(1)).sum();
        // Between equals, the one that could explain more lies deeper.
        let depth = database.explained(draft.number).len();
        let merit = (
            draft.signature.kind == Kind::Cause,
            draft.confidence,
            damage,
            draft.signature.severity,
            row.proofs.len(),
            depth,
        );
        (
            Reverse(merit),
            draft.number,
            draft.title.clone(),
            row.subject.clone(),
        )
    });
    for at in 0..trees.len() {
        let first = blocked(&trees[at], &trees[..at]).next();
        if let Some(first) = first {
            trees[first..=at].rotate_right(1);
        }
    }
}

/// The ids of the findings whose fix has to wait for that of `blocker`.
pub(super) fn blocked_ids(blocker: &Tree, trees: &[Tree]) -> Vec<String> {
    let ids: BTreeSet<_> = blocked(blocker, trees)
        .map(|at| &trees[at].draft.signature.id)
        .collect();
    ids.into_iter().cloned().collect()
}

fn blocked<'t>(blocker: &'t Tree, trees: &'t [Tree]) -> impl Iterator<Item = usize> + 't {
    let ids: Vec<_> = blocker
        .flatten()
        .iter()
        .flat_map(|(_, draft)| &draft.signature.blocks)
        .collect();
    let is_cluster_wide = blocker.draft.signature.scope == Scope::Cluster;
    let subject = &blocker.draft.rows[0].subject;
    let candidates = if ids.is_empty() { 0 } else { trees.len() };
    (0..candidates).filter(move |&at| {
        let other = &trees[at].draft;
        ids.contains(&&other.signature.id)
            && (is_cluster_wide || subject.may_share_namespace(&other.rows[0].subject))
    })
}
