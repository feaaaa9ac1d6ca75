"""Someone with a phone, less the browser: they read a seat's frames and send gestures."""

import json

from battlematrix.phones.battle.battle_page import BattlePage
from battlematrix.phones.messages import GESTURES
from battlematrix.sentences.readers import READERS

SHEETS = ("play", "cards", "briefing", "options")


def controls_of(sheet):
    """Everything on a sheet that can be pressed, as (label, id)."""
    buttons = [*filter(None, [sheet["main"]]), *sheet["others"]]
    buttons += [button for item in sheet["items"] for button in item.get("buttons", ())]
    found = [(button["label"], button["id"]) for button in buttons]
    for card in (card for item in sheet["items"] for card in item.get("cards", ())):
        found += [(card["name"], card["id"]), (card["caption"], card["recast"])]
    return [(label, name) for label, name in found if name]


class Thumb:
    def __init__(self, game, seat, handset=None):
        self.game, self.seat, self.handset = game, seat, handset or BattlePage(game, seat)

    def __getitem__(self, part):
        return json.loads(self.handset.frame().parts[part])

    @property
    def view(self):
        return self.game.view(self.seat)

    @property
    def pieces(self):
        return [*map(json.loads, self.handset.frame().pieces.values())]

    @property
    def title(self):
        return self["play"]["title"]

    @property
    def complaint(self):
        return self["state"]["complaint"]

    @property
    def buttons(self):
        return [label for label, _ in self.controls()]

    def controls(self, tab="play"):
        return controls_of(self[tab]) + [(button["label"], button["id"]) for button in self["bar"]]

    def entries(self):
        return [item for item in self["play"]["items"] if item["is"] == "entry"]

    def reads(self, text, tab="play"):
        remarks = (item for item in self[tab]["items"] if item["is"] == "remark")
        return any(text in f"{each['text']} {each['figure']}" for each in remarks)

    def piece(self, name):
        return next(piece for piece in self.view.pieces if piece.name == name)

    def send(self, **gesture):
        self.handset.take(GESTURES.validate_python({"number": self["state"]["number"], **gesture}))

    def press(self, *labels, tab="play"):
        for label in labels:
            controls = self.controls(tab)
            found = [name for each, name in controls if each == label]
            found += [name for each, name in controls if each.startswith(label)]
            assert found, f"no {label!r} among {[each for each, _ in controls]} of {self[tab]['title']!r}"
            self.send(do="press", id=found[0])

    def enter(self, label, text):
        """Types it, or picks it from a list."""
        entry = next(each for each in self.entries() if each["label"].startswith(label))
        options = {words: value for value, words in entry["options"] or ()}
        self.send(do="enter", id=entry["id"], text=options[text] if options else text)

    def say(self, sentence):
        """Types it, and pauses until it has been read."""
        self.enter("What happens", sentence)
        READERS.best(self.view.rules, wait=True)
        self.handset.carry_on(self.handset.seat.now + 1)

    def tap(self, point):
        self.send(do="tap", at=point, slack=0.3)

    def drag(self, start, end):
        for done in (False, True):
            self.send(do="drag", at=start, to=end, slack=0.3, done=done)
