//! Typed edges between entities, each from the one that depends to the one that it depends on.

use foldhash::HashSet;

use super::identity::EntityId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Edge {
    OwnedBy,
    RunsOn,
    /// From a pod to a claim.
    Mounts,
    /// From a claim to its volume and its class.
    StoredIn,
    /// From a pod to a Service.
    SelectedBy,
    /// From an Ingress, a Route or Endpoints to a Service.
    RoutesTo,
    /// From a pod to a Secret or a ConfigMap.
    Reads,
}

pub(super) type Link = (EntityId, Edge, EntityId);

/// The edges of each entity in one direction, in one allocation.
pub(super) struct Adjacency {
    starts: Vec<u32>,
    edges: Vec<(Edge, EntityId)>,
}

impl Adjacency {
    fn new(entities: usize, mut links: Vec<Link>) -> Self {
        links.sort_by_key(|&(from, edge, _)| (from, edge));
        let mut starts = vec![0; entities + 1];
        for (from, ..) in &links {
            starts[from.position() + 1] += 1;
        }
        for at in 0..entities {
            starts[at + 1] += starts[at];
        }
        let edges = links.into_iter().map(|(_, edge, to)| (edge, to)).collect();
        Self { starts, edges }
    }

    fn edges(&self, id: EntityId) -> &[(Edge, EntityId)] {
        let at = id.position();
        &self.edges[self.starts[at] as usize..self.starts[at + 1] as usize]
    }

    pub fn all(&self, id: EntityId) -> impl Iterator<Item = EntityId> + use<'_> {
        self.edges(id).iter().map(|&(_, other)| other)
    }

    pub fn by(&self, id: EntityId, edge: Edge) -> impl Iterator<Item = EntityId> + use<'_> {
        let edges = self.edges(id);
        let from = &edges[edges.partition_point(|&(each, _)| each < edge)..];
        let typed = from.iter().take_while(move |&&(each, _)| each == edge);
        typed.map(|&(_, other)| other)
    }

    /// The entities and all that their edges lead to, sorted.
    pub fn closure(&self, mut pending: Vec<EntityId>) -> Vec<EntityId> {
        let mut reached = HashSet::default();
        while let Some(id) = pending.pop() {
            if reached.insert(id) {
                pending.extend(self.all(id));
            }
        }
        let mut reached = Vec::from_iter(reached);
        reached.sort_unstable();
        reached
    }
}

pub(super) struct Graph {
    /// To what each depends on.
    pub up: Adjacency,
    /// To what depends on each.
    pub down: Adjacency,
}

impl Graph {
    pub fn new(entities: usize, mut links: Vec<Link>) -> Self {
        let mut seen = HashSet::with_capacity_and_hasher(links.len(), Default::default());
        links.retain(|&(from, _, to)| from != to && seen.insert((from, to)));
        let reversed = links
            .iter()
            .map(|&(from, edge, to)| (to, edge, from))
            .collect();
        Self {
            up: Adjacency::new(entities, links),
            down: Adjacency::new(entities, reversed),
        }
    }
}
