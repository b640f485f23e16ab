//! Finds what has no name, but can only be a secret or noise: random tokens and base64.

use std::ops::Range;

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};

use super::looks::{is_object_name, is_unlike_a_name};
use super::{Basis, Mark};
use crate::evidence::span::runs;

/// Shorter tokens of mixed case are too often the names of things: `K8sV1Api`.
const SHORTEST_IN_EVIDENCE: usize = 10;
const SHORTEST_IN_CONTEXT: usize = 7;
const SHORTEST_BASE64: usize = 12;
/// The random part of a pod's name has at most ten characters, and a short commit twelve.
const SHORTEST_OF_ONE_CASE: usize = 13;
/// Longer than the prefixes that vendors give their tokens.
const OLM_PREFIX: usize = 16;

/// Hashes, digests, UIDs and pods' names have one case, so a token that mixes both is none of them.
pub(super) fn in_evidence(text: &str) -> Vec<Mark> {
    let mut tokens = mixed_case_tokens(text, SHORTEST_IN_EVIDENCE);
    let encoded = runs(text, is_base64)
        .filter(|run| run.len() >= SHORTEST_BASE64 - 2)
        .filter_map(|run| {
            let padding = text[run.end..]
                .bytes()
                .take(2)
                .take_while(|&byte| byte == b'=')
                .count();
            let run = run.start..run.end + padding;
            (run.len() >= SHORTEST_BASE64 && base64_text(&text[run.clone()]).is_some())
                .then_some(run)
        });
    tokens.extend(encoded);
    // With other symbols it may be a Kerberos principal, a Java class or a query.
    tokens.extend(
        password_like_words(text)
            .filter(|word| text[word.clone()].contains(['!', '#', '%', '^', '*'])),
    );
    tokens.retain(|token| {
        !is_labelled_hash(&text[..token.start]) && !ends_generated_name(text, token)
    });
    tokens.extend(lone_tokens(text).filter(|token| is_password_like(&text[token.clone()])));
    tokens
        .into_iter()
        .map(|token| (token, Basis::Place))
        .collect()
}

pub(super) fn in_context(line: &str) -> Vec<Mark> {
    let mut tokens = mixed_case_tokens(line, SHORTEST_IN_CONTEXT);
    tokens.extend(password_like_words(line));
    let lone = lone_tokens(line).filter(|token| is_unlike_a_name(&line[token.clone()]));
    let ids = runs(line, |c| c.is_ascii_alphanumeric() || c == '-')
        .flat_map(|run| of_one_case(line, run));
    let passwords = tokens.into_iter().map(|token| (token, Basis::Place));
    let marks = passwords.chain(lone.chain(ids).map(|token| (token, Basis::Chance)));
    marks
        .filter(|(token, _)| {
            !is_labelled_hash(&line[..token.start]) && !ends_generated_name(line, token)
        })
        .collect()
}

/// The text that `token` encodes, if it is base64 of text. It may be cut short.
pub(super) fn base64_text(token: &str) -> Option<String> {
    const LENIENT: GeneralPurpose = GeneralPurpose::new(
        &STANDARD,
        GeneralPurposeConfig::new()
            .with_decode_allow_trailing_bits(true)
            .with_decode_padding_mode(DecodePaddingMode::Indifferent),
    );
    // Words have too few capitals to be worth decoding.
    if token.bytes().filter(u8::is_ascii_uppercase).count() * 8 < token.len() {
        return None;
    }
    let whole = token.get(..token.len() - usize::from(token.len() % 4 == 1))?;
    let text = String::from_utf8(LENIENT.decode(whole).ok()?).ok()?;
    let is_text = text
        .chars()
        .all(|c| !c.is_control() || c.is_ascii_whitespace());
    (is_text && !text.is_empty()).then_some(text)
}

fn is_symbol(c: char) -> bool {
    matches!(
        c,
        '!' | '@' | '#' | '$' | '%' | '^' | '&' | '*' | '+' | '~' | '?'
    )
}

fn is_base64(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '+' || c == '/'
}

fn is_labelled_hash(before: &str) -> bool {
    [
        "sha256:",
        "SHA256:",
        "sha512:",
        "sha512-",
        "sha256-",
        "h1:",
        "acme-challenge/",
        "://",
    ]
    .iter()
    .any(|label| before.ends_with(label))
}

/// OLM names a role after its operator, with a hash in base 62.
fn ends_generated_name(text: &str, token: &Range<usize>) -> bool {
    let start = text[token.clone()]
        .rfind('-')
        .map_or(token.start, |dash| token.start + dash + 1);
    let is_part =
        |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"-.".contains(byte);
    let name = text[..start]
        .bytes()
        .rev()
        .take(OLM_PREFIX)
        .take_while(is_part);
    let is_hash = text[token.clone()].contains(|c: char| c.is_ascii_uppercase());
    is_hash && text[..start].ends_with('-') && name.count() == OLM_PREFIX
}

