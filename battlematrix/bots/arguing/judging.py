"""The computer as judge: the adviser's rating, and a refusal for what would be outrageous."""

import math

from battlematrix.battle.actions import Judge
from battlematrix.battle.arguing.cases import is_outrageous
from battlematrix.battle.arguing.effects import Effect
from battlematrix.battle.arguing.forecast import Forecast, bounds
from battlematrix.battle.effects import kind_of, size_of
from battlematrix.battle.view import Case, View
from battlematrix.battle.words import spaced
from battlematrix.content.argument_rules import Change

_MOST_WORTH = 3.5
"""In stands."""
_EVEN_HANDED = 0.5
_MOST_ARRIVALS = 2


def verdict_on(view: View, case: Case) -> Judge:
    if case.occasion != "event":
        return Judge()
    forecast = Forecast(view, case.side, wary=True)
    if case.refusable and (reason := objection(forecast, case)):
        return Judge(refuse=True, reason=reason)
    # The adviser marks down whatever is wide, however mild, and no roll at all would be a refusal.
    lifted = case.rated and case.refusable and is_outrageous(case) and _is_mild(forecast, case)
    return Judge(strength="weak" if lifted else None)


def _is_mild(forecast: Forecast, case: Case) -> bool:
    return size_of(forecast, case.effects) <= _EVEN_HANDED


def objection(forecast: Forecast, case: Case) -> str:
    """Why it goes too far, or nothing. `forecast` is a wary one, for the side that argues."""
    view = forecast.view
    if _is_ready_made(view, case):
        won = sum(each.won for each in view.arguments if (each.name, each.player) == (case.name, case.player))
        arrives = any(effect.subject == "place" for effect in case.effects)
        return "Your reserves have all come up by now." if arrives and won >= _MOST_ARRIVALS else ""
    for effect in case.effects:
        if reason := next(kind_of(effect).objections(forecast, effect), ""):
            return reason
    worth = size_of(forecast, case.effects)
    # Troops who are Disordered may fairly be argued off the table, as the ready-made surrender does.
    if len({force.piece.id for each in case.effects for force in forecast.falls_on(each)}) == 1:
        losses = [each.but(only_if_disordered=True) for each in case.effects if kind_of(each).is_a_loss(each)]
        worth -= size_of(forecast, losses)
    if worth <= _MOST_WORTH and (not is_outrageous(case) or _is_mild(forecast, case)):
        return ""
    largest = max(case.effects, key=lambda effect: size_of(forecast, [effect]))
    milder = "Try it for a turn or two." if (largest.lasts or math.inf) > 2 else "Try something milder."
    remedy = kind_of(largest).remedy(forecast, largest) or milder
    if worth > _MOST_WORTH:
        return f"That is worth some {round(worth)} stands to you, on one roll. {remedy}"
    return f"The adviser finds that {spaced(case.advice.strength)}, and it is all to your gain. {remedy}"


def _is_ready_made(view: View, case: Case) -> bool:
    """By its effects, for anyone can type the name."""
    changes = [{key: getattr(effect, key) for key in Change.model_fields} for effect in case.effects]
    return any(
        ready.name == case.name
        and changes == [dict(change) for change in ready.effects]
        and all(_fits(view, case, effect, ready.about, ready.radius) for effect in case.effects)
        for ready in view.rules.ready_made.values()
    )


def _fits(view: View, case: Case, effect: Effect, about: str, radius: float) -> bool:
    target = effect.target
    if about == "everyone":
        return target == type(target)()
    if effect.subject == "place":
        in_zone = type(target)(area=view.side(case.side).zone).holds(effect.at or (-1, -1))
        return not effect.weapon and (in_zone or about != "own-zone")
    if about in ("friend", "enemy") or not target.area:
        return False
    box = bounds(target.area)
    return max(box.width, box.depth) <= 2 * radius + 0.1
