"""Choosing whose secrets a paper kit holds, and its size of paper. Battles and stories share it."""

from collections.abc import Callable, Mapping
from functools import partial

from battlematrix.drawing import theme
from battlematrix.engine.seats import TABLE
from battlematrix.interaction.panels import Button, Command, Row
from battlematrix.ui.app import App
from battlematrix.ui.dialogs.options import choose
from battlematrix.ui.printing.export_job import ExportJob
from battlematrix.ui.widgets.card_layout import Card, Item, Text

Reader = str | None
"""Whose secrets a kit holds: a seat's, or with None, everyone's on separate pages."""


class KitDialog:
    def __init__(
        self,
        app: App,
        title: str,
        readers: Mapping[Reader, str],
        contents: Callable[[Reader], str],
        job: Callable[[Reader], Callable[[], bytes]],
        back: Command,
        seed: int | None = None,
    ) -> None:
        """`seed` is given only for a draw that was made for these kits, and never for a game in play."""
        self._seed = seed
        self._app, self._title, self._readers = app, title, readers
        self._contents, self._job, self._back = contents, job, back
        self._chosen = next(iter(readers))

    def open(self) -> None:
        self._app.ask(self._card, 700)

    def _card(self) -> Card:
        app, paper = self._app, self._app.settings.paper
        sizes = [Button(s.title(), partial(choose, app, "paper", s), on=s == paper) for s in ("a4", "letter")]
        whose = [
            Button(name, partial(setattr, self, "_chosen", reader), key, on=reader == self._chosen)
            for (reader, name), key in zip(self._readers.items(), "1234567890-", strict=False)
        ]
        items: list[Item] = [
            Text(f"One PDF, with {self._contents(self._chosen)}.", theme.TEXT, 14),
            Row(whose if len(whose) > 1 else []),
            Row(sizes, "Paper (P)"),
            Row(
                [
                    Button("Make the kit", self._make, "Enter", primary=True),
                    Button("Cancel", self._back, "Esc"),
                ]
            ),
        ]
        return Card(
            "Paper kit", items, {"P": partial(choose, app, "paper", "letter" if paper == "a4" else "a4")}
        )

    def _make(self) -> None:
        chosen = self._chosen
        advice = "Print it at 100%, on both sides, turning on the long edge."
        advice += "" if chosen == TABLE else " Its last pages hold secrets."
        if self._seed is not None:
            advice += f" Its lots were drawn with seed {self._seed}, which `print --seed` repeats."
        # Kits for one side after another must come of one game, to agree on labels and lots.
        after = self.open if None in self._readers and chosen is not None else self._back
        ExportJob(
            self._app, self._job(chosen), "kit", f"{chosen or ''} kit {self._title}", ".pdf", advice, after
        )
