//! The built-in advisor.
