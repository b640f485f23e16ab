//! Prints the table of docs/performance.md: the whole `analyze` process against its yardsticks.
//!
//!     cargo bench --bench table [-- FOLDER_OF_LOGS [BUNDLE.tar.gz]]
//!
//! It needs `gzip`, and ripgrep as `rg` or in `RIPGREP`. `BASELINE` may name another build of awx-rca
//! to compare with.

#[path = "../corpus/mod.rs"]
mod corpus;
mod measure;
mod shapes;

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use corpus::cluster::Cluster;
use measure::{count_newlines, interleaved, peak_megabytes, run};
use serde_json::Value;

const LOG_BYTES: usize = 200_000_000;
const ROUNDS: usize = 7;
const LINE: &str =
    "mkdir: cannot create directory '/var/lib/pgsql/data/userdata': Permission denied\n";

fn awx_rca() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_awx-rca"));
    command.env_remove("AWX_RCA_PATTERNS");
    command
}

fn analyze(path: &Path, flags: &[&str]) -> io::Result<()> {
    run(awx_rca().arg("analyze").arg(path).args(flags), "")
}

fn ripgrep() -> Command {
    Command::new(std::env::var_os("RIPGREP").unwrap_or("rg".into()))
}

fn search(literals: &Path) -> Command {
    let mut command = ripgrep();
    command
        .args(["--no-config", "-a", "-c", "-F", "-f"])
        .arg(literals);
    command
}

fn gunzip(path: &Path) -> io::Result<()> {
    run(Command::new("gzip").arg("-dc").arg(path), "")
}

fn gzipped(path: &Path) -> io::Result<PathBuf> {
    run(Command::new("gzip").arg("-k").arg(path), "")?;
    Ok(format!("{}.gz", path.display()).into())
}

fn row(work: &str, against: &str, [ours, theirs]: [f64; 2]) {
    let ratio = if ours < theirs {
        format!("{:.2}x faster", theirs / ours)
    } else {
        format!("{:.2}x the time", ours / theirs)
    };
    println!(
        "| {work} | {:.1} ms | {against} | {:.1} ms | {ratio} |",
        ours * 1e3,
        theirs * 1e3
    );
}

/// The pod logs under a folder, repeated up to the size; else generated ones.
fn logs(folder: Option<&Path>) -> io::Result<Vec<u8>> {
    let Some(folder) = folder else {
        return Ok(
            corpus::logs::log(&mut fastrand::Rng::with_seed(1), LOG_BYTES, 0..86_000).into_bytes(),
        );
    };
    let mut all = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy();
        if entry.file_type().is_file() && (name.ends_with(".log") || name.contains("_logs_")) {
            all.extend(fs::read(entry.path())?);
        }
    }
    if all.is_empty() {
        return Err(io::Error::other(format!(
            "no .log file under {}",
            folder.display()
        )));
    }
    println!(
        "{:.0} MB of logs found, and repeated.",
        all.len() as f64 / 1e6
    );
    Ok(all.repeat(LOG_BYTES.div_ceil(all.len())))
}

/// Writes the prefilter's literals for ripgrep, and returns the number of signatures.
fn write_literals(flags: &[&str], path: &Path) -> io::Result<usize> {
    let listed = awx_rca()
        .args(["patterns", "list", "--format", "json"])
        .args(flags)
        .output()?;
    let entries: Vec<Value> = serde_json::from_slice(&listed.stdout)?;
    let literals = entries
        .iter()
        .filter_map(|entry| entry["literals"].as_array())
        .flatten();
    let literals: BTreeSet<_> = literals.filter_map(Value::as_str).collect();
    fs::write(path, Vec::from_iter(literals).join("\n"))?;
    Ok(entries.len())
}

struct Bench {
    scratch: tempfile::TempDir,
    logs: Vec<u8>,
    log: PathBuf,
    literals: PathBuf,
}

impl Bench {
    fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    fn tar(&self, name: &str, cluster: &Cluster) -> io::Result<PathBuf> {
        cluster.write_tar(io::BufWriter::new(File::create(self.path(name))?))?;
        Ok(self.path(name))
    }

