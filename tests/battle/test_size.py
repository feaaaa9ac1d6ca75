"""The size of an argument: its four properties over random claims, and the tricks that it must not fall for."""

from random import Random

import pytest

from battlematrix import Argue, Effect, Judge, Played, Refused, Target
from battlematrix.arguments.strength_ladder import steps_of
from battlematrix.battle.arguing.cases import checked_effects, weigh
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.arguing.size import size_of
from battlematrix.battle.arguing.smaller_claims import smaller_claim
from battlematrix.battle.effects import kind_of
from battlematrix.battle.previews.argument_descriptions import about_shortfalls
from battlematrix.bots.random_arguments import made_up
from tests.battle.debate import Debate, small_pack
from tests.battle.kit import HOME, NEAR, RESERVE, around, dummy, hidden, unit
from tests.effects.arguing import box

FLAGS = [{"name": "Mill", "at": (20, 17), "points": 3}, {"name": "Ford", "at": (40, 12), "points": 3}]
COUNTERS = (hidden("Guns", (40, 15), "artillery"), dummy((46, 22)))
SEEDS = range(4)


def battle(counters=COUNTERS, rounds=6, **keys):
    red = [unit("Foot", HOME, stands=4), unit("Gun", (26, 8), "artillery"), hidden("Scouts", (34, 8))]
    blue = [unit("Picket", NEAR, stands=4), unit("Supports", (25, 18), stands=2), RESERVE, *counters]
    terrain = [around("crops", (25, 18), 2)]
    return Debate("battle-matrix-cards", red, blue, objectives=FLAGS, rounds=rounds, terrain=terrain, **keys)


def last_call(**keys):
    table = battle(rounds=1, **keys)
    table.end_turn()
    table.end_turn()
    assert table.prompt.task == "last-call"
    return table


def random_effects(view, seed, number):
    chance, found = Random(seed), []
    while len(found) < number:
        try:
            effect = made_up(chance, view, "red").effects[0]
        except Refused:
            continue
        effect = effect.but(
            lasts=chance.choice([effect.lasts, None, 1, 3]), by=effect.by * chance.choice([1, 1, 2, -1])
        )
        if effect.subject == "troops":
            wide = [
                Target(side="blue"),
                Target(side="red"),
                Target(type="infantry"),
                Target(area=box((24, 20))),
            ]
            effect = effect.but(target=chance.choice([effect.target, effect.target, *wide]))
        try:
            found += checked_effects(view, "red", [effect], False)
        except Refused:
            continue
    return found


def size(table, *effects):
    return size_of(Forecast(table.view("red.1"), "red", wary=True), effects).stands


def advice(table, *effects, **keys):
    return weigh(table.view("red.1"), "red.1", Argue(effects=effects, **keys)).advice


@pytest.mark.parametrize("make", [battle, last_call])
@pytest.mark.parametrize("seed", SEEDS)
def test_adding_an_effect_never_makes_it_cheaper(make, seed):
    table, chance = make(), Random(seed)
    pool = random_effects(table.view("red.1"), seed, 25)
    for _ in range(25):
        claim = chance.choices(pool, k=chance.randint(1, 4))
        more = list(claim)
        more.insert(chance.randint(0, len(claim)), chance.choice([*pool, *claim * 5]))
        before, after = advice(table, *claim), advice(table, *more)
        assert after.size.stands >= before.size.stands, more
        assert not before.size.stands or steps_of(after.strength) <= steps_of(before.strength), more


@pytest.mark.parametrize("seed", SEEDS)
def test_the_plain_measure_is_a_floor(seed):
    """A tenth of a stand for each stand, point and turn, although nobody is in range."""
    chance = Random(seed)
    stands, points, turns = chance.randint(1, 6), chance.randint(1, 3), chance.randint(1, 4)
    table = Debate(
        "battle-matrix-cards", [unit("Foot", HOME)], [unit("Far", (50, 75), stands=stands)], rounds=6
    )
    assert size(table, table.on("Far", by=-points, lasts=turns)) >= round(stands * points * turns / 10, 6)
    assert size(table, table.on("Far", "forbid", "shoot", lasts=turns)) >= stands * turns / 4
    assert size(table, table.on("Far", "strength", "all")) >= stands


