//! Objects from `kubectl describe`, whole or in part.

mod custom;
mod fields;
mod pod;
mod resources;

use self::fields::{Field, Fields, Indented};
use super::message::Message;
use super::shape::{if_shown, list, partial, put, whole};
use super::{Detail, Reading};
use crate::evidence::Subject;
use crate::evidence::time::Stamp;
use crate::evidence::value::Value;
use crate::segment::described_event;

/// Each kind, and fields that only its description has together. The first that fits wins.
const KIND_FIELDS: [(&str, &[&str]); 22] = [
    ("ClusterRole", &["PolicyRule"]),
    ("CronJob", &["Schedule"]),
    ("Job", &["Parallelism"]),
    ("Deployment", &["StrategyType"]),
    ("DaemonSet", &["Desired Number of Nodes Scheduled"]),
    ("StatefulSet", &["Update Strategy"]),
    ("ReplicaSet", &["Pods Status"]),
    ("Node", &["Taints"]),
    ("Node", &["Allocatable"]),
    ("PersistentVolume", &["Reclaim Policy"]),
    ("PersistentVolumeClaim", &["StorageClass"]),
    ("StorageClass", &["IsDefaultClass"]),
    ("Endpoints", &["Subsets"]),
    ("Service", &["Type", "Selector"]),
    ("Secret", &["Type", "Data"]),
    ("Ingress", &["Rules"]),
    ("ResourceQuota", &["Name", "Namespace", "--------"]),
    ("Pod", &["Containers"]),
    ("Pod", &["Init Containers"]),
    ("Pod", &["Node"]),
    ("Pod", &["QoS Class"]),
    ("Pod", &["Last State"]),
];
/// Fields that are configuration, or that the object's messages already cover. Any other is
/// scanned as a log, since a paste that lost its indentation has evidence in unexpected places.
const NOT_SCANNED: [&str; 20] = [
    "Annotations",
    "Args",
    "Command",
    "Conditions",
    "Containers",
    "Environment",
    "Init Containers",
    "Labels",
    "Last State",
    "Message",
    "Metadata",
    "Non-terminated Pods",
    "Pod Template",
    "PolicyRule",
    "Spec",
    "State",
    "Status",
    "Taints",
    "Tolerations",
    "Volumes",
];

/// Fields of a pod, each with the most words that its lines have when they hold nothing else.
const PLAIN: [(&str, usize); 13] = [
    ("Controlled By", 3),
    ("IP", 2),
    ("IPs", 2),
    ("Name", 2),
    ("Namespace", 2),
    ("Node", 2),
    ("Node-Selectors", 2),
    ("Priority", 2),
    ("Priority Class Name", 4),
    ("QoS Class", 3),
    ("SeccompProfile", 2),
    ("Service Account", 3),
    ("Start Time", 8),
];

pub(super) fn read(text: &str, reading: &mut Reading) {
    let lines = fields::lines(text, reading.region.line);
    let is_event = |line: &Indented| {
        line.text.starts_with("Events:") || described_event(line.text.as_bytes()).is_some()
    };
    let (described, events) =
        lines.split_at(lines.iter().position(is_event).unwrap_or(lines.len()));
    let fields = Fields::of(described);
    let kind = kind_of(&fields, reading);
    let subject = subject_of(kind, &fields, reading);

    let first_event = reading.parsed.messages.len();
    read_events(events, &subject, reading);
    let ages = reading.parsed.messages[first_event..]
        .iter()
        .filter_map(|event| event.first.or(event.last)?.age(None));
    let oldest_event = ages.max();

    let object = (!kind.is_empty() && !described.is_empty())
        .then(|| object(&subject, &fields, oldest_event));
    for field in fields
        .0
        .iter()
        .take_while(|field| kind != "Secret" || field.key != "Data")
        .filter(|field| object.is_none() || may_hold_evidence(field))
    {
        let lines: Vec<_> = field.lines.iter().map(|line| line.text).collect();
        reading.scan_as_text(&lines.join("\n"), field.lines[0].number, &subject);
    }
    let Some(object) = object else { return };
    let listed = reading
        .command()
        .is_some_and(|command| command.verb == "describe");
    if kind == "Service"
        && let Some(endpoints) = resources::endpoints_of_service(&fields, &object)
    {
        reading.add(endpoints, Detail::TableRow, reading.region.line, listed);
    }
    reading.add(object, Detail::Described, reading.region.line, listed);
    // A pod starts when it is scheduled, so that event's age dates the capture.
    let scheduled = reading
        .parsed
        .messages
        .iter()
        .find(|event| event.text.starts_with("Normal Scheduled"));
    if let (Some(Stamp::At(start)), Some(Stamp::Ago(age))) = (
        fields.value("Start Time").and_then(Stamp::parse),
        scheduled.and_then(|event| event.last),
    ) {
        reading.parsed.latest = reading.parsed.latest.max(Some(Stamp::At(start + age)));
    }
}

fn may_hold_evidence(field: &Field) -> bool {
    let is_plain = |&(key, most): &(&str, usize)| {
        let is_short = |line: &Indented| line.text.split_ascii_whitespace().nth(most).is_none();
        key == field.key && field.lines.iter().all(is_short)
    };
    !NOT_SCANNED.contains(&field.key) && !PLAIN.iter().any(is_plain)
}

