"""Battles with random triggers end, undo and reopen, and secret ones tell nobody else anything until they fire."""

import math
from collections import Counter as Tally
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from battlematrix import Decree, Refused, When
from battlematrix.bots.levels import make_bot
from tests.doors import Game
from tests.play.random_games import all_views
from tests.play.random_tables import dice_mode, load, point, random_plan
from tests.play.twin_tables import twin_tables
from tests.play.twins import Twins, _Bookmark, check_alike
from tests.play.wild import Whim, wild_event

SEEDS = (3, 5, 10)


def outline(chance, plan, most=7):
    (x, y), turn = point(chance, tuple(plan["table"].values()), 1), chance.random()
    corners = [(chance.uniform(1, most), (n + turn) * math.tau / 4) for n in range(4)]
    return [
        [round(x + far * math.cos(angle), 1), round(y + far * math.sin(angle), 1)] for far, angle in corners
    ]


def random_trigger(chance, plan, number):
    sides = [side["id"] for side in plan["sides"]]
    unit = chance.choice([unit["name"] for side in plan["sides"] for unit in side.get("units", ())])
    features = [each["name"] for each in plan["terrain"] if "name" in each]
    whens = [{"round": chance.randint(1, plan["rounds"])}, {"after": chance.randint(0, 1)}, {"lost": unit}]
    whens += [{"revealed": unit}, *[{"enters": outline(chance, plan)}] * 4]
    whens += [{"enters": outline(chance, plan), "side": chance.choice(sides)}]
    whens += [{"enters": name} for name in features[:2]] + [{"holds": "Objective 1"}] * len(
        plan["objectives"]
    )
    at, lasts = point(chance, tuple(plan["table"].values())), chance.choice((None, 1, 2))
    effects = [
        {"kind": "attack", "by": chance.randint(1, 3), "area": chance.choice(([], outline(chance, plan)))},
        {"kind": "fire", "unit": unit},
        {"kind": "points", "by": 2, "side": sides[0]},
        {"kind": "displace", "by": chance.choice((-4, 4)), "lasts": lasts},
        {"kind": "spawn", "what": "infantry", "side": chance.choice(sides), "at": at, "lasts": lasts},
        {"kind": "visibility", "what": chance.choice(("hidden", "revealed")), "lasts": lasts},
        {"kind": "strength", "what": "stands", "by": -1, "unit": unit, "lasts": lasts},
        {"kind": "control", "what": chance.choice(sides), "unit": unit, "lasts": lasts},
        {"kind": "modify", "what": "move", "by": -1, "lasts": lasts},
        {"kind": "cancel", "what": "T0", "lasts": lasts},
        {"kind": "terrain", "what": "fire", "area": outline(chance, plan, 2), "by": 1, "lasts": lasts},
        *({"kind": "terrain", "feature": name, "by": -1, "drift": [2, 1]} for name in features[:1]),
    ]
    return {
        "name": f"T{number}",
        "when": chance.choice(whens),
        "effects": chance.sample(effects, chance.randint(1, 2)),
        "chance": chance.choice((None, None, 4)),
        "repeat": chance.random() < 0.5,
        "known_to": chance.choice((None, None, "umpire", *sides)),
    }


def plan_with_triggers(seed):
    chance, plan = Random(f"triggers/{seed}"), random_plan(seed)
    for side in plan["sides"]:
        side.setdefault("units", []).append({"name": f"{side['id']} guard", "type": "infantry", "stands": 3})
    for number, feature in enumerate(plan["terrain"]):
        feature["name"] = f"Place {number}"
    return plan | {"triggers": [random_trigger(chance, plan, number) for number in range(10)]}


def with_a_when(chance, view, action):
    whim = Whim(chance, view)
    whens = [When(after=0), When(after=1), When(round=view.round + 1), When(enters=whim.outline()), When()]
    whens += [When(enters="Place 0"), When(holds="Objective 1"), When(lost="red guard", side="red")]
    return action.but(when=chance.choice(whens), repeat=chance.random() < 0.4, chance=whim.sometimes(3, 9))


