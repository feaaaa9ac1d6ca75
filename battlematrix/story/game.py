"""`StoryGame`, through which a story is played, and the files of the battles that are kept beside it."""

import secrets
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, Self

from battlematrix.battle.game import Game as BattleGame
from battlematrix.content.loading import load_story
from battlematrix.content.saved_content_checks import first_invalid_field
from battlematrix.content.scenario import Scenario
from battlematrix.content.story import Story
from battlematrix.disk.atomic_write import cause_of, write_whole
from battlematrix.engine.base_game import BaseGame
from battlematrix.engine.game_file import FORMAT, GameHeader, holds_a_story
from battlematrix.engine.journal import read_journal
from battlematrix.engine.match import Match
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.engine.seeded_dice import seeded_die
from battlematrix.errors import BadFile, Refused
from battlematrix.story.actions import Action, CallOff, Fight, Pass
from battlematrix.story.campaign import CampaignBattle, with_battle_result
from battlematrix.story.first_option_timer import FirstOptionClock
from battlematrix.story.forms import forms_for
from battlematrix.story.forms.form import Form
from battlematrix.story.new_game import with_players
from battlematrix.story.rules.rulebook import CODEC, StoryRulebook, undone_lines
from battlematrix.story.state_and_events import StoryState, view_for
from battlematrix.story.view import StoryView


class StoryHeader(GameHeader):
    """The first record of a saved story."""

    codec = CODEC

    game: Literal["story"]
    story: Story
    by_post: bool = False

    def flaw(self) -> str | None:
        return first_invalid_field(self.story)

    def rulebook(self) -> StoryRulebook:
        return StoryRulebook(self.story)


def battle_file(story: Path, number: int) -> Path:
    """Where a story's battle of this number is kept."""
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
    """The seed of a story's battle of this number, which also shows whose battle a file is."""
    return seeded_die(story, "battles", number, 2**52)


