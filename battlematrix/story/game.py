"""The door into a story, and which door a saved game takes."""

import secrets
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, Self

from battlematrix.battle.game import Game as BattleGame
from battlematrix.content.loading import load_story
from battlematrix.content.scenario import Scenario
from battlematrix.content.soundness import flaw_in
from battlematrix.content.story import Story
from battlematrix.disk.writing import cause_of, write_whole
from battlematrix.engine.chance import seeded_die
from battlematrix.engine.door import Door
from battlematrix.engine.journal import read_journal
from battlematrix.engine.match import Match
from battlematrix.engine.saved import FORMAT, GameHeader, holds_a_story
from battlematrix.engine.seats import UMPIRE
from battlematrix.errors import BadFile, Refused
from battlematrix.story.actions import Action, Fight
from battlematrix.story.campaign import CampaignBattle, with_battle_result
from battlematrix.story.forms import forms_for
from battlematrix.story.forms.form import Form
from battlematrix.story.new_game import with_players
from battlematrix.story.rules.rulebook import CODEC, StoryRulebook
from battlematrix.story.state import StoryState, view_for
from battlematrix.story.view import StoryView


class StoryHeader(GameHeader):
    codec = CODEC

    game: Literal["story"]
    story: Story
    by_post: bool = False

    def flaw(self) -> str | None:
        return flaw_in(self.story)

    def rulebook(self) -> StoryRulebook:
        return StoryRulebook(self.story)


def battle_file(story: Path, number: int) -> Path:
    return story.with_name(f"{story.stem} - battle {number}.battle")


def story_of(battle: Path) -> Path | None:
    """The story that a battle's file is kept beside, if there is one."""
    stem, found, number = battle.stem.rpartition(" - battle ")
    story = battle.with_name(f"{stem}.battle")
    return story if found and number.isdecimal() and story.is_file() else None


def last_played(battle: Path, saved: Iterable[Path]) -> Path:
    """The battle's own file, or the first of those saved that it was played on in after a full disk or damage."""
    with suppress(BadFile, OSError):
        header, played = read_journal(battle, header_only=True).header, battle.stat().st_mtime
        for other in saved:
            with suppress(BadFile):
                # One beside a story is that story's, which may be a copy of this one.
                later = other.stat().st_mtime >= played and not story_of(other)
                if later and read_journal(other, header_only=True).header == header:
                    return other
    return battle


def battle_seed(story: int, number: int) -> int:
    return seeded_die(story, "battles", number, 2**52)


class StoryGame(Door[StoryHeader, StoryState]):
    """A story. Its seats are `table`, `umpire` (the referee) and the ids of its players."""

    _kind = StoryHeader
    _opened_from: Path | None = None

    @classmethod
    def new(
        cls,
        story: str | Path | Story,
        *,
        seed: int | None = None,
        save: str | Path | None = None,
        players: int | Sequence[str] | None = None,
        switches: Collection[str] = (),
        oldest: int | None = None,
        after: str | Path | None = None,
        by_post: bool = False,
    ) -> Self:
        """`players` is how many, or their names from the youngest clockwise. `after` is a finished battle's file."""
        story = with_players(
            story if isinstance(story, Story) else load_story(story), players, switches, oldest
        )
        if after is not None:
            story = with_battle_result(story, BattleGame.open(after, read_only=True).view(UMPIRE))
        seed = secrets.randbits(52) if seed is None else seed
        header = StoryHeader(format=FORMAT, game="story", seed=seed, story=story, by_post=by_post)
        game = cls(header, Match(header.rulebook(), seed))
        game._match.carry_on()
        if save is not None:
            game.save_as(save)
        return game

    @classmethod
    def _from(cls, path: Path, *more: Any) -> Self:
        game = super()._from(path, *more)
        game._opened_from = path
        return game

    def save_as(self, path: str | Path, *, force: bool = False) -> None:
        """A battle that it is waiting for goes with it."""
        old = self.path or self._opened_from
        super().save_as(path, force=force)
        if old and self._match.state.stage.step == "battle":
            source, copy = (battle_file(each, self._battle_number()) for each in (old, Path(path)))
            try:
                if source.exists() and not (copy.exists() and copy.samefile(source)):
                    write_whole(copy, source.read_bytes(), force)
            except OSError as error:
                self.notices.append(
                    f"Its battle is still in {source}. Cannot write {copy}: {cause_of(error)}."
                )

    @property
    def by_post(self) -> bool:
        """One person keeps the game, and enters what the players send."""
        return self._header.by_post

    def view(self, seat: str) -> StoryView:
        match = self._match
        return view_for(match.state, self._seat(seat), match.number(seat), match.can_undo(seat))

    def forms(self, seat: str) -> list[Form]:
        """All that the seat may do now. A form's `filled` gives the action."""
        return forms_for(self.view(seat))

    def act(self, seat: str, action: Action, number: int) -> StoryView:
        """Takes an action, quoting the `number` of the view it was chosen from, and gives the new view."""
        if not isinstance(action, Action):
            raise TypeError(f"not an action: {action!r}")
        self._check_open()
        self._match.act(self._seat(seat), action, number)
        return self.view(seat)

    def undo(self, seat: str) -> StoryView:
        """Takes back the seat's last action, if it used no dice and revealed nothing. The umpire may undo any."""
        self._check_open()
        self._match.undo(self._seat(seat))
        return self.view(seat)

    @property
    def battle_path(self) -> Path | None:
        """Where the battle that the story is waiting for is kept, if the story has a file."""
        number = self._battle_number()
        return battle_file(self.path, number) if self.path else None

    def battle_scenario(self) -> Scenario:
        return self._engagement().scenario

    def battle(self, bots: Mapping[str, str] | None = None, **options: Any) -> BattleGame:
        """Starts the battle that the story is waiting for, or takes it up where it was left."""
        path = self.battle_path
        if path and path.exists():
            battle = BattleGame.open(path)
            if battle._header.seed != self._battle_seed():
                battle.close()
                raise Refused(f"{path} is the battle of another story. Move it or rename it first.")
            return battle
        return BattleGame.new(
            self.battle_scenario(), seed=self._battle_seed(), save=path, bots=bots, **options
        )

    def bring_back(self, battle: BattleGame) -> None:
        """Its survivors, statuses and result join the story, which then waits for it no longer."""
        if battle._header.seed != self._battle_seed():
            raise Refused("That is not the battle that this story is waiting for.")
        self.act(UMPIRE, self._engagement().report(battle.view(UMPIRE)), self.number(UMPIRE))

    def _engagement(self) -> CampaignBattle:
        return CampaignBattle(self._header.story, self._match.state.matrix)

    def _battle_number(self) -> int:
        """One that was taken back keeps its number, so that its file is never taken for a later one's."""
        if self._match.state.stage.step != "battle":
            raise Refused("The story is not waiting for a battle.")
        steps = self._match.steps
        undone = {number for step in steps for number in step.undoes}
        fights = [step.number for step in steps if isinstance(step.action, Fight)]
        return max(place for place, number in enumerate(fights, 1) if number not in undone)

    def _battle_seed(self) -> int:
        return battle_seed(self._header.seed, self._battle_number())


def door_for(path: str | Path) -> type[BattleGame] | type[StoryGame]:
    return StoryGame if holds_a_story(Path(path)) else BattleGame
