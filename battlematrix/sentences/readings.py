"""A reading: events from the library, aimed as far as the sentence says, and finished by pointing."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from battlematrix.battle.actions import Argue
from battlematrix.battle.arguing.effect_model import Effect, Target
from battlematrix.battle.arguing.ready_made import Aim, circle, effects_on, nearest_feature, timing_of
from battlematrix.battle.effects import kind_of
from battlematrix.battle.pieces import Piece
from battlematrix.battle.triggers.words import effect_words, timing_words
from battlematrix.battle.view import View
from battlematrix.content.argument_rules import ReadyMade
from battlematrix.content.base_model import Point
from battlematrix.content.timing import Timing, When
from battlematrix.engine.seats import UMPIRE
from battlematrix.errors import Refused
from battlematrix.geometry.paths import between

Missing = Literal["unit", "place", "feature", "trigger"]
"""What has still to be pointed at. `trigger` is the place that troops must enter to set it off."""

MOST_READINGS = 3
TRIGGER_RADIUS = 3
_REACH = 3
"""How far from a feature a player may point, in inches."""


@dataclass(frozen=True)
class Part:
    """One event of a reading, with the sentence's numbers in it."""

    key: str
    event: ReadyMade
    aim: Aim
    missing: Missing | None = None
    """The aim is then as near as the sentence came, such as a side instead of a unit."""
    goal: Point | None = None
    """Where the troops shoot or go."""
    has_numbers: bool = False
    """The sentence gave its size or its duration."""


@dataclass(frozen=True)
class Reading:
    side: str
    """Whose argument it would be, or `umpire`."""
    parts: tuple[Part, ...]
    when: When | None = None
    """As the sentence gave it."""
    needs_trigger: bool = False
    own: str | None = None
    """The key of the side's own argument that it is."""

    @property
    def name(self) -> str:
        return ", and ".join(dict.fromkeys(each.event.name for each in self.parts))

    @property
    def missing(self) -> Missing | None:
        """What to ask for next. With nothing, the argument is whole."""
        last: Missing | None = "trigger" if self.needs_trigger else None
        return next((each.missing for each in self.parts if each.missing), last)

    @property
    def question(self) -> str:
        """What is missing, in words."""
        part = next((each for each in self.parts if each.missing), self.parts[0])
        whom = {"friend": "one of your units", "enemy": "an enemy unit"} if self.side != UMPIRE else {}
        said = part.aim.troops and part.aim.troops.side
        about = ("friend" if said == self.side else "enemy") if said else part.event.about
        return {
            None: "",
            "unit": f"Point at {whom.get(about, 'a unit')}.",
            "place": "Point at the place.",
            "feature": f"Point at the {_terrain_words(part.event)}.",
            "trigger": "Point at the place that sets it off.",
        }[self.missing]

    def effects(self, view: View) -> tuple[Effect, ...]:
        """Where two events do the same thing to the same troops, the first counts."""
        effects: dict[object, Effect] = {}
        for part in self.parts:
            for each in effects_on(view, self.side, part.event, part.aim):
                each = _towards(each, part)
                effects.setdefault((each.kind, each.what, each.target, each.feature), each)
        return tuple(effects.values())

    def timing(self, view: View) -> Timing:
        """The sentence's `when`, or else an event's own."""
        timing = Timing()
        for part in (each for each in self.parts if each.event.when):
            timing = timing_of(view, self.side, part.event, Argue(at=part.aim.at))
        return timing.but(when=self.when) if self.when else timing

    def lines(self, view: View) -> list[str]:
        """What it does, in words: when, each effect, and any question."""
        timing, lines = self.timing(view), []
        if timing.when and not self.needs_trigger:
            lines.append(timing_words(view, timing))
        for each in self.effects(view):
            is_aimed = self.missing in (None, "trigger") and all(map(view.find, each.target.pieces))
            if is_aimed:
                lines.append(effect_words(view, each, timing.when))
            elif each.what or each.subject != "ground":
                words = kind_of(each).words(each)
                lines.append(words[:1].upper() + words[1:])
        return [*lines, self.question] if self.missing else lines

    def argument(self, view: View, text: str = "") -> Argue:
        """Without its cards. The umpire's `Decree` takes the same effects and timing."""
        if self.own:
            aim = self.parts[0].aim
            about = aim.troops.pieces[0] if aim.troops else None
            return Argue(text=text, ready_made=self.own, about=about, at=aim.at)
        return Argue(text=text, effects=self.effects(view), **vars(self.timing(view)))

    def pointed(self, view: View, at: Point, piece: Piece | None = None) -> "Reading":
        """With what was missing, or else with its first event aimed afresh. Raises `Refused` if that will not do."""
        view.field.check_holds(at)
        if self.missing == "trigger":
            when = (self.when or When()).but(enters=circle(at, TRIGGER_RADIUS))
            return replace(self, when=when, needs_trigger=False)
        first = next((each for each in self.parts if each.missing), self.parts[0])
        alike = [
            each
            for each in self.parts
            if (each.missing, each.aim.troops) == (first.missing, first.aim.troops)
        ]
        parts = (_pointed(view, each, at, piece) if each in alike else each for each in self.parts)
        return replace(self, parts=tuple(parts))


