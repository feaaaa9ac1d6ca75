from collections import Counter

import pytest

from battlematrix import AgreeToEnd, Decree, Effect, FinishDeploying, Refused, Remove, Target
from battlematrix.battle.actions import Decline
from battlematrix.content.timing import When
from battlematrix.content.triggers import Trigger, TriggerEffect
from battlematrix.story.actions import Allow, Amend, Argue, Call, CallEnd, CallOff, Change, Consent, Fight
from battlematrix.story.campaign import CampaignBattle
from battlematrix.story.game import StoryGame
from battlematrix.story.odds import winning_faces
from tests.doors import Game
from tests.story.table import story

WAR = "river-war"


def faces(table):
    return [len(winning_faces(table.view, argument).faces) for argument in table.view.floor]


@pytest.mark.parametrize(("face", "facts"), [(3, ["It rains. Mud."]), (4, [])])
def test_an_argument_succeeds_on_one_to_three(play, face, facts):
    table = play(WAR)
    table.argue("duchy", "It rains", result="Mud")
    table.roll(face)
    assert table.facts == facts


@pytest.mark.parametrize(
    ("manner", "wins_on", "fact", "weather"),
    [
        ("yes-and", 4, "It rains. Mud. Yes, and: Floods.", "Mud"),
        ("yes-but", 3, "It rains. Yes, but: Floods.", "Fair"),
        ("no-actually", 2, "No, actually: Floods.", "Fair"),
    ],
)
def test_answers_roll_off_with_the_original(play, manner, wins_on, fact, weather):
    table = play(WAR, "answer-modifiers")
    table.argue("duchy", "It rains", result="Mud", changes=(Change("weather", text="Mud"),))
    table.argue("league", "Floods", kind="counter", answers=1, manner=manner)
    assert faces(table) == [3, wins_on]
    table.roll(6, 6, 6, 1)
    assert (table.facts, table.view.weather) == ([fact], weather)


def test_each_missing_reason_costs_a_face(play):
    table = play(WAR, "three-reasons")
    table.argue("duchy", reasons=("Spring",), cites=(1,))
    table.argue("league")
    assert faces(table) == [2, 0]


@pytest.mark.parametrize(
    ("calls", "left"), [("weak", 2), ("strong", 4), ("strong weak", 3), ("strong object", 3)]
)
def test_calls(play, calls, left):
    table = play(WAR)
    table.argue("duchy")
    table.all_pass()
    for word in calls.split():
        table.do("duchy" if word == "strong" else "league", Call(1, word))
    assert faces(table) == [left]


def test_it_takes_all_the_others_or_a_referee_to_throw_out_and_a_referee_to_allow_another(play):
    table = play(WAR, "referee", players=3)
    table.argue("duchy")
    table.all_pass()
    for seat, out in (("league", False), ("player-3", True)):
        table.do(seat, Call(1, "stupid"))
        assert table.view.floor[0].thrown_out == out
    table.all_pass()
    table.refuses("league", Allow(1))
    table.do("umpire", Allow(1))
    table.do("umpire", Call(table.argue("duchy"), "stupid"))
    table.roll()
    assert table.facts == []


def test_votes_are_faces(play):
    table = play(WAR, "voting")
    table.argue("duchy")
    table.argue("league")
    table.all_pass()
    table.do("player-3", Call(1, "vote"))
    table.refuses("player-3", Call(1, "vote"))
    assert faces(table) == [2, 1]
    with pytest.raises(Refused, match="3 to 5"):
        play(WAR, "voting", players=6)


def test_cards_are_picked_in_rolled_order_and_come_back(play, dice):
    dice[:] = [3, 3, 2, 5]
    table = play(WAR, "cards")
    pack = Counter(table.view.rules.pack)
    assert (pack.total(), pack["wild-card"], pack["normal-march"], pack["tactical-advantage"]) == (
        31,
        4,
        2,
        2,
    )
    assert table.view.asked == ("league",)
    table.refuses("league", Argue("Few", cards=(0, 1)), "choose 5")
    table.argue("league", cards=(0, 1, 2, 3, 8), reversed=(4,))
    assert "Ambush (reversed)" in table.view.chronicle[-1].text
    table.refuses("duchy", Argue("Taken", cards=(8, 9, 10, 11, 12)))
    table.roll(1)
    table.argue(table.view.asked[0], cards=(0, 1, 2, 3, 8))


