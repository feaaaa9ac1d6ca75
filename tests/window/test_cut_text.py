"""Text that has too little room says that it was cut."""

import pygame
import pytest

from battlematrix.drawing.canvas import Canvas


@pytest.mark.parametrize("text", ["smoke drifts over the lane " * 9, "m" * 200])
def test_cut_text_ends_in_an_ellipsis_and_whole_text_does_not(text):
    canvas = Canvas(pygame.Surface((1280, 720)))
    whole, cut = canvas.wrap(text, 200), canvas.wrap(text, 200, most=2)
    assert len(cut) == 2 and cut[0] == whole[0] and cut[1].endswith("…") and whole[1].startswith(cut[1][:-1])
    assert canvas.wrap(text, 200, most=len(whole)) == whole
