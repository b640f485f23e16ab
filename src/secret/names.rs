//! The names that credentials are given.

const SEPARATORS: [char; 3] = ['_', '-', '.'];

// Endings, in which a dash stands for any separator or none.
const PASSWORDS: &str = "password passwd passphrase requirepass bindpw";
const TOKENS: &str = "token api-key access-key private-key secret-key client-secret";
/// These also name settings that hold no secret, so the value has a say.
const LIKELY_TOKENS: &str = "bearer account-key auth-key host-config-key signing-key encryption-key \
    license-key tls-key key-data key-unlock app-secret api-secret shared-secret credentials \
    dockerconfigjson cookie session-id amz-signature";
/// For names that users choose. As fields, `secret` and `key` name a Secret and an entry in it.
const OF_VARIABLES: &str = "secret pwd credential credentials authorization";
/// These count only as a whole word.
const SHORT_PASSWORDS: [&str; 3] = ["pass", "pwd", "pw"];

/// What a name says about its value.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Name {
    Password,
    Token,
    /// `tls_secret` names a Kubernetes Secret more often than it holds one.
    Reference,
    /// A scheme such as `Basic` comes first.
    Authorization,
}

/// A name in lower case, without a number at its end.
struct Spelling {
    joined: String,
    last_word: String,
}

impl Spelling {
    fn of(name: &str) -> Self {
        let lower = name
            .trim_end_matches(|c: char| c.is_ascii_digit())
            .to_ascii_lowercase();
        Self {
            joined: lower.replace(SEPARATORS, ""),
            last_word: lower
                .rsplit(SEPARATORS)
                .next()
                .unwrap_or_default()
                .to_owned(),
        }
    }

    fn ends_in(&self, endings: &str) -> bool {
        endings.split(' ').any(|ending| {
            let mut own = self.joined.bytes().rev();
            ending
                .bytes()
                .rev()
                .all(|byte| byte == b'-' || own.next() == Some(byte))
        })
    }

    fn is_credential(&self) -> bool {
        self.ends_in(PASSWORDS) || self.ends_in(TOKENS)
    }
}

pub(super) fn is_constant(name: &str) -> bool {
    !name.contains(|c: char| c.is_ascii_lowercase())
}

pub(super) fn classify(name: &str) -> Option<Name> {
    let spelling = Spelling::of(name);
    if name.ends_with('.') || spelling.joined.starts_with("checksum") {
        None
    } else if spelling.ends_in(PASSWORDS) || SHORT_PASSWORDS.contains(&&*spelling.last_word) {
        Some(Name::Password)
    } else if spelling.ends_in(TOKENS)
        || spelling.ends_in(LIKELY_TOKENS)
        || ["auth", "sig"].contains(&name)
        || is_constant(name) && (name.ends_with("_KEY") || spelling.ends_in("secret"))
    {
        Some(Name::Token)
    } else if spelling.ends_in("secret") {
        Some(Name::Reference)
    } else {
        spelling
            .ends_in("authorization")
            .then_some(Name::Authorization)
    }
}

/// Whether a field of this name holds a credential, whatever its value looks like.
pub(crate) fn is_secret_field(name: &str) -> bool {
    Spelling::of(name).is_credential()
}

/// Whether a variable, a setting or a Secret's key of this name may hold one.
pub(crate) fn is_secret_variable(name: &str) -> bool {
    let spelling = Spelling::of(name);
    let is_qualified = spelling.joined != spelling.last_word;
    spelling.is_credential()
        || spelling.ends_in(OF_VARIABLES)
        || is_qualified
            && (spelling.last_word == "key" || SHORT_PASSWORDS.contains(&&*spelling.last_word))
}