def test_role_players_argue_once_about_the_world_and_may_be_amended_or_opposed(play):
    table = play(WAR, "role-play")
    table.argue("duchy", about="guard")
    table.refuses("duchy", Argue("Theirs", about="first"))
    table.argue("duchy", about="guard")
    table.refuses("duchy", Argue("A third", about="guard"))
    table.argue("duchy", "Peace")
    assert table.view.asked == ("league",)
    table.all_pass()
    table.all_pass()
    table.do("umpire", Amend(3, "A truce"))
    table.argue("umpire", "Never", kind="counter", answers=1, manner="no-actually")
    table.roll(6, 1, 6, 1)
    assert table.facts == ["No, actually: Never.", "A truce."]


def test_the_end_needs_everyone(play):
    table = play(WAR)
    for yes, hearing in ((False, "turn"), (True, "victory")):
        table.do("duchy", CallEnd())
        table.do("league", Consent(yes))
        assert (table.step, table.view.stage.hearing) == ("argue", hearing)


def act(battle, seat, action):
    return battle.act(seat, action, battle.number(seat))


def test_a_meeting_is_fought_out_and_its_losses_show_in_the_next(play, tmp_path, monkeypatch):
    table = play(WAR, save=tmp_path / "war.battle")
    table.refuses("league", Fight("bridge"))
    table.argue("league", kind="move", about="first", to="bridge", changes=(Change("weather", text="Fog"),))
    table.roll(1)
    monkeypatch.undo()
    table.do("league", Fight("bridge"))
    with table.game.battle() as battle:
        for side in ("defender", "attacker"):
            act(battle, side, FinishDeploying())
        with pytest.raises(Refused, match="not over"):
            table.game.bring_back(battle)
    table.game.close()
    with Game.open(tmp_path / "war.battle") as table.game, table.game.battle() as battle:
        view = battle.view("umpire")
        assert [side.name for side in view.sides] == ["The Duchy", "The League"]
        assert {(each.name, each.effect.target.side) for each in view.effects} == {
            ("Fog", None),
            ("Hungry", "attacker"),
        }
        act(
            battle,
            "umpire",
            Decree(effects=(Effect(kind="visibility", what="revealed", target=Target(side="defender")),)),
        )
        act(
            battle,
            "umpire",
            Remove(piece=next(u.id for u in battle.view("umpire").units if u.name == "Grenadiers")),
        )
        act(
            battle,
            "umpire",
            Decree(effects=(Effect(kind="status", what="shaken", target=Target(side="defender")),)),
        )
        for side in ("defender", "attacker"):
            view = act(battle, side, AgreeToEnd())
        while not view.over:
            view = act(battle, view.asked[0].player, Decline())
        table.game.bring_back(battle)
        with pytest.raises(Refused):
            table.game.bring_back(battle)
        assert (table.view.cast["guard"].stands, table.view.cast["guard"].problems) == (12 - 5, ("Shaken",))
        table.refuses("league", Fight("bridge"))
        table.all_pass()
        table.do("league", Fight("bridge"))
        again = table.game.battle_scenario()
        assert [unit.name for unit in again.sides[0].units] == [
            "Marshal Oste",
            "Bridge Fusiliers",
            "Citadel Battery",
        ]
        assert "Shaken" in [each.name for each in again.conditions]
        sequel = Game.new(story("the-inheritance"), after=battle.path).view("table")
        assert "Grenadiers" not in sequel.facts[1].text
        assert "Bridge Fusiliers (4 stands)" in sequel.facts[1].text


