"""One module for each kind of effect. Its file name is the kind's name, and it holds one `EffectKind`.

A kind that changes needs, rates, limits or statuses overrides `adjustments`, as `modify` does. The rules read those
through `arguing/effects_in_force.py`, and its size follows from them. One that changes terrain or rules overrides
`change_ground` and `size`, and never alters the scenario's own. One that changes pieces overrides `do`, `undo` and
`size`, and sets `changes_pieces`, as `displace` does.

The registry is `content/effect_kinds.py`, so that file readers can use it.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, cast

from battlematrix.battle.arguing import prices
from battlematrix.battle.arguing.effect_model import Adjustment, Effect, InForce, KindInForce, Target
from battlematrix.battle.arguing.forces import Force
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.pieces import Counter, Piece, Unit
from battlematrix.battle.state import Battle, UndoRecord
from battlematrix.battle.view import View
from battlematrix.battle.words import listed
from battlematrix.content.argument_rules import Change, Theme
from battlematrix.content.effect_kinds import kind_named, names_in_order
from battlematrix.content.timing import When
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

_THEMES: dict[str, Theme] = {
    **dict.fromkeys(("hit", "shoot", "range"), "fire"),
    **dict.fromkeys(("be-hit", "duck", "prone"), "shelter"),
    **dict.fromkeys(("morale", "disordered"), "nerve"),
    **dict.fromkeys(("spot", "be-spotted", "sight"), "sight"),
    "move": "movement",
}


class Row(NamedTuple):
    """One choice in an effect's form. `name` is the field that it sets."""

    name: str
    caption: str
    options: Mapping[Any, str]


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
    its_troops = "the troops that it falls on"
    """What a form calls its target."""
    may_name_a_place = False
    """Whether troops and a place may both be picked."""
    whole_units = False
    """Whether it cannot be aimed at one stand."""
    theme: Theme | None = None
    """The kind of claim that it is, for cards that suit. With none, that follows from its adjustments."""

    # Words

    def words(self, effect: Change) -> str:
        """What it does, without saying to whom: "cannot move"."""
        return self.title.lower()

    def words_in(self, view: View, effect: Effect) -> str:
        """The same, with this battle's names. For a kind that is not aimed at troops, a whole phrase."""
        return self.words(effect)

    def words_so_far(self, view: View, effect: Effect) -> str:
        """The same, for one that has built up over several firings."""
        return self.words_in(view, effect)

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

    # In a trigger

    def falls_on_those_who_set_it_off(self, effect: Effect) -> bool:
        target = effect.target
        return self.subject == "troops" and not (effect.unit or target.pieces or target.side or target.area)

    def aimed(self, view: View, effect: Effect, when: When, pieces: Sequence[Piece]) -> list[Effect]:
        """What it comes to as its trigger fires, with names looked up. `pieces` set it off."""
        if when.has_troops and self.falls_on_those_who_set_it_off(effect):
            target = effect.target.but(pieces=tuple(piece.id for piece in pieces))
            return [effect.but(target=target)] if pieces else []
        return [effect]

    def at_its_worst(self, effect: Effect) -> Effect:
        """What it is priced as if it must wait, since its troops may by then be elsewhere or in another state."""
        return effect.but(only_if_disordered=False)

    def built_up(self, effect: Effect, firings: float) -> Effect | None:
        """For an effect that a repeating trigger enlarges, and does not start again: as it is after so many firings."""
        return None

    # Size. `forces` is the one piece that is being priced, or none. No price may fall as `by` grows.

    def plain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        """Its plain measure, in stands: how many it touches, by how much, for how long."""
        if self.changes_pieces:
            return prices.DISORDER * sum(force.stands for force in forces)
        changes = self.adjustments(effect)
        return sum(forecast.plain_worth_of(each, effect, force) for each in changes for force in forces)

    def on_table(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        """What it does for `forecast.side` as the table stands, in stands."""
        return self.gain(forecast, effect, forces)

    def priced_as(self, forecast: Forecast, effect: Effect) -> list[Effect]:
        """The simpler effects that it amounts to."""
        return [effect]

    def is_priced_by_piece(self, effect: Effect) -> bool:
        return self.subject == "troops"

    def on_one(self, effect: Effect, force: Force) -> Effect:
        """As it falls on one piece, spelt so that like effects compare equal."""
        return effect

    def adds_up(self, effect: Effect) -> bool:
        """Whether two of it are the same as one with the sum of their `by`."""
        return bool(effect.by) and all(each.how == "add" for each in self.adjustments(effect))

    def inches(self, forecast: Forecast, effect: Effect, force: Force) -> float:
        """How much further it lets a piece go in one turn."""
        moves = [each for each in self.adjustments(effect) if each.what == "move"]
        extra = forecast.march(force) * sum(each.how == "extra" for each in moves)
        return extra + sum(max(each.by, 0) for each in moves if each.how == "add")

    def takes_whole(self, effect: Effect, force: Force) -> bool:
        """Whether the piece's side loses it altogether."""
        return False

    def stupid_because(self, forecast: Forecast, effect: Effect) -> Iterator[str]:
        """Why it is stupid, whatever its size."""
        return iter(())

    def milder(self, forecast: Forecast, effect: Effect) -> Iterator[Effect]:
        """The same thing, but less of it."""
        if self.adds_up(effect):
            by = math.ceil(abs(effect.by))
            less = sorted(each for each in {by - 1, by // 2, *range(1, 6)} if 0 < each < by)
            yield from (effect.but(by=math.copysign(each, effect.by)) for each in less)

    def theme_of(self, effect: Effect) -> Theme | None:
        return self.theme or next((_THEMES.get(each.what) for each in self.adjustments(effect)), None)

    def shortfalls(self, forecast: Forecast, effect: Effect) -> Iterator[str]:
        """What it would not do, as far as the whole table knows."""
        forces, view = forecast.falls_on(effect), forecast.view
        if not self.matters(view, effect):
            yield "Under these rules it would change nothing."
        elif self.subject == "troops" and not forces:
            yield "It falls on nobody as things stand."
        elif self.subject == "troops":
            if idle := [each.piece.name for each in forces if not self.matters_to(view, each.piece, effect)]:
                yield f"It would not change {listed(idle)}."
            if self.passes_over_counters(effect) and any(isinstance(each.piece, Counter) for each in forces):
                yield "It passes over counters, or it would tell what they hold."
        if self.adjustments(effect) and not any(forecast.turns(each.id, None) for each in view.sides):
            yield "No turn is left in which it could matter."

    def passes_over_counters(self, effect: Effect) -> bool:
        """Where acting on some counters and not others would tell what they hold."""
        return (
            self.changes_pieces and self.whole_units and bool(effect.target.type or effect.only_if_disordered)
        )

    # Bots

    def gain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        """What it is expected to gain for `forecast.side`, in stands. `forces` are those that it falls on."""
        if self.changes_pieces:
            stands = sum(forecast.sign(each.side) * each.stands * each.real for each in forces)
            return prices.DISORDER * (stands if self.helps else -stands)
        return sum(forecast.worth_of(each, effect.lasts, forces) for each in self.adjustments(effect))

    def openings(self, forecast: Forecast) -> Iterator[tuple[str, Piece, Effect]]:
        """What the veteran tries besides the library: each with its words, and the piece that is their `TARGET`."""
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


def kind_of(effect: Change | str) -> EffectKind:
    return cast(EffectKind, kind_named(effect if isinstance(effect, str) else effect.kind))


def all_kinds() -> list[EffectKind]:
    return [kind_of(name) for name in names_in_order()]
