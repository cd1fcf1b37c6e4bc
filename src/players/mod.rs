//! Players of grid games.
