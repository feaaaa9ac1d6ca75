"""Each place where a leak might hide, as a small story. Red keeps the secrets, and Blue looks on."""

import json
from copy import deepcopy

import pytest

from battlematrix import (
    AgreeToEnd,
    Deploy,
    EndTurn,
    FinishArranging,
    FinishMoving,
    Fire,
    GoProne,
    Move,
    Order,
    Placement,
    Recall,
    Refused,
    Reveal,
    Roll,
    RollMovement,
    Spot,
)
from battlematrix.battle.fighting.volley_planning import best_volleys
from battlematrix.battle.moving.furthest_move import reach_towards
from tests.doors import Game, all_of
from tests.engine.saves import act
from tests.play.random_tables import load
from tests.play.twins import check_alike

NEAR, FAR = (10, 14), (50, 4)
LINE = "blue-unit-1"
BLIND = {
    f"{posture}-{place}": {"short": 7, "medium": 7, "long": 7}
    for posture in ("moving", "still", "prone")
    for place in ("open", "cover")
}


def hidden(at, name="Ambush", **more):
    return {"name": name, "type": "infantry", "stands": 4, "hidden": True, "at": at} | more


def game_of(units, dummies=(), *, first="blue", seed=1, dice="automatic", **rules):
    """Blue has six stands of rifles at 10,20, and eyes so poor that they never spot anything."""
    blue = {"name": "The line", "type": "infantry", "stands": 6, "at": [10, 20]}
    plan = {
        "name": "Twins",
        "rules": {"base": "battle-matrix", "matrices": {"spot": deepcopy(BLIND)}} | rules,
        "table": {"width": 60, "depth": 30},
        "first": first,
        "objectives": [{"at": NEAR}],
        "sides": [{"id": "red", "units": units, "dummies": dummies}, {"id": "blue", "units": [blue]}],
    }
    return Game.new(load(plan), seed=seed, dice=dice)


def real_or_dummy(near=NEAR, **options):
    """The near counter is real in the first game and a dummy in the second."""
    return [game_of([hidden(near)], [FAR], **options), game_of([hidden(FAR)], [near], **options)]


def counter_at(game, at):
    return next(counter for counter in game.view("umpire").counters if counter.centre == at)


def both(games, seat, action):
    """Takes an action, and any rolls that follow as sixes, comparing the games at every pause."""
    while action:
        for game in games:
            act(game, seat, action)
        check_alike(games, "red")
        prompt = games[0].view("table").asked[0]
        seat, action = prompt.side, prompt.task == "roll" and Roll(faces=(6,) * prompt.dice)
    return games[0].view("table")


def refusal(game, seat, action):
    with pytest.raises(Refused) as refused:
        act(game, seat, action)
    return str(refused.value)


def test_labels_follow_neither_the_file_nor_the_contents_nor_the_places():
    units = [hidden((5, 5), "A"), hidden((15, 5), "B", type="cavalry")]
    labels = set()
    for seed in range(8):
        games = [
            game_of(units, [(25, 5), (35, 5)], seed=seed),
            game_of(units[::-1], [(35, 5), (25, 5)], seed=seed),
            game_of([hidden((35, 5))], [(25, 5), (5, 5), (15, 5)], seed=seed),
        ]
        check_alike(games[:2], "red")
        check_alike(games[1:], "red")
        labels.add(counter_at(games[0], (5, 5)).label)
    assert len(labels) > 2


def test_a_revealed_units_id_does_not_count_those_still_hidden():
    others = [hidden((20 + 5 * n, 4), f"Other {n}") for n in range(3)]
    games = [
        game_of([hidden(NEAR)], [other["at"] for other in others], first="red"),
        game_of([*others, hidden(NEAR)], first="red"),
    ]
    view = both(games, "red", Reveal(counter=counter_at(games[0], NEAR).id))
    assert [unit.id for unit in view.units if unit.side == "red"] == ["red-unit-1"]


def test_a_view_holds_no_secret_until_the_end():
    game = game_of([hidden(NEAR, "Skirmishers")], [FAR])
    assert "Skirmishers" in json.dumps(all_of(game.view("red")))
    for seat in ("table", "blue", "blue.1"):
        assert "Skirmishers" not in json.dumps(all_of(game.view(seat)))
        assert [counter.secret for counter in game.view(seat).counters] == [None, None]
    act(game, "umpire", AgreeToEnd())
    assert "Skirmishers" in json.dumps(all_of(game.view("blue")))


@pytest.mark.parametrize("hits", ["remove", "mark"])
def test_hidden_losses_are_in_no_total_and_ask_for_no_dice_in_public(hits):
    games = real_or_dummy(dice="typed", hits=hits)
    both(games, "blue", FinishMoving())
    view = both(games, "blue", Fire(unit=LINE, target=counter_at(games[0], NEAR).id))
    assert "effect unknown" in view.log[-1].text and view.result is None
    assert any(line.topic == "loss" for line in games[0].view("red").log)
    assert not any(line.topic == "loss" for line in games[1].view("red").log)


def test_a_side_with_only_dummies_takes_its_turns_like_any_other():
    games = [game_of([hidden(NEAR)]), game_of([], [NEAR])]
    assert [both(games, side, EndTurn()).turn.side for side in ("blue", "red", "blue")] == [
        "red",
        "blue",
        "red",
    ]


def test_previews_are_the_same_for_a_dummy():
    views = [game.view("blue") for game in real_or_dummy()]
    reaches = [reach_towards(view, "blue", [Order(piece=LINE, to=(10, 14))]) for view in views]
    volleys = [best_volleys(view, "blue") for view in views]
    assert reaches[0] == reaches[1] and reaches[0].courses[0].met
    assert volleys[0] == volleys[1] and volleys[0][0].chance


