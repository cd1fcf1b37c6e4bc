//! Plain search of any game that implements [`GameState`](crate::GameState).
