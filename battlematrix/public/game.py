"""The public `Game`: a stable wrapper round the program's own battle and story classes."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, Self

from battlematrix.battle.actions import Action
from battlematrix.battle.game import Game as BattleGame
from battlematrix.battle.view import View as InnerView
from battlematrix.content.loading import load_playable
from battlematrix.content.story import Story
from battlematrix.engine.seats import TABLE
from battlematrix.errors import Refused, StaleAction
from battlematrix.public.battle_view import View
from battlematrix.public.story_view import BringBack, Filled, StoryView
from battlematrix.story.actions import Action as StoryAction
from battlematrix.story.actions import Fight
from battlematrix.story.game import StoryGame, game_class_for
from battlematrix.story.view import StoryView as InnerStoryView


class Game:
    """A battle or a story. Make one with `new` or `open`, and use it from one thread."""

    def __init__(self, inner: BattleGame | StoryGame, /) -> None:
        self._inner = inner

    @classmethod
    def new(
        cls,
        scenario: str | Path,
        *,
        seed: int | None = None,
        save: str | Path | None = None,
        umpired: bool = False,
        players: int | Sequence[str] | None = None,
        switches: Collection[str] = (),
    ) -> Self:
        """Starts a scenario or a story, bundled or from a file. Without `save`, it is kept in memory only."""
        content = load_playable(scenario)
        if isinstance(content, Story):
            if umpired:
                raise ValueError("umpired is for a battle: a story's rules say whether it has a referee")
            return cls(StoryGame.new(content, seed=seed, save=save, players=players, switches=switches))
        if players is not None or switches:
            raise ValueError("players and switches are for a story")
        return cls(BattleGame.new(content, seed=seed, save=save, umpired=umpired))

    @classmethod
    def open(cls, path: str | Path, *, read_only: bool = False) -> Self:
        """Resumes a saved game. One opened only for reading takes no lock, and no action."""
        game = cls(game_class_for(path).open(path, read_only=read_only))
        try:
            game._set_battle_up()
        except BaseException:
            game.close()
            raise
        return game

    def view(self, seat: str) -> View | StoryView:
        """What `table`, `umpire`, a side or a player may know."""
        if isinstance(self._inner, BattleGame):
            return View(self._inner.view(seat))
        view = self._inner.view(seat)
        return StoryView(view, self._inner.battle_path if view.stage.step == "battle" else None)

    def act(self, seat: str, action: Action | Filled, number: int) -> View | StoryView:
        """Takes an action, quoting the `number` of the view it was chosen from, and gives the new view."""
        if not isinstance(action, Action | Filled):
            raise TypeError(f"not an action: {action!r}")
        if isinstance(self._inner, StoryGame):
            self._tell(self._inner, seat, action._inner if isinstance(action, Filled) else None, number)
        elif isinstance(action, Filled):
            raise Refused("That is a story's action, and this is a battle.")
        else:
            self._inner.act(seat, action, number)
        return self.view(seat)

    def undo(self, seat: str) -> View | StoryView:
        """Takes back the seat's last action, if it used no dice and revealed nothing. The umpire may undo any."""
        self._inner.undo(seat)
        self._set_battle_up()
        return self.view(seat)

    def close(self) -> None:
        """Closes and unlocks the file. Everything is already saved."""
        self._inner.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _tell(self, story: StoryGame, seat: str, action: object, number: int) -> None:
        if isinstance(action, BringBack):
            view = story.view(seat)
            if number != view.number:
                raise StaleAction("The game has moved on since you looked. Look again.")
            if seat not in view.asked or not (path := story.battle_path):
                raise Refused("You cannot do that now.")
            story.bring_back(BattleGame.open(path, read_only=True))
        elif not isinstance(action, StoryAction):
            raise Refused("A story takes only what is filled in from a view's forms.")
        elif isinstance(action, Fight) and not story.path:
            raise Refused("A battle is kept beside its story, so this story needs a file.")
        else:
            story.act(seat, action, number)
            self._set_battle_up()

    def _set_battle_up(self) -> None:
        story = self._inner
        if not isinstance(story, StoryGame) or story.view(TABLE).stage.step != "battle":
            return
        if story.battle_path and not story.battle_path.exists():
            story.battle().close()


def json_of(view: InnerView | InnerStoryView) -> dict[str, Any]:
    """A view as `show --json` and a seat's link give it."""
    return (View(view) if isinstance(view, InnerView) else StoryView(view)).as_json()
