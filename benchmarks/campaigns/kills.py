"""A game in a forked process is killed with SIGKILL, and no step that it had shown may be lost.

The game is a battle with keyed-in dice, one with triggers and reserves, a story, or a campaign with its battle.
Between steps it is undone, reopened, reopened after a torn line, and moved to a new file, or keeps a draft.
It reports each view that it gets, as a window would show it.
The seed picks one of these doings. With an even seed the kill comes from outside, up to 5 ms after that begins. Few
such kills land in the middle of writing, so with an odd seed it comes just before or after a random call to the system.

Every file must then open with no damage, hold the last view that was shown or be one step further, and take another
step. It needs `fork`, which Windows lacks.
"""

import json
import os
import signal
import sys
import time
import traceback
from collections import Counter
from functools import cache
from io import IOBase
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from zlib import crc32

from battlematrix import AgreeToEnd, FireTrigger
from battlematrix.bots.levels import make_bot
from battlematrix.bots.random_story_player import random_play
from battlematrix.interaction.battle.sentence_box import SentenceDraft
from battlematrix.story.actions import Begin, Fight
from battlematrix.story.game import StoryGame
from tests.doors import Game, all_of
from tests.engine.saves import act, new_game
from tests.fuzz.originals import club_scenario
from tests.play.random_tables import load
from tests.story.table import story

COUNT = 1000
PATIENCE = 60

_ANY_GAME = ("being made", "a step", "an undo", "reopening", "mending a torn line", "moving to a new file")
_DRAFTED = ("Fog", "Fog rolls", "Fog rolls in")
_DOINGS = [
    *(("battle", doing) for doing in (*_ANY_GAME, "a half-answered action")),
    *(("story", doing) for doing in _ANY_GAME),
    *(("campaign", doing) for doing in ("its battle being made", "its battle", "the result coming back")),
    *(
        ("club battle", doing)
        for doing in ("a step", "a half-answered action", "a trigger", "keeping a draft")
    ),
]


