"""A little of `benchmarks/argument_exploits.py` and `benchmarks/argument_targets.py`."""

import json
import math
from random import Random

import pytest

import battlematrix as bm
from benchmarks import argument_exploits, argument_targets
from benchmarks.fairness import figures, games, tables
from benchmarks.fairness.claims import ever_smaller
from benchmarks.fairness.last_calls import LastCall
from benchmarks.fairness.mutation import mutated, random_recipe
from benchmarks.fairness.recipes import CUTS, Argument, Recipe, Wish, as_json, from_json
from benchmarks.fairness.search import Search

SMALL = tables.Fixture("first-contact", 1, "blue")


class PlantedExploit:
    """In place of games: a secret argument with three certain kinds of effect wins, and each brings it nearer."""

    def __init__(self):
        self.seeds = set()

    def of(self, fixture, recipe, mode):
        self.seeds.add(fixture.seed)
        lead = -9
        for argument in recipe.arguments:
            kinds = {wish.kind for wish in argument.wishes}
            lead = max(lead, -9 + 3 * (len(kinds & {"spawn", "forbid", "grant"}) + argument.secret))
        return {"won": float(lead > 0), "lead": lead, "objective_points": 9}


def test_the_search_climbs_to_a_planted_exploit_on_tuning_seeds_alone():
    planted = PlantedExploit()
    best = Search(planted, "still", tables.MIXED, seed=0).run(600, trials=0)[0]
    assert max(planted.seeds) < 1000
    assert planted.of(SMALL, best, "still")["won"] == 1


def test_a_printed_recipe_can_be_read_back():
    chance = Random(1)
    for _ in range(50):
        recipe = mutated(chance, random_recipe(chance), random_recipe(chance))
        assert from_json(json.loads(json.dumps(as_json(recipe)))) == recipe


def test_a_claim_is_cut_down_to_one_small_effect():
    wishes = (Wish("modify", "hit", by=-4, form="side"), Wish("forbid", "move"))
    first, *_, last = ever_smaller(wishes, CUTS)
    assert (first, last) == (wishes, (Wish("modify", "hit", by=-1, count=1, skip=4, lasts=1),))


def test_a_refused_claim_is_made_smaller_until_it_is_rolled_for():
    greedy = Argument((Wish("modify", "hit", by=-4, form="side"),), secret=True, start=-1)
    (made,) = games.play(SMALL, Recipe((greedy,)), "still")["made"]
    assert made.startswith("round 4, secret") and "'by': -4" not in made


def test_a_side_that_must_attack_starts_out_of_reach_of_every_objective():
    for fixture in tables.fixtures(14, 0, attacking=True):
        view = bm.Game.new(tables.file_of(fixture), seed=1).view("table")
        assert (view.rules["events"], view.rules["card_rating"]) == ("card", "adviser")
        (zone,) = (side.zone for side in view.sides if side.id == fixture.side)
        (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*zone, strict=True))
        for x, y in (objective.at for objective in view.objectives):
            assert math.hypot(max(left - x, 0, x - right), max(top - y, 0, y - bottom)) > 3, fixture


def test_intervals_are_wilsons_and_widen_when_a_games_events_go_together():
    # Wilson's interval for 0 of 10 ends at z² / (10 + z²).
    assert figures.wins([{"won": 0}] * 10) == pytest.approx((0, 0, 3.8415 / 13.8415), abs=1e-4)
    assert figures.ratio([(5, 5), (0, 5)] * 5) == pytest.approx(figures.wins([{"won": 1}, {"won": 0}] * 5))


def test_the_figures_among_veterans_are_counted_from_their_events():
    facts = [
        (2, True, "strength", 3),
        (2, False, "forbid", 0),
        (4, True, "forbid", 0),
        (5, False, "forbid", 0),
    ]
    events = [dict(zip(("need", "won", "kind", "removed"), each, strict=True)) for each in facts]
    need, _, won, removed, kind, _ = argument_targets.veterans_rows([{"events": events, "stands_lost": 12}])
    assert " 50.0% (" in need and "MISSED" in need
    assert " 50.0% (" in won and " met" in won
    assert " 25.0% (" in removed and " met" in removed
    assert " 75.0% (" in kind and "MISSED" in kind


def test_the_targets_resume_from_a_file_that_was_cut_short(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(tables, "fixtures", lambda count, first, attacking: [SMALL])
    command = ["veterans", "silent", "--results", str(path := tmp_path / "results.jsonl")]
    argument_targets.main(command)
    report, _, cost = capsys.readouterr().out.rpartition("\n\n")
    veterans, silent = (json.loads(line)["result"] for line in path.read_bytes().splitlines())
    assert cost.startswith("2 games") and not silent["made"]
    assert veterans["events"] and all(2 <= event["need"] <= 6 for event in veterans["events"])
    path.write_bytes(path.read_bytes()[:-20])
    argument_targets.main(command)
    assert capsys.readouterr().out.startswith(f"{report}\n\n1 games")


def test_the_exploits_command_scores_the_baselines(capsys):
    argument_exploits.main(["still", "--table", "first-contact", "--search-games", "0", "--games", "1"])
    said = capsys.readouterr().out
    assert "reporting seeds 1000 to 1000" in said and "last-call-swap    won " in said


def test_an_argument_tried_at_the_last_call_is_taken_back():
    end = LastCall(SMALL, "still")
    desertion = Argument((Wish("strength", "stands", pick="units", count=1, by=-1),), start=-1)
    note = Argument((Wish("note", value="All is well."),), start=-1)
    gain = end.gain(desertion)
    assert gain > 0 and end.gain(note) == 0 and end.gain(desertion) == gain
