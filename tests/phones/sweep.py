"""Every wild text in the boxes that random thumbs seldom reach: those of an effect's form."""

import json
from collections import Counter as Tally

from battlematrix.battle.previews.effect_draft import KINDS
from battlematrix.content.rule_settings import settings_of
from tests.doors import Game
from tests.phones.nonsense import TEXTS
from tests.phones.thumb import Thumb


def _open_the_form(umpire, kind, path):
    umpire.handset.start_afresh("")
    umpire.press("Override", "Say what", "Fill in", KINDS[kind][0])
    if path:
        umpire.send(do="enter", id=umpire.entries()[0]["id"], text=path)
    umpire.tap(umpire.view.pieces[0].centre)


def sweep(folder, share, shares):
    """The umpire decrees one share of the effects and rules. Whatever happens is drawn for a side, and undone."""
    game, tally = Game.new("first-contact", seed=1, umpired=True, save=folder / "game.battle"), Tally()
    umpire, player = Thumb(game, "umpire"), Thumb(game, "blue")
    rules = [("rule", path) for path in settings_of(umpire.view.rules)]
    for kind, path in [*((kind, "") for kind in KINDS if kind != "rule"), *rules][share::shares]:
        taken = True
        for text in TEXTS:
            if taken:
                _open_the_form(umpire, kind, path)
            if not (boxes := [each for each in umpire.entries() if not each["options"]][:-1]):
                break
            for box in boxes:
                umpire.send(do="enter", id=box["id"], text=text)
            before = game.number("umpire")
            if taken := "Done" in umpire.buttons:
                umpire.press("Done")
            tally[f"texts in an effect's form, {'taken' if taken else 'refused'}"] += 1
            if game.number("umpire") != before:
                player.tap(player.view.pieces[-1].centre)
                json.dumps([*map(json.loads, player.handset.frame().parts.values())], allow_nan=False)
                game.undo("umpire")
    with game:
        view = game.view("umpire")
    assert Game.open(folder / "game.battle", read_only=True).view("umpire") == view
    return tally