def _terrain_words(event: ReadyMade) -> str:
    return " or ".join(event.terrain[:2]).replace("-", " ") or "terrain"


def _towards(effect: Effect, part: Part) -> Effect:
    """A volley is aimed at the goal, and an advance goes its distance towards it."""
    start, goal = part.aim.at, part.goal
    if not (goal and kind_of(effect).may_name_a_place) or effect.by > 0:
        return effect
    if not effect.by:
        return effect.but(at=goal)
    if not start or len(effect.target.pieces) != 1:
        return effect
    x, y = between(start, goal, -effect.by / max(math.dist(start, goal), -effect.by))
    return effect.but(at=(round(x, 2), round(y, 2)))


def _pointed(view: View, part: Part, at: Point, piece: Piece | None) -> Part:
    event = part.event
    if part.missing != "feature" and is_about_troops(event):
        if piece is None:
            raise Refused("Point at a unit or a counter.")
        feature = part.aim.feature or nearest_feature(view, event, piece.centre)
        return aimed(part, Aim(Target(pieces=(piece.id,)), piece.centre, feature=feature))
    if event.about == "everyone":
        return part
    feature = nearest_feature(view, event, at, _REACH)
    if needs_feature(event) and not feature:
        raise Refused(f"There is no {_terrain_words(event)} there.")
    troops = part.aim.troops if event.about != "place" else None
    return aimed(part, Aim(troops, at, feature=feature))


def is_about_troops(event: ReadyMade) -> bool:
    return event.about in ("friend", "enemy")


def subjects_of(event: ReadyMade) -> set[str]:
    return {kind_of(each).subject for each in event.effects}


def needs_feature(event: ReadyMade) -> bool:
    """Whether it removes terrain, or changes what troops stand on."""
    ground = [each for each in event.effects if kind_of(each).subject == "ground"]
    return any(not each.what or (event.terrain and is_about_troops(event)) for each in ground)


def aimed(part: Part, aim: Aim, sure: bool = True) -> Part:
    """With this aim, and whatever that leaves missing. It is not `sure` of troops that are only roughly known."""
    event = part.event
    missing: Missing | None = None
    draws = not subjects_of(event).isdisjoint(("ground", "place"))
    if is_about_troops(event) and not (sure and (aim.troops or aim.at) and (aim.at or not draws)):
        missing = "unit"
    elif needs_feature(event) and not aim.feature:
        missing = "feature"
    elif event.about in ("place", "own-zone") and not aim.at and (draws or not (sure and aim.troops)):
        missing = "place"
    return replace(part, aim=aim, missing=missing)


def unaimed(side: str, key: str, event: ReadyMade) -> Reading:
    """An event that was picked from the library, with everything still to be pointed at."""
    return Reading(side, (aimed(Part(key, event.but(said_as=()), Aim()), Aim()),))