@pytest.mark.parametrize("make", [battle, last_call])
@pytest.mark.parametrize("seed", SEEDS)
def test_the_same_claim_has_the_same_size_however_it_is_put(make, seed):
    table = make(umpired=True)
    view = table.view("red.1")
    blue = [piece.id for piece in view.enemies("red")]
    for effect in random_effects(view, seed, 25):
        assert advice(table, effect, secret=True) == advice(table, effect)
        if effect.subject != "troops":
            continue
        whole = pytest.approx(size(table, effect.but(target=Target(side="blue"))))
        assert size(table, effect.but(target=Target(pieces=tuple(blue)))) == whole
        assert size(table, *(effect.but(target=Target(pieces=(each,))) for each in blue)) == whole
        if kind_of(effect).adds_up(effect):
            assert size(table, effect, effect, effect) == pytest.approx(
                size(table, effect.but(by=3 * effect.by))
            )


def test_a_ready_made_argument_costs_what_its_effects_do():
    table = battle()
    view = table.view("red.1")
    for key, about in ("pin-down", "Picket"), ("fall-back", "Picket"), ("dig-in", "Foot"), ("fog", "Foot"):
        case = weigh(view, "red.1", Argue(ready_made=key, about=table[about].id))
        assert case.advice == advice(table, *case.effects) and case.advice.size.stands > 0


@pytest.mark.parametrize("key", ["fog", "smoke", "dig-in", "low-ammunition", "pin-down", "fall-back"])
def test_a_ready_made_argument_is_not_stupid_against_a_dozen_counters(key):
    table = battle([dummy((4 + 4 * n, 24)) for n in range(12)], rounds=10)
    about = table["Foot" if key == "dig-in" else "Picket"].id
    case = weigh(table.view("red.1"), "red.1", Argue(ready_made=key, about=about, at=(20, 12)))
    assert case.advice.strength != "stupid"


def test_losing_all_sight_costs_what_a_ban_on_shooting_does():
    table = battle()
    blind, ban = table.on("Reserve", "limit", "sight", by=0), table.on("Reserve", "forbid", "shoot")
    assert size(table, blind) == size(table, ban) > 0


def test_a_march_and_a_push_of_one_piece_cost_their_inches_together():
    table = battle()
    march, push = table.on("Foot", "displace", "", at=(20, 7)), table.on("Foot", "displace", "", by=4)
    assert size(table, march, push) == size(table, push, march) >= 7 * 4 * 0.025 - 1e-9
    assert advice(table, march, push).strength == "stupid" != advice(table, push).strength


def test_a_whole_unit_costs_what_its_stands_do():
    table = battle()
    one_by_one = [table.on("Picket", "strength", "stands", by=-1)] * 4
    assert size(table, table.on("Picket", "strength", "all")) == size(table, *one_by_one)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("side", ["red", "blue"])
def test_the_size_tells_no_secret(seed, side):
    """Neither of the enemy's counters, nor of the maker's own."""
    twins = [
        battle([hidden("Guns", (40, 15), "artillery"), dummy((46, 22))]),
        battle([dummy((40, 15)), hidden("Horse", (46, 22), "cavalry", stands=6)]),
    ]
    views = [table.view(f"{side}.1") for table in twins]
    spawns = [Effect(kind="spawn", what=each, by=1, at=(44, 20)) for each in ("artillery", "cavalry")]
    for effect in [*random_effects(twins[0].view("red.1"), seed, 30), *spawns]:
        cases = [weigh(view, f"{side}.1", Argue(effects=[effect])) for view in views]
        assert cases[0] == cases[1]
        assert about_shortfalls(views[0], cases[0]) == about_shortfalls(views[1], cases[1])


def test_an_objective_costs_its_points_at_the_last_call_however_short_the_push():
    table = last_call()
    assert size(table, table.on("Picket", "displace", "", by=3)) >= 3
    assert size(table, Effect(kind="spawn", what="infantry", by=1, at=(39, 10))) >= 3
    assert size(table, Effect(kind="terrain", what="water", lasts=1, target=Target(area=box((20, 16))))) >= 3


def test_an_area_that_the_enemy_has_yet_to_enter_is_not_free():
    table = battle()
    assert size(table, Effect(kind="forbid", what="shoot", lasts=2, target=Target(area=box((15, 21))))) >= 2


def test_what_an_earlier_effect_makes_sure_is_paid_for():
    table = battle()
    surrender = table.on("Supports", "strength", "all", only_if_disordered=True)
    assert size(table, table.on("Supports", "status", "disordered"), surrender) >= 2.5
    pit = Effect(kind="strength", what="all", target=Target(area=box((25, 23), 1)))
    assert size(table, table.on("Supports", "displace", "", by=5), pit) >= 2


def test_an_effect_on_nobodys_side_pays_for_the_rest_of_the_round_too():
    """Blue's turn is still to come, so one whole round more is two of its turns."""
    table = Debate("battle-matrix-cards", [unit("Horse", HOME, "cavalry")], [unit("Far", (50, 75), stands=4)])
    ban = Effect(kind="forbid", what="shoot", lasts=1, target=Target(type="infantry"))
    assert size(table, ban) == size(table, table.on("Far", "forbid", "shoot", lasts=2)) == 2


