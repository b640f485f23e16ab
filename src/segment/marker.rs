//! Lines that say whose output follows: shell prompts, fences and the markers of a dump.

use std::sync::LazyLock;

use memchr::memmem::Finder;

use crate::evidence::Subject;

/// A prompt with its directory and branch is shorter than this.
const LONGEST_PROMPT: usize = 120;

pub(super) enum Marker {
    Command(Command),
    /// A fence, or a prompt with a command that we do not know.
    Boundary,
    LogStart(Subject),
    LogEnd,
    NoResources,
}

/// What a pasted `kubectl` or `helm` line asked for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Command {
    pub verb: String,
    /// As typed: `po`, `pods`, `deploy`.
    pub resource: String,
    pub name: String,
    pub namespace: String,
    pub container: String,
    /// Whether a name, selector or pipe narrowed the output, so that absence proves nothing.
    pub filtered: bool,
    /// `HEADING:.path,…`, if it asked for custom columns.
    pub columns: String,
    /// The line goes on with what the command printed, as in a paste that lost its line ends.
    pub(super) holds_output: bool,
}

impl Marker {
    pub fn of(line: &[u8]) -> Option<Self> {
        if let Some(marker) = Self::of_dump(line) {
            return Some(marker);
        }
        if line.starts_with(b"No resources found") {
            return Some(Self::NoResources);
        }
        if let Some(command) = Command::on(line) {
            return Some(Self::Command(command));
        }
        (line.starts_with(b"```") || line.starts_with(b"$ ")).then_some(Self::Boundary)
    }

    pub fn of_dump(line: &[u8]) -> Option<Self> {
        if let Some(rest) = line.strip_prefix(b"==== START logs for container ") {
            let (container, pod) = str::from_utf8(rest).ok()?.split_once(" of pod ")?;
            let (namespace, pod) = pod.split(' ').next()?.split_once('/')?;
            return Some(Self::LogStart(Subject::pod(namespace, pod, container)));
        }
        // A log that lacks its last newline puts this marker in the middle of a line.
        let is_end = line.ends_with(b" ====")
            && memchr::memmem::find(line, b"==== END logs for container ").is_some();
        is_end.then_some(Self::LogEnd)
    }
}

impl Command {
    fn on(line: &[u8]) -> Option<Self> {
        const NAMES: [&str; 4] = ["kubectl ", "oc ", "helm ", " k "];
        static TOOLS: LazyLock<[Finder; 4]> = LazyLock::new(|| NAMES.map(Finder::new));

        let head = &line[..line.len().min(LONGEST_PROMPT)];
        // Few lines have even the end of a name, and this loop has no branches.
        let ends_name = |pair: &[u8; 2]| {
            let ends = NAMES.map(|name| name.as_bytes().last_chunk() == Some(pair));
            ends.into_iter().fold(false, |any, this| any | this)
        };
        if !head
            .array_windows()
            .fold(false, |any, pair| any | ends_name(pair))
        {
            return None;
        }
        let start = TOOLS
            .iter()
            .find_map(|tool| tool.find(head).filter(|&at| is_prompt(&line[..at])))?;
        Self::parse(str::from_utf8(&line[start..]).ok()?)
    }

    fn parse(text: &str) -> Option<Self> {
        let (text, piped) = text
            .split_once('|')
            .map_or((text, false), |(text, _)| (text, true));
        let mut command = Self {
            filtered: piped,
            ..Self::default()
        };
        let mut positional = Vec::new();
        let mut words = text
            .split_whitespace()
            .skip(1)
            .take_while(|word| !word.starts_with(['>', '&', '#']));
        while let Some(word) = words.next() {
            let (flag, attached) = split_flag(word);
            let mut value = || attached.or_else(|| words.next()).unwrap_or("");
            match flag {
                "-n" | "--namespace" => command.namespace = plain_name(value()),
                "-c" | "--container" => command.container = plain_name(value()),
                "-l" | "--selector" | "--field-selector" => command.filtered |= !value().is_empty(),
                "-f" | "--filename" | "-k" | "--kustomize" if positional == ["get"] => {
                    command.filtered = true
                }
                "-o" | "--output" => {
                    let format = value().replace(['\'', '"'], "");
                    command.columns = format
                        .strip_prefix("custom-columns=")
                        .unwrap_or("")
                        .to_owned();
                }
                "--tail" | "--since" | "--context" | "--kubeconfig" | "--sort-by" => _ = value(),
                _ if flag.starts_with('-') => {}
                _ => positional.push(word),
            }
        }
        let (verb, operands) = positional.split_first()?;
        command.verb = (*verb).to_owned();
        let first = operands.first().copied().unwrap_or("");
        let (resource, name) = match first.split_once('/') {
            Some(pair) => pair,
            None if matches!(*verb, "logs" | "history" | "exec") => ("pod", first),
            None => (first, operands.get(1).copied().unwrap_or("")),
        };
        if *verb == "logs" {
            match operands {
                [_, container] if command.container.is_empty() => {
                    command.container = plain_name(container)
                }
                _ => command.holds_output = operands.len() > 1,
            }
        }
        command.resource = resource.to_lowercase();
        command.name = plain_name(name);
        command.filtered |= !name.is_empty() && *verb != "exec";
        Some(command)
    }

    /// Whose log this command prints, if it prints one.
    pub(super) fn log_subject(&self) -> Subject {
        let kind = match self.resource.split('.').next() {
            _ if self.verb != "logs" || self.name.is_empty() => return Subject::default(),
            Some("deploy" | "deployment" | "deployments") => "Deployment",
            Some("sts" | "statefulset" | "statefulsets") => "StatefulSet",
            Some("ds" | "daemonset" | "daemonsets") => "DaemonSet",
            Some("job" | "jobs") => "Job",
            _ => "Pod",
        };
        Subject {
            container: self.container.clone(),
            ..Subject::new(kind, &self.namespace, &self.name)
        }
    }
}

/// `--namespace=awx`, `-n=awx` and `-nawx` alike.
fn split_flag(word: &str) -> (&str, Option<&str>) {
    if let [b'-', b'n' | b'c' | b'l' | b'o', _, ..] = word.as_bytes() {
        let (flag, value) = word.split_at(2);
        return (flag, Some(value.strip_prefix('=').unwrap_or(value)));
    }
    word.split_once('=')
        .map_or((word, None), |(flag, value)| (flag, Some(value)))
}

/// Whether this is all that stands before a typed command.
fn is_prompt(before: &[u8]) -> bool {
    let mut before = before.trim_ascii();
    for wrapper in [
        "kubectl --",
        "microk8s.",
        "microk8s",
        "minikube",
        "k3s",
        "sudo",
        "./",
    ] {
        before = before
            .strip_suffix(wrapper.as_bytes())
            .unwrap_or(before)
            .trim_ascii_end();
    }
    // A shell's trace, GitHub Actions and Azure Pipelines
    if matches!(
        before,
        b"+" | b"++" | b"Run" | b"##[group]Run" | b"[command]"
    ) {
        return true;
    }
    let ends = ["$", "#", "%", ">", "❯", "➜", "~", "✗"];
    before.is_empty() || before == b"`" || ends.iter().any(|end| before.ends_with(end.as_bytes()))
}

/// A name as typed, unless it is a shell variable or a placeholder.
fn plain_name(word: &str) -> String {
    let word = word.trim_matches(['`', '"', '\'']);
    let is_plain = word
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || b"-.".contains(&byte));
    if is_plain {
        word.to_owned()
    } else {
        String::new()
    }
}
