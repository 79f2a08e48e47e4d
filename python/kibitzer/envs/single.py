"""One game at a time: what the PettingZoo and the Gymnasium environment have in common."""

import struct
from typing import SupportsIndex

import numpy as np

from kibitzer import Position
from kibitzer._stepping import Stepper

from .encoding import Bytes, Encoding
from .options import RenderMode, check_choice, checked_seed, whole_number

RENDER_MODES = ["ansi", "human"]


class SingleGame:
    def __init__(self, stepper: Stepper, render_mode: RenderMode | None) -> None:
        check_choice("render_mode", render_mode, [*RENDER_MODES, None])
        self._stepper = stepper
        self.render_mode = render_mode
        self.encoding = Encoding(stepper)
        self.seat = 0
        """The seat that the next action is for."""

    def position(self) -> Position:
        """A copy of the game, to save, review or ask a bot about. It holds what the seats may not see."""
        return self._stepper.position(0)

    def render(self) -> str | None:
        """Prints the board in the mode "human", and otherwise gives it as text."""
        picture = self._stepper.picture(0)
        if self.render_mode != "human":
            return picture
        print(picture)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _start(self, seed: int | None) -> None:
        self._moved(self._stepper.reset(checked_seed(seed))[2])

    def _play(self, action: SupportsIndex | None) -> tuple[list[float], list[int] | None]:
        """Each seat's reward, and the scores if the game has ended."""
        _, _, seats, rewards, scores, done = self._stepper.step(struct.pack("q", whole_number("the action", action)))
        self._moved(seats)
        players = self.encoding.players
        final_scores = list(struct.unpack(f"{players}i", scores)) if done[0] else None
        return list(struct.unpack(f"{players}f", rewards)), final_scores

    def _moved(self, seats: bytearray) -> None:
        (self.seat,) = struct.unpack("q", seats)
        if self.render_mode == "human":
            self.render()

    def _view(self, seat: int) -> tuple[Bytes, Bytes]:
        observation, mask = self._stepper.view(0, seat)
        return np.frombuffer(observation, np.int8), np.frombuffer(mask, np.int8)
