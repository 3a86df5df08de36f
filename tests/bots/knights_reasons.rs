//! In Cities & Knights every reason is true of the real game, as its views show it, and every plan can be played.

use std::collections::BTreeSet;

use hexshore::internals::bot::coaching::Advice;
use hexshore::internals::bot::{KnightsReason, Reason, ReasonCode, Suggestion};
use hexshore::internals::generator::Generator;
use hexshore::internals::seat::Level;
use hexshore::{Action, Chance, Game, KnightsAction, Seat};
use serde_json::{Value, json};

use crate::common::given::given;
use crate::common::setting;
use crate::quick;

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap_or(0)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The table with every hand face up.
struct Open {
    view: Value,
    hands: Vec<Value>,
}

impl Open {
    fn of(game: &Game) -> Self {
        let own = |seat: Seat| json!(game.view(Some(seat)).players[seat.index()]);
        Self { view: json!(game.view(None)), hands: game.setup().seats().map(own).collect() }
    }

    fn barbarians(&self) -> &Value {
        &self.view["citiesAndKnights"]["barbarians"]
    }

    fn is_among(&self, group: &str, seat: usize) -> bool {
        list(&self.barbarians()[group]).contains(&json!(seat))
    }

    fn realm(&self, seat: usize) -> &Value {
        &self.view["citiesAndKnights"]["players"][seat]
    }

    fn knights(&self, seat: usize) -> Vec<&Value> {
        list(&self.view["citiesAndKnights"]["knights"])
            .iter()
            .filter(|knight| knight["seat"] == seat)
            .collect()
    }

    fn track(&self, seat: usize, track: &Value) -> &Value {
        list(&self.realm(seat)["improvements"]).iter().find(|it| it["track"] == *track).expect("a track")
    }

    fn holds(&self, seat: usize, track: &Value) -> bool {
        list(&self.realm(seat)["metropolises"]).iter().any(|it| it["track"] == *track)
    }

    fn cards(&self, seat: usize, kinds: &[&str]) -> u64 {
        kinds.iter().map(|kind| number(&self.hands[seat]["hand"][kind])).sum()
    }
}

fn play(game: &mut Game, seat: Seat, action: Action) {
    game.apply(seat, action, &Chance::default()).unwrap_or_else(|why| panic!("{action:?}: {why}"));
}

/// In cards for each 36 rolls, whatever the robber blocks.
fn pips_of(game: &Game, seat: usize) -> u64 {
    let state = game.state();
    let pips = |hex| state.map.face(hex).number.map_or(0, hexshore::internals::board::pips);
    game.setup()
        .grid()
        .all_hexes()
        .map(|hex| u64::from(pips(hex) * state.hex_yields[hex.index()][seat]))
        .sum()
}

