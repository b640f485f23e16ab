//! What terminals, mail, tickets and CI do to a text does not change its diagnosis.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::support::*;

const OOM_ID: &str = "container-oom-killed";
const PASSWORD_ID: &str = "postgres-password-mismatch";
const PASSWORD_LINE: &str = "2025-06-02 11:40:07,311 ERROR    [-] awx.main.dispatch.worker connection to server \
    at \"10.43.0.9\", port 5432 failed: FATAL:  password authentication failed for user \"awx\"\n";
const TABLE: &str = "\
NAME                       READY   STATUS      RESTARTS      AGE   IP           NODE       NOMINATED NODE   READINESS GATES
reports-6d8f7b9c54-q7zlm   0/1     OOMKilled   8 (31s ago)   21m   10.42.0.17   worker-1   <none>           <none>
";

type Damage = (&'static str, fn(&str) -> String);

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn cut(text: &str, width: usize) -> String {
    each_line(text, |line| {
        let characters: Vec<_> = line.chars().collect();
        let rows: Vec<_> = characters.chunks(width).map(String::from_iter).collect();
        rows.join("\n")
    })
}

fn filled(text: &str, width: usize) -> String {
    let options = textwrap::Options::new(width).word_separator(textwrap::WordSeparator::AsciiSpace);
    each_line(text, |line| textwrap::fill(line, &options))
}

fn prefixed(text: &str, prefix: &str) -> String {
    each_line(text, |line| format!("{prefix}{line}"))
}

fn with_entities(text: &str) -> String {
    html_escape::encode_quoted_attribute(text).into_owned()
}

fn with_smart_quotes(text: &str) -> String {
    let curled = |(before, c): (char, char)| match (c, " \n([{=".contains(before)) {
        ('"', true) => '“',
        ('"', false) => '”',
        ('\'', true) => '‘',
        ('\'', false) => '’',
        _ => c,
    };
    " ".chars()
        .chain(text.chars())
        .zip(text.chars())
        .map(curled)
        .collect()
}

const COMMONEST: [Damage; 5] = [
    ("cut at 80", |text| cut(text, 80)),
    ("cut at 132", |text| cut(text, 132)),
    ("filled to 72", |text| filled(text, 72)),
    ("entities", with_entities),
    ("smart quotes", with_smart_quotes),
];
const OTHERS: [Damage; 14] = [
    ("quoted", |text| prefixed(text, "> ")),
    ("quoted twice", |text| prefixed(text, "> > ")),
    ("GitHub Actions", |text| {
        prefixed(text, "2025-06-02T11:41:00.4410000Z ")
    }),
    ("Jenkins", |text| {
        prefixed(text, "[2025-06-02T11:41:00.441Z] ")
    }),
    ("Compose", |text| prefixed(text, "check-1  | ")),
    ("another prefix", |text| prefixed(text, "    qemu.node: ")),
    ("fenced in line", |text| {
        format!("```{}```", text.trim_end())
    }),
    ("Jira", |text| {
        format!("{{noformat}}{}{{noformat}}", text.trim_end())
    }),
    ("boxed", |text| {
        format!(
            "╭──╮\n{}╰──╯\n",
            each_line(text, |line| format!("│ {line:200} │"))
        )
    }),
    ("entities twice", |text| with_entities(&with_entities(text))),
    ("filled, then quoted", |text| {
        prefixed(&filled(text, 72), "> ")
    }),
    ("quoted, then cut", |text| cut(&prefixed(text, "> "), 80)),
    ("cut, then entities", |text| with_entities(&cut(text, 80))),
    ("entities, then cut", |text| cut(&with_entities(text), 80)),
];

fn oom(file: &str) -> String {
    std::fs::read_to_string(fixture("oom").join(file)).unwrap()
}

fn verdict(report: &Value) -> Value {
    let first = &report["diagnoses"][0];
    json!([
        first["id"],
        first["title"],
        first["subjects"],
        report["input"]["objects"],
        report["input"]["skipped"]
    ])
}

#[test]
fn each_damage_to_each_form_gives_the_clean_diagnosis() {
    let forms = [
        oom("describe.txt"),
        oom("pod.yaml"),
        oom("pod.json"),
        TABLE.into(),
        PASSWORD_LINE.into(),
    ];
    for text in &forms {
        let clean = verdict(&report_of(text));
        assert!(clean[0] == OOM_ID || clean[0] == PASSWORD_ID);
        for (name, damage) in COMMONEST.iter().chain(&OTHERS) {
            assert_eq!(
                verdict(&report_of(damage(text))),
                clean,
                "{name}:\n{}",
                damage(text)
            );
        }
    }
}

#[test]
fn nine_in_ten_of_the_signatures_examples_survive_each_damage() {
    const SAMPLE: usize = 200;
    let examples = |signature: Value| {
        serde_json::from_value::<Vec<String>>(signature["examples"]["match"].clone())
    };
    let mut examples: Vec<_> = built_in_signatures().flat_map(examples).flatten().collect();
    Rng::with_seed(16).shuffle(&mut examples);
    let analyzer = awx_rca::Analyzer::new();
    let first = |text: &str| {
        let report = analyzer.analyze_reader("paste", text.as_bytes()).ok()?;
        Some(report.diagnoses.first()?.id.clone())
    };
    for (name, damage) in COMMONEST {
        // Only those that the damage changes prove anything.
        let changed = examples
            .iter()
            .filter(|text| damage(text).trim_end() != text.trim_end());
        let diagnosed = changed.filter_map(|text| Some((text, first(text)?)));
        let sample: Vec<_> = diagnosed.take(SAMPLE).collect();
        let lost: Vec<_> = sample
            .iter()
            .filter(|(text, id)| first(&damage(text)).as_ref() != Some(id))
            .collect();
        assert!(
            sample.len() == SAMPLE && lost.len() * 10 <= SAMPLE,
            "{name}: {} of {}: {lost:#?}",
            lost.len(),
            sample.len()
        );
    }
}

#[test]
fn evidence_keeps_the_number_of_its_first_line() {
    let noise = "2025-06-02 11:40:06,002 INFO     [-] awx.main.dispatch Running worker dispatcher listening to queues\n";
    let report = report_of(cut(&[noise, noise, PASSWORD_LINE].concat(), 80));
    let evidence = &report["diagnoses"][0]["evidence"][0];
    assert_eq!(
        (&evidence["line"], &evidence["text"]),
        (&json!(5), &json!(PASSWORD_LINE.trim_end()))
    );
}

#[test]
fn a_long_text_that_is_wrapped_throughout_is_restored_to_its_end() {
    let line = |number| {
        format!(
            "2025-06-02 11:40:06,002 INFO     [-] awx.main.dispatch task {number:05} is running on the node {number}\n"
        )
    };
    let log: String = (0..6000).map(line).collect();
    let report = report_of(cut(&(log + PASSWORD_LINE), 80));
    assert_eq!(report["diagnoses"][0]["id"], PASSWORD_ID);
    assert_eq!(report["diagnoses"][0]["evidence"][0]["line"], 12_001);
}

#[test]
fn lines_that_were_never_wrapped_stay_apart() {
    let eighty = format!(
        "{:.<80}\n",
        "2025-06-02 11:40:06,002 INFO waiting for the volume"
    );
    let gnu = "mkdir: cannot create directory ‘/var/lib/pgsql/data/userdata’: Permission denied\n";
    let short = "2025-06-02 11:40:07,311 FATAL:  password authentication failed for user \"awx\"\n";
    for (before, line) in [
        (&*eighty, short),
        (
            VOLUME_LINE,
            "FATAL:  password authentication failed for user \"awx\"\n",
        ),
        (
            "chown: changing ownership of '/var/lib/pgsql': Read-only file system, so it was left alone\n",
            gnu,
        ),
    ] {
        let report = report_of([before, line].concat());
        let quoted = report["diagnoses"]
            .as_array()
            .unwrap()
            .iter()
            .map(|finding| &finding["evidence"][0]);
        assert!(
            quoted
                .into_iter()
                .any(|evidence| evidence["line"] == 2 && evidence["text"] == line.trim_end()),
            "{report:#}"
        );
    }
}

#[test]
fn yaml_with_one_wide_entry_is_not_taken_for_filled_prose() {
    let event = "apiVersion: v1\nkind: Event\nmetadata: {name: a.1, namespace: shop}\n\
        involvedObject: {kind: Pod, name: a-0, namespace: shop}\ntype: Warning\n\
        reason: FailedScheduling\nmessage: |-\n  0/3 nodes are available: 3 Insufficient cpu.\n";
    let report = report_of(event);
    assert_eq!(report["diagnoses"][0]["subjects"][0]["name"], "a-0");
    assert_eq!(report["input"]["skipped"], json!([]));
}

#[test]
fn quotes_within_a_string_of_an_object_are_left_alone() {
    let pod = oom("pod.json").replacen("\"reports\"", "\"the “reports” &quot;app&quot;\"", 1);
    assert_eq!(
        verdict(&report_of(pod)),
        verdict(&report_of(oom("pod.json")))
    );
}

#[test]
fn describe_text_and_json_survive_the_loss_of_their_spaces() {
    let collapsed = |line: &str| {
        regex::Regex::new(" +")
            .unwrap()
            .replace_all(line, " ")
            .into_owned()
    };
    for text in [oom("describe.txt"), oom("pod.json"), TABLE.to_owned()] {
        let clean = verdict(&report_of(&text));
        let flat = each_line(&text, |line| collapsed(line.trim()));
        for damaged in [collapsed(&text), flat] {
            assert_eq!(verdict(&report_of(&damaged)), clean, "{damaged}");
        }
    }
}

#[test]
fn yaml_without_its_indentation_is_unread_and_scanned_as_text() {
    let report = report_of(each_line(&oom("pod.yaml"), |line| line.trim().to_owned()));
    assert_eq!(report["diagnoses"][0]["id"], OOM_ID);
    assert_eq!(report["input"]["skipped"][0]["unread"], true);
}

#[test]
fn a_tasks_output_lines_are_read_as_what_kubectl_printed() {
    let describe = oom("describe.txt");
    let lines: Vec<_> = describe.lines().collect();
    let as_json = format!(
        "ok: [node] => {:#}\n",
        json!({"result.stdout_lines": lines})
    );
    let as_yaml = format!(
        "ok: [node] =>\n  result.stdout_lines:\n{}",
        each_line(&describe, |line| format!("  - '{line}'"))
    );
    for output in [as_json, as_yaml] {
        assert_eq!(
            verdict(&report_of(&output)),
            verdict(&report_of(&describe)),
            "{output}"
        );
    }
}

#[test]
fn tables_of_markdown_jira_csv_and_k9s_are_read() {
    for table in [
        "| Name | Ready | Status | Restarts |\n|---|:-:|---|---|\n| `web-0` | 0/1 | **OOMKilled** | 3 (9s ago) |\n",
        "||NAME||READY||STATUS||RESTARTS||\n|web-0|0/1|OOMKilled|3|\n",
        "┌─ Pods(all)[1] ─┐\n│ NAMESPACE↑ NAME   PF READY RESTARTS STATUS    IP  NODE   AGE │\n│ shop       web-0  ●  0/1          9 OOMKilled n/a node-1 26m │\n└─┘\n",
        "NAME,READY,STATUS,RESTARTS,AGE\nweb-0,0/1,OOMKilled,3,9m\n",
        "┌──── Pods(shop)[1] ────┐\n│ NAME↑   PF READY STATUS     RESTARTS AGE │\n│ web-0   ●  0/1   OOMKilled         3 9m  │\n└────┘\n",
    ] {
        let report = report_of(table);
        assert_eq!(ids(&report["diagnoses"]), [OOM_ID], "{table}");
        assert_eq!(report["input"]["objects"], 1, "{table}");
    }
}

#[test]
fn a_complaint_shown_alone_is_a_diagnosis() {
    for paste in [
        "  {\n    \"error\": \"The widget is bent.\"\n}\n",
        "{\n    \"detail\": \"A widget was not provided.\"\n}\n",
        "The widget folder should be writable by its group\n",
        "libwidget 3 required to turn widgets\n",
    ] {
        let title = report_of(paste)["diagnoses"][0]["title"].to_string();
        assert!(title.contains("widget"), "{paste}");
    }
}

#[test]
fn an_event_that_shows_the_platform_is_still_an_error() {
    let event = "Events:\n  Type     Reason  Age  From     Message\n  ----     ------  ---  ----     -------\n  \
        Warning  Bent    5s   kubelet  cannot turn the widget at /var/snap/microk8s/common/widget\n";
    let report = report_of(event);
    assert_eq!(report["facts"]["platform"]["value"], "microk8s");
    assert_eq!(ids(&report["diagnoses"]), ["general-own-words"]);
}

#[test]
fn the_message_of_a_pod_that_is_down_needs_no_word_of_failure() {
    let status =
        json!({"phase": "Failed", "reason": "Moved", "message": "The widget node was taken away."});
    let report = report_of(crate::scene::pod("web", status).to_string());
    assert_eq!(
        report["diagnoses"][0]["title"]
            .as_str()
            .map(|it| it.contains("widget node")),
        Some(true),
        "{report}"
    );
}

#[test]
fn output_on_the_line_of_its_command_is_scanned() {
    let report = report_of(format!(
        "$ kubectl -n awx logs awx-postgres-15-0 {VOLUME_LINE}"
    ));
    assert_eq!(ids(&report["diagnoses"]), [VOLUME_ID]);
    assert_eq!(
        report["diagnoses"][0]["subjects"][0]["name"],
        "awx-postgres-15-0"
    );
}

#[test]
fn a_saved_report_is_no_evidence_but_what_follows_it_is() {
    let healthy =
        "NAME    READY   STATUS    RESTARTS   AGE\nweb-0   1/1     Running   0          9m\n";
    let stored = std::fs::read_to_string(fixture("stored/report-1.json")).unwrap();
    let mut saved = vec![stored, run(&[], "ERROR the widget failed to turn\n").stdout];
    for format in ["text", "markdown", "html", "json"] {
        for command in [
            &["analyze", "fixtures/postgres-volume"][..],
            &["analyze", "fixtures/oom", "fixtures/postgres-volume"],
            &["triage", "fixtures/oom"],
        ] {
            saved.push(run(&[command, &["--format", format]].concat(), "").stdout);
        }
    }
    for text in saved {
        let report = report_at(folder(&[("pods.txt", healthy), ("saved", &text)]));
        assert_eq!(
            [&report["diagnoses"], &report["unexplained"]],
            [&json!([]); 2],
            "{text}"
        );
        assert!(
            report["input"]["skipped"][0]["reason"]
                .to_string()
                .contains("a report"),
            "{text}"
        );
        // Alone, one in JSON is shown again.
        let is_shown_again = text.contains("\n  \"diagnoses\"");
        assert_eq!(
            run(&[], &text).status,
            if is_shown_again { 1 } else { 2 },
            "{text}"
        );
        let ticket = format!("{}\n{PASSWORD_LINE}", prefixed(&text, "> "));
        assert_eq!(
            ids(&report_of(&ticket)["diagnoses"]),
            [PASSWORD_ID],
            "{ticket}"
        );
    }
}

/// Set `MUTATIONS` for a longer run.
#[test]
fn no_mix_of_damages_and_cuts_panics() {
    let rounds = std::env::var("MUTATIONS").map_or(300, |rounds| rounds.parse().unwrap());
    let (analyzer, mut random) = (awx_rca::Analyzer::new(), Rng::with_seed(rounds));
    let pod: Value = serde_json::from_str(&oom("pod.json")).unwrap();
    let texts = [
        oom("describe.txt"),
        oom("pod.yaml"),
        format!("{:#}\n{}\n", json!([pod]), json!({"items": [pod]})),
        format!(
            "{}\n",
            json!({"events": [{"line": PASSWORD_LINE}, {"é": "日"}]})
        ),
        format!(
            "Time,Line\n2025-06-02 11:40:07,\"{}\"\n",
            PASSWORD_LINE.replace('"', "\"\"")
        ),
        each_line(TABLE, |line| format!("| {} |", line.replace("   ", " | "))),
        run(&["fixtures/oom"], "").stdout,
    ];
    let damages: Vec<_> = COMMONEST.iter().chain(&OTHERS).collect();
    let pieces = [
        "é", "日", "\n", "\"", "\\", "[", "}", ",", "|", "│", "\t", "  ", ":", "\r", "\u{feff}", "",
    ];
    for _ in 0..rounds {
        let mut text = [(); 2]
            .map(|()| random.choice(&texts).unwrap().as_str())
            .concat();
        for _ in 0..random.usize(..3) {
            text = random.choice(&damages).unwrap().1(&text);
        }
        let mut bytes = text.into_bytes();
        for _ in 0..random.usize(..6) {
            let start = random.usize(..=bytes.len());
            let end = bytes.len().min(start + [0, 1, 9, 400][random.usize(..4)]);
            bytes.splice(start..end, random.choice(pieces).unwrap().bytes());
        }
        let analyze = || analyzer.analyze_reader("paste", bytes.as_slice());
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(analyze));
        assert!(outcome.is_ok(), "{:?}", String::from_utf8_lossy(&bytes));
    }
}
