"""The events that a bot could argue, and where it tries each."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import NamedTuple

from battlematrix.battle.arguing.effect_model import Effect, Target
from battlematrix.battle.arguing.forces import Force
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.arguing.library import library
from battlematrix.battle.arguing.ready_made import Aim, effects_on, nearest_feature
from battlematrix.battle.effects import kind_of
from battlematrix.battle.pieces import Piece, Unit, middle
from battlematrix.content.argument_rules import ReadyMade
from battlematrix.content.base_model import Point
from battlematrix.content.ruleset import Ruleset
from battlematrix.geometry.bounding_boxes import bounds

_GRID_STEPS = 8
_SHOTS = 2
_SAMPLED = 4
"""How many of the library's events that are slow to weigh are tried at a time."""


@dataclass(eq=False)
class Idea:
    """Events that have the same effects, so that they are weighed once."""

    events: dict[str, ReadyMade]
    is_ready_made: bool
    """Whether any of them is the ruleset's own."""
    on_piece: dict[tuple[str, str], tuple[Effect, ...]] = field(default_factory=dict)
    """Its effects, by the side that argues and the piece's id, where they depend on nothing else."""

    def __post_init__(self) -> None:
        self.model = min(self.events.values(), key=lambda each: each.only_if_disordered)
        self.only_on_troops = all(kind_of(each).subject == "troops" for each in self.model.effects)
        self.needs_disorder = any(each.only_if_disordered for each in self.events.values())
        self.reveals = any(each.what == "revealed" for each in self.model.effects)
        self._moves = any(
            kind_of(each).theme_of(Effect(**vars(each))) == "movement" for each in self.model.effects
        )

    def is_slow(self, last_round: bool) -> bool:
        """To weigh, for what it is likely to gain. A march matters most in the last round."""
        return self.model.about not in ("friend", "enemy") or (self._moves and not last_round)


class Candidate(NamedTuple):
    idea: Idea
    about: Piece | None
    at: Point | None
    effects: tuple[Effect, ...]


_kept: list[tuple[Ruleset, list[Idea]]] = []


def ideas_under(rules: Ruleset) -> list[Idea]:
    """Kept from game to game. They hold nothing that is not public."""
    if _kept and (_kept[0][0] is rules or _kept[0][0] == rules):
        _kept[0] = (rules, _kept[0][1])
    else:
        alike: defaultdict[object, dict[str, ReadyMade]] = defaultdict(dict)
        # A forecast cannot tell when a trigger will fire.
        for key, event in (pair for pair in library(rules).items() if pair[1].when is None):
            terrain = event.terrain * any(kind_of(each).subject == "ground" for each in event.effects)
            alike[event.about, event.effects, event.radius, terrain][key] = event
        ideas = [Idea(events, not events.keys().isdisjoint(rules.ready_made)) for events in alike.values()]
        _kept[:] = [(rules, [idea for idea in ideas if idea.model.effects])]
    return _kept[0][1]


def candidates(
    forecast: Forecast, chance: Random, inventive: bool, only: Collection[str] = ()
) -> Iterator[Candidate]:
    """The ready-made events on every unit. If `inventive`, also the library's on those in the heaviest fire.

    `only` keeps to those units, and to the events that their Disorder allows.
    """
    view, side = forecast.view, forecast.side
    ideas = [
        i for i in ideas_under(view.rules) if (i.needs_disorder if only else i.is_ready_made or inventive)
    ]
    seen = [f for f in forecast.forces if isinstance(f.piece, Unit) and (not only or f.piece.id in only)]
    engaged = _in_the_heaviest_fire(forecast) if inventive and not only else []
    feared = [] if only else forecast.counters_to_fear()
    # In the last round a counter beside an objective matters as much as troops in plain sight.
    last = view.round == view.rounds
    seen += feared[:3] * last
    slow = [idea for idea in ideas if idea.is_slow(last) and not idea.is_ready_made]
    skipped = set(chance.sample(slow, max(len(slow) - _SAMPLED, 0)))
    for idea in (idea for idea in ideas if idea not in skipped):
        if idea.model.about in ("friend", "enemy"):
            yield from _on_pieces(
                forecast, idea, feared[:1] if idea.reveals else seen if idea.is_ready_made else engaged
            )
            continue
        for about, at in () if only else _places(forecast, idea.model):
            feature = nearest_feature(view, idea.model, at, idea.model.radius) if at else ""
            if feature or not idea.model.terrain:
                yield Candidate(
                    idea, about, at, effects_on(view, side, idea.model, Aim(at=at, feature=feature))
                )


