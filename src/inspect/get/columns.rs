//! The columns that kubectl prints for each of Kubernetes' own kinds.

use super::pod::{PodState, has_condition};
use crate::evidence::time::{Stamp, age};
use crate::evidence::value::Value;
use crate::inspect::times::age_of;

pub(super) const NONE: &str = "<none>";
pub(super) const UNKNOWN: &str = "<unknown>";
/// Stands between the plain columns and those of `-o wide`.
pub(super) const WIDE: Column = ("", Cell::Age);

pub(super) type Column = (&'static str, Cell);

#[derive(Clone, Copy)]
pub(super) enum Cell {
    Age,
    /// The value at a path, or this where there is none.
    Field(&'static str, &'static str),
    Of(fn(&Value) -> String),
    /// Given the time of capture too.
    Timed(fn(&Value, Option<Stamp>) -> String),
}

use Cell::{Age, Field, Of, Timed};

const AGE: Column = ("AGE", Age);
const CONTAINERS: Column = ("CONTAINERS", Of(|it| of_containers(it, "name")));
const IMAGES: Column = ("IMAGES", Of(|it| of_containers(it, "image")));
const SELECTOR: Column = ("SELECTOR", Field("spec.selector.matchLabels", NONE));
const READY: Column = (
    "READY",
    Of(|it| {
        format!(
            "{}/{}",
            shown(it.at("status.readyReplicas"), "0"),
            shown(it.at("spec.replicas"), "1")
        )
    }),
);

/// All but the name. `None` for a kind that has no columns of its own here.
pub(super) fn of_kind(kind: &str) -> Option<&'static [Column]> {
    const TABLES: &[(&str, &[Column])] = &[
        (
            "Pod",
            &[
                (
                    "READY",
                    Of(|it| {
                        PodState::of(it)
                            .ready
                            .map_or(UNKNOWN.to_owned(), |(ready, all)| format!("{ready}/{all}"))
                    }),
                ),
                ("STATUS", Of(|it| PodState::of(it).status)),
                ("RESTARTS", Timed(restarts)),
                AGE,
                WIDE,
                ("IP", Field("status.podIP", NONE)),
                ("NODE", Field("spec.nodeName", NONE)),
                ("NOMINATED NODE", Field("status.nominatedNodeName", NONE)),
                ("READINESS GATES", Of(readiness_gates)),
            ],
        ),
        (
            "Deployment",
            &[
                READY,
                ("UP-TO-DATE", Field("status.updatedReplicas", "0")),
                ("AVAILABLE", Field("status.availableReplicas", "0")),
                AGE,
                WIDE,
                CONTAINERS,
                IMAGES,
                SELECTOR,
            ],
        ),
        ("StatefulSet", &[READY, AGE, WIDE, CONTAINERS, IMAGES]),
        (
            "ReplicaSet",
            &[
                ("DESIRED", Field("spec.replicas", "0")),
                ("CURRENT", Field("status.replicas", "0")),
                ("READY", Field("status.readyReplicas", "0")),
                AGE,
                WIDE,
                CONTAINERS,
                IMAGES,
                SELECTOR,
            ],
        ),
        (
            "DaemonSet",
            &[
                ("DESIRED", Field("status.desiredNumberScheduled", "0")),
                ("CURRENT", Field("status.currentNumberScheduled", "0")),
                ("READY", Field("status.numberReady", "0")),
                ("UP-TO-DATE", Field("status.updatedNumberScheduled", "0")),
                ("AVAILABLE", Field("status.numberAvailable", "0")),
                (
                    "NODE SELECTOR",
                    Field("spec.template.spec.nodeSelector", NONE),
                ),
                AGE,
                WIDE,
                CONTAINERS,
                IMAGES,
                SELECTOR,
            ],
        ),
        (
            "Job",
            &[
                ("STATUS", Of(job_status)),
                (
                    "COMPLETIONS",
                    Of(|it| {
                        format!(
                            "{}/{}",
                            shown(it.at("status.succeeded"), "0"),
                            shown(it.at("spec.completions"), "1")
                        )
                    }),
                ),
                ("DURATION", Timed(job_duration)),
                AGE,
                WIDE,
                CONTAINERS,
                IMAGES,
                SELECTOR,
            ],
        ),
        (
            "CronJob",
            &[
                ("SCHEDULE", Field("spec.schedule", NONE)),
                ("TIMEZONE", Field("spec.timeZone", NONE)),
                (
                    "SUSPEND",
                    Of(|it| {
                        if *it.at("spec.suspend") == Value::Bool(true) {
                            "True"
                        } else {
                            "False"
                        }
                        .to_owned()
                    }),
                ),
                (
                    "ACTIVE",
                    Of(|it| it.at("status.active").items().len().to_string()),
                ),
                (
                    "LAST SCHEDULE",
                    Timed(|it, now| {
                        age_of(it.text_at("status.lastScheduleTime"), now)
                            .unwrap_or(NONE.to_owned())
                    }),
                ),
                AGE,
            ],
        ),
        (
            "Service",
            &[
                ("TYPE", Field("spec.type", "ClusterIP")),
                ("CLUSTER-IP", Field("spec.clusterIP", NONE)),
                ("EXTERNAL-IP", Of(external_address)),
                ("PORT(S)", Of(service_ports)),
                AGE,
                WIDE,
                ("SELECTOR", Field("spec.selector", NONE)),
            ],
        ),
        ("Endpoints", &[("ENDPOINTS", Of(endpoints)), AGE]),
        (
            "Ingress",
            &[
                ("CLASS", Field("spec.ingressClassName", NONE)),
                (
                    "HOSTS",
                    Of(|it| {
                        joined(
                            it.at("spec.rules")
                                .items()
                                .iter()
                                .map(|rule| rule.text_at("host").to_owned()),
                            "*",
                        )
                    }),
                ),
                ("ADDRESS", Of(|it| joined(balancer_addresses(it), ""))),
                (
                    "PORTS",
                    Of(|it| {
                        if it.at("spec.tls").items().is_empty() {
                            "80"
                        } else {
                            "80, 443"
                        }
                        .to_owned()
                    }),
                ),
                AGE,
            ],
        ),
        (
            "NetworkPolicy",
            &[
                ("POD-SELECTOR", Field("spec.podSelector.matchLabels", NONE)),
                AGE,
            ],
        ),
        (
            "Node",
            &[
                ("STATUS", Of(node_status)),
                ("ROLES", Of(node_roles)),
                AGE,
                ("VERSION", Field("status.nodeInfo.kubeletVersion", "")),
                WIDE,
                ("INTERNAL-IP", Of(|it| node_address(it, "InternalIP"))),
                ("EXTERNAL-IP", Of(|it| node_address(it, "ExternalIP"))),
                ("OS-IMAGE", Field("status.nodeInfo.osImage", UNKNOWN)),
                (
                    "KERNEL-VERSION",
                    Field("status.nodeInfo.kernelVersion", UNKNOWN),
                ),
                (
                    "CONTAINER-RUNTIME",
                    Field("status.nodeInfo.containerRuntimeVersion", UNKNOWN),
                ),
            ],
        ),
        ("Namespace", &[("STATUS", Field("status.phase", "")), AGE]),
        (
            "PersistentVolumeClaim",
            &[
                ("STATUS", Of(phase)),
                ("VOLUME", Field("spec.volumeName", "")),
                ("CAPACITY", Field("status.capacity.storage", "")),
                (
                    "ACCESS MODES",
                    Of(|it| access_modes(it.at("status.accessModes"))),
                ),
                ("STORAGECLASS", Field("spec.storageClassName", "")),
                (
                    "VOLUMEATTRIBUTESCLASS",
                    Field("spec.volumeAttributesClassName", "<unset>"),
                ),
                AGE,
                WIDE,
                ("VOLUMEMODE", Field("spec.volumeMode", "<unset>")),
            ],
        ),
        (
            "PersistentVolume",
            &[
                ("CAPACITY", Field("spec.capacity.storage", "")),
                (
                    "ACCESS MODES",
                    Of(|it| access_modes(it.at("spec.accessModes"))),
                ),
                (
                    "RECLAIM POLICY",
                    Field("spec.persistentVolumeReclaimPolicy", ""),
                ),
                ("STATUS", Of(phase)),
                (
                    "CLAIM",
                    Of(|it| {
                        joined_by(
                            '/',
                            ["namespace", "name"].map(|key| it.at("spec.claimRef").text_at(key)),
                        )
                    }),
                ),
                ("STORAGECLASS", Field("spec.storageClassName", "")),
                (
                    "VOLUMEATTRIBUTESCLASS",
                    Field("spec.volumeAttributesClassName", "<unset>"),
                ),
                ("REASON", Field("status.reason", "")),
                AGE,
                WIDE,
                ("VOLUMEMODE", Field("spec.volumeMode", "<unset>")),
            ],
        ),
        (
            "StorageClass",
            &[
                ("PROVISIONER", Field("provisioner", "")),
                ("RECLAIMPOLICY", Field("reclaimPolicy", "Delete")),
                ("VOLUMEBINDINGMODE", Field("volumeBindingMode", "Immediate")),
                (
                    "ALLOWVOLUMEEXPANSION",
                    Field("allowVolumeExpansion", "false"),
                ),
                AGE,
            ],
        ),
        ("ConfigMap", &[("DATA", Of(keys)), AGE]),
        (
            "Secret",
            &[("TYPE", Field("type", "")), ("DATA", Of(keys)), AGE],
        ),
        (
            "ResourceQuota",
            &[
                ("REQUEST", Of(|it| quota(it, false))),
                ("LIMIT", Of(|it| quota(it, true))),
                AGE,
            ],
        ),
        ("RoleBinding", &[("ROLE", Of(bound_role)), AGE]),
        ("ClusterRoleBinding", &[("ROLE", Of(bound_role)), AGE]),
    ];
    TABLES
        .iter()
        .find(|(name, _)| *name == kind)
        .map(|(_, columns)| *columns)
}