def trial(seed, folder):
    _warm_up()
    chance = Random(f"kills/{seed}")
    kind, target = _DOINGS[seed // 2 % len(_DOINGS)]
    pause, calls = chance.uniform(0, 0.005), chance.randrange(1, 50) if seed % 2 else None
    heard, said = os.pipe()
    if not (child := os.fork()):
        os.close(heard)
        _play_until_killed(_Player(kind, seed, folder, said), target, calls)
    os.close(said)
    with os.fdopen(heard, "rb") as pipe:
        reports = []
        try:
            for line in pipe:
                reports.append(json.loads(line))
                if calls is None and reports[-1] == target:
                    time.sleep(pause)
                    break
        finally:
            os.kill(child, signal.SIGKILL)
            status = os.waitpid(child, 0)[1]
        reports += map(json.loads, pipe)
    assert os.waitstatus_to_exitcode(status) == -signal.SIGKILL, "the game failed by itself"
    doing = [each for each in reports if isinstance(each, str)][-1]
    return Counter({"kills": 1, f"in a {kind}: {doing}": 1}) + _check(folder, reports)


def _check(folder, reports):
    shown, counts = {each[0]: each[1:] for each in reports if isinstance(each, list)}, Counter()
    files = sorted(folder.glob("*.battle"))
    assert set(shown) <= {path.name for path in files}, "a file has gone"
    for path in files:
        lines = path.read_bytes().splitlines(keepends=True)
        with Game.open(path) as game:
            if path.name in shown:
                number, mark = shown[path.name]
                further = game.number("umpire") - number
                assert further in (0, 1), f"{-further} steps were lost"
                (copy := folder / "copy").write_bytes(b"".join(lines[: number + 1]))
                assert _mark_of(Game.open(copy, read_only=True) if further else game) == mark, "another game"
                counts.update({"steps shown and kept": number, "steps kept though not yet shown": further})
            if kept := [each[path.name] for each in reports if isinstance(each, dict) and path.name in each]:
                words = game.drafts.get("red", SentenceDraft, None).sentence
                assert words in _DRAFTED[len(kept) - 1 :][:2], "a draft was lost"
                counts["drafts kept"] += 1
            if not game.view("table").over:
                _step(game, Random(0))
        assert Game.open(path, read_only=True).view("umpire") == game.view("umpire")
    return counts


def _play_until_killed(player, target, calls):
    def count_down(frame, event, called):
        nonlocal calls
        of_a_file = isinstance(getattr(called, "__self__", None), IOBase)
        if event.startswith("c_") and (of_a_file or called.__module__ in ("posix", "fcntl", "io", "_io")):
            calls -= 1
            if not calls:
                os.kill(os.getpid(), signal.SIGKILL)

    try:
        for doing in player.doings(target):
            player.say(doing)
            if calls and doing == target:
                sys.setprofile(count_down)
        player.say("at rest")
        os.kill(os.getpid(), signal.SIGKILL)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


class _Player:
    def __init__(self, kind, seed, folder, pipe):
        self._kind, self._seed, self._folder, self._pipe = kind, seed, folder, pipe
        self._chance = Random(f"player/{seed}")

    def say(self, report):
        os.write(self._pipe, f"{json.dumps(report)}\n".encode())

    def doings(self, target):
        """Names each thing just before it is done. The target is sure to be among them."""
        path, seed, chance = self._folder / "game.battle", self._seed, self._chance
        if self._kind == "campaign":
            yield from self._campaign(path)
            return
        yield "being made"
        if self._kind == "battle":
            game = new_game(path, seed=seed, dice="typed")
        elif self._kind == "club battle":
            game = Game.new(load(club_scenario()), seed=seed, dice="typed-secret", save=path)
            while not game.view("table").turn:
                _step(game, chance)
        else:
            game = Game.new(story(chance.choice(("missing-cipher", "night-train"))), seed=seed, save=path)
        self._show(game)
        others = [doing for doing in _ANY_GAME[1:] + ("a step",) * 8 if doing != target]
        plan = ["a step", *chance.choices(others, k=chance.randrange(8)), "a step", target, *others[-9:]]
        for number, doing in enumerate(plan):
            if doing == "an undo" and game.view("umpire").can_undo:
                yield doing
                game.undo("umpire")
            elif doing in ("reopening", "mending a torn line"):
                path = game.path
                game.close()
                with path.open("ab") as file:
                    file.write(b'{"number":' * (doing != "reopening"))
                yield doing
                game = Game.open(path)
            elif doing == "a trigger" and not _is_half_done(game):
                yield doing
                act(game, "umpire", FireTrigger(trigger=game.view("umpire").triggers[0].id))
            elif doing == "keeping a draft":
                for words in _DRAFTED:
                    game.drafts.get("red", SentenceDraft, None).words[""] = words
                    game.save_drafts()
                    self.say({game.path.name: words})
                    yield doing
            elif doing == "moving to a new file":
                yield doing
                game.save_as(self._folder / f"moved {number}.battle")
            else:
                while doing == "a half-answered action" and not _is_half_done(game):
                    _step(game, chance)
                    self._show(game)
                yield "a half-answered action" if _is_half_done(game) else "a step"
                _step(game, chance)
            self._show(game)

    def _campaign(self, path):
        yield "a step"
        war = story("river-war")
        met = tuple(each.model_copy(update={"area": war.cast[0].area}) for each in war.cast[::2])
        game = Game.new(war.model_copy(update={"cast": met}), seed=self._seed, save=path)
        for action in (Begin(), Fight(met[0].area)):
            act(game, "duchy", action)
            self._show(game)
        yield "its battle being made"
        battle = game.battle()
        while not (view := self._show(battle)).over:
            yield "its battle"
            act(battle, "umpire", AgreeToEnd()) if view.round and not view.score else _step(
                battle, self._chance
            )
        yield "the result coming back"
        game.bring_back(battle)
        self._show(game)

    def _show(self, game):
        self.say([game.path.name, game.number("umpire"), _mark_of(game)])
        return game.view("table")


def _is_half_done(game):
    return game._match.question is not None


def _step(game, chance):
    if isinstance(game, StoryGame):
        next(random_play(game, chance))
    else:
        side = game.view("table").asked[0].side
        act(game, side, make_bot("random", side, chance.getrandbits(30)).choose(game.view(side)))


def _mark_of(game):
    return crc32(json.dumps(all_of(game.view("umpire")), sort_keys=True).encode())


@cache
def _warm_up():
    """So that each child finds the program loaded and its files read."""
    for kind in ("battle", "story", "campaign"):
        with TemporaryDirectory() as folder, Path(folder, "reports").open("wb") as reports:
            list(_Player(kind, 0, Path(folder), reports.fileno()).doings("reopening"))
    story("missing-cipher"), story("night-train")
