"""Options and output that the commands share."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from battlematrix.errors import BadFile, Problem

if TYPE_CHECKING:
    from battlematrix.content.scenario import Scenario

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
Bots = Annotated[
    list[str] | None,
    typer.Option(
        "--bot", metavar="SIDE=LEVEL", help="The computer plays that side: random, rush, regular or veteran."
    ),
]
Force = Annotated[bool, typer.Option("--force", help="Overwrite a file that exists.")]
Players = Annotated[int | None, typer.Option(metavar="N", help="For a story: how many play.")]
Switches = Annotated[
    list[str] | None, typer.Option("--switch", metavar="NAME", help="For a story: an optional rule.")
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Makes the dice repeatable.")]
StartSeed = Annotated[
    int | None, typer.Option(metavar="N", help="Repeats a draw of counters' labels and secret deployments.")
]
Save = Annotated[
    Path | None, typer.Option(metavar="FILE", readable=False, help="Keep the game in this file.")
]
Output = Annotated[
    Path, typer.Option("--output", "-o", metavar="OUT", readable=False, help="The file to write.")
]


def answer(as_json: bool, facts: object, text: str) -> None:
    print(json.dumps(facts, indent=2) if as_json else text)


def one_of(option: str, word: str, choices: Iterable[str]) -> str:
    from battlematrix.content.word_parsing import keyword, quoted, suggestion

    choices = list(choices)
    if keyword(word) not in choices:
        raise typer.BadParameter(
            f"{quoted(word)} is not known. {suggestion(word, choices)}", param_hint=option
        )
    return keyword(word)


def levels_from(scenario: "Scenario", bots: list[str] | None) -> dict[str, str]:
    from battlematrix.bots.levels import LEVELS

    levels = {}
    for text in bots or ():
        side, equals, level = text.partition("=")
        if not equals:
            raise typer.BadParameter(
                f"write it as SIDE=LEVEL, such as {scenario.sides[0].id}=veteran.", param_hint="--bot"
            )
        side = one_of("--bot", side, (each.id for each in scenario.sides))
        if side in levels:
            raise typer.BadParameter(f"{side} is given twice.", param_hint="--bot")
        levels[side] = one_of("--bot", level, LEVELS)
    return levels


def length(option: str, text: str) -> float:
    from battlematrix.content.number_parsing import parse_length

    try:
        inches = parse_length(text)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint=option) from None
    if inches < 0:
        raise typer.BadParameter("it cannot be negative.", param_hint=option)
    return inches


def check_is_no_game(file: str) -> None:
    """Refuses a saved game by name, where it would otherwise be reported as bad YAML."""
    from battlematrix.disk.saved_games import is_saved_game

    if is_saved_game(Path(file)):
        raise BadFile([Problem(file, None, "A scenario is needed here, and not a saved game.")])


def check_output(path: Path, force: bool, source: str | Path | None = None) -> None:
    """Refuses to overwrite a file without --force, and always a folder, a game in play or the input file."""
    from battlematrix.disk.saved_games import not_in_play

    cause = None
    try:
        if path.is_dir():
            cause = "This is a folder. Name a file to write."
        elif source and path.exists() and os.access(source, os.F_OK) and path.samefile(source):
            cause = "This is the file that is being read. Name another file to write."
        elif os.path.lexists(path) and not force:
            cause = "It already exists. Add --force to overwrite it."
        else:
            with not_in_play(path):
                pass
    except OSError as error:
        raise cannot_write(path, error) from None
    if cause:
        raise BadFile([Problem(str(path), None, cause)])


def write_output(path: Path, data: bytes) -> None:
    """Writes a file that `check_output` has passed."""
    from battlematrix.disk.atomic_write import write_whole

    try:
        write_whole(path, data, overwrite=True)
    except OSError as error:
        raise cannot_write(path, error) from None


def cannot_write(path: Path, error: OSError) -> BadFile:
    from battlematrix.disk.atomic_write import cause_of

    return BadFile([Problem(str(path), None, f"Cannot write it: {cause_of(error)}.")])
