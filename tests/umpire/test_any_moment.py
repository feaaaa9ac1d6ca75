"""The umpire sets triggers and fires units during deployment, and while a question is being asked."""

from battlematrix import Decree, Effect, FireTrigger, Note, Remove, Target, When
from tests.battle.kit import HOME, RESERVE, Table, hidden, south, unit

RULES = {"events": "none", "saves": "none", "morale": False}
SLOWED = Effect(kind="modify", what="hit", by=-1)


def volley_by(table, name, **timing):
    return Decree(effects=[Effect(kind="fire", target=Target(pieces=[table[name].id]))], **timing)


def in_mid_volley(**keys):
    """Red is asked for two dice to hit."""
    blue = [unit("Picket", south(4), stands=3), hidden("Ambush", (50, 60)), RESERVE]
    table = Table([unit("Foot", HOME, stands=2)], blue, umpired=True, rules=RULES, **keys)
    table.fire("Foot", "Picket")
    return table


def deploying():
    table = Table([unit("Foot", stands=2)], [unit("Picket", south(4), stands=3)], umpired=True, rules=RULES)
    table.deploy("red", "Foot", HOME, hidden=False)
    return table


def test_a_secret_trigger_is_armed_during_a_roll_and_nobody_else_can_tell():
    table = in_mid_volley()
    before = [table.view(seat) for seat in ("table", "red", "blue")]
    table.act("umpire", Decree(effects=[SLOWED], when=When(after=2), secret_to="umpire"))
    assert [each.due for each in table.view().triggers] == [3]
    assert [table.view(seat) for seat in ("table", "red", "blue")] == before


def test_a_note_is_sent_during_a_roll():
    table = in_mid_volley()
    table.act("umpire", Note(text="Cocked die", to="red"))
    assert "Cocked die" in table.view("red").log[-1].text and table.prompt.dice == 2


def test_a_unit_fired_during_a_roll_fires_when_that_volley_is_over():
    table = in_mid_volley()
    table.act("umpire", volley_by(table, "Picket"))
    assert (table.prompt.side, table.prompt.dice) == ("red", 2)
    table.roll(6, 1)
    table.roll(1)
    # One of its three stands has fallen.
    assert (table.prompt.side, table.prompt.dice) == ("blue", 2)


def test_a_trigger_fired_during_a_roll_fires_after_it():
    table = in_mid_volley(
        triggers=[{"when": {"round": 5}, "effects": [{"kind": "modify", "what": "hit", "by": -1}]}]
    )
    table.act("umpire", FireTrigger(trigger=table.view().triggers[0].id))
    assert table.view().effects == ()
    table.roll(1, 1)
    assert (len(table.view("table").effects), table.view().triggers) == (1, ())


def test_a_bad_ruling_is_refused_at_once_and_one_overtaken_by_events_is_dropped():
    table = in_mid_volley(triggers=[{"when": {"round": 5}, "effects": [{"kind": "note", "value": "Rain"}]}])
    with table.refused("no such trigger"):
        table.act("umpire", FireTrigger(trigger="none"))
    for _ in range(2):
        table.act("umpire", FireTrigger(trigger=table.view().triggers[0].id))
    table.roll(1, 1)
    assert "dropped" in table.view().log[-1].text and table.prompt.task == "shoot"


def test_a_trigger_is_set_in_deployment_and_counts_from_the_first_round():
    table = deploying()
    table.act("umpire", Decree(effects=[SLOWED], when=When(after=2)))
    assert [each.due for each in table.view("table").triggers] == [3]
    with table.refused("until the battle begins"):
        table.act("umpire", Remove(piece=table["Foot"].id))


def test_a_unit_fired_in_deployment_fires_as_the_battle_begins():
    table = deploying()
    before = table.view("blue")
    table.act("umpire", volley_by(table, "Foot"))
    assert table.view("blue") == before
    table.finish_deploying()
    assert (table.prompt.task, table.prompt.side, table.prompt.dice) == ("roll", "red", 2)
