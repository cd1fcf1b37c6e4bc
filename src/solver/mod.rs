//! The exact solver of grid games.
