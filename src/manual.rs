//! Runs the Rust code in the README and the manual as tests.

macro_rules! pages {
    ($($(#[$condition:meta])? $name:ident: $path:literal,)+) => {$(
        $(#[$condition])?
        #[doc = include_str!(concat!("../", $path))]
        mod $name {}
    )+};
}

pages! {
    readme: "README.md",
    destroy_study: "docs/destroy-study.md",
    dice: "docs/dice.md",
    grid: "docs/grid.md",
    players: "docs/players.md",
    playtesting: "docs/playtesting.md",
}