def test_a_copy_of_a_war_takes_a_branch_of_its_battle(play, tmp_path, monkeypatch):
    table = play(WAR, save=tmp_path / "war.battle")
    table.argue("league", kind="move", about="first", to="bridge")
    table.roll(1)
    monkeypatch.undo()
    table.do("league", Fight("bridge"))
    with table.game, table.game.battle() as battle:
        act(battle, "defender", FinishDeploying())
    with StoryGame.copy_of(tmp_path / "war.battle") as copy:
        copy.save_as(tmp_path / "copy.battle")
        with copy.battle() as branch:
            assert copy.battle_steps() == table.game.battle_steps() > 0
            assert branch._header.seed != battle._header.seed
            assert "This is a branch" in branch.view("table").log[-1].text


@pytest.fixture(params=["saved", "in memory"])
def joined(play, tmp_path, monkeypatch, request):
    """A war with an onlooker, and the battle that it is waiting for."""
    table = play(WAR, players=3, save=tmp_path / "war.battle" if request.param == "saved" else None)
    table.argue("league", kind="move", about="first", to="bridge")
    table.roll(1)
    monkeypatch.undo()
    table.do("league", Fight("bridge"))
    with table.game, table.game.battle() as battle:
        yield table, battle


def test_one_player_may_call_off_a_battle_that_has_not_begun(joined):
    table, _ = joined
    table.do("duchy", CallOff())
    assert table.step == "argue"


def test_a_battle_that_has_begun_is_called_off_only_by_both_sides(joined):
    table, battle = joined
    act(battle, "defender", FinishDeploying())
    assert not table.game.view("league").can_undo
    with pytest.raises(Refused, match="has begun"):
        table.game.undo("league")
    for seat in ("league", "league", "player-3"):
        table.do(seat, CallOff())
    assert table.step == "battle"
    # An offer lapses when the battle is played on.
    act(battle, "attacker", FinishDeploying())
    table.do("duchy", CallOff())
    assert table.step == "battle"
    table.do("league", CallOff())
    assert table.step == "argue"


def test_troops_argued_onto_the_table_do_not_replace_a_lost_unit_of_the_same_name(joined):
    table, battle = joined
    for side in ("defender", "attacker"):
        act(battle, side, FinishDeploying())
    defender = Target(side="defender")
    view = act(
        battle, "umpire", Decree(effects=(Effect(kind="visibility", what="revealed", target=defender),))
    )
    lost = next(unit for unit in view.units if unit.name == "Grenadiers")
    act(battle, "umpire", Remove(piece=lost.id))
    fresh = Effect(
        kind="spawn", what=lost.type, by=3, value=lost.name, at=lost.stands[0].centre, target=defender
    )
    assert "Grenadiers" in [unit.name for unit in act(battle, "umpire", Decree(effects=(fresh,))).units]
    view = act(battle, "umpire", AgreeToEnd())
    while not view.over:
        view = act(battle, view.asked[0].player, Decline())
    table.game.bring_back(battle)
    assert table.view.cast["guard"].stands == 12 - 5


def test_triggers_that_name_an_absent_side_are_left_out(joined):
    game = joined[0].game
    war, note = game._header.story, TriggerEffect(kind="note")
    scores = [TriggerEffect(kind="points", by=1, side=side) for side in ("attacker", "rebels")]
    triggers = [
        Trigger(name="Bounty", when=When(round=2), effects=scores),
        Trigger(name="Theirs", when=When(round=2), effects=[note], known_to="rebels"),
        Trigger(name="For them", when=When(lost="Guns", side="rebels"), effects=[note]),
        Trigger(name="On them", when=When(round=2), effects=scores[1:]),
    ]
    areas = [
        each.model_copy(update={"table": each.table.model_copy(update={"triggers": triggers})})
        for each in war.areas
        if each.table
    ]
    battle = CampaignBattle(war.model_copy(update={"areas": areas}), game._match.state.matrix)
    assert [(each.name, each.effects) for each in battle.scenario.triggers] == [("Bounty", (scores[0],))]