impl Cell {
    pub fn of(self, object: &Value, capture: Option<Stamp>) -> String {
        match self {
            Age => {
                // `describe` shows only when a pod started.
                let mut times = ["metadata.creationTimestamp", "status.startTime"].into_iter();
                let known = times.find_map(|path| age_of(object.text_at(path), capture));
                known.unwrap_or_else(|| UNKNOWN.to_owned())
            }
            Field(path, otherwise) => shown(object.at(path), otherwise),
            Of(cell) => cell(object),
            Timed(cell) => cell(object, capture),
        }
    }
}

pub(super) fn shown(value: &Value, otherwise: &str) -> String {
    match value {
        Value::Unknown => UNKNOWN.to_owned(),
        Value::Map(map) => joined(
            map.entries
                .iter()
                .map(|(key, value)| format!("{key}={value}")),
            otherwise,
        ),
        other => joined([other.to_string()].into_iter(), otherwise),
    }
}

fn joined(parts: impl Iterator<Item = String>, otherwise: &str) -> String {
    let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
    if parts.is_empty() {
        otherwise.to_owned()
    } else {
        parts.join(",")
    }
}

fn joined_by(joiner: char, [first, second]: [&str; 2]) -> String {
    if second.is_empty() {
        String::new()
    } else {
        format!("{first}{joiner}{second}")
    }
}

