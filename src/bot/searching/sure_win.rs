//! The search for a sure win: moves of this turn that end the game, whatever the dice and the secrets.
//!
//! It does not judge positions. It tries every legal line, shortest first, and leaves one as soon as
//! the cards that remain could not buy enough points.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::board::{Hand, Spot};
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::judging::mechanics::{Valuation, any_mechanic, each_mechanic};
use crate::bot::judging::preview::Preview;
use crate::bot::judging::upper_bound::could_win;
use crate::bot::knowing::bank::can_raise;
use crate::game::{Action, CARD_COST, Card, Cards, Pending, Phase, Piece, Position, Seat, Stage, State};

/// How many positions a search may visit: of a seat's own turn, for each goal that its level plans at once,
/// and of a turn that a trade would change.
pub(crate) const OWN_EFFORT: usize = 6_000;
pub(crate) const TRADE_EFFORT: usize = 600;

pub(crate) struct WinningLine {
    /// Every action up to the win, bank trades included.
    pub line: Vec<Action>,
    /// False if it waits on the roll or on another seat's decision, which could yet spoil it.
    pub is_sure: bool,
}

struct Search<'a> {
    evaluator: &'a Evaluator<'a>,
    /// Whether every development card that the seat has not seen is a point.
    draws_points: bool,
    effort_left: usize,
    /// The keys of positions already tried at this depth. A newer one may take an older one's slot.
    tried: Vec<u64>,
    /// Whether some line was cut short, so that a deeper search could find more.
    was_cut: bool,
    /// Filled backwards, once a win is found.
    line: Vec<Action>,
}

fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Evaluator<'_> {
    /// How the seat wins in this turn, if it is its turn and it can.
    pub(crate) fn find_win(&self, state: &State, effort: usize) -> Option<WinningLine> {
        if state.turn.active != self.seat || state.in_setup() {
            return None;
        }
        let mut root = *state;
        let is_sure = skip_others_decisions(&mut root, self.seat);
        if let Some(line) = self.winning_line(&root, effort) {
            return Some(WinningLine { line, is_sure });
        }
        let position = Position::new(self.setup, state);
        if position.phase() != Phase::Roll || !self.wants_knight_first(position) {
            return None;
        }
        // A Knight now would use up the turn's card, or swell the hand for a 7 to halve.
        root.stage = Stage::Main;
        let mut line = self.winning_line(&root, effort)?;
        line.insert(0, Action::Roll);
        Some(WinningLine { line, is_sure: false })
    }

    fn winning_line(&self, state: &State, effort: usize) -> Option<Vec<Action>> {
        if !could_win(Position::new(self.setup, state), self.seat) {
            return None;
        }
        let unseen = self.rivals(self.seat).fold(state.deck, |all, rival| all + state.player(rival).cards);
        let points = unseen.get(Card::VictoryPoint);
        // Some endings go to the highest score, so each rival is given all the points that it might hide.
        let mut root = *state;
        for rival in self.rivals(self.seat) {
            let cards = &mut root.player_mut(rival).cards;
            *cards = Cards::of(Card::VictoryPoint, cards.total().min(points));
        }
        let mut search = Search {
            evaluator: self,
            draws_points: points == unseen.total(),
            effort_left: effort,
            tried: vec![0; (effort / 2).next_power_of_two()],
            was_cut: true,
            line: vec![],
        };
        let mut depth = 0;
        while std::mem::take(&mut search.was_cut) && search.effort_left > 0 {
            depth += 1;
            // The depth seeds the keys, so those of a shallower search match none.
            if search.wins_from(&root, depth, depth.into()) {
                search.line.reverse();
                return Some(search.line);
            }
        }
        None
    }
}

/// Says whether there were none.
fn skip_others_decisions(state: &mut State, seat: Seat) -> bool {
    let before = state.pending;
    for pending in &mut state.pending {
        if let Pending::Discard { owed } = pending {
            owed.iter_mut()
                .enumerate()
                .filter(|(other, _)| *other != seat.index())
                .for_each(|(_, count)| *count = 0);
        }
    }
    state.pending.retain(|pending| match *pending {
        Pending::Discard { owed } => owed[seat.index()] > 0,
        Pending::Pick { seat: picker, .. } => picker == seat,
        _ => true,
    });
    before == state.pending
}

/// Whether everyone knows which card a theft from the seat would bring.
fn holds_one_known_kind(state: &State, seat: Seat) -> bool {
    let player = state.player(seat);
    player.seen == player.hand && player.seen.kinds().count() == 1
}

