"""What each level does on tables where the right thing to do is plain."""

import math

import pytest

from battlematrix import EndTurn, Fire, GoProne, Move, Spot
from battlematrix.bots.fighting.counter_guesses import beliefs_about
from tests.battle.kit import area, around, dummy, hidden, line, unit
from tests.bots.drill import Drill

FAR = unit("Far", (38, 38), weapon="none")
ROOTED = {"troops": {"artillery": {"fixed": 0}}}
"""Guns that cannot move, so that what they overlook is certain."""


def flag(at, points=3):
    return {"at": at, "points": points}


def target_of(drill):
    shot = drill.first_shot()
    return drill.view().piece(shot.target).name if isinstance(shot, Fire) else None


def test_rush_takes_the_shortest_way_to_the_nearest_objective():
    drill = Drill(
        [unit("Foot", (10, 5))], [FAR], level="rush", objectives=[flag((10, 25), 1), flag((35, 5), 9)]
    )
    drill.turn()
    assert drill["Foot"].centre == pytest.approx((10, 11), abs=0.1)


@pytest.mark.parametrize("level", ["rush", "regular", "veteran"])
def test_every_level_goes_round_by_the_bridge(level):
    river = [line("water", (0, 15), (40, 15), width=2), area("bridge", 24, 13, 28, 17)]
    drill = Drill(
        [unit("Foot", (10, 5))], [FAR], level=level, rounds=9, terrain=river, objectives=[flag((10, 25))]
    )
    drill.rounds(9)
    assert drill.view().score.scores[0].objectives == (0,)


@pytest.mark.parametrize("level", ["rush", "regular", "veteran"])
@pytest.mark.parametrize(
    ("matrices", "best"),
    [({}, "Open"), ({"hit": {"open": {"short": 7}, "cover": {"short": 2}}}, "Covered")],
)
def test_the_target_follows_the_matrices_in_force(level, matrices, best):
    blue = [unit("Open", (16, 14)), unit("Covered", (24, 14))]
    rules = {"matrices": matrices} if matrices else None
    drill = Drill(
        [unit("Foot", (20, 10))], blue, level=level, terrain=[around("crops", (24, 14))], rules=rules
    )
    assert target_of(drill) == best


@pytest.mark.parametrize("level", ["regular", "veteran"])
@pytest.mark.parametrize("cover_helps", [True, False])
def test_it_takes_cover_only_where_the_matrices_reward_it(level, cover_helps):
    deathtrap = {"duck": {"hard": dict.fromkeys(("short", "medium", "long"), 7)}}
    drill = Drill(
        [unit("Foot", (20, 10))],
        [unit("Guns", (20, 21), "artillery", stands=3)],
        level=level,
        terrain=[around("trench", (24, 10), 1.5)],
        rules=ROOTED | ({} if cover_helps else {"matrices": deathtrap}),
        objectives=[flag((22, 10))],
    )
    drill.turn()
    assert (drill.view().terrain.shelter(drill["Foot"].centre)[0] == "hard") == cover_helps


def test_the_veteran_waits_in_dead_ground():
    wall = line("high-wall", (22, 13), (28, 13))
    guns = unit("Guns", (20, 30), "artillery", stands=3)
    drill = Drill(
        [unit("Foot", (20, 10), weapon="musket")],
        [guns],
        terrain=[wall],
        rules=ROOTED,
        objectives=[flag((23, 10))],
    )
    sees = lambda: drill.view().terrain.visible([drill["Guns"].centre], [drill["Foot"].centre])[0]  # noqa: E731
    assert sees()
    drill.turn()
    assert not sees()


@pytest.mark.parametrize(("level", "prone"), [("veteran", True), ("regular", False)])
def test_only_the_veteran_lies_down_and_its_dummies_do_too(level, prone):
    posts = [(10, 10), (30, 10)]
    drill = Drill(
        [hidden("Foot", posts[0], stands=3), dummy(posts[1])],
        [unit("Far", (20, 39), weapon="none")],
        level=level,
        terrain=[around("trench", post, 1.5) for post in posts],
        objectives=[flag(post) for post in posts],
    )
    drill.rounds(2)
    assert [each.known.prone for each in drill.view().counters] == [prone, prone]
    assert any(isinstance(each, GoProne) for each in drill.done) == prone


@pytest.mark.parametrize(
    ("level", "apart", "rounds", "fires"),
    [("veteran", 20, 6, False), ("veteran", 5, 6, True), ("veteran", 20, 1, True), ("regular", 20, 6, True)],
)
def test_troops_in_ambush_hold_their_fire_until_it_pays_or_time_runs_out(level, apart, rounds, fires):
    """At long range into cover a rifle kills one time in 36, and invites a spotting roll."""
    at = (20, 10 + apart)
    drill = Drill(
        [hidden("Foot", (20, 10), stands=3)],
        [unit("Blue", at, stands=3)],
        level=level,
        rounds=rounds,
        first="blue",
        terrain=[around("crops", at, 3), around("crops", (20, 10))],
    )
    while drill.view().turn.side == "blue":
        drill.step()
    assert isinstance(drill.first_shot(), Fire if fires else EndTurn)


