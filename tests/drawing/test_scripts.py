"""Text in other scripts. The computer's own fonts are put out of sight, and one made here is installed."""

import io
import struct
import unicodedata
from itertools import accumulate

import pygame
import pypdfium2
import pytest
import yaml

from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.fonts import font
from battlematrix.drawing.typesetting import installed_fonts, is_plain, shaping
from battlematrix.drawing.typesetting.line_breaks import shortened, wrapped
from battlematrix.drawing.typesetting.missing_letters import missing_letters_note
from battlematrix.paper.pdf_booklet import Booklet
from battlematrix.paper.pdf_text import words
from battlematrix.ui.editor.document import ScenarioDocument
from battlematrix.ui.editor.scenario_preview import ScenarioPreview, problems_of
from battlematrix.ui.widgets.text_box import TextBox
from tests.cli.terminal import ask, folder, run  # noqa: F401

DEJAVU = installed_fonts.bundled_font(False)


def collection(*fonts):
    """A .ttc file. Each font is DejaVu's outlines, with each of a dict's keys drawn as its value."""
    shared = {
        tag: DEJAVU.face.reference_table(tag).data for tag in ("glyf", "head", "hhea", "hmtx", "loca", "maxp")
    }
    cmaps = [
        struct.pack(">4HI2H3I", 0, 1, 3, 10, 12, 12, 0, 16 + 12 * len(each), 0, len(each))
        + b"".join(
            struct.pack(">3I", ord(c), ord(c), DEJAVU.get_nominal_glyph(ord(each[c]))) for c in sorted(each)
        )
        for each in fonts
    ]
    tables, first, size = [*shared.values(), *cmaps], 12 + 4 * len(fonts), 12 + 16 * 7
    starts = list(accumulate(map(len, tables), initial=first + size * len(fonts)))
    file = b"ttcf" + struct.pack(f">{2 + len(fonts)}I", 1 << 16, len(fonts), *range(first, starts[0], size))
    for number in range(len(fonts)):
        file += struct.pack(">I4H", 1 << 16, 7, 0, 0, 0)
        for tag, n in [("cmap", 6 + number), *zip(shared, range(6), strict=True)]:
            file += tag.encode() + struct.pack(">3I", 0, starts[n], len(tables[n]))
    return file + b"".join(tables)


def forget_fonts():
    for each in (
        installed_fonts._files,
        installed_fonts._files_for,
        installed_fonts.font_for,
        shaping.runs_of,
    ):
        each.cache_clear()


@pytest.fixture(autouse=True, scope="module")
def _one_installed_font(tmp_path_factory):
    fonts = tmp_path_factory.mktemp("fönts")
    (fonts / "a damaged one.ttf").write_bytes(b"not a font")
    (fonts / "a blank one.ttc").write_bytes(collection({"軍": " "}))
    (fonts / "Made.TTC").write_bytes(collection({"東": "I"}, {"東": "I", "軍": "█"}))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(installed_fonts, "font_folders", lambda: [fonts, fonts / "none"])
        forget_fonts()
        yield
    forget_fonts()


def from_the_left(text):
    edges = font(20).edges(text)
    return "".join(text[n] for n in sorted(range(len(text)), key=lambda n: sum(edges[n])))


def test_plain_text_is_all_in_both_bundled_fonts():
    plain = {n for n in range(0xA0, 0x3000) if is_plain(chr(n))}
    known = {n for n in plain if unicodedata.category(chr(n)) != "Cn"}
    assert all(known <= set(installed_fonts.bundled_font(bold).face.unicodes) for bold in (False, True))
    assert is_plain("Łódź · Ωмега 6″ → ✓")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("אבג", "גבא"),
        ("אב 51 גד", "דג 51 בא"),
        ("اب ١٢ جد", "دج ١٢ با"),
        ("אב Tiger גד.", ".דג Tiger בא"),
        ("אב fires at גד.", "בא fires at דג."),
        ("אב → גד", "בא → דג"),
        ("אב: 3 stands", "בא: 3 stands"),
        ("אב 12 fires", "12 בא fires"),
        ("Red: אב (גד)", "Red: )דג( בא"),
        ("東軍 אב", "東軍 בא"),
    ],
)
def test_characters_are_in_reading_order(typed, shown):
    assert from_the_left(typed) == shown


