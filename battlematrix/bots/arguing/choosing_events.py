"""Choosing an unexpected event: the ruleset's ready-made ones and a few of the bot's own, tried on every piece."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain
from random import Random

from battlematrix.arguments.strength_ladder import chance_of
from battlematrix.battle.actions import Argue
from battlematrix.battle.arguing.cases import weigh
from battlematrix.battle.arguing.effect_model import Effect, Target
from battlematrix.battle.arguing.forces import Force
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.arguing.ready_made import effects_and_words
from battlematrix.battle.arguing.size import gain_of
from battlematrix.battle.effects import EffectKind, Idea, all_kinds, kind_of
from battlematrix.battle.pieces import Piece, Unit, middle
from battlematrix.battle.view import View
from battlematrix.bots.arguing.choosing_cards import cards_for
from battlematrix.bots.arguing.judging import would_refuse
from battlematrix.content.argument_rules import ReadyMade
from battlematrix.content.base_model import Point
from battlematrix.content.effect_kinds import NAMES
from battlematrix.errors import Refused
from battlematrix.geometry.bounding_boxes import bounds

_SHORT_LIST = 5
_LARGE_REPEAT, _SMALL_REPEAT = 0.75, 0.4
"""What is left of a worth for each time that its kind of effect has been used, so that a bot varies them."""
_LEAST_WORTH = 0.08
_GRID_STEPS = 8
_ERROR, _SLIGHT_ERROR = 0.5, 0.1
"""How far a worth may be misjudged, as a share."""

Candidate = tuple[str, Piece | None, Argue, tuple[Effect, ...]]


@dataclass(frozen=True)
class Plan:
    """An event that a bot has chosen, before it is put into words."""

    idea: str
    """A ready-made argument's key, or one of the bot's own."""
    about: Piece | None
    argue: Argue
    """Without its words."""
    worth: float
    kind: str = ""
    """Of its first effect."""


def best_event(
    forecast: Forecast,
    player: str,
    chance: Random,
    used: Collection[str],
    inventive: bool,
    only: Collection[str] = (),
) -> Plan | None:
    """With its cards, and its worth times its chance. Only an `inventive` bot makes up its own, or cites.

    `only` keeps the search to ready-made arguments about those units.
    """
    view = forecast.view
    scored, error = [], _SLIGHT_ERROR if inventive else _ERROR
    ideas = chain(_ready_made(forecast, player, only), _made_up(forecast) if inventive and not only else ())
    for idea, about, argue, effects in ideas:
        if (worth := gain_of(forecast, effects)) >= _LEAST_WORTH and not _in_force(view, effects):
            repeats = sum(each == effects[0].kind for each in used)
            worth *= _LARGE_REPEAT ** min(repeats, 2) if worth > 2 else _SMALL_REPEAT ** min(repeats, 5)
            plan = Plan(idea, about, argue, worth, effects[0].kind)
            scored.append((worth * chance.uniform(1 - error, 1 + error), plan))
    scored.sort(key=lambda each: -each[0])
    best: tuple[float, Plan | None] = (0, None)
    wary = Forecast(view, forecast.side, wary=True) if scored else None
    # The best of each idea, or one that is too large on every piece would crowd out the rest.
    firsts = {plan.idea: (guess, plan) for guess, plan in reversed(scored)}
    for guess, plan in sorted(firsts.values(), key=lambda each: -each[0])[:_SHORT_LIST]:
        if guess <= best[0]:
            break
        argue = plan.argue.but(cites=_precedent(view, player, plan) if inventive else None)
        try:
            case = weigh(view, player, argue, forecast=wary)
        except Refused:
            continue
        if would_refuse(view, case):
            continue
        cards, worth = (
            ((), plan.worth * chance_of(case.need or 0)) if case.rated else cards_for(view, case, plan.worth)
        )
        if worth * guess / plan.worth > best[0]:
            best = (worth * guess / plan.worth, replace(plan, argue=argue.but(cards=cards), worth=worth))
    return best[1]


def _ready_made(forecast: Forecast, player: str, only: Collection[str]) -> Iterator[Candidate]:
    view, side = forecast.view, forecast.side
    seen = [force for force in forecast.forces if isinstance(force.piece, Unit)]
    for key, ready in view.rules.ready_made.items():
        if only and ready.about not in ("friend", "enemy"):
            continue
        for about, argue in _aimed(forecast, player, key, ready, seen):
            if only and argue.about not in only:
                continue
            try:
                yield key, about, argue, effects_and_words(view, side, ready, argue)[0]
            except Refused:
                continue


@cache
def _ideas_of(kind: EffectKind) -> list[tuple[Idea, Effect]]:
    return kind.all_ideas()


def _made_up(forecast: Forecast) -> Iterator[Candidate]:
    view, side = forecast.view, forecast.side
    seen = [force for force in forecast.forces if isinstance(force.piece, Unit)]
    engaged = {
        force.piece.id for shot in forecast.shooting if shot.share == 1 for force in (shot.firer, shot.target)
    }
    ideas = [
        (idea, effect)
        for name in NAMES
        for idea, effect in _ideas_of(kind_of(name))
        if idea.key and (not idea.only_with or getattr(view.rules, idea.only_with))
    ]
    found = [
        (idea.key, force.piece, effect.but(target=Target(pieces=(force.piece.id,))))
        for force in seen
        if force.piece.id in engaged
        for idea, effect in ideas
        if idea.about == ("friend" if force.side == side else "enemy")
    ]
    found += [opening for kind in all_kinds() for opening in kind.openings(forecast)]
    return ((key, piece, Argue(effects=(effect,)), (effect,)) for key, piece, effect in found)


def _aimed(
    forecast: Forecast, player: str, key: str, ready: ReadyMade, seen: list[Force]
) -> Iterator[tuple[Piece | None, Argue]]:
    view, side = forecast.view, forecast.side
    if ready.about == "everyone":
        yield None, Argue(ready_made=key)
    elif ready.about == "own-zone":
        if not any(each.won and (each.name, each.player) == (ready.name, player) for each in view.arguments):
            yield from ((None, Argue(ready_made=key, at=at)) for at in _arrival_place(forecast))
    elif ready.about == "place":
        incoming = [shot for shot in forecast.shooting if shot.share == 1 and shot.target.side == side]
        for shot in sorted(incoming, key=lambda shot: -shot.kills(view.rules))[:2]:
            x, y = middle([shot.firer.at, shot.target.at])
            yield shot.target.piece, Argue(ready_made=key, at=(round(x, 1), round(y, 1)))
    else:
        advised = view.rules.events == "rated" and not view.umpired
        # In the last round a counter beside an objective matters as much as troops in plain sight.
        hidden = forecast.counters_to_fear()[:3] if view.round == view.rounds else []
        for force in (*seen, *hidden):
            friendly = force.side == side
            if friendly == (ready.about == "friend") and (force.disordered or not ready.only_if_disordered):
                yield force.piece, Argue(ready_made=key, about=force.piece.id, advised=advised)


def _arrival_place(forecast: Forecast) -> list[Point]:
    """In its own zone and clear of the enemy: near an objective, in cover and beside friends if it can be."""
    view, limits = forecast.view, forecast.rules.distances
    zone = Target(area=view.side(forecast.side).zone)
    box, shares = bounds(zone.area), [(n + 0.5) / _GRID_STEPS - 0.5 for n in range(_GRID_STEPS)]
    grid = [
        (round(box.x + u * box.width, 1), round(box.y + v * box.depth, 1)) for u in shares for v in shares
    ]
    enemies = [force.at for force in forecast.forces if force.side != forecast.side]
    places = [at for at in grid if zone.holds(at) and all(math.dist(at, e) > limits.short for e in enemies)]
    friends = [force.at for force in forecast.forces if force.side == forecast.side and force.real == 1]
    covers = dict(zip(places, view.terrain.cover_at(places), strict=True)) if places else {}

    def drawbacks(at: Point) -> float:
        march = min((math.dist(at, each.at) for each in view.objectives), default=0)
        alone = all(math.dist(at, friend) > limits.group for friend in friends)
        return march + limits.short * (alone + (covers[at] == "none"))

    return sorted(places, key=drawbacks)[:1]


def _in_force(view: View, effects: tuple[Effect, ...]) -> bool:
    """Whether the like is already at work, and will be next round."""
    return any(
        (each.effect.kind, each.effect.what, each.effect.target.pieces)
        == (effect.kind, effect.what, effect.target.pieces)
        for each in view.public().effects
        if each.until is None or each.until > view.round
        for effect in effects
    )


def _precedent(view: View, player: str, plan: Plan) -> int | None:
    """An argument about the same piece, which its side has yet to cite."""
    unused = (each for each in view.citable(player) if not each.secret)
    return next((each.number for each in unused if plan.about and plan.about.id in (each.about or ())), None)
