//! The questions that the expansion asks: who must answer, what they may say, and what follows.

use super::commodities::{COMMODITIES, RESOURCES};
use super::decks::Returned;
use super::recruiting::{BASIC, STRENGTHS};
use super::state::Knight;
use crate::board::{CornerName, CornerSet, Hand, Resource};
use crate::game::{Event, Pending, Play, Position, Refusal, Seat, SeatSet};
use crate::tally::Kind;
use crate::vocabulary::KnightsAction::{self, *};
use crate::vocabulary::{KnightsEvent, KnightsPending as Question, KnightsPhase, KnightsRefusal, Track};

impl KnightsAction {
    fn answers(self, phase: KnightsPhase) -> bool {
        use KnightsPhase as In;
        matches!(
            (self, phase),
            (LoseCity { .. }, In::LoseCity)
                | (DrawProgress { .. }, In::DrawProgress)
                | (DiscardProgress { .. }, In::DiscardProgress)
                | (PlaceMetropolis { .. }, In::PlaceMetropolis)
                | (Retreat { .. }, In::Retreat)
                | (Desert { .. }, In::Desert)
                | (PlaceKnight { .. } | Pass, In::PlaceKnight)
                | (Give { .. }, In::Give)
                | (Take { .. }, In::Take)
                | (TakeProgress { .. } | Pass, In::TakeProgress)
        )
    }

    fn chosen_corner(self) -> Option<CornerName> {
        match self {
            LoseCity { at }
            | PlaceMetropolis { at }
            | Retreat { to: at }
            | Desert { at }
            | PlaceKnight { at } => Some(at),
            _ => None,
        }
    }
}

impl Position<'_> {
    /// The next decision, if it is the expansion's.
    pub(crate) fn question(self) -> Option<Question> {
        if let Pending::Knights(question) = self.next_decision()? { Some(question) } else { None }
    }

    /// Who must answer now. Wedding guests give at the same time, and all else goes in turn order.
    pub(crate) fn asked(self, question: Question) -> SeatSet {
        let concerned = match question {
            Question::LoseCity { seats } | Question::DrawProgress { seats } => seats,
            Question::DiscardProgress => {
                self.opponents(self.active()).filter(|seat| self.is_over_progress_limit(seat))
            }
            Question::Retreat { seat, .. } | Question::Desert { seat } | Question::Exchange { seat, .. } => {
                SeatSet::only(seat)
            }
            Question::Wedding { owed } => self.setup.all_seats().filter(|seat| owed[seat.index()] > 0),
            Question::PlaceMetropolis { .. }
            | Question::PlaceKnight { .. }
            | Question::Take { .. }
            | Question::Spy { .. } => SeatSet::only(self.active()),
        };
        let able = concerned.filter(|seat| !self.answers(seat, question).is_empty());
        match question {
            Question::Wedding { .. } => able,
            _ => self.in_turn_order(able).take(1).collect(),
        }
    }

    /// The choices, for a question that a corner answers.
    pub(crate) fn corner_choices(self, seat: Seat, question: Question) -> CornerSet {
        match question {
            Question::LoseCity { .. } | Question::PlaceMetropolis { .. } => self.plain_cities(seat),
            Question::Retreat { from, .. } => {
                self.grid().corner(from).map(|from| self.knight_moves(seat, from)).unwrap_or_default()
            }
            Question::Desert { .. } => self.realm(seat).knight_corners(),
            Question::PlaceKnight { strength, .. } if self.knights_left(seat, strength) > 0 => {
                self.knight_sites(seat)
            }
            _ => CornerSet::EMPTY,
        }
    }

    pub(crate) fn stocked_decks(self) -> impl Iterator<Item = Track> {
        Track::ALL.iter().copied().filter(move |&track| self.state.expansion.decks.size(track) > 0)
    }

    pub(super) fn answers(self, seat: Seat, question: Question) -> Vec<KnightsAction> {
        let corners = self.grid().corner_names(self.corner_choices(seat, question)).into_iter();
        let progress = |seat| self.realm(seat).progress.kinds().filter(|card| !card.is_point());
        let held = |seat| self.player(seat).hand.kinds();
        match question {
            Question::LoseCity { .. } => corners.map(|at| LoseCity { at }).collect(),
            Question::DrawProgress { .. } => {
                self.stocked_decks().map(|track| DrawProgress { track }).collect()
            }
            Question::DiscardProgress => progress(seat).map(|card| DiscardProgress { card }).collect(),
            Question::PlaceMetropolis { .. } => corners.map(|at| PlaceMetropolis { at }).collect(),
            Question::Retreat { .. } => corners.map(|to| Retreat { to }).collect(),
            Question::Desert { .. } => corners.map(|at| Desert { at }).collect(),
            Question::PlaceKnight { .. } if corners.len() == 0 => vec![],
            Question::PlaceKnight { .. } => corners.map(|at| PlaceKnight { at }).chain([Pass]).collect(),
            Question::Wedding { .. } => held(seat).map(|resource| Give { resource }).collect(),
            Question::Exchange { .. } => {
                held(seat).filter(|&kind| COMMODITIES.has(kind)).map(|resource| Give { resource }).collect()
            }
            Question::Take { left: 0, .. } => vec![],
            Question::Take { from, .. } => held(from).map(|resource| Take { resource }).collect(),
            Question::Spy { from } => {
                progress(from).map(|card| TakeProgress { card }).chain([Pass]).collect()
            }
        }
    }

    pub(super) fn check_answer(
        self,
        seat: Seat,
        question: Question,
        action: KnightsAction,
    ) -> Result<(), Refusal> {
        self.wrong_phase().unless(action.answers(question.phase()))?;
        Refusal::NotYourTurn.unless(self.asked(question).contains(seat))?;
        KnightsRefusal::NotAChoice.unless(match action.chosen_corner() {
            Some(at) => self.corner_choices(seat, question).contains(self.grid().corner(at)?),
            None => self.answers(seat, question).contains(&action),
        })
    }

    pub(super) fn can_ask(self, question: Question, is_next: bool) -> bool {
        let (everyone, others) = (self.setup.all_seats(), self.opponents(self.active()));
        let is_sound = match question {
            Question::DiscardProgress => true,
            Question::LoseCity { seats } | Question::DrawProgress { seats } => everyone.covers(seats),
            Question::PlaceMetropolis { track } => {
                self.level(self.active(), track) >= super::cities::METROPOLIS_LEVEL
            }
            Question::Retreat { seat, from, strength, .. } => {
                others.contains(seat)
                    && self.grid().corner(from).is_ok()
                    && STRENGTHS.contains(&strength)
                    && self.knights_left(seat, strength) > 0
            }
            Question::PlaceKnight { strength, .. } => STRENGTHS.contains(&strength),
            Question::Wedding { owed } => {
                owed.len() == self.setup.seats().len() && owed[self.active().index()] == 0
            }
            Question::Exchange { seat, resource } => {
                others.contains(seat)
                    && RESOURCES.has(resource)
                    && self.player(self.active()).hand.has(resource)
            }
            Question::Desert { seat } | Question::Take { from: seat, .. } | Question::Spy { from: seat } => {
                others.contains(seat)
            }
        };
        is_sound && (is_next || question == Question::DiscardProgress)
    }
}

