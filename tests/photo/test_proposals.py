"""What a phone makes of a picture. Infantry move 6″."""

# ruff: noqa: B023

import pytest

from battlematrix import Decree, Deploy, Effect, FinishArranging, FinishDeploying, Placement, Refused, Target
from battlematrix.interaction.battle.photos.requests import known_tags
from tests.battle.kit import Table, area, dummy, hidden, places, unit
from tests.doors import Game
from tests.photo.pictures import Photographer, _read_here  # noqa: F401

RIFLES, AMBUSH, DUMMY, ENEMY = 130, 7, 9, 140
START = {RIFLES: (10, 10, 180), AMBUSH: (20, 10), DUMMY: (24, 10), ENEMY: (20, 40, 0)}


def table_with(red=None, **keys):
    red = red or [
        unit("Rifles", (10, 10), stands=3, facing=180),
        hidden("Ambush", (20, 10), stands=3),
        dummy((24, 10)),
    ]
    return Table(red, [unit("Picket", (20, 40), facing=0)], **keys)


def acquainted(table):
    """Red's phone, after a picture of everything in its place."""
    red = Photographer(table.game, "red")
    red.photograph(START)
    assert red.reads("4 pieces recognised")
    red.press("Done")
    return red


def test_moves_wait_for_one_press_and_noise_moves_nothing():
    red = acquainted(table := table_with())
    before = table.view()
    red.photograph({RIFLES: (10, 13, 210), AMBUSH: (20, 15), DUMMY: (24.2, 10.2), ENEMY: (20.3, 40, 8)})
    assert table.view() == before and red.reads("Rifles") and red.reads("30° right")
    red.press("Take all 2")
    assert (table["Rifles"].centre, table["Rifles"].facing) == (pytest.approx((10, 13)), 210)
    assert table["Ambush"].centre == (20, 15) and not table[24, 10].moving
    assert "Read the table" in red.buttons and "picture" not in red.title


def test_it_marks_what_went_too_far_was_not_found_and_should_not_have_moved():
    red = acquainted(table := table_with())
    red.photograph({RIFLES: (10, 18, 180), DUMMY: (24, 10), ENEMY: (20, 37)})
    assert red.reads("Rifles went too far: put it back 2″") and red.reads("Should not have moved: Picket")
    assert red.reads(f"Not found, so not moved: {table['Ambush'].name}")
    assert all(words in red.captions for words in ("too far", "not found", "put back"))
    red.press("Take it")
    assert table["Rifles"].centre == pytest.approx((10, 16), abs=0.02) and table["Picket"].centre == (20, 40)


def test_a_move_that_falls_short_on_a_detour_is_given_a_place_and_not_a_distance():
    red = acquainted(table_with(terrain=[area("woods", 17, 11.5, 21, 13, impassable=True)]))
    red.photograph(START | {AMBUSH: (18, 15)})
    assert (
        red.reads("by its route: put it") and red.reads("from the left edge") and not red.reads("put it back")
    )


def test_a_doubtful_move_is_taken_only_when_asked_for_and_a_sure_one_can_be_left_out():
    red = acquainted(table := table_with())
    red.photograph(
        START | {RIFLES: (10, 13, 180), AMBUSH: (20, 15), DUMMY: (24, 14)}, unclear=[RIFLES, DUMMY]
    )
    assert red.reads("Rifles is left out, as its tag is partly hidden") and "Take it" in red.buttons
    red.press("Take Rifles too")
    red.tap((20, 15))
    red.press("Take it")
    assert (
        table["Rifles"].centre == pytest.approx((10, 13))
        and table["Ambush"].centre == (20, 10)
        and table[24, 10]
    )


@pytest.mark.parametrize("dummy_to", [(28, 10), (20, 10)])
def test_a_piece_may_go_where_another_stood(dummy_to):
    red = acquainted(table := table_with())
    red.photograph(START | {AMBUSH: (24, 10), DUMMY: dummy_to})
    red.press("Take all 2")
    assert table["Ambush"].centre == (24, 10) and not table[dummy_to].units


