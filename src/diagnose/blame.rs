//! Follows a failed call to the workload that is at fault.

use std::cmp::Reverse;
use std::net::IpAddr;

use foldhash::HashMap;

use super::currency::State;
use super::finding::Finding;
use crate::bundle::{Bundle, EntityId, Health, KindId, Name, Target};
use crate::eval::{Bindings, Proof};
use crate::evidence::file_name;
use crate::signature::Kind;

/// How many failures are compared with each failed call that no Service leads away from.
const MOST_NEIGHBOURS: usize = 256;

pub(super) fn target_of(solution: &Bindings, bundle: &Bundle) -> Target {
    bundle.target(
        solution.bound("host").and_then(|host| host.as_text()),
        &solution.subject,
    )
}

/// Whether `other` is of the program that is called, where no Service stands in between: another
/// container of the pod or, in loose logs, the file that is named after the host.
fn is_called(other: &Finding, caller: &Finding) -> bool {
    let (own, host) = (&caller.best().subject, caller.best().bound("host"));
    let (Some(host), Some(called), Some(calling)) = (
        host.and_then(|host| host.as_text()),
        other.best().decisive_hit(),
        caller.best().decisive_hit(),
    ) else {
        return false;
    };
    let is_loopback = host == "localhost"
        || host
            .trim_matches(['[', ']'])
            .parse()
            .is_ok_and(|ip: IpAddr| ip.is_loopback());
    let file = file_name(&called.evidence.source);
    let is_named = file.split('.').next() == host.split('.').next();
    match own.is_known() {
        true => {
            is_loopback
                && own.is_same_object(&called.subject)
                && own.container != called.subject.container
        }
        false => {
            !called.subject.is_known() && !called.is_beside(calling) && (is_loopback || is_named)
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum About {
    Service(EntityId),
    Workload(Option<Name>, Option<Name>),
}

/// Gives each failed call that nothing explains the failure of its target as a parent.
pub(super) fn blame(
    bundle: &Bundle,
    findings: &[Finding],
    roots: &[usize],
    parents: &mut [Option<usize>],
) {
    let callers: Vec<_> = (0..findings.len())
        .filter(|&at| findings[at].signature.calls && parents[at].is_none())
        .collect();
    if callers.is_empty() {
        return;
    }
    let workload =
        |subject: &_| About::Workload(bundle.workload_of(subject).name, subject.namespace().name());
    let merit = |at: usize| {
        (
            findings[at].signature.kind == Kind::Cause,
            findings[at].confidence,
            Reverse(at),
        )
    };
    let mut failures = HashMap::<About, usize>::default();
    for (at, finding) in findings
        .iter()
        .enumerate()
        .filter(|(_, finding)| finding.state == State::Active)
    {
        let subjects = finding.subjects().map(|subject| match subject.entity {
            Some(id) if subject.kind() == KindId::SERVICE => About::Service(id),
            _ => workload(subject),
        });
        // A finding about a workload without pods reaches its Service only through its evidence.
        let services = finding
            .best()
            .proofs
            .iter()
            .filter_map(|proof| match *proof {
                Proof::Object(id, _) if bundle.identity(id).kind == KindId::SERVICE => Some(id),
                _ => None,
            });
        let services = services.filter(|&id| bundle.pods_of(&bundle.subject(id)).is_empty());
        for about in subjects.chain(services.map(About::Service)) {
            let known = failures.entry(about).or_insert(roots[at]);
            *known = std::cmp::max_by_key(*known, roots[at], |&root| merit(root));
        }
    }
    let is_local_failure = |&at: &usize| {
        let finding = &findings[at];
        finding.signature.is_general() && !finding.signature.calls && finding.state == State::Active
    };
    let local_failures: Vec<_> = (0..findings.len())
        .filter(is_local_failure)
        .take(MOST_NEIGHBOURS)
        .collect();
    for caller in callers {
        if let Some(&neighbour) = local_failures
            .iter()
            .find(|&&other| is_called(&findings[other], &findings[caller]))
        {
            parents[caller] =
                Some(roots[neighbour]).filter(|&root| root != caller && parents[root].is_none());
            continue;
        }
        let Target::Inside(id) = target_of(findings[caller].best(), bundle) else {
            continue;
        };
        let target = bundle.subject(id);
        // While one pod answers, the trouble of another does not explain a failed call.
        let is_down = bundle.health(Some(id)) != Health::Healthy;
        let behind = bundle
            .pods_of(&target)
            .iter()
            .take(1)
            .map(|&pod| workload(&bundle.subject(pod)));
        let places = behind
            .chain([workload(&target)])
            .filter(|_| is_down)
            .chain([About::Service(id)]);
        let leads_back = |&start: &usize| {
            std::iter::successors(Some(start), |&at| parents[at]).any(|at| at == caller)
        };
        let causes = places.filter_map(|about| failures.get(&about).copied());
        parents[caller] = causes
            .filter(|root| !leads_back(root))
            .max_by_key(|&root| merit(root));
    }
}
