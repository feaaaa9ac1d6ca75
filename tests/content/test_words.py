import pytest

from battlematrix.content.number_parsing import parse_length, parse_rate
from battlematrix.content.word_parsing import keyword, suggestion


@pytest.mark.parametrize(
    "typed", ["high-wall", "High Wall", "HIGH_WALL", " high – wall ", "ｈｉｇｈ\xa0wall"]
)
def test_a_keyword_has_one_spelling(typed):
    assert keyword(typed) == "high-wall"


def test_a_suggestion_is_the_word_meant_or_else_every_choice():
    assert suggestion("Rifel", ["musket", "rifle"]) == "Did you mean 'rifle'?"
    assert suggestion("zap", ["bow", "musket", "rifle"]) == "Choose from bow, musket and rifle."


@pytest.mark.parametrize(
    ("inches", "spellings"),
    [
        (6, ["6", "6.0", "+6", '6"', "6″", "6”", "6''", "6in", "6 Inches", "152.4mm", "６"]),
        (72, ["6ft", "6'", "6′", "6 FEET", "182.88cm", "1.8288m"]),
        (54, ["4ft 6in", "4'6\"", "4.5ft"]),
        (0.75, [".75", "3/4", '3/4"']),
        (1.5, ["1 1/2 in"]),
        (10, ["010", "1e1", "25.4 cm"]),
        (-2, ["-2", "−2"]),
    ],
)
def test_lengths(inches, spellings):
    assert {typed: parse_length(typed) for typed in spellings} == dict.fromkeys(spellings, inches)


@pytest.mark.parametrize(
    ("cause", "spellings"),
    [
        ("not a length", ["", "six", "6 furlongs", "1:30", "0x10", "1_0", "1/0", "6ft6ft"]),
        ("not a finite number", [".inf", "-.INF", ".nan", "NaN", "1e999", "1e308ft"]),
        ("with a point", ["1,5", "1,200"]),
        ("too long", ["9" * 5000]),
    ],
)
def test_what_is_not_a_length(cause, spellings):
    for typed in spellings:
        with pytest.raises(ValueError, match=cause):
            parse_length(typed)


@pytest.mark.parametrize(
    ("typed", "dice", "plus"),
    [("6", 0, 6), ("1ft", 0, 12), ("1d6+2", 1, 2), ("1d6−1", 1, -1), ("4d6", 4, 0), ("D6 + 2.54cm", 1, 1)],
)
def test_rates(typed, dice, plus):
    assert parse_rate(typed) == {"dice": dice, "plus": plus}
