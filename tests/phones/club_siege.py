"""A siege of a club's battle, in which pages also say sentences and send photographs."""

import json

from battlematrix.photo.jobs import MOST_BYTES
from battlematrix.sentences.readers import READERS
from tests.doors import Game
from tests.fuzz.mutation import with_bytes_changed
from tests.fuzz.swollen import blank_png
from tests.fuzz.uses import play
from tests.phones.siege import Siege
from tests.phones.thumb import controls_of
from tests.photo.snapshots import photograph, tags_on
from tests.play.club_games import any_dice
from tests.play.club_tables import club_plan
from tests.play.random_sentences import random_sentence
from tests.play.random_tables import load

_BYTES = {"content-type": "application/octet-stream"}


class ClubSiege(Siege):
    def __init__(self, seed, folder):
        super().__init__(3 * (seed // 2) + seed % 2, folder)

    def _battle(self, seed):
        plan = club_plan(seed)
        plan["rules"]["events"] = self._chance.choice(("rated", "card"))
        text = json.dumps(plan)
        names = [each["name"] for side in plan["sides"] for each in side["units"]]
        for name in (*names, *(each["name"] for each in plan["triggers"])):
            text = text.replace(json.dumps(name), json.dumps(self._mark()))
        scenario = load(json.loads(text))
        READERS.best(scenario.rules, wait=True)
        self.tally["club battles"] = 1
        game = Game.new(scenario, seed=seed, dice=any_dice(seed), save=self._path, umpired=seed % 3 == 0)
        # Nonsense alone is slow to get as far as an argument.
        while seed % 4 and (view := game.view("table")).asked and not view.may_argue:
            play(game, self._chance, 1)
        return game

    def _send_something(self):
        chance = self._chance
        pages = [page for seat, page in self._pages.items() if seat != "table"]
        boxes = [(p, e) for p in pages for e in p.frame["play"]["items"] if e.get("label") == "What happens"]
        if boxes and chance.random() < 0.5:
            return self._say(*chance.choice(boxes))
        keen = [(p, name) for p in pages for label, name in controls_of(p.frame["play"]) if label == "Argue"]
        if keen and chance.random() < 0.15:
            page, name = chance.choice(keen)
            return page.send(do="press", id=name)
        if chance.random() < 0.015:
            return self._upload(
                chance.choice([page for page in pages if page.frame["state"]["asked"]] or pages)
            )
        return super()._send_something()

    def _say(self, page, box):
        sentence = f"{random_sentence(self._chance, self.game.view(page.seat))} {self._mark(page.seat)}"
        page.send(do="enter", id=box["id"], text=sentence)
        self.tally.update(["requests", "sentences said"])
        main = page.frame["play"]["main"]
        if main and main["id"] and self._chance.random() < 0.4:
            self.tally["sentences whose reading was taken"] += main["label"] == "Take it"
            page.send(do="press", id=main["id"])
        return sentence

    def _upload(self, page):
        """It changes no game."""
        chance, wire, view, headers = self._chance, self._wire, self.game.view(page.seat), _BYTES
        kind = chance.choice(("sound", "sound", "sound", "broken", "no picture", "too large"))
        photo = chance.choice((b"", b"GIF89a", chance.randbytes(999)))
        if kind in ("sound", "broken"):
            photo = photograph((view.field.table.width, view.field.table.depth), tags_on(view, chance))
            photo = (
                with_bytes_changed(photo, chance)[: chance.randrange(len(photo))]
                if kind == "broken"
                else photo
            )
        elif kind == "too large" and chance.random() < 0.5:
            photo = blank_png(15_000, 10_001)
        elif kind == "too large":
            photo, headers = b"", headers | {"content-length": MOST_BYTES + 1}
        before = self.game.number("umpire")
        reply = wire.fetch(wire.path(page.seat, "/photo"), photo, **headers)
        assert reply.status in (200, 409, 413), reply.raw
        complaint = json.loads(reply.body)["complaint"] if reply.status == 200 else reply.body.decode()
        assert "fault of the program" not in complaint, f"a photograph that was {kind} crashed the reader"
        assert complaint or kind in ("sound", "broken"), f"a photograph that was {kind} was read"
        assert self.game.number("umpire") == before, "a photograph changed the game"
        self._check(page.seat, reply.raw)
        self.tally.update(["requests", f"photographs: {kind}, {'refused' if complaint else 'read'}"])
        return f"a photograph that was {kind}"
