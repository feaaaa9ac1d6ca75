"""A story on the table window, in type for a whole room. All it has is the table's view and the falling dice."""

from collections.abc import Callable

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.story_map import StoryMap, draw_pawn
from battlematrix.story.descriptions import purse_of
from battlematrix.story.odds import chance_words, contests_of, odds_of, winning_faces
from battlematrix.story.view import StoryView
from battlematrix.story.words import asking, state_of, titled
from battlematrix.ui.game_panels.argument_floor import DiceShow
from battlematrix.ui.projector.game_feeds import Poster
from battlematrix.ui.widgets.panel_layout import Text

_SIZES = (18, 16, 14, 13, 12, 11, 10)
_MOST_FACTS = 8


class StoryPoster(Poster):
    def __init__(
        self, number: Callable[[], int], view: Callable[[], StoryView], dice: Callable[[], DiceShow | None]
    ) -> None:
        self._number, self._fetch, self._dice = number, view, dice
        self._view, self._map = view(), StoryMap()
        self._shown: object = None

    def catch_up(self, now: float) -> bool:
        dice = self._dice()
        # What the dice bring about waits until they have been seen.
        if not dice and self._number() != self._view.number:
            self._view = self._fetch()
        shown = (self._view.number, dice and (dice, len(dice.contests), dice.settled(now) or now))
        changed, self._shown = shown != self._shown, shown
        return changed

    def draw(self, surface: pygame.Surface, now: float) -> None:
        view, canvas = self._view, Canvas(surface, now=now)
        canvas.scale = min(surface.width / 800, surface.height / 450)
        surface.fill(theme.BACKDROP)
        gap = canvas.px(8)
        page = surface.get_rect().inflate(-2 * gap, -2 * gap)
        at = (page.right, page.top + canvas.px(3))
        right = canvas.text(state_of(view), at, 16, theme.GOLD, anchor="topright", within=page.width / 2)
        canvas.text(view.name, page.topleft, 20, bold=True, within=right.left - page.left - gap)
        self._draw_players(canvas, page.move_to(top=page.bottom - canvas.px(28), height=canvas.px(28)))
        body = pygame.Rect(page.left, page.top + canvas.px(30), page.width, page.height - canvas.px(58) - gap)
        if dice := self._dice():
            canvas.scale *= 1.25 if len(dice.contests[0].entrants) < 4 else 1
            dice.draw(canvas, body, view)
            return
        ground = body.move_to(width=body.width * (0.6 if view.areas else 0))
        side = pygame.Rect(ground.right + gap, body.top, body.right - ground.right - gap, body.height)
        if len(view.floor) > 3:
            side = body
        elif view.areas:
            lettering = Canvas(surface)
            lettering.scale = min(ground.width / 590, ground.height / 390)
            self._map.draw(lettering, ground, view, str)
        canvas.panel(side)
        self._draw_words(canvas, side.inflate(-2 * gap, -2 * gap))

    def _draw_players(self, canvas: Canvas, bar: pygame.Rect) -> None:
        view = self._view
        width, size = bar.width / len(view.players), 14 if len(view.players) < 6 else 10
        for place, player in enumerate(view.players):
            chip = pygame.Rect(bar.left + place * width, bar.top, width - canvas.px(4), bar.height)
            asked = player.id in view.asked
            canvas.panel(chip, player.colour if asked else theme.PANEL)
            canvas.panel(chip.inflate(-canvas.px(4), -canvas.px(4)), theme.PANEL, 7)
            draw_pawn(canvas, (chip.left + canvas.px(13), chip.centery), player.colour)
            at, left = (chip.right - canvas.px(7), chip.centery), chip.left + canvas.px(23)
            coins = canvas.text(purse_of(view, player.id), at, size, theme.GOLD, bold=True, anchor="midright")
            ink = theme.TEXT if asked else theme.DIM
            canvas.text(
                player.name, (left, chip.centery), size, ink, anchor="midleft", within=coins.left - left
            )

    def _draw_words(self, canvas: Canvas, rect: pygame.Rect) -> None:
        """In the largest type that fits. The latest facts take whatever room is left."""
        view = self._view
        texts = [Text(asking(view), theme.GOLD, bold=True), Text(view.stage.point, theme.GOLD), *_floor(view)]
        texts += [Text(view.opener, theme.TEXT)] * (not view.floor and not any(f.by for f in view.facts))
        facts = [
            Text(f"{f.number}. {f.text}", theme.TEXT) for f in view.facts[-_MOST_FACTS:] if not view.floor
        ]

        def height(shown: list[Text], size: int) -> int:
            rows = [len(canvas.wrap(each.text, rect.width, size, each.bold)) for each in shown if each.text]
            return sum(rows) * canvas.line_height(size) + len(rows) * canvas.px(size / 4)

        size = next((each for each in _SIZES if height(texts + facts[-3:], each) <= rect.height), _SIZES[-1])
        while facts and height(texts + facts, size) > rect.height:
            del facts[0]
        y = rect.top
        canvas.surface.set_clip(rect)
        for text in filter(lambda each: each.text, texts + facts):
            lines = canvas.wrap(text.text, rect.width, size, text.bold)
            y = canvas.lines(lines, (rect.left, y), size, text.colour, text.bold) + canvas.px(size / 4)
        canvas.surface.set_clip(None)


def _floor(view: StoryView) -> list[Text]:
    texts = []
    for resolver, group in contests_of(view):
        for argument, chance in zip(group, odds_of(view, resolver, group).chances, strict=True):
            player, rated = view.player(argument.by), argument.rating or not argument.referee
            need = (titled(argument.rating), f"wins on {winning_faces(view, argument)}", chance_words(chance))
            heading = " · ".join(filter(None, (player.name, *(need if rated else ()))))
            against = "Against it: " * (argument is not group[0])
            texts.append(Text(against + heading, theme.lighter(player.colour), bold=True))
            texts.append(Text(argument.words, theme.TEXT))
    return texts
