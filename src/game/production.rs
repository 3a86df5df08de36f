//! The roll and what it yields (B8 to B10, S20, S21).

use super::{
    Action, DiceKind, Event, MAX_SEATS, Pending, PickReason, Play, Position, Refusal, Seat, Stage, Yield,
};
use crate::board::{Hand, Hex, HexSet, Resource, Terrain, pips};
use crate::tally::Kind;

type Payouts = [Hand; MAX_SEATS];

impl Position<'_> {
    /// The hexes of one terrain that pay with the robber where it stands, and on how many of 36 rolls.
    pub(crate) fn paying_hexes(self, terrain: Terrain) -> impl Iterator<Item = (Hex, u16)> {
        let (map, robber) = (&self.state.map, self.state.robber.hex());
        let hexes = self
            .grid()
            .all_hexes()
            .filter(move |&hex| map.face(hex).terrain == terrain && robber != Some(hex));
        hexes.map(|hex| (hex, map.face(hex).number.map_or(0, pips).into()))
    }

    /// The cards that one terrain pays the seat in 36 average rolls.
    pub(crate) fn income(self, seat: Seat, terrain: Terrain) -> u16 {
        let cards = |hex: Hex| u16::from(self.state.hex_yields[hex.index()][seat.index()]);
        self.paying_hexes(terrain).map(|(hex, rolls)| rolls * cards(hex)).sum()
    }

    /// What the hex owes the seat when its number is rolled. Gold owes picks instead.
    pub(crate) fn harvest(self, seat: Seat, hex: Hex) -> Hand {
        let count = self.state.hex_yields[hex.index()][seat.index()];
        let resource = self.state.map.face(hex).terrain.resource();
        let mut cards = resource.map_or(Hand::EMPTY, |resource| Hand::of(resource, count));
        self.setup.expansion().inspect(|expansion| expansion.adjust_harvest(self, seat, hex, &mut cards));
        cards
    }

    pub(super) fn check_pick(self, seat: Seat, resource: Resource) -> Result<(), Refusal> {
        let Some(Pending::Pick { seat: picker, .. }) = self.next_decision() else {
            return Err(self.wrong_phase());
        };
        Refusal::NotYourTurn.unless(seat == picker)?;
        self.setup.require_kinds(Hand::one(resource))?;
        self.forbidden(Action::Pick { resource })?;
        Refusal::BankEmpty.unless(self.state.bank.has(resource))
    }
}

