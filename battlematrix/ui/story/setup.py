"""Before a story: who plays, and with which switches."""

from functools import partial
from itertools import islice
from pathlib import Path

from battlematrix.content.limits import STORY_PLAYERS
from battlematrix.content.story import Story
from battlematrix.drawing import theme
from battlematrix.engine.game_file import holds_a_story
from battlematrix.engine.seeded_dice import short_seed
from battlematrix.errors import BattleMatrixError
from battlematrix.interaction.panels import Button, Row
from battlematrix.story.game import StoryGame
from battlematrix.story.new_game import roles_for, usual_players
from battlematrix.ui.app import App
from battlematrix.ui.dialogs.file_browser import FileBrowser
from battlematrix.ui.printing.paper_kit_dialog import KitDialog
from battlematrix.ui.user_files.saved_game_captions import SavedGame
from battlematrix.ui.widgets.panel_layout import Card, Item, Text, heading
from battlematrix.ui.widgets.text_box import TextBox, captioned_box

_SWITCH_KEYS = "QWERTYUIPASD"
_BATTLES_OFFERED = 6


class StorySetUp:
    def __init__(self, app: App, story: Story) -> None:
        self._app, self._story, self._rules = app, story, story.rules
        self._number = usual_players(story, story.rules)
        self._switches: set[str] = set()
        self._names = TextBox()
        self._oldest: int | None = None
        self._after: Path | None = None
        self._by_post = False
        self._trouble = ""

    def open(self) -> None:
        self._app.ask(self._card, 760)

    def _card(self) -> Card:
        rules, app = self._rules, self._app
        allowed = range(rules.fewest_players, rules.most_players + 1)
        numbers = [
            Button(str(n), partial(setattr, self, "_number", n), enabled=n in allowed, on=n == self._number)
            for n in range(2, STORY_PLAYERS + 1)
        ]
        switches = [
            Button(each.name, partial(self._flip, name), _SWITCH_KEYS[n : n + 1], on=name in self._switches)
            for n, (name, each) in enumerate(self._story.rules.switches.items())
        ]
        roles = roles_for(self._story, self._number)
        names = [
            f"{typed} ({role.name})" if typed else role.name
            for typed, role in zip(self._typed(), roles, strict=True)
        ]
        items: list[Item] = [Text(rules.summary, theme.GOLD), Row(numbers, "Players")]
        items += [
            captioned_box("Names", "N", self._names, "With commas between, clockwise from the youngest"),
            Text(" · ".join(names), theme.TEXT),
        ]
        if rules.host == "oldest" or rules.trials:
            usual = next((n for n, role in enumerate(roles) if role.id == self._story.oldest), len(roles) - 1)
            oldest = usual if self._oldest is None else self._oldest % len(roles)
            button = Button(names[oldest], partial(setattr, self, "_oldest", oldest + 1), "O")
            items.append(Row([button], "The oldest"))
        ways = [
            Button("By post", partial(setattr, self, "_by_post", not self._by_post), "L", on=self._by_post),
            Button("Open with a battle's result", self._offer_battles, "B", on=bool(self._after)),
        ]
        items += [heading("Optional rules"), Row(switches)] if switches else []
        items += [heading("Other ways to play it"), Row(ways)]
        items.append(Text(f"It follows {self._after.stem}." if self._after else "", theme.GOLD))
        last = [
            Button("Play", self._play, "Enter", True),
            Button("Paper kit", partial(self._play, on_paper=True), "K"),
            Button("Cancel", app.dismiss, "Esc"),
        ]
        keys = {button.label: button.press for button in numbers if button.enabled}
        return Card(self._story.name, [*items, Text(self._trouble, theme.WARNING), Row(last)], keys)

    def _typed(self) -> list[str]:
        return [name.strip() for name in (self._names.text + "," * STORY_PLAYERS).split(",")][: self._number]

    def _offer_battles(self) -> None:
        app, title = self._app, "A finished battle to open the story"
        saved = (SavedGame(*found) for found in app.settings.saved_games() if not holds_a_story(found[0]))
        latest = islice((game for game in saved if game.caption and game.caption.over), _BATTLES_OFFERED)
        items: list[Item] = [
            Row([Button(str(game), partial(self._open_with, game.path), str(number))])
            for number, game in enumerate(latest, 1)
        ]
        last = [
            Button("Another file", FileBrowser(app, title, self._open_with, (".battle",)).open, "F"),
            Button("No battle", partial(self._open_with, None), "Esc"),
        ]
        app.ask(lambda: Card(title, [*(items or [Text("No saved battle has ended yet.")]), Row(last)]), 640)

    def _open_with(self, path: Path | None) -> None:
        self._after = path
        self.open()

    def _flip(self, name: str) -> None:
        try:
            self._rules = self._story.rules.switched(self._switches ^ {name})
        except ValueError as error:
            self._trouble = str(error)
            return
        self._switches, self._trouble = self._switches ^ {name}, ""
        self._number = min(max(self._number, self._rules.fewest_players), self._rules.most_players)

    def _play(self, on_paper: bool = False) -> None:
        oldest = None if self._oldest is None else self._oldest % self._number
        seed = short_seed() if on_paper else None
        try:
            game = StoryGame.new(
                self._story,
                seed=seed,
                players=self._typed(),
                switches=self._switches,
                oldest=oldest,
                after=self._after,
                by_post=self._by_post,
            )
        except BattleMatrixError as error:
            self._trouble, self._after = str(error), None
            return
        if on_paper:
            KitDialog(self._app, game, self.open, seed=seed).open()
        else:
            self._app.navigator.play(game)
