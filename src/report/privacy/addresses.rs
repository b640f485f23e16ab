//! Finds IP addresses.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::ops::Range;

use crate::evidence::span::runs;

/// Loopback and `0.0.0.0` stay: that a client dials them is often the fault.
pub(super) fn addresses(text: &str) -> Vec<Range<usize>> {
    let is_telling = |address: IpAddr| !address.is_loopback() && !address.is_unspecified();
    let v4 = runs(text, |c| c.is_ascii_digit() || c == '.').filter_map(|run| {
        let value = text[run.clone()].trim_matches('.');
        let start = run.start + text[run].find(value)?;
        let is_version = text[..start].ends_with('v');
        // Fixes name the default ranges of pods and services.
        let is_range = value.starts_with("10.") && value.ends_with(".0.0");
        (is_telling(value.parse::<Ipv4Addr>().ok()?.into()) && !is_version && !is_range)
            .then_some(start..start + value.len())
    });
    let v6 = runs(text, |c| c.is_ascii_alphanumeric() || c == ':').filter_map(|run| {
        // A label may come before it, and the colon of a message after it.
        let whole = &text[run.clone()];
        let unlabelled = whole.split_once(':').map_or(whole, |(_, rest)| rest);
        [whole, unlabelled].into_iter().find_map(|from| {
            let value = from
                .strip_suffix(':')
                .filter(|value| !value.ends_with(':'))
                .unwrap_or(from);
            let start = run.end - from.len();
            let has_digit = value.contains(|c: char| c.is_ascii_digit());
            (is_telling(value.parse::<Ipv6Addr>().ok()?.into()) && has_digit)
                .then_some(start..start + value.len())
        })
    });
    v4.chain(v6).collect()
}
