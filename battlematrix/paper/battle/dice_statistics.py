"""How each side's dice rolls compare with their odds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from battlematrix.arguments.strength_ladder import chance_of
from battlematrix.battle.log import LogLine

KINDS = {"spot": "Spotting", "fire": "Hitting", "duck": "Ducking", "morale": "Morale", "argument": "Arguing"}


@dataclass(frozen=True)
class DiceStatistics:
    dice: Sequence[tuple[int, bool]]
    """Each one's need, and whether it was made."""

    @property
    def made(self) -> int:
        return sum(made for _, made in self.dice)

    @property
    def expected(self) -> float:
        return float(sum(chance_of(need) for need, _ in self.dice))

    @property
    def margin(self) -> float:
        return self.made - self.expected

    @property
    def rank(self) -> float:
        """The chance that the same dice would have done worse, with a tie counting half."""
        spread = np.ones(1)
        for need, _ in self.dice:
            chance = float(chance_of(need))
            spread = np.convolve(spread, [1 - chance, chance])
        return float(spread[: self.made].sum() + spread[self.made] / 2)


def dice_statistics(log: Sequence[LogLine], side: str, kind: str | None = None) -> DiceStatistics:
    return DiceStatistics(
        [die for line, die in _thrown(log) if line.side == side and kind in (None, line.topic)]
    )


def _thrown(log: Sequence[LogLine]) -> Iterator[tuple[LogLine, tuple[int, bool]]]:
    """The dice whose need this log knows, and which could have gone either way."""
    for before, line in zip((None, *log), log, strict=False):
        # Only the umpire's log has a spotting roll's need, in the line before.
        told = before.needs if before and before.topic == line.topic == "spot" else ()
        faces = ((told[0].value if told else die.need, die.face) for die in line.dice)
        for need, made in (*((need, face >= need) for need, face in faces if need), *line.counted):
            if line.topic in KINDS and 0 < chance_of(need) < 1:
                yield line, (need, made)
