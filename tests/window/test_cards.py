"""How a card lays out its rows, and what keys are called."""

import pygame
import pytest

from battlematrix.drawing.canvas import Canvas
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.widgets.key_names import key_name
from battlematrix.ui.widgets.panel_layout import Card, Fact, draw_card


def drawn(item, size=(1280, 720)):
    kit, words = Canvas(pygame.Surface(size)), []
    text = kit.text
    kit.text = lambda *arguments, **style: (
        words.append((arguments[0], text(*arguments, **style))) or words[-1][1]
    )
    draw_card(kit, Card("", [item]), pygame.Rect(0, 0, kit.px(326), size[1]))
    return [zone.rect for zone in kit.zones], words


@pytest.mark.parametrize("size", [(1280, 720), (3840, 2160)])
def test_buttons_share_a_line_equally_and_none_is_left_alone(size):
    rects, _ = drawn(
        Row([Button(label, str, "Q") for label in ("Left", "Right", "Line", "Column", "Loose")]), size
    )
    assert [rect.top == rects[0].top for rect in rects] == [True, True, True, False, False]
    assert abs(rects[0].width - rects[1].width) <= 1 and rects[2].right == rects[4].right


def test_a_caption_is_written_once_for_all_the_lines_of_its_row():
    rects, words = drawn(Row([Button("A long label", str)] * 5, "Rules"))
    assert [text for text, _ in words].count("Rules") == 1
    assert rects[-1].top > rects[0].top and min(rect.left for rect in rects) == rects[0].left


def test_a_figure_moves_down_for_a_long_name():
    _, short = drawn(Fact("Стрелки", "14″ from the edge"))
    _, long = drawn(Fact("Стрелки лейб-гвардии Семёновского", "14″ from the edge"))
    assert dict(long)["14″ from the edge"].top > dict(short)["14″ from the edge"].centery


@pytest.mark.parametrize(
    ("key", "mod", "text"),
    [(pygame.K_LSHIFT, pygame.KMOD_LSHIFT, ""), (pygame.K_q, pygame.KMOD_LCTRL | pygame.KMOD_RALT, "@")],
)
def test_shift_alone_presses_no_keyless_button_and_altgr_does_not_quit(key, mod, text):
    assert key_name(pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=text, scancode=0)) not in (
        "",
        "Ctrl+Q",
    )


@pytest.mark.parametrize(
    ("typed", "mod", "names"),
    [
        ("&é\"'(-è_çà)=", 0, "1234567890-+"),
        ("1234567890°+", pygame.KMOD_LSHIFT, "1234567890°+"),
        ("1234567890-=", 0, "1234567890-+"),
        ('+"*ç%&/()=?`', pygame.KMOD_LSHIFT, '+"*ç%&/()+?`'),
    ],
    ids=["French", "French with Shift", "English", "Swiss with Shift"],
)
def test_the_top_row_gives_digits_on_any_keyboard(typed, mod, names):
    places = [*range(pygame.KSCAN_1, pygame.KSCAN_0 + 1), pygame.KSCAN_MINUS, pygame.KSCAN_EQUALS]
    presses = [
        pygame.Event(pygame.KEYDOWN, key=ord(letter), mod=mod, unicode=letter, scancode=place)
        for letter, place in zip(typed, places, strict=True)
    ]
    assert "".join(map(key_name, presses)) == names


def test_a_caption_that_is_cut_short_keeps_its_key():
    _, words = drawn(Row([Button("Yes", str)], "Шестой пехотный корпус генерала Дохтурова (2)"))
    assert dict(words)[" (2)"].right < dict(words)["Yes"].left


def test_a_figure_wider_than_the_card_runs_on():
    value = "27 cm from the edge of the Honourable East India Company's Army"
    _, words = drawn(Fact("", value))
    lines = [text for text, _ in words if text]
    assert len(lines) > 1 and " ".join(lines) == value
