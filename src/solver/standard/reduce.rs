//! Simplifies the blockade game, with the attacker to move, without changing who wins it.

use crate::solver::lines::{Lines, lowest, several};

/// The lines that are left, and the squares that each side has spent on the others.
pub(super) struct Reduced {
    pub(super) lines: Lines,
    pub(super) defender_zone: u64,
    pub(super) attacker_zone: u64,
}

/// Applies two rules until neither does. A square is *private* if only one line passes through it.
///
/// - A line with two private squares is dropped. The defender pairs them at no cost elsewhere, and
///   having fewer lines cannot help the attacker.
/// - If a line needs a private square and one other, the attacker marks the other and the defender
///   blocks. The attacker can force this, and the defender can allow it by pairing the two.
pub(super) fn reduce(mut lines: Lines) -> Reduced {
    let (mut defender_zone, mut attacker_zone) = (0, 0);
    while lines.gaps_needing(1) == 0 {
        let (shared, _) = lines.crossings();
        let (mut pairs, mut exchange) = (0, 0);
        for line in lines.as_slice() {
            let private = line.gaps & !shared;
            if several(private) {
                pairs |= lowest(private) | lowest(private ^ lowest(private));
            } else if private != 0 && line.needs == 2 {
                exchange = line.gaps;
            }
        }
        if pairs != 0 {
            lines = lines.blocked(pairs);
            defender_zone |= pairs;
        } else if exchange != 0 {
            lines = lines.blocked(exchange & !shared).marked(exchange & shared);
            defender_zone |= exchange;
            attacker_zone |= exchange;
        } else {
            break;
        }
    }
    Reduced {
        lines,
        defender_zone,
        attacker_zone,
    }
}
