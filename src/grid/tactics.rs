//! What a move does, by name.
