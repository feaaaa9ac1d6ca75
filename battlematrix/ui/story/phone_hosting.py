"""Hosting the players' phones from the story screen. The window can still speak for anyone."""

from battlematrix.battle.game import Game
from battlematrix.drawing import theme
from battlematrix.engine.seats import TABLE
from battlematrix.interaction.story.phone_session import battle_seats
from battlematrix.ui.dialogs.common import save_elsewhere
from battlematrix.ui.phone_hosting.host_server import InvitedPhones, PhoneHosting
from battlematrix.ui.story.window_session import WindowSession
from battlematrix.ui.widgets.panel_layout import Text

_VERDICT_SECONDS = 2.5
"""Seconds for which a contest's verdict stays, since nobody need be at the keyboard."""


class StoryPhoneHosting(PhoneHosting):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session.app, session.game)
        self._session = session
        self._settled_at: float | None = None
        self._speaker_chosen_at: object = None

    def attend(self) -> bool:
        """True if something on screen may have changed."""
        if (server := self.server) is None or (group := server.host.story_phones) is None:
            self._session.writing = set()
            return False
        session, host, app = self._session, server.host, self._app
        group.window_busy = session.busy
        host.attend(app.now)
        if error := host.unsaved:
            host.unsaved = None
            save_elsewhere(app, error, session.view.name, session.save_as, lambda: None)
        changed = self._advance_dice() if session.dice_show else self._catch_up()
        changed |= self._speak_for_someone_here([*filter(server.is_in_touch, session.speakers)])
        if session.writing != (writing := set(filter(server.is_in_touch, group.writing))):
            session.writing, session.complaint, changed = writing, "", True
        return self._has_changed(server) or changed

    def note(self) -> list[Text]:
        """Names those who are being asked on their phones."""
        server, view = self.server, self._session.view
        away = [seat for seat in view.asked if server and seat in server.host.on_phones]
        if not server or not away:
            return []
        names = (
            view.name_of(seat)
            + " (out of touch)" * (not server.is_in_touch(seat))
            + " (writing)" * (seat in self._session.writing)
            for seat in away
        )
        return [
            Text(f"On phones: {', '.join(names)}. Click a name above to speak for it here.", theme.DIM, 12)
        ]

    def follow(self, battle: Game) -> None:
        """Takes the phones into the battle that has replaced this screen, and back when that is left."""
        console = self._app.screen
        guests, way_back, hosting = self.guests, console.way_back, getattr(console, "phones", None)
        if guests is None or way_back is None or not isinstance(hosting, PhoneHosting):
            return

        def come_back() -> None:
            way_back()
            phones = getattr(self._app.screen, "phones", None)
            if isinstance(phones, StoryPhoneHosting) and hosting.guests is guests:
                guests.links.pass_to(phones._session.game)
                phones.receive(guests)

        hosting.receive(guests, battle_seats(self._session.view, battle.view(TABLE), battle.bots))
        console.way_back = come_back

    def _catch_up(self) -> bool:
        session = self._session
        if session.view.number == session.game.number(session.view.seat):
            return False
        # Whoever is at the keyboard is not interrupted.
        session.refresh(keep_speaker=bool(session.open_form or session.private))
        return True

    def _speak_for_someone_here(self, away: list[str]) -> bool:
        """Turns to an asked seat that has no phone. Only once for each step, so that a click on a name holds."""
        session = self._session
        before, self._speaker_chosen_at = self._speaker_chosen_at, (session.view.number, away)
        here = [each for each in session.view.asked if each not in away]
        busy = session.open_form or session.private or session.dice_show
        if busy or before == self._speaker_chosen_at or session.seat not in away or not here:
            return False
        session.turn_to(here[0])
        return True

    def _advance_dice(self) -> bool:
        show, now = self._session.dice_show, self._app.now
        if show is None or not show.settled(now):
            self._settled_at = None
        elif self._settled_at is None:
            self._settled_at = now
        elif now >= self._settled_at + _VERDICT_SECONDS:
            self._settled_at = None
            self._session.next_die()
            return True
        return False

    def _first_guests(self) -> InvitedPhones:
        from battlematrix.phones.links import Links, names_of

        session = self._session
        names = names_of(session.game)
        offered = {seat: names[seat] for seat in (*session.speakers, TABLE)}
        return InvitedPhones(Links(session.game, list(names)), offered, set())

    def _hide_secrets(self) -> None:
        if self._session.private:
            self._session.show_secrets(False)
