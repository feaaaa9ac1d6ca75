"""A call for dice: one key to let the program roll, or real ones keyed in."""

import math
from collections import Counter as Tally
from functools import partial

import pygame

from battlematrix.arguments.ladder import FACES
from battlematrix.battle.actions import Roll
from battlematrix.battle.fighting.needs import Need
from battlematrix.battle.view import Prompt
from battlematrix.battle.words import dice_count, plus, reason
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button, Canvas, Command
from battlematrix.drawing.die_face import draw_die
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.waiting import Looking
from battlematrix.ui.widgets.card_layout import Card, Fact, Item, Picture, Row

_TIME_TO_CORRECT = 1.5
_DIE, _DICE_IN_A_ROW = 37, 8


class Rolling(Looking):
    def __init__(self, desk: Desk, prompt: Prompt) -> None:
        super().__init__(desk)
        self._prompt = prompt
        self._dice_at = Tally(prompt.each)
        self._keyed: list[int] = []
        """Faces, or the successes at each need."""
        self._keyed_at = 0.0

    def needs(self) -> tuple[Need, ...]:
        return self._prompt.needs

    def tick(self) -> None:
        # One key a die: the last one confirms them all, after a moment in which to correct it.
        if self._complete and self.desk.app.now > self._keyed_at + _TIME_TO_CORRECT:
            self._confirm()

    def card(self) -> Card:
        prompt = self._prompt
        facts = [
            Fact(reason(need).capitalize() or "Need", plus(need.value), theme.GOLD) for need in prompt.needs
        ]
        roll = partial(self.desk.act, Roll())
        if not self._typed:
            return Card(prompt.text, [Row([Button("Roll", roll, "Enter", primary=True)]), *facts])
        keys: dict[str, Command] = {}
        others = [
            Button("Correct", self._keyed.pop, "Del", enabled=bool(self._keyed)),
            Button("Roll for me", roll, "R"),
        ]
        if prompt.each and prompt.dice > 1:
            others.append(Button("Just the successes", self._switch, "S", on=self._counting))
        items: list[Item] = [Row([Button("Confirm", self._confirm, "Enter", True, self._complete)])]
        items += self._successes(keys) if self._counting else self._faces(keys)
        return Card(prompt.text, [*items, Row(others), *facts], keys)

    def advice(self) -> str:
        what = "how many succeeded" if self._counting else "each die"
        return f"Key in {what}. Del corrects the last." if self._typed else ""

    @property
    def _typed(self) -> bool:
        return self.desk.view.dice[self._prompt.side] == "typed"

    @property
    def _counting(self) -> bool:
        # For one die, its face is as quick, and a key that meant two things would be mistaken.
        return self.desk.counts_successes and bool(self._dice_at) and self._prompt.dice > 1

    @property
    def _complete(self) -> bool:
        return len(self._keyed) == (len(self._dice_at) if self._counting else self._prompt.dice)

    def _faces(self, keys: dict[str, Command]) -> list[Item]:
        prompt, numbers = self._prompt, range(1, FACES + 1)
        keys |= {} if self._complete else {str(n): partial(self._key, n) for n in numbers}
        return [
            Picture(_DIE * math.ceil(prompt.dice / _DICE_IN_A_ROW), self._draw_dice),
            Row([Button(str(n), partial(self._key, n), enabled=not self._complete) for n in numbers]),
        ]

    def _draw_dice(self, kit: Canvas, rect: pygame.Rect) -> None:
        """Those still to come are blank, or show their needs where these differ."""
        for index in range(self._prompt.dice):
            down, across = divmod(index, _DICE_IN_A_ROW)
            place = pygame.Rect(rect.left + kit.px(_DIE) * across, rect.top + kit.px(_DIE) * down, 0, 0)
            place.size = (kit.px(_DIE - 4), kit.px(_DIE - 4))
            if index < len(self._keyed):
                draw_die(kit.surface, place, self._keyed[index])
                continue
            kit.panel(place, theme.GOLD if index == len(self._keyed) else theme.RAISED, 7)
            kit.panel(place.inflate(-2 * kit.px(2), -2 * kit.px(2)), theme.INK, 5)
            if len(self._dice_at) > 1:
                kit.text(plus(self._prompt.each[index]), place.center, 12, theme.DIM, anchor="center")

    def _successes(self, keys: dict[str, Command]) -> list[Item]:
        keys |= {str(digit): partial(self._key_digit, digit) for digit in range(10)}
        items: list[Item] = []
        for place, (need, dice) in enumerate(self._dice_at.items()):
            said = str(self._keyed[place]) if place < len(self._keyed) else "–"
            items.append(Fact(f"Successes of {dice_count(dice)} at {plus(need)}", said, theme.GOLD, 19))
            if place == len(self._keyed):
                items.append(Row([Button(str(n), partial(self._key, n)) for n in range(dice + 1)]))
        return items

    def _key(self, number: int) -> None:
        self._keyed.append(number)
        self._keyed_at = self.desk.app.now

    def _key_digit(self, digit: int) -> None:
        """A second digit soon after the first joins it, where so many dice were rolled."""
        dice, keyed = list(self._dice_at.values()), self._keyed
        soon = self.desk.app.now < self._keyed_at + _TIME_TO_CORRECT
        if keyed and keyed[-1] and soon and keyed[-1] * 10 + digit <= dice[len(keyed) - 1]:
            self._key(keyed.pop() * 10 + digit)
        elif not self._complete and digit <= dice[len(keyed)]:
            self._key(digit)
        elif not self._complete:
            self.desk.complaint = f"Only {dice_count(dice[len(keyed)])} were rolled."

    def _switch(self) -> None:
        self.desk.counts_successes = not self.desk.counts_successes
        self._keyed.clear()

    def _confirm(self) -> None:
        keyed = tuple(self._keyed)
        self._keyed.clear()
        self.desk.act(Roll(successes=keyed) if self._counting else Roll(faces=keyed))
