"""The PettingZoo environment."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from .encoding import Bytes
from .options import RenderMode, Reward, Setting, check_choice, make_stepper
from .single import RENDER_MODES, SingleGame


class PettingZooEnv(SingleGame, AECEnv):  # type: ignore[misc]
    """The agents are player_0 and so on. One is selected several times in a row when the rules let it go on."""

    def __init__(
        self, game: str, *, reward: Reward | None = None, render_mode: RenderMode | None = None, **settings: Setting
    ) -> None:
        SingleGame.__init__(self, make_stepper(game, settings, reward), render_mode)
        self.metadata = {"name": f"kibitzer_{game}_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(self.encoding.players)]
        self.agents: list[str] = []
        count = self.encoding.action_count
        low, high = self.encoding.bounds()
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(low, high, dtype=np.int8), action_mask=spaces.Box(0, 1, (count,), np.int8)
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._start(seed)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[self.seat]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Bytes]:
        check_choice("the agent", agent, self.possible_agents)
        observation, mask = self._view(self.possible_agents.index(agent))
        return {"observation": observation, "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        """An illegal action raises InputError and changes nothing."""
        if not self.agents:
            raise RuntimeError("no game is under way: call reset() first")
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        rewards, final_scores = self._play(action)
        self._cumulative_rewards[self.agent_selection] = 0.0
        self.rewards = dict(zip(self.agents, rewards))
        self._accumulate_rewards()
        self.agent_selection = self.agents[self.seat]
        if final_scores is not None:
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: {"scores": list(final_scores)} for agent in self.agents}
