//! `awx-rca collect`

use super::args::Collect;
use super::output::print;
use super::progress::Progress;
use super::{Failure, Status};
use crate::collect::{GAPS_FILE, Request, collect};
use crate::report::count;

pub(super) fn run(arguments: Collect) -> Result<Status, Failure> {
    let Collect {
        namespace,
        context,
        kubeconfig,
        kubectl,
        output,
    } = arguments;
    let request = Request {
        namespace,
        context,
        kubeconfig,
        kubectl,
        output,
    };
    let progress = Progress::new();
    let collected = collect(&request, &|step| progress.say(step))?;
    drop(progress);

    let mut summary = format!(
        "Wrote {}: {} and {} for namespace {}",
        request.output.display(),
        count(collected.objects as u64, "object"),
        count(collected.logs as u64, "log"),
        request.namespace,
    );
    if !collected.gaps.is_empty() {
        let gaps = count(collected.gaps.len() as u64, "request");
        summary += &format!("; {gaps} failed, listed in its {GAPS_FILE}");
    }
    print(format!("{summary}\n").as_bytes())
}
