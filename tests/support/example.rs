//! Runs the examples as a user would.

use std::io::{Seek, Write};
use std::process::Command;

/// What a program printed, and its exit status.
#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// Builds an example in the tests' own profile and features, and runs it on `input`.
pub fn run(name: &str, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).unwrap();
    stdin.rewind().unwrap();
    let output = command(name).args(arguments).stdin(stdin).output().unwrap();
    Run {
        status: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Builds an example, and gives the command that starts it.
pub fn command(name: &str) -> Command {
    let features = [
        (cfg!(feature = "capi"), "--features=capi"),
        (cfg!(feature = "parallel"), "--features=parallel"),
        (cfg!(feature = "serde"), "--features=serde"),
        (cfg!(feature = "table"), "--features=table"),
    ];
    let build = Command::new(env!("CARGO"))
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .args([
            "build",
            "--message-format=json-render-diagnostics",
            "--example",
            name,
        ])
        .args(
            features
                .into_iter()
                .filter_map(|(is_on, flag)| is_on.then_some(flag)),
        )
        .args((!cfg!(debug_assertions)).then_some("--release"))
        .output()
        .unwrap();
    assert!(
        build.status.success(),
        "{}",
        String::from_utf8_lossy(&build.stderr)
    );
    let program = serde_json::Deserializer::from_slice(&build.stdout)
        .into_iter::<serde_json::Value>()
        .find_map(|message| message.unwrap()["executable"].as_str().map(String::from));
    Command::new(program.expect("cargo names the program it built"))
}
