//! `inspect`: looking inside an input.

use insta::assert_snapshot;
use serde_json::json;

use crate::gathered::{Gathered, PASSWORD, WEB, log_path, run_in, stamped};
use crate::support::{Outcome, awx_rca, fixture, folder, ids, run, run_command};

fn ask(gathered: &Gathered, question: &str) -> Outcome {
    run_in(
        &gathered.saved(),
        format!("inspect in.tar.gz {question}").trim(),
    )
}

/// Each command with all that it printed, and its status.
fn transcript(questions: &[&str]) -> String {
    let gathered = Gathered::broken();
    let exchange = |question: &&str| {
        let Outcome {
            status,
            stdout,
            stderr,
        } = ask(&gathered, question);
        format!("$ inspect {question}\n{stderr}{stdout}[{status}]\n\n")
    };
    questions.iter().map(exchange).collect()
}

#[test]
fn the_overview_says_what_is_unwell() {
    assert_snapshot!(transcript(&[""]));
}

#[test]
fn get_has_the_columns_of_kubectl() {
    assert_snapshot!(transcript(&[
        "get po",
        "get pods -A -l app=db -o wide",
        "get deploy,svc -n books --show-labels",
        "get pod/db-0 deploy/web -o name",
        "get pods -l app=nothing",
        "get secret db-login -o yaml",
        "describe pod db",
    ]));
}

#[test]
fn get_as_json_is_a_list_unless_one_object_is_named() {
    let gathered = Gathered::broken();
    let list = ask(&gathered, "get services -o json").json();
    assert_eq!(
        (&list["kind"], list["items"].as_array().unwrap().len()),
        (&json!("List"), 1)
    );
    assert_eq!(
        ask(&gathered, "get service db -o json").json(),
        gathered.objects[3]
    );
}

#[test]
fn logs_join_rotated_files_and_follow_a_deployment() {
    assert_snapshot!(transcript(&[
        "logs deployment/web",
        "logs deployment/web -c main --tail 1 --timestamps",
        "logs deployment/web -c main --since 45m",
        "logs deployment/web -c main -p",
        "logs deployment/web --all-containers --tail 1",
        "logs svc/db",
    ]));
}

#[test]
fn events_and_the_timeline_are_in_order() {
    assert_snapshot!(transcript(&[
        "events",
        "events --for deployment/web",
        "events --types=Warning --for pod/db-0",
        "timeline",
        "timeline --problems --since 3m --until 2026-03-02T11:59:55Z",
    ]));
}

#[test]
fn grep_names_the_pod_the_container_and_the_time() {
    assert_snapshot!(transcript(&[
        "grep -i fatal",
        "grep ^the.run",
        "grep -F DB_HOST",
        "grep Back-off"
    ]));
}

#[test]
fn what_is_not_there_gets_the_nearest_names_and_status_2() {
    assert_snapshot!(transcript(&[
        "get pod db-1",
        "get podz",
        "get nodes",
        "get pods -n book",
        "logs web-7c9d",
        "logs db-0 -c mian",
        "logs db-0 -p",
        "events --for pod/bd-0",
        "grep nowhere",
        "grep FATAL -n book",
    ]));
}

#[test]
fn no_answer_holds_a_secret_unless_asked_to() {
    let mut gathered = Gathered::broken();
    gathered.object("Event")["message"] =
        format!("ERROR cannot log in with password={PASSWORD}").into();
    for question in [
        "get all -o yaml",
        "get pods -o json",
        "describe deploy web",
        "logs deploy/web",
        "events",
        "timeline",
        "grep password",
        "grep PASSWORD",
    ] {
        let hidden = ask(&gathered, question).stdout;
        assert!(
            hidden.contains("<redacted>") && !hidden.contains(PASSWORD),
            "{question}: {hidden}"
        );
        let shown = ask(&gathered, &format!("{question} --no-redact")).stdout;
        assert!(shown.contains(PASSWORD), "{question}: {shown}");
    }
    assert_eq!(ask(&gathered, "grep c2VzYW1l").status, 2);
}

#[test]
fn a_screen_of_80_columns_is_not_overrun() {
    let saved = Gathered::broken().saved();
    for question in [&[][..], &["events"], &["timeline"]] {
        let mut command = awx_rca();
        command
            .current_dir(&saved)
            .env("COLUMNS", "80")
            .args(["inspect", "in.tar.gz"])
            .args(question);
        let page = run_command(&mut command, "").stdout;
        assert!(
            page.contains(WEB) && page.lines().all(|line| line.chars().count() <= 80),
            "{page}"
        );
    }
}