/// Each token is judged whole, and failing that by its parts, so that a path keeps its words.
fn mixed_case_tokens(text: &str, shortest: usize) -> Vec<Range<usize>> {
    let is_random = |token: &Range<usize>| {
        token.len() >= shortest && is_mixed_noise(&text[token.clone()], shortest)
    };
    let mut tokens = Vec::new();
    for run in runs(text, |c| {
        is_base64(c) || matches!(c, '-' | '_') || is_symbol(c)
    }) {
        let token = &text[run.clone()];
        if token.len() < shortest || !token.bytes().any(|byte| byte.is_ascii_uppercase()) {
            continue;
        }
        let parts = || {
            runs(token, |c| c.is_ascii_alphanumeric())
                .map(|part| run.start + part.start..run.start + part.end)
        };
        let is_word = |part: Range<usize>| {
            part.len() > 2 && !text[part].contains(|c: char| c.is_ascii_uppercase())
        };
        // Long base64 has such parts by chance.
        let is_name = token.len() < 40 && parts().any(is_word);
        if !is_name && is_random(&run) {
            let padding = text[run.end..]
                .bytes()
                .take(2)
                .take_while(|&byte| byte == b'=')
                .count();
            tokens.push(run.start..run.end + padding);
        } else {
            tokens.extend(parts().filter(is_random));
        }
    }
    tokens
}

/// Whether too little of a token is words or abbreviations, however those are run together.
fn is_mixed_noise(token: &str, shortest: usize) -> bool {
    let (mut length, mut count, mut in_words, mut lower_pieces) = (0, 0, 0, 0);
    for piece in pieces(token.as_bytes()) {
        let is_lower = piece.iter().any(u8::is_ascii_lowercase);
        length += piece.len();
        count += 1;
        lower_pieces += usize::from(is_lower);
        // A short word is often chance.
        in_words += if is_lower && is_pronounceable(piece) {
            piece.len() - 2
        } else {
            0
        };
    }
    let capitals = token.bytes().filter(u8::is_ascii_uppercase).count();
    length >= shortest
        && capitals >= 2
        && lower_pieces >= 2
        && count >= 4
        && count * 4 >= length
        && in_words * 100 < length * (12 + length.min(24))
}

/// Splits `parseHTTP2Frame` into `parse`, `HTTP`, `2` and `Frame`.
fn pieces(mut rest: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        rest = &rest[rest.iter().position(u8::is_ascii_alphanumeric)?..];
        let run = |from: usize, is_part: fn(&u8) -> bool| {
            from + rest[from..].iter().take_while(|it| is_part(it)).count()
        };
        let capitals = run(0, u8::is_ascii_uppercase);
        let length = match (capitals, run(capitals, u8::is_ascii_lowercase)) {
            (0, 0) => run(0, u8::is_ascii_digit),
            (0 | 1, end) => end,
            (_, end) => capitals - usize::from(end > capitals),
        };
        rest.split_off(..length)
    })
}

fn is_pronounceable(piece: &[u8]) -> bool {
    let is_vowel = |byte: &u8| b"aeiouy".contains(&byte.to_ascii_lowercase());
    let is_rare = |byte: &&u8| b"jqxz".contains(&byte.to_ascii_lowercase());
    let longest_cluster = piece.split(is_vowel).map(<[u8]>::len).max().unwrap_or(0);
    piece.len() >= 3 + piece.iter().filter(is_rare).count() && longest_cluster < piece.len().min(5)
}

fn password_like_words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let words = runs(text, |c| c.is_ascii_alphanumeric() || is_symbol(c));
    words.filter(|word| is_password_like(&text[word.clone()]) && !text[word.end..].starts_with('='))
}

/// `Summer2024!`: what a rule for passwords makes people write.
fn is_password_like(word: &str) -> bool {
    let has = |is_wanted: fn(&u8) -> bool| word.bytes().any(|byte| is_wanted(&byte));
    word.len() >= 8
        && has(|&byte| is_symbol(byte.into()))
        && has(u8::is_ascii_uppercase)
        && has(u8::is_ascii_lowercase)
        && has(u8::is_ascii_digit)
        && !word.contains([':', '/', '=', '('])
}

/// The lines that are one word.
fn lone_tokens(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    text.split_inclusive('\n').filter_map(move |line| {
        end += line.len();
        let (start, word) = (end - line.trim_start().len(), line.trim());
        (!word.contains([' ', '\t', '"', '(', '=', '/']) && !is_object_name(word))
            .then_some(start..start + word.len())
    })
}

/// A UUID, or the parts of a dashed name that mix letters and digits at length.
fn of_one_case(text: &str, run: Range<usize>) -> Vec<Range<usize>> {
    let token = &text[run.clone()];
    if token.len() == 36 && token.split('-').map(str::len).eq([8, 4, 4, 4, 12]) {
        return vec![run];
    }
    let shortest = if token.contains('-') {
        SHORTEST_OF_ONE_CASE
    } else {
        8
    };
    let is_noise = |part: &Range<usize>| {
        let bytes = token[part.clone()].as_bytes();
        let pieces = bytes
            .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
            .count();
        bytes.len() >= shortest
            && !bytes.starts_with(b"0x")
            && (pieces >= 5 || pieces >= 2 && bytes.len() >= 24)
    };
    let parts = runs(token, |c| c != '-').filter(is_noise);
    parts
        .map(|part| run.start + part.start..run.start + part.end)
        .collect()
}
