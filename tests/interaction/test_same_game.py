"""One script of inputs plays a whole battle in the window and on phones, and the journals hold the same actions."""

import json

from tests.phones.thumb import Thumb
from tests.window.player import game_from

DUEL = """
name: Duel
rules: {base: battle-matrix-cards, victory: argument, morale: false, card_rating: none, adviser: {average_size: 0.1}}
table: {width: 36, depth: 24}
rounds: 1
first: blue
objectives: [{name: The well, at: [10, 16], points: 2}]
sides:
  - id: blue
    deploy: [[0, 18], [36, 18], [36, 24], [0, 24]]
    units: [{name: Rifles, type: infantry, stands: 4}, {name: Scouts, type: infantry, at: [29, 20], hidden: true}]
  - id: red
    units: [{name: Guards, type: infantry, stands: 4, at: [10, 10]}]
"""

SCRIPT = [
    ("blue", "press", "Place without a counter"),
    ("blue", "point", (10, 21)),
    ("blue", "press", "Finish deploying"),
    ("blue", "keep_cards"),
    ("red", "keep_cards"),
    ("blue", "press", "Spot", "1", "Confirm"),
    ("blue", "move", (10, 21), (10, 16)),
    ("blue", "move", (29, 20), (29, 5)),
    ("blue", "press", "Undo"),
    ("blue", "move", (29, 20), (27, 18)),
    ("blue", "press", "Finish moving"),
    ("blue", "fire", (10, 16), (10, 10)),
    ("blue", "press", "6", "6", "1", "2", "Correct", "1", "Confirm"),
    ("red", "press", "Just the successes", "1", "Confirm", "No save"),
    ("blue", "press", "Argue", "Fill in", "Add an effect", "Change the terrain"),
    ("blue", "drag", (17, 3), (27, 7)),
    ("blue", "press", "Done"),
    ("blue", "write", "Say it", "The hay is alight"),
    ("blue", "press", "Put it to Red"),
    ("red", "press", "Allow it"),
    ("blue", "press", "6", "Confirm", "End turn"),
    ("red", "press", "Finish moving", "1", "Confirm", "End turn", "End the turn", "No more arguments"),
    ("blue", "press", "No claim"),
    ("red", "press", "No claim"),
]


class AtTheWindow:
    def __init__(self, player):
        self.player = player

    def take_over(self, side):
        if "Lift the curtain" in self.player.buttons and self.player.session.curtain:
            self.player.key("Space")

    def press(self, *labels):
        for label in labels:
            if self.player.session.curtain:
                self.player.key("Space")
            self.player.press(label)

    def keep_cards(self):
        if "Keep our cards" in self.player.buttons:
            self.player.press("Keep our cards")

    def point(self, point):
        self.player.click(point)

    def drag(self, start, end):
        self.player.drag(start, end)

    move = drag

    def fire(self, unit, target):
        self.player.click(unit)
        self.player.click(target)

    def write(self, label, text):
        self.player.press(label)
        self.player.type(text)
        self.player.key("Enter")


class OnPhones:
    def __init__(self, game, as_the_mouse_has_it):
        self.thumbs, self.place = {side: Thumb(game, side) for side in ("red", "blue")}, as_the_mouse_has_it

    def take_over(self, side):
        self.thumb = self.thumbs[side]

    def press(self, *labels):
        for label in labels:
            if label == "End turn" and label not in self.thumb.buttons:
                self.thumb.press("Back")
            self.thumb.press(label)

    def keep_cards(self):
        self.thumb.press("Keep them all")

    def point(self, point):
        self.thumb.tap(self.place(point))

    def drag(self, start, end):
        self.thumb.drag(self.place(start), self.place(end))

    def move(self, start, end):
        self.point(start)
        self.drag(start, end)
        self.press("Move", "Back")

    def fire(self, unit, target):
        self.point(unit)
        self.point(target)
        self.press("Fire")

    def write(self, label, text):
        self.thumb.enter(label, text)


def actions_in(path):
    steps = map(json.loads, path.read_text(encoding="utf-8").splitlines()[1:])
    return [(step["seat"].partition(".")[0], step["action"], step["undoes"]) for step in steps]


def test_the_window_and_the_phones_give_the_same_orders(sit, tmp_path):
    games = [game_from(tmp_path, DUEL, seed=1, dice="typed", save=tmp_path / f"{n}.battle") for n in (1, 2)]
    player = sit(games[0])
    screens = [
        AtTheWindow(player),
        OnPhones(games[1], lambda at: player.session.camera.point(player.pixel(at))),
    ]
    for side, job, *arguments in SCRIPT:
        for screen in screens:
            screen.take_over(side)
            getattr(screen, job)(*arguments)
    games[1].close()
    window, phones = (actions_in(tmp_path / f"{n}.battle") for n in (1, 2))
    assert window == phones
    assert games[0].view("table").result.winner == "blue"
    kinds = {name for _, action, _ in window for name in action or ()}
    assert kinds >= {
        "Deploy",
        "Discard",
        "Spot",
        "Roll",
        "Move",
        "Fire",
        "Decline",
        "Argue",
        "Judge",
        "EndTurn",
    }