fn restarts(pod: &Value, capture: Option<Stamp>) -> String {
    let state = PodState::of(pod);
    match age_of(state.last_restart, capture).filter(|_| state.restarts > 0) {
        Some(age) => format!("{} ({age} ago)", state.restarts),
        None => state.restarts.to_string(),
    }
}

fn readiness_gates(pod: &Value) -> String {
    match pod.at("spec.readinessGates").items() {
        [] => NONE.to_owned(),
        gates => {
            let open = gates
                .iter()
                .filter(|gate| has_condition(pod, gate.text_at("conditionType")));
            format!("{}/{}", open.count(), gates.len())
        }
    }
}

fn of_containers(workload: &Value, field: &str) -> String {
    let containers = workload.at("spec.template.spec.containers").items().iter();
    joined(containers.map(|it| it.get(field).to_string()), UNKNOWN)
}

fn job_status(job: &Value) -> String {
    let mut states = ["Complete", "Failed", "Suspended", "FailureTarget"].into_iter();
    states
        .find(|state| has_condition(job, state))
        .unwrap_or("Running")
        .to_owned()
}

fn job_duration(job: &Value, capture: Option<Stamp>) -> String {
    let time = |path| Stamp::parse(job.text_at(path));
    let seconds = time("status.startTime")
        .and_then(|start| start.age(time("status.completionTime").or(capture)));
    seconds.map(age).unwrap_or_default()
}

fn balancer_addresses(object: &Value) -> impl Iterator<Item = String> {
    let points = object.at("status.loadBalancer.ingress").items().iter();
    points.map(|it| [it.text_at("ip"), it.text_at("hostname")].concat())
}

