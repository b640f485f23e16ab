//! Chooses the files that `logs` prints, as kubectl would choose a pod and a container.

use super::Absent;
use super::names::{Resource, absent, kind_of, may_be_in, objects_named, require_namespace};
use crate::bundle::{Bundle, EntityId, KindId, Log};
use crate::evidence::{Subject, file_name};
use crate::scan::LogFile;

const DEFAULT_CONTAINER: &str = "kubectl.kubernetes.io/default-container";

pub(crate) struct LogQuery<'a> {
    /// With none, the input must hold only one log.
    pub of: Option<&'a Resource>,
    pub namespace: Option<&'a str>,
    pub container: Option<&'a str>,
    pub all_containers: bool,
    pub previous: bool,
}

pub(crate) struct Chosen<'b> {
    /// Oldest first within each container.
    pub files: Vec<&'b LogFile>,
    /// What was decided for the user.
    pub notes: Vec<String>,
    /// If the files mix several pods' lines, each behind its prefix: what to say should none be this pod's.
    pub unless_prefixed: Option<Absent>,
}

pub(crate) fn choose_logs<'b>(bundle: &'b Bundle, query: &LogQuery) -> Result<Chosen<'b>, Absent> {
    require_namespace(bundle, query.namespace)?;
    let mut notes = Vec::new();
    let (logs, unless_prefixed) = match of_writer(bundle, query, &mut notes) {
        Ok(logs) => (of_container(bundle, logs, query, &mut notes)?, None),
        Err(absent) => {
            let nameless: Vec<_> = bundle
                .all_logs()
                .filter(|log| !log.subject.is_known())
                .collect();
            if nameless.is_empty() || query.of.is_none() {
                return Err(absent);
            }
            (nameless, Some(absent))
        }
    };
    let mut files: Vec<_> = logs.iter().flat_map(|log| &log.files).collect();
    files.retain(|file| file.is_previous == query.previous);
    // A log that is stored twice.
    files.dedup_by_key(|file| (&file.subject, file.last_line, file.end.ok_or(&file.source)));
    match (files.is_empty(), unless_prefixed) {
        (true, Some(absent)) => Err(absent),
        (true, None) if query.previous => Err(Absent(
            "the input has no previous log of that container".to_owned(),
        )),
        (true, None) => Err(Absent(
            "the input has only the previous log of that container: add -p".to_owned(),
        )),
        (false, unless_prefixed) => Ok(Chosen {
            files,
            notes,
            unless_prefixed,
        }),
    }
}

/// The pod's name, or that of the file if no pod is known to have written it.
fn name_of<'b>(bundle: &'b Bundle, log: &'b Log) -> &'b str {
    match bundle.named(log.subject.identity).name {
        "" => log.files.last().map_or("", |file| file_name(&file.source)),
        name => name,
    }
}

/// The logs of all containers of one pod.
fn of_writer<'b>(
    bundle: &'b Bundle,
    query: &LogQuery,
    notes: &mut Vec<String>,
) -> Result<Vec<&'b Log>, Absent> {
    let is_here = |log: &&Log| {
        may_be_in(
            bundle.named(log.subject.identity).namespace,
            query.namespace,
        )
    };
    let all: Vec<_> = bundle.all_logs().filter(is_here).collect();
    let names = || all.iter().map(|log| name_of(bundle, log));
    let mut found = match query.of {
        Some(resource) => matching(bundle, &all, resource, query.namespace)?,
        None if names().all(|name| Some(name) == names().next()) => all.clone(),
        None => {
            return Err(absent(
                "single log, so name a pod in place of",
                "POD",
                names(),
            ));
        }
    };
    let Some(best) = found
        .iter()
        .rev()
        .max_by_key(|log| bundle.health(log.subject.entity))
    else {
        let name = query.of.map_or("", |resource| &resource.name);
        let is_meant = |id| {
            let identities = [bundle.identity(id), bundle.workload_of(&bundle.subject(id))];
            identities
                .map(|it| bundle.named(it))
                .iter()
                .any(|it| it.name == name && may_be_in(it.namespace, query.namespace))
        };
        return Err(match bundle.objects_of(KindId::POD).any(is_meant) {
            true => Absent(format!(
                "the log of `{name}` is empty, or was not collected"
            )),
            false => absent("log of", name, names()),
        });
    };
    let writer = best.subject.identity;
    let mut others: Vec<_> = found
        .iter()
        .map(|log| log.subject.identity)
        .filter(|&it| it != writer)
        .collect();
    others.sort_by_key(|&other| bundle.named(other));
    others.dedup();
    if !others.is_empty() {
        let named = bundle.named(writer);
        notes.push(format!(
            "Found {} pods, using pod/{} in {}",
            others.len() + 1,
            named.name,
            named.namespace
        ));
    }
    found.retain(|log| log.subject.identity == writer);
    Ok(found)
}

