//! Writing files: nothing is lost, and nothing is left lying about.

use std::{
    fs::{self, Permissions},
    os::unix::{
        fs::{MetadataExt, PermissionsExt, symlink},
        process::ExitStatusExt,
    },
    path::PathBuf,
    process::{Command, Output},
    sync::LazyLock,
    thread,
};

use crate::TTT;

/// Every command that takes `-o`. Each writes more than 2 KB.
const WRITERS: &[&str] = &[
    "solve --size 4x3",
    "generate --lang c",
    "generate --lang js",
    "generate --lang rust",
    "generate --lang c --size 4x3",
];

/// Every command that takes `-o` and can work for seconds before it writes.
const SLOW_WRITERS: &[&str] = &[
    "solve --size 5x4",
    "generate --lang rust --size 5x4",
    "generate --lang c --size 5x5 --line 4",
];

struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// A shell in this folder, in which `$ttt` is the binary.
    fn shell(&self, script: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).env("ttt", TTT).current_dir(self.0.path());
        shell
    }

    #[track_caller]
    fn run(&self, script: &str) -> Output {
        let output = self.shell(script).output().unwrap();
        assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
        output
    }

    #[track_caller]
    fn assert_refused(&self, script: &str, cause: &str) -> String {
        let before = self.names();
        let output = self.shell(script).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{script}: {message}");
        assert!(message.contains(cause) && !message.contains(".tmp"), "{script}: {message}");
        assert_eq!(self.names(), before, "{script}");
        message
    }
}

/// Calls `check` with each writer's command up to its `-o`, what it writes, and an empty folder.
fn for_each_writer(check: impl Fn(&str, &[u8], &Folder)) {
    static WRITTEN: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| {
        let write = |writer| {
            let (command, plain) = (format!("\"$ttt\" {writer} -o"), Folder::new());
            plain.run(&format!("{command} plain"));
            assert!(plain.read("plain").len() > 2048 && plain.names() == ["plain"]);
            (command, plain.read("plain"))
        };
        WRITERS.iter().map(write).collect()
    });
    WRITTEN.iter().for_each(|(command, bytes)| check(command, bytes, &Folder::new()));
}

#[test]
fn a_write_that_is_cut_short_leaves_the_old_file_or_none() {
    for_each_writer(|command, _, folder| {
        fs::write(folder.path("old"), "precious").unwrap();
        folder.assert_refused(&format!("ulimit -f 2; {command} old"), "too large");
        folder.assert_refused(&format!("ulimit -f 2; {command} new"), "too large");
        assert_eq!(folder.read("old"), b"precious");
    });
}

#[test]
fn a_file_keeps_its_permissions_and_a_read_only_one_is_refused() {
    for_each_writer(|command, bytes, folder| {
        let mode = |name| fs::metadata(folder.path(name)).unwrap().mode() & 0o777;
        folder.run("echo old > shared; chmod 660 shared; echo old > locked; chmod 444 locked");
        folder.run(&format!("umask 022; {command} shared && {command} new"));
        assert_eq!((mode("shared"), mode("new")), (0o660, 0o644));
        assert!(folder.read("shared") == bytes);

        symlink("locked", folder.path("link")).unwrap();
        folder.assert_refused(&format!("{command} locked"), "\"locked\": it is read-only");
        folder.assert_refused(&format!("{command} link"), "read-only");
        assert_eq!(folder.read("locked"), b"old\n");
    });
}

#[test]
fn links_are_written_through_even_when_they_dangle() {
    for_each_writer(|command, bytes, folder| {
        folder.run("mkdir in; ln -s in/second first; ln -s ../end in/second; ln -s loop loop");
        for _dangling_then_not in 0..2 {
            folder.run(&format!("{command} first"));
            assert!(folder.read("end") == bytes);
            assert!(folder.path("first").is_symlink() && folder.path("in/second").is_symlink());
            fs::write(folder.path("end"), "old").unwrap();
        }
        folder.assert_refused(&format!("{command} loop"), "symbolic links");
    });
}