def next_step(chance, game, bots):
    """A seat, and an action that may be refused or a bot's that may not."""
    table, luck = game.view("table"), chance.random()
    if luck < 0.1:
        view = game.view("umpire")
        return "umpire", with_a_when(chance, view, Decree(effects=Whim(chance, view).effects())), True
    if luck < 0.25 and table.may_argue:
        view = game.view(chance.choice(table.may_argue))
        return view.seat, with_a_when(chance, view, wild_event(chance, view)), True
    prompt = chance.choice(table.asked)
    return prompt.player, bots[prompt.side].choose(game.view(prompt.player)), False


def position(game):
    return replace(game.view("umpire"), number=0, log=(), can_undo=False)


def play(seed, path):
    chance, scenario = Random(seed), load(plan_with_triggers(seed))
    game = Game.new(scenario, seed=seed, dice=dice_mode(seed), umpired=bool(seed % 2), save=path)
    bots = {
        seat: make_bot("random", seat, seed) for seat in ("umpire", *(side.id for side in scenario.sides))
    }
    for _ in range(3000):
        if game.view("table").over:
            break
        seat, action, wild = next_step(chance, game, bots)
        before = position(game) if game._match.question is None and chance.random() < 0.15 else None
        try:
            game.act(seat, action, game.number(seat))
        except Refused:
            assert wild, f"the bot's {action!r} was refused"
            continue
        if before:
            game.undo("umpire")
            assert position(game) == before
    views = all_views(game)
    game.close()
    with Game.open(path) as reopened:
        assert all_views(reopened) == views
    return views["umpire"]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_with_random_triggers_ends_undoes_and_reopens(seed, tmp_path):
    view = play(seed, tmp_path / "game.battle")
    assert view.over
    assert any(line.kind == "trigger-fired" for line in view.log)


def tables_with_secret_triggers(seed):
    """The keeper and the umpire have different triggers in each, and in different places in the file."""
    tables = twin_tables(seed)
    open_to_all = {"name": "Flare", "when": {"round": 3}, "chance": 4, "effects": [{"kind": "note"}]}
    for twin, plan in enumerate(tables.plans):
        chance = Random(f"secret-triggers/{seed}/{twin}")
        made = (random_trigger(chance, plan, number) for number in range(8 + 4 * twin))
        secret = [
            each
            | {
                "known_to": chance.choice((tables.keeper, "umpire")),
                "chance": 6,
                "effects": [{"kind": "note"}],
            }
            for each in made
            if "enters" in each["when"] or each["when"].get("round", 0) > 2
        ]
        plan["triggers"] = [*secret[:twin], open_to_all, *secret[twin:]]
    return tables


class TwinsWithTriggers(Twins):
    def _together(self, seat, actions):
        """A step at which a secret trigger fires is not taken."""
        marks, before = [_Bookmark(game) for game in self.games], self._fired()
        if (taken := super()._together(seat, actions)) and self._fired() != before:
            for mark in marks:
                mark.go_back()
            return False
        return taken

    def _fired(self):
        logs = (game.view("umpire").log for game in self.games)
        return [
            sum(line.kind == "trigger-fired" and "Flare" not in line.text for line in log) for log in logs
        ]


@cache
def compared(seed):
    twins, tally = TwinsWithTriggers(seed, tables_with_secret_triggers), Tally()
    for _ in twins.steps():
        check_alike(twins.games, twins.keeper)
        tally["steps"] += 1
    logs = (game.view("umpire").log for game in twins.games)
    tally["misses"] = sum(
        line.secret and line.topic == "effect" and bool(line.dice) for log in logs for line in log
    )
    return tally


@pytest.mark.parametrize("seed", SEEDS)
def test_nobody_else_can_tell_two_sets_of_secret_triggers_apart(seed):
    assert compared(seed)["steps"] > 1


def test_the_twins_walk_over_secret_triggers():
    tally = sum(map(compared, SEEDS), Tally())
    assert tally["steps"] > 150 and tally["misses"] > 3
