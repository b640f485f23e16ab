//! A pod's READY, STATUS and RESTARTS, worked out as the API server does.

use crate::evidence::value::Value;
use crate::report::count;

pub(in crate::inspect) struct PodState<'p> {
    /// How many containers are ready, and of how many. A table's row does not say.
    pub ready: Option<(usize, usize)>,
    pub status: String,
    pub restarts: i64,
    pub last_restart: &'p str,
}

impl<'p> PodState<'p> {
    pub fn of(pod: &'p Value) -> Self {
        let status = pod.get("status");
        let (inits, mains) = (
            status.get("initContainerStatuses").items(),
            status.get("containerStatuses").items(),
        );
        let is_sidecar = |container: &&Value| {
            let mut declared = pod.at("spec.initContainers").items().iter();
            declared.any(|it| {
                it.get("name") == container.get("name") && it.text_at("restartPolicy") == "Always"
            })
        };
        let is_done = |container: &Value| {
            container.at("state.terminated.exitCode").as_int() == Some(0)
                || (is_sidecar(&container) && is_true(container, "started"))
        };
        let unfinished = inits.iter().position(|container| !is_done(container));
        let counted: Vec<_> = match unfinished {
            Some(at) if !has_condition(pod, "Initialized") => inits[..=at].iter().collect(),
            _ => inits.iter().filter(is_sidecar).chain(mains).collect(),
        };
        let declared = pod
            .at("spec.initContainers")
            .items()
            .iter()
            .filter(is_sidecar)
            .count()
            + pod.at("spec.containers").items().len();
        let ready = inits
            .iter()
            .filter(is_sidecar)
            .chain(mains)
            .filter(|it| is_true(it, "ready"))
            .count();
        let reason = unfinished
            .map(|at| init_reason(&inits[at], at, inits.len()))
            .or_else(|| main_reason(pod, mains));
        let ends = counted
            .iter()
            .map(|it| it.text_at("lastState.terminated.finishedAt"));
        Self {
            ready: (declared > 0).then_some((ready, declared)),
            status: own_reason(pod, reason),
            restarts: counted
                .iter()
                .filter_map(|it| it.get("restartCount").as_int())
                .fold(0, i64::saturating_add),
            last_restart: ends.max().unwrap_or(""),
        }
    }

    /// `CrashLoopBackOff, 0/1 ready, 7 restarts`
    pub fn phrase(&self) -> String {
        let ready = match self.ready {
            Some((ready, all)) => Some(format!("{ready}/{all} ready")),
            None => (self.status == "Running").then(|| "not ready".to_owned()),
        };
        let restarts = (self.restarts > 0).then(|| count(self.restarts as u64, "restart"));
        let parts: Vec<_> = [Some(self.status.clone()), ready, restarts]
            .into_iter()
            .flatten()
            .collect();
        parts.join(", ")
    }
}

fn is_true(value: &Value, field: &str) -> bool {
    *value.get(field) == Value::Bool(true)
}

pub(super) fn has_condition(object: &Value, kind: &str) -> bool {
    let mut conditions = object.at("status.conditions").items().iter();
    conditions.any(|it| it.text_at("type") == kind && it.text_at("status") == "True")
}

fn ending(container: &Value) -> Option<String> {
    let state = Some(container.at("state.terminated")).filter(|state| state.is_present())?;
    Some(
        match (state.text_at("reason"), state.get("signal").as_int()) {
            ("", Some(signal @ 1..)) => format!("Signal:{signal}"),
            ("", _) => format!("ExitCode:{}", state.get("exitCode")),
            (reason, _) => reason.to_owned(),
        },
    )
}

fn init_reason(container: &Value, position: usize, all: usize) -> String {
    match (ending(container), container.text_at("state.waiting.reason")) {
        (Some(reason), _) => format!("Init:{reason}"),
        (None, "" | "PodInitializing") => format!("Init:{position}/{all}"),
        (None, reason) => format!("Init:{reason}"),
    }
}

/// That of the first container that is not running.
fn main_reason(pod: &Value, containers: &[Value]) -> Option<String> {
    let reason = containers.iter().find_map(|container| {
        match container.text_at("state.waiting.reason") {
            "" => ending(container),
            reason => Some(reason.to_owned()),
        }
    })?;
    let runs = |it: &Value| is_true(it, "ready") && it.at("state.running").is_present();
    Some(match reason == "Completed" && containers.iter().any(runs) {
        true if has_condition(pod, "Ready") => "Running".to_owned(),
        true => "NotReady".to_owned(),
        false => reason,
    })
}

fn own_reason(pod: &Value, of_container: Option<String>) -> String {
    let (phase, reason) = (pod.text_at("status.phase"), pod.text_at("status.reason"));
    let is_deleted = pod.at("metadata.deletionTimestamp").is_present();
    let mut conditions = pod.at("status.conditions").items().iter();
    let own = match () {
        () if is_deleted && reason == "NodeLost" => "Unknown",
        () if is_deleted && !matches!(phase, "Failed" | "Succeeded") => "Terminating",
        () if let Some(reason) = of_container => return reason,
        () if conditions.any(|it| it.text_at("reason") == "SchedulingGated") => "SchedulingGated",
        () if !reason.is_empty() => reason,
        () => phase,
    };
    own.to_owned()
}
