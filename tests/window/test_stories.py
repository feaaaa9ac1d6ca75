import pytest

from battlematrix import AgreeToEnd, FinishDeploying, Refused
from battlematrix.battle.actions import Decline
from battlematrix.content.loading import load_scenario
from battlematrix.story.actions import Argue, Begin, Fight
from battlematrix.ui.editor.document import ScenarioDocument
from battlematrix.ui.open_game import resume
from tests.doors import Game
from tests.story.table import story


def test_a_story_is_set_up_argued_rated_and_rolled_with_keys(sit):
    player = sit()
    player.press("Story games")
    player.press("The inheritance")
    player.key("2", "Enter", "Enter", "Enter", "2")
    player.type("Rosebud")
    player.key("Enter", "Enter", "Enter", "1")
    assert player.reads("Can't miss · wins on not six 1s")
    player.key("Enter")
    assert not player.reads("It happens!")
    assert not player.reads("3. ")
    player.wait(2)
    assert player.reads("It happens!")
    player.key("Enter", "F3")
    player.type("rose")
    assert player.reads("3. What does the parrot say") and player.reads("Rosebud.")
    assert player.reads("The nephew has the go")


def test_the_card_says_which_of_two_arguments_is_being_rated(sit):
    player = sit()
    player.press("Story games")
    player.press("The inheritance")
    player.key("Enter", "Enter", "Enter", "2")
    player.type("Rosebud")
    player.key("Enter", "Enter")
    player.key("C")
    player.type("Thorn")
    player.key("Enter", "Enter", "Enter")
    assert player.reads("how strong is it?")
    assert player.reads("The niece: Rosebud") and not player.reads("The nephew: Thorn")


def test_a_truth_shows_only_behind_the_curtain(sit):
    pictures = []
    for truth in ("", "He took it"):
        game = Game.new(story("missing-cipher"), seed=1)
        game.act("umpire", Begin(), game.number("umpire"))
        game.act("yard", Argue("He looks about", truth=truth), game.number("yard"))
        player = sit(game)
        player.key("Ctrl+P", "H")
        pictures.append(player.pixels())
    assert pictures[0] == pictures[1]
    player.key("Enter")
    assert player.pixels() == pictures[1]
    player.key("Space")
    assert player.reads("In truth: He took it")
    player.key("Tab")
    assert not player.reads("He took it")


def test_a_first_option_runs_out(sit):
    game = Game.new(story("mountain-rescue"), seed=1, players=2)
    player = sit(game)
    player.key("Enter", "2", "Enter")
    player.type("Snow")
    player.key("Enter", "Enter", "1", "Enter", "Esc", "Enter")
    assert player.reads("First option: The mountain")
    player.send(after=31)
    assert player.reads("Who lays a coin?")


def test_words_typed_at_a_form_go_into_it_and_never_lift_the_curtain(sit):
    player = sit(Game.new(story("the-inheritance"), seed=1))
    player.key("Enter", "Enter")
    assert player.reads("who turns pale?")
    player.type("Hush")
    player.key("Enter", "Enter")
    assert player.app.screen.session.view.floor[0].words == "Hush."
    assert player.app.screen.session.view.briefings == {}


def test_tab_goes_from_box_to_box(sit):
    player = sit(Game.new(story("river-war"), seed=1))
    player.key("Enter", "Enter")
    for words in ("Dig", "Hold", "Hoes"):
        player.type(words)
        player.key("Tab")
    player.key("Enter", "Enter")
    said = player.app.screen.session.view.floor[0].said
    assert (said.text, said.result, said.reasons) == ("Dig", "Hold", ("Hoes",))


def test_a_truth_is_typed_as_soon_as_the_curtain_is_drawn(sit):
    game = Game.new(story("missing-cipher"), seed=1)
    player = sit(game)
    player.key("Enter", "Enter", "Enter", "4")
    player.type(" Hid")
    player.key("Enter")
    player.type("Out")
    player.key("Enter", "Enter", "Ctrl+P")
    assert (game.view("table").floor[0].words, game.view("yard").truth_of(1)) == ("Out.", "Hid")
    assert player.reads("Press H first")


def test_the_unplaced_are_named_and_offered_in_turn(sit):
    game = Game.new(story("night-train"), seed=1)
    player = sit(game)
    player.key("Enter")
    while player.reads("Still off stage"):
        player.key("Enter", "Enter")
    assert player.presses == 1 + 2 * 3
    assert all(figure.area for figure in game.view("table").living)


@pytest.fixture
def war():
    """Two armies have met, and battle is joined."""
    tale = story("river-war")
    cast = tuple(each.model_copy(update={"area": tale.cast[0].area}) for each in tale.cast[::2])
    game = Game.new(tale.model_copy(update={"cast": cast}), seed=1)
    game.act("duchy", Begin(), game.number("duchy"))
    game.act("duchy", Fight(cast[0].area), game.number("duchy"))
    return game


