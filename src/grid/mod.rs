//! Grid games.
