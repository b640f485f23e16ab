//! Finds secrets by the name that they are given, as in `password=…` and `"token": "…"`.
//!
//! Messages use the same words (`failed to fetch token: unexpected status`), so the less a line looks
//! like data, the more its value must look like a secret. This is not a regex because most reports
//! hold such a word, and would pay for compiling one.

use std::ops::Range;

use super::extent::{after_scheme, bare, field_value, first_line, is_name, quoted};
use super::looks::{is_call, is_object_name, is_path, is_structure, looks_random};
use super::names::{Name, classify, is_constant};
use crate::evidence::span::runs;

/// How far from a name its value is looked for. Each name costs that much, and a text can be all names.
const REACH: usize = 2048;
const BLANKS: [char; 2] = [' ', '\t'];
/// What stands between a name and its value.
#[derive(Clone, Copy, PartialEq)]
enum Link {
    Equals,
    /// The colon of a line of YAML or of a header, whose value is the rest of the line.
    Field,
    Colon,
    /// A colon with no space after it, as Go prints a map.
    TightColon,
    Space,
}

pub(super) fn find(text: &str) -> impl Iterator<Item = Range<usize>> {
    runs(text, is_name).filter_map(|key| {
        let start = text.floor_char_boundary(key.start.saturating_sub(REACH));
        let around = &text[start..text.floor_char_boundary(key.end + REACH)];
        let assignment = Assignment::at(around, key.start - start..key.end - start)?;
        let (secret, offset) = (
            assignment.secret()?,
            start + around.len() - assignment.rest.len(),
        );
        Some(offset + secret.start..offset + secret.end)
    })
}

/// A secret's name, and the text on either side of it.
struct Assignment<'a> {
    name: Name,
    /// From the start of the line to the key.
    lead: &'a str,
    key: &'a str,
    link: Link,
    /// From the value on, as far as [`REACH`].
    rest: &'a str,
}

impl<'a> Assignment<'a> {
    fn at(text: &'a str, key: Range<usize>) -> Option<Self> {
        let (before, after) = (&text[..key.start], &text[key.end..]);
        let key = &text[key];
        // `["--password", "…"]`
        let next_item = after
            .strip_prefix("\",")
            .or(after.strip_prefix("',"))
            .filter(|_| key.starts_with("--"));
        let as_argument = next_item.map(|item| (Link::Space, item.trim_start()));
        let (link, rest) = as_argument
            .or_else(|| env_value(after))
            .or_else(|| {
                let is_whole = after.is_empty() || after.starts_with(['"', '\'', '\\', '\n']);
                if !(is_whole && is_constant(key)) {
                    return None;
                }
                Some((Link::Field, &text[earlier_env_value(before)?..]))
            })
            .or_else(|| link(after))?;
        // Most words end here, before the dearer look at the name.
        let is_word = |word: &&str| key.eq_ignore_ascii_case(word);
        let takes_argument = || {
            key.starts_with("--")
                || ["password", "token", "bearer", "requirepass"]
                    .iter()
                    .any(is_word)
        };
        let is_passed_test = key == "PASS" && after.starts_with(':');
        if link == Link::Space && (rest.starts_with('-') || !takes_argument()) || is_passed_test {
            return None;
        }
        let name = classify(key)?;
        let lead = before.rsplit('\n').next().unwrap_or_default();
        let is_first = lead.chars().all(|c| " \t-><\"'".contains(c));
        let link = match link {
            Link::Colon | Link::TightColon if is_first => Link::Field,
            link => link,
        };
        Some(Self {
            name,
            lead,
            key,
            link,
            rest,
        })
    }

    /// Where in `rest` the secret is, if the value is one.
    fn secret(&self) -> Option<Range<usize>> {
        let rest = self.rest;
        let is_flag = self.key.starts_with("--");
        let (value, is_data) = if let Some(inside) = quoted(rest) {
            (
                inside,
                self.link != Link::Space || is_flag || self.name == Name::Password,
            )
        } else if is_structure(rest) || is_call(rest) {
            return None;
        } else if self.link == Link::Field {
            (field_value(rest, self.lead.len()), true)
        } else {
            let length = bare(rest);
            (0..length, self.is_data(&rest[length..]))
        };
        if self.name == Name::Authorization
            && let Some(credentials) = after_scheme(&rest[value.start..])
        {
            return Some(value.start + credentials.start..value.start + credentials.end);
        }
        let content = &rest[value.clone()];
        let is_secret = match self.name {
            Name::Reference => !is_object_name(content) && (is_data || looks_random(content)),
            Name::Token if is_path(content) => false,
            // The working directory, and a count of tests.
            _ if self.key == "PWD" && content.contains(['/', '\\']) => false,
            _ if self.key == "PASS" && content.parse::<u16>().is_ok() => false,
            _ => is_data || looks_random(content),
        };
        is_secret.then_some(value)
    }

