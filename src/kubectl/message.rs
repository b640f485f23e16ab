//! The fields of an object that text conditions see: events, conditions and container states.

use std::cell::OnceCell;
use std::sync::Arc;

use crate::evidence::Subject;
use crate::evidence::time::Stamp;
use crate::evidence::value::Value;
use crate::segment::{EventRow, Region};

/// How much of a message's start is looked up to find its line. YAML folds after about 80.
const LOOKED_UP: usize = 24;

#[derive(Debug)]
pub(crate) struct Message {
    pub subject: Arc<Subject>,
    pub text: String,
    /// An event says what happened; any other message says how the object is now.
    pub is_event: bool,
    pub count: u64,
    pub first: Option<Stamp>,
    pub last: Option<Stamp>,
    pub line: u64,
    /// Where in `text` the part starts that the input holds verbatim.
    verbatim: usize,
}

impl Message {
    fn new(subject: Arc<Subject>, label: &str, message: &str) -> Self {
        let (label, message) = (label.trim(), message.trim());
        let joiner = if label.is_empty() || message.is_empty() {
            ""
        } else {
            ": "
        };
        let text = [label, joiner, message].concat();
        Self {
            subject,
            verbatim: if message.is_empty() {
                0
            } else {
                text.len() - message.len()
            },
            text,
            is_event: false,
            count: 1,
            first: None,
            last: None,
            line: 0,
        }
    }

    pub(super) fn of_row(row: &EventRow, subject: &Subject, line: u64) -> Self {
        let cell = String::from_utf8_lossy;
        let label = format!("{} {}", cell(row.severity), cell(row.reason));
        let message = cell(row.message);
        let (container, message) = without_field_path(&message);
        let subject = Subject {
            container: container.to_owned(),
            ..subject.clone()
        };
        Self {
            is_event: true,
            count: cell(row.count).parse().unwrap_or(1),
            first: Stamp::parse(&cell(row.first_age)),
            last: Stamp::parse(&cell(row.age)),
            line,
            ..Self::new(subject.into(), &label, message)
        }
    }

    pub(super) fn on_line(self, line: u64) -> Self {
        Self { line, ..self }
    }

    pub(super) fn stands_whole_in(&self, text: &str) -> bool {
        text.contains(&self.text[self.verbatim..])
    }

    pub(super) fn line_in(&self, region: &Region) -> Option<u64> {
        let start = self.text[self.verbatim..]
            .split(['"', '\'', '\n', '<', '>'])
            .next()?
            .as_bytes();
        let offset = memchr::memmem::find(&region.bytes, &start[..start.len().min(LOOKED_UP)])?;
        Some(region.line + memchr::memchr_iter(b'\n', &region.bytes[..offset]).count() as u64)
    }
}

/// From 1.35, kubectl puts `spec.containers{web}: ` before the message. Returns the container too.
fn without_field_path(message: &str) -> (&str, &str) {
    let split = || {
        let (path, rest) = message.strip_prefix("spec.")?.split_once(": ")?;
        let (list, container) = path.strip_suffix('}')?.split_once('{')?;
        list.ends_with("ontainers").then_some((container, rest))
    };
    split().unwrap_or(("", message))
}

pub(super) fn collect(object: &Value, subject: &Subject, messages: &mut Vec<Message>) {
    if subject.kind == "Event" {
        messages.push(of_event(object));
    } else {
        below(
            object.get("status"),
            "status",
            &About::new(subject, None),
            messages,
        );
    }
}

pub(super) fn of_fragment(fragment: &Value) -> Vec<Message> {
    let mut messages = Vec::new();
    below(
        fragment,
        "",
        &About::new(&Subject::default(), None),
        &mut messages,
    );
    messages
}

fn first_time(object: &Value, paths: &[&str]) -> Option<Stamp> {
    paths
        .iter()
        .find_map(|path| Stamp::parse(object.text_at(path)))
}

