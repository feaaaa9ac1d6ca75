"""A card: a title over paragraphs and rows of buttons. The side panel and the dialogs are made of these."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import accumulate

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.theme import INKS, Colour
from battlematrix.interaction.panels import Button, Choice, Command, Row
from battlematrix.remarks import Remark, Tone
from battlematrix.ui.widgets.scroll_bar import ScrollTo, draw_scroll_bar

_SIZES: dict[Tone, int] = {"gold": 12, "faint": 11}


@dataclass(frozen=True)
class Text:
    text: str
    colour: Colour = theme.DIM
    size: int = 13
    bold: bool = False


@dataclass(frozen=True)
class Fact:
    """A name on the left and its figure on the right."""

    name: str
    value: str
    colour: Colour = theme.TEXT
    size: int = 13


@dataclass(frozen=True)
class Picture:
    """Something that draws itself, the card's whole width."""

    height: int
    draw: Callable[[Canvas, pygame.Rect], object]


@dataclass(frozen=True)
class Columns:
    """Lists of items side by side, all of one width."""

    lists: Sequence[Sequence["Item"]]


Item = Text | Fact | Row | Choice | Picture | Columns

Blocks = list[tuple[Item, int]]
"""Each thing to draw, with its height and the gap below it. A row here is a single line of buttons."""
_GUTTER = 28
_STEADY_HEIGHT = 332


@dataclass
class Card:
    title: str
    items: list[Item] = field(default_factory=list)
    keys: dict[str, Command] = field(default_factory=dict)
    """Keys that have no button."""
    steady: bool = False
    """It has room for more words, so that its last buttons stay where they are."""
    laid_out: tuple[object, Blocks] | None = field(default=None, compare=False, repr=False)
    """Its last blocks, and all that they depend on."""

    def add(self, *items: Item) -> None:
        self.items += items

    def add_row(self, *buttons: Button) -> None:
        self.items.append(Row(buttons))


def paragraph(words: str, colour: Colour = theme.TEXT) -> Text:
    """A dialog's main text."""
    return Text(words, colour, 14)


def notice(title: str, items: Iterable[Item], close: Command, key: str = "Esc") -> Card:
    """A card that is only to be read. Enter and Esc close it, and so does the `key` that opened it."""
    button = Button("Close", close, "Enter", primary=True)
    return Card(title, [*items, Row([button])], {"Esc": close, key: close})


def heading(words: str, colour: Colour = theme.GOLD) -> Picture:
    def draw(canvas: Canvas, rect: pygame.Rect) -> None:
        shown = canvas.text(
            words, rect.bottomleft, 13, colour, bold=True, anchor="bottomleft", within=rect.width
        )
        left = shown.right + canvas.px(10)
        pygame.draw.rect(
            canvas.surface, theme.RAISED, (left, shown.centery, max(0, rect.right - left), canvas.px(1))
        )

    return Picture(20, draw)


def card_height(canvas: Canvas, card: Card, width: int) -> int:
    return height_of(canvas, card_blocks(canvas, card, width))


def card_blocks(canvas: Canvas, card: Card, width: int) -> Blocks:
    wanted = (contents := _contents(card), width, canvas.scale, canvas.say is str)
    if card.laid_out is None or card.laid_out[0] != wanted:
        card.laid_out = (wanted, _blocks(canvas, contents, width - 2 * canvas.px(14)))
    blocks = list(card.laid_out[1])
    if card.steady and (spare := canvas.px(_STEADY_HEIGHT) - height_of(canvas, blocks)) > 0:
        last_words = max((n for n, (item, _) in enumerate(blocks) if not isinstance(item, Row)), default=0)
        blocks.insert(last_words + 1, (Text(""), spare))
    return blocks


def height_of(canvas: Canvas, blocks: Blocks) -> int:
    """That of the card that they fill."""
    return sum(height for _, height in blocks) + 2 * canvas.px(12) - canvas.px(6)


def apart_from_words(blocks: Blocks) -> object:
    """How a card looks, but for its texts and facts. None if it has more than those and rows of buttons."""
    y, rows = 0, []
    for item, height in blocks:
        if isinstance(item, Row):
            rows.append(
                (y, item.caption, [(b.label, b.key, b.primary, b.enabled, b.on) for b in item.buttons])
            )
        elif not isinstance(item, Text | Fact):
            return None
        y += height
    return y, rows


def reword_card(canvas: Canvas, old: Blocks, new: Blocks, rect: pygame.Rect) -> None:
    """Brings a card that is on the surface, and is not scrolled, up to date. Only its words may differ."""
    left, y, width = rect.left + canvas.px(14), rect.top + canvas.px(12), rect.width - 2 * canvas.px(14)
    drawn = dict(zip(accumulate((height for _, height in old), initial=y), old, strict=False))
    for item, height in new:
        if not isinstance(item, Row) and drawn.get(y) != (item, height):
            canvas.fill(pygame.Rect(left, y, width, height).inflate(canvas.px(4), 0), theme.PANEL)
            _draw_blocks(canvas, [(item, height)], left, y, width)
        y += height


