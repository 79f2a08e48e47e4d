"""Both games as environments for learning agents. docs/reference/environments.md is the manual.

Seats are numbered from 0 here, since they index arrays. PettingZoo and Gymnasium are imported only when they are used.
"""

from collections.abc import Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING


def _require(package: str) -> None:
    if find_spec(package) is None:
        advice = "install it, or install kibitzer with the extra [envs]"
        raise ModuleNotFoundError(f"this part of kibitzer.envs needs {package}: {advice}", name=package)


_require("numpy")

from .batch import Batch, Step
from .encoding import Encoding, Part, actions_of, as_player, move_of, observe
from .options import Illegal, RenderMode, Reward, Setting, make_stepper

if TYPE_CHECKING:
    from .aec import PettingZooEnv
    from .gym import GymnasiumEnv

__all__ = [
    "Batch",
    "Encoding",
    "Part",
    "Step",
    "actions_of",
    "as_player",
    "gymnasium_env",
    "move_of",
    "observe",
    "pettingzoo_env",
]


def pettingzoo_env(
    game: str, *, reward: Reward | None = None, render_mode: RenderMode | None = None, **settings: Setting
) -> "PettingZooEnv":
    """An AEC environment, in which you play every seat. The settings are the keys of a file, such as `size`."""
    _require("pettingzoo")
    from .aec import PettingZooEnv

    return PettingZooEnv(game, reward=reward, render_mode=render_mode, **settings)


def gymnasium_env(
    game: str,
    *,
    opponents: str | Sequence[str] = "random",
    seat: int | None = None,
    reward: Reward | None = None,
    illegal: Illegal = "random",
    render_mode: RenderMode | None = None,
    **settings: Setting,
) -> "GymnasiumEnv":
    """An environment in which you play one seat, and built-in bots play any others."""
    _require("gymnasium")
    from .gym import GymnasiumEnv, spec_of

    env = GymnasiumEnv(make_stepper(game, settings, reward, opponents, seat), illegal, render_mode)
    if not opponents and env.encoding.players > 1:
        raise ValueError("name the opponents, or use pettingzoo_env to play every seat")
    env.spec = spec_of(
        game=game, opponents=opponents, seat=seat, reward=reward, illegal=illegal, render_mode=render_mode, **settings
    )
    return env
