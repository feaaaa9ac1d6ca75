"""The story screen's link to the players' phones. The window can still speak for anyone."""

from dataclasses import replace

from battlematrix.battle.game import Game
from battlematrix.drawing import theme
from battlematrix.engine.seats import TABLE
from battlematrix.ui.dialogs.common import save_elsewhere
from battlematrix.ui.game_panels.argument_floor import DiceShow
from battlematrix.ui.phone_hosting.host_server import InvitedPhones, PhoneHosting
from battlematrix.ui.story.sitting import Sitting
from battlematrix.ui.widgets.card_layout import Card, Text

_LINGER = 2.5
"""Seconds for which a contest's verdict stays, since nobody need be at the keyboard."""


class StoryPhones(PhoneHosting):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.app, sitting.game)
        self._sitting = sitting
        self._settled_at: float | None = None
        self._turned: object = None

    def attend(self) -> bool:
        """True if something on screen may have changed."""
        if (server := self.server) is None or (circle := server.host.circle) is None:
            self._sitting.writing = set()
            return False
        sitting, host, app = self._sitting, server.host, self._app
        circle.held = bool(sitting.composer or sitting.show or app.dialog)
        host.attend(app.now)
        if error := host.unsaved:
            host.unsaved = None
            save_elsewhere(app, error, sitting.view.name, sitting.save_as, lambda: None)
        changed = self._go_on_with_the_dice() if sitting.show else self._catch_up()
        changed |= self._speak_for_someone_here([*filter(server.is_in_touch, sitting.speakers)])
        if sitting.writing != (writing := set(filter(server.is_in_touch, circle.writing))):
            sitting.writing, sitting.trouble, changed = writing, "", True
        return self._has_changed(server) or changed

    def noted_on(self, card: Card) -> Card:
        """With a word on those who are being asked on their phones."""
        server, view = self.server, self._sitting.view
        away = [seat for seat in view.asked if server and seat in server.host.on_phones]
        if not server or not away:
            return card
        names = (
            view.name_of(seat)
            + " (out of touch)" * (not server.is_in_touch(seat))
            + " (writing)" * (seat in self._sitting.writing)
            for seat in away
        )
        note = Text(f"On phones: {', '.join(names)}. Click a name above to speak for it here.", theme.DIM, 12)
        return replace(card, items=[*card.items, note])

    def follow(self, battle: Game) -> None:
        """Into the battle that has just been shown in this screen's place, and back when that is left."""
        console = self._app.screen
        guests, way_back, hosting = self.guests, console.way_back, getattr(console, "phones", None)
        if guests is None or way_back is None or not isinstance(hosting, PhoneHosting):
            return
        from battlematrix.phones.story.circle import parts_in

        def come_back() -> None:
            way_back()
            phones = getattr(self._app.screen, "phones", None)
            if isinstance(phones, StoryPhones) and hosting.guests is guests:
                guests.links.pass_to(phones._sitting.game)
                phones.receive(guests)

        hosting.receive(guests, parts_in(self._sitting.view, battle.view(TABLE), battle.bots))
        console.way_back = come_back

    def _catch_up(self) -> bool:
        sitting = self._sitting
        shown, game = sitting.view, sitting.game
        if shown.number == game.number(shown.seat):
            return False
        fresh = game.view(TABLE).chronicle[len(shown.chronicle) :]
        contests = [line.contest for line in fresh if line.contest]
        composer, seat, private = sitting.composer, sitting.seat, sitting.private
        if contests and not (composer or private):
            sitting.show = DiceShow(contests, self._app.now)
            return True
        sitting.refresh()
        if composer or private:
            # Whoever is at the keyboard is not interrupted.
            sitting.turn_to(seat)
            sitting.look(private)
            sitting.composer = composer
        return True

    def _speak_for_someone_here(self, away: list[str]) -> bool:
        """Once for each step, so that a click on any name still holds."""
        sitting = self._sitting
        before, self._turned = self._turned, (sitting.view.number, away)
        here = [each for each in sitting.view.asked if each not in away]
        busy = sitting.composer or sitting.private or sitting.show
        if busy or before == self._turned or sitting.seat not in away or not here:
            return False
        sitting.turn_to(here[0])
        return True

    def _go_on_with_the_dice(self) -> bool:
        show, now = self._sitting.show, self._app.now
        if show is None or not show.settled(now):
            self._settled_at = None
        elif self._settled_at is None:
            self._settled_at = now
        elif now >= self._settled_at + _LINGER:
            self._settled_at = None
            show.hurry(now)
            if not show.contests:
                self._sitting.refresh()
            return True
        return False

    def _first_guests(self) -> InvitedPhones:
        from battlematrix.phones.links import Links, names_of

        sitting = self._sitting
        names = names_of(sitting.game)
        offered = {seat: names[seat] for seat in (*sitting.speakers, TABLE)}
        return InvitedPhones(Links(sitting.game, list(names)), offered, set())

    def _hide_secrets(self) -> None:
        if self._sitting.private:
            self._sitting.look(False)
