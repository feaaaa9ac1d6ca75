"""Arguments, from the first key to the change on the table."""

import pytest

from battlematrix.battle.previews.effect_draft import KINDS
from tests.window.fields import skirmish
from tests.window.player import game_from

RIFLES, GUARDS, PICKETS = (9.25, 16), (10, 10), (28.25, 3)
# One card is enough to be certain, so that a story needs no luck.
SURE = "card_need: 2, natural_one_fails: false, card_rating: none"
# Almost any claim is then large enough to be refused.
DEAR = f"{SURE}, adviser: {{average_size: 0.1, isolated: 0}}"
DEADLY = "matrices: {hit: {open: {short: 1}}, duck: {open: {short: 7}}}"


def with_cards(sit, tmp_path, switches=SURE, change=("", ""), **options):
    text = skirmish(switches, "battle-matrix-cards", options.pop("victory", "score")).replace(*change)
    player = sit(game_from(tmp_path, text, seed=1, **options))
    player.key("Space")
    player.presses = 0
    return player


@pytest.fixture
def blue(sit, tmp_path):
    return with_cards(sit, tmp_path)


@pytest.fixture
def overreaching(sit, tmp_path):
    return with_cards(sit, tmp_path, DEAR)


def own_argument(player, kind):
    player.key("A", "Ctrl+F", "E")
    player.press(KINDS[kind][0])


def win(player):
    """Finishes the effect, puts the argument, and has the other side allow it if they are asked."""
    player.press("Done")
    if "Roll" in player.buttons:
        player.press("Roll")
    else:
        player.press("Put it to")
        player.press("Allow it")
    assert any("It happens!" in line.text for line in player.view.log)


def card_names(player, seat):
    view = player.session.game.view(seat)
    return [view.rules.cards[card].name for card in view.hands[seat]]


def test_a_ready_made_argument_with_cards_is_five_clicks_and_no_typing(blue):
    blue.press("Argue")
    blue.press("Common")
    blue.press("Pin down")
    blue.click(GUARDS)
    assert blue.reads("Guards: cannot move, for 1 turn")
    assert blue.reads("100%")
    blue.press("Roll")
    assert blue.presses == 5
    assert blue.reads("Guards · Pin down")
    assert blue.reads("In force")
    assert "Argue" not in blue.buttons
    blue.key("X", "Enter", "Space")
    blue.drag(GUARDS, (10, 6))
    assert blue.reads("can move no further this turn (Pin down)")


def test_cards_are_chosen_and_given_their_parts_and_the_odds_follow(sit, tmp_path):
    blue = with_cards(sit, tmp_path, "card_rating: none, cards_suit: false")
    blue.key("A", "Ctrl+L", "8")
    hand = blue.view.hands["blue.1"]
    for index in blue.app.screen._tool._preview.weighed()[0]:
        blue.key(str(index + 1))
    assert blue.reads("Needs 5+")
    assert blue.reads("33%")
    blue.key("1")
    assert blue.reads(f"Needs {5 - blue.view.rules.cards[hand[0]].points}+")
    assert blue.reads("as action")
    blue.key("V")
    assert blue.reads("as result")
    assert not blue.reads("as action")


def test_smoke_is_typed_drawn_and_then_really_blocks_the_lane(blue):
    blue.key("A", "Ctrl+F", "Y")
    blue.type("Smoke from the <b>barn</b>")
    blue.key("Enter", "E")
    blue.press(KINDS["terrain"][0])
    blue.drag((4, 12), (16, 14))
    win(blue)
    assert blue.reads("“Smoke from the <b>barn</b>”")
    blue.key("N")
    blue.click(RIFLES)
    blue.click(GUARDS)
    assert blue.reads("blocked by smoke")
    blue.key("F2")
    assert blue.reads("The rules in force") and not blue.reads("Changed by")


def test_an_effect_is_named_in_the_number_that_it_changes(blue):
    blue.key("A", "Ctrl+F", "Y")
    blue.type("Rain")
    blue.key("Enter", "E", "1")
    blue.press("Everyone")
    win(blue)
    blue.click(RIFLES)
    blue.point_at(GUARDS)
    assert blue.reads("Rain −1")
    assert blue.reads("5+")


