//! The figures behind the boards.

use crate::common::{ANN, SCENARIOS, given::given};
use crate::{played, seeded_game};

#[test]
fn the_cards_that_came_and_went_add_up_to_each_hand() {
    for (seed, scenario) in (0..).zip(SCENARIOS) {
        let game = played(seeded_game(scenario, seed), 500);
        for (seat, flow) in game.setup().seats().zip(game.statistics().unwrap().players) {
            let came = flow.produced + flow.stolen + flow.traded_in;
            let went = flow.traded_out + flow.spent + flow.discarded + flow.robbed;
            assert_eq!(came - went, u32::from(game.position().player(seat).hand.total()), "{scenario}");
        }
    }
}

#[test]
fn the_dice_are_counted_against_their_odds() {
    let mut game = given("base").to_roll(ANN);
    for total in [8, 8, 2] {
        let seat = game.roll(total).active();
        game.play(seat, "end-turn");
    }
    let rolls = game.statistics().unwrap().rolls;
    assert_eq!(rolls.iter().map(|roll| roll.count).collect::<Vec<_>>(), [1, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0]);
    assert_eq!((rolls[5].total, rolls[5].expected), (7, 0.5));
}

#[test]
fn hidden_points_stay_out_of_the_chart_until_the_end() {
    let position = given("base").option("target", 3).settlements(ANN, "b2:N").cards(ANN, "victory-point");
    let mut game = position.rich(ANN).to_build(ANN);
    let points = |game: &hexshore::Game| -> Vec<u16> {
        game.statistics().unwrap().turns.iter().map(|turn| turn.points[0]).collect()
    };
    assert_eq!(points(&game), [1]);
    assert_eq!(points(&game.play(ANN, "build-city b2:N").game), [2, 3]);
}

#[test]
fn luck_is_what_the_dice_gave_beside_what_the_odds_promised() {
    // The city lies on a 6 and a 4, which pay it twice in 8 of 36 rolls. The robber is on the 6.
    let mut game = given("base").cities(ANN, "c3:N").robber("b2").to_roll(ANN);
    for total in [6, 4, 4] {
        let seat = game.roll(total).active();
        game.play(seat, "end-turn");
    }
    let luck = game.statistics().unwrap().luck;
    assert_eq!((luck[0].rolled, luck[0].blocked), (6, 2));
    assert_eq!(u32::from(game.position().player(ANN).hand.total()), luck[0].rolled - luck[0].blocked);
    assert!((luck[0].expected - 3.0 * 2.0 * 8.0 / 36.0).abs() < 1e-9, "{luck:?}");
}
