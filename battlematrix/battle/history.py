"""A battle's past as each seat knew it, for the replay and the report. Only views come out."""

from dataclasses import dataclass

from battlematrix.battle.events import FightingStopped, RoundBegan
from battlematrix.battle.rules.rulebook import BattleRules
from battlematrix.battle.state import Battle
from battlematrix.battle.view import View
from battlematrix.battle.view_builder import view_for
from battlematrix.engine.past_states import Recording
from battlematrix.engine.seats import side_of
from battlematrix.progress import in_progress


@dataclass(frozen=True)
class Moment:
    round: int
    side: str | None
    """Whose turn it was."""
    told: int
    """How long the seat's log had grown."""


class History:
    """Views of past moments. They have no prompts, and are numbered by their moment."""

    def __init__(self, rulebook: BattleRules, recording: Recording[Battle]) -> None:
        self._rulebook, self._recording = rulebook, recording
        self._marks: list[tuple[int, str | None, dict[str, int]]] = []
        for battle in recording.states():
            told = {seat: len(log) for seat, log in battle.logs.items()}
            self._marks.append((battle.round, battle.turn.side if battle.turn else None, told))

    def moments(self, seat: str) -> list[Moment]:
        """A moment for each step that the seat may know of."""
        marks = (self._marks[place] for place in self._recording.places(seat))
        return [Moment(number, side, told[side_of(seat)]) for number, side, told in marks]

    def view(self, seat: str, moment: int) -> View:
        return view_for(self._recording.state_at(seat, moment), seat, number=max(moment, 0))

    def same_moment(self, seat: str, moment: int, other: str) -> int:
        return self._recording.same_moment(seat, moment, other)

    def rounds(self, seat: str) -> list[View]:
        """The table once deployed, and then as each round ended or now stands.

        The last round is caught before the counters were turned over, which happens within a step.
        """
        battle, views = self._rulebook.blank(), []
        steps = in_progress(self._recording.steps, "Going back over the game")
        for event in (event for step in steps for event in step.events):
            if isinstance(event, FightingStopped):
                break
            if isinstance(event, RoundBegan) and battle.round:
                views.append(view_for(battle, seat))
            event.apply(battle)
            if isinstance(event, RoundBegan) and battle.round == 1:
                views.append(view_for(battle, seat))
        return [*views, view_for(battle, seat)]
