//! Finds the credentials in a URL, also where they should have been percent-encoded and were not.

use std::ops::Range;

use super::decode::Decoded;
use super::extent::{bare, first_line, is_name};
use super::looks::is_unlike_a_name;
use super::vocabulary::is_message_word;
use super::{Basis, Mark};
use crate::evidence::span::starts_of;

/// A user's name that is this long is a token.
const SHORTEST_TOKEN: usize = 20;

pub(super) fn find(text: &Decoded) -> impl Iterator<Item = Mark> {
    let starts = starts_of("://", text).map(|at| at + 3);
    starts.filter_map(|start| Some((credentials(text, start)?, Basis::Stated)))
}

fn credentials(text: &Decoded, start: usize) -> Option<Range<usize>> {
    let line = first_line(&text[start..]);
    let line = line.split("://").next()?;
    if !line.contains(['@', '…']) {
        return None;
    }
    let user = line
        .find(|c: char| !is_name(c) && !"@+\\$".contains(c))
        .unwrap_or(line.len());
    let Some(rest) = line[user..].strip_prefix(':') else {
        let token = line[..user]
            .find('@')
            .filter(|&length| length >= SHORTEST_TOKEN && !line[..length].contains('.'))?;
        return Some(start..start + token);
    };
    let password = start + user + 1;
    let after_port = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let may_be_port = after_port.len() < rest.len()
        && !after_port.starts_with(|c: char| c.is_alphabetic() || "@!#$%^&*_-+=".contains(c));
    let word = word_length(text, password, rest, may_be_port);
    let Some((secret, host)) = rest[..word].rsplit_once('@') else {
        let cut = rest[..word]
            .strip_suffix('…')
            .filter(|cut| !may_be_port && !cut.contains('/'))?;
        return Some(password..password + cut.len());
    };
    // A port and a path before the `@` make an image's digest, a package or an address in a query.
    let scheme = text[..start - 3]
        .rsplit(|c| !is_name(c))
        .next()
        .unwrap_or_default();
    let has_paths = matches!(scheme, "http" | "https" | "docker" | "oci");
    let is_path = may_be_port
        && (line[..user].contains('.')
            || has_paths && !secret.rsplit('/').next().is_some_and(is_unlike_a_name));
    let is_digest = host.starts_with("sha256:");
    let is_login = is_unlike_a_name(&line[..user]) && user >= SHORTEST_TOKEN;
    (!is_path && !is_digest)
        .then(|| if is_login { start } else { password }..password + secret.len())
}

/// How much of `rest`, which starts at `start`, belongs to the URL.
fn word_length(text: &Decoded, start: usize, rest: &str, may_be_port: bool) -> usize {
    let is_gap = |&(at, c): &(usize, char)| c.is_whitespace() && text.depth(start + at) == 0;
    let word = rest
        .char_indices()
        .find(is_gap)
        .map_or(rest.len(), |(at, _)| at);
    if let Some(at) = rest[..word].find('@') {
        // The next field of a record may follow the host without a space.
        let host = ["\",", "\"}", "',", "\":"]
            .iter()
            .filter_map(|end| rest[at..word].find(end))
            .min();
        let is_in_url = !rest[..at].contains("\",\"");
        return if is_in_url {
            host.map_or(word, |length| at + length)
        } else {
            0
        };
    }
    // A password with spaces.
    let spaced = rest.find('@').filter(|&at| {
        let words = || rest[..at].split(' ');
        !may_be_port
            && word > 0
            && words().count() <= 5
            && !words().any(is_message_word)
            && !rest[..at].contains(['"', ':'])
    });
    spaced.map_or(word, |at| (bare(text, start + at) - start).min(rest.len()))
}