#[test]
fn a_dash_devices_and_pipes_are_written_directly() {
    for_each_writer(|command, bytes, folder| {
        for name in ["-", "/dev/stdout", "/dev/fd/1"] {
            assert!(folder.run(&format!("{command} {name}")).stdout == bytes, "{name}");
        }
        folder.run(&format!("{command} /dev/null"));
        assert!(folder.names().is_empty());

        folder.run("mkfifo pipe");
        let pipe = folder.path("pipe");
        let reader = thread::spawn(|| fs::read(pipe).unwrap());
        folder.run(&format!("{command} pipe && test -p pipe"));
        assert!(reader.join().unwrap() == bytes);

        folder.run(&format!("{command} ./-"));
        assert!(folder.read("-") == bytes);
        #[cfg(target_os = "linux")]
        folder.assert_refused(&format!("{command} /dev/full"), "No space");
    });
}

#[test]
fn a_redirected_descriptor_keeps_what_else_is_written_to_it() {
    for_each_writer(|command, bytes, folder| {
        folder.run(&format!("{{ echo before; {command} /dev/stdout; echo after; }} > out"));
        assert!(folder.read("out") == [b"before\n", bytes, b"after\n"].concat());
        folder.run(&format!("echo before > log; {command} /dev/fd/3 3>> log"));
        assert!(folder.read("log") == [b"before\n", bytes].concat());
    });
}

#[test]
fn with_the_table_on_standard_output_the_report_goes_to_standard_error() {
    let output = Folder::new().run("\"$ttt\" solve --json -o -");
    let report: serde_json::Value = serde_json::from_slice(&output.stderr).unwrap();
    assert_eq!(report["bytes"], output.stdout.len());
}

#[test]
fn a_bad_destination_is_refused_before_the_work() {
    let folder = Folder::new();
    folder.run("mkdir folder; touch locked; ln -s nowhere/x astray");
    fs::set_permissions(folder.path("locked"), Permissions::from_mode(0o444)).unwrap();
    for writer in SLOW_WRITERS {
        for (name, cause) in [
            ("nowhere/x", "there is no folder \"nowhere\""),
            ("astray", "there is no folder"),
            ("nowhere/", "not a regular file"),
            ("folder", "directory"),
            ("locked/x", "Not a directory"),
            ("locked", "read-only"),
        ] {
            // The work would use up this second of processor time, and be killed.
            folder.assert_refused(&format!("ulimit -t 1; \"$ttt\" {writer} -o {name}"), cause);
        }
    }
}

#[test]
fn rust_source_and_the_table_beside_it_are_refused_together() {
    let generate = "\"$ttt\" generate --lang rust --size 4x3 -o table.rs";
    for locked in ["table.rs", "table.rs.ttt"] {
        let folder = Folder::new();
        folder.run(&format!("echo old | tee table.rs table.rs.ttt; chmod 444 {locked}"));
        folder.assert_refused(generate, "it is read-only");
        assert_eq!([folder.read("table.rs"), folder.read("table.rs.ttt")], [b"old\n"; 2]);
    }
    let folder = Folder::new();
    folder.assert_refused(&format!("ulimit -f 2; {generate}"), "too large");
    folder.assert_refused("\"$ttt\" generate --lang rust --size 5x4 -o -", "file of its own");
}

