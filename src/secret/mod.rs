//! What a password, a token or a key looks like. Reports and dumps both go by this.

mod assignments;
mod extent;
mod greedy;
mod looks;
mod names;
mod shapes;
#[cfg(test)]
mod tests;

use std::ops::Range;

use crate::evidence::span::merged;

pub(crate) use names::{is_secret_field, is_secret_variable};

/// What kind of text is searched.
#[derive(Clone, Copy)]
pub(crate) enum Setting {
    /// A command or a link of ours, in which `password=` is followed by a placeholder or shell code.
    Advice,
    /// What a report quotes, in which `token:` is as often followed by an error as by a token.
    Quotation,
    /// Such a message in an object that is dumped.
    Message,
    /// Any other string of that object.
    Configuration,
}

/// Where the secrets are. The ranges may overlap.
pub(crate) fn find(text: &str, setting: Setting) -> Vec<Range<usize>> {
    let mut found = shapes::find(text);
    if let Setting::Quotation = setting {
        found.extend(assignments::find(text).chain(shapes::blobs(text)));
    }
    found.retain(|range| {
        text.get(range.clone())
            .is_some_and(|value| !looks::is_stand_in(value))
    });
    if let Setting::Message | Setting::Configuration = setting {
        found.extend(greedy::in_any_text(text));
    }
    if let Setting::Configuration = setting {
        found.extend(greedy::in_configuration(text));
    }
    found
}

pub(crate) fn hide(text: &mut String, setting: Setting, placeholder: &str) {
    let (mut hidden, mut copied) = (String::new(), 0);
    for secret in merged(find(text, setting)) {
        hidden.extend([&text[copied..secret.start], placeholder]);
        copied = secret.end;
    }
    text.replace_range(..copied, &hidden);
}
