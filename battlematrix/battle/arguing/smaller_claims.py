"""Finds the nearest smaller claim that nobody but an umpire could stop."""

import math
from collections.abc import Iterator, Sequence

from battlematrix.battle.arguing.advice import Advice
from battlematrix.battle.arguing.adviser import advise_on_event, is_general
from battlematrix.battle.arguing.effect_model import Effect, Target
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.effects import kind_of
from battlematrix.battle.view import Argued
from battlematrix.content.timing import Timing

Claim = tuple[Effect, ...]

_MOST_CUTS = 30


def smaller_claim(
    forecast: Forecast, effects: Sequence[Effect], cited: Argued | None, timing: Timing | None = None
) -> Claim | None:
    """Cuts it down a step at a time, and drops a whole effect only when nothing else helps."""
    claim = tuple(effects)
    advice = advise_on_event(forecast, claim, cited, timing)
    for _ in range(_MOST_CUTS):
        cuts = [(each, advise_on_event(forecast, each, cited, timing)) for each in _cuts(forecast, claim)]
        better = [each for each in cuts if _excess(each[1]) < _excess(advice)]
        better = [each for each in better if len(each[0]) == len(claim)] or better
        if allowed := [each for each in better if not each[1].may_be_stopped]:
            return max(allowed, key=lambda each: _excess(each[1]))[0]
        if not better:
            return None
        claim, advice = min(better, key=lambda each: _excess(each[1]))
    return None


def _excess(advice: Advice) -> tuple[int, float]:
    return (len(advice.size.stupid), advice.size.stands) if advice.size else (0, 0)


def _cuts(forecast: Forecast, claim: Claim) -> Iterator[Claim]:
    for place, effect in enumerate(claim):
        before, after = claim[:place], claim[place + 1 :]
        for cut in (kind_of(effect).milder, _shorter, _narrower):
            yield from ((*before, less, *after) for less in cut(forecast, effect))
        if before or after:
            yield (*before, *after)


def _shorter(forecast: Forecast, effect: Effect) -> Iterator[Effect]:
    if effect.stays_in_force:
        turns = int(forecast.plain_turns(forecast.side, effect.lasts))
        yield from (effect.but(lasts=each) for each in sorted({turns - 1, turns // 2, 1}) if 0 < each < turns)


def _narrower(forecast: Forecast, effect: Effect) -> Iterator[Effect]:
    """It keeps the pieces that are nearest to the fighting."""
    forces = forecast.falls_on(effect) if effect.subject == "troops" and not is_general(effect) else []
    forces.sort(key=lambda force: math.dist(force.at, (forecast.nearest_enemy(force) or force).at))
    for kept in sorted({len(forces) - 1, len(forces) // 2}):
        if kept > 0:
            pieces = tuple(force.piece.id for force in forces[:kept])
            yield effect.but(target=Target(pieces=pieces, type=effect.target.type))
