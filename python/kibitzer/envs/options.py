"""The arguments that the environments share, and their checks."""

import operator
from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Literal, SupportsIndex, TypeAlias

from kibitzer._stepping import Stepper

Setting: TypeAlias = str | int | PathLike[str] | None
Reward: TypeAlias = Literal["win", "score", "margin"]
RenderMode: TypeAlias = Literal["ansi", "human"]
Illegal: TypeAlias = Literal["random", "raise"]


def whole_number(name: str, value: SupportsIndex | None, bits: int = 32, signed: bool = True) -> int:
    """The value as a number that fits in so many bits. The engine checks its real range."""
    try:
        if value is None or isinstance(value, bool):
            raise TypeError
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    least = -(1 << (bits - 1)) if signed else 0
    if not least <= number < least + (1 << bits):
        raise ValueError(f"{name} cannot be {number}")
    return number


def checked_seed(seed: int | None) -> int | None:
    return None if seed is None else whole_number("the seed", seed, 64, signed=False)


def check_choice(name: str, value: object, choices: Sequence[object]) -> None:
    if value not in choices:
        raise ValueError(f"{name} must be {' or '.join(map(repr, choices))}, not {value!r}")


def make_stepper(
    game: str,
    settings: Mapping[str, Setting],
    reward: Reward | None,
    opponents: str | Sequence[str] | None = None,
    seat: int | None = None,
    count: int = 1,
    restart: bool = False,
) -> Stepper:
    if "seed" in settings:
        raise TypeError("give the seed to reset()")
    names = [] if opponents is None else list(opponents) if isinstance(opponents, (list, tuple)) else [opponents]
    for name, word in [("the game", game), ("the reward", reward or ""), *(("an opponent", each) for each in names)]:
        if not isinstance(word, str):
            raise TypeError(f"{name} must be a name, not {word!r}")
    # str() of a member of a str Enum would give its name.
    keys = {key: each if isinstance(each, str) else str(each) for key, each in settings.items() if each is not None}
    seat = None if seat is None else whole_number("the seat", seat)
    return Stepper(game, keys, reward, names, seat, whole_number("the count", count), restart)