fn external_address(service: &Value) -> String {
    let own = service
        .at("spec.externalIPs")
        .items()
        .iter()
        .map(Value::to_string);
    match service.text_at("spec.type") {
        "ExternalName" => service.text_at("spec.externalName").to_owned(),
        "LoadBalancer" => joined(balancer_addresses(service).chain(own), "<pending>"),
        _ => joined(own, NONE),
    }
}

fn service_ports(service: &Value) -> String {
    let port = |port: &Value| {
        let on_node = port.get("nodePort").as_int().map(|it| format!(":{it}"));
        format!(
            "{}{}/{}",
            port.get("port"),
            on_node.unwrap_or_default(),
            shown(port.get("protocol"), "TCP")
        )
    };
    joined(service.at("spec.ports").items().iter().map(port), NONE)
}

fn endpoints(endpoints: &Value) -> String {
    const SHOWN: usize = 3;
    let all = endpoints.get("subsets").items().iter().flat_map(|subset| {
        let ports = subset.get("ports").items();
        let ports = ports
            .iter()
            .map(|it| format!(":{}", it.get("port")))
            .chain(ports.is_empty().then(String::new));
        ports.flat_map(|port| {
            subset
                .get("addresses")
                .items()
                .iter()
                .map(move |it| format!("{}{port}", it.get("ip")))
        })
    });
    let first = joined(
        all.clone().take(SHOWN),
        if endpoints.get("subsets").items().is_empty() {
            NONE
        } else {
            ""
        },
    );
    match all.count().saturating_sub(SHOWN) {
        0 => first,
        more => format!("{first} + {more} more..."),
    }
}

pub(in crate::inspect) fn node_status(node: &Value) -> String {
    let mut conditions = node.at("status.conditions").items().iter();
    let state = match conditions.any(|it| it.text_at("type") == "Ready") {
        true if has_condition(node, "Ready") => "Ready",
        true => "NotReady",
        false => "Unknown",
    };
    let is_cordoned = *node.at("spec.unschedulable") == Value::Bool(true);
    format!(
        "{state}{}",
        if is_cordoned {
            ",SchedulingDisabled"
        } else {
            ""
        }
    )
}

pub(in crate::inspect) fn node_roles(node: &Value) -> String {
    let labels = node.at("metadata.labels").entries().iter();
    let roles = labels.filter_map(|(key, value)| match key.as_str() {
        "kubernetes.io/role" => Some(value.to_string()),
        key => key
            .strip_prefix("node-role.kubernetes.io/")
            .map(str::to_owned),
    });
    joined(roles, NONE)
}

fn node_address(node: &Value, kind: &str) -> String {
    let addresses = node
        .at("status.addresses")
        .items()
        .iter()
        .filter(|it| it.text_at("type") == kind);
    joined(
        addresses.take(1).map(|it| it.get("address").to_string()),
        NONE,
    )
}

fn phase(object: &Value) -> String {
    match object.at("metadata.deletionTimestamp").is_present() {
        true => "Terminating".to_owned(),
        false => shown(object.at("status.phase"), ""),
    }
}

fn access_modes(modes: &Value) -> String {
    let short = |mode: &Value| match mode.as_text().unwrap_or("") {
        "ReadWriteOnce" => "RWO".to_owned(),
        "ReadOnlyMany" => "ROX".to_owned(),
        "ReadWriteMany" => "RWX".to_owned(),
        "ReadWriteOncePod" => "RWOP".to_owned(),
        other => other.to_owned(),
    };
    joined(modes.items().iter().map(short), "")
}

fn keys(object: &Value) -> String {
    match object.get("data") {
        Value::Unknown => UNKNOWN.to_owned(),
        data => (data.entries().len() + object.get("binaryData").entries().len()).to_string(),
    }
}

fn quota(quota: &Value, of_limits: bool) -> String {
    let hard = quota.at("status.hard").entries().iter();
    let hard = hard.filter(|(name, _)| name.starts_with("limits.") == of_limits);
    let rows: Vec<_> = hard
        .map(|(name, most)| format!("{name}: {}/{most}", quota.at("status.used").get(name)))
        .collect();
    rows.join(", ")
}

fn bound_role(binding: &Value) -> String {
    joined_by(
        '/',
        ["kind", "name"].map(|key| binding.get("roleRef").text_at(key)),
    )
}
