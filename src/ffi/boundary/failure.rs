//! Turns errors and panics into a result and a message.

use std::any::Any;
use std::borrow::Cow;
use std::ffi::c_char;
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{Raw, noughts_error, noughts_result};

pub type Fallible<T> = Result<T, Failure>;

/// Any result but success.
pub struct Failure {
    result: noughts_result,
    message: Cow<'static, str>,
}

impl Failure {
    #[cold]
    pub fn new(result: noughts_result, message: impl Display) -> Self {
        Self {
            result,
            message: message.to_string().into(),
        }
    }

    #[cold]
    pub fn invalid(message: impl Display) -> Self {
        Self::new(noughts_result::NOUGHTS_ERROR_INVALID_ARGUMENT, message)
    }

    #[cold]
    pub(super) fn null(what: impl Display) -> Self {
        Self::new(
            noughts_result::NOUGHTS_ERROR_NULL_POINTER,
            format_args!("the {what} is a null pointer"),
        )
    }

    #[cold]
    fn panicked(payload: Box<dyn Any + Send>) -> Self {
        let cause = (payload.downcast_ref::<String>().map(String::as_str))
            .or_else(|| payload.downcast_ref::<&str>().copied())
            .unwrap_or("unknown cause");
        Self::new(
            noughts_result::NOUGHTS_ERROR_INTERNAL,
            format_args!("a bug in noughts: {cause}"),
        )
    }

    pub fn message(&self) -> &str {
        &self.message
    }
}

/// The value, or `NOUGHTS_NONE`.
#[inline]
pub fn some<T>(value: Option<T>) -> Fallible<T> {
    value.ok_or(Failure {
        result: noughts_result::NOUGHTS_NONE,
        message: Cow::Borrowed("there is no such value"),
    })
}

/// `noughts_error *`, which may be null.
#[repr(transparent)]
pub struct ErrorOut(*mut noughts_error);

impl ErrorOut {
    pub(super) const IGNORED: Self = Self(std::ptr::null_mut());

    #[cold]
    fn report(self, failure: Failure) -> noughts_result {
        if !self.0.is_null() {
            // SAFETY: the caller's promise.
            unsafe {
                self.0
                    .write(noughts_error::new(failure.result, &failure.message))
            };
        }
        failure.result
    }
}

impl noughts_error {
    /// Cuts a long message between two characters.
    pub(super) fn new(result: noughts_result, text: &str) -> Self {
        let mut error = Self {
            result: Raw::from(result),
            message: [0; _],
        };
        let end = (0..error.message.len()).rfind(|&end| text.is_char_boundary(end));
        for (place, byte) in error
            .message
            .iter_mut()
            .zip(text.bytes().take(end.unwrap_or(0)))
        {
            *place = byte as c_char;
        }
        error
    }

    /// What a callback wrote, which need not be UTF-8 or end in a NUL.
    pub(super) fn text(&self) -> String {
        let bytes = self.message.map(|byte| byte.to_ne_bytes()[0]);
        String::from_utf8_lossy(bytes.split(|&byte| byte == 0).next().unwrap_or(&[])).into()
    }
}

/// Runs the body of an entry point. No panic gets past it.
#[inline]
pub fn call(error: ErrorOut, body: impl FnOnce() -> Fallible<()>) -> noughts_result {
    // After a panic a handle may hold a half-made change, but it is still safe to use and to free.
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => noughts_result::NOUGHTS_OK,
        Ok(Err(failure)) => error.report(failure),
        Err(payload) => error.report(Failure::panicked(payload)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error_with_its_message() {
        let mut error = noughts_error::new(noughts_result::NOUGHTS_OK, "");
        let result = call(ErrorOut(&mut error), || panic!("no {}", "luck"));
        assert!(matches!(result, noughts_result::NOUGHTS_ERROR_INTERNAL));
        assert_eq!(error.text(), "a bug in noughts: no luck");
    }

    #[test]
    fn a_long_message_is_cut_between_characters() {
        let error = noughts_error::new(noughts_result::NOUGHTS_NONE, &"é".repeat(1000));
        assert_eq!(error.text(), "é".repeat(255));
    }
}
