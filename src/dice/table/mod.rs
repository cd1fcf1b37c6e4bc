//! The exact table.
