//! Clusters in which many objects refer to many others, where a join could become quadratic.

use serde_json::{Value, json};

/// Names and contents.
pub type Files = Vec<(String, String)>;

pub struct Shape {
    pub name: &'static str,
    /// Given the number of its commonest object.
    pub make: fn(usize) -> Files,
    pub flags: &'static [&'static str],
}

const fn shape(name: &'static str, make: fn(usize) -> Files) -> Shape {
    Shape {
        name,
        make,
        flags: &[],
    }
}

pub const SHAPES: [Shape; 6] = [
    shape("ready pods behind Services", |size| {
        behind_services(size, true)
    }),
    shape("crashing pods behind Services", |size| {
        behind_services(size, false)
    }),
    shape("pods, unbound claims and released volumes", unbound_claims),
    shape("evicted pods in a table", |size| {
        vec![("pods.txt".into(), table(size, "Evicted"))]
    }),
    shape(
        "roles and bindings, with refused accounts",
        refused_accounts,
    ),
    Shape {
        name: "pods on dead nodes, anonymized",
        make: on_dead_nodes,
        flags: &["--anonymize"],
    },
];

fn list(items: impl IntoIterator<Item = Value>) -> Files {
    let list = json!({"apiVersion": "v1", "kind": "List", "items": Vec::from_iter(items)});
    vec![("list.json".into(), format!("{list:#}"))]
}

fn object(kind: &str, name: String, mut fields: Value) -> Value {
    let is_role = kind.starts_with("ClusterRole");
    fields["apiVersion"] = json!(if is_role {
        "rbac.authorization.k8s.io/v1"
    } else {
        "v1"
    });
    fields["kind"] = json!(kind);
    fields["metadata"]["name"] = json!(name);
    if !is_role && !matches!(kind, "Node" | "PersistentVolume") {
        fields["metadata"]["namespace"] = json!("books");
    }
    fields
}

/// Each three pods are one workload.
fn pod(number: usize, status: Value, mut spec: Value) -> Value {
    let app = format!("ledger{}", number / 3);
    spec["containers"] = json!([{"name": "main", "image": format!("{app}:1")}]);
    let metadata = json!({
        "labels": {"app": app},
        "ownerReferences": [{"kind": "StatefulSet", "name": app, "controller": true}],
    });
    let fields = json!({"metadata": metadata, "spec": spec, "status": status});
    object("Pod", format!("{app}-{}", number % 3), fields)
}

fn started(is_ready: bool) -> Value {
    let mut container =
        json!({"name": "main", "ready": is_ready, "restartCount": 0, "state": {"running": {}}});
    if !is_ready {
        container["restartCount"] = json!(9);
        container["state"] = json!({"waiting": {"reason": "CrashLoopBackOff"}});
        container["lastState"] = json!({"terminated": {"reason": "Error", "exitCode": 1}});
    }
    let ready = json!({"type": "Ready", "status": if is_ready { "True" } else { "False" }});
    json!({"phase": "Running", "conditions": [ready], "containerStatuses": [container]})
}

fn behind_services(size: usize, is_ready: bool) -> Files {
    let pods = (0..size).map(|at| {
        pod(
            at,
            started(is_ready),
            json!({"nodeName": format!("node-{}", at % 40)}),
        )
    });
    let service = |at| {
        let spec = json!({"selector": {"app": format!("ledger{at}")}, "ports": [{"port": 8080}]});
        object("Service", format!("ledger{at}"), json!({"spec": spec}))
    };
    list(pods.chain((0..size / 3).map(service)))
}

