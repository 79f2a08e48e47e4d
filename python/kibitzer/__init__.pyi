"""An engine and a coach for Dots and Boxes and Cascadia. Players are numbered from 1, and moves are text."""

from collections.abc import Callable, Sequence
from os import PathLike
from typing import Final, Literal, TypeAlias

from . import envs as envs

__version__: str

_Goal: TypeAlias = Literal["win", "base"]
_Language: TypeAlias = Literal["en", "id"]
_Kind: TypeAlias = Literal["exact", "at_least", "at_most", "estimate", "immediate"]
_Grade: TypeAlias = Literal["ungraded", "forced", "best", "good", "inaccuracy", "mistake", "blunder"]
_Doubt: TypeAlias = Literal["animals", "token", "terrains", "presence", "cut_off", "expansion", "landmark"]
_Function: TypeAlias = Callable[[Position], str]

class InputError(ValueError):
    """Something wrong in what was given. `line` counts from 1, and is 0 when the fault is in no one line."""

    line: int
    code: str
    """The kind of fault, for programs to test, such as "game.over"."""

class PlayedMove:
    player: Final[int]
    move: Final[str]

class PlayerScore:
    seat: Final[int]
    name: Final[str]
    total: Final[int]
    parts: Final[dict[str, int]]

class ScoreSheet:
    over: Final[bool]
    players: Final[list[PlayerScore]]
    winners: Final[list[int]]
    warnings: Final[list[str]]
    json: Final[str]

class RatedMove:
    move: Final[str]
    value: Final[float]
    kind: Final[_Kind]
    reason: Final[str]
    score: Final[int | None]
    win: Final[float | None]
    uncertainty: Final[float | None]
    loss: Final[float | None]

class Advice:
    moves: Final[list[RatedMove]]
    asked: Final[list[RatedMove]]
    pairs: Final[list[RatedMove]]
    examined: Final[int]
    seed: Final[int]
    json: Final[str]

class Solution:
    finished: Final[bool]
    at_least: Final[int]
    at_most: Final[int]
    moves: Final[list[RatedMove]]
    play: Final[list[str]]
    examined: Final[int]
    json: Final[str]

class ReviewedMove:
    player: Final[int]
    move: Final[str]
    best: Final[str]
    loss: Final[float]
    kind: Final[_Kind]
    grade: Final[_Grade]
    reason: Final[str]
    theme: Final[str | None]

class ReviewedPlayer:
    seat: Final[int]
    name: Final[str]
    loss: Final[float]
    accuracy: Final[float | None]

class Review:
    complete: Final[bool]
    moves: Final[list[ReviewedMove]]
    players: Final[list[ReviewedPlayer]]
    seed: Final[int]
    json: Final[str]

class ScannedCell:
    player: Final[int]
    cell: Final[str]
    tile: Final[str]
    token: Final[str | None]
    landmark: Final[str | None]
    x: Final[float]
    y: Final[float]
    confidence: Final[float]
    doubt: Final[_Doubt | None]

class Scan:
    position: Final[str]
    cells: Final[list[ScannedCell]]
    warnings: Final[list[str]]
    json: Final[str]

class BotResult:
    bot: Final[str]
    wins: Final[int]
    draws: Final[int]
    losses: Final[int]
    forfeits: Final[int]
    mean: Final[float | None]
    standard_error: Final[float | None]

class MatchResult:
    games: Final[int]
    complete: Final[bool]
    seed: Final[int]
    bots: Final[list[BotResult]]
    report: Final[str]
    json: Final[str]

class Position:
    """A game so far, of either kind. `str` gives its picture."""

    game: Final[Literal["dots", "cascadia"]]
    players: Final[int]
    turn: Final[int]
    over: Final[bool]
    @staticmethod
    def read(text: str | bytes) -> Position: ...
    @staticmethod
    def load(file: str | PathLike[str]) -> Position: ...
    @staticmethod
    def start(game: str, *, seed: int | None = None, **settings: str | int | None) -> Position: ...
    def legal_moves(self) -> list[str]: ...
    def history(self) -> list[PlayedMove]: ...
    def score(self) -> ScoreSheet: ...
    def play(self, move: str) -> None: ...
    def undo(self) -> bool: ...
    def redeal(self, seed: int) -> None: ...
    def text(self) -> str: ...
    def snapshot(self) -> str: ...
    def copy(self) -> Position: ...

class Bot:
    """A built-in player, which keeps its tables from call to call."""

    name: Final[str]
    def __init__(self, name: str = "best") -> None: ...
    def advise(
        self,
        position: Position,
        *,
        time: float | None = None,
        work: int | None = None,
        threads: int | None = None,
        memory: int | None = None,
        seed: int | None = None,
        goal: _Goal = "win",
        language: _Language = "en",
        top: int = 5,
        all: bool = False,
        reasons: bool = True,
        moves: Sequence[str] = (),
    ) -> Advice: ...

def bot_names(game: str) -> list[str]: ...
def advise(
    position: Position,
    bot: str | Bot = "best",
    *,
    time: float | None = None,
    work: int | None = None,
    threads: int | None = None,
    memory: int | None = None,
    seed: int | None = None,
    goal: _Goal = "win",
    language: _Language = "en",
    top: int = 5,
    all: bool = False,
    reasons: bool = True,
    moves: Sequence[str] = (),
) -> Advice: ...
def solve(
    position: Position,
    *,
    time: float | None = None,
    work: int | None = None,
    threads: int | None = None,
    memory: int | None = None,
    seed: int | None = None,
    language: _Language = "en",
    all: bool = False,
    book: bool = True,
) -> Solution: ...
def review(
    game: Position,
    *,
    time: float | None = None,
    work: int | None = None,
    threads: int | None = None,
    memory: int | None = None,
    seed: int | None = None,
    goal: _Goal = "win",
    language: _Language = "en",
) -> Review: ...
def scan(
    *photos: str | PathLike[str] | bytes | bytearray | memoryview,
    language: _Language = "en",
    **settings: str | int | None,
) -> Scan: ...
def match(
    game: str,
    bots: Sequence[str | Bot | _Function | tuple[str, _Function]],
    *,
    games: int | None = None,
    time: float | None = None,
    work: int | None = None,
    threads: int | None = None,
    memory: int | None = None,
    seed: int | None = None,
    goal: _Goal = "win",
    opening: int | None = None,
    sprt: bool = False,
    save: str | PathLike[str] | None = None,
    **settings: str | int | None,
) -> MatchResult: ...
