"""Random thumbs on every seat. No gesture may break a page, and every question can be answered from one."""

from collections import Counter as Tally
from functools import cache
from random import Random

import pytest

from battlematrix.phones.links import seats_of
from tests.doors import Game
from tests.floors import unreached
from tests.phones.thumb import Thumb, controls_of
from tests.play.random_tables import dice_mode, load, random_plan

SEEDS = (0, 1, 2, 4)


def fumble(thumb, chance):
    view, roll = thumb.view, chance.random()

    def somewhere():
        if view.pieces and chance.random() < 0.6:
            return chance.choice(chance.choice(view.pieces).bases).centre
        table = view.field.table
        return (chance.uniform(-2, table.width + 2), chance.uniform(-2, table.depth + 2))

    if roll < 0.22:
        thumb.tap(somewhere())
    elif roll < 0.28:
        thumb.drag(somewhere(), somewhere())
    elif roll < 0.42 and (entries := thumb.entries()):
        entry = chance.choice(entries)
        texts = [value for value, _ in entry["options"] or ()] or [
            "",
            "7",
            "1e999",
            "-3",
            "<b>\n″",
            "é" * 900,
        ]
        thumb.send(do="enter", id=entry["id"], text=chance.choice(texts))
    elif roll < 0.43:
        thumb.send(do="press", id=chance.choice(controls_of(thumb["options"])[:6])[1])
    elif roll < 0.58 and (main := thumb["play"]["main"]) and main["id"]:
        thumb.send(do="press", id=main["id"])
    elif controls := thumb.controls():
        thumb.send(do="press", id=chance.choice(controls)[1])


def answer(thumb):
    """Goes on, or goes back until it can."""
    ways = ("End the turn", "Roll for me", "No claim", "Give up", "Cancel", "Drop it", "Back")
    labels = [label for label, _ in controls_of(thumb["play"])]
    main = thumb["play"]["main"]
    thumb.press(next((way for way in ways if way in labels), main["label"] if main else "Cease fire"))


@cache
def play(seed, fumbles=350):
    chance, plan = Random(seed), random_plan(seed) | {"rounds": 3}
    options = {"umpired": seed % 3 == 0, "lenient": seed % 2 == 0, "real_cards": seed % 5 == 4}
    game = Game.new(load(plan), seed=seed, dice=dice_mode(seed), **options)
    thumbs = {seat: Thumb(game, seat) for seat in seats_of(game)}
    table, tools = thumbs.pop("table"), Tally()
    for step in range(fumbles + 900):
        if not (asked := table.handset.frame() and table.handset.seat.view.asked):
            break
        prompt = chance.choice(asked)
        thumb = thumbs.get(prompt.player) or thumbs[prompt.side]
        if step < fumbles:
            thumb = chance.choice([*thumbs.values()]) if chance.random() < 0.2 else thumb
            fumble(thumb, chance)
        elif "Back to umpiring" in thumb.buttons:
            thumb.press("Back to umpiring")
        else:
            answer(thumb)
        thumb.handset.carry_on(step)
        tools[thumb["state"]["tool"]] += 1
    return game.view("table"), tools


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_of_random_gestures_can_still_be_finished(seed):
    assert play(seed)[0].over


def test_the_thumbs_get_about():
    tools = ("Deploying", "Commanding", "Composer", "Rolling", "UmpiresPhone", "Ruler", "Ending")
    assert unreached(dict.fromkeys(tools, 1), lambda seed: play(seed)[1], SEEDS) == {}
