"""What one seat may know of a fastcatan 1.0.2 game, read from the bytes of its snapshot."""

from notation import CARDS, CORNERS, HEXES, RESOURCES, SIDES, Json, counts

SEATS = range(4)
NOBODY = 0xFF

# Offsets into a snapshot.
EDGES, ROBBER, DICE, TURN, PHASE, FLAG, FIRST = 54, 126, 127, 128, 131, 132, 133
HANDS, OLD_CARDS, NEW_CARDS, KNIGHTS = 134, 154, 174, 202
LONGEST_ROUTE, LARGEST_ARMY, CARD_PLAYED, ACTIVE, DISCARDER, FREE_ROADS = range(222, 228)
OWED, DECK, TERRAINS, NUMBERS, HARBORS = 240, 249, 384, 403, 422
PLAYING = 2
DISCARDING, MOVING_ROBBER, STEALING, BUILDING_ROADS = 1, 2, 3, 6


def five(state: bytes, offset: int, seat: int = 0) -> list[int]:
    return list(state[offset + 5 * seat :][:5])


def total(*rows: list[int]) -> list[int]:
    return [sum(column) for column in zip(*rows, strict=True)]


def mover(state: bytes) -> int:
    return state[DISCARDER if state[FLAG] == DISCARDING else ACTIVE]


def count_cards(seen: list[list[int]], before: bytes, after: bytes, is_theft: bool) -> None:
    """Follows the part of each hand that an onlooker is sure of, as Hexshore's engine does."""
    for seat in SEATS:
        old, new = five(before, HANDS, seat), five(after, HANDS, seat)
        if is_theft:
            changes = [-1 if sum(new) < sum(old) else 0] * 5
        else:
            changes = [now - then for then, now in zip(old, new, strict=True)]
        seen[seat] = [max(0, count) for count in total(seen[seat], changes)]


def view(state: bytes, seat: int, seen: list[list[int]]) -> Json:
    """Of the others' cards it tells how many each holds, and the sum of all that is unseen."""

    def cards(owner: int) -> list[int]:
        return total(five(state, OLD_CARDS, owner), five(state, NEW_CARDS, owner))

    def corners(owner: int, level: int) -> list[str]:
        return [at for at, node in zip(CORNERS, state, strict=False) if node == level | owner << 2]

    def holder(offset: int) -> int | None:
        return None if state[offset] == NOBODY else state[offset]

    players = [
        {
            "pieces": {
                "settlements": corners(owner, 1),
                "cities": corners(owner, 2),
                "roads": [at for index, at in enumerate(SIDES) if state[EDGES + index] == owner],
            },
            "knights": state[KNIGHTS + owner],
            "handSize": sum(five(state, HANDS, owner)),
            "cardCount": sum(cards(owner)),
            "seen": counts(RESOURCES, seen[owner]),
            "owed": state[OWED + owner],
        }
        for owner in SEATS
    ]
    others = [other for other in SEATS if other != seat]
    asked = {
        DISCARDING: "discard",
        MOVING_ROBBER: "move-robber",
        STEALING: "steal",
        BUILDING_ROADS: "road-building",
    }
    return {
        "seat": seat,
        "first": state[FIRST],
        "active": state[ACTIVE],
        "turn": 1 + int.from_bytes(state[TURN : TURN + 2], "little"),
        "stage": "setup" if state[PHASE] < PLAYING else "main" if state[DICE] else "roll",
        "asked": asked.get(state[FLAG]),
        "freeRoads": state[FREE_ROADS],
        "cardPlayed": bool(state[CARD_PLAYED]),
        "robber": HEXES[state[ROBBER]],
        "longestRoute": holder(LONGEST_ROUTE),
        "largestArmy": holder(LARGEST_ARMY),
        "players": players,
        "hand": counts(RESOURCES, five(state, HANDS, seat)),
        "cards": counts(CARDS, cards(seat)),
        "newCards": counts(CARDS, five(state, NEW_CARDS, seat)),
        "othersHands": counts(RESOURCES, total(*(five(state, HANDS, other) for other in others))),
        "unseenCards": counts(CARDS, total(five(state, DECK), *map(cards, others))),
    }
