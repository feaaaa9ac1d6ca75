"""The passing of turns and rounds: initiative, fresh cards, the last call, and effects running out."""

import math

from battlematrix.battle.actions import Decline
from battlematrix.battle.allowed_orders import rolls_for_initiative
from battlematrix.battle.arguing.effect_model import InForce
from battlematrix.battle.events import (
    PlayersFinished,
    RoundBegan,
    StageReached,
    TurnBegan,
    TurnChanged,
    TurnOrderSet,
)
from battlematrix.battle.log import Die
from battlematrix.battle.rules.arguing import may_argue
from battlematrix.battle.rules.arrivals import bring_on_reserves
from battlematrix.battle.rules.card_hands import deal, dealt_to, refill
from battlematrix.battle.rules.common import (
    arranging,
    ask,
    players_in_play,
    prompt_for,
    sides_in_play,
    tell,
)
from battlematrix.battle.rules.dice import let_rulings_lapse, roll_in_public
from battlematrix.battle.rules.effect_lifecycle import drop_pointless_effects, end_effects, impose_conditions
from battlematrix.battle.rules.ending import end_battle, sides_with_troops
from battlematrix.battle.rules.triggering import fire_triggers, ignore_what_is_already_so
from battlematrix.battle.state import Battle
from battlematrix.battle.view import Turn
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE, side_of


def begin_the_battle(battle: Battle) -> Procedure[None]:
    yield RoundBegan(1)
    sides = [side.id for side in battle.banners]
    yield from _set_order(battle, battle.scenario.first or (yield from _roll_off(battle, sides)))
    yield from impose_conditions(battle)
    yield from ignore_what_is_already_so(battle, list(battle.triggers.values()))
    yield from _open_round(battle)
    yield from carry_on(battle, sides_with_troops(battle))


def carry_on(battle: Battle, had_troops: set[str]) -> Procedure[None]:
    """After any action: moves the game on until someone has something to decide."""
    while battle.round and not battle.score:
        yield from fire_triggers(battle)
        yield from drop_pointless_effects(battle)
        if len(left := sides_with_troops(battle)) <= 1 and had_troops - left:
            who = f"Only {battle.side(left.pop()).name}" if left else "Nobody"
            yield from end_battle(battle, f"{who} had troops left.")
        elif arranging(battle) or not (yield from _move_on(battle)):
            return


def pass_at_last_call(battle: Battle, seat: str, action: Decline) -> Procedure[None]:
    yield PlayersFinished(battle.players(seat))
    yield tell(TABLE, f"{battle.name_of(seat)} had no argument to make.", "cards", side_of(seat))


def holding_cards(battle: Battle) -> list[str]:
    """The players who have yet to say what they discard."""
    return [p for p in players_in_play(battle) if battle.hands.get(p) and p not in battle.finished]


def _move_on(battle: Battle) -> Procedure[bool]:
    """Takes one step. False if a player must act first."""
    turn, number = battle.turn, battle.round

    def has_run_out(effect: InForce) -> bool:
        return (effect.until or math.inf) <= number

    if turn:
        if not battle.ended.issuperset(battle.players(turn.side)):
            return False
        yield from let_rulings_lapse(battle, *battle.rulings)
        if not (yield from end_effects(battle, lambda each: each.owner == turn.side and has_run_out(each))):
            place = battle.order.index
            if later := [side for side in sides_in_play(battle) if place(side) > place(turn.side)]:
                yield from _begin_turn(battle, later[0])
            else:
                yield StageReached("last-call")
    elif battle.stage == "cards":
        if holding_cards(battle):
            return False
        yield from refill(battle)
        yield from _first_turn(battle)
    elif may_argue(battle):
        return False
    elif number >= battle.last_round:
        yield from end_battle(battle, "The last round is over.")
    elif not (yield from end_effects(battle, has_run_out)):
        yield RoundBegan(number + 1)
        yield from _open_round(battle)
    return True


def _open_round(battle: Battle) -> Procedure[None]:
    yield from bring_on_reserves(battle)
    yield from fire_triggers(battle, round_begins=True)
    if dealt_to(battle):
        yield StageReached("cards")
        yield tell(TABLE, f"Round {battle.round}: cards", "turn")
        yield from deal(battle)
    else:
        yield from _first_turn(battle)


def _first_turn(battle: Battle) -> Procedure[None]:
    if rolls_for_initiative(battle.rules, battle.round):
        yield from _settle_initiative(battle)
    elif battle.winners:
        # Last round's wins are forgotten, in case an argument brings in initiative later.
        yield TurnOrderSet(battle.order)
    yield from _begin_turn(battle, sides_in_play(battle)[0])


def _begin_turn(battle: Battle, side: str) -> Procedure[None]:
    yield TurnBegan(side)
    if not battle.truth.has_spotting:
        yield TurnChanged(Turn(side, "move", spotted=True))
    yield tell(TABLE, f"Round {battle.round}: {battle.side(side).name}", "turn", side)


def _settle_initiative(battle: Battle) -> Procedure[None]:
    winners = [player for player in players_in_play(battle) if player in battle.winners]
    if len(battle.winners) != 1 or not winners:
        playing = sides_in_play(battle)
        sides = [side.id for side in battle.banners if side.id in playing]
        yield from _set_order(battle, (yield from _roll_off(battle, sides)))
        return
    job = "you alone won an argument. Go first?"
    prompt = prompt_for(battle, winners[0], "initiative", job, "TakeInitiative")
    player, choice = yield from ask(battle, prompt)
    side, when = side_of(player), "first" if choice.first else "last"
    yield tell(TABLE, f"{battle.name_of(player)} chose to go {when}.", side=side)
    yield from _set_order(battle, side, last=not choice.first)


def _set_order(battle: Battle, side: str, last: bool = False) -> Procedure[None]:
    """Sets the order of turns from one side's place. The others follow in the scenario's order."""
    sides = [each.id for each in battle.banners]
    start = sides.index(side) + last
    yield TurnOrderSet((*sides[start:], *sides[:start]))


def _roll_off(battle: Battle, sides: list[str]) -> Procedure[str]:
    while len(sides) > 1:
        faces = {}
        for side in sides:
            (faces[side],) = yield from roll_in_public(battle, side, 1, "for the first turn")
        rolls = ", ".join(f"{battle.side(side).name} rolled {face}" for side, face in faces.items())
        best, text = max(faces.values()), f"For the first turn, {rolls}."
        yield tell(TABLE, text, headline=text, dice=tuple(Die(face, best) for face in faces.values()))
        sides = [side for side in sides if faces[side] == best]
    return sides[0]
