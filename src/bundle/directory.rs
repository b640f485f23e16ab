//! Gives an id to every object and to all else that the input names, and finds them again.

use std::sync::Arc;

use foldhash::HashMap;

use super::identity::{EntityId, Identity, KindId, KindTable, Names, Namespace, SubjectRef};
use crate::evidence::Subject;
use crate::kubectl::Kinds;

pub(super) struct Directory {
    pub names: Names,
    pub kinds: KindTable,
    pub identities: Vec<Identity>,
    /// Of the objects and what they refer to, the first that has each name. Most names have one.
    firsts: Vec<Option<EntityId>>,
    /// The others. Under `Namespace::All` stands the first of those of each kind and name.
    namesakes: HashMap<Identity, EntityId>,
    /// What only lines and events name. These are too unsure to complete another mention.
    mentioned: HashMap<Identity, EntityId>,
}

impl Directory {
    /// With room for this many objects and their owners.
    pub fn new(kinds: Arc<Kinds>, objects: usize) -> Self {
        Self {
            names: Names::with_capacity(2 * objects),
            kinds: KindTable::new(kinds),
            identities: Vec::new(),
            firsts: Vec::new(),
            namesakes: HashMap::default(),
            mentioned: HashMap::default(),
        }
    }

    pub fn identify(&mut self, named: Named) -> Identity {
        let kind = self.kinds.intern(named.kind, named.group);
        let namespace = match self.names.intern(named.namespace) {
            _ if self.kinds.info(kind).is_cluster_scoped => Namespace::ClusterScoped,
            Some(name) => Namespace::Named(name),
            None => Namespace::Unknown,
        };
        Identity {
            kind,
            namespace,
            name: self.names.intern(named.name),
        }
    }

    pub fn add(&mut self, named: Named) -> EntityId {
        let (identity, id) = (self.identify(named), EntityId::at(self.identities.len()));
        self.identities.push(identity);
        let Some(name) = identity.name else { return id };
        self.firsts
            .resize(self.firsts.len().max(name.position() + 1), None);
        if *self.firsts[name.position()].get_or_insert(id) != id {
            for namespace in [identity.namespace, Namespace::All] {
                self.namesakes
                    .entry(Identity {
                        namespace,
                        ..identity
                    })
                    .or_insert(id);
            }
        }
        id
    }

    /// The first listed entity of this name. One whose namespace is unknown may be in any.
    pub fn find(&self, named: Named) -> Option<EntityId> {
        let name = self.names.get(named.name)?;
        let first = (*self.firsts.get(name.position())?)?;
        let (own, kinds) = (
            self.identities[first.position()],
            self.kinds.meant_by(named.kind, named.group),
        );
        let is_there = |own| named.namespace.is_empty() || self.names.text(own) == named.namespace;
        if kinds.contains(&own.kind) && own.namespace.name().is_none_or(is_there) {
            return Some(first);
        }
        let namespaces = match named.namespace {
            "" => [Some(Namespace::All), None, None],
            namespace => [
                Some(Namespace::Unknown),
                Some(Namespace::ClusterScoped),
                self.names.get(namespace).map(Namespace::Named),
            ],
        };
        let of_kind = |kind: KindId| {
            let listed = move |namespace| {
                self.namesakes.get(&Identity {
                    kind,
                    namespace,
                    name: Some(name),
                })
            };
            namespaces.into_iter().flatten().filter_map(listed)
        };
        kinds.into_iter().flat_map(of_kind).min().copied()
    }

    /// Fills in what the objects know of a subject, and gives it an id if they know nothing.
    pub fn mention(&mut self, subject: &Subject) -> SubjectRef {
        let found = self.find(subject.into());
        let identity = match found.map(|id| self.identities[id.position()]) {
            Some(known) if known.namespace != Namespace::Unknown => known,
            Some(known) => Identity {
                kind: known.kind,
                ..self.identify(subject.into())
            },
            None => self.identify(subject.into()),
        };
        let new = |_| {
            *self.mentioned.entry(identity).or_insert_with(|| {
                self.identities.push(identity);
                EntityId::at(self.identities.len() - 1)
            })
        };
        SubjectRef {
            identity,
            entity: found.or_else(|| identity.name.map(new)),
            container: subject.container.as_str().into(),
        }
    }

    /// A pod that the objects or the lines have already named.
    pub fn look_up(&self, pod: &Subject) -> Option<SubjectRef> {
        let namespace = self
            .names
            .get(&pod.namespace)
            .map_or(Namespace::Unknown, Namespace::Named);
        let identity = Identity {
            kind: KindId::POD,
            namespace,
            name: self.names.get(&pod.name),
        };
        let id = self
            .find(pod.into())
            .or_else(|| self.mentioned.get(&identity).copied())?;
        Some(SubjectRef {
            identity: self.identities[id.position()],
            entity: Some(id),
            container: pod.container.as_str().into(),
        })
    }

    pub fn is_only_mentioned(&self, id: EntityId) -> bool {
        self.mentioned.get(&self.identities[id.position()]) == Some(&id)
    }

    pub fn named(&self, identity: Identity) -> Named<'_> {
        let text = |name: Option<_>| name.map_or("", |name| self.names.text(name).as_str());
        let kind = self.kinds.info(identity.kind);
        Named {
            kind: &kind.name,
            group: &kind.group,
            namespace: text(identity.namespace.name()),
            name: text(identity.name),
        }
    }
}

/// An identity as text gives it. What the text does not say is empty.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Named<'t> {
    pub kind: &'t str,
    pub group: &'t str,
    pub namespace: &'t str,
    pub name: &'t str,
}

impl<'t> Named<'t> {
    pub fn new(kind: &'t str, namespace: &'t str, name: &'t str) -> Self {
        Self {
            kind,
            group: "",
            namespace,
            name,
        }
    }
}

impl<'t> From<&'t Subject> for Named<'t> {
    fn from(subject: &'t Subject) -> Self {
        Self {
            group: &subject.group,
            ..Self::new(&subject.kind, &subject.namespace, &subject.name)
        }
    }
}
