"""Saves, arguments, cards and decrees, from a phone."""

import pytest

from battlematrix import Effect, Note, Target
from battlematrix.battle.previews.effect_draft import KINDS
from tests.phones.seats import CARDS, GUARDS, RIFLES, SCOUTS, aim, told
from tests.phones.thumb import Thumb
from tests.window.fields import skirmish
from tests.window.player import game_from

DEAR = "adviser: {average_size: 0.1}"
"""Almost any claim is then large enough to be refused."""


def claim_too_much(blue):
    blue.press("Argue", "Fill in", "Add an effect", "Losses or stragglers")
    blue.tap(GUARDS)
    blue.press("Less", "Less", "Done")


def test_a_save_is_argued_rated_and_the_losses_picked(seats):
    blue, red, umpire = seats("firer_picks_stands: false, morale: false, saves: rated")
    for roll, result in (("To hit", "1"), ("Duck", "None"), ("Argument", "It fails")):
        umpire.press("Rule on a roll", roll)
        umpire.send(do="press", id=[name for label, name in umpire.controls() if label == result][-1])
    aim(blue)
    blue.press("Fire")
    last = red.piece("Guards").stands[-1]
    red.tap(last.centre)
    red.press("These fall", "Type it")
    red.enter("Say it", "They were <i>kneeling</i>")
    red.press("Put it to Blue")
    assert blue.reads("They were <i>kneeling</i>")
    blue.press("Weak")
    assert [stand.number for stand in red.piece("Guards").stands] == [1, 2]
    assert told(blue, "rated it weak")


def test_a_ready_made_argument_with_chosen_cards_in_the_others_turn(seats):
    blue, red, _ = seats("cards_suit: false, card_rating: none", **CARDS, dice="typed")
    red.tap(RIFLES)
    red.press("Argue", "Common", "Pin down")
    hand = next(item for item in red["play"]["items"] if item["is"] == "hand")["cards"]
    # The card of two points brings a need of 5 down to 3, which is better than evens, so the others are kept.
    points = [red.view.rules.cards[card].points for card in red.view.hands["red.1"]]
    assert sum(worth for worth, card in zip(points, hand, strict=True) if card["caption"]) == 2 < sum(points)
    # It waits while the other side plays on.
    blue.press("Spot", "1", "Confirm")
    red.press("as action", "Roll", "6", "Confirm")
    assert len(red.view.hands["red.1"]) == 2 and told(blue, "as result")
    assert [(each.effect.kind, each.effect.target.pieces) for each in blue.view.effects] == [
        ("forbid", (blue.piece("Rifles").id,))
    ]
    assert blue.reads("Pin down (Red)", "briefing")


def test_an_own_argument_with_a_drawn_area_is_amended_and_rolled(seats):
    blue, red, _ = seats(f"{DEAR}, card_rating: none", **CARDS, dice="typed")
    blue.press("Argue", "Fill in", "Add an effect", "Change a roll")
    blue.enter("It falls on", "An area")
    assert blue["marks"]["drawing"]
    blue.drag((5, 5), (15, 12))
    blue.press("Red", "Less", "Done")
    blue.enter("Say it", "Dust in their eyes")
    blue.press("Put it to Red")
    red.press("Amend", "Change", "More", "Done", "Allow it")
    blue.press("Roll", "6", "Confirm")
    area = Target(area=((5, 5), (15, 5), (15, 12), (5, 12)), side="red")
    (force,) = red.view.effects
    assert force.name == "Dust in their eyes"
    assert sorted(force.effect.target.area) == sorted(area.area)
    assert force.effect.model_copy(update={"target": area}) == Effect(
        kind="modify", what="hit", by=-1, target=area, lasts=1
    )


def test_an_area_can_be_marked_corner_by_corner_through_every_bad_shape(seats):
    blue, _, _ = seats(**CARDS)
    blue.press("Argue", "Fill in", "Add an effect", "Forbid")
    blue.enter("It falls on", "An area")
    blue.drag((5, 5), (5, 5))
    blue.press(*["Drop a corner"] * 4)
    for corner, whole in (((5, 5), False), ((15, 5), False), ((5, 13), True), ((15, 13), False)):
        blue.tap(corner)
        assert ("Done" in blue.buttons) == whole