class StoryGame(BaseGame[StoryHeader, StoryState]):
    """A story. Its seats are `table`, `umpire` (the referee) and the ids of its players."""

    _kind = StoryHeader
    _branched_battle: BattleGame | None = None
    _latest_battle: BattleGame | None = None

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
        story = story if isinstance(story, Story) else load_story(story)
        story = with_players(story, players, switches, oldest)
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
    def copy_of(cls, path: str | Path) -> Self:
        """A branch takes with it a branch of any battle that it is waiting for."""
        game = super().copy_of(path)
        if game._file is None and game._match.state.stage.step == "battle":
            file = battle_file(Path(path), game._battle_number())
            if file.exists():
                game._branched_battle = battle = BattleGame.copy_of(file)
                # A story knows its battle by the seed.
                battle._header = battle._header.model_copy(update={"seed": game._battle_seed()})
        return game

    def save_as(self, path: str | Path, *, force: bool = False) -> None:
        """Saves the story to a new file, with a copy of any battle that it is waiting for."""
        old = self._file
        super().save_as(path, force=force)
        if self._branched_battle:
            with self._branched_battle as battle:
                battle.save_as(battle_file(Path(path), self._battle_number()), force=force)
            self._branched_battle = None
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
        can_undo = match.can_undo(seat) and (seat == UMPIRE or not self.undo_loses_a_battle())
        return view_for(match.state, self._seat(seat), match.number(seat), can_undo)

    def forms(self, seat: str) -> list[Form]:
        """All that the seat may do now. A form's `filled` gives the action."""
        return forms_for(self.view(seat))

    def act(self, seat: str, action: Action, number: int) -> StoryView:
        """Takes an action, quoting the `number` of the view it was chosen from, and gives the new view."""
        if not isinstance(action, Action):
            raise TypeError(f"not an action: {action!r}")
        self._check_open()
        if isinstance(action, CallOff):
            action = replace(action, played=self.battle_steps())
        self._match.act(self._seat(seat), action, number)
        return self.view(seat)

    def undo(self, seat: str) -> StoryView:
        """Takes back the seat's last action, if it used no dice and revealed nothing. The umpire may undo any."""
        self._check_open()
        if seat != UMPIRE and self._match.can_undo(seat) and self.undo_loses_a_battle():
            raise Refused("The battle has begun, so only its two sides together can call it off.")
        self._match.undo(self._seat(seat))
        if seat == UMPIRE:
            self._clock = FirstOptionClock()
        return self.view(seat)

    def lines_to_undo(self) -> list[str]:
        """What the referee's next undo would take back, in words that everyone may read."""
        return undone_lines(self._match.events_to_undo(UMPIRE))

    def is_undone(self, number: int) -> bool:
        """Whether the action that quoted this number has been taken back. Every seat numbers the steps alike."""
        return any(number in step.undoes for step in self._match.steps[number:])

    @cached_property
    def _clock(self) -> FirstOptionClock:
        return FirstOptionClock()

    @property
    def seconds_left(self) -> int | None:
        """The seconds left of a first option. None if there is none, or the story is played by post."""
        return None if self.by_post else self._clock.seconds_left(self._match.state.matrix)

    def keep_time(self, now: float, busy: Collection[str] = ()) -> bool:
        """Runs a first option's clock, unless its holder is `busy` writing. True if that has just ended it."""
        if self.by_post or not self._clock.tick(self._match.state.matrix, now, busy):
            return False
        # A new clock first, so that a step that cannot be saved is not tried again at once.
        self._clock = FirstOptionClock()
        # The step is the umpire's, so that the player cannot take it back.
        self.act(UMPIRE, Pass(), self.number(UMPIRE))
        return True

    def battle_steps(self) -> int:
        """How many public steps the battle that the story is waiting for has seen. With 0 it has not begun."""
        if self._match.state.stage.step != "battle":
            return 0
        counts, battle, home = [0], self._latest_battle, self._file
        if battle and battle._header.seed == self._battle_seed():
            counts.append(sum(bool(step.action) and TABLE in step.seen_by for step in battle._match.steps))
        if home and (path := battle_file(home, self._battle_number())).exists():
            try:
                actions = [step for _, step in read_journal(path).records if step.get("action")]
                counts.append(sum(TABLE in step.get("seen_by", ()) for step in actions))
            except BadFile:
                counts.append(1)
        return max(counts)

    def undo_loses_a_battle(self) -> bool:
        """Whether an undo would take back a battle that has begun. No player may do that."""
        return not self._match.state.stage.calling_off and self.battle_steps() > 0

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
        else:
            scenario = self.battle_scenario()
            battle = BattleGame.new(scenario, seed=self._battle_seed(), save=path, bots=bots, **options)
        self._latest_battle = battle
        return battle

    def bring_back(self, battle: BattleGame) -> None:
        """Adds a finished battle's result, survivors and statuses to the story, which then goes on."""
        if battle._header.seed != self._battle_seed():
            raise Refused("That is not the battle that this story is waiting for.")
        self.act(UMPIRE, self._engagement().report(battle.view(UMPIRE)), self.number(UMPIRE))

    def _engagement(self) -> CampaignBattle:
        return CampaignBattle(self._header.story, self._match.state.matrix)

    def _battle_number(self) -> int:
        """The number of the battle being waited for. Undone battles count too, so no file is used twice."""
        if self._match.state.stage.step != "battle":
            raise Refused("The story is not waiting for a battle.")
        steps = self._match.steps
        undone = {number for step in steps for number in step.undoes}
        fights = [step.number for step in steps if isinstance(step.action, Fight)]
        return max(place for place, number in enumerate(fights, 1) if number not in undone)

    def _battle_seed(self) -> int:
        return battle_seed(self._header.seed, self._battle_number())


def game_class_for(path: str | Path) -> type[BattleGame] | type[StoryGame]:
    """The class that can open a saved game."""
    return StoryGame if holds_a_story(Path(path)) else BattleGame
