import pygame
import pytest

from tests.window.fields import skirmish
from tests.window.player import game_from

RIFLES, GUARDS = (9.25, 16), (10, 10)
# Every shot hits and none is ducked, so that a story needs no luck.
DEADLY = "matrices: {hit: {open: {short: 1}}, duck: {open: {short: 7}}}"
STEADY = "matrices: {hit: {open: {short: 1}}, duck: {open: {short: 1}}}"


def ready(sit, tmp_path, switches="", **options):
    player = sit(game_from(tmp_path, skirmish(switches), seed=1, **options))
    player.key("Space", "N")
    if options.get("dice") == "typed":
        player.key("1")
        player.wait(2)
    player.presses = 0
    return player


def fired(player):
    return [line.text.split(":")[0] for line in player.view.log if line.topic == "fire"]


def test_pointing_at_a_target_shows_the_odds(sit, tmp_path):
    blue = ready(sit, tmp_path)
    blue.click(RIFLES)
    blue.point_at(GUARDS)
    # Four rifles, each with 5/12 of a kill: 1 - (7/12)**4.
    assert blue.reads("5.3″ · short · 88%")
    assert blue.reads("4 stands, 4 dice")
    assert blue.reads("Hit: short, target in the open")
    assert not fired(blue)


def test_a_blocked_line_says_what_blocks_it(sit, tmp_path):
    blue = ready(sit, tmp_path)
    blue.click((29, 20))
    blue.click((28.25, 3))
    assert blue.reads("No line of sight to Pickets: blocked by woods.")
    assert not fired(blue)


def test_the_side_that_is_shot_at_clicks_for_its_own_dice_and_sees_no_secret(sit, tmp_path):
    blue = ready(sit, tmp_path, STEADY, dice="click")
    blue.click(RIFLES)
    blue.click(GUARDS)
    assert blue.reads("Red: roll 4 dice for Guards to duck")
    assert not blue.reads("Scouts")
    blue.press("Roll")
    blue.press("Roll")
    assert blue.presses == 4
    assert blue.view.log[-1].topic == "morale"
    assert "End turn" in blue.buttons


def test_real_dice_are_one_key_each(sit, tmp_path):
    blue = ready(sit, tmp_path, dice="typed")
    blue.click(RIFLES)
    blue.click(GUARDS)
    blue.key("6", "1", "5", "Del", "2", "3", "Enter", "5", "Enter", "6", "Enter")
    assert len(blue.piece("Guards").stands) == 2
    assert not blue.piece("Guards").disordered


def test_before_the_shooting_step_a_click_only_aims(sit, tmp_path):
    blue = sit(game_from(tmp_path, skirmish(), seed=1))
    blue.key("Space")
    blue.click(RIFLES)
    blue.click(GUARDS)
    assert not fired(blue)
    blue.press("Finish moving and fire")
    assert fired(blue) == ["Rifles fired at Guards"]


def test_one_key_proposes_and_one_confirms_every_volley(sit, tmp_path):
    blue = ready(sit, tmp_path, "hits: mark")
    blue.key("F")
    assert not fired(blue)
    blue.key("Enter")
    blue.wait(4)
    assert fired(blue)[:2] == ["Rifles fired at Guards", "Gunners fired at Guards"]


def test_a_press_skips_to_the_end_of_the_volleys_and_does_nothing_else(sit, tmp_path):
    blue = ready(sit, tmp_path, "hits: mark")
    blue.key("F", "3", "Enter")
    blue.key("Enter", after=0.1)
    assert fired(blue) == ["Rifles fired at Guards", "Gunners fired at Guards"]
    assert blue.view.turn.side == "blue"


def test_dragging_from_stand_to_stand_names_a_target(sit, tmp_path):
    blue = ready(sit, tmp_path, DEADLY)
    for x in (7.75, 9.25, 10.75, 12.25):
        blue.drag((x, 16), GUARDS)
    blue.key("Enter")
    assert sorted(stand.x for stand in blue.piece("Guards").stands) == [8.5, 11.5]


def test_keys_alone_fire(sit, tmp_path):
    blue = ready(sit, tmp_path)
    blue.key("Tab", "Tab", "T", "Enter")
    assert fired(blue) == ["Rifles fired at Guards"]


@pytest.mark.parametrize("by", ["click", "key"])
def test_a_line_of_the_log_shows_its_matrix(sit, tmp_path, by):
    blue = ready(sit, tmp_path, STEADY)
    blue.click(RIFLES)
    blue.click(GUARDS)
    blue.click((20, 3))
    assert blue.reads("First time shot at")
    blue.press("Guards ducked") if by == "click" else blue.key("PgUp", "PgUp")
    assert blue.reads("Upright in the open")
    assert not blue.reads("First time shot at")


def test_one_enter_too_many_does_not_throw_away_the_shooting(sit, tmp_path):
    blue = ready(sit, tmp_path)
    blue.key("Enter")
    assert blue.reads("Nobody has fired yet")
    blue.key("Enter")
    assert blue.view.turn.side == "blue"
    blue.key("Enter", "X")
    assert blue.view.turn.side == "red"