def test_guessing_at_hidden_ids_is_answered_as_for_nothing_at_all():
    game = game_of([hidden(NEAR)], [FAR])
    secret = counter_at(game, NEAR).units[0].id
    for attempt in (
        lambda piece: Fire(unit=piece, target=LINE),
        lambda piece: Fire(unit=LINE, target=piece),
        lambda piece: Move(orders=(Order(piece=piece, to=(1, 1)),)),
        lambda piece: Reveal(counter=piece),
    ):
        assert refusal(game, "blue", attempt(secret)) == refusal(game, "blue", attempt("nobody"))


def test_a_refusal_that_depends_on_a_secret_leaves_no_trace():
    games = [game_of([hidden(NEAR, type=kind)], first="red") for kind in ("artillery", "cavalry")]
    counter = counter_at(games[0], NEAR).id
    assert "can only move 5″" in refusal(games[0], "red", Move(orders=(Order(piece=counter, to=(17, 14)),)))
    assert "moved 4″" in both(games, "red", Move(orders=(Order(piece=counter, to=(14, 14)),))).log[-1].text


def test_private_steps_and_their_undoing_leave_no_trace():
    game = game_of([hidden(NEAR), {"type": "cavalry"}], 2)
    before = game.view("blue"), game.view("table")
    view = act(game, "red", Deploy(placements=(Placement(piece="dummy", at=(5, 3)),)))
    act(game, "red", Recall(piece=view.counters[-1].id))
    game.undo("red")
    assert (game.view("blue"), game.view("table")) == before

    game = game_of([hidden(NEAR)], first="red")
    before = game.view("blue"), game.view("table")
    act(game, "red", GoProne(pieces=(counter_at(game, NEAR).id,)))
    assert (game.view("blue"), game.view("table")) == before
    game.undo("red")
    assert (game.view("blue"), game.view("table")) == before


def test_the_spotting_die_is_asked_for_even_when_there_is_nothing_to_see_with():
    games = real_or_dummy(first="red", dice="typed", matrices={})
    for game in games:
        assert act(game, "red", Spot()).prompt.needs == ()
    assert both(games, "red", Roll(faces=(6,))).log[-1].text.endswith("Nothing seen.")


def test_only_the_umpire_learns_what_a_spotting_roll_needed():
    games = real_or_dummy(first="red", dice="typed", matrices={})
    act(games[0], "red", GoProne(pieces=(counter_at(games[0], NEAR).id,)))
    both(games, "red", EndTurn())
    for game in games:
        act(game, "blue", Spot())
    both(games, "blue", Roll(faces=(1,)))
    # At short range in the open: prone, and still.
    assert [game.view("umpire").log[-2].needs[0].value for game in games] == [4, 3]


def test_every_counter_rolls_one_die_to_move():
    options = {"first": "red", "dice": "typed", "movement": "variable", "roll_per": "stand"}
    games = [game_of([hidden(NEAR, type="aircraft")], **options), game_of([], [NEAR], **options)]
    view = both(games, "red", RollMovement(pieces=(counter_at(games[0], NEAR).id,)))
    assert len(view.log[-1].dice) == 1


def test_a_hidden_volley_shows_neither_its_counter_nor_its_weapon_nor_its_dice():
    misses = {row: {"short": 7, "medium": 7, "long": 7} for row in ("open", "heavy")}
    options = {"first": "red", "dice": "typed", "matrices": {"spot": BLIND, "hit": misses}}
    games = [
        game_of([hidden(NEAR)], [(25, 10)], **options),
        game_of([hidden((25, 10), type="artillery", stands=1)], [NEAR], **options),
    ]
    both(games, "red", FinishMoving())
    for game, at in zip(games, (NEAR, (25, 10)), strict=True):
        act(game, "red", Fire(unit=counter_at(game, at).units[0].id, target=LINE))
    check_alike(games, "red")
    view = both(games, "blue", Roll(faces=(6,)))
    assert "Hidden troops fired at The line. No hits." in [line.text for line in view.log]


def test_a_revealed_units_morale_owes_nothing_to_hidden_friends():
    pickets = {"name": "Pickets", "type": "infantry", "stands": 3, "at": NEAR}
    leader = hidden((10, 12), leader=True, stands=1)
    games = [game_of([pickets, leader], dice="typed"), game_of([pickets], [(10, 12)], dice="typed")]
    both(games, "blue", FinishMoving())
    view = both(games, "blue", Fire(unit=LINE, target="red-unit-1"))
    assert view.log[-1].needs[0].column == "isolated"


def test_secret_dice_do_not_shift_the_public_ones():
    games = real_or_dummy()
    for _ in range(3):
        both(games, "blue", Fire(unit=LINE, target=counter_at(games[0], NEAR).id))
        both(games, "blue", EndTurn())
        both(games, "red", EndTurn())
    assert [any(line.secret and line.dice for line in game.view("red").log) for game in games] == [
        True,
        False,
    ]


def test_a_volley_that_rolls_no_dice_cannot_be_undone_to_test_a_counter():
    games = real_or_dummy(near=(10, 4))
    both(games, "blue", FinishMoving())
    view = both(games, "blue", Fire(unit=LINE, target=counter_at(games[0], (10, 4)).id))
    assert view.log[-1].dice == ()
    assert [game.view("blue").can_undo for game in games] == [False, False]


def test_a_move_that_turns_a_counter_over_cannot_be_undone():
    for game in real_or_dummy():
        view = act(game, "blue", Move(orders=(Order(piece=LINE, to=(10, 15)),)))
        if game.view("red").prompt:
            act(game, "red", FinishArranging())
        assert len(view.counters) == 1
        assert not game.view("blue").can_undo
