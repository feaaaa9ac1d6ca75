"""Choosing whose secrets a paper kit holds, and its size of paper. Battles and stories share it."""

from collections.abc import Callable
from functools import partial

from battlematrix.battle.game import Game
from battlematrix.battle.view import View
from battlematrix.battle.words import listed
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.interaction.panels import Button, Command, Row
from battlematrix.progress import importing
from battlematrix.story.game import StoryGame
from battlematrix.ui.app import App
from battlematrix.ui.printing.export_job import ExportJob
from battlematrix.ui.widgets.key_names import next_of
from battlematrix.ui.widgets.panel_layout import Card, paragraph

Reader = str | None
"""Whose secrets a kit holds: a seat's, or with None, everyone's on separate pages."""


class KitDialog:
    def __init__(
        self,
        app: App,
        game: Game | StoryGame,
        back: Command,
        seat: str | None = None,
        seed: int | None = None,
    ) -> None:
        """During a game the kit is for `seat`, the one on screen. Before it, anyone's may be printed.

        `seed` is given only for a draw that was made for these kits, and never for a game in play.
        """
        self._app, self._game, self._back, self._seed = app, game, back, seed
        self._table = table = game.view(TABLE)
        if isinstance(table, View):
            each, umpire, names = "side", "The umpire", {side.id: side.name for side in table.sides}
        else:
            each, umpire, names = "player", "The referee", {one.id: one.name for one in table.players}
            # A story's referee may print anyone's at any time.
            seat = None if seat == UMPIRE else seat
        self._readers: dict[Reader, str] = {None: f"For every {each}"}
        self._readers.update([*names.items(), (TABLE, "No secrets"), (UMPIRE, umpire)])
        if seat and not table.over:
            self._readers = {one: self._readers.get(one) or table.name_of(one) for one in (seat, TABLE)}
        self._chosen = next(iter(self._readers))

    def open(self) -> None:
        self._app.ask(self._card, 700)

    def _card(self) -> Card:
        paper, set_paper = self._app.settings.paper, partial(self._app.settings.choose, "paper")
        sizes = [Button(s.title(), partial(set_paper, s), on=s == paper) for s in ("a4", "letter")]
        whose = [
            Button(name, partial(setattr, self, "_chosen", reader), key, on=reader == self._chosen)
            for (reader, name), key in zip(self._readers.items(), "1234567890-", strict=False)
        ]
        card = Card("Paper kit", keys={"P": partial(set_paper, next_of(("a4", "letter"), paper))})
        card.add(paragraph(f"One PDF, with {self._contents()}."))
        card.add(Row(whose if len(whose) > 1 else []), Row(sizes, "Paper (P)"))
        card.add_row(Button("Make the kit", self._make, "Enter", True), Button("Cancel", self._back, "Esc"))
        return card

    def _make(self) -> None:
        chosen = self._chosen
        advice = "Print it at 100%, on both sides, turning on the long edge."
        advice += "" if chosen == TABLE else " Its last pages hold secrets."
        if self._seed is not None:
            advice += f" Its lots were drawn with seed {self._seed}, which `print --seed` repeats."
        # Kits for one side after another must come of one game, to agree on labels and lots.
        after = self.open if None in self._readers and chosen is not None else self._back
        name = f"{chosen or ''} kit {self._table.name}"
        ExportJob(self._app, self._job(), "kit", name, ".pdf", advice, after)

    def _contents(self) -> str:
        table, reader = self._table, self._chosen
        if not isinstance(table, View):
            return "a playsheet of these rules, the opener, the cast, the map and the pieces to cut out"
        parts = ["a playsheet of these rules", "the map"]
        parts += ["the cards"] * table.rules.uses_cards + ["counters"] * table.has_spotting
        parts += ["a leaf for each side's roster and briefing"] * (reader in (None, UMPIRE))
        parts += ["your roster and briefing"] * (reader not in (None, UMPIRE, TABLE))
        return listed(parts + ["a map of everything"] * (reader == UMPIRE))

    def _job(self) -> Callable[[], bytes]:
        with importing("Getting ready"):
            from battlematrix.paper.battle.print_kit import KitViews, paper_kit
            from battlematrix.paper.story.kit import StoryKitViews, story_kit

        game, settings = self._game, self._app.settings
        if isinstance(game, StoryGame):
            return partial(story_kit, StoryKitViews.of(game, self._chosen), settings.paper)
        return partial(paper_kit, KitViews.of(game, self._chosen), settings.paper, settings.centimetres)