def test_an_argument_is_refused_with_a_reason_or_withdrawn(seats):
    blue, red, _ = seats(f"{DEAR}, card_rating: none", **CARDS)
    blue.press("Argue", "Common", "Fog", "Put it to Red", "Withdraw")
    claim_too_much(blue)
    blue.press("Put it to Red")
    red.enter("Why", "It is June")
    red.press("No roll")
    assert told(blue, "withdrew") and told(blue, "refused it: “It is June”")
    assert len(blue.view.hands["blue.1"]) == 3


@pytest.mark.parametrize(
    ("base", "verdict"),
    [
        ("battle-matrix-cards", ["Refuse"]),
        ("battle-matrix-cards", ["Amend", "Change", "More", "Done", "Allow it"]),
        ("battle-matrix", ["Weak"]),
    ],
)
def test_the_reason_for_a_verdict_on_a_secret_reaches_only_its_maker(seats, base, verdict):
    blue, red, umpire = seats(base=base, umpired=True)
    blue.press("Finish moving")
    blue.tap(GUARDS)
    blue.press("Argue", "Fill in", "Add an effect", "Change a roll")
    blue.tap(GUARDS)
    blue.press("Done", "In secret", "Put it to")
    assert umpire.reads("Secret: only Blue and you")
    umpire.enter("Why", "It is June")
    umpire.press(*verdict)
    for knower in blue, umpire:
        assert [line.secret for line in knower.view.log if "It is June" in line.headline] == [True]
    assert "June" not in repr([red.view.log, red.game.view("table").log])


def test_the_heading_names_whoever_argues_out_of_turn(seats):
    blue, red, umpire = seats(**CARDS, umpired=True)
    red.press("Argue", "Common", "Fog", "Put it to")
    assert [each["heading"]["turn"]["name"] for each in (blue, red, umpire)] == ["Red", "you", "Red"]
    assert not umpire.reads("Secret")


def test_each_reader_is_told_who_can_allow_a_stupid_argument(seats):
    blue, red, _ = seats(DEAR, **CARDS)
    claim_too_much(blue)
    assert blue.reads("Only Red can allow it.") and not blue.reads("computer")
    blue.press("Put it to Red")
    assert red.reads("Only you can allow it.") and not red.reads("computer")
    alone, _, _ = seats(DEAR, **CARDS, bots={"red": "regular"})
    claim_too_much(alone)
    assert alone.reads("The computer never allows") and not alone.reads("Then it needs")


def test_the_sums_of_a_claim_beyond_the_ladder_add_up_to_its_need(seats):
    blue, _, _ = seats(DEAR, **CARDS, real_cards=True)
    claim_too_much(blue)
    blue.press("3")
    assert blue.reads("The limit is 3 steps weaker.")
    assert blue.reads(
        "Then it needs 6. A die must reach 5, adding: cards +3, the adviser finds it stupid −3, its size again −1."
    )


def test_the_notice_of_an_umpires_undo_says_what_went_to_those_who_knew(seats):
    blue, red, umpire = seats()
    game = umpire.game
    for to, knowers in (("table", [blue, red, umpire]), ("blue", [blue, umpire])):
        game.act("umpire", Note(text=f"Tea for {to}", to=to), game.number("umpire"))
        game.undo("umpire")
        assert [
            each for each in (blue, red, umpire) if f"Tea for {to}" in each.view.log[-1].headline
        ] == knowers


def test_a_refused_argument_can_be_taken_up_again_until_one_is_rolled(seats):
    blue, red, _ = seats(f"{DEAR}, saves: none", "pbom", umpired=False)
    blue.press("Finish moving", "Argue", "Fill in", "Add an effect", "Change the terrain")
    blue.drag((5, 5), (15, 15))
    blue.press("Done")
    blue.enter("Say it", "The hay is alight")
    blue.press("Put it to Red")
    red.press("Refuse")
    blue.press("Argue", "Back to the one I was making")
    assert blue.entries()[0]["text"] == "The hay is alight" and blue.reads("New smoke")
    blue.press("Put it to Red")
    red.press("Weak")
    blue.press("Roll")
    assert blue.view.arguments_made == 1
    blue.press("End turn")
    red.press("Finish moving", "End turn", "End the turn")
    blue.press("Finish moving", "Argue")
    assert "Fill in a form" in blue.buttons and "Back to the one I was making" not in blue.buttons