def draw_card(
    canvas: Canvas, card: Card, rect: pygame.Rect, scroll: int = 0, scroll_to: ScrollTo | None = None
) -> None:
    """Draws a card, scrolled down by `scroll` pixels. Buttons out of sight keep their keys."""
    canvas.panel(rect)
    canvas.keys.update(card.keys)
    outer = canvas.surface.get_clip()
    canvas.surface.set_clip(rect.inflate(0, -canvas.px(12)).clip(outer))
    top = rect.top + canvas.px(12) - scroll
    blocks = card_blocks(canvas, card, rect.width)
    _draw_blocks(canvas, blocks, rect.left + canvas.px(14), top, rect.width - 2 * canvas.px(14))
    canvas.surface.set_clip(outer)
    draw_scroll_bar(canvas, rect, scroll, rect.height, height_of(canvas, blocks), scroll_to)


def _contents(card: Card) -> list[Item]:
    return [Text(card.title, theme.TEXT, 17, True), *card.items]


def _height(canvas: Canvas, items: Iterable[Item], width: int) -> int:
    return sum(height for _, height in _blocks(canvas, items, width))


def _blocks(canvas: Canvas, items: Iterable[Item], width: int) -> Blocks:
    gap = canvas.px(6)
    blocks: Blocks = []
    for item in items:
        apart = (isinstance(item, Text) and item.bold) or (isinstance(item, Row) and item.buttons)
        if apart and blocks and isinstance(blocks[-1][0], Fact):
            blocks[-1] = (blocks[-1][0], blocks[-1][1] + canvas.px(4))
        if isinstance(item, Text):
            if item.text:
                lines = canvas.wrap(item.text, width, item.size, item.bold)
                blocks.append((item, len(lines) * canvas.line_height(item.size) + gap))
        elif isinstance(item, Fact):
            room = width - canvas.width_of(item.value, item.size, True) - canvas.px(8)
            if canvas.width_of(item.name, 13) > room and item.name:
                # Rather than cut it short, the figure goes on a line of its own.
                lines = canvas.wrap(item.name, width, 13)
                blocks.append((Text(item.name), len(lines) * canvas.line_height(13)))
                item = replace(item, name="")
            *above, last = canvas.wrap(item.value, width, item.size, True) if room < 0 else (item.value,)
            height = canvas.line_height(item.size)
            blocks += [(Fact("", line, item.colour, item.size), height) for line in above]
            blocks.append((replace(item, value=last) if above else item, height + canvas.px(3)))
        elif isinstance(item, Choice):
            inner = _height(canvas, _lines_of(item), width - 2 * canvas.px(8)) - len(_lines_of(item)) * gap
            blocks.append((item, canvas.px(28) + inner + canvas.px(4)))
        elif isinstance(item, Picture):
            blocks.append((item, canvas.px(item.height) + gap))
        elif isinstance(item, Columns):
            narrow = _column_width(canvas, item, width)
            blocks.append((item, max(_height(canvas, each, narrow) for each in item.lists) + gap))
        else:
            caption = item.caption
            for line in _broken(canvas, item, width - (_caption_width(width) if caption else 0)):
                tall = any(button.primary for button in line)
                blocks.append((Row(line, caption), canvas.px(36 if tall else 28) + gap))
                # Further lines are indented like the first.
                caption = caption and " "
    return blocks


def _broken(canvas: Canvas, row: Row, width: int) -> list[list[Button]]:
    """Breaks a row into as few lines as will do, avoiding a last line with only one button."""
    lines: list[list[Button]] = []
    used = width
    for button in row.buttons:
        wanted = canvas.button_width(button)
        if not lines or used + wanted > width:
            lines.append([])
            used = 0
        lines[-1].append(button)
        used += wanted + canvas.px(6)
    while len(lines) > 1 and len(lines[-2]) > len(lines[-1]) + 1:
        used += canvas.button_width(lines[-2][-1])
        if used > width:
            break
        lines[-1].insert(0, lines[-2].pop())
        used += canvas.px(6)
    return lines


def _draw_blocks(canvas: Canvas, blocks: Blocks, left: int, y: int, width: int) -> None:
    for item, height in blocks:
        if isinstance(item, Text | Fact) and not -height < y < canvas.surface.height:
            pass  # A long list is mostly out of sight.
        elif isinstance(item, Text):
            lines = canvas.wrap(item.text, width, item.size, item.bold)
            canvas.lines(lines, (left, y), item.size, item.colour, item.bold)
        elif isinstance(item, Fact):
            _draw_fact(canvas, item, pygame.Rect(left, y, width, canvas.line_height(item.size)))
        elif isinstance(item, Choice):
            _draw_choice(canvas, item, pygame.Rect(left, y, width, height - canvas.px(4)))
        elif isinstance(item, Picture):
            item.draw(canvas, pygame.Rect(left, y, width, canvas.px(item.height)))
        elif isinstance(item, Columns):
            narrow = _column_width(canvas, item, width)
            for place, each in enumerate(item.lists):
                x = left + place * (narrow + canvas.px(_GUTTER))
                _draw_blocks(canvas, _blocks(canvas, each, narrow), x, y, narrow)
        else:
            draw_row(canvas, item, pygame.Rect(left, y, width, height - canvas.px(6)))
        y += height


