"""Commands that look and change nothing: `list`, `check`, `show` and `sight`."""

import math
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_args

import typer

from battlematrix.cli.shared_options import (
    AsJson,
    Force,
    StartSeed,
    answer,
    check_is_no_game,
    check_output,
    length,
    write_output,
)
from battlematrix.content.bundled_files import Folder, bundled
from battlematrix.errors import BadFile, Problem

if TYPE_CHECKING:
    from battlematrix.battle.view import View

File = Annotated[str, typer.Argument(metavar="FILE", help="A path, or the name of something bundled.")]


def list_content(as_json: AsJson = False) -> None:
    """List the bundled scenarios, stories, armies and rulesets."""
    folders = {folder: list(bundled(folder)) for folder in get_args(Folder)}
    folders["rulesets"] += folders.pop("rulesets/stories")
    lines = [f"{folder.capitalize()}: {', '.join(names)}" for folder, names in folders.items() if names]
    answer(as_json, folders, "\n".join(lines))


def check(file: File, as_json: AsJson = False) -> None:
    """Check a scenario, story, army, ruleset or saved game."""
    try:
        facts = _facts(file)
    except BadFile as error:
        if not as_json:
            raise
        problems = [
            {"file": each.file, "line": each.line, "message": each.message} for each in error.problems
        ]
        answer(True, {"ok": False, "problems": problems}, "")
        raise typer.Exit(1) from None
    if facts["kind"] != "saved game":
        from battlematrix.content.loading import encoding_notes

        if notes := [*encoding_notes(file), *_font_notes(file)]:
            facts["warnings"] = [*facts.get("warnings", []), *notes]
    lines = [f"{file} is a sound {facts['kind']}."]
    if warnings := facts.get("warnings"):
        lines = [f"{file} can be played, but:", *(f"  - {warning}" for warning in warnings)]
    for key, value in facts.items():
        if isinstance(value, dict):
            value = ", ".join(f"{name} {number:g}" for name, number in value.items())
        if isinstance(value, bool):
            value = "yes" if value else "no"
        if key not in ("kind", "warnings") and value not in ("", []):
            lines.append(f"  {key}: {' '.join(value) if isinstance(value, list) else value}")
    answer(as_json, {"ok": True, "problems": [], **facts}, "\n".join(lines))


def _font_notes(file: str) -> list[str]:
    from battlematrix.content.loading import texts_beyond_ascii
    from battlematrix.drawing.typesetting.missing_letters import missing_letters_note

    noted = ((place, missing_letters_note(text)) for place, text in texts_beyond_ascii(file))
    return list(dict.fromkeys(str(Problem(place.file, place.line, note)) for place, note in noted if note))


def _facts(file: str) -> dict[str, Any]:
    from battlematrix.content.loading import load_any
    from battlematrix.content.ruleset import Ruleset
    from battlematrix.content.scenario import Scenario
    from battlematrix.content.story import Story
    from battlematrix.content.story_rules import StoryRules
    from battlematrix.disk.saved_game_guard import is_saved_game

    if is_saved_game(Path(file)):
        from battlematrix.cli.game_loading import open_game

        game = open_game(file)
        view = game.view("table")
        return {
            "kind": "saved game",
            "name": view.name,
            "round": view.round,
            "over": view.over,
            "notices": game.notices,
        }
    content = load_any(file)
    if isinstance(content, Story):
        return {
            "kind": "story",
            "name": content.name,
            "players": len(content.players),
            "cast": len(content.cast),
        }
    if isinstance(content, Ruleset | StoryRules):
        return {"kind": "ruleset", "name": content.name}
    armies = content.sides if isinstance(content, Scenario) else [content]
    units = [unit for army in armies for unit in army.units]
    counts = {"name": content.name, "units": len(units), "stands": sum(unit.stands for unit in units)}
    if not isinstance(content, Scenario):
        return {"kind": "army", **counts}
    from battlematrix.battle.moving.misplaced_pieces import misplaced

    terrain = dict(Counter(feature.kind for feature in content.terrain))
    return {
        "kind": "scenario",
        **counts,
        "table": content.table.model_dump(include={"width", "depth"}),
        "terrain": terrain,
        "warnings": misplaced(content),
    }


