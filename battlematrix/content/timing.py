"""When a trigger fires. A scenario, a ready-made argument, an argument and a ruling all say it this way."""

from typing import Annotated, Literal

from battlematrix.content.base_model import Model
from battlematrix.content.field_annotations import (
    FeatureName,
    ObjectiveName,
    Positions,
    SideId,
    TroopName,
    UnitName,
    Within,
)
from battlematrix.content.rows import Fits

Cause = Literal["round", "after", "enters", "holds", "lost", "revealed"]
NARROWED_BY: dict[Cause, tuple[str, ...]] = {
    "round": (),
    "after": (),
    "enters": ("side", "type", "trait"),
    "holds": ("side", "type", "trait"),
    "lost": ("side",),
    "revealed": ("side",),
}
CAUSES = tuple(NARROWED_BY)
_Rounds = Annotated[int, Within(0, 1000)]


class When(Model):
    """It has exactly one of the `CAUSES`. `side`, `type` and `trait` narrow the troops that set it off."""

    round: Annotated[int, Within(1)] | None = None
    after: _Rounds | None = None
    """Rounds after it was set. 0 is at once, which is of use with `repeat`."""
    enters: Positions | FeatureName | None = None
    """An area, or a feature's name or id."""
    holds: ObjectiveName | None = None
    lost: UnitName | None = None
    revealed: UnitName | None = None
    side: SideId | None = None
    type: TroopName | None = None
    trait: Fits = ()

    @property
    def causes(self) -> list[Cause]:
        return [cause for cause in CAUSES if getattr(self, cause) is not None]

    @property
    def is_timed(self) -> bool:
        return self.round is not None or self.after is not None

    def first_round(self, now: int = 1) -> int:
        """When a timed one is due, if it is set in round `now`. Deployment counts as round 1."""
        return max(now, 1) + self.after if self.after is not None else self.round or 0

    @property
    def has_troops(self) -> bool:
        """Whether troops set it off, who are then there for its effects to fall on."""
        return not self.is_timed and self.lost is None


class ReadyWhen(Model):
    """For a ready-made argument, which knows no table. `here` is within its `radius`, and only for the enemy."""

    after: _Rounds | None = None
    enters: Literal["here"] | None = None


class Timing(Model):
    when: When | None = None
    """None: at once."""
    chance: Annotated[int, Within(1, 6)] | None = None
    """The need of a roll that is tried each time."""
    repeat: bool = False
    """It stays armed after it fires."""

    @property
    def timing(self) -> "Timing":
        """Just these three fields, from a model that has more."""
        return Timing(when=self.when, chance=self.chance, repeat=self.repeat)
