"""What the numbers of observations and actions mean, and the way between them and positions and moves."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from kibitzer import Position, _stepping

from .options import whole_number

Bytes: TypeAlias = NDArray[np.int8]


@dataclass(frozen=True)
class Part:
    """One of the arrays that lie in an observation, one after another."""

    start: int
    shape: tuple[int, ...]
    low: int
    high: int

    @property
    def stop(self) -> int:
        return self.start + math.prod(self.shape)


class Encoding:
    """The observations and the actions of a game with given settings."""

    def __init__(self, stepper: _stepping.Stepper) -> None:
        self.players = stepper.players()
        self.action_names = tuple(stepper.action_names())
        self.action_count = len(self.action_names)
        self.parts: dict[str, Part] = {}
        self.observation_size = 0
        for name, shape, low, high in stepper.layout():
            self.parts[name] = Part(self.observation_size, shape, low, high)
            self.observation_size = self.parts[name].stop

    def split(self, observations: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """The parts of an observation, or of an array of them, each in its own shape."""
        *outer, size = observations.shape
        if size != self.observation_size:
            raise ValueError(f"an observation of this game has {self.observation_size} numbers, not {size}")
        return {
            name: observations[..., part.start : part.stop].reshape(*outer, *part.shape)
            for name, part in self.parts.items()
        }

    def bounds(self) -> tuple[Bytes, Bytes]:
        """The least and the greatest value of each number of an observation."""
        low, high = np.empty((2, self.observation_size), np.int8)
        for part in self.parts.values():
            low[part.start : part.stop] = part.low
            high[part.start : part.stop] = part.high
        return low, high


def _numbers(actions: Iterable[SupportsIndex]) -> list[int]:
    return [whole_number("an action", action) for action in actions]


def observe(position: Position, actions: Iterable[SupportsIndex] = ()) -> tuple[Bytes, Bytes]:
    """The mover's observation and mask, after the first actions of its move."""
    observation, mask = _stepping.view_of(position, _numbers(actions))
    return np.frombuffer(observation, np.int8), np.frombuffer(mask, np.int8)


def actions_of(position: Position, move: str) -> list[int]:
    """The actions that make a legal move."""
    return _stepping.actions_of(position, move)


def move_of(position: Position, actions: Iterable[SupportsIndex]) -> str | None:
    """The move that the actions make, or None if it needs more of them."""
    return _stepping.move_of(position, _numbers(actions))


def as_player(policy: Callable[[Bytes, Bytes], SupportsIndex]) -> Callable[[Position], str]:
    """Turns a function from an observation and a mask to an action into a player for kibitzer.match."""

    def player(position: Position) -> str:
        actions: list[SupportsIndex] = []
        while (move := move_of(position, actions)) is None:
            actions.append(policy(*observe(position, actions)))
        return move

    # A saved match refuses a player without a name of its own, so a lambda must stay one.
    player.__name__ = getattr(policy, "__name__", "<lambda>")
    return player
