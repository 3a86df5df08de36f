//! Filling in a [`View`] from the true state, with only what its seat may see.

use super::view::{
    BoardView, Costs, HexView, Income, PieceKind, PieceView, Places, PlayerView, Profile, RegionView,
    ScenarioView, ShipMoves, SuppliesView, TableView, View,
};
use super::{CommodityIncome, HandView, HeldCard, KnightsView, Knowledge, Memory, Peek, Prompt};
use crate::board::Terrain;
use crate::game::{CARD_COST, Layout, Phase, Piece, Position, Seat};
use crate::snapshot::PlacedHarbor;

/// What a view says of the game's record, which the state does not know.
pub struct ViewContext<'a> {
    pub step: u32,
    pub can_undo: bool,
    pub profiles: &'a [Profile],
    pub memory: Memory,
}

impl View {
    /// `position` is the true state, and `internal` says whose view this is.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn new(position: Position, internal: Knowledge, context: ViewContext) -> Self {
        TableView::new(position, internal.seat, context).with_internal(internal)
    }
}

impl TableView {
    /// `position` is the true state, and `seat` is `None` for an onlooker.
    pub(crate) fn new(position: Position, seat: Option<Seat>, context: ViewContext) -> Self {
        let Position { setup, state } = position;
        let players = setup.seats().zip(context.profiles);
        Self {
            seat,
            step: context.step,
            turn: state.turn.number,
            first: state.first,
            active: position.active(),
            pair: position.pair(),
            waiting_for: position.waiting_for(),
            can_undo: context.can_undo,
            target: setup.rules.target,
            house_rules: setup.rules.house_rules,
            winners: state.outcome().map(|outcome| outcome.winners).unwrap_or_default(),
            ending: state.outcome().map(|outcome| outcome.ending),
            phase: position.phase(),
            prompt: Prompt::of(position),
            scenario: scenario(position),
            edition: setup.rules.edition,
            dice_kind: setup.rules.dice,
            last_roll: state.last_roll,
            board: board(position),
            pieces: setup.seats().flat_map(|owner| pieces(position, owner)).collect(),
            players: players
                .map(|(shown, profile)| player(position, shown, profile, seat == Some(shown)))
                .collect(),
            bank: HandView::new(setup, state.bank),
            deck_size: state.deck_size(),
            longest_route: state.longest_route,
            largest_army: state.largest_army,
            places: places(position),
            ship_moves: ship_moves(position),
            harbor_sites: setup.grid().side_names(position.harbor_places()),
            offers: state.offers.to_vec(),
            tricks: context.memory.tricks,
            costs: Costs {
                road: Piece::Road.cost(),
                ship: Piece::Ship.cost(),
                settlement: Piece::Settlement.cost(),
                city: Piece::City.cost(),
                card: CARD_COST,
            },
            mechanics: setup.mechanics.show(position),
            cities_and_knights: KnightsView::of(position),
        }
    }
}

fn scenario(Position { setup, .. }: Position) -> ScenarioView {
    let scenario = &setup.scenario;
    ScenarioView {
        id: setup.rules.built_in,
        name: scenario.name.clone(),
        description: scenario.description.clone(),
        layouts: match (setup.board.shuffles.is_empty(), setup.board.dealt.is_empty()) {
            (false, _) => vec![Layout::Printed, Layout::Variable],
            (true, false) => vec![Layout::Variable],
            (true, true) => vec![Layout::Printed],
        },
        printed_starts: !scenario.starts.is_empty(),
        ships: setup.has_ships(),
        longest_route: scenario.longest_route,
        largest_army: setup.has_largest_army(),
        paired_turns: setup.has_paired_turns(),
        opening_points: setup.opening_points,
        highest_target: setup.highest_target(),
        expansions: setup.rules.expansion.map(|expansion| vec![expansion]),
        supplies: SuppliesView { bank: setup.bank, deck: setup.deck, pieces: setup.supply },
    }
}

fn board(position: Position) -> BoardView {
    let (grid, map) = (position.grid(), &position.state.map);
    let hex = |hex| HexView {
        at: grid.hex_name(hex),
        terrain: map.face(hex).terrain,
        number: map.face(hex).number,
    };
    let land = || grid.all_hexes().filter(|&hex| map.face(hex).terrain.is_land());
    let region = |first| RegionView {
        role: map.tile(first).role,
        hexes: grid.hex_names(land().filter(|&hex| map.tile(hex).region == first).collect()),
    };
    BoardView {
        hexes: grid.all_hexes().map(hex).collect(),
        harbors: PlacedHarbor::all(position),
        robber: position.state.robber.spot(grid),
        pirate: position.state.pirate.spot(grid),
        regions: land().filter(|&hex| map.tile(hex).region == hex).map(region).collect(),
    }
}

