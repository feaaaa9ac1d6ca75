"""Every command, by name."""

from typing import Annotated

import typer

from battlematrix.cli import (
    import_commands,
    inspect_commands,
    odds_commands,
    photo_command,
    print_commands,
    sentence_commands,
    serve_command,
    simulate_command,
    window_commands,
)
from battlematrix.release import VERSION

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(window_commands.play)
app.command()(window_commands.edit)
app.command("list")(inspect_commands.list_content)
app.command()(inspect_commands.check)
app.command()(inspect_commands.show)
app.command()(inspect_commands.sight)
app.command()(sentence_commands.suggest)
app.command("fetch-model")(sentence_commands.fetch_model)
app.add_typer(odds_commands.app, name="odds")
app.add_typer(import_commands.app, name="import")
app.command()(simulate_command.simulate)
app.command()(serve_command.serve)
app.command("print")(print_commands.print_kit)
app.command()(print_commands.report)
app.command("read-photo")(photo_command.read_photo)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"Battle Matrix {VERSION}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Say which release this is."),
    ] = False,
) -> None:
    """An umpire for Battle Matrix miniatures battles. With no command, opens the start screen."""
    if context.invoked_subcommand is None:
        window_commands.play()
