"""Taking steps back, quoting numbers, and seeds."""

import json
from collections import Counter as Tally
from copy import deepcopy
from dataclasses import replace

import pytest

from battlematrix import (
    Deploy,
    EndTurn,
    FinishDeploying,
    FinishMoving,
    Fire,
    GoProne,
    Placement,
    Refused,
    Reveal,
    Roll,
    Spot,
    StaleAction,
    UnknownSeat,
)
from battlematrix.engine.seeded_dice import seeded_die
from tests.doors import Game, all_of
from tests.engine.saves import FOOT, GUARDS, JAGER, PLAN, act, lines_of, look, march, new_game, play, scenario
from tests.play.random_games import all_views
from tests.play.random_tables import load

VOLLEY = Fire(unit=GUARDS, target=JAGER)


def unnumbered(view):
    return replace(view, number=0)


def deploying(**rules):
    plan = deepcopy(PLAN) | {"rules": {"base": "battle-matrix", **rules}}
    plan["sides"] = [{"id": side, "units": [FOOT, FOOT]} for side in ("red", "blue")]
    return Game.new(load(plan), seed=1)


def place(game, side, at):
    waiting = game.view(side).reserve(side).units[0]
    return act(game, side, Deploy(placements=(Placement(piece=waiting.id, at=at),)))


def test_a_long_game_comes_back_step_by_step_before_and_after_it_is_reopened(tmp_path):
    def fidget(game, times):
        return [act(game, "red", GoProne(pieces=[GUARDS], prone=not n % 2)) for n in range(times)]

    with new_game(tmp_path / "game.battle") as game:
        views = [game.view("red"), *fidget(game, 70)]
        for _ in range(40):
            views.pop()
            assert unnumbered(game.undo("red")) == unnumbered(views[-1])
        views += fidget(game, 40)
    with Game.open(tmp_path / "game.battle") as game:
        for earlier in reversed(views[:-1]):
            assert unnumbered(game.undo("red")) == unnumbered(earlier)


def test_steps_come_back_in_reverse_order_and_the_file_only_grows(tmp_path):
    with new_game(tmp_path / "game.battle") as game:
        views = [game.view("red"), act(game, "red", march(11))]
        act(game, "red.1", march(13))
        written = lines_of(game.path)
        for earlier in reversed(views):
            assert unnumbered(game.undo("red")) == unnumbered(earlier)
        with pytest.raises(Refused, match="nothing to take back"):
            game.undo("red")
        assert lines_of(game.path)[:-2] == written
        assert look(game.path) == game.view("umpire")


@pytest.mark.parametrize("action", [Spot(), VOLLEY, Reveal(counter="red-counter-A")], ids=repr)
def test_a_player_cannot_undo_past_a_die_or_a_revelation(action):
    game = new_game()
    act(game, "red", march(11))
    act(game, "red", action)
    while game.view("blue").prompt:
        play(game, 1)
    views = all_views(game)
    assert not views["red"].can_undo
    with pytest.raises(Refused):
        game.undo("red")
    assert all_views(game) == views


def test_what_was_done_since_a_die_can_be_taken_back():
    game = new_game()
    act(game, "red", Reveal(counter="red-counter-A"))
    act(game, "red", GoProne(pieces=(GUARDS,)))
    assert not game.undo("red").piece(GUARDS).prone
    with pytest.raises(Refused, match="a die was rolled or something was revealed"):
        game.undo("red")


def test_typed_dice_are_a_barrier_too():
    game = new_game(dice="typed")
    assert not act(game, "red", Spot()).can_undo
    assert not act(game, "red", Roll(faces=(1,))).can_undo


@pytest.mark.parametrize("seat", ["blue", "blue.1", "table"])
def test_nobody_takes_back_another_sides_step(seat):
    game = new_game()
    act(game, "red", march(11))
    with pytest.raises(Refused, match="nothing to take back"):
        game.undo(seat)
    assert game.view("red").piece(GUARDS).centre == (11, 6)


def test_a_turn_that_has_been_passed_on_stays_passed():
    game = deploying(counters=False)
    for side in ("red", "blue"):
        act(game, side, FinishDeploying())
    act(game, "red", EndTurn())
    assert [game.view(seat).can_undo for seat in ("red", "blue", "umpire")] == [False, False, True]


def test_sides_that_deploy_at_once_each_undo_their_own():
    game = deploying()
    quoted = game.view("blue").number
    place(game, "red", (5, 3))
    assert game.view("blue").number == quoted
    place(game, "blue", (5, 21))
    place(game, "red", (15, 3))
    place(game, "blue", (15, 21))
    blues = game.view("blue")
    assert [counter.centre for counter in game.undo("red").counters] == [(5, 3)]
    assert len(game.undo("red").reserve("red").units) == 2
    assert game.view("blue") == blues
    assert [counter.centre for counter in game.undo("blue").counters] == [(5, 21)]