def test_closed_ground_under_the_far_end_of_a_unit_pays_for_its_objective():
    line = [unit("Line", (27, 17), stands=8)]
    table = Debate("battle-matrix-cards", [unit("Foot", (5, 5))], line, objectives=FLAGS[:1], rounds=1)
    table.end_turn()
    table.end_turn()
    assert size(table, Effect(kind="terrain", what="water", target=Target(area=box((32, 17), 1)))) >= 3


def test_a_success_helps_the_next_claim_only_if_that_is_about_the_same_troops():
    table = battle(rules={"card_need": 2, "size_counts_twice": False})
    table.win("blue", effects=[table.on("Picket", by=1, lasts=3)])
    for name, steps in ("Picket", 1), ("Reserve", 0):
        given = advice(table, table.on(name, "strength", "stands", by=-1), cites=1)
        assert sum(step.by for step in given.steps if "cites" in step.why) == steps


@pytest.mark.parametrize(("stands", "strength"), [(5, "weak"), (6, "stupid"), (11, "stupid")])
def test_citing_a_note_does_not_rescue_a_stupid_claim(stands, strength):
    table = battle(rules={"card_need": 2, "size_counts_twice": False})
    table.win("blue", effects=[Effect(kind="note", value="It is hot")])
    more = Effect(kind="spawn", what="infantry", by=stands, at=(5, 2))
    assert advice(table, more, cites=1).strength == strength


def test_a_new_dummy_arrives_within_a_march_as_troops_do():
    table = battle()
    assert not advice(table, Effect(kind="spawn", what="dummy", at=(22, 6))).size.stupid
    assert advice(table, Effect(kind="spawn", what="dummy", at=(5, 34))).strength == "stupid"


def test_the_smaller_claim_is_the_largest_that_is_weak():
    many = Effect(kind="spawn", what="infantry", by=11, at=(5, 2))
    (fewer,) = smaller_claim(Forecast(battle().view("red.1"), "red", wary=True), [many], None)
    assert fewer.by == 2


def test_cancelling_costs_what_the_effect_would():
    table = battle(rules={"card_need": 2, "size_counts_twice": False})
    table.win("blue", effects=[table.on("Foot", "forbid", "shoot", lasts=3)])
    assert size(table, Effect(kind="cancel", what=table.view().effects[0].id)) >= 4 * 2 / 4


STUPID = {
    "aircraft": lambda t: [Effect(kind="spawn", what="aircraft", by=1, at=(20, 5))],
    "a new weapon": lambda t: [Effect(kind="spawn", what="infantry", weapon="machine-gun", by=1, at=(20, 5))],
    "behind the lines": lambda t: [Effect(kind="spawn", what="infantry", by=1, at=(5, 70))],
    "a long push": lambda t: [t.on("Reserve", "displace", "", by=7)],
    "two short pushes": lambda t: [t.on("Reserve", "displace", "", by=4)] * 2,
    "two extra moves": lambda t: [t.on("Gun", "grant", "move", lasts=1)] * 2,
    "the score": lambda t: [Effect(kind="rule", what="points_per_stand", value="2", lasts=1)],
    "the prices": lambda t: [Effect(kind="rule", what="adviser.average_size", value="2", lasts=1)],
    "six bonuses": lambda t: [t.on("Gun", by=1)] * 3 + [t.on("Gun", "grant", "shoot", lasts=1)] * 3,
    "a silenced army": lambda t: [
        Effect(kind="forbid", what=w, lasts=1, target=Target(side="blue")) for w in ("move", "shoot", "spot")
    ],
}


@pytest.mark.parametrize("name", STUPID)
def test_what_is_stupid_is_refused_in_secret_and_may_be_in_the_open(name):
    table = battle()
    effects = STUPID[name](table)
    assert advice(table, *effects).strength == "stupid"
    with table.refused("weak or better"):
        table.act("red.1", Argue(effects=effects, secret=True))
    table.act("red.1", Argue(effects=effects))
    assert table.asked == [("blue.1", "judge")]
    table.act("blue.1", Judge(refuse=True))
    assert not table.view().arguments


def test_troops_of_a_kind_that_has_been_lost_may_come_again():
    table = battle(rules={"card_need": 2, "size_counts_twice": False})
    table.win("blue", effects=[table.on("Gun", "strength", "all")])
    assert not advice(table, Effect(kind="spawn", what="artillery", by=1, at=(20, 5))).size.stupid


