"""The panel behind the Rules tab: the matrices and rates in force, with whatever arguments have changed."""

from battlematrix.battle.matrix_tables import matrix_lines, matrix_table, weapon_notes
from battlematrix.battle.words import HEADINGS, because, inches, need_cell, plus, spaced
from battlematrix.content.rows import MatrixName
from battlematrix.content.ruleset import Rate, Ruleset
from battlematrix.interaction.panels import Grid, Item, Panel
from battlematrix.remarks import Remark


def rules_panel(rules: Ruleset) -> Panel:
    in_use: dict[MatrixName, bool] = {
        "spot": rules.counters,
        "hit": True,
        "duck": True,
        "morale": rules.morale,
    }
    bands = {band: getattr(rules.distances, band) for band in ("melee", "short", "medium", "long")}
    troops = [
        (
            spaced(name).capitalize() + because(map(spaced, kind.traits)),
            _rate(kind.variable if rules.movement == "variable" else kind.fixed),
        )
        for name, kind in rules.troops.items()
    ]
    weapons = [
        (
            spaced(name).capitalize() + because(weapon_notes(weapon, True)),
            inches(weapon.range),
            str(weapon.dice),
        )
        for name, weapon in rules.weapons.items()
        if weapon.dice
    ]
    ladder = [(spaced(strength).capitalize(), need_cell(need)) for strength, need in rules.ladder.items()]
    items: list[Item] = [
        Remark(
            "" if rules.to_hit == "matrix" else f"Every shot needs {plus(rules.flat_need)} to hit.", "plain"
        ),
        *(_matrix(rules, name) for name, used in in_use.items() if used and matrix_lines(rules, name)),
        Grid(("Range", *map(str.capitalize, bands)), [("Up to", *map(inches, bands.values()))]),
        Grid(("Troops", "Move"), troops),
        Grid(("Weapons", "Range", "Dice"), weapons),
        Grid(("A rated argument", "Needs"), ladder),
        Remark(f"A card argument needs {rules.card_need} from one die and its cards." * rules.uses_cards),
    ]
    return Panel("The rules in force", items, tall=True)


def _matrix(rules: Ruleset, name: MatrixName) -> Grid:
    columns, lines = matrix_table(rules, name)
    return Grid((HEADINGS[name], *map(str.capitalize, columns)), lines)


def _rate(rate: Rate) -> str:
    if not rate.dice:
        return inches(rate.plus)
    more = f" {'+' if rate.plus > 0 else '−'} {abs(rate.plus):g}" if rate.plus else ""
    return f"{rate.dice}d6{more} inches"
