//! Where a name or a value ends.

use std::ops::Range;

const QUOTES: [char; 2] = ['"', '\''];

pub(super) fn is_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '-' | '.')
}

/// The inside of the string that `rest` starts with, through any layers of escaping.
pub(super) fn quoted(rest: &str) -> Option<Range<usize>> {
    let opening = rest.strip_prefix(['b', 'u']).unwrap_or(rest);
    let from_quote = opening.trim_start_matches('\\');
    let escapes = opening.len() - from_quote.len();
    let quote = from_quote.chars().next().filter(|c| QUOTES.contains(c))?;
    let start = rest.len() - from_quote.len() + 1;
    let triple = [quote; 3].iter().collect::<String>();
    if let Some(inside) = from_quote.strip_prefix(&triple) {
        return Some(start + 2..start + 2 + inside.find(&triple).unwrap_or(inside.len()));
    }
    let inside = first_line(&rest[start..]);
    // In `["Password: ", "next"]` the quote closes a prompt.
    if inside.starts_with(", ") || inside.starts_with(",\"") || matches!(inside, "," | "}" | "]") {
        return Some(start..start);
    }
    let closes = |&(position, _): &(usize, &str)| {
        let backslashes = position - inside[..position].trim_end_matches('\\').len();
        backslashes % (2 * escapes + 2) == escapes
    };
    let end = inside.match_indices(quote).find(closes);
    Some(start..start + end.map_or(inside.len(), |(position, _)| position - escapes))
}

/// The length of an unquoted value. Passwords hold punctuation, so it ends only where more data begins.
pub(super) fn bare(rest: &str) -> usize {
    let ends = |&(position, c): &(usize, char)| {
        let next = &rest[position + c.len_utf8()..];
        match c {
            '&' | ';' | ',' => {
                next.starts_with(is_name) && next.trim_start_matches(is_name).starts_with('=')
            }
            '"' | '\'' => !next.starts_with(char::is_alphanumeric),
            '\\' => next.trim_start_matches('\\').starts_with(['n', '"', '\'']),
            _ => c.is_whitespace(),
        }
    };
    let end = rest
        .char_indices()
        .find(ends)
        .map_or(rest.len(), |(end, _)| end);
    rest[..end]
        .trim_end_matches([',', ';', ')', '}', ']'])
        .len()
}

/// The rest of the line or, after YAML's `|`, the lines that are indented further than the key.
pub(super) fn field_value(rest: &str, key_indent: usize) -> Range<usize> {
    if !matches!(
        first_line(rest).trim_end_matches(|c: char| c.is_ascii_digit() || "+-".contains(c)),
        "|" | ">"
    ) {
        return 0..first_line(rest).trim_end_matches(',').len();
    }
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut lines = rest.split_inclusive('\n');
    let start = lines.next().map_or(0, str::len);
    let length: usize = lines
        .enumerate()
        // A quoted line may have lost its indentation.
        .take_while(|(index, line)| *index == 0 || indent(line) > key_indent)
        .map(|(_, line)| line.len())
        .sum();
    let block = rest[start..start + length].trim_end();
    start + indent(block)..start + block.len()
}

pub(super) fn after_scheme(value: &str) -> Option<Range<usize>> {
    let (scheme, credentials) = value.split_once(' ')?;
    let schemes = ["basic", "bearer", "token", "negotiate", "splunk", "apikey"];
    let start = scheme.len() + 1;
    (schemes
        .iter()
        .any(|known| scheme.eq_ignore_ascii_case(known)))
    .then(|| start..start + bare(credentials))
}

pub(super) fn first_line(text: &str) -> &str {
    text.split('\n').next().unwrap_or_default().trim_end()
}