def test_the_matrices_in_use_can_be_read_and_follow_the_arguments(seats):
    def rows(thumb):
        grids = (item for item in thumb["rules"]["items"] if item["is"] == "grid")
        return {(grid["headings"][0], name): cells for grid in grids for name, *cells in grid["rows"]}

    blue, _, umpire = seats()
    assert rows(blue)["To hit", "Target in the open"] == ["4+", "5+", "6"]
    assert rows(blue)["Spotting", "Prone, in cover"] == ["5+", "6", "–"]
    assert rows(blue)["Troops", "Infantry"] == ["6″"]
    umpire.press("Override", "Say what", "Fill in", "Change a rule")
    umpire.enter("The rule", "To hit, target in the open, short range")
    umpire.enter("Now", "2")
    umpire.press("Done")
    assert rows(blue)["To hit", "Target in the open"] == ["2+", "5+", "6"]
    blue, _, _ = seats(base="pbom")
    assert blue.reads("Every shot needs 6", "rules") and "To hit" not in {title for title, _ in rows(blue)}


def test_real_cards_are_keyed_in_and_a_secret_is_kept(seats):
    blue, red, _ = seats(**CARDS, real_cards=True)
    blue.tap(SCOUTS)
    blue.press("Argue", "Common", "Forced march", "3", "In secret")
    assert blue.reads("Needs 2+")
    blue.press("Roll")
    assert told(blue, "worth 3 points") and told(red, "secret argument")
    assert "Forced" not in "".join([*red.handset.frame().parts.values(), *red.handset.frame().log])


def test_cards_are_changed_and_the_battle_is_closed_by_argument(tmp_path):
    game = game_from(tmp_path, skirmish(base="battle-matrix-cards", victory="argument"), seed=1)
    blue, red = Thumb(game, "blue"), Thumb(game, "red")
    red.press(red.buttons[1], "Discard 1 card")
    blue.press("Keep them all")
    assert told(blue, "Red discarded 1 card")
    blue.press("Offer to end", tab="options")
    blue.press("Offer")
    assert red.reads("Blue offered to end") and not any("to end" in label for label in blue.buttons)
    red.press("Agree to end", "Agree")
    blue.press("Blue to argue", "Put it to Red")
    red.press("Rate it")
    assert red.reads("has lost, whatever the score") and "No claim" not in red.buttons
    red.press("Give up")
    assert red.title == "Red: give up the game?" and not red.view.over
    assert (red["play"]["main"]["label"], red["play"]["others"]) == ("Cancel", [])
    red.press("Cancel")
    assert "Red to argue" in red.buttons
    red.press("Give up", "Give up")
    assert (red.title, red.view.result.by_argument) == ("Victory to Blue", True)


@pytest.mark.parametrize("kind", KINDS)
def test_the_umpire_can_decree_every_kind_of_effect(seats, kind):
    _, red, umpire = seats()
    umpire.press("Override")
    if kind == "cancel":
        umpire.press("Say what", "Fill in", "Forbid")
        umpire.tap(GUARDS)
        umpire.press("Done")
    umpire.press("Say what", "Fill in", KINDS[kind][0])
    match kind:
        case "rule":
            umpire.enter("The rule", "What a hit does")
            umpire.enter("Now", "mark")
        case "note":
            umpire.enter("What is so", "The well is dry")
        case "trait":
            umpire.enter("Or name one", "elite")
            umpire.tap(RIFLES)
        case "points":
            pass
        case "cancel":
            umpire.press("Umpire's ruling")
        case "terrain":
            for corner in ((20, 2), (24, 2), (22, 6)):
                umpire.tap(corner)
        case "spawn":
            umpire.tap((20, 4))
        case _:
            umpire.tap(SCOUTS if kind == "visibility" else RIFLES)
    before = red.view
    umpire.press("Done")
    assert not umpire.complaint
    assert (red.view.pieces, red.view.effects, red.view.field) != (
        before.pieces,
        before.effects,
        before.field,
    ) or any(
        told(red, each) for each in ("The well is dry", "+1 point to", "fell on", "fired at", "had no shot")
    )