def show(
    file: File,
    seat: Annotated[str, typer.Option(help="table, umpire, a side's or player's id, or SIDE.N.")],
    seed: StartSeed = None,
    png: Annotated[
        Path | None, typer.Option(metavar="OUT", readable=False, help="Also draw it, as a PNG file.")
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Show what a seat sees of a scenario or a story at its start, or of a saved game at its end."""
    from battlematrix.cli import game_loading, story_output
    from battlematrix.content.word_parsing import keyword
    from battlematrix.engine.seeded_dice import short_seed
    from battlematrix.public.game import json_of
    from battlematrix.story.view import StoryView

    content = game_loading.content_of(file)
    if content and seed is None:
        # The table is dealt no secret, so its view may repeat itself.
        seed = 0 if keyword(seat) == "table" else short_seed()
    game = game_loading.start_game(content, seed) if content else game_loading.open_game(file)
    view = game_loading.view_of(game, seat)
    game_loading.print_notices(game)
    if png:
        from battlematrix.drawing.snapshot import as_png, png_of
        from battlematrix.drawing.story_map import story_picture

        check_output(png, force, file)
        write_output(png, as_png(story_picture(view)) if isinstance(view, StoryView) else png_of(view))
    text = story_output.describe_story(view) if isinstance(view, StoryView) else _described(view)
    if content and view.seat != "table":
        text += f"\nTo draw the same secrets again, add --seed {seed}."
    answer(as_json, json_of(view), text)


def _described(view: "View") -> str:
    from battlematrix.battle.pieces import Unit
    from battlematrix.battle.previews.aims_and_reserves import describe_due
    from battlematrix.battle.triggers.words import armed_list
    from battlematrix.battle.words import contents, count, stage

    lines = [f"{view.name}, as {view.seat} sees it. {stage(view)}."]
    for side in view.sides:
        lines.append(f"{side.name}:")
        for piece in view.friends(side.id):
            what = (
                count(len(piece.stands), "stand") if isinstance(piece, Unit) else contents(piece) or "hidden"
            )
            lines.append(f"  {piece.name} at {piece.centre[0]:.1f},{piece.centre[1]:.1f}: {what}")
        reserve = view.reserve(side.id)
        lines += [f"  {unit.name}: to be deployed" for unit in reserve.units]
        lines += [f"  Dummies to be deployed: {reserve.dummies}"] if reserve.dummies else []
        lines += [f"  {describe_due(view, each)}" for each in view.due if each.side == side.id]
    lines += [f"Armed: {each.heading}. {each.words}" for each in armed_list(view)]
    return "\n".join([*lines, *(line.text for line in view.log[-10:])])


def sight(
    scenario: Annotated[str, typer.Argument(metavar="SCENARIO")],
    start: Annotated[str, typer.Argument(metavar="X,Y")],
    end: Annotated[str, typer.Argument(metavar="X,Y")],
    as_json: AsJson = False,
) -> None:
    """Say whether the first point can see the second."""
    from battlematrix.battle.board import Field
    from battlematrix.battle.words import spaced
    from battlematrix.content.loading import load_scenario

    points = [_point(start), _point(end)]
    check_is_no_game(scenario)
    loaded = load_scenario(scenario)
    field = Field(loaded.table, loaded.terrain, loaded.rules)
    for text, point in zip((start, end), points, strict=True):
        if not field.holds(point):
            raise typer.BadParameter(
                f"{text} is off the {loaded.table.width:g} by {loaded.table.depth:g} table."
            )
    line = field.terrain.sight(points[:1], points[1:])
    distance, cover, blocker = round(math.dist(*points), 2), line.cover(0), line.blocked_by(0)
    seen = "Visible, in the open" if cover == "none" else f"Visible, in {cover} cover"
    facts = {"visible": blocker is None, "distance": distance, "cover": cover, "blocked_by": blocker}
    answer(as_json, facts, f"{f'Blocked by {spaced(blocker)}' if blocker else seen}. Distance {distance:g}″.")


def _point(text: str) -> tuple[float, float]:
    if text.count(",") != 1:
        raise typer.BadParameter(f"write a point as X,Y, such as 12,30.5, not {text!r}.")
    x, y = text.split(",")
    return (length("X,Y", x), length("X,Y", y))
