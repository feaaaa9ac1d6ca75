"""The dialog that hands out seats, with one QR code on screen at a time."""

from collections.abc import Mapping
from functools import lru_cache, partial

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.engine.seats import TABLE
from battlematrix.interaction.panels import Button, Command, Row
from battlematrix.phones.invitations import MOVED, advice_for, is_loopback, qr_squares
from battlematrix.phones.server import Server
from battlematrix.ui.app import App
from battlematrix.ui.dialogs.common import then
from battlematrix.ui.widgets.key_names import next_of
from battlematrix.ui.widgets.panel_layout import Card, Item, Picture, Text, paragraph

_CODE = 250
_ADVICE_AFTER = 20.0
"""Seconds after which an unused code gets advice on connecting."""


class InviteDialog:
    def __init__(self, app: App, server: Server, names: Mapping[str, str], stop: Command) -> None:
        self._app, self._server, self._names, self._stop = app, server, names, stop
        self._addresses = server.addresses()
        self._address = self._addresses[0]
        self._seat: str | None = None
        self._shown_at = 0.0
        self._arrivals = 0

    @property
    def overdue(self) -> bool:
        """Whether the code on screen should have been used by now, or cannot be."""
        late = is_loopback(self._address) or self._app.now > self._shown_at + _ADVICE_AFTER
        return self._seat is not None and late

    def card(self) -> Card:
        app, server = self._app, self._server
        # The code goes as soon as it has been used, before the next player steps up.
        if self._seat and self._seat != TABLE and server.arrivals(self._seat) > self._arrivals:
            self._seat = None
        buttons = [
            Button(self._label(seat), partial(self._show, seat), str(n) * (n < 10), on=seat == self._seat)
            for n, seat in enumerate(self._names, 1)
        ]
        items: list[Item] = [
            Text(server.host.links.trouble or MOVED * server.moved, theme.WARNING),
            Row(buttons),
        ]
        items += self._code_items(self._seat) if self._seat else self._introduction()
        last = [
            Button("Done", app.dismiss, "Enter", True),
            Button("Send all phones away", then(app, self._stop), "X"),
        ]
        return Card("Invite phones", [*items, Row(last)], {"Esc": app.dismiss, "F4": app.dismiss})

    def _introduction(self) -> list[Item]:
        return [
            paragraph("Pick a seat, and let its player scan the code with their camera."),
            Text("Phones must be on the same Wi-Fi as this computer. They need no app and no internet."),
            Text("The table's seat knows no secret: it is for onlookers or a television."),
            Text("Nothing is encrypted, so do this only on a network that you trust."),
        ]

    def _code_items(self, seat: str) -> list[Item]:
        server, link = self._server, self._server.link(seat, self._address)
        secret = "Nobody else may scan this: it opens that seat's secrets."
        who = "Anyone may scan this." if seat == TABLE else secret
        buttons = [Button("Replace this link", partial(self._replace, seat), "R")]
        if seat in server.host.on_phones and seat != TABLE:
            buttons.append(Button("Play this seat here", partial(server.host.take_back, seat), "P"))
        if len(self._addresses) > 1:
            buttons.append(Button("Try another address", self._next_address, "A"))
        code = Picture(_CODE, partial(_draw_code, link))
        items: list[Item] = [Text(who), code, Text(link, theme.TEXT), Row(buttons)]
        if self.overdue and not server.is_in_touch(seat):
            others = [each for each in self._addresses if each != self._address]
            items.append(Text("\n".join(advice_for([self._address, *others])), theme.WARNING, 12))
        return items

    def _label(self, seat: str) -> str:
        name = self._names[seat]
        if self._server.is_in_touch(seat):
            return f"{name} ✓"
        return f"{name} (out of touch)" if seat in self._server.host.on_phones - {TABLE} else name

    def _show(self, seat: str) -> None:
        self._seat, self._shown_at, self._arrivals = seat, self._app.now, self._server.arrivals(seat)

    def _replace(self, seat: str) -> None:
        self._server.replace_link(seat)
        self._server.host.take_back(seat)
        self._show(seat)

    def _next_address(self) -> None:
        self._address = next_of(self._addresses, self._address)


def _draw_code(link: str, canvas: Canvas, rect: pygame.Rect) -> None:
    code = _code(link, rect.height)
    canvas.surface.blit(code, code.get_rect(center=rect.center))


@lru_cache(maxsize=1)
def _code(link: str, most: int) -> pygame.Surface:
    rows = qr_squares(link)
    code = pygame.Surface((len(rows), len(rows)))
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            code.set_at((x, y), "black" if dark else "white")
    return pygame.transform.scale_by(code, max(1, most // len(rows)))
