//! The gist of a report, for a reply to whoever has the cluster.

use super::{Finding, InputSummary, Report, wording};
use crate::evidence::{Evidence, file_name};
use crate::signature::Risk;

const SUBJECTS: usize = 3;
const CHECKS: usize = 2;
const UNREAD: usize = 3;

impl Report {
    /// The first diagnosis with its cause, its fix and what to send next. No local path is left.
    #[must_use]
    pub fn into_brief(self) -> Self {
        let mut skipped = self.input.skipped;
        skipped.retain(|skipped| skipped.unread);
        skipped.truncate(UNREAD);
        for each in &mut skipped {
            let name = file_name(&each.source).to_owned();
            (each.reason, each.source) = (each.reason.replace(&each.source, &name), name);
        }
        Self {
            schema_version: self.schema_version,
            omitted: self
                .omitted
                .saturating_add(self.diagnoses.len().saturating_sub(1) as u64),
            diagnoses: self.diagnoses.into_iter().take(1).map(gist).collect(),
            input: InputSummary {
                skipped,
                ..self.input
            },
            brief: true,
            ..Self::default()
        }
    }
}

fn gist(mut finding: Finding) -> Finding {
    let mut steps = wording::steps(&finding).to_vec();
    // A last resort needs the whole report around it.
    let mild = steps
        .iter()
        .skip(1)
        .take_while(|step| step.risk < Risk::WeakensSecurity);
    steps.truncate(1 + mild.count());
    // What the input answers need not be asked for.
    finding.next_checks.retain(|check| !check.offline);
    finding.next_checks.truncate(CHECKS);
    finding.subjects.truncate(SUBJECTS);
    let line = |evidence: Evidence| Evidence {
        source: file_name(&evidence.source).to_owned(),
        ..evidence.without_neighbours()
    };
    Finding {
        evidence: finding.evidence.into_iter().take(1).map(line).collect(),
        symptoms: Vec::new(),
        blocks: Vec::new(),
        remediations: steps,
        verify: finding.verify.filter(|_| finding.next_checks.is_empty()),
        ..finding
    }
}