fn bears_out(game: &Game, mover: Seat, suggestion: &Suggestion, code: KnightsReason) -> bool {
    use KnightsReason::*;
    let Suggestion { action, reason, plan, .. } = suggestion;
    let Reason { amount, against, resource, track, at, .. } = reason;
    let mut later = game.clone();
    play(&mut later, mover, *action);
    let [before, next] = [game, &later].map(Open::of);
    // A knight that the move places or promotes counts as active if the plan activates it.
    let mut roused = *later.state();
    for knight in &mut roused.expansion.realms[mover.index()].knights {
        let at = game.setup().grid().corner_name(knight.corner);
        knight.active |= !game.state().expansion.realms[mover.index()].knights.contains(knight)
            && plan
                .iter()
                .flatten()
                .any(|&step| step == Action::Knights(KnightsAction::ActivateKnight { at }));
    }
    let after = Open { view: json!(later.view_of(&roused, None, later.step())), hands: next.hands.clone() };

    let (seat, rival, played) = (mover.index(), reason.seat.map_or(0, Seat::index), json!(action));
    let (amount, against) = (amount.map_or(0, u64::from), against.map_or(0, u64::from));
    let (track, resource) = (&json!(track), json!(resource));
    let kind = [resource.as_str().unwrap_or_default()];
    let rivals = || (0..before.hands.len()).filter(move |&other| other != seat);
    let gained = next.cards(seat, &kind).saturating_sub(before.cards(seat, &kind));
    let strength = |open: &Open| open.knights(seat).iter().map(|it| number(&it["strength"])).sum::<u64>();
    let defence = |seat| number(&after.realm(seat)["defence"]);
    let stands = |open: &Open, seat, at: &Value| open.knights(seat).iter().any(|knight| knight["at"] == *at);
    let (prompt, held) = (&next.view["prompt"], list(&before.hands[seat]["progress"]));
    let owed = list(&prompt["owed"]).iter().map(number).sum::<u64>();
    let total = |game: &Game, seat: usize| u64::from(game.state().players[seat].hand.total());
    let corner =
        |name: &Value| game.setup().grid().corner(serde_json::from_value(name.clone()).unwrap()).unwrap();
    let pips_at = |name: &Value| -> u64 {
        let hexes = game.setup().grid().hexes_at(corner(name)).iter();
        hexes
            .filter_map(|&hex| game.state().map.face(hex).number)
            .map(|it| 6 - u64::from(it.abs_diff(7)))
            .sum()
    };
    match code {
        KeepsCity => {
            before.is_among("losers", seat)
                && !after.is_among("losers", seat)
                && amount == 7 - number(&before.barbarians()["position"])
        }
        Defender => {
            after.barbarians()["defenders"] == json!([seat])
                && (amount, Some(against)) == (defence(seat), rivals().map(defence).max())
        }
        SharesDefence => after.is_among("defenders", seat) && rivals().any(|other| defence(other) == amount),
        TopplesCity => after.is_among("losers", rival) && !before.is_among("losers", rival),
        LetsCityFall => {
            before.is_among("losers", rival)
                && !before.is_among("losers", seat)
                && strength(&before) > number(&before.realm(seat)["defence"])
        }
        Defence => amount == defence(seat) && amount > number(&before.realm(seat)["defence"]),
        MoreKnights => amount == strength(&after) && against == number(&after.barbarians()["strength"]),
        FacesRobber => later.state().robber.hex().is_some_and(|hex| {
            let corners = game.setup().grid().corners_of(hex);
            after.knights(seat).iter().any(|knight| corners.contains(&corner(&knight["at"])))
        }),
        OustsKnight => after.knights(rival).len() < before.knights(rival).len(),
        CutsRoute => {
            [&later, game].map(|it| u64::from(it.state().players[rival].route_length)) == [amount, against]
        }
        BlocksSite => {
            stands(&after, seat, &json!(at))
                && game.position().settlement_places(Seat(rival as u8)).contains(corner(&json!(at)))
        }
        ClearsSite => {
            [game, &later].map(|it| it.position().settlement_places(mover).contains(corner(&json!(at))))
                == [false, true]
        }
        Metropolis => {
            prompt["phase"] == "place-metropolis"
                && rivals().find(|&it| before.holds(it, track)) == reason.seat.map(Seat::index)
        }
        KeepsMetropolis => after.holds(seat, track) && after.track(seat, track)["level"] == 5,
        MetropolisRace => {
            after.holds(rival, track) && after.track(seat, track)["nextGivesMetropolis"] == true
        }
        Ability => {
            before.track(seat, track)["ability"] == false && after.track(seat, track)["ability"] == true
        }
        DrawsMore => {
            [&before, &after].map(|it| list(&it.track(seat, track)["draws"]).contains(&json!(amount)))
                == [false, true]
        }
        HandLimit => [&before, &after].map(|it| number(&it.realm(seat)["handLimit"])) == [amount - 2, amount],
        Merchant => {
            later.position().points(mover) == game.position().points(mover) + 1
                && before.view["citiesAndKnights"]["merchant"]["seat"] == json!(reason.seat)
                && reason.resource.is_none_or(|kind| later.position().rates(mover).get(kind) == 2)
        }
        BetterRate => {
            [&later, game].map(|it| u64::from(it.position().rates(mover).get(reason.resource.unwrap())))
                == [amount, against]
        }
        // A question may come before the cards do, and a city may fall or the bank run short.
        ChosenRoll => {
            prompt["phase"] != "main" || (1..=amount).contains(&(total(&later, seat) - total(game, seat)))
        }
        Windfall => gained == amount,
        BetterNumber => pips_of(&later, seat) == pips_of(game, seat) + amount,
        WorseNumber => pips_of(&later, rival) + amount == pips_of(game, rival),
        Levy => {
            amount == rivals().map(|other| before.cards(other, &kind)).sum::<u64>()
                && gained == rivals().map(|other| before.cards(other, &kind).min(against)).sum::<u64>()
        }
        PicksCards => *prompt == json!({ "phase": "take", "from": rival, "left": amount }),
        Presents => prompt["phase"] == "give" && owed == amount,
        Sabotage => played["type"] == "play-alchemist" || prompt["phase"] == "discard" && owed == amount,
        Spy => prompt["from"] == rival && list(&before.hands[rival]["progress"]).len() as u64 == amount,
        Deserter => prompt["phase"] == "desert" && next.view["waitingFor"] == json!([rival]),
        Commodity => {
            amount == rivals().map(|other| before.cards(other, &["paper", "cloth", "coin"])).sum::<u64>()
        }
        RemovesRoute => {
            later.state().players[rival].supply.total() > game.state().players[rival].supply.total()
        }
        KeepsProgress => *action == Action::Roll && held.iter().any(|card| card["cannotPlay"].is_null()),
        LeastLoss => {
            pips_at(&played["at"]) == amount
                && list(&before.view["prompt"]["cities"]).iter().all(|it| pips_at(it) >= amount)
        }
        KeepsWall => {
            !list(&before.realm(seat)["walls"]).is_empty()
                && after.realm(seat)["walls"] == before.realm(seat)["walls"]
        }
        SheltersCity => played["type"] == "place-metropolis" && pips_at(&played["at"]) == amount,
        WeakestKnight => {
            let weakest = before.knights(seat).iter().map(|it| number(&it["strength"])).min();
            weakest == Some(strength(&before) - strength(&after))
        }
        Deck => played == json!({ "type": "draw-progress", "track": track }),
        SpareCard => held.iter().filter(|card| card["card"] == played["card"]).count() > 1,
        OverLimit => (amount, against) == (held.len() as u64, 4) && amount > against,
    }
}

