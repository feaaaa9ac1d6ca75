"""The rolls that a volley's target makes, to duck and for morale, and who may see them."""

from collections.abc import Sequence
from typing import Any

from battlematrix.battle.fighting.club_rows import asks_about_firer
from battlematrix.battle.fighting.needs import Need
from battlematrix.battle.fighting.traits import words_of
from battlematrix.battle.fighting.volley_planning import Volley
from battlematrix.battle.log import Topic
from battlematrix.battle.pieces import Counter, Piece, Unit
from battlematrix.battle.rules.common import audience_of, tell
from battlematrix.battle.rules.dice import Rolled, roll_against
from battlematrix.battle.rules.secret_effects import as_known_to
from battlematrix.battle.state import Battle
from battlematrix.content.rows import MatrixName
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE, UMPIRE


class TargetRoll:
    """If a row asks about a hidden firer, the need would tell what fired, so the target learns only the result."""

    def __init__(self, battle: Battle, volley: Volley, piece: Piece, unit: Unit, matrix: MatrixName) -> None:
        self._battle, self._piece, self._unit = battle, piece, unit
        self.is_withheld = isinstance(volley.source, Counter) and asks_about_firer(
            battle.rules, matrix, words_of(battle.truth, unit, piece)
        )
        self._roller, self._audience = unit.side, audience_of(piece)
        if self.is_withheld and isinstance(piece, Unit):
            self._roller = self._audience = volley.unit.side
        elif self.is_withheld:
            self._audience = UMPIRE

    @property
    def is_public(self) -> bool:
        return self._audience == TABLE

    def roll(self, needs: Sequence[Need], purpose: str, about: tuple[str, ...] = ()) -> Procedure[Rolled]:
        known = [as_known_to(self._battle, self._roller, need) for need in needs]
        # A side that threw these dice itself could tell the need from the result, so they have their own stream.
        stream = f"{self._roller}, withheld" if self.is_withheld else self._roller
        return (
            yield from roll_against(self._battle, stream, known, purpose, not self.is_public, about=about)
        )

    def report(self, rolled: Rolled, topic: Topic, gist: str, sums: str, **detail: Any) -> Procedure[None]:
        side, detail = self._unit.side, detail | {"headline": f"{gist}.", "places": (self._piece.centre,)}
        if not self.is_withheld:
            yield tell(self._audience, f"{gist}: {sums}.", topic, side, **detail, **rolled.for_log)
            return
        yield tell(
            self._audience, f"The secret roll for {self._unit.name}: {sums}.", topic, side, **rolled.for_log
        )
        text = f"{gist}, rolled in secret as the firer is hidden."
        yield tell(
            audience_of(self._piece),
            text,
            topic,
            side,
            **detail,
        )
