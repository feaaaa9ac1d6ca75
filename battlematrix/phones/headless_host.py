"""Hosting with no window: one game until Ctrl+C, with a server for each battle that a story drops into."""

import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing, suppress
from pathlib import Path
from threading import Event

from battlematrix.battle.game import Game
from battlematrix.engine.seats import TABLE
from battlematrix.errors import BattleMatrixError, SaveFailed
from battlematrix.interaction.battle.computer_players import ComputerPlayers
from battlematrix.interaction.story.phone_session import battle_seats, has_two_commanders
from battlematrix.phones.host import Host
from battlematrix.phones.links import Links
from battlematrix.phones.server import Server
from battlematrix.story.game import StoryGame, last_played

_TICK = 0.1
_RESULT_SECONDS = 15
"""Seconds for which a battle's result is left on the phones."""


class HeadlessHost:
    def __init__(
        self,
        game: Game | StoryGame,
        links: Links,
        at: tuple[str, int | None],
        centimetres: bool,
        warn: Callable[[str], object],
        move: Callable[[Game | StoryGame], object] | None = None,
        saved: Callable[[], Iterable[Path]] = tuple,
        bots: Mapping[str, str] | None = None,
    ) -> None:
        """It is listening once it has been made.

        `move` gives a game a new file, or raises. `saved` lists the files that one may have moved to, the latest first.
        `bots` gives the computer further sides of a battle, or other levels.
        """
        self._game, self._links, self._at = game, links, at
        self._centimetres, self._warn, self._move, self._saved = centimetres, warn, move, saved
        self._bots = bots or {}
        self._computer: ComputerPlayers | None = None
        self._stuck_at: object = None
        self._woken, self._stopping = Event(), False
        self._battle: Game | None = None
        self._steps, self._over_at = -1, 0.0
        self._had_a_file = game.path is not None
        battle = self._battle_under_way()
        try:
            self.server = self._serve_battle(battle) if battle else self._serve(game)
        except BaseException:
            if battle:
                battle.close()
            raise
        self._at = (at[0], self.server.port)

    def run(self) -> None:
        # A copy of a story gets its file, and its battle's, only after the port has been tried.
        if not self._had_a_file and (battle := self._battle_under_way()):
            self._switch_to(battle)
        while not self._stopping:
            # The computer steps on time, or the delay would follow how long it had thought.
            until_due = self._computer.due - time.monotonic() if self._computer else 0
            self._woken.wait(until_due if 0 < until_due < _TICK else _TICK)
            self._woken.clear()
            self.attend(time.monotonic())

    def stop(self) -> None:
        """Stops once the step in hand is done. It takes no lock, so a signal's handler may call it."""
        self._stopping = True

    def attend(self, now: float) -> None:
        host, story = self.server.host, self._game
        if self._computer:
            self._computer.interrupted = host.someone_is_arguing
            try:
                self._computer.tick(now)
            except SaveFailed as error:
                host.unsaved = error
        host.attend(now)
        if host.unsaved:
            self._handle_save_failure(self._battle or story, host.unsaved)
            host.unsaved = None
        if not isinstance(story, StoryGame):
            return
        if host.story_phones and host.story_phones.battle_wanted:
            host.story_phones.battle_wanted = False
            if battle := self._open_battle(story):
                self._switch_to(battle)
        elif self._battle and self._result_has_been_shown(self._battle, now):
            self._come_back(story, self._battle)

    def close(self) -> None:
        self._stop_the_computer()
        self.server.close()
        if self._battle:
            self._battle.close()

    def _stop_the_computer(self) -> None:
        if self._computer:
            self._computer.close()
            self._computer = None

    def _handle_save_failure(self, game: Game | StoryGame, error: SaveFailed) -> None:
        """Moves the game to a new file if it can, since nobody is at a screen to choose a folder."""
        if self._move:
            with suppress(BattleMatrixError):
                self._move(game)
                self._warn(f"{error} The game goes on in {game.path}. Try that step again.")
                return
        # A story's clock tries again many times a second.
        if self._stuck_at != (stuck_at := (game.path, game.number(TABLE))):
            self._stuck_at = stuck_at
            self._warn(f"{error} Leave this running, make room on the disk, and try that step again.")

    def _battle_under_way(self) -> Game | None:
        """The battle that the story was left in the middle of, if phones alone can go on with it."""
        story = self._game
        if not isinstance(story, StoryGame) or (view := story.view(TABLE)).stage.step != "battle":
            return None
        own = story.battle_path
        begun = own and (story.battle_steps() or last_played(own, self._saved()) != own)
        return self._open_battle(story) if begun and has_two_commanders(view) else None

    def _open_battle(self, story: StoryGame) -> Game | None:
        try:
            own = story.battle_path
            latest = own and last_played(own, self._saved())
            return Game.open(latest) if latest and latest != own else story.battle()
        except BattleMatrixError as error:
            self._warn(str(error))
            return None

    def _switch_to(self, battle: Game) -> None:
        self.server.close()
        self.server = self._serve_battle(battle)

    def _serve_battle(self, battle: Game) -> Server:
        assert isinstance(self._game, StoryGame), "only a story leads to a battle"
        self._battle, self._steps = battle, -1
        return self._serve(battle, battle_seats(self._game.view(TABLE), battle.view(TABLE), battle.bots))

    def _result_has_been_shown(self, battle: Game, now: float) -> bool:
        if self._steps != battle.number(TABLE):
            self._steps = battle.number(TABLE)
            self._over_at = now if battle.view(TABLE).over else float("inf")
        return now >= self._over_at + _RESULT_SECONDS

    def _come_back(self, story: StoryGame, battle: Game) -> None:
        self.server.close()
        self._battle = None
        with closing(battle):
            try:
                story.bring_back(battle)
            except SaveFailed as error:
                self._handle_save_failure(story, error)
            except BattleMatrixError as error:
                self._warn(str(error))
        self.server = self._serve(story)

    def _serve(self, game: Game | StoryGame, parts: Mapping[str, str] | None = None) -> Server:
        host = Host(game, self._links, self._woken.set, self._centimetres, parts)
        if host.story_phones:
            host.story_phones.starts_battles = True
        server = Server(host, *self._at)
        self._stop_the_computer()
        if isinstance(game, Game) and (levels := {**game.bots, **self._bots}):
            self._computer = ComputerPlayers(game, levels, self._woken.set, time.monotonic())
        return server
