//! The dice-column game.
