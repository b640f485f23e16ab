//! Says of each condition of a signature whether it held, for `patterns why`.

use super::Observed;
use super::currency::State;
use super::draft::drafts;
use super::reach::Purpose;
use super::row::Row;
use super::world::World;
use crate::signature::{Condition, Database, Kind};

/// The lines of the explanation.
pub(crate) fn trace(database: &Database, observed: Observed, number: usize) -> Vec<String> {
    let world = World::new(database, observed);
    let signature = &database.signatures()[number];
    let mut tracer = Tracer {
        world: &world,
        number,
        lines: vec!["when:".to_owned()],
    };
    tracer.condition(&signature.when, &[], &Row::default(), Purpose::Match, 1);
    if let Some(row) = world.solutions_of(number).first() {
        for when in signature
            .confirm
            .iter()
            .filter_map(|check| check.when.as_ref())
        {
            tracer.lines.push("confirm:".to_owned());
            tracer.condition(when, &[], row, Purpose::Confirm, 1);
        }
        if let Some(cleared_by) = &signature.cleared_by {
            tracer.lines.push("cleared_by:".to_owned());
            tracer.condition(cleared_by, &[], row, Purpose::Clear, 1);
        }
    }
    for draft in drafts(&world).iter().filter(|draft| draft.number == number) {
        let state = match draft.state {
            _ if signature.kind == Kind::Harmless => "harmless",
            State::Active => "current",
            State::Quiet => "current, but its subject is healthy",
            State::Over => "over by the time of capture",
        };
        tracer
            .lines
            .push(format!("fired ({state}): {}", draft.title));
    }
    tracer.lines
}

struct Tracer<'w, 'a> {
    world: &'w World<'a>,
    number: usize,
    lines: Vec<String>,
}

impl<'a> Tracer<'_, 'a> {
    /// `earlier` are the conditions before this one in its `all`.
    fn condition(
        &mut self,
        condition: &'a Condition,
        earlier: &'a [Condition],
        start: &Row<'a>,
        purpose: Purpose,
        depth: usize,
    ) {
        let (world, indent) = (self.world, "  ".repeat(depth));
        let Ok(row) = world.extend(self.number, earlier, start, purpose) else {
            return self
                .lines
                .push(format!("{indent}not reached  {}", self.describe(condition)));
        };
        let outcome = world.extend(self.number, std::slice::from_ref(condition), &row, purpose);
        let verdict = match outcome {
            Ok(_) => "true",
            Err(Some(_)) => "false",
            Err(None) => "unknown",
        };
        let newest = outcome.ok().filter(|found| {
            found.proofs.len() > row.proofs.len() && condition.children().is_empty()
        });
        let place =
            newest.and_then(|found| found.evidence(found.proofs[row.proofs.len()], world, true));
        let place = place
            .map(|evidence| format!("  ({}:{})", evidence.source, evidence.line))
            .unwrap_or_default();
        self.lines.push(format!(
            "{indent}{verdict:<7}  {}{place}",
            self.describe(condition)
        ));
        let children = condition.children();
        for (at, child) in children.iter().enumerate() {
            let earlier = if matches!(condition, Condition::All(_)) {
                &children[..at]
            } else {
                &[]
            };
            self.condition(child, earlier, &row, purpose, depth + 1);
        }
    }

    fn describe(&self, condition: &Condition) -> String {
        match condition {
            Condition::Text { pattern, .. } => {
                let alternatives =
                    &self.world.database.signatures()[self.number].patterns[*pattern].alternatives;
                let regexes: Vec<_> = alternatives
                    .iter()
                    .map(|each| format!("/{}/", each.regex.source()))
                    .collect();
                format!("text {}", regexes.join(" or "))
            }
            Condition::Object(object) => {
                let present = object
                    .kinds
                    .iter()
                    .flat_map(|kind| self.world.inventory.of_kind(kind, ""))
                    .count();
                format!(
                    "object {} as {} ({present} in the input)",
                    object.kinds.join(" or "),
                    object.name
                )
            }
            Condition::Fact { id, .. } => format!(
                "fact {id} ({})",
                self.world
                    .fact(id, "")
                    .map_or("not shown", |fact| &fact.value)
            ),
            Condition::Signature { id, .. } => format!("signature {id}"),
            Condition::Expr(_) => "expr".to_owned(),
            Condition::Let(_) => "let".to_owned(),
            Condition::All(_) => "all".to_owned(),
            Condition::Any(_) => "any".to_owned(),
            Condition::None(_) => "none".to_owned(),
            Condition::Unless(_) => "unless".to_owned(),
            Condition::Maybe(_) => "maybe".to_owned(),
        }
    }
}
