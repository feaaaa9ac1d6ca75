"""Run by `test_new_kind.py`, on a copy of the program that has the kinds `mud` and `about-turn`."""

from random import Random

import pytest

from battlematrix import Argue, BadFile, Effect, Judge, Target
from battlematrix.battle.arguing.effect_words import described
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.arguing.size import size_of
from battlematrix.battle.previews.effect_draft import KINDS, DraftState, EffectDraft
from battlematrix.bots.arguing.repertoire import candidates
from battlematrix.bots.levels import LEVELS, make_bot
from battlematrix.bots.random_arguments import an_event
from battlematrix.content.loading import load_ruleset
from tests.battle.debate import Debate
from tests.battle.kit import HOME, NEAR, RESERVE, unit
from tests.doors import Game
from tests.effects.arguing import duel, effect
from tests.phones.seats import GUARDS
from tests.phones.thumb import Thumb
from tests.window.conftest import sit  # noqa: F401
from tests.window.fields import skirmish
from tests.window.player import game_from

FORCES = ([unit("Foot", HOME, stands=4)], [unit("Picket", NEAR, stands=4), RESERVE])
MIRE = {
    "name": "Mire",
    "says": "TARGET is stuck.",
    "about": "enemy",
    "effects": [{"kind": "mud", "by": 2}],
}


def test_it_is_composed():
    table = duel()
    draft = EffectDraft(table.view("red"), "red", False, "mud")
    draft.point_at(table["Blue"].centre, (table["Blue"], 1))
    draft.step(1)
    draft = EffectDraft(
        draft.view, "red", False, DraftState.model_validate_json(draft.state.model_dump_json())
    )
    assert KINDS["mud"][0] == "Mud"
    assert described(draft.view, draft.finished()) == "Blue: −3″ movement and −1 to hit, for 2 turns"


def test_it_is_composed_in_the_window_and_on_a_phone(sit, tmp_path):  # noqa: F811
    games = [game_from(tmp_path, skirmish(base="battle-matrix-cards"), seed=1, umpired=True) for _ in "12"]
    player, blue = sit(games[0]), Thumb(games[1], "blue")
    player.key("Space", "Enter", "A", "Ctrl+F", "E")
    player.press("Mud")
    player.click(GUARDS)
    player.key("Enter", "Enter")
    for seat in ("blue", "red"):
        Thumb(games[1], seat).press("Keep them all")
    blue.press("Argue", "Fill in", "Add an effect", "Mud")
    blue.tap(GUARDS)
    blue.press("Done", "Put it to")
    window, phone = (game.view("umpire").case.effects for game in games)
    assert window == phone and (phone[0].kind, phone[0].target.pieces) == ("mud", (blue.piece("Guards").id,))


def test_it_changes_the_numbers_until_it_ends():
    table = duel()
    table.argue("blue", effect("mud", by=2, on="Red", lasts=1), text="Rain")
    assert "4″" in table.pace() and "Rain" in table.pace()
    assert table.volley() == [5]
    table.next_round(2)
    assert table.volley() == [4]


def test_it_is_saved_reopened_and_undone(tmp_path):
    table = duel(save=tmp_path / "mud.battle")
    table.argue("red", effect("mud", by=2, on="Blue", lasts=2))
    table.game.close()
    table.game = Game.open(tmp_path / "mud.battle")
    assert [each.effect.kind for each in table.view().effects] == ["mud"]
    table.game.undo("umpire")
    assert not table.view().effects


def test_one_that_changes_pieces_is_undone_when_it_ends():
    table = duel()
    facing = table["Blue"].facing
    table.argue("red", effect("about-turn", on="Blue", lasts=1))
    assert table["Blue"].facing == (facing + 180) % 360
    table.next_round()
    assert table["Blue"].facing == facing


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", ["mud", "about-turn"])
def test_every_bot_allows_a_fair_one(level, kind):
    table = Debate("battle-matrix", *FORCES).finish_moving()
    table.act("red.1", Argue(effects=[table.on("Picket", kind, "", by=2, lasts=1)]))
    verdict = make_bot(level, "blue", 1).choose(table.view("blue.1"))
    assert isinstance(verdict, Judge) and not verdict.refuse


@pytest.mark.parametrize("level", LEVELS)
def test_every_bot_refuses_an_outrageous_one(level):
    table = Debate("battle-matrix", *FORCES).finish_moving()
    table.act("red.1", Argue(effects=[Effect(kind="mud", by=20, target=Target(side="blue"))]))
    assert make_bot(level, "blue", 1).choose(table.view("blue.1")).refuse


def test_one_with_no_size_of_its_own_is_not_free():
    table = duel(stands=4)
    turned = [table.aimed("Blue", kind="about-turn")]
    assert size_of(Forecast(table.view("red"), "red", wary=True), turned).stands == 1


def test_the_random_bot_argues_both():
    view = duel().view("red.1")
    events = filter(None, (an_event(Random(seed), view, "red.1") for seed in range(150)))
    assert {"mud", "about-turn"} <= {each.kind for argue in events for each in argue.effects}


def test_it_is_argued_ready_made():
    table = duel(stands=3, rules={"ready_made": {"mire": MIRE}})
    table.last_call()
    view = table.view("red.1")
    events = [make_bot("regular", "red", seed).choose(view) for seed in range(10)]
    assert any(argue.ready_made == "mire" and "Blue is stuck" in argue.text for argue in events)
    # A veteran has the whole library to choose from, and weighs this with the rest.
    weighed = candidates(Forecast(view, "red"), Random(0), inventive=True)
    assert "mud" in {each.effects[0].kind for each in weighed}


def test_a_file_that_misuses_it_is_told_where(tmp_path):
    path = tmp_path / "club.yaml"
    lines = ["base: pbom", "ready_made:", "  spin:", "    {name: Spin, says: x, about: place, effects: ["]
    path.write_text(
        "\n".join([*lines, "      {kind: about-turn},", "      {kind: mudd}]}"]), encoding="utf-8"
    )
    with pytest.raises(BadFile) as caught:
        load_ruleset(path)
    misaimed, misspelt = caught.value.problems
    assert misaimed.line == 5 and "about a friend or an enemy" in str(misaimed)
    assert misspelt.line == 6 and "'mud'?" in str(misspelt)