def test_tags_first_seen_after_a_move_are_asked_about_even_on_anothers_old_place():
    red = Photographer((table := table_with()).game, "red")
    red.photograph(START | {AMBUSH: (24, 10), DUMMY: (28, 10)})
    assert red.title.startswith("Whose is tag") and not any(each.startswith("Take") for each in red.buttons)
    red.press("All 3 as the arrows show", "Take all 2")
    assert table["Ambush"].centre == (24, 10) and table["Rifles"].centre == (10, 10)


def test_a_tag_that_has_come_near_an_enemy_is_not_taken_for_the_enemys():
    red = Photographer(table_with().game, "red")
    red.photograph(START | {AMBUSH: (20, 39.2), DUMMY: (24, 14), ENEMY: (23, 36)})
    assert ENEMY not in known_tags(red.handset.seat) and AMBUSH not in known_tags(red.handset.seat)


def test_tags_that_were_learnt_wrongly_can_be_named_again():
    red = acquainted(table := table_with())
    red.photograph(START | {AMBUSH: (24, 14), DUMMY: (20, 14)})
    red.press("Tags are mixed up", "Forget", "All 3 as the arrows show", "Take all 2")
    assert table["Ambush"].centre == (20, 14)


def test_what_is_learnt_and_an_untaken_picture_survive_a_restart(tmp_path):
    table, path = table_with(), tmp_path / "game.battle"
    table.game.save_as(path)
    with table.game:
        acquainted(table).photograph(START | {AMBUSH: (24, 14), DUMMY: (20, 13)})
    with Game.open(path) as table.game:
        Photographer(table.game, "red").press("Take all 2")
        assert table["Ambush"].centre == (24, 14)


def test_a_tag_follows_a_counter_that_is_revealed():
    red = acquainted(table := table_with())
    table.reveal("Ambush")
    table.act("red", FinishArranging())
    facing = table["Ambush"].facing
    red.photograph(START | {AMBUSH: (24, 14, 77)})
    red.press("As the arrow shows", "Take it")
    assert (table["Ambush"].centre, table["Ambush"].facing) == (pytest.approx((24, 14)), facing)


def decree(table, **keys):
    table.act("umpire", Decree(effects=[Effect(target=Target(pieces=[table["Rifles"].id]), **keys)]))


def test_a_tag_follows_a_unit_that_hides_without_telling_the_enemy_more():
    red = acquainted(table := table_with(umpired=True))
    old = table["Rifles"].id
    decree(table, kind="visibility", what="hidden")
    assert table.view("blue").became == {old: (table["Rifles"].id,)}
    red.photograph(START | {RIFLES: (14, 13)})
    red.press("As the arrow shows", "Take it")
    assert table["Rifles"].centre == (14, 13)
    table.reveal("Rifles")
    assert not any("troops" in name for name in table.view("blue").became)


@pytest.mark.parametrize("seen_first", [True, False])
def test_a_label_that_is_moved_off_a_lost_base_is_found_on_its_neighbour(seen_first):
    red = Photographer((table := table_with(umpired=True)).game, "red")
    last = table["Rifles"].stands[-1]
    red.photograph(START | {RIFLES: (*last.centre, 180)})
    decree(table, kind="strength", what="stands", by=-1)
    assert last not in table["Rifles"].stands
    left = places(table["Rifles"])
    if seen_first:
        red.photograph(START)
    red.photograph(START | {RIFLES: (10, 14, 180)})
    red.press(*["As the arrow shows"] * (not seen_first), "Take it")
    assert places(table["Rifles"]) == [(x, 14) for x, _ in left]


def test_dice_are_rolled_before_the_moves_are_measured():
    red = acquainted(table := table_with(rules={"movement": "variable"}))
    red.photograph(START | {RIFLES: (10, 30, 180)})
    red.press("Roll to move")
    table.settle(2)
    assert red.reads("Rifles went too far")


def test_a_contact_stops_the_moves_where_the_rules_do():
    table = Table(
        [unit("Rifles", (10, 10), stands=3, facing=180), dummy((24, 10))], [hidden("Picket", (10, 16))]
    )
    red = Photographer(table.game, "red")
    red.photograph({RIFLES: (10, 10, 180), DUMMY: (24, 10)})
    red.photograph({RIFLES: (10, 15, 180), DUMMY: (24, 14)})
    assert red.reads("contact")
    red.press("Take all 2")
    assert table.revealed() == ["Picket", "Rifles"] and table[24, 14]


