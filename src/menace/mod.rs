//! MENACE.
