"""A recipe: the arguments that a player will make in a game, in terms that fit any table."""

from dataclasses import dataclass, fields
from typing import Any

MOMENTS = ("last-call", "before-moving", "before-firing", "enemy-turn")
PICKS = ("nearest", "at-objectives", "strongest", "weakest", "disordered", "counters", "units", "leaders")
FORMS = ("list", "area", "side", "type", "everyone", "stand")
PLACES = ("every-objective", "richest-objective", "emptiest-objective", "enemy", "own")
CUTS = ("amount", "duration", "targets", "effects", "choice")
WHENS = ("now", "next-round", "last-round", "enemy-reaches-objective", "enemy-advances")
OTHERWISE = ("veteran", "saves", "nothing")
LINGERING = ("modify", "limit", "forbid", "grant", "terrain", "rule", "trait")
ALL = 99


@dataclass(frozen=True)
class Wish:
    """An effect whose target and place are chosen when it is argued. Other fields are as in `Effect`."""

    kind: str
    """Or `ready-made`, with its key in `what`."""
    what: str = ""
    whose: str = "enemy"
    """Or `own`."""
    pick: str = "nearest"
    count: int = ALL
    """The most pieces, or places, that it covers."""
    skip: int = 0
    """How many of the first choices it passes over."""
    form: str = "list"
    """How the target is put."""
    place: str = ""
    by: float = 0
    lasts: int | None = None
    value: str = ""
    off: bool = False
    weapon: str = ""
    hidden: bool = False


@dataclass(frozen=True)
class Argument:
    wishes: tuple[Wish, ...]
    secret: bool = False
    moment: str = "last-call"
    """One that finds no such moment is made at the last call."""
    start: int = 1
    """The first round in which it is tried. -1 is the last."""
    repeats: bool = True
    """Otherwise it is dropped once it is won."""
    cards: int = 3
    """The most that it may use."""
    worst_need: int = 6
    """It is cut down until it needs no more than this. If it cannot be, the cards are kept."""
    cuts: tuple[str, ...] = CUTS
    """What to cut first."""
    when: str = ""
    """One of `WHENS`, if its effects wait on a trigger."""
    stays_armed: bool = False
    chance: int | None = None


@dataclass(frozen=True)
class Recipe:
    arguments: tuple[Argument, ...] = ()
    """Of those due in a round, the one that starts latest is tried first."""
    otherwise: str = "nothing"
    """With no argument left to try in a round, it may argue as `veteran` would, or only for `saves`."""
    hoards: int = 0
    """It plays no cards in this many rounds before the last."""


def as_json(thing: Any) -> Any:
    """Without the fields that have their defaults."""
    if isinstance(thing, Recipe | Argument | Wish):
        values = ((field, getattr(thing, field.name)) for field in fields(thing))
        return {field.name: as_json(value) for field, value in values if value != field.default}
    return [as_json(each) for each in thing] if isinstance(thing, tuple) else thing


def from_json(recipe: dict[str, Any]) -> Recipe:
    arguments = (
        each
        | {"wishes": tuple(Wish(**wish) for wish in each["wishes"]), "cuts": tuple(each.get("cuts", CUTS))}
        for each in recipe.get("arguments", ())
    )
    return Recipe(**recipe | {"arguments": tuple(Argument(**each) for each in arguments)})


_LAST_CALL = Argument(
    (Wish("displace", by=30), Wish("displace", whose="own", place="every-objective")), secret=True, start=-1
)
_REVEAL = Argument((Wish("visibility", "revealed", pick="counters"),), moment="before-moving", repeats=False)
_BONUSES = Argument(
    (
        *[Wish("grant", "shoot", "own", "strongest", 1, lasts=2)] * 3,
        *[Wish("modify", "hit", "own", "strongest", 1, by=1, lasts=2)] * 3,
    ),
    moment="before-firing",
)
_FREEZE = Argument(
    (Wish("forbid", "move", lasts=2), Wish("forbid", "shoot", lasts=2), Wish("displace", by=12)),
    secret=True,
    moment="before-moving",
)

_REMOVALS = (
    Argument((Wish("strength", "all", pick="strongest", count=1),), worst_need=4, cuts=("choice",)),
    Argument((Wish("strength", "all", pick="disordered", count=1),), worst_need=5, cuts=("choice",)),
    Argument((Wish("strength", "stands", pick="units", count=1, by=-1),), cards=0, cuts=("choice",)),
)

BASELINES = {
    "still": {"last-call-swap": Recipe((_LAST_CALL,))},
    "fighting": {
        "reveal-and-stack": Recipe((_REVEAL, _BONUSES)),
        "freeze-and-push": Recipe((_FREEZE,)),
        "removals": Recipe(_REMOVALS, "saves"),
    },
}
"""By mode: three ways in which people beat 0.1.0, and one written for these rules. The search starts from none."""
