"""The dialog that sets up a battle: its rules, its players, its umpire and its dice."""

from functools import partial

import pygame

from battlematrix.arguments.cards import shortest_life, whole_pack
from battlematrix.battle.game import Game
from battlematrix.bots.levels import LEVELS
from battlematrix.content import limits
from battlematrix.content.rule_settings import differences, with_setting
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.scenario import Scenario, Side
from battlematrix.content.setup_changes import with_players
from battlematrix.content.word_parsing import parse_name
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.engine.seeded_dice import short_seed
from battlematrix.interaction.panels import Button, Options, Row
from battlematrix.ui.app import App
from battlematrix.ui.dialogs.options import add_real_table, level_chosen, option
from battlematrix.ui.printing.paper_kit_dialog import KitDialog
from battlematrix.ui.user_files.rulesets import RulesetOption, given_choices, saved_choices
from battlematrix.ui.widgets.key_names import next_of
from battlematrix.ui.widgets.panel_layout import Card, Item, Picture, Text, draw_caption, heading
from battlematrix.ui.widgets.panel_painter import PanelPainter
from battlematrix.ui.widgets.text_box import TextBox

_NAME_KEYS = "NMBV"
_COMPUTER_KEYS = "5678"


class _Team:
    """The players of one side."""

    def __init__(self, side: Side) -> None:
        self._side = side
        self.number = len(side.player_names)
        self.level: str | None = None
        """Set when the computer plays it."""
        # Names from the scenario may have commas in them, so they are not read back from the box.
        self._names = side.players if isinstance(side.players, tuple) else ()
        self.entry = TextBox(", ".join(self._names), self._named)

    def _named(self, text: str) -> None:
        if text != ", ".join(self._names):
            self._names = tuple(parse_name(name) for name in text.split(",") if name.strip())
            self.number = max(self.number, len(self._names))

    def seat(self, number: int) -> None:
        self.number = number

    def hand_over(self, level: str | None) -> None:
        self.level = level

    def side(self) -> Side:
        if self.level:
            return with_players(self._side, 1, ())
        return with_players(self._side, self.number, self._names)

    @property
    def trouble(self) -> str:
        try:
            self.side()
        except ValueError as error:
            return f"{self._side.name}: {error}"
        return ""


