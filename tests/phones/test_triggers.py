"""A `when` in an argument, and the umpire's triggers, from a phone."""

from tests.phones.seats import CARDS, GUARDS, RIFLES, told


def test_an_argument_waits_for_troops_to_enter_a_drawn_area(seats):
    blue, red, _ = seats("card_rating: none", **CARDS, dice="typed")
    blue.press("Argue", "Fill in", "Add an effect", "Fire a volley")
    blue.tap(RIFLES)
    blue.press("Done", "When")
    blue.enter("It happens", "Troops enter an area")
    blue.drag((2, 2), (6, 5))
    blue.press("Done", "Roll", "6", "Confirm")
    (armed,) = red.view.triggers
    assert (armed.when.enters, armed.when.side) == (((2, 2), (6, 2), (6, 5), (2, 5)), "red")
    assert red.reads("When troops of Red enter the area", "briefing")
    assert [each["points"][2] for each in red["scene"]["areas"]] == [[6, 5]]


def test_a_ready_made_argument_is_put_off(seats):
    blue, red, _ = seats("card_rating: none", **CARDS, dice="typed")
    blue.press("Argue", "Common", "Dig in")
    blue.tap(RIFLES)
    blue.press("When", "Done", "Roll", "6", "Confirm")
    assert [(each.name, each.due) for each in red.view.triggers] == [("Dig in", 2)]


def test_the_umpire_sets_a_secret_trigger_and_fires_it_for_some_troops(seats):
    blue, red, umpire = seats()
    umpire.press("Triggers", "Set a trigger")
    umpire.drag((2, 2), (6, 5))
    umpire.press("Done", "Add an effect", "Shell or attack")
    umpire.press("Done")
    umpire.enter("Name the ruling", "Mines")
    umpire.press("Blue")
    umpire.press("Set it")
    assert (len(blue["scene"]["areas"]), red["scene"]["areas"], red.view.triggers) == (1, [], ())
    umpire.press("Back to the game", "Triggers")
    umpire.tap(GUARDS)
    umpire.press("Fire it for Guards")
    assert told(red, "Mines fell on Guards")


def test_an_umpires_trigger_is_told_to_nobody_unless_the_umpire_says_so(seats):
    blue, red, umpire = seats()
    umpire.press("Triggers", "Set a trigger")
    umpire.drag((2, 2), (6, 5))
    umpire.press("Done", "Add an effect", "Shell or attack", "Done", "Set it")
    assert [len(each.view.triggers) for each in (blue, red, umpire)] == [0, 0, 1]


def test_the_umpire_fires_a_unit_out_of_turn(seats):
    blue, _, umpire = seats()
    umpire.tap(GUARDS)
    umpire.press("Fire a volley")
    umpire.tap(RIFLES)
    umpire.press("Done")
    assert told(blue, "Guards fired at Rifles")
