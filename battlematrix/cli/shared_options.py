"""Options and output that the commands share."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from battlematrix.errors import BadFile, Problem

Word = TypeVar("Word", bound=str)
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


def one_of(option: str, word: str, choices: Iterable[Word]) -> Word:
    from battlematrix.content.word_parsing import keyword, quoted, suggestion

    choices = list(choices)
    for choice in choices:
        if choice == keyword(word):
            return choice
    raise typer.BadParameter(f"{quoted(word)} is not known. {suggestion(word, choices)}", param_hint=option)


def length(option: str, text: str) -> float:
    from battlematrix.content.number_parsing import parse_length

    with parsing(option):
        if (inches := parse_length(text)) < 0:
            raise ValueError("it cannot be negative.")
    return inches


def check_is_no_game(file: str) -> None:
    """Refuses a saved game by name, where it would otherwise be reported as bad YAML."""
    from battlematrix.disk.saved_game_guard import is_saved_game

    if is_saved_game(Path(file)):
        raise bad_file(file, "A scenario is needed here, and not a saved game.")


def check_output(path: Path, force: bool, source: str | Path | None = None) -> None:
    """Refuses to overwrite a file without --force, and always a folder, a game in play or the input file."""
    from battlematrix.disk.saved_game_guard import not_in_play

    with writing(path):
        if path.is_dir():
            raise bad_file(path, "This is a folder. Name a file to write.")
        if source and path.exists() and os.access(source, os.F_OK) and path.samefile(source):
            raise bad_file(path, "This is the file that is being read. Name another file to write.")
        if os.path.lexists(path) and not force:
            raise bad_file(path, "It already exists. Add --force to overwrite it.")
        with not_in_play(path):
            pass


def write_output(path: Path, data: bytes) -> None:
    """Writes a file that `check_output` has passed."""
    from battlematrix.disk.atomic_write import write_whole

    with writing(path):
        write_whole(path, data, overwrite=True)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns an OSError into a message that names the file."""
    from battlematrix.disk.atomic_write import cause_of

    try:
        yield
    except OSError as error:
        raise bad_file(path, f"Cannot write it: {cause_of(error)}.") from None


@contextmanager
def parsing(option: str) -> Iterator[None]:
    """Turns a ValueError into a usage error that names the option."""
    try:
        yield
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint=option) from None


def bad_file(path: Path | str, cause: str) -> BadFile:
    return BadFile([Problem(str(path), None, cause)])
