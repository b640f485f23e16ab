//! Reads from a predicate which indexes can name the objects that may satisfy it.
//!
//! `pv.spec.claimRef.name == claim.metadata.name` needs no look at any other volume.

use std::cell::OnceCell;
use std::sync::Arc;

use smallvec::SmallVec;

use super::cel::Evaluator;
use crate::bundle::{EntityId, FieldIndex, Keyed, KindId, Step, required_labels};
use crate::evidence::value::Value;
use crate::signature::{Expr, Function, ObjectCondition, Quantifier};

/// A test that every object for which the predicate is true passes.
pub(super) enum Filter<'a> {
    Everything,
    Both(Box<[Self; 2]>),
    Either(Vec<Self>),
    Lookup(Lookup<'a>),
}

pub(super) struct Lookup<'a> {
    kind: KindId,
    path: Vec<Step>,
    test: Test<'a>,
    /// Making one reads every object of the kind, so it waits until it is needed.
    index: OnceCell<Arc<FieldIndex>>,
}

/// The expressions do not depend on the object.
#[derive(Clone, Copy)]
pub(super) enum Test<'a> {
    IsPresent,
    Equals(&'a Expr),
    IsIn(&'a Expr),
    IsSelectedBy(&'a Expr),
    Selects(&'a Expr),
}

/// Sorted lists of objects, which may overlap.
#[derive(Default)]
pub(super) struct Candidates<'f> {
    /// The predicate is true of no others.
    pub possible: SmallVec<[&'f [EntityId]; 2]>,
    /// It may be unknown for these too.
    pub doubtful: SmallVec<[&'f [EntityId]; 2]>,
}

impl Candidates<'_> {
    fn size(&self) -> (usize, usize) {
        let size = |lists: &[&[EntityId]]| lists.iter().map(|ids| ids.len()).sum();
        (size(&self.possible), size(&self.doubtful))
    }
}

impl<'a> Filter<'a> {
    pub fn new(condition: &'a ObjectCondition, kind: KindId) -> Self {
        let mut planner = Planner {
            kind,
            locals: vec![(&condition.name, Some(vec![Vec::new()]))],
        };
        for each in &condition.each {
            planner
                .locals
                .push((&each.item, planner.item_paths(&each.list)));
            planner.locals.push((&each.index, None));
        }
        let predicate = condition.predicate.as_ref();
        predicate.map_or(Self::Everything, |predicate| planner.filter(predicate))
    }

    /// `None` if any object may pass.
    pub fn candidates(&self, evaluator: &mut Evaluator<'_, 'a>) -> Option<Candidates<'_>> {
        match self {
            Self::Everything => None,
            Self::Both(filters) => match filters[0].candidates(evaluator) {
                Some(first) if first.size() == (0, 0) => Some(first),
                first => (first.into_iter().chain(filters[1].candidates(evaluator)))
                    .min_by_key(Candidates::size),
            },
            Self::Either(filters) => {
                filters
                    .iter()
                    .try_fold(Candidates::default(), |mut all, filter| {
                        let more = filter.candidates(evaluator)?;
                        all.possible.extend(more.possible);
                        all.doubtful.extend(more.doubtful);
                        Some(all)
                    })
            }
            Self::Lookup(Lookup {
                kind,
                path,
                test,
                index,
            }) => {
                let bundle = evaluator.context.bundle;
                let index = index.get_or_init(|| bundle.index(*kind, path, test.keyed()));
                Some(Candidates {
                    possible: test.look_up(index, evaluator)?,
                    doubtful: [index.unknown.as_slice()].into_iter().collect(),
                })
            }
        }
    }
}

impl<'a> Test<'a> {
    fn look_up<'f>(
        self,
        index: &'f FieldIndex,
        evaluator: &mut Evaluator<'_, 'a>,
    ) -> Option<SmallVec<[&'f [EntityId]; 2]>> {
        let equal = |value: &Value| {
            let is_scalar = matches!(value, Value::Text(_) | Value::Number(_) | Value::Bool(_));
            is_scalar.then(|| index.with_value(value))
        };
        let labelled = |(name, value): &(_, _)| index.with_label(name, value);
        let one = |ids| [ids].into_iter().collect();
        match self {
            Self::IsPresent => Some(one(index.present.as_slice())),
            Self::Equals(value) => equal(&evaluator.value(value)).map(one),
            Self::IsIn(list) => evaluator
                .items(list)?
                .iter()
                .map(|item| equal(item))
                .collect(),
            Self::IsSelectedBy(selector) => {
                let selector = evaluator.value(selector);
                let required = required_labels(&selector).entries().iter();
                let required = required.filter(|(_, value)| value.is_present());
                required.map(labelled).min_by_key(|ids| ids.len()).map(one)
            }
            Self::Selects(labels) => {
                let labels =
                    Some(evaluator.value(labels)).filter(|labels| **labels != Value::Unknown)?;
                let requiring = labels.entries().iter().map(labelled);
                Some(requiring.chain([index.present.as_slice()]).collect())
            }
        }
    }

    fn keyed(self) -> Keyed {
        match self {
            Self::IsPresent => Keyed::Presence,
            Self::IsSelectedBy(_) => Keyed::Labels,
            Self::Selects(_) => Keyed::Selector,
            _ => Keyed::Scalar,
        }
    }
}

/// The places in the object from which a value may come.
type Paths = Vec<Vec<Step>>;

struct Planner<'a> {
    kind: KindId,
    /// The variables that depend on the object, with their places if they are plain fields of it.
    locals: Vec<(&'a str, Option<Paths>)>,
}

impl<'a> Planner<'a> {
    fn filter(&mut self, expr: &'a Expr) -> Filter<'a> {
        use Function as F;
        let (function, parts) = match expr {
            Expr::Call(function, parts) => (*function, parts.as_slice()),
            Expr::Matches(text, _) => return self.lookup(self.paths(text), Test::IsPresent),
            Expr::Loop {
                quantifier: Quantifier::Exists,
                list,
                item,
                body,
            } => {
                let Some(paths) = self.item_paths(list) else {
                    return Filter::Everything;
                };
                self.locals.push((item, Some(paths)));
                let filter = self.filter(body);
                self.locals.pop();
                return filter;
            }
            _ => return Filter::Everything,
        };
        match (function, parts) {
            (F::And, [a, b]) => Filter::Both(Box::new([self.filter(a), self.filter(b)])),
            (F::Or, [a, b]) | (F::If, [_, a, b]) => {
                Filter::Either(vec![self.filter(a), self.filter(b)])
            }
            (F::Default, [test, Expr::Bool(false)]) => self.filter(test),
            (F::Equal, [own, other] | [other, own]) if self.is_outer(other) => {
                self.lookup(self.paths(own), Test::Equals(other))
            }
            (F::In, [own, list]) if self.is_outer(list) => {
                self.lookup(self.paths(own), Test::IsIn(list))
            }
            (F::In, [item, own]) if self.is_outer(item) => {
                self.lookup(self.item_paths(own), Test::Equals(item))
            }
            (F::Selects, [selector, own]) if self.is_outer(selector) => {
                self.lookup(self.paths(own), Test::IsSelectedBy(selector))
            }
            (F::Selects, [own, labels]) if self.is_outer(labels) => {
                self.lookup(self.paths(own), Test::Selects(labels))
            }
            // These give nothing, or zero, for a field that is absent.
            (
                F::Greater,
                [
                    Expr::Call(F::Size | F::Age | F::Quantity, own),
                    Expr::Int(0..),
                ],
            ) => self.lookup(self.paths(&own[0]), Test::IsPresent),
            (F::Has | F::Contains | F::StartsWith | F::EndsWith, [own, ..])
            | (F::Less | F::LessOrEqual | F::Greater | F::GreaterOrEqual, [own, _]) => {
                self.lookup(self.paths(own), Test::IsPresent)
            }
            _ => Filter::Everything,
        }
    }

    fn lookup(&self, paths: Option<Paths>, test: Test<'a>) -> Filter<'a> {
        let lookup = |path| {
            Filter::Lookup(Lookup {
                kind: self.kind,
                path,
                test,
                index: OnceCell::new(),
            })
        };
        paths.map_or(Filter::Everything, |paths| {
            Filter::Either(paths.into_iter().map(lookup).collect())
        })
    }

    fn is_outer(&self, expr: &Expr) -> bool {
        let is_local = |name| self.locals.iter().any(|(local, _)| *local == name);
        !expr.variables().into_iter().any(is_local)
    }

    fn paths(&self, expr: &Expr) -> Option<Paths> {
        match expr {
            Expr::Variable(name) => self
                .locals
                .iter()
                .rfind(|(local, _)| local == name)?
                .1
                .clone(),
            Expr::Field(inner, field) => {
                Some(extended(self.paths(inner)?, Step::Field(field.into())))
            }
            Expr::Call(Function::Index, parts) if let Expr::Text(key) = &parts[1] => {
                Some(extended(self.paths(&parts[0])?, Step::Field(key.clone())))
            }
            _ => None,
        }
    }

    fn item_paths(&self, list: &Expr) -> Option<Paths> {
        match list {
            Expr::List(items) if items.is_empty() => Some(Paths::new()),
            Expr::Call(Function::Add | Function::Default, parts) => {
                Some([self.item_paths(&parts[0])?, self.item_paths(&parts[1])?].concat())
            }
            _ => Some(extended(self.paths(list)?, Step::Each)),
        }
    }
}

fn extended(mut paths: Paths, step: Step) -> Paths {
    paths.iter_mut().for_each(|path| path.push(step.clone()));
    paths
}

/// The largest parts of a condition's expressions that read only earlier variables. Its outcome
/// is the same wherever these are.
pub(super) fn inputs(condition: &ObjectCondition) -> Vec<&Expr> {
    fn collect<'a>(expr: &'a Expr, locals: &mut Vec<&'a str>, inputs: &mut Vec<&'a Expr>) {
        let variables = expr.variables();
        if !variables.iter().any(|name| locals.contains(name)) {
            inputs.extend((!variables.is_empty()).then_some(expr));
        } else if let Expr::Loop {
            list, item, body, ..
        } = expr
        {
            collect(list, locals, inputs);
            locals.push(item);
            collect(body, locals, inputs);
            locals.pop();
        } else {
            expr.parts()
                .into_iter()
                .for_each(|part| collect(part, locals, inputs));
        }
    }
    let (mut locals, mut inputs) = (vec![condition.name.as_str()], Vec::new());
    for each in &condition.each {
        collect(&each.list, &mut locals, &mut inputs);
        locals.extend([each.item.as_str(), each.index.as_str()]);
    }
    if let Some(predicate) = &condition.predicate {
        collect(predicate, &mut locals, &mut inputs);
    }
    inputs
}