    fn scans(&self) -> io::Result<()> {
        let log = &self.log;
        let [one, two, rg, floor] = interleaved(
            ROUNDS,
            [
                &mut || analyze(log, &["--threads", "1"]),
                &mut || analyze(log, &["--threads", "2"]),
                &mut || run(search(&self.literals).arg(log), ""),
                &mut || count_newlines(log),
            ],
        )?;
        row(
            &format!(
                "{:.0} MB of pod logs, one thread",
                self.logs.len() as f64 / 1e6
            ),
            "`rg -a -c -F` with our literals",
            [one, rg],
        );
        row("The same", "reading it and counting newlines", [one, floor]);
        row("The same, two threads", "one thread", [two, one]);
        let packed = gzipped(log)?;
        row(
            "The same as .gz",
            "`gzip -dc`",
            interleaved(
                ROUNDS,
                [&mut || analyze(&packed, &[]), &mut || gunzip(&packed)],
            )?,
        );
        Ok(())
    }

    fn small_inputs(&self, bundle: Option<PathBuf>) -> io::Result<()> {
        let bundle = bundle.map_or_else(
            || gzipped(&self.tar("must-gather.tar", &Cluster::healthy(1, 300, 70_000))?),
            Ok,
        )?;
        row(
            "A must-gather",
            "`gzip -dc`",
            interleaved(
                3 * ROUNDS,
                [&mut || analyze(&bundle, &[]), &mut || gunzip(&bundle)],
            )?,
        );
        let times = interleaved(
            9 * ROUNDS,
            [&mut || run(&mut awx_rca(), LINE), &mut || {
                run(&mut search(&self.literals), LINE)
            }],
        )?;
        row("One piped line", "ripgrep with our literals", times);
        Ok(())
    }

    fn growth(&self) -> io::Result<()> {
        let tenth = self.path("tenth.log");
        fs::write(&tenth, &self.logs[..self.logs.len() / 10])?;
        row(
            "Ten times the input",
            "once",
            interleaved(
                ROUNDS,
                [&mut || analyze(&self.log, &[]), &mut || {
                    analyze(&tenth, &[])
                }],
            )?,
        );
        let (many, few) = (
            self.tar("many.tar", &Cluster::healthy(1, 5000, 1000))?,
            self.tar("few.tar", &Cluster::healthy(1, 500, 1000))?,
        );
        row(
            "5,000 pods and 20,000 events",
            "a tenth of them",
            interleaved(
                ROUNDS,
                [&mut || analyze(&many, &[]), &mut || analyze(&few, &[])],
            )?,
        );
        Ok(())
    }

    fn shapes(&self) -> io::Result<()> {
        for shape in shapes::SHAPES {
            let written = |size| -> io::Result<_> {
                let folder = tempfile::TempDir::new()?;
                for (name, text) in (shape.make)(size) {
                    fs::write(folder.path().join(name), text)?;
                }
                Ok(folder)
            };
            let (many, few) = (written(5000)?, written(500)?);
            let flags = [&["--format", "json"], shape.flags].concat();
            let mut of_many = || analyze(many.path(), &flags);
            let mut of_few = || analyze(few.path(), &flags);
            let times = interleaved(ROUNDS, [&mut of_many, &mut of_few])?;
            row(&format!("5,000 {}", shape.name), "a tenth of them", times);
        }
        Ok(())
    }

    fn against(&self, baseline: &Path) -> io::Result<()> {
        let compare = |work: &str, path: &Path, flags: &[&str]| -> io::Result<()> {
            let mut theirs = || run(Command::new(baseline).arg(path).args(flags), "");
            let times = interleaved(2 * ROUNDS + 1, [&mut || analyze(path, flags), &mut theirs])?;
            row(work, "the baseline", times);
            Ok(())
        };
        for (form, pods) in shapes::failing_pods(10_000) {
            fs::write(self.path("failing"), pods)?;
            compare(
                &format!("10,000 failing pods as {form}"),
                &self.path("failing"),
                &["--format", "json"],
            )?;
        }
        compare("The pod logs, one thread", &self.log, &["--threads", "1"])?;
        compare("The same, two threads", &self.log, &["--threads", "2"])
    }

