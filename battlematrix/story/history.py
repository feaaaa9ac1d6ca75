"""Views of a story's earlier moments, and the battles that it led to, for the replay and the report."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from battlematrix.battle.game import Game as BattleGame
from battlematrix.battle.view import View
from battlematrix.engine.past_states import Recording
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.errors import BadFile
from battlematrix.story.actions import BringBack, Fight
from battlematrix.story.campaign import CampaignBattle
from battlematrix.story.game import StoryGame, battle_file, battle_seed
from battlematrix.story.state_and_events import view_for
from battlematrix.story.view import StoryView


@dataclass(frozen=True)
class FoughtBattle:
    """A campaign's battle, as the table last saw it."""

    view: View
    lost: dict[str, int]
    """Stands by side, as the story counts them. Empty unless it was fought to the end and not called off."""


class StoryHistory:
    """A story's steps so far. Every step is public, so all seats have the same moments, from 0 to `last`."""

    def __init__(self, game: StoryGame) -> None:
        steps, self._seed = game._match.steps, game._header.seed
        self._recording = Recording(game._header.rulebook(), steps)
        self._fights = [step.number for step in steps if isinstance(step.action, Fight)]
        self.last = len(self._recording.steps) - 1

    def view(self, seat: str, moment: int) -> StoryView:
        return view_for(self._recording.state_at(seat, moment), seat, moment)

    def same_moment(self, seat: str, moment: int, other: str) -> int:
        return moment

    def views(self, seat: str) -> Iterator[StoryView]:
        return (view_for(state, seat, moment) for moment, state in enumerate(self._recording.states()))

    def battles(self, path: Path) -> dict[int, FoughtBattle]:
        """The battles whose files are beside the story's, by the moment when each was joined."""
        found = {}
        for moment, step in enumerate(self._recording.steps):
            if step.number in self._fights:
                number = self._fights.index(step.number) + 1
                with suppress(BadFile):
                    battle = BattleGame.recover(battle_file(path, number))
                    ours = battle._header.seed == battle_seed(self._seed, number)
                    if ours and (fought := self._fought(moment, battle)):
                        found[moment] = fought
        return found

    def _fought(self, joined: int, battle: BattleGame) -> FoughtBattle | None:
        """The battle with its losses, or None if it was finished in some other file."""
        state, view = self._recording.state_at(TABLE, joined), battle.view(TABLE)
        link = CampaignBattle(state.story, state.matrix)
        for moment in range(joined + 1, self.last + 1):
            if isinstance(result := self._recording.steps[moment].action, BringBack):
                return FoughtBattle(view, link.stands_lost(result)) if view.over else None
            if self.view(TABLE, moment).stage.step != "battle":
                return FoughtBattle(view, {})
        return FoughtBattle(view, link.stands_lost(link.report(battle.view(UMPIRE))) if view.over else {})