    /// Whether an unquoted value in the middle of a line is data, and not the next word of a message.
    fn is_data(&self, after_value: &str) -> bool {
        let is_last = first_line(after_value).is_empty()
            || after_value.starts_with([',', '}', ']', '"', '\'']);
        match self.link {
            Link::Equals | Link::Field => true,
            // The colon of `cannot read /etc/passwd: denied` follows a file.
            _ if self.lead.ends_with('/') => false,
            Link::TightColon => self.name == Name::Password,
            // YAML that was logged on one line keeps its indents, and the next key follows.
            Link::Colon if self.lead.ends_with("  ") => true,
            Link::Colon => {
                let next_word = after_value.split_whitespace().next();
                let stands_alone = is_last || next_word.is_some_and(|word| word.ends_with(':'));
                stands_alone && (self.name == Name::Password || self.key.contains('_'))
            }
            Link::Space => self.key.starts_with("--") && (is_last || after_value.starts_with(" -")),
        }
    }
}

/// The link that follows a name, and the text from its value on.
fn link(after_key: &str) -> Option<(Link, &str)> {
    let unquoted = after_key.trim_start_matches(['\\', '"', '\'', ']']);
    let spaced = unquoted.trim_start_matches(BLANKS);
    let (link, rest) = if let Some(rest) = spaced.strip_prefix("=>") {
        (Link::Equals, rest)
    } else if let Some(rest) = spaced.strip_prefix('=') {
        // As in `password= user=awx`.
        let is_empty = unquoted.starts_with("= ") && quoted(rest.trim_start()).is_none();
        (!is_empty && !rest.starts_with('=')).then_some((Link::Equals, rest))?
    } else if let Some(rest) = spaced.strip_prefix(':') {
        let is_tight = !rest.starts_with(BLANKS);
        // A block scalar whose line break became a space.
        let rest = [" | ", " |- "]
            .iter()
            .find_map(|header| rest.strip_prefix(header))
            .unwrap_or(rest);
        (
            if is_tight {
                Link::TightColon
            } else {
                Link::Colon
            },
            rest,
        )
    } else if after_key.starts_with(' ') {
        (Link::Space, spaced.strip_prefix("is ").unwrap_or(spaced))
    } else {
        return None;
    };
    Some((link, rest.trim_start_matches(BLANKS)))
}

/// The text from the value on, where the name is that of a Kubernetes `env` entry.
fn env_value(after_key: &str) -> Option<(Link, &str)> {
    let rest = after_key.trim_start_matches(is_filler);
    let rest = rest
        .strip_prefix("value")
        .or_else(|| rest.strip_prefix("Value"))?;
    let (link, rest) = link(rest)?;
    matches!(link, Link::Colon | Link::TightColon).then_some((Link::Field, rest))
}

/// Where the value starts, in such an entry that gives it before the name.
fn earlier_env_value(before_key: &str) -> Option<usize> {
    let rest = before_key.trim_end_matches(is_filler).strip_suffix(':')?;
    let rest = rest
        .trim_end_matches(is_filler)
        .strip_suffix("name")?
        .trim_end_matches(is_filler);
    // A dash or a brace before `name` starts the entry, so an earlier value is another's.
    let line = rest
        .rsplit('\n')
        .next()
        .filter(|_| !rest.ends_with(['-', '{']))?;
    let (_, value) = env_value(&before_key[rest.len() - line.len() + line.rfind("value")?..])?;
    let start = before_key.len() - value.len();
    // Nothing else may stand between the two.
    let between = rest.get(start..)?.trim_start_matches(is_filler);
    (!between.contains(['"', '}', ']'])).then_some(start)
}

fn is_filler(c: char) -> bool {
    c.is_ascii_whitespace() || matches!(c, '\\' | '"' | '\'' | ',')
}