impl Search<'_> {
    /// `moves` sums the hashes of the moves so far, so it is the same in whatever order they came.
    fn wins_from(&mut self, state: &State, depth: u8, moves: u64) -> bool {
        let (setup, seat) = (self.evaluator.setup, self.evaluator.seat);
        if let Some(outcome) = state.outcome() {
            return outcome.winners.contains(seat);
        }
        let (position, hand) = (Position::new(setup, state), state.player(seat).hand);
        let key = hash_of((moves, hand, position.points(seat), position.phase()));
        let slot = key as usize % self.tried.len();
        let is_new = std::mem::replace(&mut self.tried[slot], key) != key;
        if !is_new || position.active() != seat || position.next_to_act() != Some(seat) {
            return false;
        }
        if depth == 0 {
            self.was_cut = self.was_cut || could_win(position, seat);
            return false;
        }
        if !could_win(position, seat) {
            return false;
        }
        if self.wins_by_move(state, None, depth, moves) {
            return true;
        }
        if position.phase() != Phase::Main {
            return false;
        }
        let pieces = [Piece::City, Piece::Settlement, Piece::Road, Piece::Ship];
        let mut costs: Vec<Hand> =
            pieces.into_iter().filter(|&piece| position.has_piece(seat, piece)).map(Piece::cost).collect();
        costs.extend(self.draws_points.then_some(CARD_COST));
        each_mechanic!(setup, |mechanic| costs.extend(mechanic.purchase(state, seat).map(|(_, cost)| cost)));
        each_mechanic!(setup, |mechanic| mechanic.add_winning_prices(position, seat, &mut costs));
        costs.into_iter().any(|cost| !hand.covers(cost) && self.wins_by_trading(state, cost, depth, moves))
    }

    /// Raises `cost` from the bank in every way, and spends it. No trade is the worse for waiting until then.
    fn wins_by_trading(&mut self, state: &State, cost: Hand, depth: u8, moves: u64) -> bool {
        let (seat, player) = (self.evaluator.seat, state.player(self.evaluator.seat));
        let Some(get) = cost.saturating_sub(player.hand).kinds().next() else {
            return self.wins_by_move(state, Some(cost), depth, moves);
        };
        let position = Position::new(self.evaluator.setup, state);
        let (spare, rates) = (player.hand.saturating_sub(cost), position.rates(seat));
        can_raise(position, seat, cost)
            && spare.kinds().filter(|&give| spare.get(give) >= rates.get(give)).any(|give| {
                let trade = Action::TradeBank { give, get };
                let wins = self
                    .after(state, trade)
                    .is_some_and(|next| self.wins_by_trading(&next, cost, depth, moves));
                self.note(trade, wins)
            })
    }

    /// Tries the legal moves, or only those of one `cost`.
    fn wins_by_move(&mut self, state: &State, cost: Option<Hand>, depth: u8, moves: u64) -> bool {
        let (evaluator, mut actions) = (self.evaluator, Vec::with_capacity(64));
        Position::new(evaluator.setup, state).actions(evaluator.seat, &mut actions);
        let first = actions.first().copied();
        actions.retain(|&action| {
            cost.is_none_or(|cost| evaluator.cost_of(state, action) == cost)
                && (Some(action) == first && state.pending.last() == Some(&Pending::MoveRobber)
                    || self.is_worth_trying(state, action))
        });
        actions.into_iter().any(|action| {
            let moves = moves.wrapping_add(hash_of(action));
            let wins = self.after(state, action).is_some_and(|next| self.wins_from(&next, depth - 1, moves));
            self.note(action, wins)
        })
    }

    /// Whether the move could help, and chance has no say in it.
    fn is_worth_trying(&self, state: &State, action: Action) -> bool {
        let (setup, seat, grid) = (self.evaluator.setup, self.evaluator.seat, self.evaluator.setup.grid());
        let (position, mut rivals) = (Position::new(setup, state), self.evaluator.rivals(seat));
        match action {
            // One place is as good as another, unless it allows a sure theft or clears the sea.
            Action::MoveRobber { to: Spot::Hex(name) } => grid.hex(name).is_ok_and(|hex| {
                rivals.any(|rival| {
                    state.hex_yields[hex.index()][rival.index()] > 0 && holds_one_known_kind(state, rival)
                })
            }),
            Action::MovePirate { to: Spot::Hex(name) } => grid.hex(name).is_ok_and(|hex| {
                rivals.any(|rival| {
                    state.player(rival).ships.intersects(&grid.sides_of(hex))
                        && (holds_one_known_kind(state, rival)
                            || setup.hooks().any(|mechanic| mechanic.has_loot(position, rival)))
                })
            }),
            Action::BuyCard => self.draws_points,
            Action::Roll | Action::TradeBank { .. } => false,
            Action::Accept { .. } | Action::Decline { .. } => false,
            Action::Confirm { .. } | Action::Withdraw { .. } => false,
            _ => !any_mechanic!(setup, |mechanic| mechanic.is_beside_the_win(position, seat, action)),
        }
    }

    /// The position after a move, in which a draw has brought nothing. `None` once the effort is spent.
    fn after(&mut self, state: &State, action: Action) -> Option<State> {
        self.effort_left = self.effort_left.checked_sub(1)?;
        let mut preview = Preview { state: *state, bonus: 0.0 };
        self.evaluator.perform_without_draws(&mut preview, action);
        if let Action::Steal { from: Some(victim), loot: false } = action
            && !holds_one_known_kind(state, victim)
        {
            for seat in [victim, self.evaluator.seat] {
                preview.state.player_mut(seat).hand = state.player(seat).hand;
            }
        }
        Some(preview.state)
    }

    fn note(&mut self, action: Action, wins: bool) -> bool {
        self.line.extend(wins.then_some(action));
        wins
    }
}