@pytest.mark.parametrize(
    ("kind", "points", "words"),
    [
        ("modify", [GUARDS], "Guards: −1 to hit"),
        ("limit", [GUARDS, PICKETS], "Guards and Pickets: sight at most 6″"),
        ("forbid", [GUARDS], "Guards: cannot move"),
        ("grant", [RIFLES], "Rifles: an extra move"),
        ("status", [GUARDS], "Guards · Disordered"),
        ("displace", [GUARDS, (20, 4)], "Guards was moved"),
        ("strength", [GUARDS], "Guards lost 1 stand"),
        ("spawn", [(6, 21)], "New infantry arrived"),
        ("visibility", [(29, 5.5)], "was Snipers"),
        ("terrain", [(4, 4), (8, 4), (6, 7)], "New smoke"),
        ("control", [PICKETS], "Pickets now fights for Blue"),
        ("note", [], "On record"),
    ],
)
def test_each_effect_can_be_aimed_on_the_table(blue, kind, points, words):
    own_argument(blue, kind)
    for point in points:
        blue.click(point)
    win(blue)
    assert blue.reads(words) or words in " ".join(line.text for line in blue.view.log)


def test_terrain_that_is_there_can_be_removed(blue):
    own_argument(blue, "terrain")
    blue.press("Change what is there")
    blue.click((29, 11))
    win(blue)
    assert [feature.kind for feature in blue.view.field.features] == ["water"]


def test_a_rule_is_picked_from_the_rules_screen_and_later_cancelled(blue):
    own_argument(blue, "rule")
    blue.press("Choose the rule")
    blue.press("Movement rates: Variable")
    blue.key("Enter")
    win(blue)
    assert blue.view.rules.movement == "variable"
    blue.key("F2")
    assert blue.reads("Argument by Blue")
    blue.key("Enter", "I", "Space", "Ctrl+F", "E")
    blue.press(KINDS["cancel"][0])
    blue.key("W")
    win(blue)
    assert blue.view.rules.movement == "fixed"


def test_keys_alone_aim_an_argument(blue):
    blue.key("A", "Ctrl+L", "3", "Tab", "Tab", "Tab", "K", "Enter")
    assert blue.piece("Guards").centre[1] < 5


def test_the_other_side_breaks_in_behind_a_curtain_and_sees_only_its_own_hand(blue):
    ours, theirs = card_names(blue, "blue.1"), card_names(blue, "red.1")
    blue.key("I")
    assert blue.reads("Over to Red")
    assert blue.view.hands == {}
    assert not blue.reads("Scouts")
    blue.key("Space", "Ctrl+L", "2")
    assert sorted(name for name in blue.buttons if name in {*ours, *theirs}) == sorted(theirs)
    blue.click(RIFLES)
    blue.key("Enter")
    assert blue.reads("Blue: spot, or move first")
    assert blue.view.seat == "table"
    assert blue.reads("Rifles · Pin down")


@pytest.mark.parametrize("button", ["No roll", "Blue to withdraw"])
def test_refused_or_withdrawn_it_costs_nothing(overreaching, button):
    blue = overreaching
    own_argument(blue, "displace")
    blue.click(GUARDS)
    blue.key("+", "+", "Enter", "Enter")
    assert blue.view.hands == {}
    blue.press(button)
    blue.key("Space")
    assert len(blue.view.hands["blue.1"]) == 3
    assert "Argue" in blue.buttons


def test_the_opponent_amends_and_the_maker_decides(overreaching):
    blue = overreaching
    blue.key("A", "Ctrl+L", "8", "Enter", "A", "G", "+", "+", "Enter", "Enter")
    assert blue.reads("Blue: roll for it, or withdraw?")
    assert blue.reads("sight at most 14″")
    blue.key("Enter")
    assert [each.effect.by for each in blue.view.effects] == [14]