impl Play<'_> {
    pub(super) fn roll(&mut self, seat: Seat) -> Result<(), Refusal> {
        let setup = self.setup;
        if setup.additions.dice > 0 {
            self.draws.require_dice(2 + setup.additions.dice)?;
        }
        let dice = match setup.rules.dice {
            DiceKind::Deck => self.draws.dice_from(&mut self.state.dice_deck)?,
            DiceKind::Random | DiceKind::Manual => self.draws.dice()?,
        };
        self.play_roll(seat, dice)
    }

    /// Goes on as if these had been thrown.
    #[inline]
    pub(crate) fn play_roll(&mut self, seat: Seat, dice: [u8; 2]) -> Result<(), Refusal> {
        let setup = self.setup;
        self.state.last_roll = Some(dice);
        self.state.stage = Stage::Main;
        self.emit(|| Event::Rolled { seat, dice });
        let total = dice[0] + dice[1];
        if setup.hooks().next().is_none() {
            self.resolve_roll(total);
            return Ok(());
        }
        // A mechanic may ask for decisions that come first.
        self.ask(Pending::ResolveRoll { total });
        setup.hooks().try_for_each(|mechanic| mechanic.after_roll(self, dice))
    }

    pub(super) fn resolve_roll(&mut self, total: u8) {
        if total == 7 {
            return self.resolve_seven();
        }
        let (hexes, robber) = (self.state.map.numbered[usize::from(total)], self.state.robber.hex());
        self.produce(robber.map_or(hexes, |hex| hexes.without(hex)));
        if let Some(hex) = robber.filter(|&hex| self.is_logging() && hexes.contains(hex)) {
            self.report_blocked(hex);
        }
        let setup = self.setup;
        setup.hooks().for_each(|mechanic| mechanic.after_production(self, total));
    }

    fn produce(&mut self, hexes: HexSet) {
        let mut claims = Payouts::default();
        let mut gold = [0; MAX_SEATS];
        for hex in hexes {
            let (terrain, hex_yields) =
                (self.state.map.face(hex).terrain, self.state.hex_yields[hex.index()]);
            match terrain.resource() {
                Some(_) if self.setup.expansion().is_some() => self
                    .setup
                    .seats()
                    .for_each(|seat| claims[seat.index()] += self.position().harvest(seat, hex)),
                Some(resource) => {
                    (0..MAX_SEATS).for_each(|seat| claims[seat] += Hand::of(resource, hex_yields[seat]))
                }
                None if terrain == Terrain::Gold => {
                    (0..MAX_SEATS).for_each(|seat| gold[seat] += hex_yields[seat])
                }
                None => {}
            }
        }
        if claims.iter().try_fold(self.state.bank, |bank, &claim| bank.checked_sub(claim)).is_none() {
            self.cut_to_bank(&mut claims);
        }
        self.setup.seats().for_each(|seat| self.gain(seat, claims[seat.index()]));
        if self.is_logging() {
            self.report_production(hexes, claims);
        }
        if let Some(expansion) = self.setup.expansion() {
            let is_unpaid = |seat: Seat| claims[seat.index()].is_empty() && gold[seat.index()] == 0;
            expansion.after_empty_harvest(self, self.setup.all_seats().filter(is_unpaid));
        }
        if gold != [0; MAX_SEATS] {
            for seat in self.setup.in_order(self.active()).rev() {
                self.owe_picks(seat, gold[seat.index()], PickReason::Gold);
            }
        }
    }

    /// Cuts the claims that the bank cannot meet: a sole claimant takes what is left (B10).
    #[cold]
    fn cut_to_bank(&mut self, claims: &mut Payouts) {
        for &resource in Resource::EXTENDED {
            let stock = self.state.bank.get(resource);
            if claims.iter().map(|claim| u32::from(claim.get(resource))).sum::<u32>() <= stock.into() {
                continue;
            }
            let is_sole = claims.iter().filter(|claim| claim.has(resource)).count() == 1;
            let share = if is_sole { stock } else { 0 };
            for claim in claims.iter_mut() {
                *claim -= Hand::of(resource, claim.get(resource).saturating_sub(share));
            }
            self.emit(|| Event::BankShort { resource });
        }
    }

    /// Tells what was paid hex by hex, so that a page can show where each card came from.
    fn report_production(&mut self, hexes: HexSet, paid: Payouts) {
        for seat in self.setup.in_order(self.active()) {
            let mut untold = paid[seat.index()];
            for hex in hexes {
                let due = self.position().harvest(seat, hex);
                let cards = due - due.saturating_sub(untold);
                untold -= cards;
                for resource in cards.kinds() {
                    let (hex, count) = (self.grid().hex_name(hex), cards.get(resource));
                    self.emit(|| Event::Produced { seat, hex, resource, count, reason: Yield::Roll });
                }
            }
        }
    }

    fn report_blocked(&mut self, hex: Hex) {
        let (hex_yields, hex) = (self.state.hex_yields[hex.index()], self.grid().hex_name(hex));
        for seat in self.setup.in_order(self.active()).filter(|seat| hex_yields[seat.index()] > 0) {
            self.emit(|| Event::ProductionBlocked { seat, hex, count: hex_yields[seat.index()] });
        }
    }

    /// Lets the seat take `count` cards of its choice. Picks for one reason add up.
    pub(crate) fn owe_picks(&mut self, seat: Seat, count: u8, reason: PickReason) {
        match self.state.pending.last_mut() {
            Some(Pending::Pick { seat: picker, count: owed, reason: why })
                if (*picker, *why) == (seat, reason) =>
            {
                *owed = owed.saturating_add(count);
            }
            _ if count > 0 => self.ask(Pending::Pick { seat, count, reason }),
            _ => {}
        }
    }

    pub(super) fn pick(&mut self, seat: Seat, resource: Resource) {
        let Some(Pending::Pick { count, reason, .. }) = self.state.pending.last_mut() else { return };
        *count -= 1;
        let reason = *reason;
        self.gain(seat, Hand::one(resource));
        self.emit(|| Event::Picked { seat, resource, reason });
    }
}