fn matching<'b>(
    bundle: &'b Bundle,
    all: &[&'b Log],
    resource: &Resource,
    namespace: Option<&str>,
) -> Result<Vec<&'b Log>, Absent> {
    let name = resource.name.as_str();
    let keep = |fits: &dyn Fn(&Log) -> bool| -> Vec<_> {
        all.iter().copied().filter(|log| fits(log)).collect()
    };
    let typed = resource.kind.as_deref().map(str::to_lowercase);
    let kind = typed
        .as_deref()
        .map(|typed| bundle.known_kinds().of_resource(typed).unwrap_or(typed));
    let by_own_name = keep(&|log| {
        let own = name_of(bundle, log);
        own == name || (!log.subject.is_known() && own.split('.').next() == Some(name))
    });
    if !by_own_name.is_empty()
        && (matches!(kind, None | Some("Pod")) || !by_own_name[0].subject.is_known())
    {
        return Ok(by_own_name);
    }
    let by_workload = keep(&|log| {
        let owner = bundle.named(bundle.workload_of(&log.subject));
        owner.name == name && kind.is_none_or(|kind| owner.kind.is_empty() || owner.kind == kind)
    });
    let Some(typed) = typed
        .as_deref()
        .filter(|_| by_workload.is_empty() && kind != Some("Pod"))
    else {
        return Ok(by_workload);
    };
    let owners = objects_named(bundle, kind_of(bundle, typed)?, (namespace, name))?;
    let pods = owners
        .iter()
        .flat_map(|&id| bundle.pods_of(&bundle.subject(id)));
    let pods: Vec<EntityId> = pods.copied().collect();
    Ok(keep(&|log| {
        log.subject.entity.is_some_and(|id| pods.contains(&id))
    }))
}

fn of_container<'b>(
    bundle: &Bundle,
    mut logs: Vec<&'b Log>,
    query: &LogQuery,
    notes: &mut Vec<String>,
) -> Result<Vec<&'b Log>, Absent> {
    let names: Vec<&'b str> = logs
        .iter()
        .map(|&log| log.subject.container.as_str())
        .collect();
    if query.all_containers || names.iter().all(|name| name.is_empty()) {
        return Ok(logs);
    }
    let pod = logs[0].subject.entity.map(|id| bundle.body(id));
    let preferred = pod.into_iter().flat_map(|pod| {
        let declared = pod
            .at("spec.containers")
            .items()
            .iter()
            .map(|each| each.get("name"));
        std::iter::once(pod.at("metadata.annotations").get(DEFAULT_CONTAINER)).chain(declared)
    });
    let mut preferred = preferred.filter_map(|name| name.as_text());
    let wanted = query
        .container
        .or_else(|| preferred.find(|name| names.contains(name)));
    let wanted = wanted.unwrap_or(names[0]);
    if !names.contains(&wanted) {
        return Err(absent("log of a container", wanted, names));
    }
    if query.container.is_none() && names.len() > 1 {
        notes.push(format!(
            "Defaulted container \"{wanted}\" out of: {}",
            names.join(", ")
        ));
    }
    logs.retain(|log| log.subject.container == wanted);
    Ok(logs)
}

/// Whether a file that the input has, and [`choose_logs`] did not find, is the log that was asked
/// for. A bundle knows only the logs that have lines.
pub(crate) fn is_empty_log_of(
    bundle: &Bundle,
    (writer, is_previous): &(Subject, bool),
    query: &LogQuery,
) -> bool {
    let workload = bundle
        .find(writer)
        .map(|id| bundle.named(bundle.workload_of(&bundle.subject(id))).name);
    let is_meant = |of: &Resource| {
        of.name == writer.name && of.kind.as_ref().is_none_or(|it| it.starts_with("po"))
            || workload == Some(&of.name)
    };
    query.of.is_some_and(is_meant)
        && *is_previous == query.previous
        && may_be_in(&writer.namespace, query.namespace)
        && query
            .container
            .is_none_or(|wanted| wanted == writer.container)
}
