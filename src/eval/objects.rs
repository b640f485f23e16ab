//! Finds the objects that fit a condition, through indexes, and remembers where none does.

use std::borrow::Cow;
use std::cell::RefCell;

use foldhash::HashMap;

use super::bindings::Bindings;
use super::cel::Evaluator;
use super::context::Context;
use super::merge::merged;
use super::plan::{self, Filter};
use super::scope::Purpose;
use crate::bundle::{Bundle, EntityId, Health, KindId, Namespace, Span, Target};
use crate::evidence::truth::Truth;
use crate::evidence::value::Value;
use crate::signature::{Each, Expr, ObjectCondition, Same};

/// Up to this many objects of a kind are tried one by one.
const FEW: usize = 8;

/// Takes an object that fits, with its variables bound, and says whether it wants another.
pub(super) type Fit<'f, 'a> = &'f mut dyn FnMut(EntityId, &mut Bindings<'a>) -> bool;

/// One object condition, prepared for one bundle.
pub(super) struct ObjectSearch<'a> {
    condition: &'a ObjectCondition,
    kinds: Vec<KindSearch<'a>>,
    /// For each kind as it is written, the kinds of the input that it means.
    written: Vec<Vec<KindId>>,
    inputs: Vec<&'a Expr>,
}

/// The values on which a search depends; `None` for one that is unbound.
type Inputs = Vec<Option<Value>>;

struct KindSearch<'a> {
    kind: KindId,
    /// `None` if the kind has few objects.
    filter: Option<Filter<'a>>,
    known: RefCell<HashMap<(Among, Inputs), Known>>,
}

/// Which objects of a kind are looked at.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Among {
    namespace: Namespace,
    purpose: Purpose,
    /// Only those that a line of unknown origin may be about.
    only_suspects: bool,
}

/// What an earlier search with the same inputs found.
#[derive(Clone, Copy)]
struct Known {
    first_fit: Option<EntityId>,
    met_unknown: bool,
}

/// One search on its way.
struct Attempt<'t, 'a> {
    context: &'t Context<'a>,
    condition: &'a ObjectCondition,
    fit: Fit<'t, 'a>,
    /// The search for a signature's solutions has no use for "unknown".
    wants_unknown: bool,
    first_fit: Option<EntityId>,
    met_unknown: bool,
    is_done: bool,
}

impl<'a> ObjectSearch<'a> {
    pub fn new(condition: &'a ObjectCondition, bundle: &Bundle) -> Self {
        let meant = |kind: &String| bundle.kinds_meant_by(kind).into_vec();
        let written: Vec<_> = condition.kinds.iter().map(meant).collect();
        let search = |&kind: &KindId| {
            let count = bundle.spans(kind, Namespace::All)[0].ids().len();
            (count > 0).then(|| KindSearch {
                kind,
                filter: (count > FEW).then(|| Filter::new(condition, kind)),
                known: RefCell::default(),
            })
        };
        let kinds: Vec<_> = written.iter().flatten().filter_map(search).collect();
        let is_large = kinds.iter().any(|kind| kind.filter.is_some());
        Self {
            condition,
            inputs: if is_large {
                plan::inputs(condition)
            } else {
                Vec::new()
            },
            kinds,
            written,
        }
    }

    /// Offers each fit. Returns whether the input leaves open that something else would fit.
    pub fn run(
        &self,
        context: &Context<'a>,
        purpose: Purpose,
        bindings: &mut Bindings<'a>,
        fit: Fit<'_, 'a>,
    ) -> bool {
        let (bundle, same) = (context.bundle, self.condition.same);
        let namespace = match bindings.subject.namespace() {
            named @ Namespace::Named(_) if same != Same::Cluster => named,
            _ => Namespace::All,
        };
        let is_collected = |&kind: &KindId| bundle.is_collected(kind, namespace);
        let are_collected = self.condition.kinds.iter().all(|kind| kind != "*")
            && self
                .written
                .iter()
                .all(|meant| meant.iter().any(is_collected));
        let mut attempt = Attempt {
            context,
            condition: self.condition,
            fit,
            wants_unknown: purpose != Purpose::Find,
            first_fit: None,
            met_unknown: false,
            is_done: false,
        };
        let is_relative = matches!(same, Same::Log | Same::Subject | Same::Related)
            && !bindings.proofs.is_empty();
        let is_wanted = |&id: &EntityId| {
            let kind = bundle.identity(id).kind;
            bundle.object(id).is_some() && self.kinds.iter().any(|each| each.kind == kind)
        };
        let is_complete = match bindings.subject.entity {
            _ if same == Same::Target => {
                let host = bindings.read("host").cloned();
                let target = bundle.target(
                    host.as_ref().and_then(|host| host.as_text()),
                    &bindings.subject,
                );
                if let Target::Inside(id) = target {
                    let pods = bundle
                        .pods_of(&bundle.subject(id))
                        .iter()
                        .copied()
                        .filter(|&pod| pod != id);
                    attempt.try_all(std::iter::once(id).chain(pods).filter(is_wanted), bindings);
                }
                match target {
                    Target::Inside(id) => bundle.object(id).is_some() && are_collected,
                    other => other != Target::Elsewhere,
                }
            }
            Some(id) if is_relative => {
                if same != Same::Related {
                    attempt.try_all(Some(id).filter(is_wanted), bindings);
                } else if !self.kinds.is_empty() {
                    attempt.try_all(bundle.related(id).into_iter().filter(is_wanted), bindings);
                }
                bundle.object(id).is_some() && (same != Same::Related || are_collected)
            }
            _ => {
                let among = Among {
                    namespace,
                    purpose,
                    only_suspects: is_relative,
                };
                for kind in &self.kinds {
                    self.search_kind(kind, among, &mut attempt, bindings);
                }
                are_collected && !is_relative
            }
        };
        attempt.met_unknown || !is_complete
    }