def deploying():
    red = {"units": [unit("Rifles", stands=3), unit("Guns", type="artillery")], "dummies": 1}
    table = Table(red, [unit("Picket", (20, 40))])
    return table, Photographer(table.game, "red")


def test_a_deployment_is_read_and_its_tags_are_known_in_the_battle():
    table, red = deploying()
    red.photograph({5: (10, 4), 6: (20, 4), RIFLES: (30, 4, 170), ENEMY: (20, 40)})
    assert red.title == "What stands at tag B?"
    red.press("Dummy", "Guns", "Place without a counter", "Rifles")
    assert not table.view().friends("red")
    red.press("Place all 3")
    red.photograph({5: (10, 4), 6: (22, 5), RIFLES: (30, 4, 170)})
    red.press("Place it")
    assert not table[10, 4].units and table["Guns"].centre == (22, 5)
    assert (table["Rifles"].centre, table["Rifles"].facing) == (pytest.approx((30, 4), abs=0.01), 170)
    table.act("red", FinishDeploying())
    red.photograph({5: (13, 6), 6: (22, 5), RIFLES: (30, 8, 170)})
    red.press("Take all 2")
    assert not table[13, 6].units


def test_counters_keep_the_labels_that_are_printed_on_them():
    """The kit's first side has tags 4, 5, 6 ... on A, B, C ..., and tag 44 is on the other side's 1."""
    table, red = deploying()
    red.photograph({6: (10, 4), 4: (20, 4), 44: (30, 4)})
    red.press("Draw lots", "Place all 3")
    for label in ("A", "1", "a-b"):
        with pytest.raises(Refused, match="label"):
            table.act("red", Deploy(placements=(Placement(piece="dummy", at=(40, 4), label=label),)))
    table.act("red", FinishDeploying())
    assert [table[x, 4].label for x in (10, 20, 30)] == ["C", "A", "B"]
    table.act(
        "umpire", Decree(effects=(Effect(kind="spawn", what="dummy", at=(40, 4), target=Target(side="red")),))
    )
    assert table[40, 4].label == "D"


def test_one_undo_takes_back_all_of_a_pictures_moves_and_no_more():
    red = acquainted(table := table_with())
    red.photograph(START | {DUMMY: (24, 11)})
    red.press("Take it")
    before = table.view().pieces
    red.photograph(START | {RIFLES: (10, 13, 180), AMBUSH: (20, 15), DUMMY: (24, 13)})
    red.press("Take all 3", "Undo")
    assert set(table.view().pieces) == set(before)


def test_lots_for_a_deployment_owe_nothing_to_the_tags():
    dummies = set()
    for _ in range(25):
        table, red = deploying()
        red.photograph({5: (10, 4), 6: (20, 4), 7: (30, 4)})
        red.press("Draw lots", "Place all 3")
        dummies |= {each.centre for each in table.view().counters if not each.units}
        if len(dummies) == 3:
            break
    assert len(dummies) == 3


def test_twins_get_the_same_answers_to_every_picture():
    """Red's troops are under one counter or the other. Both sides take pictures, good and bad."""
    heard = []
    for real, false in (((20, 10), (24, 10)), ((24, 10), (20, 10))):
        table = table_with(
            [unit("Rifles", (10, 10), stands=3, facing=180), hidden("Ambush", real), dummy(false)]
        )
        red, blue, room = (Photographer(table.game, seat) for seat in ("red", "blue", "table"))
        moved, frames = START | {AMBUSH: (20, 19), DUMMY: (24, 19)}, []
        for step in (
            lambda: red.photograph(START),
            lambda: blue.photograph(START),
            lambda: red.photograph(moved),
            lambda: blue.photograph(moved),
            lambda: red.press("Take all 2"),
            lambda: blue.handset.receive_photo(blue.handset.send_photo(b"nonsense")),
            table.end_turn,
            lambda: blue.photograph(moved | {ENEMY: (20, 36), 200: (22, 30)}),
            lambda: blue.press("Take it"),
        ):
            step()
            frames += [blue.handset.frame(), room.handset.frame()]
        heard.append(frames)
    assert heard[0] == heard[1]
