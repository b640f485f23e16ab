//! The events of a bundle, whichever form they came in.

use foldhash::HashMap;

use super::Absent;
use super::names::{Resource, absent, may_be_in, require_namespace};
use super::timeline::entry;
use crate::bundle::{Bundle, Event};
use crate::evidence::Subject;
use crate::evidence::time::age;
use crate::report::{Entry, EntryKind};

/// Oldest first. `about` takes in what that object owns.
pub(crate) fn events(
    bundle: &Bundle,
    namespace: Option<&str>,
    about: Option<&Resource>,
) -> Result<Vec<Entry>, Absent> {
    require_namespace(bundle, namespace)?;
    if bundle.events.is_empty() {
        return Err(Absent("the input holds no events".to_owned()));
    }
    let all = bundle.events.iter();
    let here = all.filter(|event| may_be_in(&event.subject.namespace, namespace));
    let Some(Resource { kind, name }) = about else {
        return Ok(entries(bundle, here));
    };
    let kind = kind.as_deref().map(|typed| {
        let typed = typed.split('.').next().unwrap_or(typed);
        bundle
            .known_kinds()
            .of_resource(&typed.to_lowercase())
            .map_or(typed, |known| known)
    });
    let is_of_kind = |own: &str| kind.is_none_or(|kind| kind.eq_ignore_ascii_case(own));
    let found = EventsByName::new(bundle).about(name, namespace, is_of_kind);
    if !found.is_empty() {
        return Ok(found);
    }
    let objects = bundle
        .all_objects()
        .map(|id| bundle.named(bundle.identity(id)));
    let objects = objects.filter(|it| is_of_kind(it.kind) && may_be_in(it.namespace, namespace));
    let subjects = here
        .map(|event| &event.subject)
        .filter(|it| is_of_kind(&it.kind));
    let names: Vec<_> = objects
        .map(|it| it.name)
        .chain(subjects.map(|it| &*it.name))
        .collect();
    match names.contains(&name.as_str()) {
        true => Ok(Vec::new()),
        false => Err(absent(kind.unwrap_or("object"), name, names)),
    }
}

/// Each event under the name of its subject and that of the subject's workload, with that kind.
pub(crate) struct EventsByName<'b> {
    bundle: &'b Bundle,
    events: HashMap<&'b str, Vec<(&'b str, &'b Event)>>,
}

impl<'b> EventsByName<'b> {
    pub fn new(bundle: &'b Bundle) -> Self {
        let mut events = HashMap::<_, Vec<_>>::default();
        for event in &bundle.events {
            let owner = (bundle.find(&event.subject))
                .map(|id| bundle.named(bundle.workload_of(&bundle.subject(id))));
            for named in owner.into_iter().chain([(&*event.subject).into()]) {
                events
                    .entry(named.name)
                    .or_default()
                    .push((named.kind, event));
            }
        }
        Self { bundle, events }
    }

    /// Oldest first.
    pub fn about(
        &self,
        name: &str,
        namespace: Option<&str>,
        is_of_kind: impl Fn(&str) -> bool,
    ) -> Vec<Entry> {
        let named = self.events.get(name).into_iter().flatten();
        let fits = |(kind, event): &&(&str, &Event)| {
            is_of_kind(kind) && may_be_in(&event.subject.namespace, namespace)
        };
        entries(self.bundle, named.filter(fits).map(|&(_, event)| event))
    }
}

/// One for each event, though `describe` and `get events` may both show it.
pub(super) fn entries<'b>(bundle: &Bundle, events: impl Iterator<Item = &'b Event>) -> Vec<Entry> {
    let of_event = |event: &Event| {
        let kind = match event.text.starts_with("Warning") {
            true => EntryKind::Warning,
            false => EntryKind::Event,
        };
        let subject = match bundle.find(&event.subject) {
            Some(id) => bundle.spelled_out(&bundle.subject(id)),
            None => Subject::clone(&event.subject),
        };
        Entry {
            count: event.count,
            ..entry(bundle, (kind, event.last), subject, event.evidence())
        }
    };
    let mut all: Vec<_> = events.map(of_event).collect();
    fn key(entry: &Entry) -> impl Ord {
        let evidence = &entry.evidence;
        (
            &entry.subject,
            &evidence.text,
            entry.seconds_ago,
            &evidence.source,
            evidence.line,
        )
    }
    all.sort_by(|a, b| key(a).cmp(&key(b)));
    all.dedup_by(|other, kept| {
        let is_copy = other.subject == kept.subject && other.evidence.text == kept.evidence.text;
        kept.count = if is_copy {
            kept.count.max(other.count)
        } else {
            kept.count
        };
        is_copy
    });
    all.sort_by_cached_key(|entry| {
        let place = (entry.evidence.source.clone(), entry.evidence.line);
        (
            std::cmp::Reverse(entry.seconds_ago.unwrap_or(i64::MAX)),
            place,
        )
    });
    all
}

/// A heading and rows, in the columns of `kubectl events`.
pub(crate) fn event_rows(events: &[Entry]) -> Vec<Vec<String>> {
    let namespaces = || {
        events
            .iter()
            .map(|event| &event.subject.namespace)
            .filter(|it| !it.is_empty())
    };
    let shows_namespace = namespaces().any(|namespace| Some(namespace) != namespaces().next());
    let row = |event: &Entry| {
        let (label, message) = event
            .evidence
            .text
            .split_once(": ")
            .unwrap_or((&event.evidence.text, ""));
        let (kind, reason) = label.split_once(' ').unwrap_or((label, ""));
        let mut seen = event.seconds_ago.map_or("<unknown>".to_owned(), age);
        if event.count > 1 {
            seen += &format!(" (x{})", event.count);
        }
        let object = format!("{}/{}", event.subject.kind, event.subject.name);
        [
            &event.subject.namespace,
            &seen,
            kind,
            reason,
            &object,
            message,
        ]
        .map(str::to_owned)
    };
    let heading = [
        "NAMESPACE",
        "LAST SEEN",
        "TYPE",
        "REASON",
        "OBJECT",
        "MESSAGE",
    ];
    let rows = std::iter::once(heading.map(str::to_owned)).chain(events.iter().map(row));
    rows.map(|row| row[usize::from(!shows_namespace)..].to_vec())
        .collect()
}
