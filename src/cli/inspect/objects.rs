//! `inspect get` and `inspect describe`

use std::io::{self, Write};
use std::sync::{Arc, Mutex};

use rayon::prelude::*;
use serde_json::{Value as Json, json};

use super::{Input, ObjectsOnly};
use crate::bundle::{Bundle, EntityId, KindId};
use crate::cli::args::inspect::{Objects, Question, Shape};
use crate::cli::{Failure, Status, output};
use crate::engine::{Watcher, lock};
use crate::evidence::lossy;
use crate::input::Placement;
use crate::inspect::get::{self, Layout, Query};
use crate::inspect::{self, EventsByName};
use crate::kubectl::Detail;
use crate::report::{printable, write_columns, write_json, write_messages};
use crate::secret::{self, Known, REDACTED, Setting};
use crate::segment::{Form, Segment};

fn query<'a>(input: &'a Input, objects: &'a Objects) -> Query<'a> {
    Query {
        words: &objects.words,
        takes_prefix: matches!(input.arguments.question, Some(Question::Describe(_))),
        namespace: input.namespace(),
        selector: objects.selector.clone(),
    }
}

pub(super) fn get(
    input: &Input,
    objects: &Objects,
    shape: Option<Shape>,
    shows_labels: bool,
) -> Result<Status, Failure> {
    if let [only] = &objects.words[..]
        && matches!(only.as_str(), "events" | "event" | "ev")
        && matches!(shape, None | Some(Shape::Wide))
    {
        return super::events(input, None, &[]);
    }
    let (bundle, query) = (input.bundle(&ObjectsOnly)?, query(input, objects));
    let mut found = get::find(bundle, &query)?;
    found.retain(|(_, ids)| !ids.is_empty());
    let mut ids = found.iter().flat_map(|(_, ids)| ids.iter().copied());
    let layout = Layout {
        is_wide: shape == Some(Shape::Wide),
        shows_labels,
        shows_namespace: input.arguments.all_namespaces,
        shows_kind: found.len() > 1,
    };
    output::deliver(None, |out| match shape {
        Some(Shape::Json | Shape::Yaml) => {
            let (ids, redact) = (Vec::from_iter(ids), input.redacts());
            let documents = ids
                .into_par_iter()
                .map(|id| get::document(bundle.body(id), redact));
            let mut items: Vec<_> = documents.collect();
            let document = match items.len() {
                1 if query.names_one() => items.remove(0),
                _ => {
                    json!({"apiVersion": "v1", "items": items, "kind": "List", "metadata": {"resourceVersion": ""}})
                }
            };
            match shape {
                Some(Shape::Json) => write_json(&document, &mut &mut *out),
                _ => write_yaml(&document, out),
            }
        }
        Some(Shape::Name) => {
            ids.try_for_each(|id| writeln!(out, "{}", printable(&get::qualified_name(bundle, id))))
        }
        _ => write_tables(input, bundle, &found, layout, out),
    })
}

fn write_tables(
    input: &Input,
    bundle: &Bundle,
    found: &[(KindId, Vec<EntityId>)],
    layout: Layout,
    out: &mut dyn Write,
) -> io::Result<()> {
    if found.is_empty() {
        output::note("No resources found.");
    }
    for ((kind, ids), position) in found.iter().zip(0..) {
        let mut rows = get::table(bundle, *kind, ids, layout);
        // A name or a number alone gives no secret away.
        for cell in rows
            .iter_mut()
            .flatten()
            .filter(|cell| input.redacts() && cell.contains([' ', '=', '@']))
        {
            *cell = secret::hidden(cell, Setting::Quotation, &Known::default(), REDACTED);
        }
        out.write_all(if position > 0 { b"\n" } else { b"" })?;
        write_columns(&rows, out)?;
    }
    Ok(())
}

fn write_yaml(document: &Json, out: &mut dyn Write) -> io::Result<()> {
    write_lines(
        &serde_saphyr::to_string(document).map_err(io::Error::other)?,
        out,
    )
}

fn write_lines(text: &str, out: &mut dyn Write) -> io::Result<()> {
    text.lines()
        .try_for_each(|line| writeln!(out, "{}", printable(line)))
}

/// An object that came as a description is shown as it came, and any other as YAML.
pub(super) fn describe(input: &Input, objects: &Objects) -> Result<Status, Failure> {
    let descriptions = Descriptions::default();
    let bundle = input.bundle(&descriptions)?;
    let found = get::find(bundle, &query(input, objects))?;
    let ids: Vec<_> = found.into_iter().flat_map(|(_, ids)| ids).collect();
    if ids.is_empty() {
        output::note("No resources found.");
    }
    let events = EventsByName::new(bundle);
    output::deliver(None, |out| {
        for (&id, position) in ids.iter().zip(0..) {
            out.write_all(if position > 0 { b"\n\n" } else { b"" })?;
            match descriptions.of(bundle, id) {
                Some(text) if input.redacts() => write_lines(
                    &secret::hidden(&text, Setting::Message, &Known::default(), REDACTED),
                    out,
                ),
                Some(text) => write_lines(&text, out),
                None => write_with_events(input, (bundle, &events), id, out),
            }?;
        }
        Ok(())
    })
}

fn write_with_events(
    input: &Input,
    (bundle, events): (&Bundle, &EventsByName),
    id: EntityId,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut document = get::document(bundle.body(id), input.redacts());
    if let Some(metadata) = document.get_mut("metadata").and_then(Json::as_object_mut) {
        metadata.remove("managedFields");
    }
    write_yaml(&document, out)?;
    let named = bundle.named(bundle.identity(id));
    let namespace = Some(named.namespace).filter(|it| !it.is_empty());
    let events = events.about(named.name, namespace, |kind| {
        kind.eq_ignore_ascii_case(named.kind)
    });
    if bundle.events.is_empty() {
        return writeln!(out, "\nEvents: <not collected>");
    } else if events.is_empty() {
        return writeln!(out, "\nEvents: <none>");
    }
    writeln!(out, "\nEvents:")?;
    let rows = inspect::event_rows(&input.redacted(events));
    write_messages(&rows, output::screen(), out)
}

/// The output of `kubectl describe` in the input, by its file and its first line.
#[derive(Default)]
struct Descriptions(Mutex<std::collections::BTreeMap<(Arc<str>, u64), String>>);

impl Watcher for Descriptions {
    fn sees(&self, file: (&Arc<str>, &Placement), segment: &Segment) -> bool {
        if let Segment::Object(region) = segment
            && region.form == Form::Describe
        {
            // A line that was joined to another leaves a bare CR LF behind.
            let text = lossy(&region.bytes)
                .replace("\r\n", "")
                .trim_end()
                .to_owned();
            lock(&self.0).insert((file.0.clone(), region.line), text);
        }
        ObjectsOnly.sees(file, segment)
    }
}

impl Descriptions {
    fn of(&self, bundle: &Bundle, id: EntityId) -> Option<String> {
        // That of a Secret may show a token, under any name.
        let object = bundle
            .object(id)
            .filter(|it| it.detail == Detail::Described && it.body.text_at("kind") != "Secret")?;
        let all = lock(&self.0);
        let above = all.range((object.source.clone(), 0)..=(object.source.clone(), object.line));
        { above }.next_back().map(|(_, text)| text.clone())
    }
}
