"""Only people read the words of a log line, a prompt or a refusal."""

import codecs

import pytest

from battlematrix.battle.log import Claim, LogLine
from battlematrix.battle.view import Prompt
from battlematrix.bots.levels import make_bot
from battlematrix.errors import Refused
from battlematrix.paper.battle import log_summary
from tests.doors import Game


def garbled(words):
    if isinstance(words, tuple):
        return tuple(map(garbled, words))
    return codecs.encode(words[::-1], "rot13")


def reword(patch, kind, *fields):
    usual = kind.__init__

    def init(self, *arguments, **keys):
        usual(self, *arguments, **keys)
        for name in fields:
            object.__setattr__(self, name, garbled(getattr(self, name)))

    patch.setattr(kind, "__init__", init)


def reword_everything(patch):
    reword(patch, LogLine, "text", "headline")
    reword(patch, Claim, "aim", "effects")
    reword(patch, Prompt, "text", "job")
    patch.setattr(Refused, "__str__", lambda error: garbled(error.args[0]))


def played(scenario, levels, seed, steps=260):
    game = Game.new(scenario, seed=seed)
    sides = [side.id for side in game.view("table").sides]
    bots = {side: make_bot(level, side, seed) for side, level in zip(sides, levels, strict=True)}
    actions = []
    while len(actions) < steps and (asked := game.view("table").asked):
        view = game.view(asked[0].player)
        actions.append(bots[asked[0].side].choose(view))
        game.act(asked[0].player, actions[-1], view.number)
    return actions, game.view("umpire").log


def outline(log):
    return [(type(part), part.side) for part in log_summary.summarise_log(log)]


@pytest.mark.parametrize(("levels", "seed"), [(("veteran", "regular"), 1), (("rush", "random"), 2)])
def test_bots_play_the_same_game_when_every_sentence_is_reworded(monkeypatch, levels, seed):
    actions, log = played("ambush", levels, seed)
    story = outline(log)
    with monkeypatch.context() as patch:
        reword_everything(patch)
        other_actions, other_log = played("ambush", levels, seed)
    assert other_actions == actions
    assert outline(other_log) == story
    assert all(one.text != other.text for one, other in zip(log, other_log, strict=True))
    assert {"dummy", "disordered"} & {line.kind for line in log}
