"""The Gymnasium environment. Importing this registers it as Kibitzer-v0."""

import warnings
from dataclasses import replace
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from kibitzer import InputError
from kibitzer._stepping import Stepper

from .encoding import Bytes
from .options import Illegal, RenderMode, check_choice, checked_seed
from .single import RENDER_MODES, SingleGame

ID = "Kibitzer-v0"


class GymnasiumEnv(SingleGame, gymnasium.Env):  # type: ignore[misc]
    """One seat, alone or among built-in bots. The mask is in the info, and action_masks() gives it too."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}

    def __init__(self, stepper: Stepper, illegal: Illegal, render_mode: RenderMode | None) -> None:
        check_choice("illegal", illegal, ["random", "raise"])
        super().__init__(stepper, render_mode)
        self._illegal = illegal
        self.action_space = gymnasium.spaces.Discrete(self.encoding.action_count)
        self.observation_space = gymnasium.spaces.Box(*self.encoding.bounds(), dtype=np.int8)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Bytes, dict[str, Any]]:
        super().reset(seed=checked_seed(seed))
        self._start(seed)
        observation, mask = self._view(self.seat)
        return observation, {"action_mask": mask, "seat": self.seat}

    def step(self, action: SupportsIndex) -> tuple[Bytes, float, bool, bool, dict[str, Any]]:
        info: dict[str, Any] = {"seat": self.seat}
        try:
            rewards, final_scores = self._play(action)
        except InputError as error:
            if error.code != "envs.illegal_action" or self._illegal == "raise":
                raise
            # Gymnasium's own checker, like many of its agents, pays no heed to masks.
            warnings.warn("an action outside the mask was replaced by a random legal one", stacklevel=2)
            info["illegal_action"] = str(error)
            rewards, final_scores = self._play(self.np_random.choice(np.flatnonzero(self.action_masks())))
        observation, info["action_mask"] = self._view(self.seat)
        if final_scores is not None:
            info["scores"] = np.array(final_scores)
        return observation, rewards[self.seat], final_scores is not None, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        return self._view(self.seat)[1].astype(np.bool_)


def spec_of(**arguments: Any) -> EnvSpec:
    """What Gymnasium's tools need to make more of an environment."""
    return replace(gymnasium.spec(ID), kwargs=arguments)


gymnasium.register(ID, "kibitzer.envs:gymnasium_env")
