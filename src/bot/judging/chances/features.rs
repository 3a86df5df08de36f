//! What the chances are worked out from. Nothing here belongs to one map, or to a guess at a secret.

use crate::bot::judging::evaluator::Evaluator;
use crate::bot::judging::mechanics::{Valuation, each_mechanic};
use crate::bot::knowing::sites::SiteCache;
use crate::bot::skill::Skill;
use crate::bot::weights::Weights;
use crate::game::{Card, Cards, Phase, Piece, Position, Seat, Stage};

/// The names of a seat's features, in order.
pub const FEATURES: [&str; 17] = [
    "points to go",
    "their logarithm",
    "how far the mechanics move them",
    "logarithm of the pips",
    "worth of the production",
    "worth of the places in reach",
    "progress in the mechanics",
    "progress towards the longest route",
    "holds the longest route",
    "worth of the Knights and other cards",
    "unplayed development cards",
    "resource cards",
    "resource cards that it can spend now",
    "share of a round until its turn",
    "settlements that could become cities",
    "pieces left to score with",
    "opening settlements still to come",
];
pub(crate) type Features = [f32; FEATURES.len()];

/// A feature has a weight for each of these numbers, which are the same for all seats.
pub const CONTEXT: usize = 3;

/// What an opening settlement tends to yield.
const OPENING_PIPS: f32 = 9.0;
/// Cards beyond these are seldom kept or spent.
const USEFUL_CARDS: u8 = 12;

/// A constant, how near the end is, and how few are playing.
pub fn context(least_to_go: f32, players: u8) -> [f32; CONTEXT] {
    [1.0, 2.0 / (2.0 + least_to_go), 2.0 / f32::from(players)]
}

/// Each seat's features, and the context.
#[cfg(feature = "internals")]
pub fn features(knowledge: &crate::seat::Knowledge) -> (Vec<Features>, [f32; CONTEXT]) {
    let position = knowledge.position();
    features_in(position, &SiteCache::new(position), knowledge.seat)
}

pub(super) fn features_in(
    Position { setup, state: known }: Position,
    site_cache: &SiteCache,
    viewer: Option<Seat>,
) -> (Vec<Features>, [f32; CONTEXT]) {
    // Guessed development cards go back into the deck, and count by their average.
    let mut state = *known;
    for seat in setup.seats().filter(|&seat| Some(seat) != viewer) {
        state.deck += std::mem::replace(&mut state.players[seat.index()].cards, Cards::EMPTY);
    }
    let share = |card| f32::from(state.deck.get(card)) / f32::from(state.deck.total().max(1));
    let position = Position::new(setup, &state);
    let evaluator = Evaluator::new(position, site_cache, &Weights::TUNED, Skill::ROLLOUT, Seat(0));
    let most_built = setup.seats().map(|seat| state.player(seat).buildings.len()).max().unwrap_or(0);

    let of_seat = |seat| {
        let (player, evaluation) = (state.player(seat), evaluator.evaluate(&state, seat));
        let hidden = f32::from(known.player(seat).cards.total() - player.cards.total());
        let hidden_points = hidden * share(Card::VictoryPoint);
        let to_place = if state.in_setup() { (most_built - player.buildings.len()) as f32 } else { 0.0 };
        let points = f32::from(position.points(seat)) + hidden_points + to_place;
        let to_target = (f32::from(setup.rules.target_of(seat)) - points).max(0.0);
        let mut to_go = to_target;
        each_mechanic!(setup, |mechanic| mechanic.adjust_points_to_go(&state, seat, &mut to_go));

        let cards_worth = |cards| evaluator.cards_worth(&state, seat, cards);
        let knight = cards_worth(player.cards + Cards::one(Card::Knight)) - cards_worth(player.cards);
        let hand = f32::from(player.hand.total().min(USEFUL_CARDS));
        [
            to_go,
            (1.0 + to_go).ln(),
            to_go - to_target,
            (2.0 + evaluation.economy.pips.iter().sum::<f32>() + OPENING_PIPS * to_place).ln(),
            evaluation.economy.worth,
            evaluation.prospects.worth,
            evaluator.mechanics_progress(&state, seat, &evaluation.economy).0,
            evaluator.route_worth(&state, seat),
            f32::from(state.longest_route == Some(seat)),
            cards_worth(player.cards) + hidden * share(Card::Knight) * knight,
            f32::from(player.cards.total() - player.cards.get(Card::VictoryPoint)) + hidden - hidden_points,
            hand,
            if position.is_turn(seat, Phase::Main) { hand } else { 0.0 },
            wait(position, seat),
            position.city_places(seat).len().min(2) as f32,
            f32::from((player.supply.get(Piece::Settlement) + player.supply.get(Piece::City)).min(4)),
            to_place,
        ]
    };
    let seats: Vec<Features> = setup.seats().map(of_seat).collect();
    let least_to_go = seats.iter().map(|features| features[0]).fold(f32::MAX, f32::min);
    (seats, context(least_to_go, setup.rules.players))
}

/// The share of a round until the seat next begins a turn, or a part of one.
fn wait(position: Position, seat: Seat) -> f32 {
    let (mut state, round) = (*position.state, position.setup.turns_per_round());
    if state.in_setup() {
        (state.turn.active, state.turn.number) = (state.first, 1);
    }
    let has_begun = state.stage == Stage::Main;
    let mut turns = 0;
    while state.turn.active != seat || turns == 0 && has_begun {
        state.turn.active = Position::new(position.setup, &state).next_active();
        state.turn.number = state.turn.number % round + 1;
        turns += 1;
    }
    turns as f32 / f32::from(position.setup.rules.players)
}
