//! Follows the Ansible runs of a log, to tell the failures that stand from those that were mended.

use std::collections::BTreeMap;

use super::ansible::Recap;
use super::hits::Hits;
use super::{Hit, Origin};

/// Custom resources whose last run is remembered.
const MOST_RESOURCES: usize = 4096;

#[derive(Clone, Default)]
pub(super) struct Runs {
    /// Failed tasks of the run that has not ended yet.
    pub pending: Hits,
    /// Where the failures of the last failed run begin.
    last_failure: u64,
    last_success: u64,
    /// Whether each custom resource's last run failed.
    is_failing: BTreeMap<String, bool>,
}

impl Runs {
    /// Moves the failures of the run that `recap` ends to `hits`.
    pub fn end(&mut self, recap: &Recap, line: u64, hits: &mut Hits) {
        let pending = &mut self.pending.by_key;
        if !recap.failed && (recap.ignored || recap.rescued) {
            pending.clear();
        } else if recap.ignored && !recap.rescued {
            // The operator prints ignored failures like the real one, which is the last.
            let task = |hit: &Hit| {
                hit.captures
                    .iter()
                    .find(|(name, _)| name == "task")
                    .cloned()
            };
            let last = pending
                .values()
                .max_by_key(|hit| hit.evidence.line)
                .and_then(task);
            pending.retain(|_, hit| task(hit) == last);
        }
        self.commit(hits);
        if !recap.failed {
            self.last_success = line;
        }
        if let Some(resource) = recap
            .resource
            .clone()
            .filter(|_| self.is_failing.len() < MOST_RESOURCES)
        {
            self.is_failing.insert(resource, recap.failed);
        }
    }

    /// Counts each failure of the run once, however often it was printed.
    pub fn commit(&mut self, hits: &mut Hits) {
        hits.is_overfull |= self.pending.is_overfull;
        let failures = std::mem::take(&mut self.pending).by_key;
        self.last_failure = failures
            .values()
            .map(|hit| hit.evidence.line)
            .min()
            .unwrap_or(self.last_failure);
        for hit in failures.into_values() {
            hits.add_hit(hit, 1);
        }
    }

    /// Tells what each hit turns out to be once the whole log is known. `of_log` is that of an ordinary line.
    pub fn settled_origin(&self, of_log: Origin) -> impl Fn(&Hit) -> Origin {
        let all_succeed = !self.is_failing.values().any(|&is_failing| is_failing);
        move |hit| match hit.origin {
            Origin::StandingFailure | Origin::FailedRun => {
                let line = hit.evidence.line;
                if all_succeed && line <= self.last_success {
                    Origin::MendedFailure
                } else if line >= self.last_failure && of_log == Origin::Log {
                    Origin::StandingFailure
                } else {
                    of_log
                }
            }
            Origin::Log => of_log,
            other => other,
        }
    }
}
