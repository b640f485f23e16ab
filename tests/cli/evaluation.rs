//! Identity, CEL's numbers, and the indexes behind object conditions.

use serde_json::{Value, json};

use crate::support::*;

/// The report of a pack that runs alone. Each signature is an id, a title and a condition.
fn report_with(signatures: &[(String, &str, Value)], input: &str) -> Value {
    let file = |(id, title, when): &(String, &str, Value)| {
        let signature =
            json!({"id": id, "kind": "cause", "impact": true, "title": title, "when": when});
        (format!("{id}.yaml"), signature.to_string())
    };
    let pack = folder(&signatures.iter().map(file).collect::<Vec<_>>());
    let mut command = awx_rca();
    command
        .args(["--format", "json", "--without-built-in", "--patterns"])
        .arg(pack.path());
    run_command(&mut command, input).json()
}

fn list(items: impl IntoIterator<Item = Value>) -> String {
    let items = Vec::from_iter(items);
    serde_json::to_string_pretty(&json!({"apiVersion": "v1", "kind": "List", "items": items}))
        .unwrap()
}

fn object(api_version: &str, kind: &str, name: &str, rest: Value) -> Value {
    let mut object = json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}});
    for (key, value) in rest.as_object().unwrap() {
        match key.as_str() {
            "namespace" | "labels" => object["metadata"][key] = value.clone(),
            _ => object[key] = value.clone(),
        }
    }
    object
}

#[test]
fn expressions_follow_the_specification() {
    let claims = [
        (
            "7 / 2 == 3 && -7 / 2 == -3 && 7 % 2 == 1 && 7.0 / 2.0 == 3.5",
            true,
        ),
        ("7 / 2 == 3.5", false),
        ("9007199254740993 != 9007199254740992", true),
        ("1 / 0 > 0 || 9223372036854775807 + 1 < 0", false),
        (
            "quantity('700m') == 0.7 && quantity(0.7) == quantity('700m')",
            true,
        ),
        (
            "[quantity('100m'), quantity('200m')].sum() == quantity('0.3')",
            true,
        ),
        (
            "quantity('1.5Gi') == 1610612736 && quantity('1e3') == quantity('1k')",
            true,
        ),
        ("quantity('100m') * 3 > quantity('300m')", false),
        ("string(quantity('1500m')) == '1.5'", true),
        // No capture binds `task` here.
        ("task == p.spec.nodeName", false),
        ("p.spec.nodeName in [task]", false),
        (
            "task == null && task != p.spec.nodeName && p.spec.nodeName == p.spec.hostname",
            true,
        ),
    ];
    let signature = |(at, (claim, _)): (usize, &(&str, bool))| {
        (
            format!("claim-{at}"),
            "Claim",
            json!({"object": "Pod", "as": "p", "where": claim}),
        )
    };
    let signatures: Vec<_> = claims.iter().enumerate().map(signature).collect();
    let report = report_with(
        &signatures,
        &list([object("v1", "Pod", "a", json!({"spec": {}}))]),
    );
    for (at, (claim, holds)) in claims.iter().enumerate() {
        let id = format!("claim-{at}");
        assert_eq!(
            ids(&report["diagnoses"]).contains(&id.as_str()),
            *holds,
            "{claim}"
        );
    }
}

#[test]
fn a_kind_of_another_group_is_another_object() {
    let state = |status| json!({"status": {"conditions": [{"type": "Ready", "status": status}]}});
    let mut storage = object("storage.example.com/v1", "Node", "n1", state("False"));
    storage["metadata"]["namespace"] = "storage".into();
    let input = list([object("v1", "Node", "n1", state("True")), storage]);
    let unwell = |kind| json!({"object": kind, "as": "n", "where": "!healthy(n)"});
    let signatures = [
        ("own".to_owned(), "Own", unwell("Node")),
        (
            "namesake".to_owned(),
            "Namesake",
            unwell("Node.storage.example.com"),
        ),
    ];
    let report = report_with(&signatures, &input);
    assert_eq!(ids(&report["diagnoses"]), ["namesake"]);
    assert_eq!(
        report["diagnoses"][0]["subjects"][0]["group"],
        "storage.example.com"
    );
    assert_eq!(report["input"]["objects"], 2);
}

