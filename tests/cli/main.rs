//! The `ttt` binary, run as users run it.

mod analyze;
mod answers;
mod benchmark;
mod boards;
mod export;
mod generate;
mod label;
mod label_doubt;
mod label_games;
mod label_layout;
mod label_other_boards;
mod label_stream;
mod other_boards;
#[cfg(unix)]
mod output;
mod play;
#[cfg(target_os = "linux")]
mod play_screen;
mod position;
#[cfg(unix)]
mod program;
#[cfg(target_os = "linux")]
mod pty;
#[cfg(target_os = "linux")]
mod terminal;
mod vanishing;

use std::{
    io::Write,
    process::{Child, Command, Stdio},
    thread,
};

use serde_json::Value;

const TTT: &str = env!("CARGO_BIN_EXE_ttt");

#[derive(Debug)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Self { code: output.status.code().unwrap(), out, err }
    }

    fn records(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }

    /// One field of every record, as text.
    fn column(&self, name: &str) -> Vec<String> {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), Into::into);
        self.records().iter().map(|record| text(&record[name])).collect()
    }

    #[track_caller]
    fn assert_refused(&self, cause: &str) {
        assert!(
            self.code == 2 && self.out.is_empty() && self.err.contains(cause),
            "wanted {cause:?}: {self:?}"
        );
    }
}

fn start(args: &[&str]) -> Child {
    let mut command = Command::new(TTT);
    command.args(args).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn piped(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = start(args);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    thread::spawn(move || stdin.write_all(&input));
    Run::of(child)
}

fn ttt(args: &[&str]) -> Run {
    piped(args, "")
}

#[test]
fn every_command_has_help_and_every_shell_has_completions() {
    assert_eq!(ttt(&["--version"]).out, concat!("ttt ", env!("CARGO_PKG_VERSION"), "\n"));
    for command in ["best", "analyze", "play", "label", "export", "grade", "solve", "generate"] {
        assert!(ttt(&[command, "--help"]).out.contains("--size"), "{command}");
    }
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(ttt(&["completions", shell]).out.contains("analyze"), "{shell}");
    }
}
