//! Filling in the expansion's part of a view from the true state.

use super::view::{
    BarbariansView, HeldCard, ImprovementView, KnightActs, KnightView, KnightsCosts, KnightsView, Peek,
    RealmView, RefusalCode,
};
use super::{KnightsProspects, KnightsTargets};
use crate::board::CornerSet;
use crate::game::{Phase, Position, Refusal, Seat};
use crate::json;
use crate::special::knights::{
    ABILITY_LEVEL, ACTIVATION_COST, BARBARIAN_STEPS, Forecast, KNIGHT_COST, Knight, PROGRESS_LIMIT,
    STRENGTHS, TOP_LEVEL, WALL_COST, highest_drawing_die,
};
use crate::tally::{Kind, Tally};
use crate::vocabulary::{EventFace, KnightsPending, ProgressCard, Track};

fn code_of<T>(verdict: Result<T, Refusal>) -> Option<RefusalCode> {
    Some(RefusalCode(json::tree(&verdict.err()?)["code"].as_str()?.to_owned()))
}

impl KnightsView {
    pub(in crate::seat) fn of(position: Position) -> Option<Self> {
        position.setup.mechanics.cities_and_knights.as_ref()?;
        let (setup, expansion, active) = (position.setup, &position.state.expansion, position.active());
        let Forecast { strength, defence, repelled, losers, defenders } = position.forecast();
        let is_in_play = !position.state.in_setup() && position.state.outcome().is_none();
        let places =
            |is_open: bool, corners| if is_open { setup.grid().corner_names(corners) } else { vec![] };
        let knights_of =
            |seat| position.realm(seat).knights.iter().map(move |&it| knight(position, seat, it));
        Some(Self {
            barbarians: BarbariansView {
                position: expansion.barbarians,
                steps: BARBARIAN_STEPS,
                strength,
                defence: defence.iter().sum(),
                repelled,
                losers,
                defenders,
            },
            robber_locked: !expansion.attacked,
            event_die: EventFace::BY_NUMBER,
            last_event: expansion.last_event,
            decks: Track::ALL
                .iter()
                .fold(Tally::EMPTY, |all, &track| all + Tally::of(track, expansion.decks.size(track))),
            merchant: position.merchant(),
            knights: setup.seats().flat_map(knights_of).collect(),
            players: setup
                .seats()
                .zip(defence)
                .map(|(seat, defence)| realm(position, seat, defence))
                .collect(),
            knight_places: places(
                is_in_play && position.knights_left(active, *STRENGTHS.start()) > 0,
                position.knight_sites(active),
            ),
            wall_places: places(is_in_play, position.wall_places(active)),
            targets: KnightsTargets::of(position),
            prospects: KnightsProspects::of(position),
            harbor_offers: expansion.harbor_offers,
            fleets: expansion.fleets.kinds().collect(),
            progress_limit: PROGRESS_LIMIT,
            costs: KnightsCosts {
                knight: KNIGHT_COST,
                activation: ACTIVATION_COST,
                promotion: KNIGHT_COST,
                wall: WALL_COST,
            },
        })
    }
}

fn knight(position: Position, seat: Seat, knight: Knight) -> KnightView {
    let (grid, Knight { corner, strength, active, .. }) = (position.grid(), knight);
    let acts = || {
        let readiness = position.ready_knight(seat, corner);
        let if_ready =
            |corners| grid.corner_names(if readiness.is_ok() { corners } else { CornerSet::EMPTY });
        KnightActs {
            cannot_activate: code_of(position.may_activate(seat, corner)),
            cannot_promote: code_of(position.may_promote(seat, corner)),
            moves: if_ready(position.knight_moves(seat, corner)),
            displaces: if_ready(position.knight_targets(seat, knight)),
            chases_robber: position.may_chase(seat, corner, position.state.robber).is_ok(),
            chases_pirate: position.may_chase(seat, corner, position.state.pirate).is_ok(),
            cannot_act: code_of(readiness),
        }
    };
    let acts = position.is_turn(seat, Phase::Main).then(acts);
    KnightView { at: grid.corner_name(corner), seat, strength, active, acts }
}

fn realm(position: Position, seat: Seat, defence: u8) -> RealmView {
    let (Position { state, .. }, grid) = (position, position.grid());
    let (player, realm) = (position.player(seat), position.realm(seat));
    RealmView {
        improvements: Track::ALL.iter().map(|&track| improvement(position, seat, track)).collect(),
        metropolises: position.metropolises(seat),
        walls: grid.corner_names(state.expansion.walls & player.cities),
        walls_left: position.walls_left(seat),
        hand_limit: position.hand_limit(seat),
        fallen_cities: grid.corner_names(state.fallen & player.buildings),
        knights_left: STRENGTHS.map(|strength| position.knights_left(seat, strength)).collect(),
        defence,
        progress: realm.hand().map(ProgressCard::track).collect(),
        point_cards: realm.point_cards().collect(),
    }
}

fn improvement(position: Position, seat: Seat, track: Track) -> ImprovementView {
    let level = position.level(seat, track);
    let draws = |level| (1..=highest_drawing_die(level)).collect();
    ImprovementView {
        track,
        level,
        draws: draws(level),
        ability: level >= ABILITY_LEVEL,
        price: (level < TOP_LEVEL).then(|| position.next_level_price(seat, track)),
        next_draws: draws(TOP_LEVEL.min(level + 1)),
        next_gives_ability: level + 1 == ABILITY_LEVEL,
        next_gives_metropolis: position.next_level_wins_metropolis(seat, track),
        cannot_improve: code_of(position.may_improve(seat, track)),
    }
}

impl HeldCard {
    /// For the seat's own eyes.
    pub(in crate::seat) fn all(position: Position, seat: Seat) -> Option<Vec<Self>> {
        position.setup.mechanics.cities_and_knights.as_ref()?;
        let held = |card: ProgressCard| Self {
            card,
            track: card.track(),
            phase: card.phase(),
            cannot_play: code_of(position.check_playable(seat, card)),
        };
        Some(position.realm(seat).hand().map(held).collect())
    }
}

impl Peek {
    /// For the seat's own eyes.
    pub(in crate::seat) fn of(position: Position, seat: Seat) -> Option<Self> {
        match position.question().filter(|_| seat == position.active())? {
            KnightsPending::Take { from, .. } => {
                Some(Self { from, hand: Some(position.player(from).hand), progress: None })
            }
            KnightsPending::Spy { from } => {
                Some(Self { from, hand: None, progress: Some(position.realm(from).hand().collect()) })
            }
            _ => None,
        }
    }
}
