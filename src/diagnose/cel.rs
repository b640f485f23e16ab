//! Evaluates CEL by Kleene's rules: what the input does not show is unknown, and never an error.

use smol_str::SmolStr;

use super::functions;
use super::row::Row;
use super::world::World;
use crate::evidence::value::Value;
use crate::signature::{Expr, Function, Quantifier, Version};

pub(super) struct Evaluator<'e, 'a> {
    pub world: &'e World<'a>,
    pub row: &'e Row<'a>,
    /// Variables that are not part of the row: those of loops, and of the object being tried.
    pub locals: Vec<(SmolStr, Value)>,
}

pub(super) fn truth(value: &Value) -> Option<bool> {
    match value {
        Value::Unknown => None,
        other => Some(*other == Value::Bool(true)),
    }
}

/// `decisive` if any is; else unknown if any is. True decides `||`, and false decides `&&`.
pub(super) fn decide(decisive: bool, truths: impl Iterator<Item = Option<bool>>) -> Option<bool> {
    let mut result = Some(!decisive);
    for truth in truths {
        match truth {
            Some(truth) if truth == decisive => return Some(decisive),
            Some(_) => {}
            None => result = None,
        }
    }
    result
}

impl<'e, 'a> Evaluator<'e, 'a> {
    pub fn new(world: &'e World<'a>, row: &'e Row<'a>) -> Self {
        Self {
            world,
            row,
            locals: Vec::new(),
        }
    }

    pub fn holds(&mut self, expr: &Expr) -> Option<bool> {
        truth(&self.value(expr))
    }

    pub fn value(&mut self, expr: &Expr) -> Value {
        if let Some(value) = self.local_path(expr) {
            return value.clone();
        }
        match expr {
            Expr::Null => Value::Null,
            Expr::Bool(truth) => Value::Bool(*truth),
            Expr::Number(number) => Value::Number(*number),
            Expr::Text(text) => Value::Text(text.clone()),
            Expr::List(items) => items.iter().map(|item| self.value(item)).collect(),
            Expr::Map(entries) => Value::map(
                entries
                    .iter()
                    .map(|(key, value)| (self.value(key).to_string().into(), self.value(value))),
            ),
            Expr::Variable(name) => self.row.lookup(name, self.world),
            Expr::Field(inner, field) => self.value(inner).get(field).clone(),
            Expr::Call(function, arguments) => self.call(*function, arguments),
            Expr::Matches(text, regex) => self.of_text(text, Value::Bool(false), |text| {
                Value::Bool(regex.is_match(text))
            }),
            Expr::Find(text, regex) => self.of_text(text, Value::Null, |text| {
                let found = regex.groups(text).and_then(|groups| {
                    groups
                        .captured
                        .first()
                        .map(|(_, first)| *first)
                        .or(text.get(groups.span))
                });
                found.map_or(Value::Null, Value::from)
            }),
            Expr::InRange(text, range) => Version::parse(&self.value(text).to_string())
                .map(|version| range.contains(&version))
                .into(),
            Expr::Loop {
                quantifier,
                list,
                item,
                body,
            } => self.each(*quantifier, list, item, body),
        }
    }

    /// What a loop ranges over: a list's items, or a map's keys.
    pub fn range(&mut self, expr: &Expr) -> Value {
        match self.value(expr) {
            Value::Map(map) => map
                .entries
                .iter()
                .map(|(key, _)| Value::Text(key.clone()))
                .collect(),
            other => other,
        }
    }

    /// Follows `a.b.c` from a local without copying each step: most of a predicate is such paths.
    fn local_path(&self, expr: &Expr) -> Option<&Value> {
        match expr {
            Expr::Variable(name) => self
                .locals
                .iter()
                .rev()
                .find(|(key, _)| key == name)
                .map(|(_, value)| value),
            Expr::Field(inner, field) => Some(self.local_path(inner)?.get(field)),
            _ => None,
        }
    }

    fn of_text(&mut self, text: &Expr, if_absent: Value, apply: impl Fn(&str) -> Value) -> Value {
        match self.value(text) {
            Value::Text(text) => apply(&text),
            Value::Unknown => Value::Unknown,
            _ => if_absent,
        }
    }

    fn call(&mut self, function: Function, arguments: &[Expr]) -> Value {
        match (function, arguments) {
            (Function::And | Function::Or, _) => decide(
                function == Function::Or,
                arguments.iter().map(|argument| self.holds(argument)),
            )
            .into(),
            (Function::If, [test, then, otherwise]) => match self.holds(test) {
                Some(truth) => self.value(if truth { then } else { otherwise }),
                None => Value::Unknown,
            },
            (Function::Default, [value, fallback]) => Some(self.value(value))
                .filter(Value::is_present)
                .unwrap_or_else(|| self.value(fallback)),
            _ => {
                let values = [0, 1, 2].map(|at| {
                    arguments
                        .get(at)
                        .map_or(Value::Null, |argument| self.value(argument))
                });
                if values.contains(&Value::Unknown) {
                    Value::Unknown
                } else {
                    functions::apply(function, &values, self.world)
                }
            }
        }
    }

    fn each(&mut self, quantifier: Quantifier, list: &Expr, name: &SmolStr, body: &Expr) -> Value {
        let list = self.range(list);
        if list == Value::Unknown {
            return Value::Unknown;
        }
        let mut results = list.items().iter().map(|item| {
            self.locals.push((name.clone(), item.clone()));
            let result = self.value(body);
            self.locals.pop();
            (item, result)
        });
        match quantifier {
            Quantifier::Exists | Quantifier::All => decide(
                quantifier == Quantifier::Exists,
                results.map(|(_, result)| truth(&result)),
            )
            .into(),
            Quantifier::Map => results.map(|(_, result)| result).collect(),
            Quantifier::Filter => {
                let kept = results.try_fold(Vec::new(), |mut kept, (item, result)| {
                    kept.extend(truth(&result)?.then(|| item.clone()));
                    Some(kept)
                });
                kept.map_or(Value::Unknown, Value::from_iter)
            }
        }
    }
}
