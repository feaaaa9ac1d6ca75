"""The console's link to the players' phones: which seats the window leaves to them."""

from functools import partial

from battlematrix.drawing.canvas import Button
from battlematrix.engine.seats import TABLE, UMPIRE, same_hands
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.phone_hosting.host_server import InvitedPhones, PhoneHosting
from battlematrix.ui.widgets.card_layout import Item, Row


class Phones(PhoneHosting):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.app, desk.sitting.game)
        self._desk = desk

    def send_away(self) -> None:
        super().send_away()
        self._leave_to_phones(set())

    def attend(self) -> bool:
        """True if something on screen may have changed."""
        if (server := self.server) is None:
            return False
        desk, host = self._desk, server.host
        host.attend(desk.app.now)
        if error := host.unsaved:
            host.unsaved = None
            desk.offer_another_file(error, lambda: None)
        self._leave_to_phones({host.parts[seat] for seat in host.on_phones})
        return self._has_changed(server)

    def items(self) -> list[Item]:
        """For the foot of the side panel's card."""
        sitting, view, server = self._desk.sitting, self._desk.view, self.server
        if sitting.curtain:
            return [Row([Button("Invite phones", self.invite, "F4")])]
        if server is None or view.over or sitting.seat:
            return []
        buttons = [
            Button(
                f"Play {view.name_of(part)} here{'' if server.is_in_touch(seat) else ' (out of touch)'}",
                partial(server.host.take_back, seat),
            )
            for seat, part in server.host.parts.items()
            if seat in server.host.on_phones and any(same_hands(part, each.player) for each in view.asked)
        ]
        return [Row([*buttons, Button("Invite phones", self.invite, "F4")])]

    def _first_guests(self) -> InvitedPhones:
        from battlematrix.phones.links import Links, names_of

        sitting = self._desk.sitting
        names = names_of(sitting.game, sitting.bots)
        return InvitedPhones(Links(sitting.game, list(names)), names, set())

    def _hide_secrets(self) -> None:
        sitting = self._desk.sitting
        if not sitting.solo:
            sitting.leave_floor()
            sitting.hide_secrets()

    def _leave_to_phones(self, seats: set[str]) -> None:
        sitting = self._desk.sitting
        everyone = [UMPIRE, *(player for side in sitting.view.sides for player in side.seats)]
        away = {each for each in everyone for seat in seats - {TABLE} if same_hands(seat, each)}
        if away != sitting.away:
            sitting.away = away
            if sitting.floor in away:
                sitting.leave_floor()
            sitting.refresh()
