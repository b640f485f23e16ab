//! Hostile and damaged input. Each run is held to 300 MB where the system can enforce that.

use std::io::Write;

use serde_json::Value;

use crate::support::*;

/// The report of a run that the kernel would end if its heap passed 300 MB.
fn bounded(arguments: &[&str], stdin: impl AsRef<[u8]>) -> Value {
    let mut command = awx_rca();
    if cfg!(target_os = "linux") {
        command = std::process::Command::new("sh");
        command.args([
            "-c",
            "ulimit -d 300000 && exec \"$@\"",
            "sh",
            env!("CARGO_BIN_EXE_awx-rca"),
        ]);
    }
    run_command(
        command
            .args(["--format", "json", "--threads", "2"])
            .args(arguments),
        stdin,
    )
    .json()
}

#[track_caller]
fn assert_diagnosed(report: &Value, skipped_because: &str) {
    assert_eq!(
        ids(&report["diagnoses"]),
        [VOLUME_ID],
        "{}",
        report["input"]
    );
    assert!(
        report["input"]["skipped"]
            .to_string()
            .contains(skipped_because),
        "{}",
        report["input"]
    );
}

fn beside_the_evidence(hostile: &[u8]) -> Vec<u8> {
    tar(&[
        ("hostile", hostile),
        ("postgres.log", VOLUME_LINE.as_bytes()),
    ])
}

fn random_text(bytes: usize) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    (0..bytes)
        .map(|at| {
            if at % 80 == 79 {
                '\n'
            } else {
                random.lowercase()
            }
        })
        .collect()
}

/// `megabytes` of one byte, as gzip members that are cheap to make.
fn expanding(byte: u8, megabytes: usize) -> Vec<u8> {
    gzip(vec![byte; 1 << 20]).repeat(megabytes)
}

#[test]
fn an_archive_cut_short_gives_what_came_before() {
    let files = [
        ("postgres.log", VOLUME_LINE.to_owned()),
        ("other.log", random_text(200_000)),
    ];
    for archive in [tar(&files), gzip(tar(&files)), zip(&files)] {
        assert_diagnosed(&bounded(&[], &archive[..archive.len() / 2]), "cut short");
    }
}

#[test]
fn an_archive_corrupt_in_the_middle_gives_what_comes_after() {
    let files = [
        ("first.log", random_text(512)),
        ("other.log", random_text(50_000)),
        ("postgres.log", format!("\n{VOLUME_LINE}")),
    ];
    let (mut as_tar, mut as_zip) = (tar(&files), zip(&files));
    as_tar[1024..1536].fill(b'x');
    as_zip[5000..6000].fill(0xff);
    assert_diagnosed(&bounded(&[], as_tar), "damaged");
    assert_diagnosed(&bounded(&[], as_zip), "other.log");
}

#[test]
fn archives_nested_60_deep_stop_at_the_limit_that_the_flag_raises() {
    let nest = |text: &str| {
        (0..60).fold(text.as_bytes().to_vec(), |inner, level| {
            if level % 2 == 0 {
                gzip(inner)
            } else {
                tar(&[("n", inner)])
            }
        })
    };
    assert_diagnosed(
        &bounded(&[], beside_the_evidence(&nest("deep"))),
        "--max-depth",
    );
    assert_diagnosed(&bounded(&["--max-depth", "60"], nest(VOLUME_LINE)), "[]");
}

#[test]
fn a_compression_bomb_is_cut_off() {
    let terabyte = gzip(expanding(0, 1000)).repeat(1000);
    assert_diagnosed(
        &bounded(&[], beside_the_evidence(&terabyte)),
        "--max-expansion",
    );
}

#[test]
fn an_encrypted_zip_is_named_as_such() {
    let mut archive = zip(&[("secret.log", "unreadable")]);
    let directory = archive
        .windows(4)
        .position(|bytes| bytes == b"PK\x01\x02")
        .unwrap();
    // The first flag bit, in the member's header and in the index.
    archive[6] |= 1;
    archive[directory + 8] |= 1;
    assert_diagnosed(&bounded(&[], beside_the_evidence(&archive)), "encrypted");
}

#[test]
fn other_limits_name_their_flags() {
    let many = tar(&[("postgres.log", VOLUME_LINE), ("b", "b"), ("c", "c")]);
    assert_diagnosed(&bounded(&["--max-members", "2"], many), "--max-members");
    let large_zip = zip(&[
        ("postgres.log", VOLUME_LINE.to_owned()),
        ("other.log", random_text(50_000)),
    ]);
    assert_diagnosed(
        &bounded(&["--max-zip-buffer", "4K"], large_zip),
        "--max-zip-buffer",
    );
    let large_object = format!(
        "kind: Pod\nstatus:\n{}  message: {VOLUME_LINE}",
        "  filler: value\n".repeat(1000)
    );
    assert_diagnosed(
        &bounded(&["--max-object-size", "4K"], large_object),
        "--max-object-size",
    );
}

