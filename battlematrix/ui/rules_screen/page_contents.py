"""Which settings go on which page, and in what lists and grids."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from battlematrix.battle.previews.argument_descriptions import outcome_of
from battlematrix.content.argument_rules import ReadyMade
from battlematrix.content.rows import Row
from battlematrix.content.rule_settings import Keys, leaf_at, settings_of
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.setting_titles import capital, phrases_of
from battlematrix.progress import in_progress
from battlematrix.ui.rules_screen.record_edits import Key, records_of
from battlematrix.ui.rules_screen.row_dialog import row_sentence
from battlematrix.ui.rules_screen.setting_descriptions import NEED

Item = TypeVar("Item")

_ROWS = "A row changes a matrix for the troops that it fits, such as armour or veterans."
_LISTS = {
    "Turn and movement": (
        "Whose turn it is, and how far troops go.",
        "order movement roll_per leader_move limbering formation_change sequence",
    ),
    "Hiding and sight": (
        "What each side can see of the other.",
        "counters counter_capacity firing_counts_as_moving troops_block_sight see_into",
    ),
    "Shooting": (
        "From the roll to hit to the check of morale.",
        "to_hit flat_need ducking hits firer_picks_stands morale break_point points_per_stand",
    ),
    "Arguments": (
        "A rated argument rolls against its strength. A card argument adds cards to the die.",
        "saves events arguments_per card_need natural_one_fails scope_penalty card_rating "
        "size_counts_twice save_penalty",
    ),
    "Pack and victory": (
        "How long the cards last, and who has won at the end.",
        "hand max_cards one_card_a_round cards_suit packs empty_pack joker victory victory_against_computer",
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
    """A list of rows or ready-made arguments."""

    entries: Mapping[str, tuple[str, str]]
    """By path: a name, and what it does."""
    paths: Sequence[str] = ()


Block = Switches | SettingsGrid | Notes


@dataclass(frozen=True)
class SettingsPage:
    title: str
    line: str
    bands: Sequence[Sequence[Block]]
    """Top to bottom, each with its blocks side by side."""
    section: str = ""
    """The part of the ruleset that it lists, if records can be added to that."""
    records: Mapping[str, Key] = field(default_factory=dict)
    """For each path, the record that it is in."""

    @property
    def paths(self) -> list[str]:
        return [path for band in self.bands for block in band for path in block.paths]

    @property
    def entries(self) -> list[str]:
        """The paths of all that can be selected: settings, or else whole records."""
        return self.paths or list(self.records)

    def new_since(self, usual: Ruleset, rules: Ruleset) -> list[str]:
        """The paths of what the usual rules lack: the first of each added record, and any changed row or argument."""
        if not self.section:
            return []
        old, now = records_of(usual, self.section), records_of(rules, self.section)
        firsts = {key: path for path, key in reversed(list(self.records.items()))}
        if self.paths:
            return [path for key, path in firsts.items() if key not in old]
        return [path for key, path in firsts.items() if now[key] not in old.values()]


def pages_of(rules: Ruleset) -> list[SettingsPage]:
    keys = {
        path: leaf_at(rules, path)[0]
        for path in in_progress(list(settings_of(rules)), "Laying out the rules")
    }

    def under(*start: str) -> list[Keys]:
        return [each for each in keys.values() if each[: len(start)] == start]

    def matrix(name: str, used: bool) -> SettingsGrid:
        cells = under("matrices", name)
        return _grid(rules, cells, phrases_of(rules, cells[0])[0], "" if used else "not in use")

    def grid_page(title: str, line: str, section: str) -> SettingsPage:
        cells = under(section)
        records = {".".join(each): each[1] for each in cells}
        return SettingsPage(title, line, [[_grid(rules, cells)]], section, records)

    def list_page(title: str, line: str, section: str, columns: int) -> SettingsPage:
        records = records_of(rules, section)
        notes = [(f"{section}.{key}", _note(rules, each)) for key, each in records.items()]
        blocks = [Notes(dict(part)) for part in (_halves(notes) if columns > 1 else [notes]) if part]
        return SettingsPage(title, line, [blocks], section, {f"{section}.{key}": key for key in records})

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
        list_page("Ready-made arguments", "They take no typing in a game.", "ready_made", 2),
        list_page("Your own rows", _ROWS, "rows", 1),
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


def _note(rules: Ruleset, record: ReadyMade | Row) -> tuple[str, str]:
    return record.name, row_sentence(rules, record) if isinstance(record, Row) else f"{outcome_of(record)}."
