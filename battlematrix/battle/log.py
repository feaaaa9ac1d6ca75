"""A seat's log, and its lines."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from battlematrix.battle.fighting.needs import Need
from battlematrix.content.base_model import Point

Topic = Literal[
    "turn", "move", "spot", "reveal", "fire", "duck", "loss", "morale", "argument", "effect", "cards", "note"
]

LineKind = Literal[
    "", "umpires-note", "dummy", "disordered", "trigger-fired", "move-stopped", "volley-stopped"
]
"""What code must know of a line beyond its topic. The last two are the work of an enemy's secret effect."""

Verdict = Literal["", "won", "lost", "refused", "withdrawn"]


@dataclass(frozen=True)
class Claim:
    """An argument as it was put, or as it was amended."""

    player: str
    aim: str
    """Such as "to save Picket". Empty for an unexpected event."""
    words: str
    effects: tuple[str, ...] = ()


@dataclass(frozen=True)
class Die:
    face: int
    need: int | None = None
    """None where the need is a secret, or there is none."""

    @property
    def succeeded(self) -> bool:
        return self.need is not None and self.face >= self.need


@dataclass(frozen=True)
class LogLine:
    text: str
    topic: Topic = "note"
    side: str | None = None
    """The side that acted, or that it happened to."""
    secret: bool = False
    """True unless everyone was told."""
    headline: str = ""
    """The gist, where it is worth announcing."""
    places: tuple[Point, ...] = ()
    tracks: tuple[tuple[Point, ...], ...] = ()
    """The route of each move, or the two ends of each shot."""
    dice: tuple[Die, ...] = ()
    counted: tuple[tuple[int, bool], ...] = ()
    """In place of `dice`, where only successes were keyed in: each die's need, and whether it was made."""
    needs: tuple[Need, ...] = ()
    cards: tuple[str, ...] = ()
    claim: Claim | None = None
    verdict: Verdict = ""
    """What became of the latest claim."""
    kind: LineKind = ""
    unit: str = ""
    """With `lost`: the unit's name, which unlike its id stays the same when it is revealed."""
    lost: int = 0
    """Unmarked stands that were removed or marked. Negative for stands that came back."""

    @property
    def is_spoken(self) -> bool:
        """It quotes an argument, or the refusal of one."""
        return self.verdict == "refused" or bool(self.claim and self.claim.words)


def stands_lost(lines: Iterable[LogLine], side: str) -> Counter[str]:
    """By unit name, less those that came back. Lines that hold a return without its loss count as none."""
    lost = Counter[str]()
    for line in lines:
        if line.lost and line.side == side:
            lost[line.unit] += line.lost
    return +lost


class Log:
    """An immutable list of lines. Longer logs share its storage, so adding a line takes constant time."""

    def __init__(self, shared: list[LogLine] | None = None, length: int = 0) -> None:
        self._shared, self._length = shared or [], length

    def __len__(self) -> int:
        return self._length

    def lines(self) -> tuple[LogLine, ...]:
        return tuple(self._shared)[: self._length]

    def plus(self, line: LogLine) -> "Log":
        shared, length = self._shared, self._length
        if len(shared) == length:
            shared.append(line)
        elif shared[length] != line:
            # Play has gone another way from here, after an undo or a refusal.
            (shared := shared[:length]).append(line)
        return Log(shared, length + 1)