def test_the_last_to_deploy_cannot_see_the_enemy_and_think_again():
    game = deploying(counters=False)
    for side, y in (("blue", 21), ("red", 3)):
        place(game, side, (5, y))
        place(game, side, (15, y))
        view = act(game, side, FinishDeploying())
    assert (len(view.units), view.prompt.side, view.can_undo) == (4, "red", False)


@pytest.mark.parametrize("seed", range(4))
def test_the_umpire_undoes_in_public_and_the_same_action_meets_the_same_dice(tmp_path, seed):
    path = tmp_path / "game.battle"
    with new_game(path, seed=seed) as game:
        before = game.view("table")
        after = act(game, "red", VOLLEY)
        game.undo("umpire")
        rewound = game.view("table")
    assert rewound.pieces == before.pieces
    gone = after.log[len(before.log)].text
    assert [line.text for line in rewound.log[len(before.log) :]] == [
        f"The umpire took back the last action. It was: {gone}"
    ]
    with Game.open(path) as game:
        again = act(game, "red", VOLLEY)
    assert again.pieces == after.pieces
    assert again.log[len(rewound.log) :] == after.log[len(before.log) :]
    assert any(line.dice for line in after.log)


@pytest.mark.parametrize("answers", range(4))
def test_the_umpire_takes_back_a_whole_action_however_far_it_has_got(answers):
    game = new_game(dice="typed")
    act(game, "red", FinishMoving())
    before = act(game, "red", Roll(faces=(1,)))
    act(game, "red", VOLLEY)
    for faces in [(6, 6, 6), (1, 6, 6), (1,)][:answers]:
        act(game, "umpire", Roll(faces=faces))
    game.undo("umpire")
    assert (game.view("red").pieces, game.view("red").prompt) == (before.pieces, before.prompt)


def test_the_umpire_can_go_back_to_the_start_and_no_further():
    game = new_game()
    start = game.view("umpire")
    play(game, 8)
    for _ in range(8):
        view = game.undo("umpire")
    assert (view.pieces, view.turn, view.can_undo) == (start.pieces, start.turn, False)
    with pytest.raises(Refused, match="nothing to take back"):
        game.undo("umpire")


def test_a_doubled_stale_or_invented_number_is_refused():
    game = new_game()
    first = game.view("red").number
    second = game.act("red", march(11), first).number
    third = game.undo("red").number
    views = all_views(game)
    for number in (first, second, third + 1, -1):
        with pytest.raises(StaleAction):
            game.act("red", march(12), number)
    assert all_views(game) == views
    assert game.act("red", march(12), third).piece(GUARDS).centre == (12, 6)


def test_an_unknown_seat_or_a_thing_that_is_no_action_is_an_error():
    game = new_game()
    for attempt in (game.view, game.undo, lambda seat: game.act(seat, Spot(), 1)):
        with pytest.raises(UnknownSeat, match="This game has table, umpire, red, blue"):
            attempt("red.2")
    with pytest.raises(TypeError):
        game.act("red", Spot, 1)


def test_a_seed_is_random_unless_given_and_is_in_no_view(tmp_path):
    seeds = []
    for number, given in enumerate((None, None, 918273645, 0)):
        with Game.new(scenario(), seed=given, save=tmp_path / f"{number}.battle") as game:
            seeds.append(json.loads(lines_of(game.path)[0])["seed"])
            play(game, 4)
            shown = json.dumps([all_of(view) for view in all_views(game).values()])
        assert "seed" not in shown
        assert given == 0 or str(seeds[-1]) not in shown
    assert seeds[0] != seeds[1] and seeds[2:] == [918273645, 0]


def test_the_seed_decides_the_dice():
    def dice(seed):
        return [line.dice for line in act(new_game(seed=seed), "red", VOLLEY).log]

    assert dice(5) == dice(5)
    assert len({str(dice(seed)) for seed in range(5)}) > 1


def test_dice_are_fair_and_streams_are_independent():
    pairs = Tally((seeded_die(7, "public", n), seeded_die(7, "secret:red", n)) for n in range(7200))
    assert set(pairs) == {(one, other) for one in range(1, 7) for other in range(1, 7)}
    # Chi-squared with 35 degrees of freedom passes 66.6 once in a thousand.
    assert sum((count - 200) ** 2 / 200 for count in pairs.values()) < 66.6
