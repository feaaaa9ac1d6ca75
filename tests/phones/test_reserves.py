"""Reserves, a side's own argument and firing unit by unit, on a phone."""

from tests.battle.kit import HOME, Table, unit
from tests.phones.thumb import Thumb

FOE = (20, 16)
BATTERY = {"name": "Battery", "says": "Shells fall.", "about": "place", "strength": "strong", "uses": 1}
BATTERY["effects"] = [{"kind": "attack", "by": 1}]


def phones(*more, **rules):
    red = {"units": [unit("Guards", HOME), *more], "ready_made": {"battery": BATTERY}}
    table = Table(red, [unit("Foe", FOE, stands=6)], dice="automatic", rules={"counters": False, **rules})
    return Thumb(table.game, "red"), Thumb(table.game, "blue")


def test_the_owner_sees_what_is_due_and_taps_where_it_comes_on():
    red, blue = phones(unit("Flank", arrives={"round": 2, "area": [(0, 30), (9, 30), (9, 50), (0, 50)]}))
    assert red.reads("Flank: round 2", "briefing") and "Flank" not in str(blue.handset.frame().parts)
    for thumb in (red, blue):
        thumb.press("End turn", "End the turn")
    red.tap(HOME)
    assert red.title == "Red: bring on reserves" and "not inside" in red.complaint
    red.tap((4, 40))
    assert blue.piece("Flank").centre == (4, 40)


def test_a_battery_shows_its_uses_and_takes_no_cards():
    red, blue = phones(events="card")
    for thumb in (red, blue):
        thumb.press("Keep them all")
    hand = red.view.hands["red.1"]
    red.press("Argue", "Battery (strong, 1 left)")
    red.tap(FOE)
    assert red.reads("Needs 3+")
    red.press("Roll")
    assert red.view.hands["red.1"] == hand and red.reads("Battery (strong, none left)", "briefing")


def test_by_unit_a_unit_fires_and_then_moves():
    red, _ = phones(sequence="by-unit")
    red.tap(HOME)
    red.press("Foe", "Fire")
    red.tap((20, 6))
    red.press("Move")
    assert red.view.has_fired("red") and red.piece("Guards").centre == (20, 6)
