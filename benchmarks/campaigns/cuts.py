"""A saved game cut short at every byte, and opened for play.

Each whole line before the cut must survive: the umpire's view is what it was when that line was the last, and the file
is those lines and no more. Part of a line gets a notice. A cut header is refused, and the file left as it is.
The battle has a half-answered action and an undo, and it and the story have letters of two, three and four
bytes. In the club's battle, reserves arrive, and triggers are set, disarmed, tried and fired. Twenty seeds share the
bytes of each game between them.
"""

from collections import Counter
from functools import cache
from itertools import accumulate, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from battlematrix import BadFile, Decree, Disarm, Effect, Fire, FireTrigger, Roll, Spot, When
from battlematrix.bots.random_story_player import random_play
from tests.doors import Game
from tests.engine.saves import GUARDS, JAGER, PLAN, act, march
from tests.play.random_tables import load
from tests.story.table import story

COUNT = 60
_SHARES = 20
_NAME = "Zoë 龍 𐌰"


def trial(seed, folder):
    kind = [*_GAMES][seed // _SHARES % len(_GAMES)]
    return cut_at(kind, range(seed % _SHARES, len(recorded(kind)[0]) + 1, _SHARES), folder)


def cut_at(kind, cuts, folder):
    data, views = recorded(kind)
    ends, path, counts = ends_of_lines(data), folder / "Château.battle", Counter()
    for cut in cuts:
        path.write_bytes(data[:cut])
        # A line that lacks only its line end is whole.
        whole = sum(end - 1 <= cut for end in ends)
        if whole:
            with Game.open(path) as game:
                assert game.view("umpire") == views[max(whole, 2)], f"cut at {cut}"
                assert bool(game.notices) == (cut > ends[whole - 1]), f"cut at {cut}"
            # A header alone is a game that has yet to be opened, and opening it is the first step.
            assert path.read_bytes() == data[: ends[max(whole, 2) - 1]], f"cut at {cut}"
        else:
            with pytest.raises(BadFile, match=r"line 1: .*cut short"):
                Game.open(path)
            assert path.read_bytes() == data[:cut], f"cut at {cut}"
        counts[f"cuts of a {kind}, {'played on' if whole else 'refused in the header'}"] += 1
        counts["cuts inside a letter"] += 0x80 <= data[cut : cut + 1].ljust(1)[0] < 0xC0
    return counts


def ends_of_lines(data):
    return list(accumulate(map(len, data.splitlines(keepends=True))))


@cache
def recorded(kind):
    """A file's bytes, and the umpire's view by the number of the line that was then the last."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "whole.battle")
        views = dict(enumerate(_GAMES[kind](path), 2))
        return path.read_bytes(), views


def _battle(path):
    red, blue = PLAN["sides"]
    red = red | {"units": [red["units"][0] | {"name": _NAME}]}
    with Game.new(load(PLAN | {"sides": [red, blue]}), seed=1, dice="typed", save=path) as game:
        yield game.view("umpire")
        volley = (Fire(unit=GUARDS, target=JAGER), Roll(faces=(6, 6, 1)))
        for action in (Spot(), Roll(faces=(1,)), march(11), None, *volley):
            act(game, "red", action) if action else game.undo("red")
            yield game.view("umpire")


def _club_battle(path):
    red, blue = PLAN["sides"]
    late = {"type": "infantry", "traits": ["elite"], "arrives": {"round": 1, "at": [4, 3]}}
    ground = {"enters": [[13, 4], [16, 4], [16, 8], [13, 8]]}
    mines = {"when": ground, "chance": 2, "effects": [{"kind": "attack", "by": 2}]}
    plan = PLAN | {"sides": [red | {"units": [*red["units"], late]}, blue], "triggers": [mines]}
    prize = Decree(effects=(Effect(kind="note", value="Dusk"),), when=When(round=2), secret_to="blue")
    with Game.new(load(plan), seed=1, dice="typed", save=path) as game:
        yield game.view("umpire")
        for ending in (Disarm, FireTrigger):
            yield (view := act(game, "umpire", prize))
            yield act(game, "umpire", ending(trigger=view.triggers[-1].id))
        for seat, action in (("red", march(14)), ("red", Roll(faces=(5,))), ("blue", Roll(faces=(6, 1)))):
            act(game, seat, action)
            yield game.view("umpire")
        assert sum(line.kind == "trigger-fired" for line in game.view("table").log) == 2


def _story(path):
    with Game.new(story("the-inheritance"), seed=1, players=[_NAME, "Bo"], save=path) as game:
        yield game.view("umpire")
        for _ in islice(random_play(game, Random(1)), 6):
            yield game.view("umpire")


_GAMES = {"battle": _battle, "story": _story, "club battle": _club_battle}
