"""One module for each kind of effect. Its file name is the kind's name, and it holds one `EffectKind`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, Literal, NamedTuple, cast

from battlematrix.battle.arguing.effects import Adjustment, Effect, InForce, KindInForce, Target
from battlematrix.battle.arguing.forecast import Force, Forecast
from battlematrix.battle.pieces import Counter, Piece, Unit
from battlematrix.battle.state import Battle, UndoRecord
from battlematrix.battle.view import View
from battlematrix.content.argument_rules import Change
from battlematrix.content.effect_kinds import kind_named, names_in_order
from battlematrix.engine.procedure import Procedure

__all__ = [
    "Adjustment",
    "Battle",
    "Change",
    "Effect",
    "Force",
    "Forecast",
    "InForce",
    "Target",
    "UndoRecord",
    "View",
]

About = Literal["friend", "enemy", "own-side", "enemy-side", "everyone"]
Aimed = tuple[str, Effect] | None
"""The name to put in an idea's words, and its effect with a target."""


class Row(NamedTuple):
    """One choice in an effect's form. `name` is the field that it sets."""

    name: str
    caption: str
    options: Mapping[Any, str]


class Idea:
    """An argument that a bot might make. `{}` in `says` is a name, which may be singular or plural.

    The random bot uses any. The veteran tries those with a `key`, if the rule `only_with` is on.
    """

    def __init__(
        self, says: str, about: About, what: str = "", key: str = "", only_with: str = "", **fields: Any
    ) -> None:
        self.says, self.about, self.key, self.only_with = says, about, key, only_with
        self.fields = {"what": what, **fields}


