//! The chances that a view is told: the estimate, unless it can see that the active seat wins this turn.

use super::sure_win::OWN_EFFORT;
use crate::board::Hand;
use crate::bot::judging::chances::chances_in;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::judging::mechanics::{Valuation, each_mechanic};
use crate::bot::knowing::sites::SiteCache;
use crate::bot::skill::Bot;
use crate::game::{Action, Cards, Chance, Draws, Event, Pending, Phase, Play, Position, State};
use crate::generator::Generator;
use crate::seat::{Knowledge, Level};

/// By seat, from what the knowledge holds. They sum to 1. An onlooker's knowledge will do.
pub fn win_chances(knowledge: &Knowledge) -> Vec<f64> {
    let (position, bot) = (knowledge.position(), Bot::new(Level::Expert));
    let (site_cache, active) = (SiteCache::new(position), position.active());
    let evaluator = Evaluator::new(position, &site_cache, &bot.weights, bot.skill, active);
    if evaluator.is_certain(position.state, knowledge.seat == Some(active)) {
        return position.setup.seats().map(|seat| f64::from(seat == active)).collect();
    }
    chances_in(position, &site_cache, knowledge.seat)
}

impl Evaluator<'_> {
    /// Whether the seat, which is active, wins this turn whatever the dice and the others do.
    /// Unless `is_own_view`, only the cards that the table has counted are relied on.
    pub(crate) fn is_certain(&self, state: &State, is_own_view: bool) -> bool {
        // An expansion's own dice are not tried, and may spoil the win.
        let is_rolling =
            Position::new(self.setup, state).phase() == Phase::Roll && self.setup.additions.dice == 0;
        !state.in_setup()
            && state.outcome().is_none()
            && (self.wins_as_it_stands(*state, is_own_view)
                || is_rolling && self.wins_after_any_roll(state, is_own_view))
    }

    fn wins_after_any_roll(&self, state: &State, is_own_view: bool) -> bool {
        (1..=6).flat_map(|high| (1..=high).map(move |low| vec![high, low])).all(|dice| {
            let (mut rolled, mut events) = (State { dice_deck: u64::MAX, ..*state }, vec![]);
            let (chance, generator) =
                (Chance { dice: Some(dice), ..Chance::default() }, &mut Generator::seeded(0));
            let draws = Draws::supplied(generator, &chance, false);
            let performed = Play::with(self.setup, &mut rolled, draws, Some(&mut events))
                .perform(self.seat, Action::Roll);
            // Chance picks the cards that a raid takes.
            let is_plundered =
                |event: &Event| matches!(*event, Event::Plundered { seat, .. } if seat == self.seat);
            performed.is_ok()
                && !events.iter().any(is_plundered)
                && self.wins_as_it_stands(rolled, is_own_view)
        })
    }

    fn wins_as_it_stands(&self, mut state: State, is_own_view: bool) -> bool {
        if let Some(outcome) = state.outcome() {
            return outcome.winners.iter().eq([self.seat]);
        }
        // The others' decisions are taken at their worst: they leave nothing to steal, and drain the bank.
        for pending in std::mem::take(&mut state.pending) {
            match pending {
                Pending::Discard { mut owed } => {
                    for rival in self.rivals(self.seat) {
                        if std::mem::take(&mut owed[rival.index()]) > 0 {
                            let player = state.player_mut(rival);
                            (player.hand, player.seen) = (Hand::EMPTY, Hand::EMPTY);
                        }
                    }
                    if owed[self.seat.index()] > 0 {
                        if !is_own_view {
                            return false;
                        }
                        state.pending.push(Pending::Discard { owed });
                    }
                }
                Pending::Pick { seat, count, .. } if seat != self.seat => {
                    state.bank = state.bank.saturating_sub(Hand::new([count; 5]));
                }
                _ => state.pending.push(pending),
            }
        }
        if !is_own_view {
            let player = state.player_mut(self.seat);
            (player.hand, player.new_cards) = (player.seen, Cards::EMPTY);
            let unseen = std::mem::take(&mut player.cards);
            state.deck += unseen;
            state.reserved_cards += unseen.total();
            each_mechanic!(self.setup, |mechanic| mechanic.forget_secrets(&mut state, self.seat));
        }
        self.find_win(&state, OWN_EFFORT * usize::from(self.skill.depth)).is_some_and(|found| found.is_sure)
    }
}
