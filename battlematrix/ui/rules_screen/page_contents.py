"""Which settings go on which page, and in what lists and grids."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from battlematrix.battle.previews.argument_descriptions import outcome_of
from battlematrix.content.argument_rules import ReadyMade
from battlematrix.content.rule_settings import Keys, leaf_at, settings_of
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.setting_titles import capital, phrases_of
from battlematrix.ui.rules_screen.setting_descriptions import NEED

Item = TypeVar("Item")

_LISTS = {
    "Turn and movement": (
        "Whose turn it is, and how far troops go.",
        "order movement roll_per leader_move limbering formation_change",
    ),
    "Hiding and sight": (
        "What each side can see of the other.",
        "counters counter_capacity firing_counts_as_moving troops_block_sight see_into",
    ),
    "Shooting": (
        "From the roll to hit to the check of morale.",
        "to_hit flat_need ducking hits firer_picks_stands morale break_point",
    ),
    "Arguments": (
        "A rated argument rolls against its strength. A card argument adds cards to the die.",
        "saves events arguments_per max_cards card_need natural_one_fails scope_penalty card_rating",
    ),
    "Pack and victory": (
        "How long the cards last, and who has won at the end.",
        "hand one_card_a_round cards_suit packs empty_pack joker victory victory_against_computer points_per_stand",
    ),
}


@dataclass(frozen=True)
class Switches:
    """A list of settings, one to a line: its title, what it means and its value."""

    paths: Sequence[str]


@dataclass(frozen=True)
class SettingsGrid:
    title: str
    columns: Sequence[str]
    rows: Sequence[tuple[str, Sequence[str]]]
    """A heading, and the path in each cell. An empty cell has none."""
    remark: str = ""

    @property
    def paths(self) -> list[str]:
        return [path for _, cells in self.rows for path in cells if path]


@dataclass(frozen=True)
class Notes:
    """A read-only list, such as of the ready-made arguments: a name, a quotation and an outcome for each."""

    entries: Sequence[tuple[str, str, str]]
    paths: Sequence[str] = ()


Block = Switches | SettingsGrid | Notes


@dataclass(frozen=True)
class SettingsPage:
    title: str
    line: str
    bands: Sequence[Sequence[Block]]
    """Top to bottom, each with its blocks side by side."""

    @property
    def paths(self) -> list[str]:
        return [path for band in self.bands for block in band for path in block.paths]


def pages_of(rules: Ruleset) -> list[SettingsPage]:
    keys = {path: leaf_at(rules, path)[0] for path in settings_of(rules)}

    def under(*start: str) -> list[Keys]:
        return [each for each in keys.values() if each[: len(start)] == start]

    def matrix(name: str, used: bool) -> SettingsGrid:
        cells = under("matrices", name)
        return _grid(rules, cells, phrases_of(rules, cells[0])[0], "" if used else "not in use")

    def grid_page(title: str, line: str, section: str) -> SettingsPage:
        return SettingsPage(title, line, [[_grid(rules, under(section))]])

    distances, cards = [".".join(each) for each in under("distances")], _grid(rules, under("cards"))
    ladder = _column(rules, under("ladder"), "Ladder", "Need")
    adviser = _column(rules, under("adviser"), "Adviser", "Steps")
    matrices = [
        [matrix("hit", rules.to_hit == "matrix"), matrix("duck", rules.ducking)],
        [matrix("spot", rules.counters), matrix("morale", rules.morale)],
    ]
    pages = [
        SettingsPage(title, line, [[Switches(paths.split())]]) for title, (line, paths) in _LISTS.items()
    ]
    pages += [
        SettingsPage("Matrices", NEED, matrices),
        grid_page("Troops", "How each type moves.", "troops"),
        grid_page("Weapons", "How far each reaches, and how hard it hits.", "weapons"),
        grid_page("Terrain", "A scenario may say otherwise of one feature.", "terrain"),
        SettingsPage(
            "Distances", "Every length that the umpire measures.", [[*map(Switches, _halves(distances))]]
        ),
        SettingsPage(
            "Ladder and adviser",
            "Size sets the strength of an unexpected event. Then come these steps.",
            [[ladder, adviser]],
        ),
        SettingsPage(
            "Cards",
            f"One pack has {sum(kind.copies for kind in rules.cards.values())} cards."
            + ("" if rules.uses_cards else " These rules do not use them."),
            [[SettingsGrid("", cards.columns, rows) for rows in _halves(cards.rows)]],
        ),
        SettingsPage(
            "Ready-made arguments",
            "They take no typing. A ruleset file can change them and add more.",
            [[Notes(half) for half in _halves([_note(each) for each in rules.ready_made.values()])]],
        ),
    ]
    placed = {path for page in pages for path in page.paths}
    if others := [path for path in keys if path not in placed]:
        pages.append(SettingsPage("Other rules", "", [[Switches(others)]]))
    return pages


def _grid(rules: Ruleset, cells: Sequence[Keys], title: str = "", remark: str = "") -> SettingsGrid:
    """A grid of settings. The last key of each path names its column, and the one before it the row."""
    phrases = {keys: phrases_of(rules, keys) for keys in cells}
    columns = {keys[-1]: capital(phrases[keys][-1].removesuffix(" range")) for keys in cells}
    rows = {keys[:-1]: capital(phrases[keys][-2]) for keys in cells}
    lines = [
        (heading, [".".join((*row, key)) if (*row, key) in phrases else "" for key in columns])
        for row, heading in rows.items()
    ]
    return SettingsGrid(title, list(columns.values()), lines, remark)


def _column(rules: Ruleset, cells: Sequence[Keys], title: str, heading: str) -> SettingsGrid:
    rows = [(capital(phrases_of(rules, keys)[-1]), [".".join(keys)]) for keys in cells]
    return SettingsGrid(title, [heading], rows)


def _halves(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    middle = (len(items) + 1) // 2
    return (half for half in (items[:middle], items[middle:]) if half)


def _note(argument: ReadyMade) -> tuple[str, str, str]:
    return argument.name, argument.says.replace("TARGET", "the unit"), outcome_of(argument)
