//! What a password, a token or a key looks like. Reports and dumps both go by this.

mod assignments;
mod extent;
mod looks;
mod names;
mod shapes;
#[cfg(test)]
mod tests;

use std::ops::Range;

use crate::evidence::span::merged;

pub(crate) use names::{is_secret_field, is_secret_variable};

/// What kind of text is searched.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Setting {
    /// A command or a link of ours, in which `password=` is followed by a placeholder or shell code.
    Advice,
    /// A log line or a status, in which `token:` is as often followed by an error as by a token.
    Message,
    /// A script, or YAML or Python held in a string.
    Configuration,
}

/// Where the secrets are. The ranges may overlap.
pub(crate) fn find(text: &str, setting: Setting) -> Vec<Range<usize>> {
    let mut found = shapes::find(text);
    if setting != Setting::Advice {
        found.extend(assignments::find(text, setting));
        found.extend(shapes::blobs(text));
    }
    found.retain(|range| {
        text.get(range.clone())
            .is_some_and(|value| !looks::is_stand_in(value))
    });
    found
}

pub(crate) fn hide(text: &mut String, setting: Setting, placeholder: &str) {
    for range in merged(find(text, setting)).into_iter().rev() {
        text.replace_range(range, placeholder);
    }
}
