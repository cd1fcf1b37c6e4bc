//! How every example ends.

use std::io::{self, Write};
use std::process::{ExitCode, Termination};

/// Turns an example's result into its exit status, and an error into one line for people.
///
/// A reader that stops early, as `head` does, is no error.
pub fn report(result: anyhow::Result<impl Termination>) -> ExitCode {
    match result {
        Ok(status) => status.report(),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // If standard error is closed too, the exit status is all that is left to tell.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