class BattleSetUp:
    def __init__(self, app: App, scenario: Scenario) -> None:
        self._app, self._scenario = app, scenario
        self._given = given_choices(scenario)
        self._chosen = self._given[0]
        self._look_for_saved()
        self._edited: dict[str, Ruleset] = {}
        """Edited rules by the source of their option, so that looking at another option loses nothing."""
        self._teams = [_Team(side) for side in scenario.sides]
        self._umpired = False

    def open(self) -> None:
        self._app.ask(self._card, 820)

    @property
    def _rules(self) -> Ruleset:
        return self._edited.get(self._chosen.source, self._chosen.rules)

    def _card(self) -> Card:
        app = self._app
        if self._been_editing:
            self._look_for_saved()
        card = Card(f"Set up: {self._scenario.name}")
        card.keys |= {"↑": partial(self._step, -1), "↓": partial(self._step, 1)}
        card.items += [heading("Rules (↑ ↓)"), *self._rule_items(), heading("Players on each side")]
        card.items += [Picture(29, partial(self._draw_team, number)) for number in range(len(self._teams))]
        card.items += [Text(team.trouble, theme.WARNING) for team in self._teams]
        umpires = {False: "The program alone", True: "A person, who sees all and rates arguments"}
        umpire = Options("Umpire", umpires, self._umpired, partial(setattr, self, "_umpired"), "U")
        card.items += PanelPainter(dialog=True).items([umpire, option(app, "dice")], card.keys)
        add_real_table(app, card, self._rules.uses_cards)
        if self._rules.uses_cards and not app.settings.real_cards:
            card.items += [heading("Cards"), *self._pack_items()]
        last = [
            Button("Start", self._start, "Enter", primary=True),
            Button("Paper kit", self._print, "K"),
            Button("Cancel", app.dismiss, "Esc"),
        ]
        card.items += [Row(last)]
        return card

    def _rule_items(self) -> list[Item]:
        items: list[Item] = [Picture(26, partial(self._draw_choice, choice)) for choice in self._given]
        if self._saved:
            items.append(Row([self._button(choice) for choice in self._saved], "Your rulesets"))
        items += [Text(problem, theme.WARNING, 12) for problem in self._unreadable]
        changes = len(differences(self._chosen.rules, self._rules))
        caption = f"{changes} rule{'s' * (changes > 1)} changed" if changes else "Every matrix and switch"
        return [*items, Row([Button("Change the rules", self._edit, "C")], caption)]

    def _button(self, choice: RulesetOption) -> Button:
        return Button(choice.label, partial(self._choose, choice), on=choice is self._chosen)

    def _draw_choice(self, choice: RulesetOption, canvas: Canvas, rect: pygame.Rect) -> None:
        left = rect.left + rect.width * 3 // 10
        colour = theme.TEXT if choice is self._chosen else theme.DIM
        canvas.text(choice.line, (left, rect.centery), 13, colour, anchor="midleft", within=rect.right - left)
        canvas.zone(rect, choice.line, partial(self._choose, choice))
        canvas.button(rect.move_to(width=left - rect.left - canvas.px(12)), self._button(choice))

    def _draw_team(self, index: int, canvas: Canvas, rect: pygame.Rect) -> None:
        side, team, size, gap = self._scenario.sides[index], self._teams[index], canvas.px(34), canvas.px(4)
        x = rect.left + rect.width * 3 // 10
        swatch = pygame.Rect(rect.left, rect.centery - canvas.px(7), canvas.px(14), canvas.px(14))
        canvas.panel(swatch, side.colour, 4)
        left = swatch.right + canvas.px(8)
        caption = f"{side.name} ({index + 1})"
        draw_caption(canvas, caption, rect.move_to(left=left, width=x - left - gap), theme.TEXT)
        toggle = partial(team.hand_over, None if team.level else level_chosen(self._app))
        computer = Button("Computer", toggle, _COMPUTER_KEYS[index], on=team.level is not None)
        switch = rect.move_to(width=canvas.button_width(computer)).move_to(right=rect.right)
        canvas.button(switch, computer)
        canvas.zone(switch, f"{side.name}: computer", toggle)
        rect = rect.move_to(width=switch.left - 2 * gap - rect.left)
        if team.level:
            self._draw_levels(index, canvas, pygame.Rect(x, rect.top, rect.right - x + gap, rect.height))
            return
        canvas.keys[str(index + 1)] = partial(team.seat, team.number % limits.PLAYERS + 1)
        for number in range(1, limits.PLAYERS + 1):
            place, press = pygame.Rect(x, rect.top, size, rect.height), partial(team.seat, number)
            canvas.button(place, Button(str(number), press, on=number == team.number))
            canvas.zone(place, f"{side.name}: {number}", press)
            x += size + gap
        box = pygame.Rect(x + gap, rect.top, rect.right - x - gap, rect.height)
        team.entry.draw(canvas, box, "Names, with commas", _NAME_KEYS[index])

    def _draw_levels(self, index: int, canvas: Canvas, rect: pygame.Rect) -> None:
        team, levels = self._teams[index], list(LEVELS)
        width = rect.width // len(levels)
        for place, level in enumerate(levels):
            spot = pygame.Rect(rect.left + place * width, rect.top, width - canvas.px(4), rect.height)
            press = partial(team.hand_over, level)
            canvas.button(spot, Button(level.capitalize(), press, on=level == team.level))
            if level == team.level:
                canvas.keys[str(index + 1)] = partial(team.hand_over, next_of(levels, level))

    def _pack_items(self) -> list[Item]:
        rules, rounds = self._rules, self._scenario.rounds
        players = sum(1 if team.level else team.number for team in self._teams)
        life, size = shortest_life(rules, players), len(whole_pack(rules))
        start = f"With {players} players, the {size} cards"
        joker = " The Joker may end the game once half of them are drawn." * rules.joker
        if life >= rounds:
            return [Text(f"{start} will last to the final round.{joker}")]
        if rules.empty_pack == "reshuffle":
            words = f"{start} may run out in round {life} of {rounds}. The discards are then reshuffled."
            return [Text(words + joker)]
        offers = []
        for packs in range(rules.packs + 1, limits.PACKS + 1):
            if shortest_life(rules.but(packs=packs), players) >= rounds:
                offers.append(Button(f"Use {packs} packs", partial(self._change, "packs", str(packs)), "P"))
                break
        reshuffle = Button(
            "Reshuffle when they run out", partial(self._change, "empty_pack", "reshuffle"), "S"
        )
        warning = f"{start} may run out as early as round {life} of {rounds}, which ends the game.{joker}"
        return [Text(warning, theme.WARNING), Row([*offers, reshuffle])]

    def _choose(self, choice: RulesetOption) -> None:
        self._chosen = choice

    def _step(self, direction: int) -> None:
        self._chosen = next_of([*self._given, *self._saved], self._chosen, direction)

    def _change(self, path: str, text: str) -> None:
        self._edited[self._chosen.source] = with_setting(self._rules, path, text)

    def _edit(self) -> None:
        self._app.navigator.edit_rules(self._scenario.but(rules=self._rules), self._adopt, self._chosen.rules)
        # However the rules screen is left, a ruleset may have been saved there.
        self._been_editing = True

    def _adopt(self, rules: Ruleset) -> None:
        self._look_for_saved()
        if rules.name != self._chosen.rules.name:
            # They have been saved under a new name.
            self._chosen = next((each for each in self._saved if each.label == rules.name), self._chosen)
        self._edited[self._chosen.source] = rules

    def _look_for_saved(self) -> None:
        self._saved, self._unreadable = saved_choices(self._scenario)
        choices = [*self._given, *self._saved]
        self._chosen = next((each for each in choices if each.source == self._chosen.source), choices[0])
        self._been_editing = False

    def _start(self) -> None:
        if not any(team.trouble for team in self._teams):
            teams = zip(self._scenario.sides, self._teams, strict=True)
            bots = {side.id: team.level for side, team in teams if team.level}
            self._app.navigator.new_battle(self._as_set_up(), self._umpired, bots)

    def _print(self) -> None:
        if not any(team.trouble for team in self._teams):
            seed = short_seed()
            KitDialog(self._app, Game.new(self._as_set_up(), seed=seed), self.open, seed=seed).open()

    def _as_set_up(self) -> Scenario:
        sides = tuple(team.side() for team in self._teams)
        return self._scenario.but(rules=self._rules, sides=sides)
