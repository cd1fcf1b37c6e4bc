use noughts::grid::Rules;
use proptest::prelude::*;

use crate::support::{grid, seeded};

#[test]
fn rules_are_read_in_any_order_and_printed_in_one() {
    for (typed, printed) in [
        ("3,3,3", "3,3,3"),
        ("\u{feff} 4, 4, 3 + MISERE + Wild \r\n", "4,4,3+wild+misere"),
        ("3,3,3+misère", "3,3,3+misere"),
        ("3,3,3+own+destroy=1", "3,3,3+destroy+own"),
        ("3,3,3+destroy = 3+misere", "3,3,3+misere+destroy=3"),
        ("3,3,3+destroy+own+wild", "3,3,3+wild+destroy"),
        ("16,4,16", "16,4,16"),
        ("1,2,2", "1,2,2"),
    ] {
        assert_eq!(typed.parse::<Rules>().unwrap().to_string(), printed);
    }
}

#[test]
fn wild_with_destroy_implies_own_in_either_order() {
    let plain = Rules::TIC_TAC_TOE;
    let wild_first = plain.with_wild().with_destroy(1).unwrap();
    assert!(wild_first.destroys_own());
    assert_eq!(plain.with_destroy(1).unwrap().with_wild(), wild_first);
    assert!(!plain.with_wild().destroys_own());
}

#[test]
fn bad_rules_name_the_cause() {
    for (typed, cause) in [
        ("", "a width, a height and a line length"),
        ("3,3", "a width, a height and a line length"),
        ("3,3,3,3", "a width, a height and a line length"),
        ("3,x,3", "whole number, found `x`"),
        ("3,-3,3", "whole number, found `-3`"),
        ("0,3,3", "0 by 3"),
        ("17,1,3", "17 by 1"),
        ("9,8,3", "at most 64 squares"),
        ("259,3,3", "259 by 3"),
        ("65536,65536,3", "65536 by 65536"),
        ("3,3,1", "line length is 1"),
        ("3,4,5", "longer side, 4"),
        ("1,1,2", "longer side, 1"),
        ("3,3,3+", "unknown option ``"),
        ("3,3,3+gravity", "unknown option `gravity`"),
        ("3,3,3+wild=2", "unknown option `wild=2`"),
        ("3,3,3+wild+wild", "`wild` is given twice"),
        ("3,3,3+destroy+destroy=2", "`destroy` is given twice"),
        ("3,3,3+own", "`own` needs `destroy`"),
        ("3,3,3+destroy=0", "not 0"),
        ("3,3,3+destroy=4", "not 4"),
        ("3,3,3+destroy=257", "not 257"),
        (&" ".repeat(5000), "longer than 4096 bytes"),
    ] {
        let message = typed.parse::<Rules>().unwrap_err().to_string();
        assert!(message.contains(cause), "{typed}: {message}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn rules_survive_printing(rules in grid::rules(64)) {
        prop_assert_eq!(rules.to_string().parse(), Ok(rules));
    }
}
