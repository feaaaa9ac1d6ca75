"""The twin test, for every byte that goes to another's phone."""

import time
from itertools import islice
from random import Random

import pytest

from battlematrix.phones import event_stream
from battlematrix.phones.battle import battle_page
from battlematrix.phones.links import seats_of
from battlematrix.sentences.readers import READERS
from tests.phones.thumb import controls_of
from tests.phones.wire import Reader
from tests.play.twins import Leak, Twins, same

# They look, aim and compose, but take no step: those are the twins' own to take.
HARMLESS = (
    "Next piece",
    "Argue",
    "Back",
    "Cancel",
    "Not now",
    "Take it",
    "Common",
    "Smoke",
    "Pin down",
    "Fall back",
    "In secret",
)
SENTENCES = ("their guns run out of ammunition", "a spy reveals their cavalry", "the enemy infantry desert")


def poke(chance, reader, view):
    """A gesture that could be made to learn something."""
    buttons = [name for label, name in controls_of(reader.frame["play"]) if label in HARMLESS]
    boxes = [item["id"] for item in reader.frame["play"]["items"] if item.get("command")]
    if boxes and chance.random() < 0.6:
        return {"do": "enter", "id": boxes[0], "text": chance.choice(SENTENCES)}
    if buttons and chance.random() < 0.4:
        return {"do": "press", "id": chance.choice(buttons)}
    takes_a_step = view.round == 0 or view.rules.movement == "variable"
    if view.pieces and not takes_a_step:
        return {"do": "tap", "at": chance.choice(chance.choice(view.pieces).bases).centre}
    return {"do": "press", "id": "nothing"}


def compare(host, seed, steps):
    twins, chance, pokes = Twins(seed), Random(seed), 0
    wires = [host(game) for game in twins.games]
    READERS.best(twins.games[0].view("table").rules, wait=True)
    seats = seats_of(twins.games[0])
    keepers = [seat for seat in seats if seat.partition(".")[0] == twins.keeper]
    pairs = {
        seat: [Reader(wire, seat) for wire in wires] for seat in seats if seat not in (*keepers, "umpire")
    }
    # Only one of the keepers has a phone at all, and is busy with it.
    keeper = Reader(wires[0], keepers[0])
    for step, _ in enumerate(islice(twins.steps(), steps)):
        keeper.reach(twins.games[0].number(keeper.seat))
        keeper.send(**poke(chance, keeper, twins.games[0].view(keeper.seat)))
        for seat, readers in pairs.items():
            for reader, game in zip(readers, twins.games, strict=True):
                reader.wire.server.host.attend(time.monotonic())
                reader.reach(game.number(seat))
            view = twins.games[0].view(seat)
            for _ in range(3 if view.prompt else 0):
                gesture, pokes = poke(chance, readers[0], view), pokes + 1
                same(f"the reply to {gesture}", *(reader.send(**gesture).raw for reader in readers))
            same(f"{seat}'s frames", *(reader.raw for reader in readers))
            for rest in ("", "/view") if step % 10 == 0 else ():
                same(f"{seat}'s {rest}", *(wire.fetch(wire.path(seat, rest)).raw for wire in wires))
    assert twins.games[0].view("umpire") != twins.games[1].view("umpire")
    return twins.tally, pokes


@pytest.fixture(autouse=True)
def _no_pulse(monkeypatch):
    """It follows the clock alone."""
    monkeypatch.setattr(event_stream, "PULSE", 1000)


@pytest.mark.parametrize("seed", [0])
def test_the_other_phones_get_the_same_bytes(host, seed):
    tally, pokes = compare(host, seed, 40)
    assert tally["public steps"] >= 15 and tally["private steps"] >= 2 and pokes >= 20


def test_it_would_notice_a_phone_that_stirs_at_a_private_step(host, monkeypatch):
    frame = battle_page.BattlePage.frame

    def leaky(self):
        steps = self.seat.game.number("umpire")
        self._changed |= steps != vars(self).get("steps")
        self.steps = steps
        return frame(self)

    monkeypatch.setattr(battle_page.BattlePage, "frame", leaky)
    with pytest.raises(Leak):
        compare(host, 0, 40)
