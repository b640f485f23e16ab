//! The table of the hosts that failed in an Ansible run, as every format shows it.

use super::wording::{capped, count, number};
use super::{FailedTask, Report, Terminal};

const ROWS: usize = 12;
const HOSTS: usize = 5;

pub(super) struct HostTable {
    pub heading: String,
    pub header: Vec<&'static str>,
    pub rows: Vec<Vec<String>>,
    /// What was left out, and where to find it.
    pub note: Option<String>,
}

impl HostTable {
    /// `None` where one host failed, since the diagnosis then says it all.
    pub fn of(report: &Report, terminal: &Terminal) -> Option<Self> {
        let tasks = &report.failed_tasks;
        let hosts: foldhash::HashSet<_> = tasks.iter().flat_map(|task| &task.hosts).collect();
        if hosts.len() < 2 {
            return None;
        }
        let most = |usual| terminal.most(usual);
        let (shown, rest) = capped(tasks, most(ROWS));
        let mut header = vec!["Hosts", "Task", "Reason"];
        if shown.iter().any(|task| task.at_fault.is_some()) {
            header.push("Fault lies with");
        }
        let hides_hosts = |task: &FailedTask| capped(&task.hosts, most(HOSTS)).1.is_some();
        let is_cut = rest.is_some() || shown.iter().any(hides_hosts);
        let rest = rest.map_or_else(String::new, |rest| format!("{rest} reasons. "));
        let cells = |task| row(task, most(HOSTS))[..header.len()].to_vec();
        Some(Self {
            heading: format!("{} failed", count(hosts.len() as u64, "host")),
            rows: shown.iter().map(cells).collect(),
            header,
            note: is_cut.then(|| format!("{rest}--all and the JSON report list every host.")),
        })
    }
}

fn row(task: &FailedTask, most_hosts: usize) -> [String; 4] {
    let (shown, _) = capped(&task.hosts, most_hosts);
    let hosts = match task.hosts.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {} more", shown.join(", "), number(more as u64)),
    };
    let or = |text: &str, other: &str| if text.is_empty() { other } else { text }.to_owned();
    [
        hosts,
        or(&task.task, "-"),
        or(
            &task.reason,
            "Not in this input. Give the whole output of the job.",
        ),
        or(task.at_fault.as_deref().unwrap_or(""), "-"),
    ]
}
