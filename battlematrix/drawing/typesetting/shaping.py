"""A line of text as runs from left to right, each in one font, script and direction. Lengths are in ems."""

import locale
import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from battlematrix.drawing.typesetting import is_plain
from battlematrix.drawing.typesetting.direction import levels_of, visual_order
from battlematrix.drawing.typesetting.installed_fonts import bundled_font, font_for, needs_glyph

_EAST_ASIAN = {"Hani": "", "Bopo": "zh", "Hira": "ja", "Kana": "ja", "Hang": "ko"}
"""Scripts that are written together, and the language that each shows a text to be in."""
_PLAIN = "plain"
_SURROGATE = re.compile("[\ud800-\udfff]")


class Glyph(NamedTuple):
    number: int
    x: float
    y: float
    advance: float
    cluster: int
    """The index in the line of the first character that it stands for."""


class Run(NamedTuple):
    start: int
    end: int
    backwards: bool
    font: hb.Font | None
    """None for plain text, which has no glyphs here, and is drawn in the usual way."""
    glyphs: tuple[Glyph, ...] = ()
    width: float = 0

    def clusters(self) -> Iterator[tuple[int, int, float]]:
        """From left to right, the start, end and width of each group of characters that is drawn as one."""
        starts = sorted({glyph.cluster for glyph in self.glyphs})
        ends = dict(zip(starts, [*starts[1:], self.end], strict=False))
        for start, glyphs in groupby(self.glyphs, lambda glyph: glyph.cluster):
            yield start, ends[start], sum(glyph.advance for glyph in glyphs)


@lru_cache(maxsize=2048)
def runs_of(line: str, bold: bool) -> tuple[Run, ...]:
    line = _SURROGATE.sub("\ufffd", line)
    levels = levels_of(line)
    scripts = _scripts(line, levels)
    language = _language(line) if "Hani" in scripts else ""
    runs = []
    for (level, script), group in groupby(range(len(line)), lambda n: (levels[n], scripts[n])):
        places = list(group)
        if script == _PLAIN:
            runs.append(Run(places[0], places[-1] + 1, False, None))
            continue
        tongue = language if script == "Hani" else ""
        for font, start, end in _fonts(line, places[0], places[-1] + 1, tongue, bold):
            runs.append(_shaped(line, start, end, level % 2 == 1, font, tongue))
    return tuple(runs[n] for n in visual_order([levels[run.start] for run in runs]))


def _scripts(line: str, levels: list[int]) -> list[str]:
    """Marks go with the letter before them, and so does punctuation, unless it is plain."""
    scripts: list[str] = []
    for letter, level in zip(line, levels, strict=True):
        before, own = scripts[-1] if scripts else _PLAIN, _script(letter)
        if is_plain(letter) and level % 2 == 0:
            scripts.append(_PLAIN)
        elif before != _PLAIN and not own:
            scripts.append(before)
        else:
            scripts.append("Hani" if own in _EAST_ASIAN or _is_wide(letter) else own)
    return scripts


def _is_wide(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in "WF" and unicodedata.category(letter) != "So"


@lru_cache(maxsize=8192)
def _script(letter: str) -> str:
    """Blank for a character that many scripts share."""
    buffer = hb.Buffer()
    buffer.add_str(letter)
    buffer.guess_segment_properties()
    return buffer.script or ""


def _language(line: str) -> str:
    """Chinese, Japanese and Korean draw some of the same characters differently."""
    return next(filter(None, (_EAST_ASIAN.get(_script(letter)) for letter in line)), _own_language())


@cache
def _own_language() -> str:
    name = locale.setlocale(locale.LC_CTYPE)[:2].lower()
    return name if name in ("ja", "ko") else "zh"


def _fonts(line: str, start: int, end: int, language: str, bold: bool) -> Iterator[tuple[hb.Font, int, int]]:
    """One font for all the letters if there is one, since letters join only within a font."""
    wanted = {letter for letter in line[start:end] if needs_glyph(letter) and not is_plain(letter)}
    shared = font_for("".join(sorted(wanted)), language, bold)
    fonts: list[hb.Font] = []
    for letter in line[start:end]:
        font = shared if shared and letter in wanted else fonts[-1] if fonts else shared
        if not font or (needs_glyph(letter) and not font.get_nominal_glyph(ord(letter))):
            font = font_for(letter, language, bold) or bundled_font(bold)
        fonts.append(font)
    for font, group in groupby(fonts):
        yield font, start, (start := start + len(list(group)))


def _shaped(line: str, start: int, end: int, backwards: bool, font: hb.Font, language: str) -> Run:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(letter) for letter in line], start, end - start)
    buffer.direction = "rtl" if backwards else "ltr"
    if language:
        buffer.language = language
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    glyphs, x, em = [], 0.0, font.face.upem
    for info, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        glyphs.append(
            Glyph(info.codepoint, x + at.x_offset / em, at.y_offset / em, at.x_advance / em, info.cluster)
        )
        x += at.x_advance / em
    return Run(start, end, backwards, font, tuple(glyphs), x)