def _lines_of(choice: Choice) -> list[Text]:
    return [Text(each.text, INKS[each.tone], 12) for each in choice.lines if each.text]


def _draw_choice(canvas: Canvas, choice: Choice, rect: pygame.Rect) -> None:
    button, inner, edge = choice.button, rect.inflate(-2 * canvas.px(8), 0), canvas.px(2)
    fill = theme.HOVERED if rect.collidepoint(canvas.mouse) else theme.RAISED
    canvas.panel(rect, theme.GOLD if button.on else fill, 7)
    canvas.panel(rect.inflate(-2 * edge, -2 * edge), fill, 5)
    middle = rect.top + canvas.px(14)
    figure = canvas.text(
        choice.figure,
        (inner.right, middle),
        12,
        theme.GOLD,
        bold=True,
        anchor="midright",
        within=inner.width / 2,
    )
    room = figure.left - inner.left - canvas.width_of(button.key, 11) - canvas.px(14)
    label = canvas.text(button.label, (inner.left, middle), 13, bold=True, anchor="midleft", within=room)
    canvas.text(button.key, (label.right + canvas.px(7), middle + 1), 11, theme.DIM, anchor="midleft")
    y = rect.top + canvas.px(23)
    for line in _lines_of(choice):
        y = canvas.lines(
            canvas.wrap(line.text, inner.width, line.size), (inner.left, y), line.size, line.colour
        )
    canvas.zone(rect, button.label, button.press, button.key)


def _draw_fact(canvas: Canvas, fact: Fact, rect: pygame.Rect) -> None:
    value = canvas.text(
        fact.value, rect.midright, fact.size, fact.colour, bold=True, anchor="midright", within=rect.width
    )
    name = canvas.text(fact.name, rect.midleft, 13, theme.DIM, anchor="midleft")
    y, dot = rect.centery + canvas.px(4), _dot(canvas.px(1))
    xs = range(name.right + canvas.px(8), value.left - canvas.px(6), canvas.px(6))
    canvas.surface.fblits([(dot, (x, y)) for x in xs])


@cache
def _dot(size: int) -> pygame.Surface:
    (dot := pygame.Surface((size, size), 0, 32)).fill(theme.HOVERED)
    return dot


def draw_row(canvas: Canvas, row: Row, rect: pygame.Rect, fill: Colour = theme.RAISED) -> None:
    """Draws buttons in one line, filling `rect`, as near to one width as their labels allow."""
    if row.caption:
        taken = _caption_width(rect.width)
        draw_caption(canvas, row.caption, rect.move_to(width=taken - canvas.px(6)))
        rect = pygame.Rect(rect.left + taken, rect.top, rect.width - taken, rect.height)
    gap, x = canvas.px(6), float(rect.left)
    wanted = [canvas.button_width(button) for button in row.buttons]
    room = rect.width - gap * (len(wanted) - 1)
    if sum(wanted) > room:
        # Margins give way before words do.
        wanted = [each - canvas.px(7) for each in wanted]
    for button, width in zip(row.buttons, _shared(wanted, room), strict=True):
        canvas.button(pygame.Rect(round(x), rect.top, round(x + width) - round(x), rect.height), button, fill)
        x += width + gap


def draw_caption(canvas: Canvas, caption: str, rect: pygame.Rect, colour: Colour = theme.DIM) -> None:
    """Draws a caption. If it has to be cut short, the key in brackets at its end stays."""
    words, key = caption, ""
    if canvas.width_of(caption, 13) > rect.width and (found := re.fullmatch(r"(.*)( \(.\))", caption)):
        words, key = found.groups()
    shown = canvas.text(
        words, rect.midleft, 13, colour, anchor="midleft", within=rect.width - canvas.width_of(key, 13)
    )
    if key:
        canvas.text(key, shown.midright, 13, colour, anchor="midleft")


def _shared(wanted: list[int], room: float) -> list[float]:
    """Shares out a width equally, except to those that want more or, if room is short, less."""
    spare = room >= sum(wanted)
    sharing = sorted(wanted, reverse=not spare)
    while len(sharing) > 1 and (sharing[-1] > room / len(sharing)) == spare:
        room -= sharing.pop()
    return [(max if spare else min)(each, room / len(sharing)) for each in wanted]


def _column_width(canvas: Canvas, columns: Columns, width: int) -> int:
    return (width + canvas.px(_GUTTER)) // len(columns.lists) - canvas.px(_GUTTER)


def _caption_width(width: int) -> int:
    return width * 3 // 10


def item_of(remark: Remark) -> Item:
    ink = remark.colour or INKS[remark.tone]
    if remark.figure:
        return Fact(remark.text, remark.figure, ink, 19 if remark.big else 13)
    return Text(remark.text, ink, 16 if remark.big else _SIZES.get(remark.tone, 13), remark.big)
