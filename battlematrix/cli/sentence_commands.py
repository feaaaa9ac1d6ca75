"""`suggest` and `fetch-model`: reading a sentence as arguments, and getting the model that helps."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from battlematrix.cli.inspect_commands import File
from battlematrix.cli.shared_options import AsJson, StartSeed, answer

if TYPE_CHECKING:
    from battlematrix.battle.view import View
    from battlematrix.sentences.reader import Reader
    from battlematrix.sentences.readings import Reading


def suggest(
    file: File,
    sentence: Annotated[str, typer.Argument(metavar="SENTENCE", help="What happens, in quotes.")],
    seat: Annotated[str, typer.Option(help="Who says it: umpire, a side's or player's id, or SIDE.N.")],
    seed: StartSeed = None,
    as_json: AsJson = False,
) -> None:
    """Read a sentence as up to three arguments, from what a seat sees of a scenario or a saved battle."""
    from battlematrix.battle.arguing.cases import MOST_LETTERS
    from battlematrix.battle.view import View
    from battlematrix.cli import game_loading

    if len(sentence) > MOST_LETTERS:
        raise typer.BadParameter(f"it may be up to {MOST_LETTERS} letters long.", param_hint="SENTENCE")
    content = game_loading.content_of(file)
    game = game_loading.start_game(content, seed or 0) if content else game_loading.open_game(file)
    view = game_loading.view_of(game, seat)
    if not isinstance(view, View):
        raise typer.BadParameter(
            "this is a story, and only a battle's arguments have effects.", param_hint="FILE"
        )
    game_loading.print_notices(game)
    reader = _reader()
    reader.prepare(view.rules, _say_that_it_is_slow)
    readings = reader.read(view, sentence)
    facts = {"suggestions": [_facts(view, each) for each in readings], "model": reader.model is not None}
    text = "\n".join(_words(view, number, each) for number, each in enumerate(readings, 1))
    answer(as_json, facts, text or "Nothing in the library fits. It could go on record as a plain fact.")


def _say_that_it_is_slow(share: float) -> None:
    if not share:
        print("The model is reading the library, which it does only once.", file=sys.stderr)


def _reader() -> "Reader":
    from battlematrix.sentences import sentence_model
    from battlematrix.sentences.reader import Reader

    why = "To read by meaning, run: battlematrix fetch-model"
    try:
        if sentence_model.is_present() or not sentence_model.can_run():
            return Reader(sentence_model.SentenceModel())
    except sentence_model.NoModel as error:
        why = str(error)
    print(f"Searching by words alone, without the sentence model. {why}", file=sys.stderr)
    return Reader()


def _facts(view: "View", reading: "Reading") -> dict[str, Any]:
    return {
        "name": reading.name,
        "effects": [each.model_dump(mode="json") for each in reading.effects(view)],
        **reading.timing(view).model_dump(mode="json"),
        "missing": reading.missing,
    }


def _words(view: "View", number: int, reading: "Reading") -> str:
    return "\n   ".join((f"{number}. {reading.name}", *reading.lines(view)))


def fetch_model(
    source: Annotated[
        Path | None,
        typer.Option("--from", metavar="FOLDER", help="Take it from this folder, without the internet."),
    ] = None,
) -> None:
    """Fetch the sentence model (24 MB) from Hugging Face, so that sentences are read by their meaning."""
    from rich.console import Console
    from rich.progress import Progress

    from battlematrix.content.bundled_files import DEFAULT_RULES
    from battlematrix.content.loading import load_ruleset
    from battlematrix.sentences import sentence_model
    from battlematrix.sentences.reader import Reader

    with Progress(console=Console(stderr=True), transient=True) as bars:
        bar = bars.add_task(f"Fetching {sentence_model.NAME}", total=1)
        if source:
            sentence_model.copy_from(source)
        elif not sentence_model.works():
            sentence_model.download(lambda share: bars.update(bar, completed=share))
        bar = bars.add_task("Reading the library", total=1)
        reader = Reader(sentence_model.SentenceModel())
        reader.prepare(load_ruleset(DEFAULT_RULES), lambda share: bars.update(bar, completed=share))
    print(f"The sentence model is ready, in {sentence_model.folder()}.")
