//! Every reason is true of the real game, and every plan can be played.

use std::collections::BTreeSet;
use std::sync::Arc;

use hexshore::internals::board::{Corner, CornerSet, Hand, Hex, Resource, Spot, pips};
use hexshore::internals::bot::{Reason, ReasonCode, Suggestion};
use hexshore::internals::game::{Card, Draws, Event, Play, Position, Setup, State};
use hexshore::internals::generator::Generator;
use hexshore::internals::seat::{Knowledge, Level, PastOffer};
use hexshore::internals::tally::Kind;
use hexshore::{Action, Seat};
use serde_json::json;

use crate::common::given::given;
use crate::common::{ANN, BEN, EDITIONS, SCENARIOS, setting};
use crate::{ask, quick};

/// An action as it was really played.
struct Move<'a> {
    before: Position<'a>,
    after: Position<'a>,
    seat: Seat,
    action: Action,
    events: &'a [Event],
}

fn play(setup: &Setup, state: &mut State, seat: Seat, action: Action, chance: &mut Generator) -> Vec<Event> {
    Position::new(setup, state).check(seat, action).unwrap_or_else(|why| panic!("{action:?}: {why}"));
    let mut events = vec![];
    Play::with(setup, state, Draws::random(chance), Some(&mut events)).perform(seat, action).unwrap();
    events
}

fn hex_pips(position: Position, hex: Hex) -> u16 {
    position
        .state
        .map
        .face(hex)
        .number
        .filter(|_| !position.state.map.fog.contains(hex))
        .map_or(0, pips)
        .into()
}

fn corner_pips(position: Position, corner: Corner) -> u16 {
    position.grid().hexes_at(corner).iter().map(|&hex| hex_pips(position, hex)).sum()
}

fn income(position: Position, hex: Hex, seat: Seat) -> u16 {
    let (player, corners) = (position.player(seat), position.grid().corners_of(hex));
    let stake =
        |&at: &Corner| u16::from(player.buildings.contains(at)) + u16::from(player.cities.contains(at));
    hex_pips(position, hex) * corners.iter().map(stake).sum::<u16>()
}

fn produces(position: Position, seat: Seat, kind: Resource) -> bool {
    let yields = |hex| {
        position.state.map.face(hex).terrain.resource() == Some(kind) && income(position, hex, seat) > 0
    };
    position.grid().all_hexes().any(yields)
}

/// Lays every piece that it could, round after round, until one ends at the corner.
fn pieces_to(position: Position, seat: Seat, goal: Corner, by_ship: bool) -> Option<u16> {
    let (state, player) = (position.state, position.player(seat));
    let (pieces, sides) =
        if by_ship { (player.ships, state.map.ship_sides) } else { (player.roads, state.map.road_sides) };
    let mut reached: CornerSet = position.grid().ends_of(pieces) | player.buildings;
    (0..60).find(|_| {
        let is_there = reached.contains(goal);
        reached |= position.grid().ends_of((position.sides_joined(seat, reached) & sides) - state.routes);
        is_there
    })
}

