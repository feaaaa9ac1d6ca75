"""A monkey at the window. It likes best whatever it has tried least."""

import math
import re
from collections import Counter
from random import Random

import pygame
import pytest

from battlematrix.drawing.story_map import StoryMap
from battlematrix.drawing.table.ground_cache import GroundCache
from battlematrix.ui.console.screen import Console
from battlematrix.ui.router import start_app
from battlematrix.ui.settings import games_folder
from tests.doors import Game
from tests.photo.snapshots import random_reading
from tests.play.random_sentences import random_sentence
from tests.window.monkey import census
from tests.window.monkey.cage import Cage
from tests.window.monkey.openings import OPENINGS, lay_out_files
from tests.window.player import KEYS, MODS
from tests.window.room import LAPTOP, Room

_KEYS = KEYS | {"←": pygame.K_LEFT, "→": pygame.K_RIGHT, "↑": pygame.K_UP, "↓": pygame.K_DOWN}
_STRAY_KEYS = (*_KEYS, *"AQZ019?+-.", "Ctrl+V", "Ctrl+A", "Ctrl+Enter", "Shift+Tab")
_WORDS = (
    *("3", "12", "0", "-1", "2.5", "1e9", "nan", "6x4ft", "1d6+2", "30cm", "²", " ", "#a0b0c0"),
    *("Smoke", "Ann, Bob", "Ἀθῆναι, Москва", "x: {#", "<b>%s</b>", "con", "red", "😀\u200b", "W" * 300),
)
_SIZES = (*((1024, 600), (1280, 720), (1024, 1100), (1900, 600), (640, 400)) * 2, (3840, 2160))
_LEAVING = re.compile("Quit|Ctrl.Q|Leave for|Leave the ed|Back to the start")
_TURN_SECONDS = (0.1, 0.5, 0.5, 0.5, 2)


def rampage(seed, folder, openings=6, deeds=60, painted=True, opening=None, hurried=False):
    """Raises at any fault. Gives a count of what it did, and of its deeds in each place.

    A `hurried` window puts off all the painting that it can, as on the slowest of machines.
    """
    chance, opening = Random(seed), opening or OPENINGS[seed % len(OPENINGS)]
    with pytest.MonkeyPatch.context() as patch:
        if not painted:
            patch.setattr(GroundCache, "draw", lambda *_: None)
            patch.setattr(StoryMap, "ground", lambda self, matrix, size, *_: pygame.Surface(size))
        monkey = Monkey(patch, folder, chance)
        monkey.app.budget_seconds = 0 if hurried else math.inf
        try:
            for _ in range(openings):
                opening(monkey)
                monkey.send()
                for _ in range(deeds):
                    monkey.fidget()
                monkey.go_home()
        except Exception as error:
            error.add_note(f"After {opening.__name__}: {' | '.join(monkey.trail[-25:])}")
            raise
        finally:
            monkey.leave()
    for path in games_folder().glob("*.battle"):
        assert not Game.recover(path).notices, path
    return monkey.counts