#[test]
fn objects_past_the_limit_are_not_held_and_not_missed() {
    let filler = |number| {
        format!("{{\"kind\":\"ConfigMap\",\"metadata\":{{\"name\":\"filler-{number}\"}}}}\n")
    };
    let flood: String = (0..400_000).map(filler).collect();
    let report = bounded(&[], flood + VOLUME_LINE);
    assert_diagnosed(&report, "--max-objects");
    assert_eq!(report["input"]["objects"], 100_000);

    // The pod that is dropped must not pass for a deleted one, whose events are history.
    let input = "apiVersion: v1\nkind: List\nitems:\n\
        - apiVersion: v1\n  kind: Pod\n  metadata: {name: web-0, namespace: awx}\n\
        - apiVersion: v1\n  kind: Pod\n  metadata: {name: web-1, namespace: awx}\n\
        - apiVersion: v1\n  kind: Event\n  metadata: {name: e}\n  type: Warning\n  reason: BackOff\n  \
        message: Back-off restarting failed container\n  involvedObject: {kind: Pod, name: web-1, namespace: awx}\n";
    assert_eq!(
        ids(&bounded(&["--max-objects", "1"], input)["diagnoses"]),
        ["crash-loop"]
    );
}

#[test]
fn past_ten_thousand_problems_the_rest_are_one_that_names_every_subject() {
    let row = |number| format!("job{number}   0/1   Evicted   0   2d\n");
    let rows: String = (0..10_500).map(row).collect();
    let report = bounded(
        &[],
        "NAME   READY   STATUS   RESTARTS   AGE\n".to_owned() + &rows,
    );
    let diagnoses = report["diagnoses"].as_array().unwrap();
    let subjects = |finding: &Value| finding["subjects"].as_array().unwrap().len();
    assert_eq!(
        (diagnoses.len(), subjects(&diagnoses[10_000])),
        (10_001, 500)
    );
    assert!(
        report["input"]["skipped"]
            .to_string()
            .contains("over 10000 problems")
    );
}

#[test]
fn a_flood_of_one_message_hides_no_other() {
    let line = |number| {
        format!(
            "[pod/web-{number}/web] Waited for 1s due to client-side throttling, not priority and fairness\n"
        )
    };
    let flood: String = (0..60_000).map(line).collect();
    assert_diagnosed(
        &bounded(&[], flood + VOLUME_LINE),
        "too many different matches",
    );

    let task = |number| format!("[pod/job-{number}/job] fatal: [localhost]: FAILED! => {{}}\n");
    let report = bounded(
        &["--exclude", "playbook-failed"],
        (0..51_000).map(task).collect::<String>(),
    );
    assert!(
        report["input"]["skipped"]
            .to_string()
            .contains("too many different matches")
    );
}

#[test]
fn a_screenshot_alone_never_looks_healthy() {
    let screenshot = [b"\x89PNG\r\n\x1a\n".as_slice(), &gzip(random_text(2000))].concat();
    let alone = run(
        &[],
        tar(&[("screen.png", screenshot.as_slice()), ("empty.txt", b"")]),
    );
    assert!(
        alone.status == 2 && alone.stderr.contains("a binary file"),
        "{alone:?}"
    );

    let beside_a_log = run(
        &[],
        tar(&[
            ("screen.png", screenshot),
            ("web.log", b"all is well".to_vec()),
        ]),
    );
    assert!(
        beside_a_log.status == 0 && beside_a_log.stdout.contains("a binary file"),
        "{beside_a_log:?}"
    );
    for log in ["\x1b[m\x0fready\n", "\x01\0\0\0\0\0\0\x06ready\n"] {
        assert_eq!(
            report_of(log.repeat(50))["input"]["skipped"],
            serde_json::json!([])
        );
    }
}

#[test]
fn a_600_mb_line_is_scanned_to_its_end() {
    let report = bounded(
        &[],
        [expanding(b'x', 600), gzip(format!(" {VOLUME_LINE}"))].concat(),
    );
    assert_diagnosed(&report, "[]");
    assert_eq!(report["diagnoses"][0]["evidence"][0]["line"], 1);
}

#[test]
fn a_million_hits_are_counted() {
    let report = bounded(&[], gzip(VOLUME_LINE.repeat(10_000)).repeat(100));
    assert_eq!(report["diagnoses"][0]["count"], 1_000_000);
}

#[test]
fn over_a_million_distinct_errors_leave_a_few_templates() {
    let (mut log, mut random) = (Vec::new(), fastrand::Rng::with_seed(2));
    for _ in 0..1_200_000 {
        let word: String = (0..12).map(|_| random.lowercase()).collect();
        writeln!(log, "ERROR cannot {word}").unwrap();
    }
    log.extend(VOLUME_LINE.bytes());
    let report = bounded(&[], log);
    assert_diagnosed(&report, "too many kinds");
    assert_eq!(report["unexplained"].as_array().unwrap().len(), 10);
}

