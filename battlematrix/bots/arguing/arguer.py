"""The part of a bot that argues, holds cards and judges."""

from collections.abc import Collection
from random import Random

from battlematrix.arguments.strength_ladder import FACES
from battlematrix.battle.actions import Action, Argue, Decline, Discard, Proceed, Withdraw
from battlematrix.battle.arguing.cases import weigh
from battlematrix.battle.arguing.effects_in_force import is_disordered
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.arguing.size import gain_of
from battlematrix.battle.board import commands
from battlematrix.battle.fighting.volley_planning import volleys_open_to
from battlematrix.battle.pieces import troops_of
from battlematrix.battle.view import Prompt, View
from battlematrix.bots.arguing.choosing_cards import cards_for, one_card, to_discard
from battlematrix.bots.arguing.choosing_events import Plan, best_event
from battlematrix.bots.arguing.judging import verdict_on
from battlematrix.bots.arguing.wording import Wording

_WORTH_A_SAVE = 0.9
"""In stands. An event worth less waits for the last call, in case the argument is wanted for a save."""
_USUAL_EVENT = 0.3
"""In stands: what an event at the last call can be expected to gain, less its cards."""


class Arguer:
    """`rush` only saves and closes. `regular` adds the ready-made events, with whatever argument it has left.

    `veteran` also makes up events, cites, argues troops off objectives, and may let stands fall to keep its
    argument for something better.
    """

    def __init__(self, chance: Random, level: str) -> None:
        self._chance, self._level = chance, level
        self._used: list[str] = []
        self._tried: dict[str, int] = {}
        """The round in which each player last put an event. One that is refused is not pressed."""
        self._weighed: object = None
        self._event_kept: tuple[object, float] = (None, 0)

    def choose(self, view: View) -> Action | None:
        """The answer to a prompt about arguments or cards; in its own turn, perhaps an event; otherwise None."""
        if (prompt := view.prompt) is None:
            return None
        match prompt.task:
            case "save":
                return self._save(view, prompt)
            case "judge" if view.case:
                return verdict_on(view, view.case)
            case "confirm" if view.case:
                helps = gain_of(Forecast(view, prompt.side), view.case.effects) > 0
                return Proceed() if helps and (view.case.need or 0) <= FACES else Withdraw()
            case "cards":
                return Discard(cards=() if self._level == "rush" else to_discard(view, prompt.player))
            case "last-call":
                return self._event(view, prompt) or Decline()
            case "close":
                cards = one_card(view, prompt.player)
                return Argue(
                    text=Wording(self._chance, view, prompt.side).for_the_victory(cards), cards=cards
                )
        if not self._may_argue(view, prompt):
            return None
        if view.rules.events == "rated":
            return None if _could_fire(view, prompt.player) else self._event(view, prompt)
        return self._event_about_disorder(view, prompt)

    def before_ending(self, view: View) -> Action | None:
        """For a bot that is about to end its turn with shots held back. A rated event would be wasted."""
        return self._event(view, view.prompt) if view.prompt and view.rules.events == "rated" else None

    def _may_argue(self, view: View, prompt: Prompt) -> bool:
        return (
            self._level != "rush"
            and "Argue" in prompt.actions
            and self._tried.get(prompt.player) != view.round
        )

    def _event_about_disorder(self, view: View, prompt: Prompt) -> Action | None:
        """Disordered troops may be rallied, or made to surrender, before the last call."""
        if self._level != "veteran":
            return None
        board = view.public()
        shaken = [each.id for each in board.units if is_disordered(board, each, each)]
        moment = (prompt.player, view.round, shaken)
        if not shaken or moment == self._weighed:
            return None
        self._weighed = moment
        return self._event(view, prompt, _WORTH_A_SAVE, about=shaken)

    def _event(
        self, view: View, prompt: Prompt, least: float = 0, about: Collection[str] = ()
    ) -> Action | None:
        if not self._may_argue(view, prompt):
            return None
        if not least:
            self._tried[prompt.player] = view.round
        forecast = Forecast(view, prompt.side, minds_ground=self._level == "veteran")
        if (plan := self._best(forecast, prompt.player, about, least)) is None:
            return None
        self._tried[prompt.player] = view.round
        self._used.append(plan.kind)
        text = Wording(self._chance, view, prompt.side).for_an_event(plan)
        return plan.argue.model_copy(update={"text": text})

    def _best(self, forecast: Forecast, player: str, about: Collection[str], least: float = 0) -> Plan | None:
        return best_event(forecast, player, self._chance, self._used, self._level == "veteran", about, least)

    def _save(self, view: View, prompt: Prompt) -> Action:
        unit, _ = view.troops(prompt.unit)
        if view.rules.saves == "rated":
            return Argue(text=Wording(self._chance, view, prompt.side).for_a_save(unit, ()), advised=True)
        forecast = Forecast(view, prompt.side)
        force = next(each for each in forecast.forces if each.piece.id == unit.id)
        case = weigh(view, prompt.player, Argue(), "save", prompt)
        at_stake = len(prompt.stands) * forecast.stand_worth(force)
        cards, odds, cost = cards_for(view, case, at_stake)
        worth = at_stake * odds - cost
        if worth <= 0 or (
            self._level == "veteran" and worth < self._worth_of_waiting(forecast, prompt.player)
        ):
            return Decline()
        return Argue(text=Wording(self._chance, view, prompt.side).for_a_save(unit, cards), cards=cards)

    def _worth_of_waiting(self, forecast: Forecast, player: str) -> float:
        """Of keeping the round's argument for an event. Only Disorder or the end of the battle makes it unusual."""
        view, shaken = forecast.view, [each.piece.id for each in forecast.forces if each.disordered]
        if view.rules.events != "card" or self._tried.get(player) == view.round:
            return 0
        last = view.round == view.rounds
        if (moment := (player, view.round, shaken)) != self._event_kept[0]:
            event = self._best(forecast, player, () if last else shaken) if last or shaken else None
            self._event_kept = (moment, max(event.worth if event else 0, 0 if last else _USUAL_EVENT))
        return self._event_kept[1]


def _could_fire(view: View, player: str) -> bool:
    """A rated argument ends the shooting, so it waits for that."""
    return any(
        volley.chance
        for piece in view.pieces
        if commands(player, piece)
        for unit in troops_of(piece)
        for volley in volleys_open_to(view, unit, piece)[:1]
    )
