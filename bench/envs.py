"""Steps a second of the environments from Python, beside OpenSpiel's dots_and_boxes if pyspiel can be imported.

Every loop plays whole games on one thread, and starts new ones. The loops take turns, and each figure is the median
of the rounds, in processor time.
"""

import argparse
import math
import random
import statistics
import time
from collections.abc import Callable
from importlib.util import find_spec

import numpy as np

from kibitzer import envs

Loop = Callable[[], int]
"""Plays some games, and gives the number of steps."""

OURS = "Batch, random play"
OURS_REPLAYING = "Batch, given actions"


def batch_loop(game: str, count: int, steps: int, **settings: str | int) -> Loop:
    batch = envs.Batch(game, count, opponents=None, seat=None, reward=None, **settings)
    batch.reset(1)

    def loop() -> int:
        for _ in range(steps):
            batch.step(batch.random_actions())
        return steps * count

    return loop


def batch_replay_loop(size: str, count: int, games: list[list[int]]) -> Loop:
    batch = envs.Batch("dots", count, size=size)
    batch.reset(1)
    plies = np.ascontiguousarray(np.vstack([chunk.T for chunk in np.split(np.array(games), len(games) // count)]))

    def loop() -> int:
        for actions in plies:
            batch.step(actions)
        return int(plies.size)

    return loop


def pettingzoo_loop(size: str, games: list[list[int]]) -> Loop:
    env = envs.pettingzoo_env("dots", size=size)

    def loop() -> int:
        for actions in games:
            env.reset()
            for action in actions:
                env.last()
                env.step(action)
        return len(games) * len(games[0])

    return loop


def open_spiel_loops(side: int, games: list[list[int]]) -> dict[str, tuple[Loop, str]]:
    """Each with the loop of ours that it is set against."""
    import pyspiel

    game = pyspiel.load_game("dots_and_boxes", {"num_rows": side, "num_cols": side})
    new_state, uniform = game.new_initial_state, random.Random(1).random
    # What its make_observation wraps. It fills a buffer in place, where observation_tensor() would make a list.
    observe = pyspiel._Observation(game, game.make_observer({})).set_from
    steps = len(games) * len(games[0])

    def observed_play() -> int:
        for _ in games:
            state = new_state()
            while legal := state.legal_actions():
                observe(state, state.current_player())
                state.apply_action(legal[int(uniform() * len(legal))])
            state.returns()
        return steps

    def blind_play() -> int:
        for _ in games:
            state = new_state()
            while legal := state.legal_actions():
                state.apply_action(legal[int(uniform() * len(legal))])
            state.returns()
        return steps

    def observed_replay() -> int:
        for actions in games:
            state = new_state()
            for action in actions:
                state.legal_actions()
                observe(state, state.current_player())
                state.apply_action(action)
            state.returns()
        return steps

    def blind_replay() -> int:
        for actions in games:
            state = new_state()
            apply_action = state.apply_action
            for action in actions:
                apply_action(action)
            state.returns()
        return steps

    return {
        "OpenSpiel, random play": (observed_play, OURS),
        "OpenSpiel, given actions": (observed_replay, OURS_REPLAYING),
        "OpenSpiel, random play, no observation": (blind_play, OURS),
        "OpenSpiel, apply_action alone": (blind_replay, OURS_REPLAYING),
    }


def rate(loop: Loop, seconds: float) -> float:
    start, steps = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        steps += loop()
    return steps / spent


def report(title: str, loops: dict[str, Loop], rivals: dict[str, str], rounds: int, seconds: float) -> None:
    rates: dict[str, list[float]] = {name: [] for name in loops}
    for _ in range(rounds):
        for name, loop in loops.items():
            rates[name].append(rate(loop, seconds))
    print(f"\n{title:42}{'steps a second':>15}")
    for name, each in rates.items():
        line = f"{name:42}{statistics.median(each):15,.0f}"
        if name in rivals:
            ratios = [ours / theirs for ours, theirs in zip(rates[rivals[name]], each)]
            line += f"   {rivals[name]}: {statistics.median(ratios):.1f} times ({min(ratios):.1f} to {max(ratios):.1f})"
        print(line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1024, help="in a batch")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=0.1, help="of each loop in each round")
    arguments = parser.parse_args()
    count = arguments.games
    for package in ("pyspiel", "pettingzoo"):
        if not find_spec(package):
            print(f"Skipped: the loops that need {package}, which is not installed.")

    for side in (3, 5):
        size, lines = f"{side}x{side}", 2 * side * (side + 1)
        sample = random.Random(1).sample
        # Any order of the lines is a game. With few of them, the processor would learn their branches by heart.
        games = [sample(range(lines), lines) for _ in range(count * math.ceil(4096 / count))]
        loops = {OURS: batch_loop("dots", count, lines, size=size)}
        loops[OURS_REPLAYING] = batch_replay_loop(size, count, games)
        theirs = open_spiel_loops(side, games) if find_spec("pyspiel") else {}
        loops |= {name: loop for name, (loop, _) in theirs.items()}
        loops |= {f"Batch of {few}, random play": batch_loop("dots", few, lines, size=size) for few in (256, 16)}
        if find_spec("pettingzoo"):
            loops["pettingzoo_env, given actions"] = pettingzoo_loop(size, games[:16])
        rivals = {name: ours for name, (_, ours) in theirs.items()}
        report(f"Dots and Boxes {size}, in batches of {count}", loops, rivals, arguments.rounds, arguments.seconds)

    loops = {f"{OURS}, for {seats}": batch_loop("cascadia", 64, 85 * seats, players=seats) for seats in (1, 4)}
    report("Cascadia, in batches of 64", loops, {}, arguments.rounds, arguments.seconds)


if __name__ == "__main__":
    main()
