"""Making a battle's paper kit and report from the window. The code for each is loaded on first use."""

from collections.abc import Callable
from functools import partial

from battlematrix.battle.game import Game
from battlematrix.battle.words import listed
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.interaction.panels import Command
from battlematrix.progress import importing
from battlematrix.ui.app import App
from battlematrix.ui.printing.export_job import ExportJob
from battlematrix.ui.printing.paper_kit_dialog import KitDialog, Reader


def make_report(app: App, game: Game, seat: str) -> None:
    """Makes the after-action report. Until the battle is over it is for `seat`, the one on screen."""
    with importing("Getting ready"):
        from battlematrix.paper.battle.report import Chronicle, after_action_report

    view = game.view(seat)
    who = f"the {seat}" if seat in (TABLE, UMPIRE) else view.name_of(seat)
    job = partial(after_action_report, Chronicle.of(game, UMPIRE if view.over else seat))
    export_report(app, job, view.name, None if view.over else (seat, who))


def export_report(app: App, job: Callable[[], bytes], title: str, reader: tuple[str, str] | None) -> None:
    """Exports a report. While the game is not over, `reader` is the seat that it is for, and that seat's name."""
    advice = "It is one file that needs nothing else, so it can be mailed or put on a club's site."
    if reader:
        advice = f"The game is not over, so it holds only what is known to {reader[1]}."
    ExportJob(
        app, job, "report", f"{reader[0] if reader else ''} report {title}", ".html", advice, app.dismiss
    )


def offer_kit(app: App, game: Game, back: Command, seat: str | None = None, seed: int | None = None) -> None:
    """During a battle the kit is for `seat`, the one on screen. Before it, anyone's may be printed."""
    table = game.view(TABLE)
    readers: dict[Reader, str] = {None: "For every side", **{side.id: side.name for side in table.sides}}
    readers |= {TABLE: "No secrets", UMPIRE: "The umpire"}
    if seat and not table.over:
        readers = {each: readers.get(each) or table.name_of(each) for each in (seat, TABLE)}

    def contents(reader: Reader) -> str:
        parts = ["a playsheet of these rules", "the map"]
        parts += ["the cards"] * table.rules.uses_cards + ["counters"] * table.has_spotting
        parts += ["a leaf for each side's roster and briefing"] * (reader in (None, UMPIRE))
        parts += ["your roster and briefing"] * (reader not in (None, UMPIRE, TABLE))
        return listed(parts + ["a map of everything"] * (reader == UMPIRE))

    def job(reader: Reader) -> Callable[[], bytes]:
        with importing("Getting ready"):
            from battlematrix.paper.battle.print_kit import KitViews, paper_kit

        settings = app.settings
        return partial(paper_kit, KitViews.of(game, reader), settings.paper, settings.centimetres)

    KitDialog(app, table.name, readers, contents, job, back, seed).open()
