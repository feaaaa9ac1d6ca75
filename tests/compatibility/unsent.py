"""A saved game with the file that is kept beside it: a half-made argument, and a photographed tag."""

from battlematrix.battle.previews.tag_owners import Owner
from battlematrix.interaction.battle.photos.requests import known_tags
from tests.phones.seats import GUARDS
from tests.phones.thumb import Thumb
from tests.window.fields import skirmish
from tests.window.player import game_from

_CARDS, _WORDS, _TAG = "battle-matrix-cards", "The bridge is mined", 7


def write_unsent(folder, scratch):
    with game_from(scratch, skirmish("", _CARDS), seed=1, save=folder / "unsent.battle") as game:
        blue, red = Thumb(game, "blue"), Thumb(game, "red")
        for each in (blue, red):
            if "Keep them all" in each.buttons:
                each.press("Keep them all")
        blue.press("Argue", "Fill in", "In secret")
        blue.enter("Say it", _WORDS)
        blue.press("Add an effect", "Forbid")
        blue.tap(GUARDS)
        known_tags(blue.handset.seat)[_TAG] = Owner(blue.view.units[0].id, 1)
        game.save_drafts(now=0)


def check_unsent(game):
    blue = Thumb(game, "blue")
    blue.press("Done")
    assert blue.entries()[0]["text"] == _WORDS and blue.reads("Guards")
    assert known_tags(blue.handset.seat) == {_TAG: (blue.view.units[0].id, 1)}
