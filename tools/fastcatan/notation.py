"""Fastcatan's numbers for places and actions, in the names and JSON shapes of Hexshore's API.

It counts hexes, corners and sides in reading order, so the tables follow from the board's geometry.
"""

from collections.abc import Sequence
from typing import Any

Json = dict[str, Any]
Point = tuple[int, int]

RESOURCES = ("brick", "lumber", "wool", "grain", "ore")
CARDS = ("knight", "victory-point", "road-building", "year-of-plenty", "monopoly")
LETTERS = "HFPGMD"
HARBOR_SIDES = ("a2/NW", "a3/NE", "b4/NE", "c5/E", "d4/SE", "e3/SE", "e2/SW", "d1/W", "b1/W")
COLUMNS_BY_ROW = (range(2, 5), range(1, 5), range(1, 6), range(1, 5), range(2, 5))
CORNER_OFFSETS = {
    "N": (0, -2),
    "NE": (1, -1),
    "SE": (1, 1),
    "S": (0, 2),
    "SW": (-1, 1),
    "NW": (-1, -1),
}
SIDE_POINTS = ("NE", "E", "SE", "SW", "W", "NW")


def _places() -> tuple[list[str], list[str], list[str]]:
    hexes: list[str] = []
    corners: dict[Point, str] = {}
    sides: dict[Point, str] = {}
    for row, columns in enumerate(COLUMNS_BY_ROW):
        for column in columns:
            name = f"{'abcde'[row]}{column}"
            hexes.append(name)
            ring = [(2 * column + row % 2 + x, 3 * row + y) for x, y in CORNER_OFFSETS.values()]
            for index, point in enumerate(CORNER_OFFSETS):
                (x, y), (next_x, next_y) = ring[index], ring[(index + 1) % 6]
                corners.setdefault(((y + 2) // 3, x), f"{name}:{point}")
                sides.setdefault((y + next_y, x + next_x), f"{name}/{SIDE_POINTS[index]}")
    return hexes, [corners[key] for key in sorted(corners)], [sides[key] for key in sorted(sides)]


HEXES, CORNERS, SIDES = _places()

# In the order of the peer's action numbers. Year of Plenty names both of its cards at once.
ACTIONS: list[list[Json]] = [
    *([{"type": "build-settlement", "at": at}] for at in CORNERS),
    *([{"type": "build-city", "at": at}] for at in CORNERS),
    *([{"type": "build-road", "at": at}] for at in SIDES),
    [{"type": "roll"}],
    [{"type": "end-turn"}],
    *([{"type": "discard", "resource": resource}] for resource in RESOURCES),
    *([{"type": "move-robber", "to": to}] for to in HEXES),
    *([{"type": "steal", "from": seat}] for seat in range(4)),
    *(
        [{"type": "trade-bank", "give": give, "get": get}]
        for give in RESOURCES
        for get in RESOURCES
    ),
    [{"type": "buy-card"}],
    [{"type": "play-knight"}],
    [{"type": "play-road-building"}],
    *(
        [{"type": "play-year-of-plenty"}, *({"type": "pick", "resource": one} for one in (a, b))]
        for a in RESOURCES
        for b in RESOURCES
    ),
    *([{"type": "play-monopoly", "resource": resource}] for resource in RESOURCES),
]


def counts(names: Sequence[str], numbers: Sequence[int]) -> dict[str, int]:
    return dict(zip(names, numbers, strict=True))


def scenario(terrains: bytes, numbers: bytes, harbors: bytes, robber: int) -> str:
    faces = iter(f"{LETTERS[t]}{n or ''}" for t, n in zip(terrains, numbers, strict=True))
    rows = (
        " ".join(next(faces) if column in columns else "." for column in range(1, 6))
        for columns in COLUMNS_BY_ROW
    )
    kinds = (*RESOURCES, "any")
    sites = (
        f'{{ side = "{side}", kind = "{kinds[kind]}" }}'
        for side, kind in zip(HARBOR_SIDES, harbors, strict=True)
    )
    keys = ["target = 10", 'pirate = "none"', f'robber = "{HEXES[robber]}"']
    return "\n".join(['map = """', *rows, '"""', *keys, f"harbors = [{', '.join(sites)}]"])
