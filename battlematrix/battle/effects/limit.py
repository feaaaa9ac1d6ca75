"""Sets the most that troops may see, shoot or move."""

from collections.abc import Iterator
from typing import Any

from battlematrix.battle.effects import Adjustment, Change, Effect, EffectKind, Forecast, Row, View
from battlematrix.battle.words import inches
from battlematrix.errors import Refused

_USUAL_INCHES = {"sight": 6, "range": 6, "move": 3}


class Limit(EffectKind):
    title, order, as_condition = "Limit", 2, "limit"
    whats, least = tuple(_USUAL_INCHES), 0
    start = {"what": "sight", "by": 6, "lasts": 1}

    def words(self, effect: Change) -> str:
        return f"{'movement' if effect.what == 'move' else effect.what} at most {inches(effect.by)}"

    def form(self, view: View, side: str, effect: Effect) -> list[Row]:
        looks = Row("value", "It looks like", {"": "usual", "fog": "fog", "night": "night"})
        return [*super().form(view, side, effect), *[looks] * (effect.what == "sight")]

    def follows_from(self, view: View, effect: Effect, field: str) -> dict[str, Any]:
        return {"by": _USUAL_INCHES[effect.what]} if field == "what" else {}

    def check(self, view: View, side: str, effect: Effect, secret: bool) -> Effect:
        if effect.by < 0:
            raise Refused("A limit cannot be less than nothing.")
        return effect

    def milder(self, forecast: Forecast, effect: Effect) -> Iterator[Effect]:
        """A higher limit, so long as it still limits someone."""
        ranges = [forecast.rules.weapons[force.weapon].range for force in forecast.forces]
        most = max(map(forecast.march, forecast.forces) if effect.what == "move" else ranges, default=0)
        yield from (effect.but(by=effect.by + more) for more in (1, 3, 6) if effect.by + more < most)

    def adjustments(self, effect: Change) -> list[Adjustment]:
        return [Adjustment("cap", effect.what, effect.by)]
