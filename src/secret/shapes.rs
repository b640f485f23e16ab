//! Finds secrets by their shape, whatever they are called.

use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use regex::bytes::{Regex, RegexBuilder};

use crate::evidence::span::runs;
use crate::evidence::words::Words;

/// A PEM line has 64 characters.
const MIN_BLOB: usize = 56;

/// A pattern whose matching group is a secret.
struct Shape {
    /// One of these is in every match. Compiling costs more than the rest of a short run.
    hints: &'static [&'static str],
    pattern: &'static str,
}

const SHAPES: [Shape; 7] = [
    // In a URL. A port and a path before the `@` make an image digest, not a password.
    Shape {
        hints: &["://"],
        pattern: r#"://(?:[^\s/:"'\[]*:(\d*[^\s\d/"'][^\s"']*|\d+)@|([\w-]{20,})@|[\w.-]+:(\d*[A-Za-z][^\s/"']*)…)"#,
    },
    Shape {
        hints: &["@tcp("],
        pattern: r"\w:([^\s:]+)@tcp\(",
    },
    Shape {
        hints: &["curl ", "sshpass ", "redis-cli ", " login "],
        pattern: r#"curl .*?(?:-u|--user)[ =]["']?[^\s:]+:([^\s"']+)|(?:sshpass -p|redis-cli .*?-a|(?:docker|podman|oc) login .*?\B-p) +["']?([^\s"']+)"#,
    },
    Shape {
        hints: &["eyJ", "sha256~", "$encrypted$", "::server:", "hvs."],
        pattern: r"\b(eyJ[\w-]{8,}[\w.=-]*|sha256~[\w-]{20,}|K10\w+::server:\w+|hvs\.[\w-]{20,})|\$encrypted\$([\w$+/=]{8,})",
    },
    Shape {
        hints: &[
            "ghp_",
            "gho_",
            "ghs_",
            "ghu_",
            "github_pat_",
            "glpat-",
            "xox",
            "AKIA",
            "ASIA",
            "AIza",
            "hooks.slack",
        ],
        pattern: r"\b((?:gh[posu]_|github_pat_|glpat-|xox[a-z]-|AIza)[\w-]{10,}|A[KS]IA[A-Z0-9]{16})|hooks\.slack\.com/services/([\w/]+)",
    },
    // A whole key, or the first or last lines of one that the context cuts off.
    Shape {
        hints: &["PRIVATE KEY"],
        pattern: r"BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-+\s*(?:((?s:.)+?)\s*-----END|((?:(?:\s|\\+[nr])*[\w+/=]{16,})+))|([\w+/=]+)(?:\s|\\+[nr])*-----END [A-Z ]*PRIVATE",
    },
    Shape {
        hints: &["assword>", "oken>", "ecret>"],
        pattern: r"(?:assword|oken|ecret)>([^<\s]+)</",
    },
];

static COMPILED: [OnceLock<Regex>; SHAPES.len()] = [const { OnceLock::new() }; SHAPES.len()];

pub(super) fn find(text: &str) -> Vec<Range<usize>> {
    static HINTS: LazyLock<Words> =
        LazyLock::new(|| Words::new(SHAPES.iter().flat_map(|shape| shape.hints)));

    let mut found = Vec::new();
    if !HINTS.may_be_in(text) {
        return found;
    }
    for (shape, regex) in SHAPES
        .iter()
        .zip(&COMPILED)
        .filter(|(shape, _)| shape.may_match(text))
    {
        let matches = regex
            .get_or_init(|| shape.compile())
            .captures_iter(text.as_bytes());
        found.extend(
            matches.filter_map(|groups| Some(groups.iter().skip(1).flatten().next()?.range())),
        );
    }
    found
}

impl Shape {
    fn may_match(&self, text: &str) -> bool {
        // Most reports have a link, and few have a user in it.
        let is_plain_link = |hint: &str| hint == "://" && !text.contains(['@', '…']);
        (self.hints.iter()).any(|hint| text.contains(hint) && !is_plain_link(hint))
    }

    fn compile(&self) -> Regex {
        let regex = RegexBuilder::new(self.pattern).unicode(false).build();
        regex.expect("the shapes are constants, and a test compiles each")
    }
}

/// Long random base64, such as the middle of a key. Digests and paths lack its mix of cases.
pub(super) fn blobs(text: &str) -> impl Iterator<Item = Range<usize>> {
    runs(text, |c| c.is_ascii_alphanumeric() || c == '+' || c == '/').filter(|run| {
        let bytes = text[run.clone()].as_bytes();
        let capitals = bytes.iter().filter(|byte| byte.is_ascii_uppercase());
        let case_changes = bytes
            .windows(2)
            .filter(|pair| pair[0].is_ascii_uppercase() && pair[1].is_ascii_lowercase());
        bytes.len() >= MIN_BLOB
            && capitals.count() * 5 >= bytes.len()
            && case_changes.count() * 16 >= bytes.len()
            && bytes.iter().any(u8::is_ascii_digit)
    })
}

#[test]
fn every_shape_compiles() {
    SHAPES.iter().for_each(|shape| drop(shape.compile()));
}
