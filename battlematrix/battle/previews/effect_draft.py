"""A draft of one effect: what it does, its target, and how long it lasts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from battlematrix.battle.arguing.effect_checks import checked_effect
from battlematrix.battle.arguing.effect_model import Effect, Target
from battlematrix.battle.board import Field
from battlematrix.battle.effects import Row, all_kinds, kind_of
from battlematrix.battle.previews.piece_descriptions import Pointed
from battlematrix.battle.view import View
from battlematrix.battle.words import spaced
from battlematrix.content.base_model import Model, Point
from battlematrix.errors import Refused
from battlematrix.geometry.polylines import distance_to

KINDS = {kind.name: (kind.title, kind.start) for kind in all_kinds()}
"""Each kind's title, and how it starts out."""

Aim = Literal["pieces", "stand", "area", "type", "side", "everyone"]
_AIMS: dict[Aim, str] = {
    "pieces": "Units",
    "stand": "A stand",
    "area": "An area",
    "type": "A troop type",
    "side": "A side",
    "everyone": "Everyone",
}


@dataclass(frozen=True)
class FieldOptions:
    name: str
    """What is being chosen, such as `what` or `lasts`."""
    caption: str
    options: Mapping[Any, str]
    now: object
    pick: Callable[[Any], object]


class DraftState(Model):
    """All that a draft remembers."""

    effect: Effect
    aim: Aim = "pieces"
    existing: bool = False
    """Whether it changes terrain that is there, rather than drawing more."""
    chosen: tuple[str, ...] = ()
    """`lasts` and `by`, once the player has set them. Until then they follow the other choices."""


