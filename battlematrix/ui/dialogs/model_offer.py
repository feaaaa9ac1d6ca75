"""Offers the sentence model, and fetches it or takes it from a folder once the player has agreed."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.interaction.panels import Button, Row
from battlematrix.sentences import sentence_model
from battlematrix.sentences.readers import READERS, Job
from battlematrix.sentences.sentence_model import NoModel, Progress
from battlematrix.ui.app import App
from battlematrix.ui.dialogs.file_browser import FileBrowser
from battlematrix.ui.widgets.panel_layout import Card, Item, Picture, Text, notice, paragraph

_TITLE = "Read sentences by their meaning"


def offer_beside_the_box(app: App) -> list[Item]:
    """Until it is taken up or declined. A model that does not work is always mentioned."""
    fault = READERS.model_fault
    if not fault and (app.settings.model_declined or sentence_model.is_present()):
        return []
    buttons = [Button("Read by meaning…", partial(ask_about_model, app), "Ctrl+G")]
    if not fault:
        buttons.append(Button("No thanks", partial(_decline, app), "Ctrl+I"))
    return [
        Text(fault or "The box now matches words only. A small download lets it follow what you mean."),
        Row(buttons),
    ]


def ask_about_model(app: App, trouble: str = "") -> None:
    if not sentence_model.can_run():
        app.ask(lambda: notice(_TITLE, [paragraph(sentence_model.INSTALL_ADVICE)], app.dismiss), 620)
        return

    def copy(folder: Path) -> None:
        _run(app, "Copying the sentence model", lambda _: sentence_model.copy_from(folder))

    fetch = partial(_run, app, "Fetching the sentence model", sentence_model.download)
    buttons = [
        Button(f"Download ({sentence_model.MEGABYTES} MB)", fetch, "Enter", primary=True),
        Button("From a folder…", FileBrowser(app, "The model's folder", copy).open, "F"),
        Button("Not now", app.dismiss, "Esc"),
    ]
    items: list[Item] = [
        paragraph(
            f"This needs a small sentence model, {sentence_model.NAME}, which is fetched once from Hugging Face. "
            "It runs on this computer, for phones too. Nothing that anyone types is sent anywhere."
        ),
        Text("It is on this computer already." * sentence_model.is_present()),
        Text(trouble or READERS.model_fault, theme.WARNING),
        Row(buttons),
    ]
    app.ask(lambda: Card(_TITLE, items), 620)


def _decline(app: App) -> None:
    app.settings.choose("model_declined", True)
    words = paragraph(
        "The box will go on matching words. If you change your mind, the model is under Options."
    )
    app.ask(lambda: notice("No sentence model", [words], app.dismiss), 520)


def _run(app: App, title: str, work: Callable[[Progress], None]) -> None:
    job = Job(work)

    def cancel() -> None:
        job.stop()
        app.dismiss()

    def draw_bar(canvas: Canvas, rect: pygame.Rect) -> None:
        canvas.panel(rect, theme.INK, 3)
        canvas.panel(rect.move_to(width=round(rect.width * job.share)), theme.GOLD, 3)
        canvas.moving = True

    def card() -> Card:
        if job.done():
            try:
                job.result()
                READERS.forget_model()
                app.lay_over(None)
            except NoModel as error:
                ask_about_model(app, str(error))
        return Card(title, [Picture(10, draw_bar), Row([Button("Cancel", cancel, "Esc")])])

    app.ask(card, 480)
