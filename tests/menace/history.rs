use noughts::menace::{History, Machine, Opponent, Preset, Settings};
use noughts::{Tally, Verdict};

use crate::game_of;

#[test]
fn a_sheet_has_counts_and_percentages() {
    let mut machine = Machine::new(Settings::default().with_beads(&[30]), 1).unwrap();
    let (win, draw, loss) = (
        "b2 b1 a1 c1 c3",
        "a1 b1 c1 b2 a2 c2 b3 a3 c3",
        "a1 b2 a2 b1 c3 b3",
    );
    for (moves, times) in [(win, 2), (draw, 1), (loss, 23), (win, 2)] {
        for _ in 0..times {
            machine.learn(&game_of(moves)).unwrap();
        }
    }
    assert_eq!(
        machine.history().sheets_csv(),
        "sheet,first game,last game,wins,draws,losses,win rate,draw rate,loss rate,results\r\n\
         1,1,25,2,1,22,8%,4%,88%,WWDLLLLLLLLLLLLLLLLLLLLLL\r\n\
         2,26,28,2,0,1,67%,0%,33%,LWW\r\n"
    );
}

#[test]
fn sheets_and_periods_hold_the_games_in_order() {
    let mut machine = Machine::new(Preset::Scroggs, 1).unwrap();
    let verdicts: Vec<Verdict> = (0..30_010)
        .map(|_| machine.train(Opponent::Random, 1).tally)
        .map(|tally| Verdict::ALL[(2 * tally.wins + tally.draws) as usize])
        .collect();
    let history = machine.history();

    assert_eq!(history.sheets().len(), History::MAX_SHEETS);
    let oldest = history.sheets().next().unwrap().first_game() as usize;
    let on_sheets = history.sheets().flat_map(|sheet| sheet.verdicts());
    assert!(on_sheets.eq(verdicts[oldest - 1..].iter().copied()));

    let mut rest = verdicts.into_iter();
    for period in history.periods() {
        assert_eq!(period.first_game, 30_011 - rest.len() as u64);
        let games = rest.by_ref().take(period.tally.games() as usize);
        assert_eq!(period.tally, games.collect::<Tally>());
    }
    assert_eq!(rest.len(), 0);
    let lengths = [0, 31, 32, 47, 48].map(|index| history.periods()[index].tally.games());
    assert_eq!(lengths, [25, 25, 50, 50, 100]);
}
