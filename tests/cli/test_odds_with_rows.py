"""`odds` with traits, under the 1944 rules."""

import pytest

SHOOT = "odds shoot --rules battle-matrix-1944 --range 4 "


@pytest.mark.parametrize(
    ("flags", "chance", "rows"),
    [
        ("--weapon rifle", "5/12", []),
        ("--weapon rifle --firer-trait Elite --firer-trait green", "5/9", ["Elite"]),
        ("--weapon rifle --firer-trait elite --target-trait armoured", "0", ["Elite", "Armour"]),
        ("--weapon anti-tank-gun --target-trait tank", "25/36", ["Tank hunting"]),
        ("--weapon anti-tank-gun --target-trait tank --hidden", "5/36", []),
    ],
)
def test_the_rows_are_counted_and_named(ask, flags, chance, rows):
    answer = ask(SHOOT + flags)
    assert (answer["chance"], answer["rows"]) == (chance, rows)


def test_morale_and_a_mistyped_trait(ask, run):
    assert (
        ask("odds morale --rules battle-matrix-1944 --casualties 0 --support group --target-trait green")[
            "need"
        ]
        == 4
    )
    assert "Did you mean 'armoured'?" in run(SHOOT + "--weapon rifle --target-trait armored").err
