//! All that a seat knows, in a form that a bot can search: a whole state whose secrets are a guess.

use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::{Memory, Reputation};
use crate::board::Hand;
use crate::game::{MAX_SEATS, Position, Refusal, Rules, Seat, SeatSet, Setup, State};
use crate::generator::Generator;
use crate::json;
use crate::scenario::Scenario;
use crate::snapshot::Snapshot;
use crate::strict;
use crate::tally::{Kind, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastOffer {
    pub from: Seat,
    pub to: SeatSet,
    pub give: Hand,
    pub get: Hand,
}

/// Two games that differ only in what the seat cannot see give it equal knowledge.
#[derive(Clone, Debug)]
pub struct Knowledge {
    pub(crate) setup: Arc<Setup>,
    /// `None` for an onlooker.
    pub seat: Option<Seat>,
    /// The others' cards and the deck are one fixed guess. [`Knowledge::sample`] makes others.
    pub(crate) state: State,
    pub(crate) offers_this_turn: Vec<PastOffer>,
    /// By seat.
    pub(crate) reputations: [Reputation; MAX_SEATS],
    /// Whether the active seat has traded in this turn.
    pub(crate) has_traded: bool,
}

#[derive(Serialize, Deserialize)]
struct KnowledgeJson<Guess> {
    rules: Rules,
    scenario: Scenario,
    seat: Option<Seat>,
    guess: Guess,
    offers: Vec<PastOffer>,
    #[serde(default)]
    reputations: [Reputation; MAX_SEATS],
    #[serde(default)]
    traded: bool,
}

impl Knowledge {
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn new(
        setup: Arc<Setup>,
        state: &State,
        seat: Option<Seat>,
        offers_this_turn: Vec<PastOffer>,
    ) -> Self {
        let mut state = *state;
        deal_secrets(&setup, &mut state, seat, &mut Generator::seeded(0));
        // The stalemate clock would betray a hidden point.
        (state.quiet_turns, state.turn.progress) = (0, false);
        setup.seats().for_each(|seat| {
            state.players[seat.index()].best_score = Position::new(&setup, &state).points(seat)
        });
        Self { setup, seat, state, offers_this_turn, reputations: Default::default(), has_traded: false }
    }

    /// Without this, nobody has done anything to anybody.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn remembering(self, memory: &Memory) -> Self {
        Self { reputations: memory.reputations, has_traded: memory.has_traded, ..self }
    }

    #[cfg(feature = "internals")]
    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    /// With the one fixed guess at what is hidden.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn position(&self) -> Position<'_> {
        Position::new(&self.setup, &self.state)
    }

    /// A state that agrees with all that the seat has seen, its secrets dealt afresh.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn sample(&self, generator: &mut Generator) -> State {
        let mut state = self.state;
        deal_secrets(&self.setup, &mut state, self.seat, generator);
        state
    }

    /// Reads the `internal` of a view that has been through JSON.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn read(text: &str) -> Result<Self, Refusal> {
        let malformed = |error| Refusal::BadInput { detail: format!("view.internal: {error}") };
        let value: Value = serde_json::from_str(text).map_err(malformed)?;
        let written: KnowledgeJson<Snapshot> =
            strict::read(&value).map_err(|error| Refusal::BadInput { detail: error.to_string() })?;
        let setup = Arc::new(Setup::new(written.scenario, written.rules)?);
        written.seat.map(|seat| setup.require_seat(seat)).transpose()?;
        let state = written.guess.restore(&setup)?;
        let KnowledgeJson { seat, offers, reputations, traded, .. } = written;
        Ok(Self { setup, seat, state, offers_this_turn: offers, reputations, has_traded: traded })
    }
}

/// Pools what `viewer` cannot see and deals it out again. Only counts and public facts steer the deal.
fn deal_secrets(setup: &Setup, state: &mut State, viewer: Option<Seat>, generator: &mut Generator) {
    let others = setup.all_seats().filter(|seat| Some(seat) != viewer);
    let mut sure = state.players.map(|player| player.seen);
    for offer in &state.offers {
        for (seat, cards) in
            offer.accepted.iter().map(|seat| (seat, offer.get)).chain([(offer.from, offer.give)])
        {
            sure[seat.index()] += cards.saturating_sub(sure[seat.index()]);
        }
    }
    let (secrets, position) = (setup.secrets(), Position::new(setup, state));
    if let Some(shown) = secrets.and_then(|secrets| secrets.hand_in_sight(position, viewer)) {
        sure[shown.index()] = state.player(shown).hand;
    }
    let mut resources =
        others.iter().fold(Hand::EMPTY, |pool, seat| pool + (state.player(seat).hand - sure[seat.index()]));
    for (seat, kinds) in secrets.map(|secrets| secrets.known_holdings(position)).unwrap_or_default() {
        if others.contains(seat) && !sure[seat.index()].shares_a_kind(kinds) {
            let mut pool =
                kinds.kinds().fold(Hand::EMPTY, |pool, kind| pool + Hand::of(kind, resources.get(kind)));
            let card = draw(&mut pool, 1, generator);
            resources -= card;
            sure[seat.index()] += card;
        }
    }
    let mut cards = others.iter().fold(state.deck, |pool, seat| pool + state.player(seat).cards);
    for seat in others.iter() {
        let (player, sure) = (state.player_mut(seat), sure[seat.index()]);
        let (held, new) = (player.cards.total(), player.new_cards.total());
        player.hand = sure + draw(&mut resources, player.hand.total() - sure.total(), generator);
        player.new_cards = draw(&mut cards, new, generator);
        player.cards = player.new_cards + draw(&mut cards, held - new, generator);
    }
    state.deck = cards;
    if let Some(secrets) = secrets {
        secrets.deal(state, others, generator);
    }
}

fn draw<K: Kind>(pool: &mut Tally<K>, count: u8, generator: &mut Generator) -> Tally<K> {
    (0..count).filter_map(|_| pool.sample(generator).inspect(|&kind| *pool -= Tally::one(kind))).collect()
}

impl PartialEq for Knowledge {
    fn eq(&self, other: &Self) -> bool {
        (self.setup.rules, &self.setup.scenario) == (other.setup.rules, &other.setup.scenario)
            && (self.seat, &self.state, &self.offers_this_turn)
                == (other.seat, &other.state, &other.offers_this_turn)
            && (self.reputations, self.has_traded) == (other.reputations, other.has_traded)
    }
}

/// One string, which keeps it opaque and is the cheapest thing to carry across to JavaScript.
impl Serialize for Knowledge {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let written = KnowledgeJson {
            rules: self.setup.rules,
            scenario: self.setup.scenario.clone(),
            seat: self.seat,
            guess: Snapshot::json_of(self.position()),
            offers: self.offers_this_turn.clone(),
            reputations: self.reputations,
            traded: self.has_traded,
        };
        serializer.serialize_str(&json::text(&written))
    }
}
