"""Making a story's paper kit and report from the window. The code for each is loaded on first use."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.interaction.panels import Button, Command
from battlematrix.story.game import StoryGame
from battlematrix.ui.app import App
from battlematrix.ui.printing.battle_papers import export_report
from battlematrix.ui.printing.paper_kit_dialog import KitDialog, Reader


def paper_buttons(app: App, game: StoryGame, seat: str) -> list[Button]:
    """`seat` is the one whose view is on screen."""
    over = game.view(TABLE).over
    report = partial(make_report, app, game, seat, game.path)
    return [
        Button("Paper kit", partial(offer_kit, app, game, app.dismiss, seat), "K"),
        Button("Report" if over else "Report on the story so far", report, "A"),
        Button("Replay", partial(app.navigator.replay, game), "R"),
    ]


def make_report(app: App, game: StoryGame, seat: str, path: Path | None) -> None:
    from battlematrix.paper.story.report import ReportContents, story_report

    view = game.view(seat)
    who = {TABLE: "everyone", UMPIRE: "the referee"}.get(seat) or view.name_of(seat)
    job = partial(story_report, ReportContents.of(game, seat, path))
    export_report(app, job, view.name, None if view.over else (seat, who))


def offer_kit(
    app: App, game: StoryGame, back: Command, seat: str | None = None, seed: int | None = None
) -> None:
    """During a story the kit is for `seat`, the one on screen. Before it, anyone's may be printed."""
    table = game.view(TABLE)
    readers: dict[Reader, str] = {None: "For every player", **{each.id: each.name for each in table.players}}
    readers |= {TABLE: "No secrets", UMPIRE: "The referee"}
    if seat and seat != UMPIRE and not table.over:
        readers = {each: readers[each] for each in (seat, TABLE)}

    def job(reader: Reader) -> Callable[[], bytes]:
        from battlematrix.paper.story.kit import StoryKitViews, story_kit

        return partial(story_kit, StoryKitViews.of(game, reader), app.settings.paper)

    contents = "a playsheet of these rules, the opener, the cast, the map and the pieces to cut out"
    KitDialog(app, table.name, readers, lambda reader: contents, job, back, seed).open()
