"""The registry of kinds of effect: each is a module in one folder, imported when it is first needed."""

from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Literal

from battlematrix.content.field_annotations import Vocabulary

_FOLDER = "battlematrix.battle.effects"
_PATH = [str(Path(__file__).parents[1] / "battle" / "effects")]
NAMES = tuple(each.name.replace("_", "-") for each in iter_modules(_PATH))

if TYPE_CHECKING:
    KindName = str
else:
    KindName = Literal[NAMES]


class KindInFiles:
    """What a file reader needs to know of a kind. `battle.effects.EffectKind` has the rest."""

    name: str
    subject: Literal["troops", "place", "ground", "rules", "effect", "score", "nothing"] = "troops"
    """What an effect is aimed at."""
    whats: tuple[str, ...] = ()
    """The choices for `what`, if they are the same in every battle."""
    needs_what = False
    changes_pieces = False
    """It is done to pieces once, and undone if it ends. Other kinds are read while they are in force."""
    by_within: tuple[float, float] | None = None
    """The least and the most that a file may give as `by`."""
    may_last = True
    """False for what cannot be undone, and so takes no `lasts`."""
    may_be_argued = True
    """False for what only a scenario or the umpire may do."""
    as_condition = ""
    """If a scenario may begin with it: the end of "a condition can only ..."."""
    needs: tuple[tuple[str, ...], ...] = ()
    """In a trigger: of each group of keys, one must be given. `when.enters` and the like count too."""
    order = 100
    """Its place in menus."""

    def vocabulary(self, what: str) -> Vocabulary | None:
        """The part of the ruleset that must define this `what`."""
        return None


@cache
def kind_named(name: str) -> KindInFiles:
    module = import_module(f"{_FOLDER}.{name.replace('-', '_')}")
    classes = (
        each for each in vars(module).values() if isinstance(each, type) and issubclass(each, KindInFiles)
    )
    (kind,) = (each() for each in classes if each.__module__ == module.__name__)
    kind.name = name
    return kind


@cache
def names_in_order() -> tuple[str, ...]:
    return tuple(sorted(NAMES, key=lambda name: kind_named(name).order))