fn unbound_claims(size: usize) -> Files {
    let unscheduled = json!({
        "type": "PodScheduled",
        "status": "False",
        "reason": "Unschedulable",
        "message": "0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.",
    });
    let storage = |kind, name, phase, mut spec: Value| {
        spec["storageClassName"] = json!("local");
        spec["accessModes"] = json!(["ReadWriteOnce"]);
        object(
            kind,
            name,
            json!({"spec": spec, "status": {"phase": phase}}),
        )
    };
    list((0..size).flat_map(|at| {
        let (claim, amount) = (format!("data-{at}"), json!({"storage": "2Gi"}));
        let volumes = json!([{"name": "data", "persistentVolumeClaim": {"claimName": claim}}]);
        let former = json!({"name": format!("former-{at}"), "namespace": "books"});
        [
            pod(
                at,
                json!({"phase": "Pending", "conditions": [unscheduled]}),
                json!({"volumes": volumes}),
            ),
            storage(
                "PersistentVolumeClaim",
                claim,
                "Pending",
                json!({"resources": {"requests": amount}}),
            ),
            storage(
                "PersistentVolume",
                format!("disk-{at}"),
                "Released",
                json!({"capacity": amount, "claimRef": former}),
            ),
        ]
    }))
}

/// This many replicas of the fixtures' OOM-killed pod, in each form that kubectl prints.
pub fn failing_pods(size: usize) -> [(&'static str, String); 3] {
    const ALPHABET: &[u8] = b"bcdfghjklmnpqrstvwxz";
    // In the order of their names, as kubectl lists them.
    let suffix = |at: usize| {
        let letter = |place| char::from(ALPHABET[at / ALPHABET.len().pow(place) % ALPHABET.len()]);
        String::from_iter((0..5).rev().map(letter))
    };
    let forms = [
        ("JSON", include_str!("../../fixtures/oom/pod.json")),
        (
            "YAML",
            concat!("---\n", include_str!("../../fixtures/oom/pod.yaml")),
        ),
        (
            "`describe` text",
            include_str!("../../fixtures/oom/describe.txt"),
        ),
    ];
    let replicas = |pod: &str| {
        (0..size)
            .map(|at| pod.replace("q7zlm", &suffix(at)))
            .collect()
    };
    forms.map(|(form, pod)| (form, replicas(pod)))
}

/// What `kubectl get pods` prints of this many pods that are all in one state.
pub fn table(size: usize, status: &str) -> String {
    let row = |at: usize| {
        format!(
            "{:<16}0/1     {status:<19}0          2d\n",
            format!("ledger-{at}")
        )
    };
    "NAME            READY   STATUS             RESTARTS   AGE\n".to_owned()
        + &String::from_iter((0..size).map(row))
}

fn refused_accounts(size: usize) -> Files {
    let mut files = list((0..size).flat_map(|at| {
        let name = format!("clerk-{at}");
        let rules = json!([{"apiGroups": [""], "resources": ["configmaps", "events"], "verbs": ["get", "list"]}]);
        let binding = json!({
            "roleRef": {"kind": "ClusterRole", "name": name},
            "subjects": [{"kind": "ServiceAccount", "name": name, "namespace": "books"}],
        });
        [object("ClusterRole", name.clone(), json!({"rules": rules})), object("ClusterRoleBinding", name, binding)]
    }));
    files.extend((0..size / 10).map(|at| {
        let refusal = format!(
            "pods is forbidden: User \"system:serviceaccount:books:clerk-{at}\" \
             cannot list resource \"pods\" in API group \"\" in the namespace \"books\"\n"
        );
        (format!("clerk-{at}.log"), refusal)
    }));
    files
}

fn on_dead_nodes(size: usize) -> Files {
    let silent = json!({
        "type": "Ready",
        "status": "Unknown",
        "reason": "NodeStatusUnknown",
        "message": "Kubelet stopped posting node status.",
    });
    let nodes = (0..size / 10).map(|at| {
        object(
            "Node",
            format!("node-{at}"),
            json!({"status": {"conditions": [silent]}}),
        )
    });
    let pods = (0..size).map(|at| {
        pod(
            at,
            started(false),
            json!({"nodeName": format!("node-{}", at / 10)}),
        )
    });
    list(nodes.chain(pods))
}