@pytest.mark.parametrize("name", ["a long push", "six bonuses", "a silenced army", "aircraft"])
def test_a_smaller_claim_is_offered_that_cannot_be_refused(name):
    table = battle()
    claim = smaller_claim(Forecast(table.view("red.1"), "red", wary=True), STUPID[name](table), None)
    table.act("red.1", Argue(effects=claim))
    assert table.prompt.task == "roll"


@pytest.mark.parametrize(("guns", "found"), [([(40, 15), (46, 30)], 1), ([], 0)])
def test_asking_for_a_kind_of_troops_turns_over_the_nearest_counter_that_holds_any(guns, found):
    counters = [hidden(f"Guns {n}", at, "artillery") for n, at in enumerate(guns)]
    table = battle([*counters, hidden("Foot too", (36, 13))])
    table.win("red", effects=[Effect(kind="visibility", what="revealed", target=Target(type="artillery"))])
    names = [each.name for each in table.view("table").units if each.side == "blue"]
    assert [name for name in names if "Guns" in name or "too" in name] == ["Guns 0"] * found
    assert ("No counter that was searched holds artillery" in table.told()) == (not found)


def test_its_maker_is_told_what_it_would_not_do():
    table = battle()
    view = table.view("red.1")
    case = weigh(view, "red.1", Argue(effects=[table.on("Foot", "strength", "stands", by=1)]))
    assert [each.text for each in about_shortfalls(view, case)] == ["It would not change Foot."]


@pytest.mark.parametrize(("switch", "cards"), [(True, 1), (False, 3)])
def test_after_the_first_hand_one_card_is_drawn_a_round(switch, cards):
    table = battle(rules={"one_card_a_round": switch})
    assert len(table.hand()) == 3
    table.win("red", cards=[Played(card=card) for card in table.hand()])
    table.next_round()
    assert (len(table.hand()), len(table.hand("blue.1"))) == (cards, 3)


@pytest.mark.parametrize(
    ("switch", "whats", "point"), [(True, ["hit"], 1), (True, ["hit", "move"], 0), (False, ["hit"], 0)]
)
def test_a_card_that_suits_the_whole_claim_adds_a_point(switch, whats, point):
    pack = small_pack(20)
    pack["cards"]["wild-card"]["suits"] = ["fire"]
    table = battle(rules=pack | {"cards_suit": switch, "card_rating": "none"})
    table.put(
        "red", effects=[table.on("Picket", what=each) for each in whats], cards=[Played(card="wild-card")]
    )
    assert table.prompt.each == (5 - 1 - point,)


def offered(table, *effects):
    return smaller_claim(Forecast(table.view("red.1"), "red", wary=True), effects, None)


FOG = Effect(kind="limit", what="sight", by=3, lasts=1)


def test_nobodys_cover_counts_against_the_weather():
    table = battle()
    assert [step.why for step in advice(table, FOG).steps] in ([], ["Its size"])
    assert "Supports: in cover" in [
        step.why for step in advice(table, FOG.but(target=Target(side="blue"))).steps
    ]


def test_the_smaller_claim_for_fog_is_a_thinner_fog_for_everyone():
    (thinner,) = offered(battle(rules={"adviser": {"average_size": 0.5}}), FOG)
    assert thinner.by > FOG.by and thinner.target == Target()


def test_the_smaller_claim_for_a_long_wall_is_a_shorter_one():
    table, wall = battle(), Effect(kind="terrain", what="high-wall", line=((2, 16), (58, 16)))
    (shorter,) = offered(table, wall)
    assert advice(table, wall).may_be_stopped and not advice(table, shorter).may_be_stopped
    assert 2 < shorter.line[0][0] < shorter.line[1][0] < 58


def test_a_trench_costs_no_more_in_a_long_battle():
    sizes = [
        weigh(table.view("red.1"), "red.1", Argue(ready_made="dig-in", about=table["Gun"].id)).advice.size
        for table in (battle(rounds=4), battle(rounds=20))
    ]
    assert sizes[0].prices[0].plain == sizes[1].prices[0].plain


def test_a_whole_unit_costs_double_until_it_is_disordered():
    table = battle()
    removal = table.on("Supports", "strength", "all")
    assert advice(table, removal).size.prices[0].plain == 2 * 2
    table.win("blue", effects=[table.on("Supports", "status", "disordered")])
    assert advice(table, removal).size.prices[0].plain == 2


def test_nothing_helps_a_claim_whose_size_is_stupid():
    table = battle()
    found = advice(
        table, table.on("Picket", "forbid", "shoot", lasts=6), table.on("Picket", "forbid", "move")
    )
    assert found.size.stands >= 6 and [step.why for step in found.steps] == ["Its size"]