impl Move<'_> {
    fn rivals(&self) -> impl Iterator<Item = Seat> {
        self.before.setup.seats().filter(|&other| other != self.seat)
    }

    fn leads(&self, rival: Seat) -> bool {
        let to_go = |seat| {
            i32::from(self.before.setup.rules.target_of(seat)) - i32::from(self.before.public_points(seat))
        };
        rival != self.seat && self.rivals().all(|other| to_go(rival) <= to_go(other))
    }

    fn has(&self, kind: &str) -> bool {
        self.events.iter().any(|event| json!(event)["type"] == kind)
    }

    fn corner(&self) -> Option<Corner> {
        let (Action::BuildSettlement { at } | Action::BuildCity { at }) = self.action else { return None };
        self.before.grid().corner(at).ok()
    }

    /// The corner that the piece is said to head for, if it has come as near to it as is said.
    fn heading(&self, reason: &Reason) -> Option<Corner> {
        let goal = self.before.grid().corner(serde_json::from_value(json!(reason.at)).ok()?).ok()?;
        let by_ship = !matches!(self.action, Action::BuildRoad { .. });
        let [was, left] =
            [self.before, self.after].map(|position| pieces_to(position, self.seat, goal, by_ship));
        (left == reason.amount && (left < was || was.is_none())).then_some(goal)
    }

    /// The rivals that the robber or pirate now hinders.
    fn hindered(&self) -> Vec<Seat> {
        let is_hit = |&rival: &Seat| match self.action {
            Action::MoveRobber { .. } => {
                self.after.state.robber.hex().is_some_and(|hex| income(self.after, hex, rival) > 0)
            }
            Action::MovePirate { to: Spot::Hex(_) } => {
                self.after.player(rival).ships.intersects(&self.after.pirate_sides())
            }
            _ => false,
        };
        self.rivals().filter(is_hit).collect()
    }

    fn bears_out(&self, reason: &Reason, plan: &[Action]) -> bool {
        use ReasonCode::*;
        let Self { before, after, seat, action, .. } = *self;
        let (old, new, grid) = (before.player(seat), after.player(seat), before.grid());
        let [old_cloth, new_cloth] = [before, after].map(|at| at.state.special.cloth.held[seat.index()]);
        let [old_warships, new_warships] = [before, after].map(|at| at.state.special.warships[seat.index()]);
        let (amount, against) = (reason.amount, reason.against);
        let has_pips = self.corner().is_some_and(|at| amount == Some(corner_pips(before, at)));
        let offer = |id| before.state.offers.iter().find(|offer| offer.id == id).unwrap();
        let is_site =
            |&at: &Corner| !after.state.crowded.contains(at) && after.state.map.touches_land(grid, at);
        let robbed =
            |position: Position| position.state.robber.hex().map_or(0, |hex| income(position, hex, seat));
        let best_rival = |count: &dyn Fn(Seat) -> u8| self.rivals().map(count).max().map(u16::from);
        match reason.code {
            BestProduction => {
                has_pips
                    && before.settlement_places(seat).iter().all(|at| Some(corner_pips(before, at)) <= amount)
            }
            MoreProduction => has_pips && amount > Some(0) && new.building_points > old.building_points,
            NewResource => {
                has_pips
                    && reason
                        .resource
                        .is_some_and(|kind| produces(after, seat, kind) && !produces(before, seat, kind))
            }
            Harbor => reason.resource.is_some_and(|kind| {
                new.rates[kind.index()] < old.rates[kind.index()] && produces(after, seat, kind)
            }),
            Expand => self.heading(reason).filter(is_site).is_some(),
            IslandBonus => {
                let bonus = before.setup.mechanics.island_bonus.as_deref().unwrap();
                self.has("island-settled")
                    || self
                        .heading(reason)
                        .filter(is_site)
                        .is_some_and(|at| bonus.chips_for(after, seat, at) > 0)
            }
            Explore => {
                let is_foggy = |at| grid.hexes_at(at).iter().any(|&hex| before.state.map.fog.contains(hex));
                self.has("revealed") || self.heading(reason).is_some_and(is_foggy)
            }
            Gift => {
                let left = &after.state.special.gifts;
                let sides = left.chips | left.cards | left.harbors.iter().map(|harbor| harbor.side).collect();
                let is_by_gift = |at| grid.ends_of(grid.sides_at([at])).intersects(&grid.ends_of(sides));
                *left != before.state.special.gifts || self.heading(reason).is_some_and(is_by_gift)
            }
            Village => {
                let mut villages = before
                    .setup
                    .mechanics
                    .cloth
                    .as_deref()
                    .unwrap()
                    .villages
                    .iter()
                    .zip(after.state.special.cloth.stocks);
                new_cloth > old_cloth
                    || self
                        .heading(reason)
                        .is_some_and(|at| villages.any(|(village, stock)| village.corner == at && stock > 0))
            }
            LongestRoute => {
                before.setup.scenario.longest_route
                    && new.route_length > old.route_length
                    && (amount, against)
                        == (
                            Some(new.route_length.into()),
                            best_rival(&|rival| after.player(rival).route_length),
                        )
            }
            LargestArmy => {
                before.setup.scenario.largest_army
                    && new.knights > old.knights
                    && (amount, against)
                        == (Some(new.knights.into()), best_rival(&|rival| after.player(rival).knights))
            }
            BuyCard => {
                let unseen =
                    self.rivals().fold(before.state.deck, |all, rival| all + before.player(rival).cards);
                self.has("card-bought")
                    && (amount, against)
                        == (Some(unseen.get(Card::VictoryPoint).into()), Some(unseen.total().into()))
            }
            BlockLeader | BlockRival => {
                let lost = after
                    .state
                    .robber
                    .hex()
                    .map(|hex| self.rivals().map(|rival| income(after, hex, rival)).sum());
                reason.seat.is_some_and(|rival| {
                    self.hindered().contains(&rival) && (reason.code == BlockRival || self.leads(rival))
                }) && (amount == lost || self.has("pirate-moved"))
            }
            FreeOwnHex => {
                amount == Some(robbed(before))
                    && amount > Some(0)
                    && (robbed(after) == 0 || new.knights > old.knights)
            }
            StealLeader => {
                matches!(action, Action::Steal { from: Some(seat), .. } | Action::ChooseRaided { seat } if self.leads(seat))
            }
            RobRival => {
                let taken = new.hand.total() + new_cloth - old.hand.total() - old_cloth;
                amount.unwrap_or(1) == u16::from(taken)
            }
            KeepPlan => reason.cost.is_some_and(|cost| {
                self.has("discarded") && cost.saturating_sub(new.hand) == cost.saturating_sub(old.hand)
            }),
            NeedResource => {
                let gained = |action: &Action| match *action {
                    Action::Pick { resource } | Action::TradeBank { get: resource, .. } => {
                        Hand::one(resource)
                    }
                    Action::Offer { get, .. } => get,
                    _ => Hand::EMPTY,
                };
                let steps = if action == Action::PlayYearOfPlenty { plan } else { &[action] };
                reason.cost.is_some_and(|cost| {
                    steps.iter().take(2).any(|step| cost.saturating_sub(old.hand).shares_a_kind(gained(step)))
                })
            }
            AvoidSeven => {
                old.hand.total() > 7
                    && (amount, against) == (Some(new.hand.total().into()), Some(7))
                    && self.has("bank-traded")
            }
            GoodTrade => matches!(
                action,
                Action::Accept { .. } | Action::Confirm { .. } | Action::Offer { reply_to: Some(_), .. }
            ),
            BadTrade => {
                matches!(action, Action::Decline { offer: id } if reason.cost == Some(offer(id).get).filter(|&cost| !old.hand.covers(cost)))
            }
            NoTaker => matches!(action, Action::Withdraw { offer: id } if offer(id).accepted.is_empty()),
            FeedsLeader => {
                let (Action::Decline { offer: id } | Action::Withdraw { offer: id }) = action else {
                    return false;
                };
                // An award and a few buildings in one turn, or a wonder's last levels.
                let is_close = |rival: Seat| {
                    let most =
                        before.public_points(rival) + u16::from(before.player(rival).cards.total()) + 5;
                    most >= before.setup.rules.target_of(rival).into()
                        || before.state.special.claims[rival.index()].is_some_and(|claim| claim.level >= 2)
                };
                offer(id)
                    .accepted
                    .iter()
                    .chain([offer(id).from])
                    .any(|rival| rival != seat && is_close(rival))
            }
            SaveCards => action == Action::EndTurn && !old.hand.is_empty(),
            NoCards => action == Action::EndTurn && old.hand.is_empty(),
            RollFirst => action == Action::Roll && !old.cards.is_empty(),
            ArmShip => new_warships > old_warships && old.cards.has(Card::Knight),
            ReachFortress => {
                new.ships.len() >= old.ships.len()
                    && new.ships != old.ships
                    && before.state.special.fortress_chips[seat.index()] > 0
            }
            AttackFortress => self.has("fortress-attacked"),
            Wonder => self.has("wonder-claimed") || self.has("wonder-built"),
            Forced => {
                let mut actions = vec![];
                before.actions(seat, &mut actions);
                actions == [action]
            }
            // Where the plan ends shows the first. The second claims nothing.
            Win | Judgement => true,
            Knights(_) => false,
        }
    }
}

