"""A saved game on a server of its own, with a page on every seat, and nonsense sent to all of them."""

import json
import logging
import re
import time
from collections import Counter as Tally
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import count
from random import Random
from unittest.mock import patch

from battlematrix.content.bundled_files import bundled
from battlematrix.interaction.battle import deploying
from battlematrix.phones import connection_limits, event_stream, request_checks, routes
from battlematrix.phones.links import seats_of
from tests.doors import Game
from tests.phones import nonsense
from tests.phones.wire import PATIENCE, Reader, Wire
from tests.play.random_tables import dice_mode, load, random_plan
from tests.story.table import story

_MARK = re.compile(rb"qz\d+qz", re.IGNORECASE)
_REFUSALS = (400, 403, 404, 413, 415, 501)
_MOST_BYTES = 1_000_000


class _Complaints(logging.Handler):
    """The host logs a fault and goes on, and so does the web server."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.heard = []

    def emit(self, record):
        self.heard.append(self.format(record))


class Siege:
    """Every third seed is a story. Names, briefings and typing hold marks, by which a leak would be known."""

    def __init__(self, seed, folder):
        self.tally, self.slowest = Tally(), 0.0
        self._chance, self._marks = Random(f"siege/{seed}"), count()
        self._pressed = Tally()
        self._path = folder / "game.battle"
        lap, place = divmod(seed, 3)
        self.game = self._story(lap) if place == 2 else self._battle(2 * lap + place)

    def run(self, requests):
        game, complaints = self.game, _Complaints()
        with ExitStack() as stack:
            # The limits that go by the clock have tests of their own.
            for module, name in (
                (request_checks, "BURST"),
                (connection_limits, "PATIENCE"),
                (event_stream, "PULSE"),
                (routes, "_PATIENCE"),
            ):
                stack.enter_context(patch.object(module, name, 1000 * PATIENCE))
            stack.enter_context(patch.object(deploying, "Random", partial(Random, 1)))
            logging.getLogger().addHandler(complaints)
            stack.callback(logging.getLogger().removeHandler, complaints)
            stack.enter_context(game)
            wire = self._wire = stack.enter_context(closing(Wire.hosting(game)))
            wire.meanwhile = lambda: wire.server.host.attend(self.tally["requests"] / 2)
            self._pages = {seat: Reader(wire, seat) for seat in seats_of(game)}
            self._known, self._read = {seat: set() for seat in self._pages}, dict.fromkeys(self._pages, 0)
            self._read_the_pages()
            for _ in range(requests):
                began, sent = time.process_time(), self._send_something()
                self.slowest = max(self.slowest, time.process_time() - began)
                self._read_the_pages()
                assert not complaints.heard, f"after {sent!r:.300}: {complaints.heard[0]}"
            views = [game.view(seat) for seat in self._pages]
        reopened = Game.open(self._path, read_only=True)
        assert [reopened.view(seat) for seat in self._pages] == views, "it reopened otherwise"
        self.tally["steps played"] = game.number("umpire")
        return self

    def _send_something(self):
        chance, wire, game = self._chance, self._wire, self.game
        asked = [seat for seat, page in self._pages.items() if page.frame["state"]["asked"]]
        seat = chance.choice(asked[:1] * 12 + asked * 2 + [*self._pages])
        page, before, roll = self._pages[seat], game.number("umpire"), chance.random()
        gesture = nonsense.sound_gesture(
            chance, page.frame, page.pieces, partial(self._mark, seat), self._pressed
        )
        path, body, headers = (
            wire.path(seat, "/gesture"),
            json.dumps(gesture, ensure_ascii=False).encode(),
            {},
        )
        kind = "sound gestures" if roll < 0.8 else "spoilt gestures" if roll < 0.9 else "odd requests"
        if kind == "spoilt gestures":
            body = nonsense.spoilt(chance, gesture)
        elif kind == "odd requests":
            path, body, headers = nonsense.odd_request(chance, wire.path(seat), body)
        reply = wire.fetch(path, body, **headers)
        # A server that hangs up on a request too long to read may cut off its own answer.
        status = reply.status if reply.raw or kind == "sound gestures" else 400
        assert status in (200, *_REFUSALS), f"{status} for {path} {body!r:.300} {headers}"
        assert kind != "sound gestures" or status == (403 if seat == "table" else 200), f"{status} for {body}"
        assert status == 200 or game.number("umpire") == before, "a refusal changed the game"
        assert status == 200 or not _MARK.search(reply.raw), "a refusal spoke of the game"
        if status == 200 and reply.body.startswith(b'{"serial"'):
            page.until(lambda: page.frame["serial"] >= json.loads(reply.body)["serial"])
        self._check(seat, reply.raw)
        self.tally["texts put in a box"] += status == 200 and kind == "sound gestures" and "text" in gesture
        self.tally.update(["requests", f"{kind}, {'taken' if status == 200 else 'refused'}"])
        return (seat, page.frame["play"]["title"], path, body, headers)

    def _read_the_pages(self):
        # With the clock standing still, whatever goes on by itself has now been done.
        self._wire.meanwhile()
        for seat, page in self._pages.items():
            # By serial, since a countdown changes a frame and no number, and the next gesture follows from it.
            latest = self._wire.server.host._published[seat].serial
            page.until(lambda page=page, latest=latest: page.frame["serial"] >= latest)
            assert page.frame["state"]["number"] == self.game.number(seat)
            fresh, self._read[seat] = page.raw[self._read[seat] :], len(page.raw)
            assert len(fresh) < _MOST_BYTES
            self._check(seat, fresh)

    def _check(self, seat, sent):
        """A seat is sent a mark only if it typed it, or its view has held it."""
        if marks := {*_MARK.findall(sent.lower())} - self._known[seat]:
            self._known[seat] |= {*_MARK.findall(repr(self.game.view(seat)).lower().encode())}
            assert marks <= self._known[seat], f"{seat} was sent {marks - self._known[seat]}"

    def _mark(self, seat=None):
        mark = f"Qz{next(self._marks)}qz"
        if seat:
            self._known[seat].add(mark.lower().encode())
        return mark

    def _battle(self, seed):
        plan = random_plan(seed)
        for side in plan["sides"]:
            side["briefing"] = self._mark()
            for unit in side.get("units", ()):
                unit["name"] = self._mark()
        ways = {"umpired": seed % 3 == 0, "lenient": seed % 2 == 0, "real_cards": seed % 5 == 4}
        self.tally["battles"] = 1
        return Game.new(load(plan), seed=seed, dice=dice_mode(seed), save=self._path, **ways)

    def _story(self, seed):
        names = sorted(bundled("stories"))
        tale, switches = story(names[seed % len(names)]), []
        for name in tale.rules.switches:
            with suppress(ValueError):  # Some rule each other out.
                switches += [name] * bool(
                    self._chance.random() < 0.3 and tale.rules.switched([*switches, name])
                )
        players = tuple(each.model_copy(update={"briefing": self._mark()}) for each in tale.players)
        cast = tuple(each.model_copy(update={"secret": self._mark()}) for each in tale.cast)
        tale = tale.model_copy(update={"players": players, "cast": cast})
        self.tally["stories"] = 1
        return Game.new(tale, seed=seed, switches=switches, save=self._path)