    /// These runs compile their made-up signatures from YAML, and that time counts.
    fn more_signatures(&self, built_in: usize) -> io::Result<()> {
        let literals = fs::read_to_string(&self.literals)?;
        let is_word =
            |word: &&str| word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_lowercase());
        let vocabulary: Vec<_> = literals.split_whitespace().filter(is_word).collect();
        let pack = |count: usize| {
            let folder = self.path(&format!("pack-{count}"));
            corpus::signatures::write_pack(&folder, count, &vocabulary)
                .map(|()| folder.display().to_string())
        };
        let (large, small) = (pack(3000)?, pack(300)?);
        let alone = |pack: &str| {
            analyze(
                &self.log,
                &["--threads", "1", "--without-built-in", "--patterns", pack],
            )
        };
        row(
            "3,000 signatures, one thread",
            "300",
            interleaved(ROUNDS, [&mut || alone(&large), &mut || alone(&small)])?,
        );

        let (extra, literals) = (
            pack(1000_usize.saturating_sub(built_in))?,
            self.path("more-literals"),
        );
        let count = write_literals(&["--patterns", &extra], &literals)?;
        let times = interleaved(
            ROUNDS,
            [
                &mut || analyze(&self.log, &["--threads", "1", "--patterns", &extra]),
                &mut || run(search(&literals).arg(&self.log), ""),
            ],
        )?;
        row(
            &format!(
                "{count} signatures, one thread: {:.0} MB/s",
                self.logs.len() as f64 / 1e6 / times[0]
            ),
            "`rg -a -c -F` with their literals",
            times,
        );
        Ok(())
    }

    fn memory(&self) -> io::Result<()> {
        let copies = 10_000_000_000_u64.div_ceil(self.logs.len() as u64);
        let piped = peak_megabytes(&mut awx_rca(), |pipe| {
            (0..copies).try_for_each(|_| pipe.write_all(&self.logs))
        })?;
        let bundle = peak_megabytes(&mut awx_rca(), |pipe| {
            Cluster::healthy(1, 5000, 200_000).write_tar(pipe)
        })?;
        let table = peak_megabytes(&mut awx_rca(), |pipe| {
            pipe.write_all(shapes::table(100_000, "CrashLoopBackOff").as_bytes())
        })?;
        println!(
            "\nPeak memory: {piped:.0} MB for a 10 GB piped log, {bundle:.0} MB for a generated 1 GB must-gather \
             with 5,000 pods, {table:.0} MB for a table of 100,000 failing pods."
        );
        Ok(())
    }
}

fn main() -> io::Result<()> {
    let mut paths = std::env::args_os()
        .skip(1)
        .filter(|argument| argument != "--bench")
        .map(PathBuf::from);
    let version = ripgrep()
        .arg("--version")
        .output()
        .map_err(|_| io::Error::other("put ripgrep on PATH, or name it in RIPGREP"))?;
    let scratch = tempfile::TempDir::new()?;
    let bench = Bench {
        logs: logs(paths.next().as_deref())?,
        log: scratch.path().join("pods.log"),
        literals: scratch.path().join("literals"),
        scratch,
    };
    File::create(&bench.log)?.write_all(&bench.logs)?;
    let built_in = write_literals(&[], &bench.literals)?;
    let literals = fs::read_to_string(&bench.literals)?.lines().count();
    println!(
        "{built_in} signatures, {literals} literals; {}\n",
        String::from_utf8_lossy(&version.stdout)
            .lines()
            .next()
            .unwrap_or("")
    );

    println!("| Work | Time | Against | Time | Ratio |\n|---|--:|---|--:|--:|");
    bench.scans()?;
    bench.small_inputs(paths.next())?;
    bench.growth()?;
    bench.shapes()?;
    if let Some(baseline) = std::env::var_os("BASELINE") {
        bench.against(Path::new(&baseline))?;
    }
    bench.more_signatures(built_in)?;
    bench.memory()
}
