//! The blue cards.

use crate::board::{Hand, Marker, Spot};
use crate::game::{Event, Pending, PerSeat, Play, Position, Refusal, Seat};
use crate::vocabulary::KnightsAction::{self, *};
use crate::vocabulary::{KnightsEvent, KnightsPending, KnightsRefusal, ProgressCard};

const WEDDING_GIFT: u8 = 2;

impl Position<'_> {
    pub(super) fn politics_plays(self, seat: Seat, card: ProgressCard) -> Vec<KnightsAction> {
        let opponents = self.opponents(seat).iter();
        match card {
            ProgressCard::Bishop => self.spots().map(|to| PlayBishop { to }).collect(),
            ProgressCard::Deserter => opponents.map(|from| PlayDeserter { from }).collect(),
            ProgressCard::Diplomat => self.diplomat_plays(seat),
            ProgressCard::Intrigue => {
                let knights = self.grid().corner_names(self.player(seat).barred);
                knights.into_iter().map(|at| PlayIntrigue { at }).collect()
            }
            ProgressCard::Saboteur => vec![PlaySaboteur],
            ProgressCard::Spy => opponents.map(|from| PlaySpy { from }).collect(),
            ProgressCard::Warlord => vec![PlayWarlord],
            ProgressCard::Wedding => vec![PlayWedding],
            _ => vec![],
        }
    }

    pub(super) fn check_politics(self, seat: Seat, play: KnightsAction) -> Result<(), Refusal> {
        let grid = self.grid();
        let require_debts = |owed: PerSeat| KnightsRefusal::NothingToTake.unless(owed.iter().any(|&n| n > 0));
        match play {
            PlayBishop { to } => {
                self.require_free_robber()?;
                self.check_robber_place(to)
            }
            PlayDeserter { from } => {
                self.require_opponent(seat, from)?;
                KnightsRefusal::NeedsRivalKnight.unless(!self.realm(from).knights.is_empty())
            }
            PlayDiplomat { at, to } => {
                self.check_diplomat(seat, grid.side(at)?, to.map(|to| grid.side(to)).transpose()?)
            }
            PlayIntrigue { at } => {
                let corner = grid.corner(at)?;
                KnightsRefusal::NeedsRivalKnight.unless(self.player(seat).barred.contains(corner))?;
                Refusal::NotConnected.unless(self.route_ends(seat).contains(corner))
            }
            PlaySaboteur => require_debts(self.sabotaged(seat)),
            PlaySpy { from } => {
                self.require_opponent(seat, from)?;
                KnightsRefusal::NothingToTake.unless(self.realm(from).hand_size() > 0)
            }
            PlayWarlord => {
                let knights = &self.realm(seat).knights;
                KnightsRefusal::NeedsOwnKnight.unless(!knights.is_empty())?;
                KnightsRefusal::AlreadyActive.unless(knights.iter().any(|knight| !knight.active))
            }
            PlayWedding => {
                KnightsRefusal::NeedsLeader.unless(!self.ahead_of(seat).is_empty())?;
                require_debts(self.wedding_gifts(seat))
            }
            _ => Err(self.wrong_phase()),
        }
    }

    pub(crate) fn sabotaged(self, seat: Seat) -> PerSeat {
        let is_hit = |other| other != seat && self.public_points(other) >= self.public_points(seat);
        let lost = |other| if is_hit(other) { self.player(other).hand.total() / 2 } else { 0 };
        self.setup.seats().map(lost).collect()
    }

    pub(crate) fn wedding_gifts(self, seat: Seat) -> PerSeat {
        let guests = self.ahead_of(seat);
        let gift = |other| if guests.contains(other) { self.player(other).hand.total() } else { 0 };
        self.setup.seats().map(|other| gift(other).min(WEDDING_GIFT)).collect()
    }
}

impl Play<'_> {
    pub(super) fn play_politics(&mut self, seat: Seat, play: KnightsAction) -> Result<(), Refusal> {
        let grid = self.grid();
        match play {
            PlayBishop { to } => self.play_bishop(seat, to)?,
            PlayDeserter { from } => self.ask(KnightsPending::Desert { seat: from }.into()),
            PlayDiplomat { at, to } => {
                self.play_diplomat(seat, grid.side(at)?, to.map(|to| grid.side(to)).transpose()?)?;
            }
            PlayIntrigue { at } => {
                let (record, rival) = (self.position().record_length(), grid.corner(at)?);
                let (owner, knight) =
                    self.position().knight_on(rival).ok_or(KnightsRefusal::NeedsRivalKnight)?;
                self.state.lift_knight(owner, knight);
                self.rout(owner, knight, record);
            }
            PlaySaboteur => self.ask(Pending::Discard { owed: self.position().sabotaged(seat) }),
            PlaySpy { from } => {
                let cards = Some(self.position().realm(from).hand().collect());
                self.tell(KnightsEvent::ProgressSeen { seat, from, cards });
                self.ask(KnightsPending::Spy { from }.into());
            }
            PlayWarlord => {
                let knights = self.position().realm(seat).knights;
                for knight in knights.into_iter().filter(|knight| !knight.active) {
                    self.activate(seat, knight, Hand::EMPTY);
                }
            }
            PlayWedding => {
                self.ask(KnightsPending::Wedding { owed: self.position().wedding_gifts(seat) }.into())
            }
            _ => {}
        }
        Ok(())
    }

    fn play_bishop(&mut self, seat: Seat, to: Spot) -> Result<(), Refusal> {
        self.state.robber = Marker::find(self.grid(), Some(to))?;
        self.emit(|| Event::RobberMoved { seat, to });
        let position = self.position();
        let stakes =
            self.state.robber.hex().map(|hex| self.state.hex_yields[hex.index()]).unwrap_or_default();
        let victims = position.opponents(seat).filter(|other| {
            stakes[other.index()] > 0
                && !position.player(other).hand.is_empty()
                && !position.is_protected(other)
        });
        let mut in_order = self.setup.in_order(seat).filter(|&other| victims.contains(other));
        in_order.try_for_each(|victim| self.steal_card(seat, victim))
    }
}