def test_a_battle_opened_by_itself_leads_back_to_its_campaign_and_can_open_a_story(sit, war):
    player = sit(war)
    path = war.battle_path
    with war.battle() as battle:
        for side in battle.view("table").sides:
            battle.act(side.id, FinishDeploying(), battle.number(side.id))
        battle.act("umpire", AgreeToEnd(), battle.number("umpire"))
        while asked := battle.view("table").asked:
            battle.act(asked[0].player, Decline(), battle.number(asked[0].player))
    player.app.go_home()
    resume(player.app, path)
    player.send()
    player.press("Back to the campaign")
    assert player.app.screen.session.view.facts[-1].kind == "battle"
    player.key("Esc", "S")
    player.press("Story games")
    player.key("4", "Q", "B", "1", "Enter")
    view = player.app.screen.session.view
    assert view.rules.solo
    assert any("Aunebridge" in fact.text for fact in view.facts)


def test_a_campaign_takes_its_battle_up_in_the_file_that_it_was_played_on_in(sit, war):
    player = sit(war)
    path = war.battle_path
    with war.battle() as battle:
        for side in battle.view("table").sides:
            battle.act(side.id, FinishDeploying(), battle.number(side.id))
    path.write_bytes(path.read_bytes() + b"damage\n")
    player.send()
    player.press("Back to the table")
    player.press("Play on in a new file")
    battle = player.session.game
    assert (battle.view("table").round, battle.path == path) == (1, False)
    battle.act("umpire", AgreeToEnd(), battle.number("umpire"))
    while asked := battle.view("table").asked:
        battle.act(asked[0].player, Decline(), battle.number(asked[0].player))
    player.app.go_home()
    assert player.app.screen.session.view.facts[-1].kind == "battle"


def test_a_campaigns_battle_goes_with_it_to_a_new_file_and_to_no_other_story(war, tmp_path):
    war.save_as(tmp_path / "war.battle")
    with war, war.battle() as battle:
        played = battle.act("defender", FinishDeploying(), battle.number("defender"))
    with Game.recover(tmp_path / "war.battle") as copy:
        copy.save_as(tmp_path / "stick" / "copy.battle")
        with copy.battle() as battle:
            assert battle.view("defender") == played
        with Game.new(copy.battle_scenario(), seed=9) as other:
            other.save_as(copy.battle_path, force=True)
        with pytest.raises(Refused, match="another story"):
            copy.battle()


@pytest.mark.parametrize(("option", "key"), [("automatic", "K"), ("typed", "Enter")])
def test_real_dice_are_keyed_in_and_can_be_corrected(sit, option, key):
    game = Game.new(story("river-war"), seed=1)
    game.act("duchy", Begin(), game.number("duchy"))
    for seat in ("duchy", "league"):
        game.act(seat, Argue(seat), game.number(seat))
    player = sit(game)
    player.app.settings.dice = option
    player.key("Enter", key, "1")
    assert player.reads("The League: roll a die")
    player.key("Del", "4", "3")
    assert [fact.text for fact in game.view("table").facts if fact.by] == ["league."]
    assert player.reads("Nothing comes of it.")


def test_solo_has_no_curtain(sit):
    player = sit(Game.new(story("missing-cipher"), switches=["solo"]))
    player.key("Enter", "Enter")
    assert player.reads("The secret truth")
    assert player.reads("He left his post")


def test_the_editor_keeps_a_tables_conditions(tmp_path):
    path = tmp_path / "fog.yaml"
    ScenarioDocument.open("first-contact").save(path)
    fog = "conditions: [{name: Fog, effects: [{kind: limit, what: sight, by: 10}]}]\n"
    path.write_text(path.read_text(encoding="utf-8") + fog, encoding="utf-8")
    before = load_scenario(path).conditions
    work = ScenarioDocument.open(path)
    work.change({**work.plan, "name": "Murk"})
    work.save(path)
    after = load_scenario(path)
    assert (after.name, after.conditions, before[0].name) == ("Murk", before, "Fog")


def test_a_click_on_another_name_does_not_drop_what_is_written(sit):
    player = sit(Game.new(story("river-war"), seed=1))
    player.key("Enter", "Enter")
    player.type("Dig")
    player.press("The League")
    player.key("Enter")
    assert player.reads("The League: argue") and not player.reads("Dig")
    player.press("The Duchy")
    player.press("Argue ✎")
    assert player.reads("Dig")


def test_one_skip_ends_a_battle_that_is_left_to_the_computer(sit, war):
    player = sit(war)
    player.app.settings.level = "rush"
    player.key("L", "K", after=0)
    for _ in range(400):
        if not player.view.over:
            player.send(after=0)
    assert player.reads("Back to the campaign")


def test_a_briefing_can_be_read_while_the_cast_is_being_placed(sit):
    player = sit(Game.new(story("night-train"), seed=1))
    player.key("Enter")
    assert player.reads("Still off stage") and not player.reads("alive and willing")
    player.key("H", "Space")
    assert player.reads("alive and willing")


def test_with_no_referee_one_player_can_neither_undo_nor_call_off_a_battle_that_has_begun(sit, war, tmp_path):
    war.save_as(tmp_path / "war.battle")
    with war.battle() as battle:
        battle.act("defender", FinishDeploying(), battle.number("defender"))
    player = sit(war)
    player.press("Undo")
    assert player.reads("The battle has begun") and not player.app.dialog
    player.key("C", "Enter")
    assert player.reads("Both sides must call it off") and war.view("table").stage.step == "battle"