def test_arabic_is_joined_and_brackets_are_mirrored():
    glyphs = [glyph for each in shaping.runs_of("(ببب)", False) for glyph in each.glyphs]
    # Unicode's own final, medial and initial forms of the letter.
    assert [glyph.number for glyph in glyphs] == [
        DEJAVU.get_nominal_glyph(ord(c)) for c in "(\ufe90\ufe92\ufe91)"
    ]


def test_a_character_comes_from_the_installed_font_that_has_it():
    picture = font(40).render("A軍", True, "red")
    left, right = font(40).edges("A軍")[1]
    # A full block, where a missing character's box would be hollow.
    assert all(picture.get_at((x, 20)).a > 250 for x in range(round(left) + 1, round(right) - 1))
    assert picture.size == font(40).size("A軍") and right - left > 20


def test_lines_break_between_ideographs_but_not_before_a_stop_or_within_a_syllable():
    assert wrapped("東軍東。軍「東」", 3, len) == ["東軍", "東。軍", "「東」"]
    assert wrapped("ที่เมือง", 4, len) == ["ที่", "เมือ", "ง"]
    assert shortened("किकिकि", 5, len).strip("\u200e") == "कि…"


def test_wrapped_and_shortened_lines_keep_their_direction():
    assert [from_the_left(line).strip("\u200e") for line in wrapped("It hits אב.", 7, len)] == [
        "It hits",
        "בא.",
    ]
    assert from_the_left(shortened("אבגדהוז", 5, len)).strip("\u200f") == "…גבא"


def test_a_text_box_follows_right_to_left_text(monkeypatch):
    monkeypatch.setattr(pygame.key, "set_text_input_rect", lambda rect: None)
    box, canvas = TextBox(), Canvas(pygame.Surface((1280, 720)))
    box.start()
    box.type("می\u200cرود")
    box.draw(canvas, pygame.Rect(0, 0, 300, 30), "")
    assert box.text == "می\u200cرود"
    box.point((290, 10))
    assert box.caret == 0
    box.take_key("←")
    assert box.caret == 1
    box.point((0, 10))
    assert box.caret == 6


def test_a_pdf_draws_it_and_can_be_searched():
    booklet = Booklet("", "a4")
    booklet.flow([words("軍", 100), words("東軍 <b> " * 400, 20, lead="אבג")], "")
    pages = pypdfium2.PdfDocument(io.BytesIO(booklet.finish()))
    text = "".join(page.get_textpage().get_text_range() for page in pages)
    assert len(pages) > 1 and text.count("東") == text.count("<b>") == 400
    assert pages[0].render().to_pil().getpixel((70, 100))[0] < 40


def test_check_and_the_editor_name_what_no_font_has(tmp_path, ask):  # noqa: F811
    assert not missing_letters_note("東軍\u3000می\u200cرود ✓\ufe0f")
    file = tmp_path / "war.yaml"
    file.write_text(
        "name: 東軍\ntable: {width: 24, depth: 24}\nsides:\n- name: Red\n  units:\n"
        "  - {name: 西軍, type: infantry, at: [5, 5]}\n- name: Blue\n  units: [{name: Foot, type: infantry}]\n",
        encoding="utf-8",
    )
    note = "'西軍' will show boxes, since no font on this computer has 西 (U+897F)."
    answer = ask("check war.yaml")
    (warning,) = answer["warnings"]
    assert answer["ok"] and warning.startswith(f"war.yaml, line 6: {note}")
    document = ScenarioDocument(yaml.safe_load(file.read_bytes()))
    (problem,) = problems_of(ScenarioPreview(document, None), document)
    assert problem.words.startswith(note) and not problem.stops_play
    assert problem.item.address == ("sides", 0, "units", 0)