def test_an_announcement_keeps_clear_of_troops_that_are_to_be_arranged(sit, tmp_path):
    text = skirmish().replace("at: [29, 20], hidden", "at: [18, 1.2], hidden")
    blue = sit(game_from(tmp_path, text, seed=1))
    blue.key("Space")
    blue.click((18, 1.2))
    blue.key("R", "Enter")
    blue.wait(1)
    assert blue.reads("arrange Scouts")
    around = pygame.Rect(0, 0, 40, 16).move_to(center=blue.pixel((18, 1.2)))
    announced, early = (
        blue.pixels(),
        pygame.image.tobytes(blue.window.get_surface().subsurface(around), "RGB"),
    )
    blue.wait(5)
    assert blue.pixels() != announced
    assert pygame.image.tobytes(blue.window.get_surface().subsurface(around), "RGB") == early


def with_secrets_hidden(sit, tmp_path, dummy):
    """Blue is to shoot, and its only troops with a target are the Scouts, under their counter."""
    scouts, other = ("[29, 20]", "[23, 3]") if dummy else ("[23, 3]", "[29, 20]")
    text = skirmish().replace("at: [29, 20]", f"weapon: musket, at: {scouts}")
    text = text.replace("at: [10, 16]", "at: [10, 22], weapon: musket").replace(
        "type: artillery", "type: infantry, weapon: musket"
    )
    text = text.replace("[[2, 17]]", f"[{other}]").replace("[29, 5.5]", "[2, 2]")
    blue = sit(game_from(tmp_path, text, seed=1))
    blue.key("Space", "N", "H")
    assert blue.view.turn.step == "shoot" and not blue.session.shown
    return blue


@pytest.mark.parametrize("dummy", [False, True])
def test_hidden_secrets_do_not_cost_counters_their_shot_or_tell_if_they_have_one(sit, tmp_path, dummy):
    blue = with_secrets_hidden(sit, tmp_path, dummy)
    blue.key("F")
    assert blue.reads("Nobody in the open has a shot")
    blue.key("Enter")
    assert blue.reads("Nobody has fired yet") and blue.view.turn.side == "blue"
    blue.key("Space")
    assert blue.session.shown == "blue"
    assert blue.reads("Fire all (1)") is not dummy


def test_twins_with_and_without_a_hidden_shot_look_the_same_until_secrets_are_shown(sit, tmp_path):
    pictures = []
    for dummy in (False, True):
        blue, frames = with_secrets_hidden(sit, tmp_path, dummy), []
        for key in ("F", "Enter", "Space"):
            blue.key(key)
            blue.wait(5)
            frames.append(blue.pixels())
        pictures.append(frames)
    assert [one == other for one, other in zip(*pictures, strict=True)] == [True, True, False]


def test_fire_from_under_a_counter_counts_as_having_fired(sit, tmp_path):
    text = skirmish(STEADY).replace("[29, 20]", "[23, 3]").replace("[29, 5.5]", "[2, 2]")
    blue = sit(game_from(tmp_path, text, seed=1))
    blue.key("Space", "N")
    blue.click((23, 3))
    blue.key("T", "Enter")
    while blue.session.prompt.task != "shoot":
        blue.key("N" if blue.session.prompt.task == "save" else "Enter")
    assert fired(blue)
    blue.key("H", "Enter")
    assert blue.view.turn.side == "red"


def test_an_arguments_die_is_not_shown_on_the_last_volleys_matrix(sit, tmp_path):
    blue = ready(sit, tmp_path, STEADY)
    blue.click(RIFLES)
    blue.click(GUARDS)
    blue.click((20, 3))
    assert blue.reads("20% casualties")
    blue.key("A")
    blue.press("Common")
    blue.press("Smoke")
    blue.click((20, 10))
    blue.key("Enter", "Enter", "Enter")
    blue.wait(5)
    assert any(line.topic == "argument" and line.dice for line in blue.view.log)
    assert not blue.reads("20% casualties")


@pytest.mark.parametrize(
    ("piece", "wheels", "forms"), [((29, 20), False, False), ((18, 18), True, False), (RIFLES, True, True)]
)
def test_a_drag_names_only_the_keys_that_work(sit, tmp_path, piece, wheels, forms):
    blue = sit(game_from(tmp_path, skirmish(), seed=1))
    blue.key("Space")
    blue.pick_up(piece)
    blue.point_at((piece[0], piece[1] + 2))
    assert blue.reads("W adds a waypoint")
    assert (blue.reads("Q and E wheel"), blue.reads("L and C change")) == (wheels, forms)


def test_on_a_crowded_table_the_unit_to_be_saved_is_named_and_an_objective_keeps_its_points(sit, tmp_path):
    crowd = "".join(
        f"      - {{name: Mob {x}.{y}, type: infantry, at: [{40 + 2 * x}, {40 + 2 * y}]}}\n"
        for x in range(16)
        for y in range(8)
    )
    text = skirmish(f"{DEADLY}, saves: rated").replace("width: 36, depth: 24", "width: 144, depth: 96")
    text = text.replace("at: [10, 9], points: 2", "at: [55, 47], points: 37").replace(
        "  - id: blue\n", f"{crowd}  - id: blue\n"
    )
    blue = sit(game_from(tmp_path, text, seed=1))
    blue.key("Space", "N")
    assert "Guards" not in blue.words and not blue.reads("The well")
    assert "37" in blue.words
    blue.click(RIFLES)
    blue.click(GUARDS)
    blue.point_at((100, 80))
    assert blue.session.prompt.task == "save" and "Guards" in blue.words
