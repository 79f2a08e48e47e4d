"""Many games in one call, without the GIL."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kibitzer import Position

from .encoding import Bytes, Encoding
from .options import Reward, Setting, checked_seed, make_stepper, whole_number


class Step(NamedTuple):
    """Each array has a row for each game, and is yours to keep."""

    observations: Bytes
    """What the seat to move sees. Where `done` is set, this and the next two belong to a new game."""
    masks: Bytes
    seats: NDArray[np.int64]
    rewards: NDArray[np.float32]
    """What the step gave each seat."""
    scores: NDArray[np.int32]
    """Each seat's score after the step, which is its final one where `done` is set."""
    done: NDArray[np.bool_]


class Batch:
    """Games that are stepped together. One that ends is replaced within the same step.

    You play every seat, unless you name `opponents`. The settings are the keys of a file, such as `size`.
    """

    def __init__(
        self,
        game: str,
        count: int,
        *,
        opponents: str | Sequence[str] | None = None,
        seat: int | None = None,
        reward: Reward | None = None,
        **settings: Setting,
    ) -> None:
        self._stepper = make_stepper(game, settings, reward, opponents, seat, count, restart=True)
        self._count = int(count)
        self.encoding = Encoding(self._stepper)

    def __len__(self) -> int:
        return self._count

    def reset(self, seed: int | None = None) -> Step:
        """Starts new games. The rewards, the scores and `done` are zero."""
        shown = self._stepper.reset(checked_seed(seed))
        size = 4 * self._count * self.encoding.players
        return self._wrap(*shown, bytearray(size), bytearray(size), bytearray(self._count))

    def step(self, actions: ArrayLike) -> Step:
        """Takes one action in each game. If any is illegal, it raises InputError and changes nothing."""
        array = np.asarray(actions)
        if array.dtype.kind not in "iu" or array.ndim != 1:
            raise TypeError(f"the actions must be one row of whole numbers, not {array.dtype} of shape {array.shape}")
        return self._wrap(*self._stepper.step(array.astype(np.int64, copy=False).tobytes()))

    def random_actions(self) -> NDArray[np.int64]:
        """One legal action for each game, drawn evenly. The seed of the reset fixes these too."""
        return np.frombuffer(self._stepper.draw_actions(), np.int64)

    def position(self, index: int) -> Position:
        """A copy of one game, to save, review or ask a bot about. It holds what the seats may not see."""
        return self._stepper.position(whole_number("the index", index))

    def render(self, index: int) -> str:
        return self._stepper.picture(whole_number("the index", index))

    def _wrap(self, *arrays: bytearray) -> Step:
        observations, masks, seats, rewards, scores, done = arrays
        count, encoding = self._count, self.encoding
        return Step(
            np.ndarray((count, encoding.observation_size), np.int8, observations),
            np.ndarray((count, encoding.action_count), np.int8, masks),
            np.ndarray(count, np.int64, seats),
            np.ndarray((count, encoding.players), np.float32, rewards),
            np.ndarray((count, encoding.players), np.int32, scores),
            np.ndarray(count, np.bool_, done),
        )
