"""The console's link to the players' phones: which seats the window leaves to them."""

from functools import partial

from battlematrix.engine.seats import TABLE, UMPIRE, seats_overlap
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.console.window_session import WindowSession
from battlematrix.ui.phone_hosting.host_server import InvitedPhones, PhoneHosting
from battlematrix.ui.widgets.panel_layout import Item


class PhoneSeats(PhoneHosting):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session.app, session.game)
        self._session = session

    def send_away(self) -> None:
        super().send_away()
        self._leave_to_phones(set())

    def attend(self) -> bool:
        """True if something on screen may have changed."""
        if (server := self.server) is None:
            return False
        session, host = self._session, server.host
        host.attend(session.app.now)
        if error := host.unsaved:
            host.unsaved = None
            session.offer_another_file(error, lambda: None)
        self._leave_to_phones({host.parts[seat] for seat in host.on_phones})
        return self._has_changed(server)

    def items(self) -> list[Item]:
        """For the foot of the side panel's card."""
        session, view, server = self._session, self._session.view, self.server
        if session.curtain:
            return [Row([Button("Invite phones", self.invite, "F4")])]
        if server is None or view.over or session.acting:
            return []
        buttons = [
            Button(
                f"Play {view.name_of(part)} here{'' if server.is_in_touch(seat) else ' (out of touch)'}",
                partial(server.host.take_back, seat),
            )
            for seat, part in server.host.parts.items()
            if seat in server.host.on_phones and any(seats_overlap(part, each.player) for each in view.asked)
        ]
        return [Row([*buttons, Button("Invite phones", self.invite, "F4")])]

    def _first_guests(self) -> InvitedPhones:
        from battlematrix.phones.links import Links, names_of

        session = self._session
        names = names_of(session.game, session.bots)
        return InvitedPhones(Links(session.game, list(names)), names, set())

    def _hide_secrets(self) -> None:
        session = self._session
        if not session.solo:
            session.step_down()
            session.hide_secrets()

    def _leave_to_phones(self, seats: set[str]) -> None:
        session = self._session
        everyone = [UMPIRE, *(player for side in session.view.sides for player in side.seats)]
        away = {each for each in everyone for seat in seats - {TABLE} if seats_overlap(seat, each)}
        if away != session.away:
            session.away = away
            if session.floor in away:
                session.step_down()
            session.refresh()