#[test]
fn a_pipe_gives_the_same_answers_as_a_file() {
    let gathered = Gathered::broken();
    for question in [
        "get pods",
        "logs deploy/web",
        "logs svc/db",
        "grep FATAL",
        "timeline",
    ] {
        let words: Vec<_> = ["inspect", "-"]
            .into_iter()
            .chain(question.split(' '))
            .collect();
        let piped = run(&words, gathered.archive());
        assert_eq!(
            (piped.status, piped.stdout),
            (0, ask(&gathered, question).stdout)
        );
    }
}

#[test]
fn a_log_too_long_to_hold_is_read_again() {
    let mut gathered = Gathered::broken();
    let line = stamped(&[("11:00:00", &"served a page ".repeat(70))]);
    let log = line.repeat(52_000) + &stamped(&[("11:00:01", "the end")]);
    gathered
        .files
        .push((log_path("busy-0", "main", "current.log"), log));
    let question = "logs busy-0 --tail 1 --no-redact";
    assert_eq!(ask(&gathered, question).stdout, "the end\n");
    let piped = run(&["inspect", "-", "logs", "busy-0"], gathered.archive());
    assert!(
        piped.status == 2 && piped.stderr.contains("save it to a file"),
        "{piped:?}"
    );
}

#[test]
fn an_empty_log_is_no_error() {
    let mut gathered = Gathered::broken();
    gathered
        .files
        .push((log_path("db-0", "main", "previous.log"), String::new()));
    let Outcome {
        status,
        stdout,
        stderr,
    } = ask(&gathered, "logs db-0 -p");
    assert_eq!((status, &*stdout, &*stderr), (0, "", "The log is empty.\n"));
}

#[test]
fn objects_that_are_nearly_alike_keep_their_differences() {
    let specs = [
        json!({"weight": 1, "zones": ["a", {"of": "b"}]}),
        json!({"weight": 1.0, "zones": ["a", {"of": "b"}]}),
        json!({"height": 1, "zones": ["a", {"of": "b"}]}),
        json!({"weight": 1, "zones": ["a", {"to": "b"}]}),
        json!({"weight": null, "zones": ["a", {"of": "b"}]}),
        json!({"weight": false, "zones": ["a", {"of": "b"}]}),
    ];
    // Each is seen often enough to be shared before the next comes.
    let specs = specs.iter().flat_map(|spec| [spec; 10]);
    let items = Vec::from_iter(specs.zip(100..).map(|(spec, number)| {
        let metadata = json!({"name": format!("w{number}"), "namespace": "shop"});
        json!({"apiVersion": "example.com/v1", "kind": "Widget", "metadata": metadata, "spec": spec})
    }));
    let list = json!({"apiVersion": "v1", "kind": "List", "items": items});
    let saved = folder(&[("widgets.json", format!("{list:#}"))]);
    let shown = run_in(&saved, "inspect widgets.json get widgets -A -o json").json();
    assert_eq!(shown["items"], list["items"]);
}

#[test]
fn a_description_is_shown_as_it_came() {
    let path = fixture("oom/describe.txt");
    let shown = run(&["inspect", path.to_str().unwrap(), "describe", "pods"], "").stdout;
    assert_eq!(shown.trim(), std::fs::read_to_string(path).unwrap().trim());
}

#[test]
fn prefixed_lines_are_told_apart() {
    let log = "[pod/web-0/app] one\n[pod/db-0/pg] two\n[pod/web-0/app] three\n";
    let saved = folder(&[("all.log", log)]);
    assert_eq!(
        run_in(&saved, "inspect all.log logs web-0").stdout,
        "one\nthree\n"
    );
    assert_eq!(
        run_in(&saved, "inspect all.log grep two").stdout,
        "db-0 pg - two\n"
    );
    assert_eq!(run_in(&saved, "inspect all.log logs web-1").status, 2);
}

#[test]
fn only_a_critical_alert_that_fires_is_a_diagnosis() {
    let rule = |name: &str, severity: &str, state: &str| {
        let labels = json!({"alertname": name, "severity": severity});
        json!({"alerts": [{"labels": labels, "state": state, "annotations": {"summary": "x509: certificate has expired"}}]})
    };
    let rules = [
        rule("Down", "critical", "firing"),
        rule("Soon", "critical", "pending"),
        rule("Slow", "warning", "firing"),
    ];
    let answer = json!({"status": "success", "data": {"groups": [{"rules": rules}]}});
    let saved = folder(&[("in/monitoring/prometheus/rules.json", answer.to_string())]);
    let report = run_in(&saved, "in --format json").json();
    assert_eq!(ids(&report["diagnoses"]), ["critical-alert-firing"]);
    assert_eq!(
        report["diagnoses"][0]["title"],
        "The critical alert Down is firing"
    );
    let overview = run_in(&saved, "inspect in").stdout;
    assert!(
        overview.contains("Firing alerts: 2") && !overview.contains("Soon"),
        "{overview}"
    );
}
