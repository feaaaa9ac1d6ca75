"""A text box edits as one on any desktop does."""

import pygame
import pytest

from battlematrix.ui.widgets.panel_layout import Card
from battlematrix.ui.widgets.text_box import TextBox
from battlematrix.ui.widgets.text_editing import EditedText


@pytest.mark.parametrize(
    ("keys", "left"),
    [
        ("Backspace", "the red fo|"),
        ("Home Del", "|he red fox"),
        ("Del", "the red fox|"),
        ("Home Backspace", "|the red fox"),
        ("Ctrl+A", "|"),
        ("Ctrl+A →", "the red fox|"),
        ("Ctrl+← Ctrl+←", "the |red fox"),
        ("Home Ctrl+→ Shift+End", "the|"),
        ("Shift+← Shift+← ←", "the red f|ox"),
        ("Ctrl+Shift+←", "the red |"),
        ("Ctrl+Backspace", "the red |"),
        ("Home Ctrl+Del", "| red fox"),
        ("Ctrl+A Del Ctrl+Z End", "the red fox|"),
        ("Ctrl+Shift+← Ctrl+X Home Ctrl+V", "fox|the red "),
        ("Ctrl+Shift+← Ctrl+C End Ctrl+V", "the red foxfox|"),
    ],
)
def test_keys(monkeypatch, keys, left):
    clipboard = []
    monkeypatch.setattr(pygame.scrap, "put_text", clipboard.append)
    monkeypatch.setattr(pygame.scrap, "get_text", clipboard.pop)
    text = EditedText("the red fox", 60)
    assert all(map(text.edit, keys.split()))
    text.insert("|")
    assert text.text == left


def test_the_mouse_a_macs_keys_and_an_input_method(sit):
    player, box = sit(), TextBox("the red fox")
    player.app.ask(lambda: Card("Say", [box.item("Here")]))
    player.send()
    canvas = player.app.canvas
    rect = next(zone.rect for zone in canvas.zones if zone.box)

    def after(text):
        return (rect.left + canvas.px(8) + canvas.width_of(text, 13), rect.centery)

    player.send(
        pygame.Event(pygame.MOUSEBUTTONDOWN, pos=after("the "), button=1),
        pygame.Event(pygame.MOUSEMOTION, pos=after("the red"), rel=(0, 0), buttons=(1, 0, 0)),
        pygame.Event(pygame.TEXTEDITING, text="e", start=1, length=0),
    )
    player.key("Enter")
    assert player.reads("the e fox") and box.text == "the red fox" and box.active
    player.send(pygame.Event(pygame.TEXTINPUT, text="é"))
    assert box.text == "the é fox"
    player.click_pixel(after("t"))
    player.click_pixel(after("t"), after=0.1)
    player.type("a")
    player.key("Cmd+Right", "Alt+Backspace", "Cmd+Left", "Del")
    assert box.text == " é "
