"""Changes a setting of the ruleset, or a cell of a matrix."""

import re
from collections.abc import Iterator

from battlematrix.battle.arguing import prices
from battlematrix.battle.arguing.effect_model import Ground
from battlematrix.battle.effects import (
    Change,
    Effect,
    EffectKind,
    Force,
    Forecast,
    InForce,
    Target,
    View,
)
from battlematrix.content.rule_settings import setting_at, with_setting
from battlematrix.errors import Refused

_SETTLED = ("packs", "joker", "counter_capacity", "victory_against_computer")
_OF_WINNING = (
    *("victory", "points_per_stand", "distances.objective", "saves", "events", "arguments_per", "hand"),
    *("max_cards", "card_need", "card_rating", "cards", "ladder", "adviser", "empty_pack"),
    *("natural_one_fails", "scope_penalty", "size_counts_twice", "save_penalty"),
    *("one_card_a_round", "cards_suit"),
)


class Rule(EffectKind):
    title, order, subject = "Change a rule", 12, "rules"

    def words(self, effect: Change) -> str:
        return f"{effect.what} becomes {effect.value}"

    def words_in(self, view: View, effect: Effect) -> str:
        return f"{setting_at(view.rules, effect.what).title} becomes {effect.value}"

    def check(self, view: View, side: str, effect: Effect, secret: bool) -> Effect:
        if not effect.what:
            raise Refused("Choose a rule to change.")
        try:
            path = setting_at(view.rules, effect.what).path
            value = setting_at(with_setting(view.rules, path, effect.value), path).text
        except ValueError as error:
            raise Refused(str(error)) from None
        if path in _SETTLED or path.endswith(".copies"):
            raise Refused("That was settled when the game began, so changing it now would do nothing.")
        return effect.but(what=path, value=value, target=Target())

    def change_ground(self, ground: Ground, force: InForce) -> None:
        ground.rules = with_setting(ground.rules, force.effect.what, force.effect.value, strict=False)
        ground.changed_by[force.effect.what] = force.name

    def gain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        rules, pace = with_setting(forecast.rules, effect.what, effect.value, strict=False), forecast.pace
        fire = forecast.fire(effect.lasts, forecast.shooting, lambda shot: shot.kills(rules))
        return fire + forecast.marching(
            effect.lasts, forecast.forces, lambda force: pace(force, rules) - pace(force)
        )

    def plain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        """It touches every stand on the table, once for each point, or for each half as much again."""
        old, new = _average(setting_at(forecast.rules, effect.what).text), _average(effect.value)
        leap = prices.SWITCH
        if old is not None and new is not None:
            is_need = effect.what.startswith(("matrices.", "flat_need"))
            leap = max(abs(new - old) * (1 if is_need else 2 / max(min(old, new), 1)), 1)
        stands = sum(each.stands * forecast.plain_turns(each.side, effect.lasts) for each in forecast.forces)
        return max(prices.GROUND * leap * stands, prices.RULE)

    def stupid_because(self, forecast: Forecast, effect: Effect) -> Iterator[str]:
        if any(f"{effect.what}.".startswith(f"{path}.") for path in _OF_WINNING):
            yield "It changes how the game is won or argued."

    def matters(self, view: View, effect: Effect) -> bool:
        unused = "flat_need" if view.rules.to_hit == "matrix" else "matrices."
        return not effect.what.startswith(unused) and setting_at(view.rules, effect.what).text != effect.value


def _average(text: str) -> float | None:
    """Of a number, or the average of a rate such as 1d6+2."""
    found = re.fullmatch(r"(?:(\d+)d6)?([+-]?\d+(?:\.\d+)?)?", text)
    return 3.5 * int(found[1] or 0) + float(found[2] or 0) if found and text else None
