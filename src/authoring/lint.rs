//! What a signature that loads may still lack.

use super::cautions::Cautions;
use crate::secret::{self, Setting};
use crate::signature::{
    Condition, Database, FAST_LITERAL, Kind, Origin, Piece, Problem, Reads, Remediation, Risk,
    Signature, SignatureSource, variables_of,
};

/// What a reader takes in at a glance.
const LONGEST_CAUSE: usize = 500;
/// First words of a step that make sense only after another one.
const CONNECTIVES: [&str; 9] = [
    "Or",
    "Then",
    "Otherwise",
    "Also",
    "Instead",
    "Alternatively",
    "Afterwards",
    "Next",
    "Finally",
];

#[derive(Default)]
pub(super) struct Lints {
    pub errors: Vec<Problem>,
    /// Errors in the built-in set, and warnings in a team's pack.
    pub standards: Vec<Problem>,
    /// Only the built-in set is held to these.
    pub house_rules: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

pub(super) struct Linter<'a> {
    pub database: &'a Database,
    pub cautions: &'a Cautions,
    pub origin: &'a Origin<'a>,
    pub source: &'a SignatureSource,
    pub signature: &'a Signature,
}

impl Linter<'_> {
    pub fn lint(&self) -> Lints {
        let is_linked = (self.signature.remediations.iter())
            .any(|step| step.url.is_some() && step.when.is_none());
        let unlinked = (self.signature.kind == Kind::Cause && !is_linked).then(|| {
            self.problem(
                "remediations:",
                "a cause needs a remediation with a `url` and no `when`",
            )
        });
        let cautions = self
            .cautions
            .against(self.signature, &self.origin.file.path);
        let cautions = cautions
            .into_iter()
            .map(|(about, why)| self.problem(about, why));
        Lints {
            errors: self.gaps(),
            standards: (self.steps().into_iter())
                .chain(self.fillable_placeholders())
                .chain(self.words_that_look_secret())
                .chain(cautions)
                .collect(),
            house_rules: Vec::from_iter(unlinked),
            warnings: self.weak_literals(),
        }
    }

    fn problem(&self, about: &str, message: impl Into<String>) -> Problem {
        self.origin.file.problem(about, message)
    }

    /// The rules, each with where to point and what to say, that do not hold.
    fn broken<const N: usize>(&self, rules: [(bool, &str, &str); N]) -> Vec<Problem> {
        let broken = rules.into_iter().filter(|(holds, ..)| !holds);
        broken
            .map(|(_, about, message)| self.problem(about, message))
            .collect()
    }

    /// A report is redacted whole, with our own sentences.
    fn words_that_look_secret(&self) -> impl Iterator<Item = Problem> {
        let Signature {
            title,
            cause,
            confirm,
            remediations,
            verify,
            ..
        } = self.signature;
        let sentences = [&**title, cause]
            .into_iter()
            .chain(confirm.iter().map(|check| &check.summary))
            .chain(remediations.iter().map(|step| &step.summary))
            .chain(
                verify
                    .iter()
                    .flat_map(|each| [&each.summary, &each.otherwise]),
            );
        let secrets = sentences.flat_map(|sentence| {
            let words = sentence.pieces().map(|piece| match piece {
                Piece::Text(text) => text,
                Piece::Placeholder { fallback, .. } => fallback.unwrap_or("<value>"),
            });
            secret::find(&String::from_iter(words), Setting::Quotation)
        });
        secrets.map(|found| {
            let why = format!("`{}` would be redacted as a secret: reword it", found.value);
            self.problem(&found.value, why)
        })
    }

    /// A step with a `when` may be left out, which makes the next one first.
    fn may_be_first(&self) -> &[Remediation] {
        let steps = &self.signature.remediations;
        let first_sure = steps.iter().position(|step| step.when.is_none());
        &steps[..first_sure.map_or(steps.len(), |at| at + 1)]
    }

    fn gaps(&self) -> Vec<Problem> {
        let (examples, cause) = (&self.source.examples, self.source.cause.trim());
        let mut steps = self.signature.remediations.iter();
        self.broken([
            (
                !examples.r#match.is_empty(),
                "examples:",
                "needs an example under `match`",
            ),
            (
                !examples.no_match.is_empty(),
                "examples:",
                "needs the nearest input that must not fire under `no_match`",
            ),
            (
                self.signature.kind == Kind::Fact || !cause.is_empty(),
                "title:",
                "needs a `cause`",
            ),
            (
                cause.chars().count() < LONGEST_CAUSE,
                "cause:",
                "`cause` must be under 500 characters",
            ),
            (
                (self.may_be_first().iter()).all(|step| step.risk != Risk::Destructive),
                "risk: destructive",
                "a destructive step must not come first",
            ),
            (
                steps.all(|step| step.when.is_none() || step.in_words.is_some()),
                "remediations:",
                "a step with `when` needs `if`, the same in words",
            ),
        ])
    }

    fn steps(&self) -> Vec<Problem> {
        let Signature {
            remediations,
            verify,
            kind,
            ..
        } = self.signature;
        let mut problems = self.broken([
            (
                *kind != Kind::Cause || verify.last().is_some_and(|last| last.when.is_none()),
                "remediations:",
                "a cause needs `verify`, how to see that the fix worked, whose last entry has no `when`",
            ),
            (
                (self.may_be_first().iter()).all(|step| step.risk != Risk::WeakensSecurity),
                "risk: weakens-security",
                "a step that weakens security comes after the proper fix",
            ),
        ]);
        let mut previous = None::<&Remediation>;
        for step in remediations.iter() {
            let about = step.summary.as_str();
            let first_word = about.split([' ', ',']).next().unwrap_or_default();
            let follows_a_sure_step = previous.is_some_and(|previous| previous.when.is_none());
            problems.extend(self.broken([
                (
                    !CONNECTIVES.contains(&first_word) || (follows_a_sure_step && step.in_words.is_none()),
                    about,
                    "its first word leans on a step that may be left out, or follows an `if`",
                ),
                (
                    step.risk != Risk::WeakensSecurity || step.command.is_none() || step.undo.is_some(),
                    about,
                    "a command that weakens security needs `undo`",
                ),
                (
                    step.when.as_ref().is_none_or(settles_something),
                    about,
                    "this `when` holds where the input shows nothing, or any value of a fact, so `if` would vanish unsettled",
                ),
            ]));
            previous = Some(step);
        }
        problems
    }

    /// `<role>` where `{{role}}` would print the role, or `<role>` if it is unknown.
    fn fillable_placeholders(&self) -> Vec<Problem> {
        let variables = variables_of(self.database, self.signature);
        let is_known = |name: &str| {
            let name = name.replace('-', "_");
            let fact = self
                .database
                .id_of(&name)
                .map(|id| self.database.signature(id));
            variables.contains(&*name) || fact.is_some_and(|fact| fact.kind == Kind::Fact)
        };
        let pieces = self
            .signature
            .commands()
            .flat_map(|command| command.pieces());
        let texts = pieces.filter_map(|piece| match piece {
            Piece::Text(text) => Some(text),
            Piece::Placeholder { .. } => None,
        });
        let names = texts.flat_map(|text| text.split('<').skip(1));
        let names = names.filter_map(|rest| Some(rest.split_once('>')?.0));
        let problem = |name: &str| {
            let variable = name.replace('-', "_");
            let why = format!(
                "write `{{{{{variable}}}}}`, or another word if `<{name}>` means something else"
            );
            self.problem(&format!("<{name}>"), why)
        };
        names.filter(|name| is_known(name)).map(problem).collect()
    }

    fn weak_literals(&self) -> Vec<Problem> {
        let patterns = self.signature.patterns.iter();
        let scanned = patterns.filter(|pattern| pattern.reads == Reads::Lines);
        let alternatives = scanned.flat_map(|pattern| &pattern.alternatives);
        let weak = alternatives.filter_map(|alternative| {
            let weak = (alternative.literals.iter()).find(|literal| literal.len() < FAST_LITERAL)?;
            let message = format!(
                "weak literal `{weak}`: a fixed run of {FAST_LITERAL} or more characters scans faster"
            );
            Some(self.origin.problem(alternative.regex.source(), message))
        });
        weak.collect()
    }
}

/// Whether a condition is true only if the input says something that bears on it.
fn settles_something(condition: &Condition) -> bool {
    match condition {
        Condition::Unless(_) | Condition::Maybe(_) | Condition::Let(_) => false,
        Condition::Fact { version, is, .. } => version.is_some() || !is.is_empty(),
        Condition::All(list) => list.iter().any(settles_something),
        Condition::Any(list) => list.iter().all(settles_something),
        _ => true,
    }
}
