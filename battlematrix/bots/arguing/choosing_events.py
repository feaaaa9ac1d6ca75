"""Choosing an unexpected event: the one that gains most, for its chance and its cards."""

import math
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from battlematrix.arguments.cards import need_with_cards, points_of
from battlematrix.arguments.strength_ladder import chance_of, strength_at
from battlematrix.battle.actions import Argue
from battlematrix.battle.arguing import prices
from battlematrix.battle.arguing.adviser import steps_for_size
from battlematrix.battle.arguing.cases import adviser_points, weigh
from battlematrix.battle.arguing.effect_model import Effect
from battlematrix.battle.arguing.effects_in_force import is_disordered
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.arguing.library import suits_battle, suits_piece
from battlematrix.battle.arguing.ready_made import effects_and_words
from battlematrix.battle.arguing.size import gain_of
from battlematrix.battle.effects import all_kinds, kind_of
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.battle.view import View
from battlematrix.bots.arguing.choosing_cards import cards_for
from battlematrix.bots.arguing.judging import would_refuse
from battlematrix.bots.arguing.repertoire import Candidate, candidates, own_aims
from battlematrix.errors import Refused

_SHORT_LIST = 4
_REPEAT, _MOST_REPEATS = 0.4, 3
"""In stands: what a bot gives up for variety, for each time that it has used a kind of effect."""
_HAPPENING = 0.5
"""In stands: what it adds to any event that comes off, so that of two near equals it takes the likelier."""
_LEAST_WORTH = 0.08
_ERROR, _SLIGHT_ERROR = 0.5, 0.1
"""How far a worth may be misjudged, as a share."""


@dataclass(frozen=True)
class Plan:
    """An event that a bot has chosen, before its reasons are found."""

    says: str
    """With `TARGET` for the name."""
    about: Piece | None
    argue: Argue
    """Without its words."""
    effects: tuple[Effect, ...]
    worth: float = 0
    need: int | None = None
    """Of a side's own argument, whatever its size."""

    @property
    def kind(self) -> str:
        return self.effects[0].kind


def best_event(
    forecast: Forecast,
    player: str,
    chance: Random,
    used: Collection[str],
    inventive: bool,
    only: Collection[str] = (),
    least: float = 0,
) -> Plan | None:
    """With its cards, and its worth times its chance. Only an `inventive` bot uses the library, or cites.

    `only` keeps the search to the Disorder of those units. None is given unless it is worth `least`.
    """
    view, error = forecast.view, _SLIGHT_ERROR if inventive else _ERROR
    options: list[Candidate | Plan] = [*candidates(forecast, chance, inventive, only)]
    options += _openings(forecast) if inventive and not only else ()
    options += () if only else _own_arguments(forecast)
    scored = []
    for option in options:
        if (gain := gain_of(forecast, option.effects)) >= _LEAST_WORTH and not _in_force(
            view, option.effects
        ):
            stale = _REPEAT * min(sum(each == option.effects[0].kind for each in used), _MOST_REPEATS)
            worth = gain * chance.uniform(1 - error, 1 + error)
            if isinstance(option, Plan) and option.need:
                odds, stale = float(chance_of(option.need)), 0
            else:
                odds = _best_chance(view, player, _likely_size(forecast, option.effects, gain))
            if worth * odds > least:
                scored.append(((worth + _HAPPENING) * odds - stale, worth, stale, option))
    scored.sort(key=lambda each: -each[0])
    best: Plan | None = None
    wary, weighed, to_beat = None, list[str](), -math.inf
    for hope, worth, stale, option in scored:
        if hope <= to_beat or (best and len(weighed) >= _SHORT_LIST):
            break
        # Or one kind that is too large on every piece would crowd out the rest.
        if weighed.count(option.effects[0].kind) == 2:
            continue
        if not (plan := option if isinstance(option, Plan) else _told(view, chance, option, inventive)):
            continue
        weighed.append(plan.kind)
        wary = wary or Forecast(view, forecast.side, wary=True)
        argue = plan.argue.but(cites=_precedent(view, player, plan) if inventive else None)
        try:
            case = weigh(view, player, argue, forecast=wary)
        except Refused:
            continue
        cards, odds, cost = cards_for(view, case, worth + _HAPPENING)
        appeal, worth = (worth + _HAPPENING) * odds - cost - stale, worth * odds - cost
        if worth > least and appeal > to_beat and (case.own or not would_refuse(view, case)):
            best, to_beat = replace(plan, argue=argue.but(cards=cards), worth=worth), appeal
    return best


def _likely_size(forecast: Forecast, effects: tuple[Effect, ...], gain: float) -> float:
    """Without the whole sum. It is about the gain, but for whole pieces that are not Disordered."""
    effect, kind = effects[0], kind_of(effects[0])
    for force in forecast.falls_on(effect) if gain > 1 else ():
        if not force.disordered and kind.takes_whole(one := kind.on_one(effect, force), force):
            return max(gain, prices.STEADY_UNIT * kind.plain(forecast, one, [force]))
    return gain


def _best_chance(view: View, player: str, size: float) -> float:
    """About the most that a claim of this size could have, with a step of help and a card that suits."""
    rules = view.rules
    if strength_at(steps := steps_for_size(rules, size)) == "stupid":
        return 0
    strength = strength_at(steps + 1)
    if rules.events == "rated":
        return float(chance_of(rules.ladder[strength]))
    points = points_of(rules, view.hands.get(player, ())) + rules.cards_suit
    points += sum(each.by for each in adviser_points(rules, strength, size))
    return float(chance_of(need_with_cards(rules, points)))


def _told(view: View, chance: Random, candidate: Candidate, inventive: bool) -> Plan | None:
    """As one of its idea's events that suits the battle and the troops. A Disordered unit has events of its own."""
    idea, about, at, effects = candidate
    shaken = isinstance(about, Unit) and is_disordered(view.public(), about, about)
    events = {
        key: event
        for key, event in idea.events.items()
        if (inventive or key in view.rules.ready_made) and shaken >= event.only_if_disordered
        if suits_battle(view, event) and (about is None or at is not None or suits_piece(view, event, about))
    }
    if not (keys := [key for key in events if events[key].only_if_disordered] or list(events)):
        return None
    if (key := chance.choice(keys)) not in view.rules.ready_made:
        return Plan(events[key].says, about, Argue(effects=effects), effects)
    of_one = about.id if about and at is None else None
    advised = bool(of_one) and view.rules.events == "rated" and not view.umpired
    return Plan(events[key].says, about, Argue(ready_made=key, about=of_one, at=at, advised=advised), effects)


def _own_arguments(forecast: Forecast) -> Iterator[Plan]:
    view = forecast.view
    for key, event in view.own_arguments.get(forecast.side, {}).items():
        for about, at in own_aims(forecast, event) if event.uses and event.effects else ():
            argue = Argue(ready_made=key, about=about.id if about and at is None else None, at=at)
            with suppress(Refused):
                effects, _ = effects_and_words(view, forecast.side, event, argue)
                yield Plan(event.says, about, argue, effects, need=view.rules.ladder[event.strength])


def _openings(forecast: Forecast) -> Iterator[Plan]:
    for kind in all_kinds():
        for says, about, effect in kind.openings(forecast):
            yield Plan(says, about, Argue(effects=(effect,)), (effect,))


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
