"""The twin test over random play, and proof that it notices a leak."""

from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

import pytest

from battlematrix import Argue, Fire, Refused
from battlematrix.battle import view_builder
from battlematrix.battle.effects import strength
from battlematrix.battle.pieces import Counter, lies_down
from battlematrix.battle.rules import arguing, common, dice, target_rolls
from battlematrix.battle.rules.rulebook import BattleRules
from battlematrix.bots.random_bot import RandomBot
from battlematrix.engine.match import Match
from tests.doors import Game, all_of
from tests.floors import unreached
from tests.play.random_games import RandomGame
from tests.play.twin_tables import tables_for_one_hand, tables_with_reserves, twin_tables
from tests.play.twins import Leak, Twins, check_alike, twin_steps

SEEDS = range(23)
HAND_SEEDS = (0, 1, 2, 3, 4)


def compare(seed, tables=twin_tables):
    twins = Twins(seed, tables)
    for _ in twins.steps():
        check_alike(twins.games, twins.keeper)
        twins.tally["steps compared"] += 1
    return twins.tally


compared = cache(compare)


@pytest.mark.parametrize("seed", SEEDS)
def test_nobody_can_tell_the_twins_apart(seed):
    assert compared(seed)["steps compared"] > 1


def test_the_twins_are_played_deep():
    floors = {
        "steps compared": 1000,
        "refusals": 800,
        "private steps": 200,
        "spotting rolls": 100,
        "calls for dice": 100,
        "moves of differing counters": 25,
        "volleys at differing counters": 25,
        "hidden volleys": 25,
        "counters turned over alike": 25,
        "undos": 15,
        "hidden losses": 3,
        "steps with differing hands": 500,
        "differing discards": 4,
        "differing cards refused": 1,
        "differing cards withdrawn": 3,
        "differing secret arguments": 10,
        "differing secret outcomes": 3,
        "steps with differing private effects": 150,
        "private effects that ended": 2,
        "effects on differing counters": 10,
        "losses argued on differing counters": 3,
    }
    assert unreached(floors, compared, SEEDS) == {}


def test_reserves_and_secret_objectives_show_nothing_until_their_time():
    floors = {"steps compared": 150, "refusals": 100, "spotting rolls": 10, "undos": 2}
    assert unreached(floors, lambda seed: compare(seed, tables_with_reserves), (3, 5)) == {}


def test_not_even_team_mates_can_tell_two_hands_apart():
    floors = {"steps with differing hands": 100, "differing cards refused": 2, "differing cards withdrawn": 4}
    assert unreached(floors, lambda seed: compare(seed, tables_for_one_hand), HAND_SEEDS) == {}


def test_twin_steps_gives_games_that_differ_and_json_that_does_not():
    steps = 0
    for one, other, onlooker in twin_steps(0):
        assert all_of(one.view(onlooker)) == all_of(other.view(onlooker))
        assert one.view("umpire") != other.view("umpire")
        steps += 1
    assert steps > 20


def posture_shows(patch):
    face_down = Counter.face_down
    patch.setattr(Counter, "face_down", lambda c: replace(face_down(c), moving=c.moving or lies_down(c)))


def counters_lie_face_up(patch):
    patch.setattr(Counter, "face_down", lambda counter: counter)


def real_counters_come_first(patch):
    view = Game.view

    def leaky(game, seat):
        real = {counter.id for counter in view(game, "umpire").counters if counter.units}
        seen = view(game, seat)
        return replace(seen, counters=tuple(sorted(seen.counters, key=lambda c: c.id not in real)))

    patch.setattr(Game, "view", leaky)


def private_steps_are_counted(patch):
    patch.setattr(BattleRules, "witnesses", lambda rules, before, after, seat: rules.seats(after))


def hidden_ducking_is_announced(patch):
    patch.setattr(target_rolls, "audience_of", lambda piece: "table")


def secret_dice_come_from_the_public_stream(patch):
    chance = dice.Chance
    patch.setattr(dice, "Chance", lambda stream, *more: chance("public", *more))


def a_dummy_cannot_be_shot_at(patch):
    act = Game.act

    def leaky(game, seat, action, number):
        target = isinstance(action, Fire) and game.view("umpire").find(action.target)
        if getattr(target, "units", None) == ():
            raise Refused("There is nothing there.")
        return act(game, seat, action, number)

    patch.setattr(Game, "act", leaky)


def undo_trips_over_private_steps(patch):
    can_undo = Match.can_undo
    patch.setattr(
        Match, "can_undo", lambda match, seat: can_undo(match, seat) and seat in match.steps[-1].seen_by
    )


