"""The battle rules as the engine sees them: which procedure answers which action, and who may ask."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

from battlematrix.battle import actions
from battlematrix.battle.board import Field
from battlematrix.battle.dice_modes import DiceMode
from battlematrix.battle.events import BattleEvent, Told
from battlematrix.battle.log import Log
from battlematrix.battle.rules import (
    arguing,
    card_hands,
    deployment,
    ending,
    interruptions,
    movement,
    play_options,
    revealing,
    rounds,
    turn,
    umpiring,
)
from battlematrix.battle.rules.common import Asking, tell
from battlematrix.battle.rules.prompts import prompts
from battlematrix.battle.rules.secret_effects import carry_out_in_public
from battlematrix.battle.state import Battle, is_sound
from battlematrix.battle.view import Banner, Prompt, View
from battlematrix.battle.view_builder import view_for
from battlematrix.battle.words import listed
from battlematrix.content.scenario import Scenario
from battlematrix.engine.match import Match
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE, UMPIRE, seats_overlap, side_of
from battlematrix.engine.steps import Step, StepCodec
from battlematrix.errors import Refused

_PROCEDURES: dict[type, Callable[[Battle, str, Any], Procedure[None]]] = {
    actions.Deploy: deployment.deploy,
    actions.Recall: deployment.recall,
    actions.FinishDeploying: deployment.finish_deploying,
    actions.Spot: turn.spot,
    actions.RollMovement: movement.roll_movement,
    actions.Move: movement.move,
    actions.Propose: movement.propose,
    actions.GoProne: movement.go_prone,
    actions.Reveal: revealing.reveal_by_choice,
    actions.FinishArranging: revealing.finish_arranging,
    actions.FinishMoving: turn.finish_moving,
    actions.Fire: turn.fire,
    actions.Limber: movement.limber,
    actions.EndTurn: turn.end_turn,
    actions.Decline: rounds.pass_at_last_call,
    actions.Discard: card_hands.discard,
}

_UNASKED: dict[type, Callable[[Battle, str, Any], Procedure[None]]] = {
    actions.AgreeToEnd: ending.agree_to_end,
    actions.Argue: arguing.argue,
    actions.PlayWith: play_options.play_with,
    actions.LastRound: card_hands.last_round,
    **dict.fromkeys(umpiring.OVERRIDES, interruptions.override),
}

CODEC = StepCodec(actions.Action.__subclasses__(), BattleEvent.__subclasses__())


class BattleRules:
    def __init__(
        self, scenario: Scenario, dice: DiceMode, umpired: bool, lenient: bool, real_cards: Collection[str]
    ) -> None:
        self._scenario, self._dice = scenario, dice
        self._customs = (umpired, lenient, tuple(real_cards))
        self._field = Field.of(scenario)

    def blank(self) -> Battle:
        scenario = self._scenario
        logs = {seat: Log() for seat in (TABLE, UMPIRE, *(side.id for side in scenario.sides))}
        banners = tuple(map(Banner.of, scenario.sides))
        dice = {side.id: self._dice for side in banners}
        return Battle(scenario, self._field, banners, dice, *self._customs, logs, scenario.rounds)

    def copy(self, battle: Battle) -> Battle:
        return battle.copy()

    def procedure(self, battle: Battle, seat: str, action: actions.Action | None) -> Procedure[None]:
        steps = deployment.set_up(battle) if action is None else self._answer(battle, seat, action)
        yield from interruptions.interruptible(battle, steps)
        yield from interruptions.interruptible(battle, interruptions.carry_out_postponed(battle))

    def _answer(self, battle: Battle, seat: str, action: actions.Action) -> Procedure[None]:
        if battle.result:
            raise Refused("The battle is over.")
        if seat == TABLE:
            raise Refused("The table only watches.")
        had_troops = ending.sides_with_troops(battle) if battle.round else set()
        if type(action) in _UNASKED:
            yield from _UNASKED[type(action)](battle, seat, action)
        else:
            if seat == UMPIRE and battle.turn and isinstance(action, actions.FinishMoving | actions.EndTurn):
                seat = battle.turn.side
                yield tell(TABLE, f"The umpire called time on {battle.name_of(seat)}.", side=seat)
            _check_asked(battle, seat, action)
            rule = _PROCEDURES[type(action)]
            if isinstance(action, actions.PieceOrder) and action.in_public:
                yield from carry_out_in_public(battle, lambda state: rule(state, seat, action))
            else:
                yield from rule(battle, seat, action)
        yield from rounds.carry_on(battle, had_troops)

    def seats(self, battle: Battle) -> tuple[str, ...]:
        return (*battle.logs, *(player for side in battle.banners for player in side.seats))

    def witnesses(self, before: Battle, after: Battle, seat: str) -> tuple[str, ...]:
        if before.turn != after.turn or _waiting(before) != _waiting(after):
            return self.seats(after)
        told = {reader for reader, log in after.logs.items() if len(log) != len(before.logs[reader])}
        knowing = told | {side_of(seat), UMPIRE}
        return tuple(each for each in self.seats(after) if side_of(each) in knowing)

    def secrets(self, battle: Battle) -> set[str]:
        if battle.score or not battle.round:
            return set()
        return {*battle.counters, *battle.concealed}

    def is_asked(self, battle: Battle, seat: str) -> bool:
        return any(seats_overlap(seat, prompt.player) for prompt in _waiting(battle))

    def is_sound(self, battle: Battle) -> bool:
        return is_sound(battle)

    def rewound(self, battle: Battle, undone: Sequence[object]) -> Iterator[BattleEvent]:
        """Logs an undo, quoting the first line that it removes to the seats that saw that line."""
        first = {each.audience: each.line.text for each in reversed(undone) if isinstance(each, Told)}
        gist, public = "The umpire took back the last action.", first.pop(TABLE, "")
        notice = f"{gist} It was: {public}" if public else gist
        yield tell(TABLE, notice, side=UMPIRE, headline=notice)
        for audience, text in () if public else sorted(first.items()):
            yield tell(audience, f"It was: {text}", side=UMPIRE, headline=f"Taken back: {text}")

    def announced(self, battle: Battle, text: str) -> BattleEvent:
        return tell(TABLE, text, headline=text)

    def is_over(self, battle: Battle) -> bool:
        return battle.result is not None

    def name_of(self, battle: Battle, seat: str) -> str:
        return battle.name_of(seat)

    def reshuffled(self, steps: Sequence[Step], seed: int) -> Sequence[Step]:
        return card_hands.reshuffled(steps, seed)


def view_of(match: Match[Battle], seat: str) -> View:
    battle, question = match.state, match.question
    numbering = (match.number(seat), match.can_undo(seat))
    if isinstance(question, Asking):
        return view_for(battle, seat, question.prompts_for(seat), (), question.case, *numbering)
    return view_for(battle, seat, _waiting(battle), arguing.may_argue(battle), None, *numbering)


def _waiting(battle: Battle) -> tuple[Prompt, ...]:
    """The prompts between actions. They are cached, since every seat's view asks for them."""
    if battle.asked is None:
        battle.asked = prompts(battle)
    return battle.asked


def _check_asked(battle: Battle, seat: str, action: actions.Action) -> None:
    asked = prompts(battle)
    own = [each for each in asked if seats_overlap(seat, each.player)]
    if not own:
        names = dict.fromkeys(battle.name_of(each.player) for each in asked)
        raise Refused(f"It is the go of {listed(names)}.")
    if any(type(action).__name__ in each.actions for each in own):
        return
    prompt = own[0]
    if isinstance(action, actions.Roll | actions.RollMovement) and prompt.task != "shoot":
        raise Refused("There are no dice to roll just now.")
    if prompt.task == "deploy":
        raise Refused("Finish deploying first.")
    if prompt.task == "arrange":
        raise Refused("Finish arranging the revealed troops first.")
    if prompt.task in ("cards", "last-call", "argued"):
        raise Refused("That cannot be done now.")
    if isinstance(action, actions.Spot):
        raise Refused("There is no spotting roll left this turn.")
    if isinstance(action, actions.Move | actions.Propose | actions.RollMovement | actions.FinishMoving):
        raise Refused("Movement is over for this turn.")
    raise Refused("That cannot be done now.")