@pytest.mark.parametrize("secret", [False, True])
def test_a_claim_that_goes_too_far_shows_its_sums_and_offers_a_smaller_one(blue, secret):
    own_argument(blue, "displace")
    blue.click(GUARDS)
    blue.key("+", "+", "Enter", *["S"] * secret)
    assert blue.reads("Size") and blue.reads("further than they could march")
    assert blue.reads("A smaller claim would be allowed: Guards: back 6″")
    blue.press("Smaller claim")
    assert "Roll" in blue.buttons and not blue.reads("further than")


def test_a_secret_argument_stays_off_the_other_sides_screen(blue):
    blue.key("A", "Ctrl+L", "5", "S")
    blue.click(GUARDS)
    blue.key("Enter")
    assert blue.reads("Low ammunition")
    blue.key("X", "Space")
    assert blue.reads("Blue made a secret argument")
    assert not blue.reads("Low ammunition")


def test_a_save_is_offered_before_stands_come_off(sit, tmp_path):
    blue = with_cards(sit, tmp_path, f"{SURE}, {DEADLY}")
    blue.key("N")
    blue.click(RIFLES)
    blue.click(GUARDS)
    assert blue.reads("Red: argue to save 3 stands of Guards?")
    assert blue.view.seat == "table"
    blue.key("Space")
    assert blue.view.seat == "table"
    blue.key("A", "Space", "Enter")
    assert len(blue.piece("Guards").stands) == 3
    assert blue.view.seat == "table"


@pytest.mark.parametrize("key", ["N", "D", "Enter"])
def test_and_is_declined_with_one_key(sit, tmp_path, key):
    blue = with_cards(sit, tmp_path, f"{SURE}, {DEADLY}")
    blue.key("N")
    blue.click(RIFLES)
    blue.click(GUARDS)
    blue.key(key)
    assert [unit.name for unit in blue.view.units if unit.side == "red"] == ["Pickets"]


def test_a_free_save_is_one_key_too(sit, tmp_path):
    text = skirmish("flat_need: 1, ladder: {very-strong: 1, strong: 1, average: 1, weak: 1}", "pbom")
    blue = sit(game_from(tmp_path, text, seed=1))
    blue.key("N")
    blue.click(RIFLES)
    blue.click(GUARDS)
    blue.key("Enter")
    assert blue.reads("Saved!")
    assert len(blue.piece("Guards").stands) == 3


def test_the_owner_picks_the_losses(sit, tmp_path):
    text = skirmish(f"firer_picks_stands: false, {DEADLY}").replace("stands: 4", "stands: 1")
    blue = sit(game_from(tmp_path, text, seed=1))
    blue.key("Space", "N")
    blue.click((10, 16))
    blue.click(GUARDS)
    blue.click((11.5, 10))
    blue.key("Enter")
    assert sorted(stand.x for stand in blue.piece("Guards").stands) == [8.5, 10]


def test_a_rated_argument_is_rated_with_one_key_and_ends_the_shooting(sit, tmp_path):
    blue = sit(game_from(tmp_path, skirmish("ladder: {very-strong: 1}"), seed=1))
    blue.key("Space", "N", "A", "Ctrl+L", "8", "Enter")
    assert blue.reads("The adviser finds it")
    assert blue.reads("Size")
    blue.key("2")
    assert blue.reads("100%")
    blue.key("Enter")
    assert blue.reads("Fog")
    assert blue.reads("Blue: end your turn")


def test_an_umpire_judges_and_can_take_back_cards_and_effects(sit, tmp_path):
    blue = with_cards(sit, tmp_path, umpired=True)
    blue.key("H", "Space", "A", "Ctrl+L", "2")
    blue.click(GUARDS)
    blue.key("Enter")
    assert blue.reads("Umpire: allow the argument by Blue?")
    blue.key("Enter", "Space", "Ctrl+Z")
    assert blue.view.effects
    blue.key("Ctrl+U", "Space", "Ctrl+Z", "H", "Space")
    assert not blue.view.effects
    assert len(blue.view.hands["blue.1"]) == 3


