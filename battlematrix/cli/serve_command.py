"""`serve`: a game for browsers, with no window."""

import gc
import json
import signal
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from battlematrix.cli.shared_options import AsJson, Bots, Force, Players, Save, Seed, Switches, check_output

if TYPE_CHECKING:
    from battlematrix.battle.game import Game
    from battlematrix.phones.server import Server
    from battlematrix.story.game import StoryGame


def serve(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A scenario, story or saved game.")],
    host: Annotated[
        str, typer.Option(metavar="H", help="The address to listen on. 0.0.0.0 lets phones in.")
    ] = "127.0.0.1",
    port: Annotated[int | None, typer.Option(metavar="N", min=0, max=65535, help="0 takes any.")] = None,
    seed: Seed = None,
    bot: Bots = None,
    save: Save = None,
    umpired: Annotated[
        bool, typer.Option("--umpired", help="Add an umpire's seat, which sees all and judges arguments.")
    ] = False,
    new_links: Annotated[
        bool, typer.Option("--new-links", help="A saved game's old links stop working.")
    ] = False,
    players: Players = None,
    switch: Switches = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Host a game for phones and other browsers, with no window."""
    from battlematrix.cli import game_loading
    from battlematrix.content.story import Story
    from battlematrix.disk.file_names import dated_path
    from battlematrix.phones.headless_host import HeadlessHost
    from battlematrix.phones.links import Links, seats_of
    from battlematrix.ui.settings import Settings, games_folder

    if not host.strip():
        raise typer.BadParameter("give an address, such as 0.0.0.0.", param_hint="--host")
    if save:
        check_output(save, force, file)
    content = game_loading.content_of(file, players, switch)
    if isinstance(content, Story) and umpired:
        raise typer.BadParameter("a story's rules say whether it has a referee.", param_hint="--umpired")
    if not content and (seed is not None or umpired):
        raise typer.BadParameter("--seed and --umpired are for a new game, not a saved one.")
    bots = game_loading.levels_for(file, content, bot)
    if content:
        game = game_loading.start_game(content, seed, umpired=umpired, bots=bots)
    else:
        game = game_loading.copy_of_game(file) if save else game_loading.open_game(file, read_only=False)
    settings, bots = Settings.load(), getattr(game, "bots", {}) | bots

    def move(game: "Game | StoryGame") -> None:
        game.save_as(dated_path(games_folder(), game.view("table").name))

    def saved() -> list[Path]:
        return [path for path, _ in settings.saved_games()]

    with game:
        links = Links(game, seats_of(game, bots), fresh=new_links)
        # The port is tried before a new game is written, so a start that fails leaves no file behind.
        hosting = HeadlessHost(game, links, (host, port), settings.centimetres, _warn, move, saved, bots)
        with closing(hosting):
            if game.path is None:
                game.save_as(save or dated_path(games_folder(), game.view("table").name), force=force)
            links.keep()
            if game.path:
                settings.remember(game.path)
            if news := settings.take_news():
                _warn(news)
            _stop_on_a_signal(hosting.stop)
            # A full search for garbage stops every thread while it walks all that has been loaded.
            gc.freeze()
            _announce(game, hosting.server, as_json)
            hosting.run()


def _stop_on_a_signal(stop: Callable[[], None]) -> None:
    """The first lets a step be finished. A second interrupts it."""

    def heard(number: int, frame: object) -> None:
        signal.signal(number, signal.default_int_handler)
        stop()

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, heard)


def _announce(game: "Game | StoryGame", server: "Server", as_json: bool) -> None:
    from battlematrix.phones.invitations import MOVED, advice_for, is_loopback, qr_lines
    from battlematrix.phones.links import names_of
    from battlematrix.sentences import sentence_model

    links = {seat: server.link(seat) for seat in server.host.links.tokens}
    for notice in filter(None, (*game.notices, MOVED * server.moved, server.host.links.trouble)):
        _warn(notice)
    if as_json:
        print(json.dumps({"seats": links, "game": str(game.path)}), flush=True)
        return
    names = names_of(game)
    for seat, link in links.items():
        print(f"{names[seat]}: {link}", *qr_lines(link, sys.stdout), "", sep="\n")
    print(*advice_for(server.addresses()), sep="\n")
    if is_loopback(server.addresses()[0]):
        print("To let them in, add --host 0.0.0.0. It is plain HTTP, for a network that you trust.")
    if not sentence_model.is_present():
        print(
            "A battle's sentences are matched by words only. To read their meaning, run: battlematrix fetch-model"
        )
    print(f"Every step is saved in {game.path}. Ctrl+C stops the server.", flush=True)


def _warn(notice: str) -> None:
    print(notice, file=sys.stderr)
