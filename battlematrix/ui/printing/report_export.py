"""Making the report of a battle or a story from the window. The code for it is loaded on first use."""

from functools import partial
from pathlib import Path

from battlematrix.battle.game import Game
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.progress import importing
from battlematrix.story.game import StoryGame
from battlematrix.ui.app import App
from battlematrix.ui.printing.export_job import ExportJob


def make_report(app: App, game: Game | StoryGame, seat: str, path: Path | None = None) -> None:
    """Until the game is over it is for `seat`, the one on screen. A story's battles are found beside `path`."""
    with importing("Getting ready"):
        from battlematrix.paper.battle.report import ReportViews, after_action_report
        from battlematrix.paper.story.report import ReportContents, story_report

    view = game.view(seat)
    if isinstance(game, StoryGame):
        names = {TABLE: "everyone", UMPIRE: "the referee"}
        job = partial(story_report, ReportContents.of(game, seat, path))
    else:
        names = {TABLE: "the table", UMPIRE: "the umpire"}
        job = partial(after_action_report, ReportViews.of(game, UMPIRE if view.over else seat))
    advice = "It is one file that needs nothing else, so it can be mailed or put on a club's site."
    if not view.over:
        advice = f"The game is not over, so it holds only what is known to {names.get(seat) or view.name_of(seat)}."
    ExportJob(
        app, job, "report", f"{'' if view.over else seat} report {view.name}", ".html", advice, app.dismiss
    )