def bots_share_a_stream(patch):
    bot, choose = RandomBot(Random(0)), RandomBot.choose
    patch.setattr(RandomBot, "choose", lambda _, view: choose(bot, view))


def hands_are_open(patch):
    patch.setattr(view_builder, "_may_see_hand", lambda battle, seat, player: True)


def team_mates_share_hands(patch):
    patch.setattr(
        view_builder, "_may_see_hand", lambda _, seat, player: seat in ("umpire", player, player[:-2])
    )


def the_need_shows_before_the_roll(patch):
    case_for = view_builder._case_for
    patch.setattr(
        view_builder,
        "_case_for",
        lambda b, seat, case: (seen := case_for(b, seat, case)) and replace(seen, need=case.need),
    )


def cards_show_when_an_argument_is_dropped(patch):
    hear = arguing.hear

    def leaky(battle, case, *more):
        if (heard := (yield from hear(battle, case, *more))) is None:
            yield common.tell("table", f"It had {case.cards}.")
        return heard

    patch.setattr(arguing, "hear", leaky)


def _name_the_battle_after(patch, secret):
    view = Game.view
    patch.setattr(
        Game, "view", lambda game, seat: replace(view(game, seat), name=secret(view(game, "umpire")))
    )


def reserves_are_named(patch):
    _name_the_battle_after(patch, lambda truth: str(truth.reserves))


def private_effects_are_counted(patch):
    _name_the_battle_after(patch, lambda truth: f"{len(truth.effects)} effects")


def secret_outcomes_are_counted(patch):
    _name_the_battle_after(patch, lambda truth: f"{sum(a.won for a in truth.arguments)} won")


def secret_arguments_are_read_out(patch):
    patch.setattr(arguing, "_audience", lambda case: "table")


def argued_losses_under_a_counter_are_announced(patch):
    patch.setattr(strength, "audience_of", lambda piece: "table")


def a_dummy_cannot_be_argued_about(patch):
    act = Game.act

    def leaky(game, seat, action, number):
        aimed = (
            [piece for e in action.effects for piece in e.target.pieces] if isinstance(action, Argue) else []
        )
        if any(getattr(game.view("umpire").find(piece), "units", None) == () for piece in aimed):
            raise Refused("There is nobody there.")
        return act(game, seat, action, number)

    patch.setattr(Game, "act", leaky)


CHANCES_TO_LEAK = {
    posture_shows: "private steps",
    real_counters_come_first: "moves of differing counters",
    private_steps_are_counted: "private steps",
    hidden_ducking_is_announced: "hidden losses",
    secret_dice_come_from_the_public_stream: "hidden volleys",
    a_dummy_cannot_be_shot_at: "volleys at differing counters",
    undo_trips_over_private_steps: "private steps",
    bots_share_a_stream: "public steps",
    hands_are_open: "steps with differing hands",
    private_effects_are_counted: "differing secret outcomes",
    secret_outcomes_are_counted: "differing secret outcomes",
    secret_arguments_are_read_out: "differing secret arguments",
    argued_losses_under_a_counter_are_announced: "losses argued on differing counters",
    a_dummy_cannot_be_argued_about: "effects on differing counters",
}


@pytest.mark.parametrize("leak", CHANCES_TO_LEAK)
def test_a_deliberate_leak_is_caught(leak, monkeypatch):
    # These pass without the leak. Those that give it most chances go first, which saves time.
    seeds = sorted(SEEDS, key=lambda s: -compared(s)[CHANCES_TO_LEAK[leak]] / compared(s)["steps compared"])
    seeds = [5, *seeds] if leak is undo_trips_over_private_steps else seeds
    leak(monkeypatch)
    with pytest.raises(Leak):
        for seed in seeds:
            compare(seed)


@pytest.mark.parametrize(
    "leak", [team_mates_share_hands, the_need_shows_before_the_roll, cards_show_when_an_argument_is_dropped]
)
def test_a_deliberate_leak_of_one_hand_is_caught(leak, monkeypatch):
    leak(monkeypatch)
    with pytest.raises(Leak):
        for seed in reversed(HAND_SEEDS):
            compare(seed, tables_for_one_hand)


@pytest.mark.parametrize("leak", [hands_are_open, counters_lie_face_up, reserves_are_named])
def test_a_leak_that_can_be_read_is_caught_without_a_twin(leak, monkeypatch):
    leak(monkeypatch)
    with pytest.raises(Leak):
        for seed in range(3, 40, 4):
            list(islice(RandomGame(seed).steps(), 30))
