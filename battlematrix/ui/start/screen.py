"""The first screen: carry on with a game, or pick a scenario by its picture."""

import math
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

import pygame

from battlematrix.content.bundled_files import bundled
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.importers.file_kinds import ARMY_ENDINGS, MAP_ENDINGS
from battlematrix.interaction.panels import Button
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Screen
from battlematrix.ui.dialogs.file_browser import FileBrowser
from battlematrix.ui.dialogs.help import CREDIT, show_help
from battlematrix.ui.dialogs.options import options_summary, show_options
from battlematrix.ui.start.tabs import BattlesTab, OwnArmiesTab, OwnBattlesTab, SavedGamesTab, StoriesTab, Tab
from battlematrix.ui.user_files.editor_drafts import EditorDraft, drafts
from battlematrix.ui.widgets.button_bars import draw_from_left, draw_from_right
from battlematrix.ui.widgets.key_names import ARROWS, next_of

_MOTTO = "Your umpire for miniatures battles. It measures, sees, keeps the secrets and looks up the tables."


class StartScreen(Screen):
    def __init__(self, app: App) -> None:
        self._app = app
        self._saved = SavedGamesTab(app)
        self._tabs: list[Tab] = [
            BattlesTab(app, bundled("scenarios").values()).lessons_first(),
            OwnBattlesTab(app),
            OwnArmiesTab(app),
            StoriesTab(app),
            self._saved,
        ]
        self._tab = self._tabs[0]
        self._drawn = False
        self._picking = False
        """The arrows have been used, so Enter is for what they picked."""

    def prepare(self) -> None:
        if self._drawn:
            _ = self._offers
            self._tab.prepare()

    def let_go(self) -> None:
        vars(self).clear()

    def take(self, path: Path) -> bool:
        self._app.navigator.open_file(path)
        return True

    @cached_property
    def _drafts(self) -> list[EditorDraft]:
        return drafts()

    @property
    def _offers(self) -> list[tuple[Button, str]]:
        """The buttons, with their captions, for an unfinished game and for unsaved edits."""
        app, offers = self._app, []
        if latest := self._saved.unfinished:
            button = Button("Continue", partial(app.navigator.resume, latest.path), "Enter", True)
            offers.append((button, str(latest)))
        if unsaved := self._drafts:
            button = Button("Go on editing", partial(app.navigator.recover_draft, unsaved), "D", True)
            more = f" and {len(unsaved) - 1} more" * (len(unsaved) > 1)
            offers.append((button, f"{unsaved[0].name}{more} · not saved"))
        return offers

    def draw(self, canvas: Canvas) -> None:
        page = canvas.surface.get_rect().inflate(-canvas.px(80), -canvas.px(36))
        page = page.inflate(min(0, canvas.px(1300) - page.width), min(0, canvas.px(800) - page.height))
        title = canvas.text("Battle Matrix", page.topleft, 34, bold=True)
        left = title.right + canvas.px(32)
        bar = pygame.Rect(left, page.top - canvas.px(4), page.right - left, canvas.px(46))
        # Reading a long game takes a while, so the rest of the screen is shown first.
        looked, self._drawn = self._drawn or canvas.budget.unlimited, True
        offers = self._offers if looked else []
        latest = self._saved.unfinished if looked else self._saved.count
        canvas.moving |= not looked
        for place, (button, words) in enumerate(offers):
            if button.key == "Enter":
                canvas.keys["C"] = button.press
            shown = replace(button, key="C") if self._picking and button.key == "Enter" else button
            width = (bar.width + canvas.px(8)) // len(offers)
            spot = bar.move_to(left=left + place * width, width=width - canvas.px(8))
            _draw_offer(canvas, spot, shown, words)
        if not offers:
            words = "Looking for a game to continue…" if latest else _MOTTO
            at = (left, bar.centery + canvas.px(4))
            canvas.text(words, at, 15, theme.DIM, anchor="midleft", within=bar.width)
        tabs = pygame.Rect(page.left, bar.bottom + canvas.px(8), page.width, canvas.px(32))
        self._draw_tabs(canvas, tabs)
        credit = canvas.wrap(CREDIT, page.width, 11)
        bottom = page.bottom - len(credit) * canvas.line_height(11)
        canvas.lines(credit, (page.left, bottom), 11, theme.DIM)
        row = pygame.Rect(page.left, bottom - canvas.px(42), page.width, canvas.px(32))
        self._draw_buttons(canvas, row)
        top, gap = tabs.bottom + canvas.px(12), canvas.px(12)
        room = pygame.Rect(page.left, top, page.width, row.top - gap - top)
        self._tab.draw(canvas, room, default=self._picking or not latest)
        canvas.keys |= {arrow: partial(self._pick, *way) for arrow, way in ARROWS.items()}

    def _draw_tabs(self, canvas: Canvas, row: pygame.Rect) -> None:
        shown, following = self._tab, next_of(self._tabs, self._tab)
        for key, step in (("Tab", 1), ("Shift+Tab", -1)):
            canvas.keys[key] = partial(self._turn_to, next_of(self._tabs, shown, step))
        canvas.keys["G"] = partial(self._turn_to, self._saved)
        buttons = [
            Button(page.title, partial(self._turn_to, page), "Tab" * (page is following), on=page is shown)
            for page in self._tabs
        ]
        # A tab keeps its width whether or not it shows the key.
        x = row.left
        for button in buttons:
            width = canvas.width_of(button.label, 13) + canvas.px(56)
            canvas.button(pygame.Rect(x, row.top, width, row.height), button, theme.PANEL)
            x += width + canvas.px(6)
        draw_from_right(canvas, row, self._beside_tabs())

    def _beside_tabs(self) -> list[Button]:
        page, buttons = self._tab, []
        if page.count > page.at_once:
            place = f"{page.first // page.at_once + 1} of {math.ceil(page.count / page.at_once)}"
            buttons.append(Button(f"More ({place})", page.show_more, "PgDn"))
        return [
            *buttons,
            Button("Quick battle", self._app.navigator.quick_battle, "K"),
            Button("Make a battle", self._app.navigator.edit_scenario, "M"),
        ]

    def _turn_to(self, page: Tab) -> None:
        self._tab = page

    def _pick(self, across: int, down: int) -> None:
        self._picking = True
        self._tab.pick(across, down)

    def _draw_buttons(self, canvas: Canvas, row: pygame.Rect) -> None:
        app = self._app
        browser = partial(FileBrowser, app, "Open a scenario or a saved game", app.navigator.open_file)
        importer = partial(FileBrowser, app, "Import a map or an order of battle", app.navigator.open_file)
        buttons = [
            Button("Options", lambda: show_options(app), "O"),
            Button("Open a file", lambda: browser((".yaml", ".yml", ".battle")).open(), "F"),
            Button("Import", lambda: importer((*MAP_ENDINGS, *ARMY_ENDINGS)).open(), "I"),
            Button("Projector", app.projector.call_up, "F5"),
            Button("Help", lambda: show_help(app), "?"),
            Button("Quit", app.quit, "Ctrl+Q"),
        ]
        left, right = draw_from_left(canvas, row, buttons), draw_from_right(canvas, row, self._tab.buttons())
        note = self._tab.note or options_summary(app.settings)
        at = (right - canvas.px(4), row.centery)
        canvas.text(note, at, 13, theme.DIM, anchor="midright", within=right - left - canvas.px(12))


def _draw_offer(canvas: Canvas, bar: pygame.Rect, button: Button, words: str) -> None:
    canvas.panel(bar)
    spot = bar.move(canvas.px(7), canvas.px(7)).move_to(size=(canvas.px(170), bar.height - canvas.px(14)))
    canvas.button(spot, button)
    at = (spot.right + canvas.px(16), bar.centery)
    canvas.text(words, at, 15, anchor="midleft", within=bar.right - at[0] - canvas.px(12))
