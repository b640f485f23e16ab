//! Says whose each line is, from its prefix, its captures or its file's name.

use std::cell::OnceCell;
use std::sync::Arc;

use foldhash::HashMap;

use super::directory::{Directory, Named};
use super::file_names::FileName;
use super::generated;
use super::health::own_health;
use super::identity::{EntityId, KindId, SubjectRef};
use super::objects::Objects;
use super::references::containers;
use crate::evidence::Subject;
use crate::evidence::value::Value;
use crate::scan::{Captures, Hit};

pub(super) struct Attribution<'a> {
    objects: &'a Objects,
    directory: &'a mut Directory,
    /// The pod whose log a file of each name would be: by workload, then by container.
    writers: OnceCell<HashMap<String, Option<Subject>>>,
    /// Neighbouring lines are mostly of one file.
    last_file: (String, Option<Subject>),
    /// And neighbouring hits of one subject.
    last_subject: Option<(Arc<Subject>, SubjectRef)>,
}

impl<'a> Attribution<'a> {
    pub fn new(objects: &'a Objects, directory: &'a mut Directory) -> Self {
        Self {
            objects,
            directory,
            writers: OnceCell::new(),
            last_file: Default::default(),
            last_subject: None,
        }
    }

    pub fn of_hit(&mut self, hit: &Hit) -> SubjectRef {
        match &self.last_subject {
            Some((last, found)) if Arc::ptr_eq(last, &hit.subject) && last.is_known() => {
                found.clone()
            }
            _ => {
                let found = self.of_line(&hit.subject, &hit.evidence.source, &hit.captures);
                self.last_subject = Some((hit.subject.clone(), found.clone()));
                found
            }
        }
    }

    /// Where a line's origin is unknown, its file's name or its captures may say what it is about.
    pub fn of_line(&mut self, subject: &Subject, source: &str, captures: &Captures) -> SubjectRef {
        let captured = |name: &str| {
            let found = captures.iter().find(|(key, _)| key == name);
            found.map_or("", |(_, value)| value)
        };
        let guessed = if subject.is_known() {
            self.unjoined(subject)
        } else if let Some(pod) = self.named_by_file(source) {
            Some(pod)
        } else if !captured("pod").is_empty() {
            let name = captured("pod").trim_start_matches("pod/");
            let pod = Subject::pod(captured("namespace"), name, captured("container"));
            self.unjoined(&pod).or(Some(pod))
        } else {
            let node = Subject::new("Node", "", captured("node"));
            node.is_known().then_some(node)
        };
        self.directory.mention(guessed.as_ref().unwrap_or(subject))
    }

    fn named_by_file(&mut self, source: &str) -> Option<Subject> {
        if self.last_file.0 != source {
            let stem = FileName::of(source).stem();
            let stem = ["-logs", "_logs", "-log", "_log"]
                .iter()
                .find_map(|end| stem.strip_suffix(end))
                .unwrap_or(stem);
            let pod = Subject::pod("", stem, "");
            let pod = self.unjoined(&pod).unwrap_or(pod);
            let is_object = |id: EntityId| id.position() < self.objects.all.len();
            let by_other_name = || {
                self.writers
                    .get_or_init(|| self.writers())
                    .get(stem)?
                    .clone()
            };
            let found = self
                .pod(&pod.namespace, &pod.name)
                .is_some_and(is_object)
                .then_some(pod);
            self.last_file = (source.to_owned(), found.or_else(by_other_name));
        }
        self.last_file.1.clone()
    }

    /// A name that two workloads share says nothing. Of one workload's pods, a log is most likely
    /// that of one that runs and fails.
    fn writers(&self) -> HashMap<String, Option<Subject>> {
        let mut best = HashMap::<&str, (bool, (Named, bool), _, Subject)>::default();
        for (id, body) in self.objects.of_kind(KindId::POD) {
            let pod = self
                .directory
                .named(self.directory.identities[id.position()]);
            let name =
                generated::workload_of(pod.kind, pod.name).map_or(pod.name, |(_, name)| name);
            let statuses = ["initContainerStatuses", "containerStatuses"]
                .map(|list| body.get("status").get(list).items());
            let has_run = |status: &Value| {
                !status.at("state.waiting").is_present()
                    || status.get("restartCount").as_int() > Some(0)
            };
            let health = own_health(
                KindId::POD,
                body,
                self.objects.all[id.position()].detail,
                None,
            );
            let merit = (statuses.into_iter().flatten().any(has_run), health);
            let of_containers = containers(body.get("spec"))
                .map(|each| each.text_at("name"))
                .map(|own| (own, own));
            for (key, container) in std::iter::once((name, "")).chain(of_containers) {
                let (workload, subject) = (
                    Named { name, ..pod },
                    Subject::pod(pod.namespace, pod.name, container),
                );
                let new = (container.is_empty(), (workload, false), merit, subject);
                let known = best.entry(key).or_insert_with(|| new.clone());
                if new.0 == known.0 && workload != known.1.0 {
                    known.1.1 = true;
                } else if (new.0, merit) > (known.0, known.2) {
                    *known = (
                        new.0,
                        (workload, known.1.1 && new.0 == known.0),
                        merit,
                        new.3,
                    );
                }
            }
        }
        let writer = |(key, (_, (_, is_shared), _, subject)): (&str, (_, (_, bool), _, _))| {
            (key.to_owned(), (!is_shared).then_some(subject))
        };
        best.into_iter().map(writer).collect()
    }

    fn pod(&self, namespace: &str, name: &str) -> Option<EntityId> {
        self.directory.find(Named::new("Pod", namespace, name))
    }

    /// A collector may have joined a pod's name to its namespace or its container with a dash.
    fn unjoined(&self, subject: &Subject) -> Option<Subject> {
        let name = &subject.name;
        if subject.kind != "Pod" || !subject.namespace.is_empty() || self.pod("", name).is_some() {
            return None;
        }
        name.rmatch_indices('-').find_map(|(at, _)| {
            let (head, tail) = (&name[..at], &name[at + 1..]);
            let is_namespace = |id: EntityId| {
                let identity = self.directory.identities[id.position()];
                self.directory.named(identity).namespace == head
            };
            if self.pod(head, tail).is_some_and(is_namespace) {
                return Some(Subject::pod(head, tail, ""));
            }
            let pod = self.objects.all.get(self.pod("", head)?.position())?;
            let mut containers = pod.body.at("spec.containers").items().iter();
            containers
                .any(|container| container.text_at("name") == tail)
                .then(|| Subject::pod("", head, tail))
        })
    }
}