def _in_the_heaviest_fire(forecast: Forecast) -> list[Force]:
    """The firers and targets of each side's best clear shots."""
    shots = sorted(
        (s for s in forecast.shooting if s.share == 1), key=lambda shot: -shot.kills(forecast.rules)
    )
    ours = [shot for shot in shots if shot.firer.side == forecast.side][:_SHOTS]
    theirs = [shot for shot in shots if shot.firer.side != forecast.side][:_SHOTS]
    return list({f.piece.id: f for shot in (*ours, *theirs) for f in (shot.firer, shot.target)}.values())


def own_aims(forecast: Forecast, event: ReadyMade) -> Iterator[tuple[Piece | None, Point | None]]:
    """Wherever a side's own argument could be aimed. It has few uses, so every piece is tried."""
    if event.about in ("friend", "enemy"):
        yield from ((force.piece, None) for force in forecast.forces)
    elif event.about == "place" and any(kind_of(each).subject == "troops" for each in event.effects):
        yield from ((force.piece, force.at) for force in forecast.forces)
    else:
        yield from _places(forecast, event)


def _on_pieces(forecast: Forecast, idea: Idea, forces: list[Force]) -> Iterator[Candidate]:
    view, side, event = forecast.view, forecast.side, idea.model
    for force in forces:
        if (force.side == side) == (event.about == "friend") and force.disordered >= event.only_if_disordered:
            piece = force.piece
            if not idea.only_on_troops or (effects := idea.on_piece.get((side, piece.id))) is None:
                feature = "" if idea.only_on_troops else nearest_feature(view, event, force.at)
                effects = effects_on(
                    view, side, event, Aim(Target(pieces=(piece.id,)), force.at, (), feature)
                )
                idea.on_piece[side, piece.id] = effects
            yield Candidate(idea, piece, None, effects)


def _places(forecast: Forecast, event: ReadyMade) -> Iterator[tuple[Piece | None, Point | None]]:
    """Each with the piece for whose sake it is chosen."""
    if event.about == "everyone":
        yield None, None
    elif event.about == "own-zone":
        ours = forecast.view.side(forecast.side).seats
        if not any(
            each.won and each.name == event.name and each.player in ours for each in forecast.view.arguments
        ):
            yield from ((None, at) for at in _arrival_place(forecast))
    else:
        incoming = [
            shot for shot in forecast.shooting if shot.share == 1 and shot.target.side == forecast.side
        ]
        for shot in sorted(incoming, key=lambda shot: -shot.kills(forecast.rules))[:2]:
            if all(kind_of(each).subject == "ground" for each in event.effects):
                x, y = middle([shot.firer.at, shot.target.at])
                yield shot.target.piece, (round(x, 1), round(y, 1))
            else:
                yield shot.firer.piece, shot.firer.at


@lru_cache(maxsize=8)
def _grid_in(zone: tuple[Point, ...]) -> list[Point]:
    box, shares = bounds(zone), [(n + 0.5) / _GRID_STEPS - 0.5 for n in range(_GRID_STEPS)]
    grid = [
        (round(box.x + u * box.width, 1), round(box.y + v * box.depth, 1)) for u in shares for v in shares
    ]
    return list(filter(Target(area=zone).holds, grid))


def _arrival_place(forecast: Forecast) -> list[Point]:
    """In its own zone and clear of the enemy: near an objective, in cover and beside friends if it can be."""
    view, limits = forecast.view, forecast.rules.distances
    grid = _grid_in(view.side(forecast.side).zone)
    enemies = [force.at for force in forecast.forces if force.side != forecast.side]
    places = [at for at in grid if all(math.dist(at, e) > limits.short for e in enemies)]
    friends = [force.at for force in forecast.forces if force.side == forecast.side and force.real == 1]
    covers = dict(zip(places, view.terrain.cover_at(places), strict=True)) if places else {}

    def drawbacks(at: Point) -> float:
        march = min((math.dist(at, each.at) for each in view.objectives), default=0)
        alone = all(math.dist(at, friend) > limits.group for friend in friends)
        return march + limits.short * (alone + (covers[at] == "none"))

    return sorted(places, key=drawbacks)[:1]