fn kind_of<'a>(fields: &Fields<'a>, reading: &Reading<'a>) -> &'a str {
    let typed = reading
        .command()
        .filter(|command| command.verb == "describe");
    let typed = typed.and_then(|command| reading.kinds().of_resource(&command.resource));
    let has = |key: &&str| {
        fields
            .0
            .iter()
            .any(|field| field.key == *key || (key.starts_with('-') && field.key.starts_with(key)))
    };
    let shown = KIND_FIELDS
        .iter()
        .find(|(_, keys)| keys.iter().all(has))
        .map(|(kind, _)| *kind);
    match (fields.value("Kind"), shown, fields.value("Status")) {
        (Some(kind), ..) => kind,
        (_, Some("ClusterRole"), _) if typed == Some("Role") || fields.has("Namespace") => "Role",
        (_, Some(kind), _) => kind,
        (_, _, Some("Active" | "Terminating")) if !fields.has("Namespace") => "Namespace",
        _ if fields.has("State") => "Pod",
        _ => typed.unwrap_or_else(|| kind_by_conditions(fields)),
    }
}

fn kind_by_conditions(fields: &Fields) -> &'static str {
    let mut rows = fields
        .get("Conditions")
        .into_iter()
        .flat_map(|field| field.rows());
    rows.find_map(|cells| match cells.first().copied()? {
        "MemoryPressure" | "DiskPressure" => Some("Node"),
        "PodScheduled" | "ContainersReady" => Some("Pod"),
        _ => None,
    })
    .unwrap_or("")
}

fn subject_of(kind: &str, fields: &Fields, reading: &Reading) -> Subject {
    let typed = reading
        .command()
        .filter(|command| command.verb == "describe");
    let name = fields
        .value("Name")
        .or(typed.map(|command| command.name.as_str()));
    let namespace = fields
        .value("Namespace")
        .unwrap_or(reading.typed_namespace());
    Subject::new(
        kind,
        if reading.kinds().is_cluster_scoped(kind) {
            ""
        } else {
            namespace
        },
        name.filter(|_| !kind.is_empty()).unwrap_or(""),
    )
}

fn read_events(lines: &[Indented], subject: &Subject, reading: &mut Reading) {
    let mut in_event = false;
    for line in lines {
        if let Some(row) = described_event(line.text.as_bytes()) {
            reading
                .parsed
                .messages
                .push(Message::of_row(&row, subject, line.number));
            in_event = true;
        } else if let Some(event) = reading.parsed.messages.last_mut().filter(|_| {
            in_event && !line.text.starts_with("Warning") && !line.text.starts_with("Normal")
        }) {
            event.text.push('\n');
            event.text.push_str(line.text);
        } else if !is_events_heading(line.text) {
            reading.scan_as_text(line.text, line.number, subject);
        }
    }
}

fn is_events_heading(text: &str) -> bool {
    text.split_ascii_whitespace().all(|word| {
        matches!(
            word,
            "Events:" | "<none>" | "Type" | "Reason" | "Age" | "From" | "Message"
        ) || word.bytes().all(|byte| byte == b'-')
    })
}

fn object(subject: &Subject, fields: &Fields, oldest_event: Option<i64>) -> Value {
    let kind = subject.kind.as_str();
    let mut object = partial! {
        "apiVersion": Value::Null,
        "kind": kind,
        "metadata": metadata(subject, fields, oldest_event),
    };
    put(
        &mut object,
        "status.conditions",
        fields.get("Conditions").map(conditions),
    );
    match kind {
        _ if fields.has("Kind") => custom::read(fields, &mut object),
        "Pod" => pod::read(fields, &mut object),
        _ => resources::read(kind, fields, &mut object),
    }
    object
}

fn metadata(subject: &Subject, fields: &Fields, oldest_event: Option<i64>) -> Value {
    // With no clock to go by, an event's age is the surest sign of how long the object has existed.
    let oldest_event =
        oldest_event.map(|age| format!("{}d{}m{}s", age / 86_400, age % 86_400 / 60, age % 60));
    let created = (oldest_event.as_deref())
        .or(fields.value("CreationTimestamp"))
        .or(fields.value("Start Time"));
    let deleted = fields.value("Status").map(|status| {
        let lasted = status.strip_prefix("Terminating");
        lasted.map(|rest| rest.trim_start_matches(" (lasts ").trim_end_matches(')'))
    });
    let finalizers = fields
        .value("Finalizers")
        .map(|names| list(names.trim_matches(['[', ']']).split_whitespace()));
    let owners = fields
        .value("Controlled By")
        .and_then(|owner| owner.split_once('/'))
        .map(|(kind, name)| list([whole! {"kind": kind, "name": name}]));
    let shows_owners = fields.has("Name") && (fields.has("Containers") || owners.is_some());
    let named = |name: &str| if_shown(Some(name).filter(|name| !name.is_empty()));
    partial! {
        "annotations": if_shown(fields.pairs("Annotations", ':')),
        "creationTimestamp": if_shown(created),
        "deletionTimestamp": if_shown(deleted),
        "finalizers": if_shown(finalizers),
        "labels": if_shown(fields.pairs("Labels", '=')),
        "name": named(&subject.name),
        "namespace": named(&subject.namespace),
        "ownerReferences": if_shown(shows_owners.then_some(owners)),
    }
}

fn conditions(field: &Field) -> Value {
    let condition = |cells: Vec<&str>| {
        let words: Vec<_> = if cells.len() == 1 {
            cells[0].split(' ').collect()
        } else {
            cells
        };
        let [kind, status, rest @ ..] = &words[..] else {
            return None;
        };
        let is_time = |cell: &&str| Stamp::parse(cell).is_some();
        let mut texts = rest.iter().copied().filter(|cell| !is_time(cell));
        let (reason, message) = (texts.next(), texts.collect::<Vec<_>>().join(" "));
        Some(whole! {
            "lastTransitionTime": if_shown(rest.iter().copied().rfind(is_time)),
            "message": if_shown(Some(message).filter(|text| !text.is_empty())),
            "reason": if_shown(reason),
            "status": *status,
            "type": *kind,
        })
    };
    list(field.rows().filter_map(condition))
}
