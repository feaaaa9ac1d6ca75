"""Helpers for all the rules: asking players, writing to the log, and changing troops."""

from dataclasses import dataclass, replace
from typing import Any

from battlematrix.battle.actions import Argue, RuleOn, Withdraw
from battlematrix.battle.events import BattleEvent, CounterChanged, Told, UnitChanged
from battlematrix.battle.log import LogLine, Topic
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.battle.state import Battle
from battlematrix.battle.view import Case, Prompt, Task
from battlematrix.engine.procedure import Answer, Procedure, Question
from battlematrix.engine.seats import TABLE, UMPIRE, seats_overlap, side_of
from battlematrix.errors import Refused

LOTS = 2**40
"""The sides of a die that is used to shuffle or to draw lots."""


@dataclass(frozen=True)
class Asking(Question):
    prompts: tuple[Prompt, ...]
    case: Case | None = None
    private: Prompt | None = None
    """Given in place of the prompts to the side that it asks, and to the umpire."""
    repeated: bool = False

    def prompts_for(self, seat: str) -> tuple[Prompt, ...]:
        own = self.private
        return (own,) if own and side_of(seat) in (own.side, UMPIRE) else self.prompts


def ask(
    battle: Battle, *prompts: Prompt, case: Case | None = None, private: Prompt | None = None
) -> Procedure[tuple[str, Any]]:
    """Halts until one of them answers, and gives that player and action. The umpire may answer for anyone."""
    answer: Answer = yield Asking(prompts, case, private)

    def speaks_for(seat: str) -> bool:
        return answer.seat == UMPIRE or seats_overlap(answer.seat, seat)

    if case and isinstance(answer.action, Withdraw) and speaks_for(case.player):
        return case.player, answer.action
    if answer.seat == UMPIRE and isinstance(answer.action, RuleOn) and prompts[0].each:
        return UMPIRE, answer.action
    for prompt in prompts:
        # Anyone on a side may throw its dice.
        asked = prompt.side if prompt.task == "roll" else prompt.player
        if type(answer.action).__name__ in prompt.actions and speaks_for(asked):
            check_holds_cards(battle, answer.seat, answer.action)
            return prompt.player, answer.action
    if prompts[0].task == "roll":
        raise Refused(f"{battle.name_of(prompts[0].side)} must roll first.")
    raise Refused(f"{battle.name_of(prompts[0].player)} must answer first.")


def check_holds_cards(battle: Battle, seat: str, action: object) -> None:
    """A seat for several players sees no hand, and could read one by trying cards until one was taken."""
    if isinstance(action, Argue) and action.cards and seat != UMPIRE and len(battle.players(seat)) > 1:
        raise Refused("Each player plays cards from their own hand.")


def prompt_for(battle: Battle, player: str, task: Task, job: str, *actions: str, **detail: Any) -> Prompt:
    text = f"{battle.name_of(player)}: {job}"
    return Prompt(player, side_of(player), task, text, actions, job=job, **detail)


def tell(audience: str, text: str, topic: Topic = "note", side: str | None = None, **detail: Any) -> Told:
    return Told(audience, LogLine(text, topic, side, secret=audience != TABLE, **detail))


def changed(piece: Piece) -> BattleEvent:
    return UnitChanged(piece) if isinstance(piece, Unit) else CounterChanged(piece)


def troops_changed(piece: Piece, unit: Unit) -> BattleEvent:
    """A change to a unit, in the open or under the counter `piece`. One with no stands leaves the counter."""
    if isinstance(piece, Unit):
        return UnitChanged(unit)
    units = (unit if each.id == unit.id else each for each in piece.units)
    secret = replace(piece.known, units=tuple(each for each in units if each.stands))
    return CounterChanged(replace(piece, secret=secret))


def audience_of(piece: Piece) -> str:
    """Who is told what happens to a piece's troops."""
    return TABLE if isinstance(piece, Unit) else piece.side


def arranging(battle: Battle) -> bool:
    return any(unit.arranging for unit in battle.units.values())


def sides_in_play(battle: Battle) -> list[str]:
    """The sides with pieces, in turn order. One with only dummies still plays, or that would show."""
    present = {unit.side for unit in battle.units.values()} | {each.side for each in battle.counters.values()}
    return [side for side in battle.order if side in present] or list(battle.order)


def players_in_play(battle: Battle) -> list[str]:
    return [player for side in sides_in_play(battle) for player in battle.players(side)]