class Monkey:
    def __init__(self, patch, folder, chance):
        self.folder, self.chance = folder, chance
        self.counts, self.trail = Counter(), []
        self._cage, self._room = Cage(patch, folder, chance), Room(None, patch)
        self._shown, self._here = census.watch(patch), []
        self._files = lay_out_files(folder)
        self._tried, self._clock = Counter(), 0.0
        pygame.display.init()
        self.app = start_app(pygame.Window("monkey", LAPTOP.size, LAPTOP.topleft))

    def leave(self):
        self.app.screen.close()
        self.app.projector.table.close()
        self.app.window.destroy()
        pygame.event.clear()

    def go_home(self):
        """A game that is still on screen must be on the disk too."""
        self._cage.disk_is_full = False
        screen = self.app.screen
        if (sitting := getattr(getattr(screen, "session", screen), "sitting", None)) and sitting.game.path:
            assert Game.recover(sitting.game.path).view("umpire") == sitting.game.view("umpire")
            self.counts["games compared with their files"] += 1
        self.app.projector.switch_off()
        self.app.projector.leave_page()
        self.app.window.size, screen.way_back = LAPTOP.size, None
        self.app.go_home()

    def send(self, *events):
        self._clock += self.chance.choice(_TURN_SECONDS)
        self.app.turn([*events, pygame.Event(pygame.WINDOWEXPOSED)], self._clock)
        self._here = list(dict.fromkeys(self._shown))
        self._shown.clear()
        assert not self.app.dialog or "Esc" in self.app.canvas.keys, f"Esc does nothing in {self._here}"

    def fidget(self):
        app, chance = self.app, self.chance
        free = not (app.dialog or app.projector.page_open) or "importing" in type(app.dialog).__module__
        deeds = {
            self._choose: 60,
            self._type: 120 if app.canvas.typing else 1,
            self._click: 16 if free else 2,
            self._drag: 16 if free else 3,
            self._touch_the_table: 30 if app.projector.table.window else 0,
            self._wheel: 3,
            self._stray_key: 4,
            self._hold: 1,
            self._drop: 1,
            self.photograph: 1.5 if self._battle and not app.dialog else 0,
            self._resize: 0.7,
            self._replug: 1 if app.projector.table.window else 0,
            self._plant_a_fault: 0.2,
            self._fill_the_disk: 15 if self._cage.disk_is_full else 0.6,
        }
        (deed,) = chance.choices(list(deeds), list(deeds.values()))
        self.counts.update([*self._here, "deeds", f"deeds: {deed.__name__.strip('_').replace('_', ' ')}"])
        self.trail.append(deed.__name__)
        deed()

    def key(self, name):
        *held, last = re.split(r"\+(?=.)", name)
        press = {"key": _KEYS.get(last) or ord(last[0].lower()), "unicode": last.lower()[:1], "scancode": 0}
        events = [pygame.Event(pygame.KEYDOWN, mod=sum(MODS[each] for each in held), **press)]
        events += [pygame.Event(pygame.TEXTINPUT, text=last.lower())] * (len(name) == 1 and name not in _KEYS)
        self.trail.append(name)
        self.send(*events, pygame.Event(pygame.KEYUP, mod=0, **press))

    def _choose(self):
        """A button or a key that this frame offers."""
        kit, place = self.app.canvas, self._here[-1:]
        offers = {("key", name): command for name, command in kit.keys.items() if name != "Ctrl+Q"}
        offers |= {("click", zone.label): zone for zone in kit.zones if zone.rect}
        leaving = [zone.press for zone in kit.zones if _LEAVING.match(zone.label)]
        names = {offer: re.sub(r"\d+", "", offer[1])[:12] for offer in offers}
        alike = Counter(names.values())

        def appeal(offer):
            name, thing = names[offer], offers[offer]
            novelty = 1 / (1 + self._tried[name]) / (1 + self._tried[(*place, name)])
            leaves = getattr(thing, "press", thing) in leaving
            return 0.5 if name == "Enter" else (novelty + 0.01) / alike[name] ** 0.5 * (0.1 if leaves else 1)

        if not offers:
            return
        (offer,) = self.chance.choices(list(offers), list(map(appeal, offers)))
        self._tried.update([names[offer], (*place, names[offer])])
        if offer[0] == "key":
            self.key(offer[1])
        else:
            self.trail.append(offer[1])
            self.send(*_clicks(offers[offer].rect.center))

    def _type(self):
        says = self._battle and any("sentence_box" in place for place in self._here)
        text = random_sentence(self.chance, self._battle) if says else ""
        self.trail.append(text := text if text and self.chance.random() < 0.8 else self.chance.choice(_WORDS))
        self.send(pygame.Event(pygame.TEXTINPUT, text=text))
        if self.chance.random() < 0.7:
            self.key(self.chance.choice(["Enter", "Enter", "Tab", "Esc", "Del", "←"]))

    def _stray_key(self):
        self.key(self.chance.choice(_STRAY_KEYS))

    def _hold(self):
        mod = self.chance.choice([0, *MODS.values()])
        self.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=mod, unicode="", scancode=0))

    def _click(self):
        self.send(*_clicks(self._somewhere(), self.chance.choice([1] * 8 + [2, 3])))

    def _drag(self, pixel=None, **window):
        """One in eight is left unfinished, for the next deed to interrupt."""
        start, middle, end = ((pixel or self._somewhere)() for _ in range(3))
        if self.chance.random() < 0.4:
            end = (start[0] + self.chance.randint(-70, 70), start[1] + self.chance.randint(-70, 70))
        self.trail.append(f"{start}-{end}")
        self.send(*_clicks(start, **window)[:2], _motion(middle, **window))
        self.send(*_clicks(end, **window)[: 3 if self.chance.random() < 7 / 8 else 1 : 2])

    def _touch_the_table(self):
        table, chance = self.app.projector.table, self.chance
        width, height = table.size

        def pixel():
            if table.framing and table.projection and (point := self._a_piece(table.projection.view)):
                return tuple(map(round, table.framing.homography.pixel(point)))
            return chance.randrange(width), chance.randrange(height)

        if chance.random() < 0.7:
            self._drag(pixel, window=table.window)
            return
        x, y = pixel()
        kind = chance.choice([pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP])
        finger = {"touch_id": 1, "finger_id": chance.randrange(3), "x": x / width, "y": y / height}
        self.send(pygame.Event(kind, window=table.window, **finger))

    def _wheel(self):
        notches = self.chance.choice([-3, -1, 1, 4])
        self.send(_motion(self._somewhere()), pygame.Event(pygame.MOUSEWHEEL, x=0, y=notches))

    def _drop(self):
        self.trail.append((path := self.chance.choice(self._files)).name)
        self.send(pygame.Event(pygame.DROPFILE, file=str(path)))

    @property
    def _battle(self):
        """The view on screen, if a battle is being played."""
        return self.app.screen.session.view if isinstance(self.app.screen, Console) else None

    def photograph(self):
        self._cage.reading = random_reading(self._battle, self.chance)
        self.send(pygame.Event(pygame.DROPFILE, file=str(self.folder / "torn.jpg")))
        self.send()

    def _resize(self):
        """A window manager may ignore the least size that is asked for."""
        window = self.chance.choice([self.app.window, self.app.projector.table.window or self.app.window])
        size = self.chance.choice(_SIZES)
        self.trail.append(str(size))
        window.size = size
        self.send(pygame.Event(pygame.WINDOWSIZECHANGED, window=window))

    def _replug(self):
        room = self._room
        self.chance.choice([room.unplug, room.plug_in, lambda: room.plug_in(LAPTOP.size, LAPTOP.topleft)])()
        self.send()

    def _plant_a_fault(self):
        for _ in range(self.chance.choice([1, 2])):
            self.app.turn_safely(["not an event"], self._clock)
        self.app.turn_safely([], self._clock)
        self.send()

    def _fill_the_disk(self):
        self._cage.disk_is_full = not self._cage.disk_is_full

    def _somewhere(self):
        """Often on a piece or a feature, where the screen has any."""
        screen, chance = self.app.screen, self.chance
        holder = getattr(screen, "session", None) or getattr(screen, "state", screen)
        view = getattr(getattr(holder, "preview", holder), "view", None)
        if hasattr(holder, "camera") and view and (point := self._a_piece(view)):
            return tuple(map(round, holder.camera.pixel(point)))
        width, height = self.app.window.size
        return chance.randint(-10, width * chance.choice([3, 3, 4]) // 4), chance.randint(-10, height + 10)

    def _a_piece(self, view):
        points = [base.centre for piece in view.pieces for base in piece.bases]
        return self.chance.choice(points) if points and self.chance.random() < 0.6 else None


def _motion(pixel, **window):
    return pygame.Event(pygame.MOUSEMOTION, pos=pixel, rel=(3, -2), buttons=(0, 0, 0), **window)


def _clicks(pixel, button=1, **window):
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    return [_motion(pixel, **window), *(pygame.Event(k, pos=pixel, button=button, **window) for k in kinds)]
