"""The order of a turn: spot before or after all movement, and shoot after it or unit by unit."""

from dataclasses import replace

from battlematrix.battle.actions import EndTurn, FinishMoving, Fire, Spot
from battlematrix.battle.events import PlayersEndedTurn, PlayersFinished, TurnChanged
from battlematrix.battle.fighting.volley_planning import plan_volley
from battlematrix.battle.pieces import troops_of
from battlematrix.battle.rules.common import tell, troops_changed
from battlematrix.battle.rules.play_options import check_lenient
from battlematrix.battle.rules.shooting import fire_as_planned
from battlematrix.battle.rules.spotting import take_extra_look, take_spotting_roll
from battlematrix.battle.state import Battle
from battlematrix.battle.view_builder import board_for
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE
from battlematrix.errors import Refused


def spot(battle: Battle, player: str, action: Spot) -> Procedure[None]:
    if battle.current.spotted:
        yield from take_extra_look(battle)
    elif battle.current.moved:
        yield from finish_moving(battle, player, FinishMoving())
    else:
        yield TurnChanged(replace(battle.current, step="move"))
        yield from take_spotting_roll(battle)


def finish_moving(battle: Battle, player: str, action: FinishMoving) -> Procedure[None]:
    side = battle.current.side
    yield PlayersFinished(battle.players(player))
    yield tell(TABLE, f"{battle.name_of(player)} finished moving.", side=side)
    if battle.finished.issuperset(battle.players(side)):
        yield TurnChanged(replace(battle.current.with_proposals(()), step="shoot"))
        yield from take_spotting_roll(battle)


def fire(battle: Battle, player: str, order: Fire) -> Procedure[None]:
    check_lenient(battle, order.anyway)
    volley = plan_volley(board_for(battle, player), player, order)
    if not volley.shots:
        raise Refused(volley.why_not)
    unit = volley.unit
    by_unit = battle.rules.sequence == "by-unit"
    if by_unit and battle.current.step == "spot":
        yield TurnChanged(replace(battle.current, step="move"))
    elif not by_unit and battle.current.step != "shoot":
        shown = len(battle.units)
        yield from finish_moving(battle, player, FinishMoving())
        if _still_moving(battle):
            text = f"{unit.name} held fire until the rest of the side has finished moving."
            yield tell(unit.side, text, side=unit.side)
            return
        if len(battle.units) > shown or not battle.truth.find(order.target):
            yield tell(unit.side, f"{unit.name} held fire, so that you can choose again.", side=unit.side)
            return
    yield from fire_as_planned(battle, player, volley)
    if by_unit and volley.source.moving:
        yield from _halt(battle, unit.id)


def end_turn(battle: Battle, player: str, action: EndTurn) -> Procedure[None]:
    if not battle.finished.issuperset(battle.players(player)):
        yield from finish_moving(battle, player, FinishMoving())
    yield PlayersEndedTurn(battle.players(player))
    if not battle.ended.issuperset(battle.players(battle.current.side)):
        yield tell(TABLE, f"{battle.name_of(player)} ended their turn.", side=battle.current.side)


def _halt(battle: Battle, unit_id: str) -> Procedure[None]:
    """Troops that have moved and then fired may not move again."""
    ids = battle.now_called(unit_id)
    for piece in battle.truth.pieces:
        for unit in (each for each in troops_of(piece) if each.id in ids):
            stands = tuple(replace(stand, halted=True) for stand in unit.stands)
            yield troops_changed(piece, replace(unit, stands=stands))


def _still_moving(battle: Battle) -> bool:
    return battle.current.step != "shoot"
