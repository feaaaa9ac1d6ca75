"""The tables in the pages on rules and arguments are those of the ruleset files."""

import re
from pathlib import Path

import pytest

from battlematrix.battle.effects import all_kinds
from battlematrix.battle.words import row_title
from battlematrix.content.loading import load_ruleset
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.timing import Timing, When

PAGE = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
ARGUMENTS = (Path(__file__).parents[2] / "docs" / "arguments.md").read_text(encoding="utf-8")
RULES, PBOM, PBOM_CARDS = map(load_ruleset, ("battle-matrix", "pbom", "pbom-cards"))


def table(heading, page=PAGE):
    """The cells of the table whose first heading starts so, by each row's title."""
    (text,) = re.findall(rf"^\| {heading}\b.*\n\|---.*\n((?:\|.*\n)+)", page, re.MULTILINE)
    rows = [[cell.strip() for cell in row.split("|")[1:-1]] for row in text.splitlines()]
    return {title: cells for title, *cells in rows}


def by_keyword(heading):
    return {title.lower().replace(" ", "-"): cells for title, cells in table(heading).items()}


@pytest.mark.parametrize(
    ("heading", "name"), [("To spot", "spot"), ("To hit", "hit"), ("To duck", "duck"), ("To hold", "morale")]
)
def test_the_matrices(heading, name):
    columns = ("isolated", "group", "cover", "leader") if name == "morale" else ("short", "medium", "long")
    matrix, printed = getattr(RULES.matrices, name), table(heading)
    assert list(printed.values()) == [[str(row.get(each, "")) for each in columns] for row in matrix.values()]
    for title, row in zip(printed, matrix, strict=True):
        assert row == "heavy" or row_title(name, row).startswith(title.removesuffix(" or more"))


def test_the_range_bands():
    bands = {band: f"{getattr(RULES.distances, band):g}″" for band in ("melee", "short", "medium", "long")}
    assert {band: cells[0] for band, cells in by_keyword("Range").items()} == bands


def test_the_movement_rates():
    def written(rate):
        plus = f"{rate.plus:+g}".replace("-", "−") if rate.plus else ""
        return f"{rate.dice}d6{plus}" if rate.dice else f"{rate.plus:g}"

    rates = {name: [written(each.fixed), written(each.variable)] for name, each in RULES.troops.items()}
    for name, cells in rates.items():
        cells += [written(rules.troops[name].variable) for rules in (PBOM_CARDS, PBOM)]
    assert by_keyword("Troops") == rates


def test_the_weapons():
    armed = {name: [f"{each.range:g}″", str(each.dice)] for name, each in RULES.weapons.items() if each.dice}
    for name, cells in armed.items():
        cells += [f"{PBOM.weapons[name].range:g}″", str(PBOM.weapons[name].dice)]
    assert by_keyword("Weapon") == armed


def test_the_terrain():
    def cells(kind):
        sight = {"clear": "", "ground": "raises the ground"}.get(kind.sight, kind.sight)
        going = "closed" if kind.impassable else "".join(f"opens {other}" for other in kind.opens)
        going = ", ".join(filter(None, (f"costs ×{kind.move_cost:g}" * (kind.move_cost != 1), going)))
        return [
            sight + (f", {kind.height:g} high" if kind.height else ""),
            kind.cover.replace("none", ""),
            going,
        ]

    assert by_keyword("Terrain") == {name: cells(kind) for name, kind in RULES.terrain.items()}


def test_the_settings_that_it_names_exist():
    named = set(re.findall(r"`([a-z_]+)(?:: \w+)?`", PAGE))
    assert named - {*Ruleset.model_fields, *Timing.model_fields, *When.model_fields} == {"move_cost", "pbom"}


def test_every_effect_and_each_of_its_choices_is_explained():
    effects = {kind.strip("`"): " ".join(cells) for kind, cells in table("Effect", ARGUMENTS).items()}
    assert list(effects) == [kind.name for kind in all_kinds()]
    assert all(f"`{what}`" in effects[kind.name] for kind in all_kinds() for what in kind.whats)


def test_the_ready_made_arguments_and_the_pack():
    assert list(table("Ready-made", ARGUMENTS)) == [each.name for each in RULES.ready_made.values()]
    rows = table("Cards", ARGUMENTS).items()
    pack = {name: cells for names, cells in rows for name in names.split(", ")}
    assert pack == {card.name: [str(card.points), str(card.copies)] for card in RULES.cards.values()}