fn of_event(event: &Value) -> Message {
    let either = |old, new| {
        Some(event.at(old))
            .filter(|value| value.is_present())
            .unwrap_or(event.at(new))
    };
    let about = either("involvedObject", "regarding");
    let container = about
        .text_at("fieldPath")
        .split(['{', '}'])
        .nth(1)
        .unwrap_or("");
    let subject = Subject {
        container: container.to_owned(),
        ..Subject::new(
            about.text_at("kind"),
            about.text_at("namespace"),
            about.text_at("name"),
        )
        .served_as(about.text_at("apiVersion"))
    };
    let label = format!("{} {}", event.text_at("type"), event.text_at("reason"));
    Message {
        is_event: true,
        count: either("count", "series.count")
            .as_int()
            .map_or(1, |count| (count as u32).max(1).into()),
        first: first_time(event, &["firstTimestamp", "eventTime"]),
        last: event_time(event),
        ..Message::new(
            subject.into(),
            &label,
            either("message", "note").as_text().unwrap_or(""),
        )
    }
}

fn event_time(event: &Value) -> Option<Stamp> {
    first_time(
        event,
        &[
            "series.lastObservedTime",
            "lastTimestamp",
            "eventTime",
            "metadata.creationTimestamp",
        ],
    )
}

/// An object or one of its containers. Its messages, if it has any, share one subject.
struct About<'a> {
    object: &'a Subject,
    container: Option<&'a str>,
    subject: OnceCell<Arc<Subject>>,
}

impl<'a> About<'a> {
    fn new(object: &'a Subject, container: Option<&'a str>) -> Self {
        Self {
            object,
            container,
            subject: OnceCell::new(),
        }
    }

    fn subject(&self) -> Arc<Subject> {
        let new = || Subject {
            container: self.container.unwrap_or(&self.object.container).to_owned(),
            ..self.object.clone()
        };
        self.subject.get_or_init(|| new().into()).clone()
    }
}

fn below(value: &Value, key: &str, about: &About, messages: &mut Vec<Message>) {
    for item in value.items() {
        if key.ends_with("ontainerStatuses") {
            let container = About::new(about.object, Some(item.text_at("name")));
            below(item, "", &container, messages);
        } else {
            below(item, key, about, messages);
        }
    }
    if value.entries().is_empty() {
        return;
    }
    let [reason, message] = ["reason", "message"].map(|key| value.get(key).as_text().unwrap_or(""));
    if key == "conditions" && !message.is_empty() {
        let kind = Some(value.text_at("type")).filter(|kind| !kind.is_empty());
        let label = kind.map_or(reason.to_owned(), |kind| {
            format!("{kind}={} {reason}", value.get("status"))
        });
        let mut condition = Message::new(about.subject(), &label, message);
        // OLM lists the phases that an object went through under this name.
        if kind.is_none() {
            (condition.is_event, condition.last) =
                (true, first_time(value, &["lastTransitionTime"]));
        }
        messages.push(condition);
    } else if !message.is_empty() || (!matches!(reason, "" | "Completed") && key != "conditions") {
        messages.push(Message {
            last: first_time(value, &["finishedAt"]),
            ..Message::new(about.subject(), reason, message)
        });
    }
    for (key, child) in value.entries() {
        if matches!(child, Value::Map(_) | Value::List(_)) {
            below(child, key, about, messages);
        }
    }
}

/// The last moment that the object records, which the capture cannot precede.
pub(crate) fn latest_time(object: &Value) -> Option<Stamp> {
    if object.text_at("kind") == "Event" {
        return event_time(object);
    }
    let status = object.get("status");
    let conditions = status.get("conditions").items().iter();
    let conditions = conditions.flat_map(|condition| {
        ["lastTransitionTime", "lastHeartbeatTime"].map(|key| condition.get(key))
    });
    let containers = status
        .get("containerStatuses")
        .items()
        .iter()
        .flat_map(|container| {
            [
                "state.running.startedAt",
                "state.terminated.finishedAt",
                "lastState.terminated.finishedAt",
            ]
            .map(|path| container.at(path))
        });
    // The API writes times in UTC and in one width, so only the greatest such text is parsed.
    let (mut greatest, mut latest) = ("", None);
    let times = conditions
        .chain(containers)
        .chain([object.at("metadata.creationTimestamp")]);
    for time in times.filter_map(Value::as_text) {
        if time.len() == "2006-01-02T15:04:05Z".len() && time.ends_with('Z') {
            greatest = greatest.max(time);
        } else {
            latest = latest.max(Stamp::parse(time));
        }
    }
    latest
        .max(Stamp::parse(greatest))
        .filter(|time| matches!(time, Stamp::At(_)))
}