class EffectDraft:
    def __init__(self, view: View, side: str, secret: bool, begun: DraftState | Effect | str) -> None:
        """Goes on with a draft, changes an effect, or starts a new one of a kind."""
        self.view, self._side, self._secret = view, side, secret
        if isinstance(begun, str):
            begun = DraftState(effect=kind_of(begun).new(view, side))
        elif isinstance(begun, Effect):
            aim = _aim_of(begun.target)
            begun = DraftState(effect=begun, aim=aim, existing=bool(begun.feature), chosen=("lasts", "by"))
        self.effect, self._aim = begun.effect, begun.aim
        self._existing, self._chosen = begun.existing, begun.chosen
        self._kind = kind = kind_of(self.effect)
        self.title, self.invitation, self._aimed = kind.title, kind.text_caption, kind.subject == "troops"
        self.picks_rule, self.is_only_words = kind.subject == "rules", kind.subject == "nothing"

    @property
    def state(self) -> DraftState:
        return DraftState(effect=self.effect, aim=self._aim, existing=self._existing, chosen=self._chosen)

    @property
    def drawing(self) -> bool:
        """Whether it wants an outline."""
        return not self._existing if self._kind.subject == "ground" else self._aimed and self._aim == "area"

    @property
    def on_the_table(self) -> bool:
        """Whether there is anything of it to mark yet."""
        return self.effect.target != Target() or self._kind.subject in ("ground", "place")

    @property
    def amount(self) -> str:
        return self._kind.amount(self.effect)

    def finished(self) -> Effect:
        """Raises `Refused` with what is wrong or missing."""
        target = self.effect.target
        if self._aimed and self._aim in ("pieces", "stand", "area") and not (target.pieces or target.area):
            raise Refused(
                "Draw the area on the table." if self._aim == "area" else f"Pick {self._kind.its_troops}."
            )
        if 0 < len(target.area) < 3:
            raise Refused("Mark more corners.")
        return checked_effect(self.view, self._side, self.effect, self._secret)

    def advice(self, verb: str) -> str:
        """`verb` is how a player points: "click" or "tap"."""
        if self._kind.subject == "place":
            return f"{verb.capitalize()} where they arrive."
        if self.drawing:
            return f"Drag it out on the table, or {verb} its corners one by one."
        if self._existing:
            return f"{verb.capitalize()} the piece of terrain."
        if self._aims_at_an_enemy:
            return f"{verb.capitalize()} the firer. To choose its target, then {verb} an enemy."
        if self._kind.may_name_a_place:
            return f"{verb.capitalize()} the troops. To send one piece to a place, then {verb} that place."
        picking = self._aim in ("pieces", "stand") and self._aimed
        return f"{verb.capitalize()} {self._kind.its_troops}." if picking else ""

    def details(self) -> list[FieldOptions]:
        """The options for what the effect does."""
        rows = self._kind.form(self.view, self._side, self.effect)
        if self._existing:
            rows[0] = Row(
                "what",
                "It becomes",
                {"": "as it is" if self.effect.by or self.effect.drift else "nothing", **rows[0].options},
            )
        choices = [self._choice(*row) for row in rows]
        if self._kind.subject == "ground":
            modes = {False: "Draw new terrain", True: "Change what is there"}
            mode = FieldOptions("existing", "New or old", modes, self._existing, self._use_existing)
            return [mode, *choices]
        return choices

    def scope(self, set_off_by_troops: bool = False) -> list[FieldOptions]:
        """The options for its target and duration."""
        view, aims = self.view, _AIMS | ({"everyone": "Whoever sets it off"} if set_off_by_troops else {})
        choices = [FieldOptions("aim", "It falls on", aims, self._aim, self._aim_at)] if self._aimed else []
        if self._aimed and self._aim == "type":
            types = {each: spaced(each) for each in view.rules.troops}
            choices.append(self._choice("type", "Type", types))
        if self._aimed and self._aim in ("type", "side", "area"):
            sides: dict[str | None, str] = {} if self._aim == "side" else {None: "Any side"}
            sides |= {side.id: side.name for side in view.sides}
            choices.append(self._choice("side", "Side", sides))
        if self._kind.may_last and not self.is_only_words:
            lingers = self._kind.lingers(self.effect)
            spans = {1: "1", 2: "2", 3: "3", 5: "5", None: "Until cancelled" if lingers else "For good"}
            choices.append(self._choice("lasts", "Turns or rounds", spans))
        return choices

    def aim_at_whoever_sets_it_off(self) -> None:
        """Where a new effect starts in a trigger that troops set off, unless it is a help to its maker."""
        if self._aimed and not self._kind.helps:
            self._aim_at("everyone")

    def point_at(self, point: Point, pointed: Pointed | None) -> None:
        effect, point, (piece, stand) = self.effect, rounded(point), pointed or (None, None)
        if self._kind.subject == "place":
            self._set(at=point)
        elif self.drawing:
            self._outline((*(effect.line or effect.target.area), point))
        elif self._existing:
            self._set(feature=feature_at(self.view.field, point))
        elif piece and self._aim == "stand":
            self._set(target=Target(pieces=(piece.id,), stand=stand))
        elif (
            piece and self._aims_at_an_enemy and self._kind.owner(self.view, effect) not in (None, piece.side)
        ):
            self._set(at=rounded(piece.bases[0].centre))
        elif piece and self._aimed:
            chosen = effect.target.pieces if self._aim == "pieces" else ()
            others = tuple(each for each in chosen if each != piece.id)
            self._aim = "pieces"
            self._set(target=Target(pieces=others if piece.id in chosen else (*chosen, piece.id)), at=None)
        elif self._kind.may_name_a_place:
            self._set(at=point)

    def stretch(self, start: Point, end: Point) -> None:
        box = box_between(start, end)
        self._outline(box[::2] if self._is_line else box)

    def drop_corner(self) -> None:
        self._outline((self.effect.line or self.effect.target.area)[:-1])

    def name(self, text: str) -> None:
        self._choose("value", text)

    def change_rule(self, path: str, text: str) -> None:
        self._set(what=path, value=text)

    def step(self, by: int) -> None:
        """Steps the amount up or down, skipping zero."""
        amount, least = self.effect.by + by, self._kind.least
        self._choose("by", (amount or by) if least is None else max(amount, least))
        if self._kind.may_name_a_place:
            self._set(at=None)

    @property
    def _aims_at_an_enemy(self) -> bool:
        """Its troops are its maker's own, and its place is where they shoot."""
        return self._kind.may_name_a_place and self._kind.helps

    @property
    def _is_line(self) -> bool:
        kind = self.view.rules.terrain.get(self.effect.what)
        return self._kind.subject == "ground" and kind is not None and kind.shape == "line"

    def _choice(self, name: str, caption: str, options: Mapping[Any, str]) -> FieldOptions:
        now = getattr(self.effect.target if name in Target.model_fields else self.effect, name)
        return FieldOptions(name, caption, options, now, partial(self._choose, name))

    def _choose(self, name: str, value: object) -> None:
        outline = self.effect.line or self.effect.target.area
        (self._retarget if name in Target.model_fields else self._set)(**{name: value})
        if name in ("lasts", "by") and name not in self._chosen:
            self._chosen += (name,)
        following = self._kind.follows_from(self.view, self.effect, name)
        self._set(**{key: each for key, each in following.items() if key not in self._chosen})
        if name == "what" and self.drawing:
            self._outline(outline)

    def _aim_at(self, aim: Aim) -> None:
        view, self._aim = self.view, aim
        side = min(view.sides, key=lambda each: (each.id == self._side) != self._kind.helps).id
        targets = {"type": Target(type=next(iter(view.rules.troops))), "side": Target(side=side)}
        self._set(target=targets.get(aim, Target()), at=None)

    def _use_existing(self, existing: bool) -> None:
        self._existing = existing
        self._set(target=Target(), line=(), feature="")
        self._choose("what", "" if existing else self._kind.start["what"])

    def _outline(self, points: tuple[Point, ...]) -> None:
        self._retarget(area=() if self._is_line else points)
        self._set(line=points if self._is_line else ())

    def _retarget(self, **changes: object) -> None:
        self._set(target=self.effect.target.but(**changes))

    def _set(self, **changes: object) -> None:
        self.effect = self.effect.but(**changes)


def _aim_of(target: Target) -> Aim:
    given: list[tuple[object, Aim]] = [
        (target.stand, "stand"),
        (target.area, "area"),
        (target.type, "type"),
        (target.side, "side"),
        (target.pieces, "pieces"),
    ]
    return next((aim for value, aim in given if value), "everyone")


def rounded(point: Point) -> Point:
    return (round(point[0], 2), round(point[1], 2))


def feature_at(field: Field, point: Point) -> str:
    """The smallest feature at a point, so that a bridge is picked before its river."""
    found = []
    for name, feature in zip(field.feature_ids, field.features, strict=True):
        reach = max(feature.width or field.rules.terrain[feature.kind].width, 1) / 2
        in_area = feature.area and Target(area=feature.area).holds(point)
        if in_area or (not feature.area and distance_to(feature.line, False, point) <= reach):
            xs, ys = zip(*(feature.area or feature.line), strict=True)
            found.append((max(xs) - min(xs) + max(ys) - min(ys), name))
    return min(found, default=(0, ""))[1]


def box_between(start: Point, end: Point) -> tuple[Point, ...]:
    (x, y), (u, v) = rounded(start), rounded(end)
    return ((x, y), (u, y), (u, v), (x, v))
