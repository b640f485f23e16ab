//! What a value looks like: a secret, or something that only stands where one would.

/// Source code in a traceback, such as `self.get_token(request)`.
pub(super) fn is_call(rest: &str) -> bool {
    let arguments =
        rest.trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '_' || c == '.');
    arguments.starts_with('(') && rest[..rest.len() - arguments.len()].contains(['_', '.'])
}

pub(super) fn is_object_name(value: &str) -> bool {
    let is_part = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-./".contains(c);
    let is_word = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_lowercase());
    // The API server also names a field, as in `Secret: v1.Secret.StringData`.
    value.starts_with("v1.")
        || (value.chars().all(is_part) && value.split(['-', '.', '/']).any(is_word))
}

/// Base64 can start with a slash too, but has capitals.
pub(super) fn is_path(value: &str) -> bool {
    value.starts_with('/') && !value.contains(|c: char| c.is_ascii_uppercase())
}

/// Whether a value could be neither a word of a message, nor a number, a time, a path or an address.
pub(super) fn looks_random(value: &str) -> bool {
    let inner = value.trim_end_matches(['.', ':', '!', '=']);
    let has_letters = inner.bytes().filter(u8::is_ascii_alphabetic).count() >= 3;
    let capitals = inner.bytes().filter(u8::is_ascii_uppercase).count();
    let is_mixed = inner.contains(|c: char| c.is_ascii_digit() || "!#$%^&*+".contains(c))
        || (inner.len() >= 16 && capitals * 3 >= inner.len() && capitals * 3 <= inner.len() * 2);
    inner.len() >= 6 && has_letters && is_mixed && !inner.starts_with('/') && !inner.contains("://")
}

/// Whether `value` only says that there is no secret, or where it is kept. That can be the diagnosis.
pub(super) fn is_stand_in(value: &str) -> bool {
    const WORDS: [&str; 10] = [
        "true",
        "false",
        "null",
        "none",
        "nil",
        "yes",
        "no",
        "hidden",
        "redacted",
        "undefined",
    ];
    let word = value.trim_matches(['*', '[', ']', '(', ')', '{', '}', ' ', '…']);
    let is_variable = |name: &str| name.bytes().all(|b| b.is_ascii_uppercase() || b == b'_');
    word.is_empty()
        || WORDS.iter().any(|known| word.eq_ignore_ascii_case(known))
        || ["${", "$(", "{{", "%s", "%("]
            .iter()
            .any(|start| value.starts_with(start))
        || value.strip_prefix('$').is_some_and(is_variable)
        || (value.starts_with('<') && value.find('>') == Some(value.len() - 1))
        || value.starts_with("<set")
        || value == "$encrypted$"
        || value == "VALUE_SPECIFIED_IN_NO_LOG_PARAMETER"
}

/// A map or a list, as opposed to `{SSHA}c2FsdA` or ODBC's `{p;w}`.
pub(super) fn is_structure(rest: &str) -> bool {
    let is_word =
        |inside: &str| !inside.is_empty() && !inside.contains([' ', '"', '\'', ':', '{', '\n']);
    match rest.strip_prefix('{') {
        Some(inside) => !inside.split_once('}').is_some_and(|(inside, after)| {
            is_word(inside) && (looks_random(inside) || after.starts_with(char::is_alphanumeric))
        }),
        None => rest.starts_with('[') || rest.starts_with("&{"),
    }
}
