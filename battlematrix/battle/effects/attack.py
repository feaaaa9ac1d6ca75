"""Dice thrown at troops by nobody on the table: shelling, mines, an air strike."""

from battlematrix.battle.arguing import prices
from battlematrix.battle.arguing.effect_checks import one_of
from battlematrix.battle.effects import (
    Battle,
    Change,
    Effect,
    EffectKind,
    Force,
    Forecast,
    InForce,
    Row,
    Target,
    UndoRecord,
    View,
)
from battlematrix.battle.fighting.attack_planning import plan_attack
from battlematrix.battle.fighting.volley_planning import Volley
from battlematrix.battle.rules.effect_undo import pieces_under
from battlematrix.battle.rules.losses import scorer_against
from battlematrix.battle.rules.shooting import attack
from battlematrix.battle.words import dice_count, spaced
from battlematrix.content import limits
from battlematrix.engine.procedure import Procedure
from battlematrix.errors import Refused


class Attack(EffectKind):
    title, order, theme = "Shell or attack", 16, "fire"
    start, least, needs = {"by": 2}, 1, (("by",),)
    by_within = (1, limits.DICE)
    changes_pieces, whole_units, may_last = True, True, False

    def words(self, effect: Change) -> str:
        weapon = f" ({spaced(effect.weapon)})" if effect.weapon else ""
        return f"attacked with {dice_count(round(effect.by))}{weapon}"

    def amount(self, effect: Effect) -> str:
        return dice_count(round(effect.by))

    def form(self, view: View, side: str, effect: Effect) -> list[Row]:
        armed = {name: spaced(name) for name, weapon in view.rules.weapons.items() if weapon.dice}
        return [Row("weapon", "As", {"": "any heavy weapon"} | armed)]

    def check(self, view: View, side: str, effect: Effect, secret: bool) -> Effect:
        one_of(effect.weapon, ["", *view.rules.weapons], "There is no such weapon.")
        if not 1 <= round(effect.by) <= limits.DICE:
            raise Refused(f"An attack has from 1 to {limits.DICE} dice.")
        return effect.but(by=round(effect.by))

    def do(self, battle: Battle, force: InForce) -> Procedure[list[UndoRecord]]:
        effect = force.effect
        for piece in pieces_under(battle, effect):
            side = scorer_against(battle, piece.side, force.side)
            yield from attack(battle, force.name, side, effect.weapon, round(effect.by), piece.id)
        return []

    def on_one(self, effect: Effect, force: Force) -> Effect:
        return effect.but(target=Target())

    def plain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        """Each die is priced as a stand's volley is. Even a miss brings a morale check, so that is the least."""
        enemies = (force for force in forces if force.side != forecast.side)
        check = prices.DISORDER / 2 * forecast.rules.morale
        return sum(
            min(max(prices.VOLLEY * effect.by, check * force.stands), forecast.most_stands(force))
            for force in enemies
        )

    def gain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        total = 0.0
        for force in forces:
            volley = plan_attack(forecast.board, "", "", effect.weapon, round(effect.by), force.piece)
            total += worth_of_losses(forecast, force, volley)
        return total


def worth_of_losses(forecast: Forecast, force: Force, volley: Volley) -> float:
    """To `forecast.side`: the stands that a volley is likely to kill, and the objectives that they hold."""
    kills = min(float(volley.expected_kills), force.stands)
    left = force._replace(real=force.real * (1 - (kills / force.stands) ** force.stands))
    return forecast.ground_won([left]) - forecast.sign(force.side) * kills * force.real
