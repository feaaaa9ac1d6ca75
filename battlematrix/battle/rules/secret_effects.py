"""A secret effect becomes public when it first changes a public number."""

from collections.abc import Callable, Collection
from dataclasses import replace

from battlematrix.battle.arguing.effect_model import InForce
from battlematrix.battle.arguing.effect_words import in_force
from battlematrix.battle.board import Board
from battlematrix.battle.events import EffectExposed
from battlematrix.battle.fighting.needs import Need
from battlematrix.battle.rules.common import tell
from battlematrix.battle.state import Battle
from battlematrix.battle.view_builder import board_for, view_for
from battlematrix.engine.procedure import Event, Procedure
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.errors import Refused

UNSEEN = "something unseen"


def has_secret_effects(battle: Battle) -> bool:
    return any(each.audience != TABLE for each in battle.in_force)


def reveal_effects(battle: Battle, board: Board, numbers: Callable[[Board], object]) -> Procedure[None]:
    """Makes public the secret effects that change `numbers`, which the table is about to be shown."""
    if not has_secret_effects(battle):
        return
    secret = [each for each in battle.in_force if each.audience != TABLE]

    def with_only(some: Collection[InForce]) -> object:
        return numbers(
            replace(board, effects=tuple(e for e in battle.in_force if e.audience == TABLE or e in some))
        )

    # Drop each that the true numbers can do without. What is left is needed, alone or together.
    truth, needed = with_only(secret), secret
    for each in secret:
        if with_only(fewer := [other for other in needed if other is not each]) == truth:
            needed = fewer
    for each in needed:
        yield EffectExposed(each.id)
        words = in_force(view_for(battle, TABLE), each)
        text = f"{exposure_words(battle, each.side)} {each.name}: {words}."
        yield tell(TABLE, text, "effect", each.side, headline=text)


def carry_out_in_public(battle: Battle, rule: Callable[[Battle], Procedure[None]]) -> Procedure[None]:
    """If the rule would refuse only because of secret effects, those come out and nothing else happens."""

    def is_refused(board: Board) -> bool:
        trial = battle.copy()
        trial.effects = {each.id: each for each in board.effects}
        try:
            for step in rule(trial):
                if not isinstance(step, Event):
                    break
                step.apply(trial)
        except Refused:
            return True
        return False

    if has_secret_effects(battle) and is_refused(battle.truth) and not is_refused(board_for(battle, TABLE)):
        yield from reveal_effects(battle, battle.truth, is_refused)
    else:
        yield from rule(battle)


def exposure_words(battle: Battle, side: str) -> str:
    what = "ruling by the umpire" if side == UMPIRE else f"argument by {battle.side(side).name}"
    return f"A secret {what} came out."


def as_known_to(battle: Battle, side: str, need: Need) -> Need:
    """A need that only one side is shown. It must add up, without naming another side's secret."""
    known = {each.name for each in battle.in_force if each.audience in (TABLE, side)}
    unknown = {each.name for each in battle.in_force} - known
    modifiers = (replace(each, name=UNSEEN) if each.name in unknown else each for each in need.modifiers)
    return replace(need, modifiers=tuple(modifiers))
