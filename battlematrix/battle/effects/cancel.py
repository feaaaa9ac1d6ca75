"""Ends an effect in force, or holds it off for a while."""

from collections.abc import Iterator, Sequence

from battlematrix.battle.arguing import prices
from battlematrix.battle.arguing.effect_model import Effect, InForce, Target
from battlematrix.battle.arguing.effect_words import described
from battlematrix.battle.arguing.forces import Force
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.arguing.size import gain_of, size_of
from battlematrix.battle.effects import Change, EffectKind, Row, kind_of
from battlematrix.battle.pieces import Piece
from battlematrix.battle.rules.effect_lifecycle import end_effect
from battlematrix.battle.state import Battle, UndoRecord
from battlematrix.battle.view import View
from battlematrix.battle.words import spaced
from battlematrix.content.limits import NAME_LETTERS
from battlematrix.content.timing import When
from battlematrix.content.word_parsing import keyword
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.errors import Refused


class Cancel(EffectKind):
    title, order, subject = "Cancel an effect", 13, "effect"
    needs = (("what",),)

    def words(self, effect: Change) -> str:
        return f"{'Holds off' if effect.lasts else 'Cancels'} {effect.value or spaced(effect.what) or 'an effect'}"

    def form(self, view: View, side: str, effect: Effect) -> list[Row]:
        names = {each.id: f"{each.name}: {described(view, each.effect)}" for each in view.effects}
        return [Row("what", "In force", names)] if names else []

    def check(self, view: View, side: str, effect: Effect, secret: bool) -> Effect:
        cancelled = next((each for each in view.effects if each.id == effect.what), None)
        if cancelled is None:
            raise Refused("Choose an effect in force to cancel.")
        if cancelled.audience != TABLE and not secret:
            raise Refused("Only a secret argument can cancel a secret effect.")
        # An effect that is held off is in no view, so its name is kept here.
        return effect.but(value=cancelled.name[:NAME_LETTERS], target=Target())

    def aimed(self, view: View, effect: Effect, when: When, pieces: Sequence[Piece]) -> list[Effect]:
        """A scenario gives the name of a condition or a trigger, and means all of its effects."""
        meant = (each for each in view.effects if effect.what in (each.id, keyword(each.name)))
        return [effect.but(what=each.id) for each in meant if each.id == effect.what or each.side == UMPIRE]

    def holds_off(self, effect: Change) -> str:
        return effect.what

    def lingers(self, effect: Change) -> bool:
        return False

    def shows_at_once(self, battle: Battle, side: str, effect: Effect) -> bool:
        return effect.what in battle.effects and battle.effects[effect.what].audience == TABLE

    def secret_of(self, battle: Battle, effect: Effect) -> str | None:
        known_to = battle.effects[effect.what].audience if effect.what in battle.effects else TABLE
        return None if known_to == TABLE else known_to

    def is_obsolete(self, battle: Battle, effect: Effect) -> bool:
        return effect.what not in battle.effects

    def do(self, battle: Battle, force: InForce) -> Procedure[list[UndoRecord]]:
        yield from end_effect(battle, battle.effects[force.effect.what])
        return []

    def plain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        """What it would cost anyone to argue for the time that it loses."""
        force = next((each for each in forecast.board.effects if each.id == effect.what), None)
        if force is None or force.effect.subject == "effect":
            return prices.REVEALED
        left = None if force.until is None else max(force.until - forecast.view.round, 1)
        lost = force.effect.but(lasts=min(filter(None, (effect.lasts, left)), default=None))
        sides = (Forecast(forecast.view, side.id, wary=True) for side in forecast.view.sides)
        return max(size_of(each, [lost]).stands for each in sides)

    def gain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        force = next((each for each in forecast.board.effects if each.id == effect.what), None)
        # Ground and rules are in the forecast already, so it cannot tell what they were worth.
        if force is None or kind_of(force.effect).subject in ("effect", "ground", "rules"):
            return 0
        left = None if force.until is None else force.until - forecast.view.round
        if left is not None and left < 1:
            return 0
        return -gain_of(forecast, [force.effect.but(lasts=effect.lasts or left)])

    def openings(self, forecast: Forecast) -> Iterator[tuple[str, Piece, Effect]]:
        for each in forecast.board.effects:
            pieces = each.effect.target.pieces
            about = forecast.board.find(pieces[0]) if len(pieces) == 1 else None
            if about and about.side == forecast.side != each.side:
                yield (
                    "An officer takes TARGET in hand, and their trouble is soon over.",
                    about,
                    Effect(kind=self.name, what=each.id),
                )
