//! Reports on a set of rules.
