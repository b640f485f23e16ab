//! Finds secrets by their shape, whatever they are called.

use std::ops::Range;
use std::sync::OnceLock;

use regex::bytes::{Regex, RegexBuilder};

use super::{Basis, Mark};
use crate::evidence::words::Words;

/// A pattern whose matching group is a secret.
pub(super) struct Shape {
    /// One of these is in every match. Compiling costs more than the rest of a short run.
    pub hints: &'static [&'static str],
    pub pattern: &'static str,
}

/// Shapes that are each compiled when a text first holds a hint of theirs.
pub(super) struct Shapes<const N: usize> {
    shapes: [Shape; N],
    hints: OnceLock<Words>,
    compiled: [OnceLock<Regex>; N],
}

/// No shape that letters, digits and `-._/` alone can spell is shorter.
pub(super) const SHORTEST_WORD: usize = 11;

static SHAPES: Shapes<10> = Shapes::new([
    // A login with no scheme before it, as in a proxy's address or Go's MySQL driver.
    Shape {
        hints: &["@"],
        pattern: r#"(?:^|[\s"'=(])[\w.-]+:([^\s:/"'][^\s"']*)@(?:tcp\(|unix\(|[\w.-]+:\d{2,5}\b|[\w-]+\.[\w.-]+/)|(?:sqlplus |:thin:)\w+/(\S+)@"#,
    },
    // A line of `.pgpass`.
    Shape {
        hints: &[":543", ":643", ":*:"],
        pattern: r#"(?m)(?:^|[\s"'])[\w.*/-]+:(?:[56]43\d|\*):[\w*-]+:[\w.@*-]+:(\S(?:[^\n"']|["'][^\s,}\]])*)"#,
    },
    Shape {
        hints: &[
            "eyJ",
            "sha256~",
            "$encrypted$",
            "::server:",
            "::node:",
            "hvs.",
        ],
        pattern: r"\b(eyJ[\w-]{8,}[\w.=-]*|sha256~[\w-]{20,}|K10\w+::(?:server|node):\w+|hvs\.[\w-]{20,})|\$encrypted\$([\w$+/=]{8,})",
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
            "AGE-SECRET-KEY-",
        ],
        pattern: r"\b((?:gh[posu]_|github_pat_|glpat-|xox[a-z]-|AIza|AGE-SECRET-KEY-)[\w-]{10,}|A[KS]IA[A-Z0-9]{16})",
    },
    // Whoever has the address of a webhook may post to it.
    Shape {
        hints: &[
            "hooks.slack",
            "webhook.office",
            "/api/webhooks/",
            "api.telegram",
        ],
        pattern: r"(?:hooks\.slack\.com/services/|webhook\.office\.com/|discord(?:app)?\.com/api/webhooks/)([\w/@-]+)|api\.telegram\.org/bot([\w:-]+)",
    },
    // A whole key, or the first or last lines of one that the context cuts off.
    Shape {
        hints: &["PRIVATE KEY"],
        pattern: r"BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-+\s*(?:([\w\s+/=:,-]+?)\s*-----END|((?:\s*[\w+/=]{16,})+))|([\w+/=]+)\s*-----END [A-Z ]*PRIVATE",
    },
    // The hash of a password can be cracked, and PostgreSQL accepts its own in the password's place.
    Shape {
        hints: &[
            "$1$", "$2a$", "$2b$", "$2y$", "$5$", "$6$", "$y$", "$apr1$", "$argon2", "pbkdf2_",
            "SHA-256$", "SHA}", "md5",
        ],
        pattern: r"(\$(?:[156y]|2[aby]|apr1|argon2\w+)\$[\w$./+=,]{8,}|pbkdf2_\w+\$[\w$./+=]+|SCRAM-SHA-256\$[\w$:/+=]+|\{S?SHA\}[\w/+=]+|\bmd5[0-9a-f]{32}\b)",
    },
    Shape {
        hints: &["IDENTIFIED ", "identified "],
        pattern: r#"(?i)identified (?:with \w+ )?by (?:'((?:[^'\n]|'')+)'|"([^"\n]+)")"#,
    },
    Shape {
        hints: &["assword>", "oken>", "ecret>"],
        pattern: r"(?:assword|oken|ecret)>([^<\n]+)</",
    },
    // The default in `${DB_PASSWORD:-…}`.
    Shape {
        hints: &[":-"],
        pattern: r"\$\{\w*(?:PASS|TOKEN|SECRET|KEY)\w*:-([^}\n]+)\}",
    },
]);

pub(super) fn find(text: &str) -> Vec<Mark> {
    SHAPES
        .find(text)
        .map(|range| (range, Basis::Place))
        .collect()
}

pub(super) fn may_be_in(text: &str) -> bool {
    SHAPES.may_be_in(text)
}

impl<const N: usize> Shapes<N> {
    pub const fn new(shapes: [Shape; N]) -> Self {
        Self {
            shapes,
            hints: OnceLock::new(),
            compiled: [const { OnceLock::new() }; N],
        }
    }

    fn may_be_in(&self, text: &str) -> bool {
        let hints = || Words::new(self.shapes.iter().flat_map(|shape| shape.hints));
        self.hints.get_or_init(hints).is_any_in(text)
    }

    pub fn find<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
        let candidates = if self.may_be_in(text) {
            &self.shapes[..]
        } else {
            &[]
        };
        (candidates.iter().zip(&self.compiled))
            .filter(|(shape, _)| shape.hints.iter().any(|hint| text.contains(hint)))
            .flat_map(|(shape, regex)| {
                regex
                    .get_or_init(|| shape.compile())
                    .captures_iter(text.as_bytes())
            })
            .filter_map(|groups| Some(groups.iter().skip(1).flatten().next()?.range()))
            // The patterns match bytes, which spares them the tables of Unicode.
            .map(|range| text.floor_char_boundary(range.start)..text.ceil_char_boundary(range.end))
    }

    #[cfg(test)]
    pub fn compile_all(&self) {
        self.shapes.iter().for_each(|shape| drop(shape.compile()));
    }
}

impl Shape {
    fn compile(&self) -> Regex {
        let regex = RegexBuilder::new(self.pattern).unicode(false).build();
        regex.expect("the shapes are constants, and a test compiles each")
    }
}

#[test]
fn every_shape_compiles() {
    SHAPES.compile_all();
}