impl Play<'_> {
    /// What is left of the question is asked again, and the core drops it once nobody has an answer.
    pub(super) fn answer(
        &mut self,
        seat: Seat,
        question: Question,
        action: KnightsAction,
    ) -> Result<(), Refusal> {
        let (grid, active) = (self.grid(), self.active());
        self.state.pending.pop();
        match (question, action) {
            (Question::LoseCity { seats }, LoseCity { at }) => {
                self.lose_city(seat, grid.corner(at)?);
                self.ask(Question::LoseCity { seats: seats.without(seat) }.into());
            }
            (Question::DrawProgress { seats }, DrawProgress { track }) => {
                self.draw_progress(seat, track)?;
                self.ask(Question::DrawProgress { seats: seats.without(seat) }.into());
                // A point that is drawn wins before production (K46).
                self.check_end();
            }
            (Question::DiscardProgress, DiscardProgress { card }) => {
                self.return_progress(seat, Returned { card, played: false });
                self.ask(question.into());
            }
            (Question::PlaceMetropolis { track }, PlaceMetropolis { at }) => {
                self.place_metropolis(seat, track, grid.corner(at)?);
            }
            (Question::Retreat { from, strength, active, record, .. }, Retreat { to }) => {
                let corner = grid.corner(to)?;
                self.state.put_knight(seat, Knight { corner, strength, active, ..Knight::default() });
                self.tell(KnightsEvent::KnightRetreated { seat, from, to: grid.corner_name(corner) });
                self.recount_routes(record);
            }
            (Question::Desert { .. }, Desert { at }) => {
                self.desert(seat, self.position().own_knight(seat, grid.corner(at)?)?);
            }
            (Question::PlaceKnight { strength, active }, PlaceKnight { at }) => {
                let knight = Knight { corner: grid.corner(at)?, strength, active, ..Knight::default() };
                self.build_knight(seat, knight, Hand::EMPTY);
            }
            (Question::Wedding { mut owed }, Give { resource }) => {
                self.give(seat, active, resource, RESOURCES + COMMODITIES);
                owed[seat.index()] -= 1;
                self.ask(Question::Wedding { owed }.into());
            }
            (Question::Exchange { resource, .. }, Give { resource: commodity }) => {
                self.give(seat, active, commodity, COMMODITIES);
                self.give(active, seat, resource, RESOURCES);
            }
            (Question::Take { from, left }, Take { resource }) => {
                self.emit(|| Event::Stole { seat, from, resource: Some(resource) });
                self.hand_over_unseen(from, seat, resource, RESOURCES + COMMODITIES);
                self.ask(Question::Take { from, left: left - 1 }.into());
            }
            (Question::Spy { from }, TakeProgress { card }) => {
                self.state.realm_mut(from).progress.remove(card);
                self.state.realm_mut(seat).progress.add(card);
                self.tell(KnightsEvent::ProgressTaken { seat, from, track: card.track(), card: Some(card) });
            }
            _ => self.tell(KnightsEvent::Passed { seat }),
        }
        Ok(())
    }

    fn give(&mut self, seat: Seat, to: Seat, resource: Resource, suspected: Hand) {
        self.tell(KnightsEvent::CardGiven { seat, to, resource: Some(resource) });
        self.hand_over_unseen(seat, to, resource, suspected);
    }

    fn desert(&mut self, owner: Seat, knight: Knight) {
        let (Knight { strength, active, .. }, at) = (knight, self.grid().corner_name(knight.corner));
        let record = self.position().record_length();
        self.state.lift_knight(owner, knight);
        self.tell(KnightsEvent::KnightRemoved { seat: owner, at, strength });
        self.recount_routes(record);
        let has_equal = self.position().knights_left(self.active(), strength) > 0;
        self.ask(Question::PlaceKnight { strength: if has_equal { strength } else { BASIC }, active }.into());
    }
}
