"""Print random catanatron games, one JSON line each, for replay.rs.

The players steer round the cases where catanatron departs from the rules (see docs/building.md).
"""

import argparse
import json
import random
from collections import Counter
from typing import Any

from catanatron import Color, Game, RandomPlayer
from catanatron.game import TURNS_LIMIT
from notation import CARDS, RESOURCES, Json, Notation

CARD_PLAYED = {
    "PLAY_KNIGHT_CARD": "KNIGHT",
    "PLAY_ROAD_BUILDING": "ROAD_BUILDING",
    "PLAY_YEAR_OF_PLENTY": "YEAR_OF_PLENTY",
    "PLAY_MONOPOLY": "MONOPOLY",
}


class Recorder:
    """Plays one game at random and notes each step."""

    def __init__(self, seed: int, players: int) -> None:
        self.game = Game([RandomPlayer(color) for color in list(Color)[:players]], seed=seed)
        self.state = self.game.state
        self.notation = Notation(self.state)
        self.random = random.Random(seed)
        self.bought_this_turn: Counter[str] = Counter()
        self.rerolls = 0

    def is_lawful(self, action: Any) -> bool:
        """Rule out a card bought this turn, and a Year of Plenty that takes too little."""
        card = CARD_PLAYED.get(action.action_type.value)
        if card is None:
            return True
        held = self.notation.holdings(self.notation.seat(action.color), CARDS)[CARDS[card]]
        if held <= self.bought_this_turn[card]:
            return False
        if card == "YEAR_OF_PLENTY":
            return len(action.value) == min(2, int(sum(self.state.resource_freqdeck)))
        return True

    def shortchanges_sole_claimant(self, total: int) -> bool:
        """Tell whether one player alone is due more of a resource than the bank's last cards."""
        board = self.state.board
        claims: dict[str, Counter[Any]] = {resource: Counter() for resource in RESOURCES}
        for cube, tile in board.map.land_tiles.items():
            if tile.number == total and cube != board.robber_coordinate:
                for color, kind in filter(None, map(board.buildings.get, tile.nodes.values())):
                    claims[tile.resource][color] += 2 if kind == "CITY" else 1
        stocks = zip(claims.values(), self.state.resource_freqdeck, strict=True)
        return any(len(due) == 1 and 0 < stock < due.total() for due, stock in stocks)

    def dice(self) -> tuple[int, int]:
        while True:
            dice = self.random.randint(1, 6), self.random.randint(1, 6)
            if not self.shortchanges_sole_claimant(sum(dice)):
                return dice
            self.rerolls += 1

    def step(self) -> Json:
        # Catanatron's own order depends on string hashing.
        legal = sorted(filter(self.is_lawful, self.state.playable_actions), key=repr)
        action = self.random.choice(legal)
        kind = action.action_type.value
        if kind == "ROLL":
            action = action._replace(value=self.dice())
        done = self.game.execute(action, validate_action=kind != "ROLL")
        if kind == "BUY_DEVELOPMENT_CARD":
            self.bought_this_turn[done.value] += 1
        elif kind == "END_TURN":
            self.bought_this_turn.clear()
        return {
            "seat": self.notation.seat(action.color),
            # Catanatron discards at random, so it lists no choices there.
            "legal": None if kind == "DISCARD" else [self.notation.choice(a) for a in legal],
            "moves": self.notation.moves(done),
            "after": self.notation.snapshot(),
        }

    def play(self) -> Json:
        toml = self.notation.scenario()
        steps = []
        while self.game.winning_color() is None and self.state.num_turns < TURNS_LIMIT:
            steps.append(self.step())
        players = len(self.state.colors)
        return {"toml": toml, "players": players, "steps": steps, "rerolls": self.rerolls}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    # Catanatron takes the seed 0 to mean no seed.
    for seed in range(1, parser.parse_args().games + 1):
        record = Recorder(seed, players=3 + seed % 2).play()
        print(json.dumps({"seed": seed, **record}, separators=(",", ":")))


if __name__ == "__main__":
    main()