/// Plays the suggestion and its plan on a copy.
fn check(setup: &Setup, state: &State, seat: Seat, suggestion: &Suggestion) {
    let Suggestion { action, reason, plan, runner_up } = suggestion;
    let (mut steps, chance) =
        ([&[*action], plan.as_deref().unwrap_or_default()].concat(), &mut Generator::seeded(3));
    let mut before = *state;
    // Road Building is for what its first piece does.
    if *action == Action::PlayRoadBuilding && !matches!(reason.code, ReasonCode::Win | ReasonCode::Judgement)
    {
        play(setup, &mut before, seat, steps.remove(0), chance);
    }
    let mut after = before;
    let events = &play(setup, &mut after, seat, steps[0], chance);
    let played = Move {
        before: Position::new(setup, &before),
        after: Position::new(setup, &after),
        seat,
        action: steps[0],
        events,
    };
    assert!(
        played.bears_out(reason, &steps[1..]),
        "{:?}, turn {}: {suggestion:?}",
        setup.rules,
        state.turn.number
    );
    for &step in &steps[1..] {
        // A lucky card may win sooner than was planned.
        if after.outcome().is_none() {
            play(setup, &mut after, seat, step, chance);
        }
    }
    assert!(reason.code != ReasonCode::Win || after.outcome().is_some_and(|end| end.winners.contains(seat)));
    assert_ne!(*runner_up, Some(*action));
}