class EffectKind(KindInForce):
    """A new kind needs a `title`, `words`, and either `adjustments` or `do`. The rest have defaults."""

    title: str
    start: Mapping[str, Any] = {}
    """The fields of a new effect."""
    helps = False
    """Whether it is usually aimed at friends."""
    text_caption = ""
    """The label of the box for `value`, if it takes any text."""
    least: int | None = None
    """The lowest `by` that the form offers. With none, it may be anything but 0."""
    may_name_a_place = False
    """Whether troops and a place may both be picked."""
    whole_units = False
    """Whether it cannot be aimed at one stand."""
    ideas: Sequence[Idea] = ()

    # Words

    def words(self, effect: Change) -> str:
        """What it does, without saying to whom: "cannot move"."""
        return self.title.lower()

    def words_in(self, view: View, effect: Effect) -> str:
        """The same, with this battle's names. For a kind that is not aimed at troops, a whole phrase."""
        return self.words(effect)

    def named_target(self, effect: Effect) -> Target:
        return effect.target

    # The form

    def new(self, view: View, side: str) -> Effect:
        return Effect(kind=self.name, **self.start)

    def form(self, view: View, side: str, effect: Effect) -> list[Row]:
        return [Row("what", "What", self.choices(view))] if self.whats else []

    def choices(self, view: View) -> dict[str, str]:
        """The `whats` that these rules use, each with its label."""
        used = {"duck": view.rules.ducking, "morale": view.rules.morale}
        used |= dict.fromkeys(("spot", "be-spotted"), view.has_spotting)
        return {each: each for each in self.whats if used.get(each, True)}

    def follows_from(self, view: View, effect: Effect, field: str) -> dict[str, Any]:
        """Other fields to set, now that a player has changed this one."""
        return {}

    def amount(self, effect: Effect) -> str:
        """`by` in words, or nothing if it takes none."""
        return self.words(effect) if "by" in self.start else ""

    # Rules

    def check(self, view: View, side: str, effect: Effect, secret: bool) -> Effect:
        """The effect in its standard spelling, or raises `Refused`. It may use only what the table knows."""
        return effect

    def must_be_open(self, view: View, side: str, effect: Effect) -> bool:
        """Whether, with no umpire, it cannot be argued in secret."""
        return False

    def owner(self, view: View, effect: Effect) -> str | None:
        """The side whose turns `lasts` counts. With none, it counts rounds."""
        sides = {piece.side for piece in view.pieces if piece.id in effect.target.pieces}
        return sides.pop() if len(sides) == 1 else effect.target.side

    def shows_at_once(self, battle: Battle, side: str, effect: Effect) -> bool:
        """Whether others see it happen, even if it was argued in secret."""
        more_spotting = any((each.how, each.what) == ("extra", "spot") for each in self.adjustments(effect))
        return self.changes_pieces or self.subject in ("ground", "rules") or more_spotting

    def secret_of(self, battle: Battle, effect: Effect) -> str | None:
        """The side whose secret an umpire's ruling would give away, and which alone is told of it."""
        pieces = [piece for each in effect.target.pieces if (piece := battle.truth.find(each))]
        sides = {piece.side if isinstance(piece, Counter) else None for piece in pieces}
        return sides.pop() if len(sides) == 1 else None

    def is_obsolete(self, battle: Battle, effect: Effect) -> bool:
        """Whether it is about another effect, which has ended."""
        return False

    def do(self, battle: Battle, force: InForce) -> Procedure[list[UndoRecord]]:
        """Yields the events that change the pieces, and returns what `undo` will need."""
        yield from ()
        return []

    def undo(self, battle: Battle, effect: Effect, record: UndoRecord) -> Procedure[None]:
        yield from ()

    def takes_stands(self, effect: Effect) -> bool:
        """Whether its undo records hold stands that are off the table."""
        return False

    # Bots

    def size(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        """What it gains for `forecast.side`, in stands. `forces` are those that it falls on."""
        if self.changes_pieces:
            # A rough guess, so that a kind with no sums of its own is never free.
            stands = sum(forecast.sign(each.side) * each.stands * each.real for each in forces)
            return stands / 4 if self.helps else -stands / 4
        return sum(forecast.worth_of(each, effect.lasts, forces) for each in self.adjustments(effect))

    def objections(self, forecast: Forecast, effect: Effect) -> Iterator[str]:
        """Why the computer refuses it, whatever its size."""
        return forecast.objections_to(effect)

    def remedy(self, forecast: Forecast, effect: Effect) -> str:
        """What the computer suggests when the size is too great."""
        return (
            "Try it on one unit." if self.subject == "troops" and len(forecast.falls_on(effect)) > 1 else ""
        )

    def is_a_loss(self, effect: Effect) -> bool:
        """The computer allows any loss to one Disordered unit."""
        return False

    def all_ideas(self) -> list[tuple[Idea, Effect]]:
        """Each with its effect, not yet aimed. With no `ideas`, there is one made from `start`."""
        about: About = "friend" if self.helps else "enemy"
        ideas = self.ideas or [Idea(f"{self.title}: {{}}.", about, key=self.name, **self.start)]
        return [(idea, Effect(kind=self.name, **idea.fields)) for idea in ideas]

    def openings(self, forecast: Forecast) -> Iterator[tuple[str, Piece, Effect]]:
        """What the veteran tries besides `ideas`: each with its key, and the piece that it is about."""
        return iter(())

    def matters(self, view: View, effect: Effect) -> bool:
        """Whether the rules in play give it anything to change."""
        rules = view.rules
        used = {"duck": rules.ducking, "prone": rules.ducking, "morale": rules.morale}
        used |= dict.fromkeys(("spot", "be-spotted"), rules.counters)
        return all(used.get(each.what, True) for each in self.adjustments(effect))

    def matters_to(self, view: View, piece: Piece, effect: Effect) -> bool:
        """Whether it would change this piece, whatever a counter holds."""
        whats = {each.what for each in self.adjustments(effect)}
        if not isinstance(piece, Unit):
            return not effect.off
        armed = view.rules.weapons[piece.weapon].range > view.rules.distances.melee
        return "be-spotted" not in whats and (armed or not whats & {"hit", "shoot", "range"})

    def worth_hiding(self, chance: Callable[[], bool], effect: Effect) -> bool:
        """Whether the random bot argues it in secret."""
        return not self.changes_pieces and self.subject in ("troops", "nothing") and chance()

    def aim_at_random(self, chance: Random, view: View, side: str, about: About, effect: Effect) -> Aimed:
        if about == "everyone":
            return "", effect
        if about in ("own-side", "enemy-side"):
            banner = chance.choice(
                [each for each in view.sides if (each.id == side) == (about == "own-side")]
            )
            return banner.name, effect.but(target=Target(side=banner.id))
        pieces = view.friends(side) if about == "friend" else view.enemies(side)
        if not (pieces := [piece for piece in pieces if self.matters_to(view, piece, effect)]):
            return None
        piece = chance.choice(pieces)
        return piece.name, effect.but(target=Target(pieces=(piece.id,)))


def kind_of(effect: Change | str) -> EffectKind:
    return cast(EffectKind, kind_named(effect if isinstance(effect, str) else effect.kind))


def all_kinds() -> list[EffectKind]:
    return [kind_of(name) for name in names_in_order()]


def size_of(forecast: Forecast, effects: Sequence[Effect]) -> float:
    """What effects gain for `forecast.side`, in stands."""
    return sum(kind_of(effect).size(forecast, effect, forecast.falls_on(effect)) for effect in effects)
