//! Finds the passwords among the arguments of a command or a call, as a string or as a list.
//!
//! A flag that is named like a credential needs no entry here: it is an [assignment](super::assignments).

use std::ops::Range;

use super::decode::Decoded;
use super::extent::{
    ARGUMENT_BREAK, QUOTES, bare, first_line, is_name, lead, quoted, skip, skip_blanks, whole_line,
};
use super::{Basis, Mark};
use crate::evidence::span::{runs, starts_of};

const MOST_ARGUMENTS: usize = 48;

/// Where a program takes a password.
#[derive(Clone, Copy)]
enum Takes {
    /// After one of these flags, or joined to it.
    Flag(&'static [&'static str]),
    /// Only joined to this flag: `mysql -p db` prompts.
    Joined(&'static str),
    /// As `Flag`, after a user's name and this character.
    Login(&'static [&'static str], char),
    /// As `Flag`, once this subcommand was given.
    FlagOf(&'static str, &'static [&'static str]),
    /// This many plain arguments after the word.
    After(&'static str, usize),
    /// In each argument that starts so.
    Prefixed(&'static str),
    /// Last, if a flag has this letter.
    LastWith(char),
}

fn ways(program: &str) -> &'static [Takes] {
    use Takes::{After, Flag, FlagOf, Joined, LastWith, Login, Prefixed};
    match program {
        "curl" => &[Login(
            &["-u", "--user", "-U", "--proxy-user", "-E", "--cert"],
            ':',
        )],
        "http" | "https" => &[Login(&["-a"], ':')],
        "etcdctl" => &[Login(&["--user"], ':')],
        "lftp" => &[Login(&["-u"], ',')],
        "smbclient" | "rpcclient" | "net" | "samba-tool" => &[Login(&["-U", "--user"], '%')],
        "sshpass" | "useradd" | "usermod" | "mongo" | "mongosh" | "mongodump" | "mongorestore"
        | "cqlsh" | "rabbitmqadmin" => &[Flag(&["-p"])],
        "ldapsearch" | "ldapwhoami" | "ldapadd" | "ldapmodify" | "ldapdelete" | "ldapcompare"
        | "ldapmodrdn" | "ipa-client-install" | "ipa-getkeytab" => &[Flag(&["-w"])],
        "ldappasswd" => &[Flag(&["-w", "-s", "-a"])],
        "slappasswd" => &[Flag(&["-s"])],
        "mysql" | "mysqldump" | "mariadb" | "mariadb-dump" | "7z" | "7za" => &[Joined("-p")],
        "mysqladmin" => &[Joined("-p"), After("password", 1)],
        "redis-cli" | "valkey-cli" => &[Flag(&["-a"]), After("AUTH", 1), After("auth", 1)],
        "docker" | "podman" | "buildah" | "skopeo" | "nerdctl" | "oras" | "crane" | "helm"
        | "az" | "cf" | "argocd" => &[FlagOf("login", &["-p"])],
        "oc" | "kubectl" => &[
            FlagOf("login", &["-p"]),
            FlagOf("secret", &["--from-literal"]),
        ],
        "ipmitool" | "sqlcmd" | "bcp" | "zip" | "unzip" | "mosquitto_pub" | "mosquitto_sub" => {
            &[Flag(&["-P"])]
        }
        "ssh-keygen" => &[Flag(&["-N", "-P"])],
        "snmpget" | "snmpwalk" => &[Flag(&["-c", "-A", "-X"])],
        "openssl" => &[
            Prefixed("pass:"),
            FlagOf("enc", &["-k", "-K"]),
            After("passwd", 1),
        ],
        "htpasswd" => &[LastWith('b')],
        "vault" => &[After("login", 1), After("unseal", 1)],
        "ansible-vault" => &[After("encrypt_string", 1)],
        "rabbitmqctl" => &[
            After("add_user", 2),
            After("change_password", 2),
            After("authenticate_user", 2),
        ],
        "mc" => &[After("set", 4)],
        _ => &[],
    }
}

/// Which argument of a function is a password, counting from 1.
fn password_position(function: &str) -> Option<usize> {
    match function {
        "set_password" | "check_password" | "make_password" | "setPassword" => Some(1),
        "HTTPBasicAuth" | "HTTPDigestAuth" | "BasicAuth" | "basic_auth" | "simple_bind"
        | "simple_bind_s" | "bind_s" | "login" => Some(2),
        "create_superuser" | "create_user" | "getConnection" => Some(3),
        _ => None,
    }
}

pub(super) fn find(text: &Decoded) -> Vec<Mark> {
    let mut secrets = Vec::new();
    for word in runs(text, is_name) {
        let (name, after) = (&text[word.clone()], &text[word.end..]);
        if after.starts_with('(') {
            let position = name.rsplit('.').next().and_then(password_position);
            secrets.extend(position.and_then(|position| string_argument(text, word.end, position)));
        } else if matches!(name, "echo" | "printf") {
            secrets.extend(piped(text, &word));
        } else if matches!(name, "ConvertTo-SecureString") {
            secrets.extend(
                arguments(text, &word)
                    .into_iter()
                    .find(|it| !text[it.clone()].starts_with('-')),
            );
        } else if let ways @ [_, ..] = ways(name) {
            let arguments = arguments(text, &word);
            secrets.extend(ways.iter().flat_map(|way| way.find(text, &arguments)));
        }
    }
    secrets.extend(here_strings(text));
    let basis = |range: &Range<usize>| {
        // A Secret is made of hosts and users too.
        let is_literal = text[..range.start].ends_with('=');
        if is_literal {
            Basis::Place
        } else {
            Basis::Stated
        }
    };
    secrets
        .into_iter()
        .map(|range| (range.clone(), basis(&range)))
        .collect()
}

impl Takes {
    fn find(self, text: &str, arguments: &[Range<usize>]) -> Vec<Range<usize>> {
        let word = |range: &Range<usize>| &text[range.clone()];
        let after_word = |wanted: &str| {
            let at = arguments.iter().position(|it| word(it) == wanted);
            at.map_or(&[][..], |at| &arguments[at + 1..])
        };
        let past = |range: Range<usize>, mark: char| {
            Some(range.start + word(&range).find(mark)? + 1..range.end)
        };
        match self {
            Self::Flag(flags) => flag_values(text, arguments, flags)
                .take(flags.len())
                .collect(),
            Self::Login(flags, mark) => flag_values(text, arguments, flags)
                .filter_map(|it| past(it, mark))
                .collect(),
            Self::FlagOf(command, flags) => {
                let values = flag_values(text, after_word(command), flags);
                let is_entry = flags == ["--from-literal"];
                values
                    .filter_map(|it| if is_entry { past(it, '=') } else { Some(it) })
                    .collect()
            }
            Self::Joined(start) | Self::Prefixed(start) => {
                let matching = arguments.iter().filter(|it| word(it).starts_with(start));
                matching.map(|it| it.start + start.len()..it.end).collect()
            }
            Self::After(command, count) => {
                let mut plain = after_word(command)
                    .iter()
                    .filter(|it| !word(it).starts_with('-'));
                plain
                    .nth(count - 1)
                    .filter(|it| !super::vocabulary::is_message_word(word(it)))
                    .cloned()
                    .into_iter()
                    .collect()
            }
            Self::LastWith(letter) => {
                let has_flag = arguments
                    .iter()
                    .any(|it| word(it).starts_with('-') && word(it).contains(letter));
                arguments
                    .last()
                    .filter(|_| has_flag)
                    .cloned()
                    .into_iter()
                    .collect()
            }
        }
    }
}

/// The values of `-p x`, `-px`, `--flag=x` and, for a flag that ends a cluster, `-sku x`.
fn flag_values(
    text: &str,
    arguments: &[Range<usize>],
    flags: &[&str],
) -> impl Iterator<Item = Range<usize>> {
    arguments
        .iter()
        .enumerate()
        .filter_map(move |(at, argument)| {
            let word = &text[argument.clone()];
            flags.iter().find_map(|flag| {
                let is_short = flag.len() == 2;
                let is_cluster = is_short
                    && word.len() <= 5
                    && word.ends_with(&flag[1..])
                    && word
                        .strip_prefix('-')
                        .is_some_and(|it| it.bytes().all(|b| b.is_ascii_alphabetic()));
                if word == *flag || is_cluster {
                    return arguments.get(at + 1).cloned();
                }
                let joined = word.strip_prefix(flag)?;
                let value = joined.strip_prefix('=').or(is_short.then_some(joined))?;
                Some(argument.end - value.len()..argument.end)
            })
        })
}

/// The arguments after `program`, without their quotes.
fn arguments(text: &Decoded, program: &Range<usize>) -> Vec<Range<usize>> {
    let mut at = program.end;
    let is_quoted_item = text[at..].starts_with(QUOTES);
    at += usize::from(is_quoted_item);
    // In YAML and in `describe`, each argument has a line of its own.
    let is_on_lines = first_line(&text[at..]).trim_end_matches(',').is_empty()
        && !is_quoted_item
        && !lead(text, program.start)
            .trim_start()
            .trim_start_matches("- ")
            .contains(' ');
    let is_list = is_quoted_item || text[at..].starts_with(',');
    let mut arguments = Vec::new();
    while arguments.len() < MOST_ARGUMENTS {
        let next = if text[at..].starts_with(ARGUMENT_BREAK) {
            let item = at + 1..skip(text, at + 1, |c| c != ARGUMENT_BREAK);
            Some((item.clone(), item.end))
        } else if is_on_lines {
            next_line(text, at)
        } else if is_list {
            next_item(text, at)
        } else {
            next_word(text, at)
        };
        let Some((argument, end)) = next else {
            break;
        };
        arguments.push(argument);
        at = end;
    }
    arguments
}

/// An argument, and where the text goes on.
type Next = Option<(Range<usize>, usize)>;

fn next_line(text: &Decoded, at: usize) -> Next {
    let start = skip(text, at, |c| c == ' ' || c == '\r') + 1;
    let line = whole_line(
        text.get(start..)
            .filter(|_| text[..start].ends_with('\n'))?,
    );
    let item = line.trim_start().trim_start_matches("- ");
    let end = start + line.len();
    let is_item = item.len() < line.len() && !item.contains(": ") || item.starts_with(QUOTES);
    let inside = quoted(text, end - item.len()).map_or(end - item.len()..end, |it| it.inside);
    is_item.then_some((inside, end))
}

fn next_item(text: &Decoded, at: usize) -> Next {
    // A container's arguments go on in a second list.
    let rest = text[at..].trim_start().trim_start_matches(']');
    let rest = rest.strip_prefix(',')?.trim_start();
    let is_closed = text[at..].trim_start().starts_with(']');
    let rest = if is_closed {
        let list = rest.trim_start_matches(QUOTES).strip_prefix("args")?;
        list.trim_start_matches(['"', '\'', ':', ' '])
            .strip_prefix('[')?
    } else {
        rest
    };
    let start = text.len() - rest.len();
    Some(match quoted(text, start) {
        Some(string) => (string.inside, string.end),
        None => {
            let end = skip(text, start, |c| !",]\n".contains(c));
            (start..end, end)
        }
    })
}

fn next_word(text: &Decoded, at: usize) -> Next {
    let mut start = skip_blanks(text, at);
    if text[start..].starts_with("\\\n") {
        start = skip_blanks(text, start + 2);
    }
    let rest = &text[start..];
    if start == at
        || rest.is_empty()
        || rest.starts_with(['|', ';', '>', '\n', '\r'])
        || ["&& ", "< ", "<<"].iter().any(|it| rest.starts_with(it))
    {
        return None;
    }
    // Quotes may start anywhere in a word: `-p'a b'`, `admin:"a b"`.
    let opening = skip(text, start, |c| is_name(c) || ":=%".contains(c));
    let opens = opening == start
        || text[..opening].ends_with([':', '=', '%'])
        || opening == start + 2 && rest.starts_with('-');
    if let Some(string) = quoted(text, opening).filter(|_| opens) {
        let first = if opening == start {
            string.inside.start
        } else {
            start
        };
        return Some((
            first..if opening == start {
                string.inside.end
            } else {
                string.end
            },
            string.end,
        ));
    }
    let end = skip(text, start, |c| !c.is_whitespace() && c != ARGUMENT_BREAK);
    // The command may be a string that ends here, or hold an escaped space.
    let closing = ["\",", "\"}", "\"]", "',", "']"]
        .iter()
        .filter_map(|it| text[start..end].find(it))
        .min();
    let end = closing.map_or(end.max(bare(text, start)), |length| start + length);
    Some((
        start..start + text[start..end].trim_end_matches(['"', ';']).len(),
        end,
    ))
}

/// The argument at `position` of the call that opens at `at`, if it is a string.
fn string_argument(text: &Decoded, mut at: usize, position: usize) -> Option<Range<usize>> {
    for _ in 1..position {
        let start = skip(text, at + 1, char::is_whitespace);
        at = quoted(text, start).map_or_else(|| skip(text, start, is_name), |string| string.end);
        text[at..].strip_prefix(',')?;
    }
    Some(quoted(text, skip(text, at + 1, char::is_whitespace))?.inside)
}

/// Whether a command takes a password on its standard input.
fn reads_password(command: &str) -> bool {
    let readers = [
        "-stdin",
        "passwd",
        "sudo -S",
        "kinit",
        "base64",
        " login",
        "realm join",
        "changepassword",
    ];
    readers.iter().any(|reader| command.contains(reader))
}

/// What `echo` hands to such a command.
fn piped(text: &Decoded, echo: &Range<usize>) -> Option<Range<usize>> {
    let last = arguments(text, echo).pop()?;
    let next = first_line(&text[last.end..]).trim_start_matches(['"', '\'', ' ']);
    let command = next.strip_prefix('|')?.split(['|', ';', '&']).next()?;
    let user = text[last.clone()]
        .find(':')
        .filter(|_| command.contains("chpasswd"));
    reads_password(command).then(|| last.start + user.map_or(0, |colon| colon + 1)..last.end)
}

fn here_strings(text: &Decoded) -> impl Iterator<Item = Range<usize>> {
    let starts = starts_of("<<<", text).filter(|&at| reads_password(lead(text, at)));
    starts.map(|at| super::extent::scalar(text, skip_blanks(text, at + 3)).inside)
}
