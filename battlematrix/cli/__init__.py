"""The `battlematrix` command. Each command imports what it needs when it runs, to start quickly."""

import sys
from contextlib import suppress

from battlematrix.cli import standard_streams
from battlematrix.cli.standard_streams import INTERRUPTED
from battlematrix.errors import BattleMatrixError


def main(arguments: list[str] | None = None) -> None:
    """Runs one command. It ends in SystemExit, unless there is a bug."""
    from battlematrix.cli.commands import app

    words = sys.argv[1:] if arguments is None else arguments
    if len(words) == 1 and words[0].lower().endswith(".battle"):
        words = ["play", *words]
    try:
        # Given none, the library would on Windows read "Game [2].battle" as a pattern, and open "Game 2.battle".
        app(words, prog_name="battlematrix")
    except BattleMatrixError as error:
        print(error, file=sys.stderr)
        sys.exit(1)


def run() -> None:
    """The entry point. It runs `main`, and turns any error into a message and an exit status."""
    with standard_streams.failure_shown_without_console():
        try:
            standard_streams.prepare()
            try:
                main()
            finally:
                standard_streams.flush()
        except KeyboardInterrupt:
            sys.exit(INTERRUPTED)
        except Exception as error:
            if not standard_streams.is_closed_pipe(error):
                with suppress(OSError):
                    print(_words_for(error), file=sys.stderr)
            sys.exit(1)


def _words_for(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{f'{error.filename}: ' if error.filename else ''}{error.strerror}."
    if isinstance(error, ImportError):
        return f"A part of the program cannot be loaded ({error}). Install it again."
    from battlematrix.ui.crash_report import write_crash_report

    return f"Battle Matrix has stopped, through a fault of its own. {write_crash_report(error)}"