#[test]
fn every_reason_is_true_and_every_plan_is_legal() {
    let (mut given_codes, mut vague, mut count) = (BTreeSet::new(), 0, 0);
    for (seed, scenario) in (0..10 * u64::from(setting("GAMES", 1))).zip(SCENARIOS.into_iter().cycle()) {
        let position = given(scenario)
            .players([4, 3, 4, 5][seed as usize % 4])
            .edition(EDITIONS[seed as usize / 10 % 2]);
        let (setup, mut chance) = (Arc::new(position.options().setup().unwrap()), Generator::seeded(seed));
        let (mut state, mut offers) = (setup.begin(&mut chance, None).unwrap(), vec![]);
        while let Some(&seat) = Position::new(&setup, &state).waiting_for().first() {
            let mut bot = quick([Level::Hard, Level::Normal, Level::Expert][seat.index() % 3]);
            bot.skill.trials = 0;
            let knowledge = Knowledge::new(setup.clone(), &state, Some(seat), offers.clone());
            let suggestion = bot.suggest(&knowledge, seed, &|| false).unwrap();
            check(&setup, &state, seat, &suggestion);
            given_codes.insert(json!(suggestion.reason.code).to_string());
            (vague, count) =
                (vague + usize::from(suggestion.reason.code == ReasonCode::Judgement), count + 1);
            for event in play(&setup, &mut state, seat, suggestion.action, &mut chance) {
                match event {
                    Event::Offered { seat: from, to, give, get, .. } => {
                        offers.push(PastOffer { from, to, give, get })
                    }
                    Event::TurnStarted { .. } => offers.clear(),
                    _ => {}
                }
            }
        }
    }
    assert!(given_codes.len() >= 30, "only {given_codes:?} were put to the test");
    assert!(10 * vague < count, "{vague} of {count} reasons say nothing");
}

#[test]
fn a_bank_trade_comes_with_what_it_is_for() {
    let position = given("base").settlements(ANN, "b3:S e3:S").settlements(BEN, "d4:N");
    let game = position.hand(ANN, "2 grain, 2 ore, 4 wool").to_build(ANN);
    for level in [Level::Normal, Level::Hard] {
        let hint = json!(ask(&game, ANN, level));
        assert_eq!(hint["action"], json!({ "type": "trade-bank", "give": "wool", "get": "ore" }));
        assert_eq!(hint["plan"][0]["type"], "build-city");
        assert_eq!(
            (&hint["reason"]["cost"]["grain"], &hint["reason"]["cost"]["ore"]),
            (&json!(2), &json!(3))
        );
        assert!(hint["runnerUp"].is_object() && hint["runnerUp"] != hint["plan"][0]);
    }
}

/// Among themselves, bots answer at once and make no offer when they are about to win.
#[test]
fn the_reasons_that_only_people_bring_about_are_true() {
    let market = given("base").settlements(ANN, "c5:N a2:S").hand(ANN, "2 ore").hand(BEN, "3 wool");
    for (chips, seat, code) in [(0, ANN, ReasonCode::NoTaker), (7, BEN, ReasonCode::FeedsLeader)] {
        let mut game = market.clone().holding(ANN, "chips", chips).to_build(ANN);
        game.play(ANN, "offer ore for wool");
        let suggestion = ask(&game, seat, Level::Hard);
        assert_eq!(suggestion.reason.code, code);
        check(game.setup(), game.state(), seat, &suggestion);
    }
}
