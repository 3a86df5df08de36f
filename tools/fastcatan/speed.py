"""Random play on the base board: fastcatan 2.0.0 beside Hexshore, by turns, in CPU time.

The peer's moves are chosen beforehand, so its clock runs only while it lists and applies them.
Hexshore's clock also covers choosing the moves and dealing new boards.
"""

import json
import statistics
import subprocess
import sys
import time

import fastcatan
import numpy as np

GAMES, STEPS, ROUNDS = 512, 3000, 5


class Peer:
    def __init__(self) -> None:
        self.masks = np.zeros((GAMES, fastcatan.MASK_WORDS), np.uint64)
        self.done = np.zeros(GAMES, np.uint8)
        games, generator = self.new_games(), np.random.default_rng(1)
        self.tape = []
        for _ in range(STEPS):
            games.write_masks(self.masks)
            bits = np.unpackbits(self.masks.view(np.uint8), axis=1, bitorder="little")
            legal = bits[:, : fastcatan.action.TRADE_ADD_GIVE_BASE]
            tickets = legal * (1 + generator.random(legal.shape, np.float32))
            self.tape.append(tickets.argmax(axis=1).astype(np.uint32))
            games.step_autoreset(self.tape[-1], self.done)
        self.ending = games.snapshot(0)

    @staticmethod
    def new_games() -> "fastcatan.BatchedEnv":
        games = fastcatan.BatchedEnv(GAMES, seed=1)
        games.reset()
        return games

    def rate(self) -> float:
        games, start = self.new_games(), time.process_time()
        for actions in self.tape:
            games.write_masks(self.masks)
            games.step_autoreset(actions, self.done)
        seconds = time.process_time() - start
        assert games.snapshot(0) == self.ending, "the replay diverged"
        return GAMES * STEPS / seconds


def our_rate(binary: str) -> float:
    output = subprocess.check_output([binary, "bench", "--scenario", "base", "--json"])
    return float(json.loads(output)["actionsPerSecond"])


def main() -> None:
    peer = Peer()
    rounds = [(peer.rate(), our_rate(sys.argv[1])) for _ in range(ROUNDS)]
    theirs, ours = (statistics.median(rates) for rates in zip(*rounds, strict=True))
    print(
        f"fastcatan {theirs:,.0f}, Hexshore {ours:,.0f} actions a second: {ours / theirs:.2f} times"
    )


if __name__ == "__main__":
    main()
