"""`print` and `report`: the paper kit, and the report of a saved game."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, get_args

import typer

from battlematrix.cli.shared_options import (
    AsJson,
    Force,
    Output,
    Players,
    StartSeed,
    Switches,
    answer,
    check_output,
    one_of,
    write_output,
)

if TYPE_CHECKING:
    from battlematrix.battle.game import Game
    from battlematrix.story.game import StoryGame

Seat = Annotated[
    str | None,
    typer.Option(help="Holds only what this seat knows: table, umpire, a side's or player's id, or SIDE.N."),
]


def print_kit(
    file: Annotated[
        str, typer.Argument(metavar="SCENARIO", help="A scenario, a story, or a saved game as it stands.")
    ],
    output: Output,
    seat: Seat = None,
    paper: Annotated[str, typer.Option(help="a4 or letter.")] = "a4",
    centimetres: Annotated[bool, typer.Option("--centimetres", help="Give lengths in centimetres.")] = False,
    seed: StartSeed = None,
    players: Players = None,
    switch: Switches = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Make the paper kit: playsheet, map, cards, counters and rosters, as a PDF."""
    from battlematrix.cli import game_loading
    from battlematrix.engine.seeded_dice import short_seed
    from battlematrix.paper.pdf_booklet import Paper
    from battlematrix.story.game import StoryGame

    size = one_of("--paper", paper, get_args(Paper))
    content = game_loading.content_of(file, players, switch)
    drawn = (short_seed() if seed is None else seed) if content else None
    game = game_loading.start_game(content, drawn) if content else game_loading.open_game(file)
    game_loading.print_notices(game)
    seat = _seat(game, seat, needed=not content)
    check_output(output, force, file)
    if isinstance(game, StoryGame):
        from battlematrix.paper.story.kit import StoryKitViews, story_kit

        kit = story_kit(StoryKitViews.of(game, seat), size)
    else:
        from battlematrix.paper.battle.print_kit import KitViews, paper_kit

        kit = paper_kit(KitViews.of(game, seat), size, centimetres)
    advice = "Print it at 100%, on both sides, turning on the long edge."
    if drawn is not None:
        advice += (
            f"\nIts lots were drawn with seed {drawn}. For other kits that match it, add --seed {drawn}."
        )
    _write(output, kit, as_json, advice, seed=drawn)


def report(
    file: Annotated[str, typer.Argument(metavar="GAME", help="A saved game.")],
    output: Output,
    seat: Seat = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Make the after-action report of a saved game, as one HTML file. For a story, OUT.txt is a letter."""
    from battlematrix.cli import game_loading
    from battlematrix.story.game import StoryGame

    game = game_loading.open_game(file)
    game_loading.print_notices(game)
    seat = _seat(game, seat, needed=True)
    check_output(output, force, file)
    reader, advice = seat or "umpire", "Open it in a browser."
    if not isinstance(game, StoryGame):
        from battlematrix.paper.battle.report import ReportViews, after_action_report

        page = after_action_report(ReportViews.of(game, reader))
    elif output.suffix.lower() == ".txt":
        from battlematrix.paper.story.letters import letter

        page, advice = letter(game.view(reader)).encode("utf-8-sig"), "It is plain text."
    else:
        from battlematrix.paper.story.report import ReportContents, story_report

        page = story_report(ReportContents.of(game, reader, Path(file)))
    _write(output, page, as_json, advice)


def _seat(game: "Game | StoryGame", seat: str | None, needed: bool) -> str | None:
    """`needed` is for a game that is being played: until it is over, a paper is for one seat."""
    from battlematrix.cli.game_loading import view_of
    from battlematrix.story.view import StoryView

    view = view_of(game, "table" if seat is None else seat)
    if seat is None and needed and not view.over:
        own = view.seats if isinstance(view, StoryView) else [side.id for side in view.sides]
        noun, seats = "story" if isinstance(view, StoryView) else "battle", ", ".join(["table", *own])
        raise typer.BadParameter(
            f"the {noun} is not over, so say whose knowledge to use: {seats} or umpire.", param_hint="--seat"
        )
    return None if seat is None else view.seat


def _write(output: Path, data: bytes, as_json: bool, advice: str, **facts: object) -> None:
    write_output(output, data)
    answer(as_json, {"files": [str(output)], **facts}, f"Wrote {output}. {advice}")