    fn search_kind(
        &self,
        search: &KindSearch<'a>,
        among: Among,
        attempt: &mut Attempt<'_, 'a>,
        bindings: &mut Bindings<'a>,
    ) {
        let context = attempt.context;
        let mut spans = context.bundle.spans(search.kind, among.namespace);
        let is_among = |&id: &EntityId| among.admits(id, context.bundle);
        let Some(filter) = search.filter.as_ref().filter(|_| !attempt.is_done) else {
            return attempt.try_all(
                spans.into_iter().flat_map(Span::ids).filter(is_among),
                bindings,
            );
        };
        let mut evaluator = Evaluator { context, bindings };
        let input = |input: &&'a Expr| {
            let value = evaluator.value(input).into_owned();
            (value != Value::Null || !evaluator.is_unbound(input)).then_some(value)
        };
        let key = (among, self.inputs.iter().map(input).collect());
        if let Some(known) = search.known.borrow().get(&key) {
            attempt.met_unknown |= known.met_unknown;
            let Some(first) = known.first_fit else { return };
            spans = spans.map(|span| span.starting_at(first));
        }
        let met_unknown = std::mem::take(&mut attempt.met_unknown);
        attempt.first_fit = None;
        if let Some(candidates) = filter.candidates(&mut evaluator) {
            let within = |lists: &[&'_ [EntityId]], found: &mut dyn FnMut(EntityId) -> bool| {
                let parts = lists
                    .iter()
                    .flat_map(|ids| spans.map(|span| span.narrow(ids)));
                merged(parts).filter(is_among).all(found)
            };
            within(&candidates.possible, &mut |id| {
                attempt.try_one(id, bindings)
            });
            // These cannot fit, so one for which that is unknown is enough.
            if attempt.wants_unknown && !attempt.met_unknown {
                within(&candidates.doubtful, &mut |id| {
                    attempt.try_one(id, bindings) && !attempt.met_unknown
                });
            }
        } else {
            attempt.try_all(
                spans.into_iter().flat_map(Span::ids).filter(is_among),
                bindings,
            );
        }
        search.known.borrow_mut().entry(key).or_insert(Known {
            first_fit: attempt.first_fit,
            met_unknown: attempt.met_unknown,
        });
        attempt.met_unknown |= met_unknown;
    }
}

impl Among {
    /// Of a line whose origin is unknown, anything that is not well may be the subject.
    fn admits(self, id: EntityId, bundle: &Bundle) -> bool {
        !self.only_suspects
            || bundle.identity(id).name.is_none()
            || (self.purpose != Purpose::Clear && bundle.health(Some(id)) != Health::Healthy)
    }
}

impl<'a> Attempt<'_, 'a> {
    fn try_all(&mut self, ids: impl IntoIterator<Item = EntityId>, bindings: &mut Bindings<'a>) {
        ids.into_iter().all(|id| self.try_one(id, bindings));
    }

    /// Returns whether to go on.
    fn try_one(&mut self, id: EntityId, bindings: &mut Bindings<'a>) -> bool {
        if !self.is_done {
            let mark = bindings.mark();
            bindings.bind(
                &self.condition.name,
                Cow::Borrowed(self.context.bundle.body(id)),
            );
            self.try_items(id, &self.condition.each, bindings);
            bindings.rewind(mark);
        }
        !self.is_done
    }

    /// Binds the `each` variables in every combination.
    fn try_items(&mut self, id: EntityId, each: &'a [Each], bindings: &mut Bindings<'a>) {
        let mut evaluator = Evaluator {
            context: self.context,
            bindings,
        };
        let Some((first, rest)) = each.split_first() else {
            let predicate = self.condition.predicate.as_ref();
            match predicate.map_or(Truth::True, |predicate| evaluator.holds(predicate)) {
                Truth::True => {
                    self.first_fit.get_or_insert(id);
                    self.is_done = !(self.fit)(id, bindings);
                }
                Truth::Unknown => self.met_unknown = true,
                Truth::False => {}
            }
            return;
        };
        let Some(items) = evaluator.items(&first.list) else {
            return self.met_unknown = true;
        };
        for (item, index) in items.into_iter().zip(0..) {
            let mark = bindings.mark();
            bindings.bind(&first.item, item);
            bindings.bind(&first.index, Cow::Owned(Value::from(index)));
            self.try_items(id, rest, bindings);
            bindings.rewind(mark);
            if self.is_done {
                break;
            }
        }
    }
}
