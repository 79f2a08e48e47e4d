"""Learns 3x3 Dots and Boxes by Q-learning against greedy, and then plays it in a match. It needs NumPy."""

import argparse
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

import kibitzer
from kibitzer import envs

Floats: TypeAlias = NDArray[np.float32]
GAMES = 256
LINES = 24


def features(observations: NDArray[np.int8]) -> Floats:
    """The lines, and for each box whether it has 0, 1, 2, 3 or 4 sides. Who owns it changes no later gain."""
    lines = observations[:, :LINES]
    across, down = lines[:, :12].reshape(-1, 4, 3), lines[:, 12:].reshape(-1, 3, 4)
    sides = across[:, :-1] + across[:, 1:] + down[:, :, :-1] + down[:, :, 1:]
    return np.hstack([lines - 0.5, (sides[..., None] == np.arange(5)).reshape(-1, 45)], dtype=np.float32)


class Network:
    """From the features to a value for each line: the boxes that the mover will gain on its rival."""

    def __init__(self, sizes: list[int], random: np.random.Generator) -> None:
        shapes = zip(sizes, sizes[1:])
        self.weights = [random.normal(0, inputs**-0.5, (inputs, units)).astype(np.float32) for inputs, units in shapes]
        self.biases = [np.zeros(units, np.float32) for units in sizes[1:]]
        self.moments = [(np.zeros_like(each), np.ones_like(each)) for each in self.weights + self.biases]

    def layers(self, observations: NDArray[np.int8]) -> list[Floats]:
        """The activations of each layer, of which the last are the values."""
        layers = [features(observations)]
        for weights, biases in zip(self.weights, self.biases):
            sums = layers[-1] @ weights + biases
            layers.append(sums if weights is self.weights[-1] else np.maximum(sums, 0))
        return layers

    def learn(self, layers: list[Floats], error: Floats, rate: float) -> None:
        """One step of Adam, given by how much each value was too high."""
        of_weights: list[Floats] = []
        of_biases: list[Floats] = []
        for inputs, weights in zip(layers[-2::-1], self.weights[::-1]):
            of_weights.insert(0, inputs.T @ error)
            of_biases.insert(0, error.sum(axis=0))
            error = error @ weights.T * (inputs > 0)
        for values, gradient, (mean, square) in zip(self.weights + self.biases, of_weights + of_biases, self.moments):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            values -= rate * mean / np.sqrt(square + 1e-8)


def legal(values: Floats, masks: NDArray[np.int8]) -> Floats:
    return np.where(masks, values, -np.inf)


def train(steps: int, seed: int) -> Network:
    random = np.random.default_rng(seed)
    network = Network([LINES + 45, 128, 128, LINES], random)
    batch = envs.Batch("dots", GAMES, size="3x3", opponents="greedy", reward="margin")
    now = batch.reset(seed)
    layers = network.layers(now.observations)
    rows = np.arange(GAMES)
    for step in range(steps):
        left = 1 - step / steps
        best = legal(layers[-1], now.masks).argmax(axis=1)
        actions = np.where(random.random(GAMES) < 0.05 + 0.2 * left, batch.random_actions(), best)
        after = batch.step(actions)
        next_layers = network.layers(after.observations)
        future = np.where(after.done, 0, legal(next_layers[-1], after.masks).max(axis=1))
        error = np.zeros_like(layers[-1])
        error[rows, actions] = layers[-1][rows, actions] - (after.rewards[rows, now.seats] + future)
        network.learn(layers, error, rate=0.002 * left)
        now, layers = after, next_layers
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=30_000, help=f"of training, each in {GAMES} games")
    parser.add_argument("--seed", type=int, default=1, help="of the training; the match has another")
    parser.add_argument("--games", type=int, default=2000, help="of the match")
    arguments = parser.parse_args()
    network = train(arguments.steps, arguments.seed)

    def learner(observation: NDArray[np.int8], mask: NDArray[np.int8]) -> int:
        return int(legal(network.layers(observation[None])[-1], mask).argmax())

    players = (envs.as_player(learner), "greedy")
    print(kibitzer.match("dots", players, size="3x3", games=arguments.games, seed=arguments.seed + 1000).report)


if __name__ == "__main__":
    main()
