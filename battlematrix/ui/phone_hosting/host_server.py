"""Starting and stopping a screen's server for phones. Their pages reconnect when one screen follows another."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from battlematrix.errors import CannotListen
from battlematrix.progress import importing
from battlematrix.ui.app import App
from battlematrix.ui.dialogs.common import inform
from battlematrix.ui.wake_event import wake

if TYPE_CHECKING:
    from battlematrix.battle.game import Game
    from battlematrix.phones.links import Links
    from battlematrix.phones.server import Server
    from battlematrix.story.game import StoryGame
    from battlematrix.ui.phone_hosting.invite_dialog import InviteDialog


@dataclass
class InvitedPhones:
    """The phones that have been invited. They go along from a story to its battle, and back."""

    links: "Links"
    names: Mapping[str, str]
    """The names of the seats that are on offer."""
    on_phones: set[str]


class PhoneHosting:
    """The part of hosting that battles and stories share."""

    def __init__(self, app: App, game: "Game | StoryGame") -> None:
        self._app, self._game = app, game
        self.server: Server | None = None
        self.guests: InvitedPhones | None = None
        self._parts: Mapping[str, str] | None = None
        self._invitation: InviteDialog | None = None
        self._seen: object = None

    def invite(self) -> None:
        # Imported only now, to keep the web server out of everyone else's start.
        with importing("Getting ready for phones"):
            from battlematrix.ui.phone_hosting.invite_dialog import InviteDialog

        guests = self.guests or self._first_guests()
        if self.server is None:
            self.receive(guests, self._parts)
        if self.server:
            self._hide_secrets()
            self._invitation = InviteDialog(self._app, self.server, guests.names, self.send_away)
            self._app.ask(self._invitation.card, 640)

    def receive(self, guests: InvitedPhones, parts: Mapping[str, str] | None = None) -> None:
        from battlematrix.phones.host import Host
        from battlematrix.phones.invitations import EVERYWHERE
        from battlematrix.phones.server import Server

        centimetres = self._app.settings.centimetres
        host = Host(self._game, guests.links, partial(wake, redraw=False), centimetres, parts)
        host.on_phones = guests.on_phones
        try:
            self.server = Server(host, os.environ.get("BATTLEMATRIX_HOST") or EVERYWHERE)
        except CannotListen as error:
            inform(self._app, "Phones cannot be invited", str(error))
        else:
            self.guests, self._parts = guests, parts

    def send_away(self) -> None:
        self.close()
        self.guests = self._parts = None

    def close(self) -> None:
        if self.server:
            self.server.close()
            self.server = None

    def _first_guests(self) -> InvitedPhones:
        raise NotImplementedError

    def _hide_secrets(self) -> None:
        """Hides any secrets on screen, since everyone is about to gather round it."""
        raise NotImplementedError

    def _has_changed(self, server: "Server") -> bool:
        """Whether a phone has come or gone, or the invitation needs redrawing."""
        host = server.host
        touch = [(server.is_in_touch(seat), server.arrivals(seat)) for seat in host.links.tokens]
        advising = self._invitation and self._invitation.overdue
        before, self._seen = self._seen, (set(host.on_phones), touch, advising, host.links.trouble)
        return before != self._seen
