//! The names that players choose.

use noughts::dice::Side;

use crate::error::Error;
use crate::limits::MAX_NAME_CHARS;

/// Checks a name as typed. It is kept as text, never escaped: the page doesn't read it as markup.
pub fn read(typed: &str, side: Side) -> Result<String, Error> {
    let name = typed.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if name.chars().count() > MAX_NAME_CHARS || name.chars().any(disturbs_other_text) {
        return Err(Error::BadName);
    }
    Ok(match name {
        "" => format!("Player {side}"),
        _ => name.to_owned(),
    })
}

/// Control codes, line breaks, and the codes that reverse the direction of what follows.
fn disturbs_other_text(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_trimmed_and_otherwise_kept() {
        let longest = "🎲".repeat(MAX_NAME_CHARS);
        for (typed, kept) in [
            ("\u{feff} Zoë\r\n", "Zoë"),
            ("<b>'; DROP --", "<b>'; DROP --"),
            ("👩‍👩‍👧", "👩‍👩‍👧"),
            (" \u{a0}", "Player 2"),
            (&longest, &longest),
        ] {
            assert_eq!(read(typed, Side::Two).unwrap(), kept);
        }
    }

    #[test]
    fn long_names_and_control_codes_are_refused() {
        for typed in [&"x".repeat(25), "a\nb", "a\0", "a\u{202e}b", "a\u{2028}b"] {
            assert!(matches!(read(typed, Side::One), Err(Error::BadName)));
        }
    }
}