def test_the_veteran_gathers_its_fire_on_a_unit_that_is_already_hurt():
    red = [unit("Foot", (20, 10), stands=2), unit("Gun", (20, 3), "artillery")]
    for hurt, other, side in ((15, 25, "West"), (25, 15, "East")):
        blue = [unit(side, (hurt, 17), stands=3), unit("Fresh", (other, 17), stands=3)]
        drill = Drill(red, blue, rules={"morale": False})
        drill.fire("Gun", side)
        drill.roll(6, 1)
        drill.roll(1)
        drill.settle(6)
        assert len(drill[side].stands) == 2
        assert drill.choice().target == drill[side].id


def test_the_veteran_shoots_those_who_hold_an_objective_before_an_easier_mark():
    blue = [unit("Holders", (14, 16)), unit("Idlers", (23, 14))]
    chosen = [
        target_of(
            Drill([unit("Foot", (20, 10))], blue, level=level, rounds=1, objectives=[flag((13, 18), 5)])
        )
        for level in ("veteran", "regular")
    ]
    assert chosen == ["Holders", "Idlers"]


def test_the_veteran_passes_up_a_prize_that_the_clock_will_not_allow():
    flags = [flag((4, 5), 1), flag((36, 5), 9)]
    for rounds, held in ((1, 0), (5, 1)):
        drill = Drill(
            [unit("Foot", (13, 5))], [unit("Far", (2, 38), weapon="none")], rounds=rounds, objectives=flags
        )
        drill.rounds(rounds)
        assert drill.view().score.scores[0].objectives == (held,)


@pytest.mark.parametrize(("level", "sees"), [("veteran", True), ("regular", False)])
def test_the_veteran_scouts_round_what_hides_a_counter(level, sees):
    """The scout is unarmed, so a look is all that it can gain."""
    ground = [line("high-wall", (14, 14), (21, 14)), area("trench", 15, 7, 25, 12)]
    red, blue = [unit("Scout", (19, 10), weapon="none")], [dummy((19, 23)), FAR]
    drill = Drill(red, blue, level=level, terrain=ground, objectives=[flag((21, 10))])
    drill.turn()
    assert drill.view().terrain.visible([drill["Scout"].centre], [(19, 23)])[0] == sees


def test_the_veteran_looks_before_it_moves_only_with_a_fair_chance():
    firsts = [
        Drill([unit("Foot", (20, 5))], [dummy((20, y)), FAR], objectives=[flag((20, 20))]).choice()
        for y in (10, 36)
    ]
    assert [type(each) for each in firsts] == [Spot, Move]


def test_a_dummy_marches_as_the_troops_do():
    ends = []
    for real, false in (((8, 4), (32, 4)), ((32, 4), (8, 4))):
        drill = Drill(
            [hidden("Foot", real, stands=3), dummy(false)],
            [unit("Far", (20, 39), weapon="none")],
            objectives=[flag((20, 22))],
        )
        drill.turn()
        ends.append(sorted(each.centre for each in drill.view("table").counters))
    assert ends[0] == ends[1]
    assert all(math.dist(end, (20, 22)) < math.dist((8, 4), (20, 22)) - 4 for end in ends[0])


def test_a_stance_changes_which_objective_it_makes_for():
    ends = {}
    for stance in ("attack", "delay"):
        red = {"stance": stance, "units": [unit("Foot", (20, 16), stands=3)]}
        drill = Drill(red, [FAR], objectives=[flag((20, 4), 3), flag((20, 26), 4)])
        drill.rounds(6)
        ends[stance] = drill.view().score.scores[0].objectives
    assert ends == {"attack": (1,), "delay": (0,)}


def beliefs(drill):
    view = drill.view("red")
    return {view.piece(key).centre: each.real for key, each in beliefs_about(view, "blue").items()}


def test_a_hidden_volley_is_laid_at_the_door_of_those_that_could_see():
    blue = [hidden("Snipers", (10, 20)), dummy((30, 20))]
    drill = Drill(
        [unit("Foot", (20, 10))], blue, first="blue", terrain=[line("high-wall", (22, 15), (30, 15))]
    )
    before = beliefs(drill)
    drill.fire("Snipers", "Foot")
    drill.settle()
    after = beliefs(drill)
    assert before[10, 20] == before[30, 20] == after[30, 20] < 0.5
    assert after[10, 20] > 0.9


def test_a_counter_that_outruns_infantry_is_doubted():
    blue = [dummy((10, 30)), dummy((30, 30)), hidden("Horse", (20, 38), "cavalry")]
    drill = Drill([unit("Foot", (20, 2))], blue, first="blue")
    drill.move((10, 30), (10, 22.5))
    drill.move((30, 30), (30, 25))
    assert beliefs(drill)[10, 22.5] < beliefs(drill)[30, 25]


@pytest.mark.parametrize("level", ["regular", "veteran"])
def test_an_objective_behind_a_high_wall_is_not_taken_for_held(level):
    wall = line("high-wall", (20, 0), (20, 12))
    drill = Drill(
        [unit("Foot", (21.5, 10))], [FAR], level=level, rounds=1, terrain=[wall], objectives=[flag((19, 10))]
    )
    drill.rounds()
    assert drill.view().score.scores[0].objectives == (0,)