#[test]
fn an_interrupt_during_the_write_leaves_a_whole_file_and_no_other() {
    use rustix::process::{Pid, Signal, kill_process};

    let folder = Folder::new();
    folder.run("\"$ttt\" solve --size 4x4 --line 3 -o whole");
    // Signals `ttt` once its temporary file shows. The write may be over first, and then it is `None`.
    let interrupt = |prelude: &str, signal| {
        let script = format!("{prelude} exec \"$ttt\" solve --table whole -o copy > /dev/null");
        let mut child = folder.shell(&script).spawn().unwrap();
        while child.try_wait().unwrap().is_none() {
            if folder.names().iter().any(|name| name.starts_with('.')) {
                kill_process(Pid::from_child(&child), signal).unwrap();
                let status = child.wait().unwrap();
                assert_eq!(folder.names(), ["copy", "whole"]);
                assert!(folder.read("copy") == folder.read("whole"));
                return Some(status);
            }
        }
        None
    };
    let ended = (0..200).filter_map(|_| interrupt("", Signal::TERM)?.signal()).next();
    assert_eq!(ended, Some(Signal::TERM.as_raw()));
    // These two may be ignored, depending on how the tests were started.
    for signal in [Signal::INT, Signal::HUP] {
        assert!((0..200).any(|_| interrupt("", signal).is_some()));
    }
    #[cfg(target_os = "linux")]
    assert!((0..200).find_map(|_| interrupt("trap '' HUP;", Signal::HUP)).unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn a_huge_file_of_the_wrong_length_is_refused_unread() {
    let folder = Folder::new();
    folder.run("\"$ttt\" solve -o table");
    let mut bytes = folder.read("table");
    for (claimed, cause) in [(3u32 << 30, "cut short"), (1 << 30, "altered")] {
        bytes[16..20].copy_from_slice(&claimed.to_le_bytes());
        fs::write(folder.path("table"), &bytes).unwrap();
        // Sparse, and far more than the memory allowed.
        let file = fs::File::options().write(true).open(folder.path("table")).unwrap();
        file.set_len(2 << 30).unwrap();
        folder.assert_refused("ulimit -v 200000; \"$ttt\" solve --table table", cause);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn too_little_memory_for_a_solve_says_what_is_needed() {
    for command in ["solve --size 5x4 -o table", "best --size 5x4 --misere ...................."] {
        let script = format!("ulimit -v 200000; \"$ttt\" {command}");
        let message = Folder::new().assert_refused(&script, "memory");
        assert!(message.contains(" MB"), "{message}");
    }
}

#[test]
fn no_output_may_be_an_input_or_another_output() {
    let folder = Folder::new();
    folder
        .run("echo '......... X 4' > a.csv; ln a.csv hard; ln -s a.csv soft; \"$ttt\" solve -o t");
    folder.run("echo 'while read line; do echo 4; done' > agent; chmod +x agent; touch log");
    let before = ["a.csv", "t", "agent"].map(|name| folder.read(name));
    for command in [
        "grade --answers a.csv --results a.csv",
        "grade --answers - --results a.csv < a.csv",
        "grade --answers a.csv --results hard",
        "grade --answers soft --results hard",
        "grade --answers a.csv >> hard",
        "grade --baseline hard --table t --results t",
        "grade --results agent -- sh agent",
        "grade --results agent -- agent",
        "grade --results agent -- sh -c 'sh ./agent'",
        "grade --results a.csv -- sh agent --data=a.csv",
        "grade --baseline hard --results log >> log",
        "generate --lang rust --table t -o t",
        "solve --table t -o /dev/stdout >> t",
        "label a.csv >> a.csv",
        "label < a.csv >> a.csv",
        "best - < a.csv >> a.csv",
        "play < a.csv >> a.csv",
    ] {
        folder.assert_refused(&format!("PATH=$PATH:. \"$ttt\" {command}"), "the same file");
    }
    assert!(before == ["a.csv", "t", "agent"].map(|name| folder.read(name)));
    folder.run("\"$ttt\" label a.csv > log 2>&1 && \"$ttt\" label /dev/null > /dev/null");
}

#[test]
fn results_replace_an_old_file_only_by_force() {
    let folder = Folder::new();
    fs::write(folder.path("old"), "precious".repeat(1000)).unwrap();
    for flags in ["-- sh -c 'touch started; echo Usage'", "--baseline hard", "--answers /dev/null"]
    {
        folder.assert_refused(&format!("\"$ttt\" grade --results old {flags}"), "--force");
    }
    assert!(folder.read("old").len() == 8000 && !folder.path("started").exists());

    fs::write(folder.path("empty"), "").unwrap();
    for (name, force) in [("old", "--force"), ("empty", ""), ("new", "")] {
        folder.run(&format!(
            "\"$ttt\" grade --baseline hard --sample 1 --repeat 1 --results {name} {force}"
        ));
        let line: serde_json::Value = serde_json::from_slice(&folder.read(name)).unwrap();
        assert_eq!(line["verdict"], "best");
    }
}

#[test]
fn results_that_cannot_be_written_stop_the_run_with_its_report() {
    let folder = Folder::new();
    folder.run("\"$ttt\" export > answers");
    for player in ["--baseline hard", "--answers answers --move-column best_move"] {
        let script = format!("ulimit -f 4; \"$ttt\" grade --json --force --results r {player}");
        let output = folder.shell(&script).output().unwrap();
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(output.status.code() == Some(2) && report["stopped"]["reason"] == "cannot_write");
        assert!(report["positions"].as_u64() < Some(50), "{report}");

        let script = format!("{{ \"$ttt\" grade --results - {player}; echo $? >&2; }} | head -n 1");
        assert!(folder.run(&script).stderr.ends_with(b"0\n"));
        assert!(!String::from_utf8(folder.run(&script).stderr).unwrap().contains("error"));
    }
}
