//! Chance as an input: each outcome is supplied by the caller, or else drawn when it is needed.

use super::{Card, Cards, Chance, Refusal};
use crate::board::{Face, Hand, HarborKind, Harbors, Pool, Resource, Terrain};
use crate::generator::Generator;
use crate::tally::{Kind, Tally};

pub(crate) const FULL_DICE_DECK: u64 = (1 << 36) - 1;

/// The draws of one action.
pub struct Draws<'a> {
    generator: &'a mut Generator,
    dice: &'a [u8],
    cards: &'a [Card],
    resources: &'a [Resource],
    harbors: &'a [HarborKind],
    tiles: &'a [Face],
    /// All that was supplied, and how much of an expansion's list in it is used up.
    chance: Option<(&'a Chance, usize)>,
    real_dice: bool,
    drew: bool,
}

impl<'a> Draws<'a> {
    #[inline]
    pub fn random(generator: &'a mut Generator) -> Self {
        Self {
            generator,
            dice: &[],
            cards: &[],
            resources: &[],
            harbors: &[],
            tiles: &[],
            chance: None,
            real_dice: false,
            drew: false,
        }
    }

    /// With `real_dice`, a roll that is not supplied is refused.
    pub fn supplied(generator: &'a mut Generator, chance: &'a Chance, real_dice: bool) -> Self {
        Self {
            generator,
            dice: chance.dice.as_deref().unwrap_or_default(),
            cards: chance.cards.as_deref().unwrap_or_default(),
            resources: chance.resources.as_deref().unwrap_or_default(),
            harbors: chance.harbors.as_deref().unwrap_or_default(),
            tiles: chance.tiles.as_deref().unwrap_or_default(),
            chance: Some((chance, 0)),
            real_dice,
            drew: false,
        }
    }

    /// Whether anything has been left to chance since the last call: a batch's actions share their draws.
    pub(crate) fn take_drew(&mut self) -> bool {
        std::mem::take(&mut self.drew)
    }

    /// For outcomes that cannot be supplied, such as a whole map.
    #[inline]
    pub(crate) fn generator(&mut self) -> &mut Generator {
        self.drew = true;
        self.generator
    }

    /// The next outcome in the list that an expansion keeps for draws of its own.
    pub fn next_supplied<T: Copy>(&mut self, list: fn(&Chance) -> &Option<Vec<T>>) -> Option<T> {
        let (chance, used) = self.chance.as_mut()?;
        *used += 1;
        list(chance).as_ref()?.get(*used - 1).copied()
    }

    /// Real dice that are thrown together are asked for together.
    pub(super) fn require_dice(&self, count: u8) -> Result<(), Refusal> {
        Refusal::DiceNeeded { count }.unless(!self.real_dice || self.dice.len() >= count.into())
    }

    #[inline]
    pub(crate) fn dice<const N: usize>(&mut self) -> Result<[u8; N], Refusal> {
        if let Some(supplied) = self.supplied_dice()? {
            return Ok(supplied);
        }
        let mut dice = [0; N];
        for die in &mut dice {
            *die = self.generator.below(6) as u8 + 1;
        }
        Ok(dice)
    }

    /// Takes a roll out of the deck of 36, which is shuffled anew once it is empty.
    pub(crate) fn dice_from(&mut self, deck: &mut u64) -> Result<[u8; 2], Refusal> {
        let roll = match self.supplied_dice()? {
            Some([first, second]) => (first - 1) * 6 + second - 1,
            None => {
                let nth = self.generator.below(deck.count_ones() as usize);
                (0..36).filter(|roll| *deck >> roll & 1 == 1).nth(nth).unwrap_or_default()
            }
        };
        Refusal::ImpossibleChance.unless(*deck >> roll & 1 == 1)?;
        *deck = Some(*deck & !(1 << roll)).filter(|&rest| rest != 0).unwrap_or(FULL_DICE_DECK);
        Ok([roll / 6 + 1, roll % 6 + 1])
    }

    #[inline]
    fn supplied_dice<const N: usize>(&mut self) -> Result<Option<[u8; N]>, Refusal> {
        self.drew = true;
        if self.dice.is_empty() {
            return if self.real_dice { Err(Refusal::DiceNeeded { count: N as u8 }) } else { Ok(None) };
        }
        let (dice, rest) = self.dice.split_first_chunk().ok_or(Refusal::ImpossibleChance)?;
        Refusal::ImpossibleChance.unless(dice.iter().all(|die| (1..=6).contains(die)))?;
        self.dice = rest;
        Ok(Some(*dice))
    }

    pub(crate) fn card(&mut self, deck: Cards) -> Result<Card, Refusal> {
        let supplied = self.cards.split_off_first();
        self.one_of(deck, supplied)
    }

    pub(crate) fn resource(&mut self, hand: Hand) -> Result<Resource, Refusal> {
        let supplied = self.resources.split_off_first();
        self.one_of(hand, supplied)
    }

    pub(crate) fn harbor(&mut self, pool: Harbors) -> Result<HarborKind, Refusal> {
        let supplied = self.harbors.split_off_first();
        self.one_of(pool, supplied)
    }

    fn one_of<K: Kind>(&mut self, pool: Tally<K>, supplied: Option<&K>) -> Result<K, Refusal> {
        let generator = self.generator();
        let drawn = supplied.copied().or_else(|| pool.sample(generator));
        drawn.filter(|&kind| pool.has(kind)).ok_or(Refusal::ImpossibleChance)
    }

    /// Takes a tile out of the pool, with a number if it produces.
    pub(crate) fn tile(&mut self, pool: &mut Pool) -> Result<Face, Refusal> {
        let supplied = self.tiles.split_off_first().copied();
        let generator = self.generator();
        let drawn = || generator.weighted(&pool.tiles).map(|index| Terrain::ALL[index].into());
        let mut face = supplied.or_else(drawn).ok_or(Refusal::ImpossibleChance)?;
        if face.terrain.produces() && face.number.is_none() {
            face.number = generator.weighted(&pool.numbers).map(|number| number as u8);
        }
        *pool = pool.without(face).ok_or(Refusal::ImpossibleChance)?;
        Ok(face)
    }
}
