"""Draws new terrain, or changes, grows, moves or removes a feature."""

import math
from collections.abc import Iterator, Sequence
from itertools import compress, pairwise
from typing import Any

from battlematrix.battle.arguing import prices
from battlematrix.battle.arguing.detours import closes_ground, detours, outline_of, touches
from battlematrix.battle.arguing.effect_checks import check_near_table, one_of
from battlematrix.battle.arguing.effect_model import Effect, Ground, InForce, Target
from battlematrix.battle.arguing.forces import Force
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.effects import Adjustment, Change, EffectKind, Row
from battlematrix.battle.pieces import Piece
from battlematrix.battle.state import Battle
from battlematrix.battle.view import View
from battlematrix.battle.words import inches, listed, spaced
from battlematrix.content.argument_rules import Theme
from battlematrix.content.base_model import Point
from battlematrix.content.field_annotations import Vocabulary
from battlematrix.content.ruleset import Cover, Ruleset
from battlematrix.content.scenario import Feature
from battlematrix.content.timing import When
from battlematrix.errors import Refused
from battlematrix.geometry.bases import crossings
from battlematrix.geometry.bounding_boxes import bounds
from battlematrix.geometry.growing import grown, strip_round

_WAYS = {(0, -1): "up the table", (1, 0): "to the right", (0, 1): "down the table", (-1, 0): "to the left"}


