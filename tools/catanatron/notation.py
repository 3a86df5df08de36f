"""Catanatron's boards and actions, in the names and JSON shapes of Hexshore's API."""

from typing import Any

from catanatron.models.map import PORT_DIRECTION_TO_NODEREFS, NodeRef

Json = dict[str, Any]

RESOURCES = {"WOOD": "lumber", "BRICK": "brick", "SHEEP": "wool", "WHEAT": "grain", "ORE": "ore"}
CARDS = {
    "KNIGHT": "knight",
    "ROAD_BUILDING": "road-building",
    "YEAR_OF_PLENTY": "year-of-plenty",
    "MONOPOLY": "monopoly",
    "VICTORY_POINT": "victory-point",
}
LETTERS = {"WOOD": "F", "BRICK": "H", "SHEEP": "P", "WHEAT": "G", "ORE": "M", None: "D"}
CORNERS = ("N", "NE", "SE", "S", "SW", "NW")
SIDES = ("NE", "E", "SE", "SW", "W", "NW")
PLAIN_ACTIONS = {
    "END_TURN": "end-turn",
    "PLAY_KNIGHT_CARD": "play-knight",
    "PLAY_ROAD_BUILDING": "play-road-building",
    "PLAY_YEAR_OF_PLENTY": "play-year-of-plenty",
    "BUY_DEVELOPMENT_CARD": "buy-card",
    "ROLL": "roll",
}


def hex_name(cube: tuple[int, int, int]) -> str:
    """Name a tile, with the island's centre at c3."""
    x, _, z = cube
    return f"{'abcde'[z + 2]}{(6 + 2 * x + z) // 2}"


class Notation:
    """Translates one game."""

    def __init__(self, state: Any) -> None:
        self.state = state
        self.corners: dict[int, str] = {}
        self.sides: dict[frozenset[int], str] = {}
        for cube, tile in state.board.map.land_tiles.items():
            nodes = [tile.nodes[corner] for corner in NodeRef]
            for i, node in enumerate(nodes):
                self.corners[node] = f"{hex_name(cube)}:{CORNERS[i]}"
                self.sides[frozenset((node, nodes[(i + 1) % 6]))] = f"{hex_name(cube)}/{SIDES[i]}"

    def seat(self, color: Any) -> int:
        return int(self.state.color_to_index[color])

    def scenario(self) -> str:
        """Write the board as a scenario file."""
        board = self.state.board
        cells = {
            hex_name(cube): f"{LETTERS[tile.resource]}{tile.number or ''}"
            for cube, tile in board.map.land_tiles.items()
        }
        rows = [" ".join(cells.get(f"{row}{n}", ".") for n in range(1, 6)) for row in "abcde"]
        harbors = []
        for port in board.map.ports_by_id.values():
            ends = frozenset(port.nodes[end] for end in PORT_DIRECTION_TO_NODEREFS[port.direction])
            kind = RESOURCES.get(port.resource, "any")
            harbors.append(f'{{ side = "{self.sides[ends]}", kind = "{kind}" }}')
        return "\n".join(
            [
                'map = """',
                *rows,
                '"""',
                f'robber = "{hex_name(board.robber_coordinate)}"',
                'pirate = "none"',
                f"harbors = [{', '.join(harbors)}]",
            ]
        )

    def choice(self, action: Any) -> Json:
        """Return the API action with which a catanatron action begins."""
        kind, value = action.action_type.value, action.value
        match kind:
            case "BUILD_ROAD":
                return {"type": "build-road", "at": self.sides[frozenset(value)]}
            case "BUILD_SETTLEMENT":
                return {"type": "build-settlement", "at": self.corners[value]}
            case "BUILD_CITY":
                return {"type": "build-city", "at": self.corners[value]}
            case "MOVE_ROBBER":
                return {"type": "move-robber", "to": hex_name(value[0])}
            case "PLAY_MONOPOLY":
                return {"type": "play-monopoly", "resource": RESOURCES[value]}
            case "MARITIME_TRADE":
                give, get = RESOURCES[value[0]], RESOURCES[value[-1]]
                return {"type": "trade-bank", "give": give, "get": get}
            case _:
                return {"type": PLAIN_ACTIONS[kind]}

    def moves(self, done: Any) -> list[Json]:
        """Return the API calls, with their chance, that repeat an executed action."""
        kind, value = done.action_type.value, done.value
        if kind == "DISCARD":
            return [{"action": {"type": "discard", "resource": RESOURCES[r]}} for r in value]
        first: Json = {"action": self.choice(done)}
        rest: list[Json] = []
        if kind == "ROLL":
            first["chance"] = {"dice": value}
        elif kind == "BUY_DEVELOPMENT_CARD":
            first["chance"] = {"cards": [CARDS[value]]}
        elif kind == "PLAY_YEAR_OF_PLENTY":
            rest = [{"action": {"type": "pick", "resource": RESOURCES[r]}} for r in value]
        elif kind == "MOVE_ROBBER" and value[1] is not None:
            steal = {"type": "steal", "from": self.seat(value[1])}
            rest = [{"action": steal, "chance": {"resources": [RESOURCES[value[2]]]}}]
        return [first, *rest]

    def holdings(self, seat: int, names: dict[str, str]) -> Json:
        return {ours: self.field(seat, f"{theirs}_IN_HAND") for theirs, ours in names.items()}

    def field(self, seat: int, name: str) -> int:
        return int(self.state.player_state[f"P{seat}_{name}"])

    def snapshot(self) -> Json:
        """Describe the present state."""
        board = self.state.board
        buildings = [
            [kind.lower(), self.corners[node], self.seat(color)]
            for node, (color, kind) in board.buildings.items()
        ]
        roads = [
            ["road", self.sides[frozenset(edge)], self.seat(color)]
            for edge, color in board.roads.items()
            if edge[0] < edge[1]
        ]
        players = [
            {
                "hand": self.holdings(seat, RESOURCES),
                "cards": self.holdings(seat, CARDS),
                "hasArmy": bool(self.field(seat, "HAS_ARMY")),
                "routeLength": self.field(seat, "LONGEST_ROAD_LENGTH"),
                "pointsBesidesRoute": self.field(seat, "ACTUAL_VICTORY_POINTS")
                - 2 * self.field(seat, "HAS_ROAD"),
            }
            for seat in range(len(self.state.colors))
        ]
        return {
            "players": players,
            "bank": dict(zip(RESOURCES.values(), self.state.resource_freqdeck, strict=True)),
            "robber": hex_name(board.robber_coordinate),
            "pieces": buildings + roads,
        }
