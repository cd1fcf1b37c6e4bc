//! Builds C programs against the library.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use serde_json::Value;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

static LIBRARY: LazyLock<Library> = LazyLock::new(Library::build);

struct Library {
    directory: PathBuf,
    link_arguments: Vec<OsString>,
    /// Keeps another run of the tests out of the directory.
    _lock: File,
}

impl Library {
    /// Packs the Rust library that the tests were built with into a static one, compiling nothing.
    fn build() -> Self {
        let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join("capi");
        fs::create_dir_all(&directory).unwrap();
        let lock = File::create(directory.join("lock")).unwrap();
        lock.lock().unwrap();

        let rlib = find_rlib();
        fs::write(directory.join("bundle.rs"), "extern crate noughts;").unwrap();
        let notes = succeed(
            Command::new(tool("RUSTC", "rustc"))
                .current_dir(ROOT)
                .args(["--crate-type=staticlib", "--print=native-static-libs"])
                .arg(format!("--extern=noughts={}", rlib.display()))
                .arg(format!("-Ldependency={}", rlib.parent().unwrap().display()))
                .arg("--out-dir")
                .args([&directory, &directory.join("bundle.rs")]),
        );
        let notes = String::from_utf8(notes.stderr).unwrap();
        let (_, system_libraries) = (notes.lines())
            .find_map(|line| line.split_once("native-static-libs:"))
            .expect("rustc lists the system libraries");
        let mut link_arguments = vec![directory.join("libbundle.a").into()];
        link_arguments.extend(system_libraries.split_whitespace().map(OsString::from));
        Self {
            directory,
            link_arguments,
            _lock: lock,
        }
    }
}

/// Cargo holds no lock while tests run. Asked for this very test, it finds everything built; asked
/// for the library alone, it would build it again without the features of the dev-dependencies.
fn find_rlib() -> PathBuf {
    let build = succeed(
        Command::new(env!("CARGO"))
            .current_dir(ROOT)
            .args(["test", "--test=capi", "--no-run", "--features=capi"])
            .args(cfg!(feature = "parallel").then_some("--features=parallel"))
            .args(cfg!(feature = "serde").then_some("--features=serde"))
            .args(["--message-format=json-render-diagnostics", "--target-dir"])
            .arg(Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()),
    );
    serde_json::Deserializer::from_slice(&build.stdout)
        .into_iter::<Value>()
        .map(Result::unwrap)
        .filter(|message| message["target"]["name"] == "noughts")
        .filter_map(|message| Some(PathBuf::from(message["filenames"][0].as_str()?)))
        .find(|file| file.extension().is_some_and(|it| it == "rlib"))
        .expect("cargo names the library")
}

fn tool(variable: &str, default: &str) -> OsString {
    std::env::var_os(variable).unwrap_or(default.into())
}

/// A path for a file that the tests generate.
pub fn scratch(name: &str) -> PathBuf {
    LIBRARY.directory.join(name)
}

/// Compiles and links a program, with every warning an error.
pub fn compile(name: &str, flags: &[&str], sources: &[PathBuf]) -> PathBuf {
    let program = scratch(name);
    succeed(
        Command::new(tool("CC", "cc"))
            .current_dir(ROOT)
            .args(["-Wall", "-Wextra", "-Werror", "-g", "-Iinclude"])
            .args(flags)
            .args(sources)
            .args(&LIBRARY.link_arguments)
            .arg("-o")
            .arg(&program),
    );
    program
}

/// Runs a command that must end well.
pub fn succeed(command: &mut Command) -> Output {
    let output = (command.output()).unwrap_or_else(|cause| panic!("{command:?}: {cause}"));
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success(),
        "{command:?}: {}\n{stderr}",
        output.status
    );
    output
}