def test_cards_are_changed_between_rounds(blue):
    before = blue.view.hands["blue.1"]
    blue.key("X", "Space", "X")
    assert blue.reads("Last call for round 1")
    assert blue.view.seat == "table"
    blue.key("Enter", "1", "Space", "1", "2", "Enter")
    assert blue.view.seat == "table"
    blue.key("Space")
    assert blue.view.hands["blue.1"][0] == before[2]
    assert (len(blue.view.hands["blue.1"]), blue.view.pack) == (2, 63)


def test_players_of_one_side_share_the_table_but_not_their_hands(sit, tmp_path):
    blue = with_cards(sit, tmp_path, change=("id: blue", "id: blue\n    players: [Ann, Bob]"))
    assert blue.view.hands == {}
    blue.drag(RIFLES, (9.25, 19))
    blue.drag((18, 18), (18, 21))
    assert blue.piece("Rifles").moving
    assert blue.piece("Gunners").moving
    blue.key("A", "2")
    assert blue.reads("Over to Bob")
    assert blue.reads("Ann")
    blue.key("Space")
    assert list(blue.view.hands) == ["blue.2"]
    blue.key("Esc")
    assert blue.view.hands == {}


def test_closing_arguments_follow_the_score(sit, tmp_path):
    blue = with_cards(sit, tmp_path, victory="argument")
    blue.key("Esc", "E", "Enter")
    assert blue.reads("Red: 2 points")
    assert blue.reads("Snipers")
    blue.key("A", "Space", "Enter")
    assert blue.reads("Far behind on points")
    blue.key("Enter")
    assert blue.reads("Red: contest the claim of Blue, or give up the game?")
    blue.key("N")
    assert blue.reads("has lost, whatever the score") and not blue.view.over
    blue.key("Enter")
    assert blue.reads("Victory to Blue")
    assert blue.reads("The closing arguments decided it.")


def test_a_withdrawn_claim_is_put_again_and_the_contest_is_rolled_die_by_die(sit, tmp_path):
    blue = with_cards(sit, tmp_path, victory="argument")
    blue.key("Esc", "E", "Enter", "A", "Space", "Enter")
    assert blue.reads("Stupid (6)")
    blue.key("W", "A", "Space", "Enter", "4", "A", "Space", "Enter", "4")
    assert blue.reads("The contest: Blue on") and blue.reads("Blue: roll 1 die for the contest")
    blue.key("Enter")
    assert blue.reads("Red: roll 1 die for the contest")


def test_a_press_meant_for_the_volleys_does_not_decline_the_enemys_save(sit, tmp_path):
    blue = with_cards(sit, tmp_path, f"{SURE}, {DEADLY}")
    blue.key("F", "Enter")
    assert blue.reads("Firing…") and not blue.reads("End turn")
    blue.key("Enter", "Enter")
    assert blue.reads("Red: argue to save")


def test_a_withdrawn_argument_can_be_taken_up_again(overreaching):
    blue = overreaching
    own_argument(blue, "forbid")
    blue.click(GUARDS)
    blue.key("Enter", "Enter", "W", "Space", "A", "Ctrl+B")
    assert blue.reads("Guards: cannot move")
    blue.key("Enter")
    blue.press("Allow it")
    assert blue.reads("Guards · cannot move") and blue.reads("Argument by Blue")


def test_only_rolls_that_the_rules_have_are_offered(sit, tmp_path):
    blue = sit(game_from(tmp_path, skirmish(base="pbom"), seed=1))
    blue.key("N")
    own_argument(blue, "modify")
    assert "to hit" in blue.buttons and not {"to duck", "to morale", "to spot"} & set(blue.buttons)
    assert blue.reads("−1 to hit")


def test_a_players_key_stays_the_same_as_others_finish(blue):
    blue.key("X", "Space", "X", "Enter", "1", "Space", "Enter", "2")
    assert blue.session.floor == "red.1"


def test_the_wheel_scrolls_a_long_list_where_the_log_was(blue):
    def top_of_fog():
        return next(zone.rect.top for zone in blue.app.canvas.zones if zone.label == "Fog")

    blue.key("A", "Ctrl+L")
    before = top_of_fog()
    width, height = blue.app.canvas.surface.get_size()
    blue.app.mouse = (width - 100, height - 60)
    blue.wheel(-20)
    assert top_of_fog() < before