#[test]
fn as_many_errors_in_many_files_fit_too() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut error = |_| {
        format!(
            "ERROR cannot {}\n",
            (0..12).map(|_| random.lowercase()).collect::<String>()
        )
    };
    let mut files: Vec<(_, String)> = (0..90_000)
        .map(|number| (format!("{number}.txt"), (0..12).map(&mut error).collect()))
        .collect();
    files.push(("postgres.log".to_owned(), VOLUME_LINE.to_owned()));
    assert_diagnosed(&bounded(&[], tar(&files)), "too many kinds");
}

#[test]
fn floods_of_newlines_and_escape_bytes_are_read_to_their_end() {
    for byte in [b'\n', 0x1b] {
        assert_diagnosed(
            &bounded(&[], [expanding(byte, 50), gzip(VOLUME_LINE)].concat()),
            "[]",
        );
    }
}

#[test]
fn a_yaml_alias_bomb_is_scanned_as_text() {
    let levels = (1..12).map(|level| {
        format!(
            "  a{level}: &a{level} [{}]\n",
            format!("*a{}, ", level - 1).repeat(9)
        )
    });
    let bomb = format!(
        "apiVersion: v1\nkind: ConfigMap\nmetadata: {{name: b}}\ndata:\n  a0: &a0 [x]\n{}",
        levels.collect::<String>()
    );
    assert_diagnosed(
        &bounded(&[], beside_the_evidence(bomb.as_bytes())),
        "scanned as text",
    );
}

#[test]
fn deep_nesting_is_scanned_as_text() {
    let brackets = format!("{}{}", "[".repeat(500_000), "]".repeat(500_000));
    let indented: String = (1..2000)
        .map(|depth| format!("{:depth$}a:\n", ""))
        .collect();
    for deep in [
        format!(r#"{{"apiVersion":"v1","kind":"Pod","spec":{brackets}}}"#),
        format!("apiVersion: v1\nkind: Pod\nspec: {brackets}\n"),
        format!("apiVersion: v1\nkind: Pod\nspec:\n{indented}"),
        format!(
            "apiVersion: v1\nkind: Pod\nspec:\n{}a\n",
            "- ".repeat(100_000)
        ),
    ] {
        assert_diagnosed(
            &bounded(&[], beside_the_evidence(deep.as_bytes())),
            "scanned as text",
        );
    }
}

#[test]
fn odd_member_names_are_only_names() {
    let mut archive = tar::Builder::new(Vec::new());
    let mut header = tar::Header::new_gnu();
    let name = b"../../escaped-\xff\xfe.log";
    header.as_old_mut().name[..name.len()].copy_from_slice(name);
    header.set_size(VOLUME_LINE.len() as u64);
    header.set_cksum();
    archive.append(&header, VOLUME_LINE.as_bytes()).unwrap();

    let root = folder(&[("a/b/dump.tar", archive.into_inner().unwrap())]);
    let mut command = awx_rca();
    command
        .current_dir(root.path().join("a/b"))
        .env("TMPDIR", root.path());
    let report = run_command(command.args(["dump.tar", "--format", "json"]), "").json();
    assert_eq!(
        report["diagnoses"][0]["evidence"][0]["source"],
        "dump.tar!/../../escaped-\u{fffd}\u{fffd}.log"
    );
    let on_disk = walkdir::WalkDir::new(root.path())
        .into_iter()
        .filter(|entry| entry.as_ref().unwrap().file_type().is_file());
    assert_eq!(on_disk.count(), 1);
}

#[test]
#[cfg(unix)]
fn links_and_pipes_in_a_directory_are_listed_and_not_opened() {
    use std::os::unix::fs::symlink;

    let outside = folder(&[(
        "outside.log",
        "FATAL:  password authentication failed for user \"awx\"",
    )]);
    let root = folder(&[("postgres.log", VOLUME_LINE)]);
    symlink(".", root.path().join("loop")).unwrap();
    symlink(outside.path(), root.path().join("leaves")).unwrap();
    symlink("/dev/zero", root.path().join("device")).unwrap();
    assert!(
        std::process::Command::new("mkfifo")
            .arg(root.path().join("fifo"))
            .status()
            .unwrap()
            .success()
    );
    let report = report_at(root.path());
    assert_eq!(ids(&report["diagnoses"]), [VOLUME_ID]);
    let skipped = report["input"]["skipped"].as_array().unwrap();
    assert!(
        skipped.len() == 4 && skipped.iter().all(|each| each["unread"] == false),
        "{skipped:?}"
    );
}

#[test]
#[cfg(unix)]
fn a_process_substitution_is_read() {
    let mut shell = std::process::Command::new("bash");
    shell.args([
        "-c",
        "\"$0\" --format json <(cat)",
        env!("CARGO_BIN_EXE_awx-rca"),
    ]);
    assert_eq!(
        ids(&run_command(&mut shell, VOLUME_LINE).json()["diagnoses"]),
        [VOLUME_ID]
    );
}