fn random_cluster(random: &mut fastrand::Rng) -> String {
    let (mut items, mut rows) = (
        Vec::new(),
        String::from("NAMESPACE   NAME   READY   STATUS   RESTARTS   AGE\n"),
    );
    for number in 0..60 {
        let mut pick = |words: &[&'static str]| *random.choice(words).unwrap();
        let (namespace, app, tier) = (
            pick(&["a", "b"]),
            pick(&["x", "y", "z", "w"]),
            pick(&["web", "db"]),
        );
        let (phase, reason) = (
            pick(&["Running", "Pending", "Failed"]),
            pick(&["Error", "OOMKilled", ""]),
        );
        let name = format!("p{number}");
        items.push(match pick(&["pod", "pod", "service", "row"]) {
            "pod" => {
                let statuses = json!([{"name": tier, "state": {"terminated": {"reason": reason}}}]);
                let status = json!({"phase": phase, "containerStatuses": statuses});
                let labels = json!({"app": app, "tier": tier});
                object(
                    "v1",
                    "Pod",
                    &name,
                    json!({"namespace": namespace, "labels": labels, "status": status}),
                )
            }
            "service" => {
                let selectors = [
                    json!({"app": app}),
                    json!({"app": app, "tier": tier}),
                    json!({"app": "none"}),
                    Value::Null,
                ];
                let spec =
                    json!({"selector": random.choice(selectors).unwrap(), "externalName": tier});
                object(
                    "v1",
                    "Service",
                    &name,
                    json!({"namespace": namespace, "spec": spec}),
                )
            }
            _ if namespace == "a" => continue,
            _ => {
                rows += &format!("{namespace}   {name}   0/1   Error   3   5m\n");
                continue;
            }
        });
    }
    format!("{}\n{rows}", list(items))
}

/// No index can see into `[predicate][0]`, so that is tried on every object.
#[test]
fn indexes_change_no_answer() {
    let predicates = [
        "p.status.phase == 'Failed'",
        "p.status.phase in ['Pending', s.spec.externalName] && p.metadata.labels.app == s.spec.selector.app",
        "p.metadata.labels['tier'] == s.spec.selector.tier || has(p.status.reason)",
        "selects(s.spec.selector, p.metadata.labels) && p.status.phase == 'Running'",
        "p.status.containerStatuses.exists(c, c.name == s.spec.externalName && c.state.terminated.reason.startsWith('OOM'))",
        "'app' in p.metadata.labels && default(p.metadata.labels.app == s.spec.selector.app, false)",
        "size(p.status.containerStatuses) > 0 || size(p.metadata.labels) > 1",
        "p.status.phase == 'Failed' ? p.metadata.labels.app == 'x' : selects(s.spec.selector, p.metadata.labels)",
    ];
    let conditions = |wrap: fn(&str) -> String| {
        let service = json!({"object": "Service", "as": "s"});
        let mut conditions = Vec::new();
        for predicate in predicates {
            let pod = json!({"object": "Pod", "as": "p", "where": wrap(predicate)});
            conditions.push(
                json!({"all": [service, pod, {"expr": "p.metadata.name > s.metadata.name"}]}),
            );
            conditions.push(json!({"all": [service, {"none": [pod]}, {"let": {"p": "'none'"}}]}));
        }
        let selecting = wrap("selects(s.spec.selector, p.metadata.labels)");
        conditions.push(json!({"all": [{"object": "Pod", "as": "p"}, {"object": "Service", "as": "s", "where": selecting}]}));
        let named = |(at, when)| (format!("probe-{at}"), "{{s}} and {{p}}", when);
        conditions
            .into_iter()
            .enumerate()
            .map(named)
            .collect::<Vec<_>>()
    };
    for seed in 0..5 {
        let input = random_cluster(&mut fastrand::Rng::with_seed(seed));
        let scanned = report_with(&conditions(|predicate| format!("[{predicate}][0]")), &input);
        assert!(
            ids(&scanned["diagnoses"]).len() > 50,
            "seed {seed} proves too little"
        );
        assert_eq!(
            report_with(&conditions(str::to_owned), &input),
            scanned,
            "seed {seed}"
        );
    }
}