fn pieces(position: Position, seat: Seat) -> Vec<PieceView> {
    let (grid, player) = (position.grid(), position.player(seat));
    let fortresses = position.setup.mechanics.fortresses.as_ref();
    let warships = fortresses.map(|fortresses| fortresses.warships(position.state, seat)).unwrap_or_default();
    let on_sides = [
        (PieceKind::Road, player.roads),
        (PieceKind::Ship, player.ships - warships),
        (PieceKind::Warship, warships),
    ];
    let on_corners = [(PieceKind::Settlement, player.settlements()), (PieceKind::City, player.cities)];
    let mut pieces = vec![];
    for (kind, sides) in on_sides {
        pieces.extend(sides.iter().map(|side| PieceView {
            kind,
            at: grid.side_name(side).to_string(),
            seat,
        }));
    }
    for (kind, corners) in on_corners {
        pieces.extend(corners.iter().map(|corner| PieceView {
            kind,
            at: grid.corner_name(corner).to_string(),
            seat,
        }));
    }
    pieces
}

fn player(position: Position, seat: Seat, profile: &Profile, is_own: bool) -> PlayerView {
    let player = position.player(seat);
    let mut score = position.score(seat);
    if !is_own && position.state.outcome().is_none() {
        score.cards = 0;
    }
    let kept = player.kept_harbors;
    PlayerView {
        profile: profile.clone(),
        hand_size: player.hand.total(),
        at_risk: position.lost_to_seven(seat),
        counted: HandView::new(position.setup, player.seen),
        income: Terrain::ALL
            .into_iter()
            .map(|terrain| (terrain, position.income(seat, terrain)))
            .filter(|&(_, cards)| cards > 0)
            .map(|(terrain, cards)| Income {
                terrain,
                cards,
                commodity: CommodityIncome::of(position, seat, terrain),
            })
            .collect(),
        card_count: player.cards.total(),
        points: position.public_points(seat) + u16::from(score.cards),
        target: position.setup.rules.target_of(seat),
        place: position.final_place(seat),
        protected: position.is_protected(seat),
        score,
        route_length: player.route_length,
        knights: player.knights,
        chips: player.chips,
        cloth: position.state.special.cloth.held[seat.index()],
        warships: position.state.special.warships[seat.index()],
        supply: player.supply,
        rates: position.rates(seat),
        kept_harbors: kept
            .kinds()
            .flat_map(|kind| std::iter::repeat_n(kind, kept.get(kind).into()))
            .collect(),
        hand: is_own.then(|| HandView::new(position.setup, player.hand)),
        cards: is_own.then_some(player.cards),
        new_cards: is_own.then_some(player.new_cards),
        progress: is_own.then(|| HeldCard::all(position, seat)).flatten(),
        peek: is_own.then(|| Peek::of(position, seat)).flatten(),
    }
}

/// In set-up, only the piece that is due has places.
fn places(position: Position) -> Places {
    let (grid, seat) = (position.grid(), position.active());
    let routes = || Places {
        road: grid.side_names(position.road_places(seat)),
        ship: grid.side_names(position.ship_places(seat)),
        ..Places::default()
    };
    let settlement = || grid.corner_names(position.settlement_places(seat));
    match position.phase() {
        Phase::Setup if position.next_decision().is_some() => routes(),
        Phase::Setup => Places { settlement: settlement(), ..Places::default() },
        Phase::Over => Places::default(),
        _ if position.state.in_setup() => Places::default(),
        _ => Places {
            settlement: settlement(),
            city: grid.corner_names(position.city_places(seat)),
            ..routes()
        },
    }
}

fn ship_moves(position: Position) -> Vec<ShipMoves> {
    let (grid, seat) = (position.grid(), position.active());
    let moves = |ship| ShipMoves {
        from: grid.side_name(ship),
        to: grid.side_names(position.ship_destinations(seat, Some(ship))),
    };
    let ships = position.movable_ships(seat).iter().filter(|_| position.phase() == Phase::Main);
    ships.map(moves).filter(|moves| !moves.to.is_empty()).collect()
}