class Terrain(EffectKind):
    title, order, subject = "Change the terrain", 10, "ground"
    start, least = {"what": "smoke", "lasts": 1}, -12
    needs = (("feature", "area", "line", "when.enters"), ("what", "feature", "when.enters"))

    def vocabulary(self, what: str) -> Vocabulary | None:
        return "kind of terrain" if what else None

    def words(self, effect: Change) -> str:
        return f"new {spaced(effect.what)}{f', which {_growth(effect.by)}' if effect.by else ''}"

    def words_in(self, view: View, effect: Effect) -> str:
        deeds = [_growth(effect.by)] * bool(effect.by)
        deeds += [f"drifts {inches(math.hypot(*effect.drift))}"] if effect.drift else []
        if not effect.feature and effect.what:
            return f"New {spaced(effect.what)}{f', which {listed(deeds)}' if deeds else ''}"
        old = next(map(view.field.feature, view.field.features_called(effect.feature)), None)
        name = old and (old.name or (f"The {spaced(old.kind)}" if old.kind != effect.what else ""))
        deeds = [f"becomes {spaced(effect.what)}"] * bool(effect.what) + deeds
        return f"{name or 'Terrain'} {listed(deeds or ['is removed'])}"

    def words_so_far(self, view: View, effect: Effect) -> str:
        deeds = [f"{'grown' if effect.by > 0 else 'shrunk'} by {inches(abs(effect.by))}"] * bool(effect.by)
        deeds += [f"drifted {inches(math.hypot(*effect.drift))}"] if effect.drift else []
        if not effect.what or not deeds:
            return self.words_in(view, effect)
        return f"The {spaced(effect.what)} has {listed(deeds)}"

    def form(self, view: View, side: str, effect: Effect) -> list[Row]:
        drifts: dict[Point | None, str] = {None: "nowhere"}
        drifts |= {
            (dx * far, dy * far): f"{inches(far)} {way}" for far in (3, 6) for (dx, dy), way in _WAYS.items()
        }
        drifts |= {effect.drift: "as given"} if effect.drift not in drifts else {}
        kinds = {each: spaced(each) for each in view.rules.terrain}
        return [Row("what", "Kind", kinds), Row("drift", "It drifts", drifts)]

    def amount(self, effect: Effect) -> str:
        return f"It {_growth(effect.by)}" if effect.by else "It does not grow"

    def follows_from(self, view: View, effect: Effect, field: str) -> dict[str, Any]:
        """Smoke blows away. A trench, or a blown bridge, stays."""
        kind = view.rules.terrain.get(effect.what)
        return (
            {"lasts": 1 if kind and "smoke" in (effect.what, kind.look) else None} if field == "what" else {}
        )

    def check(self, view: View, side: str, effect: Effect, secret: bool) -> Effect:
        area, line = effect.target.area, effect.line
        effect = effect.but(drift=effect.drift if any(effect.drift or ()) else None)
        if effect.feature:
            if (old := view.field.feature(effect.feature)) is None:
                raise Refused("There is no such piece of terrain.")
            area, line = old.area, old.line
            if not effect.what:
                return effect
        one_of(effect.what, view.rules.terrain, "Choose a kind of terrain, or a piece of it to remove.")
        if bool(area) == bool(line):
            raise Refused(f"Draw the {spaced(effect.what)} on the table.")
        if view.rules.terrain[effect.what].shape == ("line" if area else "area"):
            raise Refused(f"A {spaced(effect.what)} has to be {'a line' if area else 'an area'}.")
        if line and not effect.feature:
            check_near_table(view, line)
            if all(math.dist(line[0], point) < 0.1 for point in line):
                raise Refused(f"Draw the {spaced(effect.what)} on the table.")
        return effect

    def change_ground(self, ground: Ground, force: InForce) -> None:
        effect, key = force.effect, force.effect.feature or force.id
        if new := _afterwards(ground.rules, effect, ground.features.get(key), force.name):
            ground.features[key], ground.changed_by[key] = new, force.name
        else:
            ground.features.pop(key, None)

    def aimed(self, view: View, effect: Effect, when: When, pieces: Sequence[Piece]) -> list[Effect]:
        """With no feature or outline of its own, it changes the ground that was entered."""
        if effect.target.area or effect.line:
            return [effect]
        if not effect.feature and isinstance(when.enters, tuple):
            return [effect.but(target=Target(area=when.enters))]
        return [effect.but(feature=key) for key in view.field.features_called(effect.feature or when.enters)]

    def built_up(self, effect: Effect, firings: float) -> Effect | None:
        """Terrain that is new, or of a new kind, starts to spread at the second firing."""
        if not _moves(effect):
            return None
        times = firings - bool(effect.what)
        drift = effect.drift and times and (effect.drift[0] * times, effect.drift[1] * times)
        return effect.but(by=effect.by * times, drift=drift or None)

    def priced_as(self, forecast: Forecast, effect: Effect) -> list[Effect]:
        """Terrain that moves is new where it ends, and gone from where it was unless it has only grown."""
        if not _moves(effect):
            return [effect]
        old, still = forecast.view.field.feature(effect.feature), effect.but(by=0, drift=None)
        only_grows = not effect.what and not effect.drift and effect.by > 0
        parts = [] if only_grows or not old else [still.but(what="")]
        if new := _afterwards(forecast.rules, effect, old, ""):
            area = new.area or strip_round(new.line, new.width or 0)
            parts.append(
                still.but(what=new.kind, feature="", target=Target(area=area), line=() if area else new.line)
            )
        return parts

    def is_obsolete(self, battle: Battle, effect: Effect) -> bool:
        return effect.feature not in ("", *battle.base.feature_ids, *battle.effects)

    def gain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        old, kind = forecast.view.field.feature(effect.feature), forecast.rules.terrain.get(effect.what)
        outline = outline_of(forecast, effect)
        if not outline or not forecast.shooting:
            return 0
        box = bounds(outline)
        if kind and kind.sight != "clear" and (kind.sight == "blocks" or forecast.wary):
            starts, ends = zip(*((shot.firer.at, shot.target.at) for shot in forecast.shooting), strict=True)
            blocked = compress(forecast.shooting, crossings(starts, ends, [box])[:, 0])
            # A price takes nothing off for its maker's own shots.
            counted = (shot for shot in blocked if not forecast.wary or shot.firer.side != forecast.side)
            return forecast.shelter(effect.lasts, counted, lambda shot: 0)
        cover: Cover = kind.cover if kind else "none"
        sheltered = (
            shot
            for shot in forecast.shooting
            if abs(shot.target.at[0] - box.x) <= box.width / 2 + 1
            if abs(shot.target.at[1] - box.y) <= box.depth / 2 + 1
            if not forecast.wary or (shot.target.side == forecast.side) == (cover != "none")
            if old or (cover != "none" and shot.cover != "hard")
        )
        return forecast.shelter(
            effect.lasts, sheltered, lambda shot: shot._replace(cover=cover).kills(forecast.rules)
        )

    def plain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        """Its extent, and the stands on it or beside it."""
        if not (outline := outline_of(forecast, effect)):
            return 0
        box, old = bounds(outline), forecast.view.field.feature(effect.feature)
        is_line = bool(old.line if old else effect.line)
        extent = 2 * sum(math.dist(*pair) for pair in pairwise(outline)) if is_line else box.width * box.depth
        beside = sum(force.stands for force in forecast.forces if forecast.is_within(force, outline, 1))
        turns = min(forecast.plain_turns(forecast.side, effect.lasts), prices.GROUND_TURNS)
        return (prices.SQUARE_INCH * extent + prices.GROUND * beside) * turns

    def on_table(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        """Slow or closed ground also holds up the enemy. Closed ground takes the objectives that it touches."""
        worth, outline = self.gain(forecast, effect, forces), outline_of(forecast, effect)
        kind, closes = forecast.rules.terrain.get(effect.what), closes_ground(forecast, effect)
        if not outline or not (closes or (kind and kind.move_cost > 1)):
            return worth
        halt = Adjustment("ban", "move")
        for force, share in detours(forecast, effect, outline, closes):
            held_up = forecast.worth_of(halt, effect.lasts, [force]) if share else 0
            worth += share * max(forecast.plain_worth_of(halt, effect, force), held_up)
            if closes and forecast.is_within(force, outline, 1):
                worth += forecast.ground_won([force._replace(carried=-forecast.march(force))])
        # An objective that is cleared with two rounds to spare can still be taken.
        if not closes or (effect.lasts or math.inf) < forecast.view.rounds - forecast.view.round - 1:
            return worth
        touched = (goal for goal in forecast.view.objectives if touches(forecast, outline, goal.at))
        return worth + forecast.worth_of_points(sum(goal.points for goal in touched))

    def milder(self, forecast: Forecast, effect: Effect) -> Iterator[Effect]:
        """The same shape about the same middle, but smaller. A trench that is dug for a unit has to hold it."""
        drawn = () if effect.feature or effect.target.pieces else effect.target.area or effect.line
        if drawn and max((box := bounds(drawn)).width, box.depth) > forecast.rules.distances.objective:
            for share in (0.75, 0.5):
                less = tuple(
                    (round(box.x + (x - box.x) * share, 2), round(box.y + (y - box.y) * share, 2))
                    for x, y in drawn
                )
                yield effect.but(line=less) if effect.line else effect.but(target=Target(area=less))

    def theme_of(self, effect: Effect) -> Theme:
        return "sight" if effect.what == "smoke" else "ground"

    def matters(self, view: View, effect: Effect) -> bool:
        # Cover is worth nothing where every shot needs the same and nobody ducks.
        rules, kind = view.rules, view.rules.terrain.get(effect.what)
        return kind.cover == "none" or rules.ducking or rules.to_hit == "matrix" if kind else not effect.what


def _growth(by: float) -> str:
    return f"{'grows' if by > 0 else 'shrinks'} by {inches(abs(by))}"


def _moves(effect: Effect) -> bool:
    return bool(effect.by or effect.drift)


def _afterwards(rules: Ruleset, effect: Effect, old: Feature | None, name: str) -> Feature | None:
    """What an effect makes of a feature, or makes anew. None if nothing is left."""
    if not effect.feature:
        new = Feature(kind=effect.what, name=name, area=effect.target.area, line=effect.line)
    elif old and effect.what:
        new = Feature(kind=effect.what, name=old.name, area=old.area, line=old.line, width=old.width)
    elif old and _moves(effect):
        new = old
    else:
        return None
    if effect.drift:
        dx, dy = effect.drift
        area, line = (
            tuple((round(x + dx, 2), round(y + dy, 2)) for x, y in each) for each in (new.area, new.line)
        )
        new = new.but(area=area, line=line)
    if not effect.by:
        return new
    if new.area:
        return new.but(area=area) if (area := grown(new.area, effect.by)) else None
    width = (new.width or rules.terrain[new.kind].width) + 2 * effect.by
    return new.but(width=width) if width > 0 else None
