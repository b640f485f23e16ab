//! Makes one problem of those that fail alike, whatever the workload or the namespace.
//!
//! This comes after linking, so that a cause in one namespace cannot absorb another's symptoms.

use std::hash::Hash;

use foldhash::HashMap;

use super::blame::target_of;
use super::finding::Finding;
use super::tree::Tree;
use crate::bundle::Target;
use crate::eval::Context;

/// Past this many problems, a report lists those of one signature as one.
pub(super) const MOST_PROBLEMS: usize = 10_000;

pub(super) fn merged<'a>(trees: Vec<Tree<'a>>, context: &Context<'a>) -> Vec<Tree<'a>> {
    // Linking leaves them in the reverse of their order of merit.
    let merged = merged_by(trees.into_iter().rev(), |finding| {
        // One name means another Service in each namespace.
        let target = called(finding, context).filter(|_| finding.signature.is_general());
        (wording(finding, context), target)
    });
    under_the_cause_of_a_missing_name(merged, context)
}

/// Keeps the first `apart` as they are, and merges the rest whatever they read like. No subject is
/// lost, and nobody works through so many titles and commands.
pub(super) fn with_the_rest_merged(mut trees: Vec<Tree>, apart: usize) -> Vec<Tree> {
    let rest = merged_by(trees.drain(apart.min(trees.len())..), |_| ());
    trees.extend(rest.into_iter().map(|tree| Tree {
        explained: with_the_rest_merged(tree.explained, 0),
        ..tree
    }));
    trees
}

/// Merges those of one signature, state and confidence that have the same key.
fn merged_by<'a, K: Hash + Eq>(
    trees: impl Iterator<Item = Tree<'a>>,
    key: impl Fn(&Finding<'a>) -> K,
) -> Vec<Tree<'a>> {
    let (mut merged, mut places) = (Vec::<Tree>::new(), HashMap::default());
    for tree in trees {
        let finding = &tree.finding;
        let key = (finding.id, finding.state, finding.confidence, key(finding));
        let at = *places.entry(key).or_insert(merged.len());
        match merged.get_mut(at) {
            Some(first) => {
                first.finding.solutions.extend(tree.finding.solutions);
                first.explained.extend(tree.explained);
            }
            None => merged.push(tree),
        }
    }
    merged
}

/// Its title, whichever program it is about.
fn wording<'a>(finding: &Finding<'a>, context: &Context<'a>) -> String {
    let mut anyone = finding.best().clone();
    if anyone.bound("task").is_none() {
        anyone.reword("app", "-");
    }
    context.sentence(&finding.signature.title, &anyone)
}

fn called(finding: &Finding, context: &Context) -> Option<Target> {
    finding.best().bound("host")?;
    Some(target_of(finding.best(), context.bundle))
}

/// Programs pass errors on to their callers, so one that names a missing Service may not be the
/// one that asks for it. What explains that name for one explains it for all.
fn under_the_cause_of_a_missing_name<'a>(
    trees: Vec<Tree<'a>>,
    context: &Context<'a>,
) -> Vec<Tree<'a>> {
    let key = |finding: &Finding| {
        let target = called(finding, context).filter(|it| matches!(it, Target::Missing(_)))?;
        Some((
            finding.id,
            target,
            finding.best().bound("host")?.to_string(),
        ))
    };
    let mut causes = HashMap::default();
    for (at, tree) in trees.iter().enumerate() {
        for key in tree.findings().skip(1).filter_map(key) {
            causes.entry(key).or_insert(at);
        }
    }
    if causes.is_empty() {
        return trees;
    }
    let cause_of = |tree: &Tree| causes.get(&key(&tree.finding)?).copied();
    let wanted: Vec<_> = trees.iter().map(cause_of).collect();
    let mut trees: Vec<_> = trees.into_iter().map(Some).collect();
    for (at, cause) in wanted.iter().enumerate() {
        if let Some(cause) = cause.filter(|&cause| wanted[cause].is_none())
            && let Some(tree) = trees[at].take()
            && let Some(cause) = &mut trees[cause]
        {
            cause.explained.push(tree);
        }
    }
    trees.into_iter().flatten().collect()
}
