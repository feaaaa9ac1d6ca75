"""`simulate`: bots play a scenario many times, for its designer."""

import os
import secrets
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from battlematrix.cli.shared_options import (
    AsJson,
    Bots,
    Force,
    Players,
    Seed,
    Switches,
    answer,
    bad_file,
    check_is_no_game,
    check_output,
    write_output,
    writing,
)
from battlematrix.cli.standard_streams import INTERRUPTED

if TYPE_CHECKING:
    from battlematrix.bots.simulation_results import Tally

_BETWEEN_LINES = 10.0
"""Seconds, for progress that goes to a file or a pipe."""


def simulate(
    scenario: Annotated[str, typer.Argument(metavar="SCENARIO")],
    games: Annotated[int, typer.Option(min=1, max=1_000_000, metavar="N", help="How many to play.")] = 100,
    seed: Seed = None,
    bot: Bots = None,
    save_dir: Annotated[
        Path | None, typer.Option(metavar="DIR", readable=False, help="Keep each game here.")
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="OUT.png", readable=False, help="Draw where stands fell.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Use this many cores, instead of all.")
    ] = None,
    players: Players = None,
    switch: Switches = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Have bots play a scenario many times. Each battle is won on score, and a side with no --bot is random."""
    from battlematrix.bots.simulation import Series
    from battlematrix.bots.simulation_results import Tally
    from battlematrix.cli import story_output
    from battlematrix.cli.game_loading import content_of, levels_from
    from battlematrix.content.story import Story

    check_is_no_game(scenario)
    loaded = content_of(scenario, players, switch)
    assert loaded
    if isinstance(loaded, Story):
        allowed = {f"{player.id}=random" for player in loaded.players}
        if plot or not allowed.issuperset(each.lower() for each in bot or ()):
            raise typer.BadParameter("a story has only its own players, all random, and no plot of losses.")
        names = (f"game-{number:0{len(str(games))}}.battle" for number in range(1, games + 1))
        files = [save_dir / name if save_dir else None for name in names]
        _prepare_outputs(files, save_dir, force)
        raise typer.Exit(0 if story_output.simulate(loaded, seed, files, as_json) else INTERRUPTED)
    levels = {side.id: "random" for side in loaded.sides} | levels_from(loaded, bot)
    report = None if as_json or sys.stderr.isatty() else _write_line
    series = Series(loaded, levels, secrets.randbits(32) if seed is None else seed, games, save_dir, report)
    if plot:
        check_output(plot, force, scenario)
    _prepare_outputs(map(series.file_of, range(1, games + 1)), save_dir, force)
    if plot:
        _check_writable(plot)

    tally = Tally(loaded, levels, series.seed)
    try:
        with _progress(games, quiet=as_json) as show, closing(series.outcomes(workers)) as outcomes:
            for outcome in outcomes:
                tally.add(outcome)
                show(tally)
    except KeyboardInterrupt:
        print(f"Stopped after {tally.games} of {games} games.", file=sys.stderr)
    if tally.games:
        answer(as_json, tally.as_json(), _described(tally))
    if tally.games and plot:
        from battlematrix.drawing.losses_plot import png_of_losses

        write_output(plot, png_of_losses(tally))
    if tally.games < games:
        raise typer.Exit(INTERRUPTED)


def _prepare_outputs(files: Iterable[Path | None], folder: Path | None, force: bool) -> None:
    """Finds now whatever cannot be written, and not after an hour's play."""
    if not folder:
        return
    for path in filter(None, files):
        check_output(path, force)
    with writing(folder):
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except FileExistsError:
            raise bad_file(folder, "It is a file, and --save-dir needs a folder.") from None


def _check_writable(path: Path) -> None:
    existed = os.path.lexists(path)
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.open("ab").close()
        if not existed:
            path.unlink()


@contextmanager
def _progress(games: int, quiet: bool) -> Iterator[Callable[["Tally"], None]]:
    """A bar on a terminal. Anywhere else a line now and then, unless `quiet`."""
    from rich import progress
    from rich.console import Console

    if not sys.stderr.isatty():
        last = time.monotonic()

        def line(tally: "Tally") -> None:
            nonlocal last
            if not quiet and time.monotonic() - last >= _BETWEEN_LINES:
                last = time.monotonic()
                _write_line(f"Played {tally.games} of {games}: {_standing(tally)}")

        yield line
        return
    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn())
    standing = progress.TextColumn("{task.description}", markup=False)
    with progress.Progress(
        "Playing", *columns, standing, console=Console(stderr=True), transient=True
    ) as bar:
        task = bar.add_task("", total=games)
        yield lambda tally: bar.update(task, completed=tally.games, description=_standing(tally))


def _write_line(line: str) -> None:
    """In one piece, since the workers write too."""
    sys.stderr.write(f"{line}\n")


def _standing(tally: "Tally") -> str:
    return ", ".join([*(f"{side} {tally.wins[side]}" for side in tally.levels), f"drawn {tally.wins[None]}"])


def _described(tally: "Tally") -> str:
    from battlematrix.battle.words import count
    from battlematrix.bots.simulation_results import interval

    scenario, games = tally.scenario, tally.games

    def share(won: int) -> list[str]:
        low, high = interval(won, games)
        return [str(won), f"{won / games:.0%}", f"{100 * low:.0f}–{high:.0%}"]

    sides = [
        [
            f"{side.name} ({tally.levels[side.id]})",
            *share(tally.wins[side.id]),
            f"{tally.points[side.id] / games:.1f}",
            f"{tally.losses[side.id] / games:.1f} of {tally.stands_of(side.id)}",
        ]
        for side in scenario.sides
    ]
    heads = ["", "Wins", "Share", "95% interval", "Mean points", "Mean stands lost"]
    least, most = min(tally.lengths), max(tally.lengths)
    spread = f" on average, from {least} to {most}" if least < most else ""
    endings = [[f"  {why}", f"{number / games:.0%}"] for why, number in tally.endings.most_common()]
    parts = [
        f"{scenario.name}: {count(games, 'game')}, seed {tally.seed}",
        _columns([heads, *sides, ["Drawn", *share(tally.wins[None]), "", ""]]),
        f"Rounds played: {round(tally.mean_length, 1):g} of {scenario.rounds}{spread}\n{_columns(endings)}",
    ]
    objectives = [
        [
            f"{objective.name} ({count(objective.points, 'point')})",
            *(f"{held[side.id] / games:.0%}" for side in scenario.sides),
            f"{1 - held.total() / games:.0%}",
        ]
        for objective, held in zip(scenario.objectives, tally.held, strict=True)
    ]
    if objectives:
        parts.append(
            _columns([["Held at the end by", *(s.name for s in scenario.sides), "Nobody"], *objectives])
        )
    return "\n\n".join(parts)


def _columns(rows: Sequence[Sequence[str]]) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "   ".join([name.ljust(first), *map(str.rjust, cells, widths)]).rstrip() for name, *cells in rows
    )
