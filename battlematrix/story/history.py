"""A story's past as each seat knew it, and the battles that it led to. Only views come out."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from battlematrix.battle.game import Game as BattleGame
from battlematrix.battle.view import View
from battlematrix.engine.recording import Recording
from battlematrix.engine.seats import TABLE
from battlematrix.errors import BadFile
from battlematrix.story.actions import Fight
from battlematrix.story.game import StoryGame, battle_file, battle_seed
from battlematrix.story.state import view_for
from battlematrix.story.view import StoryView


class StoryHistory:
    """Up to now. Every step is taken in public, so all seats have the same moments, from 0 to `last`."""

    def __init__(self, game: StoryGame) -> None:
        steps, self._seed = game._match.steps, game._header.seed
        self._recording = Recording(game._header.rulebook(), steps)
        self._fights = [step.number for step in steps if isinstance(step.action, Fight)]
        self.last = len(self._recording.steps) - 1

    def view(self, seat: str, moment: int) -> StoryView:
        return view_for(self._recording.state_at(seat, moment), seat, moment)

    def views(self, seat: str) -> Iterator[StoryView]:
        return (view_for(state, seat, moment) for moment, state in enumerate(self._recording.states()))

    def battles(self, path: Path) -> dict[int, View]:
        """By the moment when each was joined: the table's view of those still kept beside the story's file."""
        found = {}
        for moment, step in enumerate(self._recording.steps):
            if step.number in self._fights:
                number = self._fights.index(step.number) + 1
                with suppress(BadFile):
                    battle = BattleGame.recover(battle_file(path, number))
                    if battle._header.seed == battle_seed(self._seed, number):
                        found[moment] = battle.view(TABLE)
        return found
