"""Seats a Hexshore bot against three of fastcatan 1.0.2's depth-2 alpha-beta players.

The peer referees, and nobody trades. Its players search the true state; ours gets its seat's view.
"""

import argparse
import json
import math
import subprocess

import fastcatan
import numpy as np
import position
from notation import ACTIONS, scenario
from position import HARBORS, NUMBERS, ROBBER, TERRAINS

MASK_WORDS = 5
# The trades between players are the peer's last 18 actions.
NO_TRADES = np.frombuffer(
    (((1 << 18) - 1) << len(ACTIONS)).to_bytes(8 * MASK_WORDS, "little"), np.uint64
).copy()
END_TURN = ACTIONS.index([{"type": "end-turn"}])


class Match:
    def __init__(self, bot: "subprocess.Popen[str]") -> None:
        self.bot = bot
        self.env = fastcatan.Env()
        self.refused = 0

    def legal(self) -> list[int]:
        mask = np.zeros(MASK_WORDS, np.uint64)
        self.env.action_mask(mask)
        bits = int.from_bytes(mask.tobytes(), "little")
        return [action for action in range(len(ACTIONS)) if bits >> action & 1]

    def ask(self, question: dict[str, object]) -> int:
        """Where the peer's rules refuse the answer, the bot loses the rest of its turn."""
        assert self.bot.stdin and self.bot.stdout
        print(json.dumps(question), file=self.bot.stdin, flush=True)
        answer, legal = json.loads(self.bot.stdout.readline()), self.legal()
        for action in legal:
            if ACTIONS[action] in (answer, answer[:1] + answer[:0:-1]):
                return action
        self.refused += 1
        return END_TURN if END_TURN in legal else legal[0]

    def play(self, seed: int, seat: int) -> bool:
        self.env.reset(seed)
        state, seen, over = self.env.snapshot(), [[0] * 5 for _ in position.SEATS], False
        toml = scenario(
            state[TERRAINS:NUMBERS], state[NUMBERS:HARBORS], state[HARBORS:][:9], state[ROBBER]
        )
        while not over:
            mover = position.mover(state)
            if mover == seat:
                action = self.ask({"toml": toml, **position.view(state, seat, seen)})
            else:
                action = self.env.ab_decide(mover, 2, False, NO_TRADES, 1)
            over = self.env.step(action)[1]
            before, state = state, self.env.snapshot()
            is_theft = ACTIONS[action][0]["type"] in ("move-robber", "steal")
            position.count_cards(seen, before, state, is_theft)
        return bool(self.env.player_vp(seat) >= 10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", help="the fastcatan example, built")
    parser.add_argument("--level", default="hard", choices=["easy", "normal", "hard", "expert"])
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    options = parser.parse_args()

    command, pipe = [options.bot, options.level], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as bot:
        match, wins = Match(bot), 0
        for games in range(1, options.games + 1):
            wins += match.play(options.seed + games - 1, games % 4)
            if games % 50 == 0 or games == options.games:
                rate = wins / games
                reach = 1.96 * math.sqrt(rate * (1 - rate) / games)
                summary = f"{wins} of {games}: {rate:.1%} +- {reach:.1%}"
                print(f"{summary}, {match.refused} choices refused", flush=True)


if __name__ == "__main__":
    main()