/// Returns the reason's code.
fn check(game: &Game, seat: Seat, suggestion: &Suggestion) -> String {
    if let ReasonCode::Knights(code) = suggestion.reason.code {
        assert!(bears_out(game, seat, suggestion, code), "step {}: {suggestion:?}", game.step());
    }
    if let Some(plan) = &suggestion.plan {
        let mut game = game.clone();
        [&[suggestion.action], &plan[..]].concat().into_iter().for_each(|step| play(&mut game, seat, step));
    }
    json!(suggestion.reason.code).to_string()
}

/// Besides the bots' own moves it explains some of the others, as a lesson may ask.
#[test]
fn every_reason_is_true_and_every_plan_is_legal() {
    let (mut codes, mut vague, mut count) = (BTreeSet::new(), 0, 0);
    let scenarios = ["base", "new-shores", "base"].into_iter().cycle();
    for (seed, scenario) in (0..3 * u64::from(setting("GAMES", 1))).zip(scenarios) {
        let position = given(scenario).with_knights().players([4, 3, 5, 2][seed as usize % 4]);
        let (mut game, mut chance) =
            (position.option("seed", seed).try_create().unwrap(), Generator::seeded(seed));
        while let Some(&seat) = game.position().waiting_for().first() {
            let (mut bot, knowledge) =
                (quick([Level::Hard, Level::Normal][seat.index() % 2]), game.view(Some(seat)).internal);
            bot.skill.trials = 0;
            let suggestion = bot.suggest(&knowledge, seed, &|| false).unwrap();
            codes.insert(check(&game, seat, &suggestion));
            if matches!(suggestion.action, Action::Knights(_)) {
                (vague, count) =
                    (vague + usize::from(suggestion.reason.code == ReasonCode::Judgement), count + 1);
            }
            let mut others = game.actions(seat);
            others.retain(|other| matches!(other, Action::Knights(_)));
            if let Some(other) = chance.choose(&others).filter(|_| chance.below(3) == 0) {
                codes.insert(check(
                    &game,
                    seat,
                    &Advice::to_play(knowledge, other).unwrap().hint().suggestion,
                ));
            }
            play(&mut game, seat, suggestion.action);
        }
    }
    assert!(codes.len() >= 45, "only {codes:?} were put to the test");
    assert!(10 * vague < count, "{vague} of {count} reasons for the expansion's moves say nothing");
}
