"""Finding a font that has some characters: the bundled one, or else one that is installed."""

import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

import uharfbuzz as hb

from battlematrix.content import bundled_files

_USUAL = {
    "ja": "yugothm meiryo ヒラギノ角ゴシックw3 notosanscjk notosansjp",
    "ko": "malgun applesdgothicneo notosanscjk notosanskr",
    "zh": "msyh msjh pingfang hiraginosansgb stheiti notosanscjk notosanssc wqy",
    "": "segoeui nirmala leelawui ebrima seguisym geezapro kohinoor thonburi notosans",
}
"""How the names of each system's own sans-serif files begin, by language. They are tried before the rest."""
_UNUSUAL_STYLE = re.compile(r"bold|italic|oblique|light|thin|black|condensed|mono|serif")
_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_EMBOLDEN = 0.018
"""Of the size. More would close up Chinese characters."""


class Outline:
    """A glyph's outline in the font's units, as steps of one point (a line) or three (a cubic curve)."""

    def __init__(self, font: hb.Font, glyph: int) -> None:
        self.contours: list[list[tuple[float, ...]]] = []
        font.draw_glyph_with_pen(glyph, self)

    def moveTo(self, point: tuple[float, float]) -> None:  # noqa: N802
        self.contours.append([point])

    def curveTo(self, *points: tuple[float, float]) -> None:  # noqa: N802
        self.contours[-1].append(sum(points, ()))

    lineTo = curveTo  # noqa: N815

    def qCurveTo(self, control: tuple[float, float], end: tuple[float, float]) -> None:  # noqa: N802
        (cx, cy), ends = control, (self.contours[-1][-1][-2:], end)
        self.curveTo(*(((x + 2 * cx) / 3, (y + 2 * cy) / 3) for x, y in ends), end)

    def closePath(self) -> None:  # noqa: N802
        pass


def font_folders() -> list[Path]:
    home = Path.home()
    if sys.platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA", home / "AppData/Local"))
        return [Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"), local / "Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        downloaded = sorted(Path("/System/Library/AssetsV2").glob("com_apple_MobileAsset_Font*"))
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts", *downloaded]
    own = os.environ.get("XDG_DATA_HOME") or home / ".local/share"
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    return [home / ".fonts", *(Path(folder, "fonts") for folder in (own, *shared))]


@cache
def bundled_font(bold: bool) -> hb.Font:
    file = bundled_files.DATA / "assets" / "fonts" / f"DejaVuSans{'-Bold' * bold}.ttf"
    return hb.Font(hb.Face(hb.Blob(file.read_bytes())))


@lru_cache(maxsize=4096)
def font_for(letters: str, language: str = "", bold: bool = False) -> hb.Font | None:
    """The first font that has all of `letters`. Files are opened only as far as that one."""
    if _has(bundled_font(bold), letters):
        return bundled_font(bold)
    # Quicker than the whole search, when a word holds one character that no font has.
    if len(letters) > 1 and not all(font_for(letter, language) for letter in letters):
        return None
    found = next((font for font in _installed(language) if _has(font, letters)), None)
    return _emboldened(found) if found and bold else found


def needs_glyph(letter: str) -> bool:
    """False for spaces, joiners and the like, which any font can leave blank."""
    kind = unicodedata.category(letter)
    return kind[0] != "Z" and kind not in ("Cc", "Cf") and "VARIATION SEL" not in unicodedata.name(letter, "")


def _has(font: hb.Font, letters: str) -> bool:
    if not all(font.get_nominal_glyph(ord(letter)) for letter in letters):
        return False
    # Some fonts have only coloured pictures, or outlines in a format that only Apple reads.
    return not letters or bool(Outline(font, font.get_nominal_glyph(ord(letters[0]))).contours)


def _installed(language: str) -> Iterator[hb.Font]:
    for file in _files_for(language):
        yield from _fonts_in(file)


@cache
def _files_for(language: str) -> list[Path]:
    usual = " ".join((_USUAL[language], *_USUAL.values())).split()

    def rank(file: Path) -> tuple[bool, int, str]:
        name = unicodedata.normalize("NFC", file.stem).lower().replace(" ", "")
        place = next((n for n, start in enumerate(usual) if name.startswith(start)), len(usual))
        return bool(_UNUSUAL_STYLE.search(name)), place, name

    return sorted(_files(), key=rank)


@cache
def _files() -> list[Path]:
    return [
        Path(folder, name)
        for top in font_folders()
        for folder, _, names in os.walk(top)
        for name in names
        # A Mac's LastResort has a box for every character.
        if name.lower().endswith(_SUFFIXES) and not name.startswith("LastResort")
    ]


@cache
def _fonts_in(file: Path) -> list[hb.Font]:
    """A file may be a collection. Upright fonts of normal weight come first."""
    try:
        blob = hb.Blob.from_file_path(file)
    except (hb.HarfBuzzError, UnicodeError):
        return []
    fonts = [hb.Font(hb.Face(blob, index)) for index in range(hb.Face(blob).count)]
    for font in fonts:
        font.set_variations({"wght": 400})
    weight, italic = hb.StyleTag.WEIGHT, hb.StyleTag.ITALIC
    return sorted(
        fonts, key=lambda font: (font.get_style_value(italic), abs(font.get_style_value(weight) - 400))
    )


@cache
def _emboldened(font: hb.Font) -> hb.Font:
    bold = hb.Font(font.face)
    bold.set_variations({"wght": 400})
    bold.synthetic_bold = (_EMBOLDEN, _EMBOLDEN, True)
    return bold
