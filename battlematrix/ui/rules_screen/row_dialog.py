"""The dialog for a club's own row: its sentence, and what it does to the matrix."""

from collections.abc import Mapping
from functools import partial

import pygame

from battlematrix.battle.fighting.club_rows import under_rows
from battlematrix.battle.fighting.needs import Need, matrix
from battlematrix.battle.matrix_tables import shown_columns
from battlematrix.battle.words import HEADINGS, listed, need_cell, plus, row_title, spaced
from battlematrix.content.files.row_checks import MATRIX_SWITCHES
from battlematrix.content.rows import BANDS, SUPPORTS, MatrixName, Row, asked_for, columns_of
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.word_parsing import NOT, quoted
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.ui.record_forms.record_dialog import RecordDialog
from battlematrix.ui.record_forms.record_fields import RecordFields
from battlematrix.ui.widgets.panel_layout import Card, Item, Picture, Text

_ROLLS = {"spot": "to spot", "hit": "to hit", "duck": "to duck", "morale": "for morale"}
_COLUMNS = (*BANDS, *SUPPORTS)
_PLACES = {
    "melee": "in melee",
    "isolated": "when isolated",
    "group": "with a group",
    "cover": "in cover",
    "leader": "with a leader",
}
_GIVES = {False: "A change to the die", True: "New needs"}
_USUAL_NEED = 4
_LINE = 24


def row_sentence(rules: Ruleset, row: Row) -> str:
    """Such as "If the firer is elite, add 1 to the die to hit."."""
    parties = {_firer(row.matrix).lower(): row.firer, "target": row.target}
    asked = [
        f"the {party} {listed(_asking(rules, each) for each in words)}"
        for party, words in parties.items()
        if words
    ]
    whom = f"If {' and '.join(asked)}" if asked else "For everyone"
    if row.by:
        change = f"add {row.by} to" if row.by > 0 else f"take {-row.by} from"
        return f"{whom}, {change} the die {_ROLLS[row.matrix]}."
    columns: dict[int, list[str]] = {}
    for column in columns_of(row.matrix):
        if need := row.need(column):
            columns.setdefault(need, []).append(column)
    needs = [
        f"{plus(need) if need < 7 else 'out of reach'}{_where(where)}" for need, where in columns.items()
    ]
    return f"{whom}, the need {_ROLLS[row.matrix]} is {'; '.join(needs) or 'as printed'}."


def _asking(rules: Ruleset, asked: str) -> str:
    word, lacking = asked.removeprefix(NOT), asked.startswith(NOT)
    if word in rules.weapons:
        return f"has {'no' if lacking else 'the'} {spaced(word)}"
    return f"is {'not ' * lacking}{'of the type ' * (word in rules.troops)}{spaced(word)}"


def _where(columns: list[str]) -> str:
    if len(columns) == len(BANDS):
        return ""
    ranges = [each for each in columns if each in BANDS[1:]]
    places = [_PLACES[each] for each in columns if each not in ranges]
    places += [f"at {listed(ranges)} range"] if ranges else []
    return f" {' and '.join(places)}"


class RowDialog(RecordDialog):
    def preview(self, record: Row) -> list[Item]:
        rules = self.known.rules.but(rows=(record,))
        height = _LINE * (len(_printed(rules, record.matrix)) + 1)
        return [
            Text(row_sentence(rules, record), theme.GOLD, 14),
            Text(self._doubts(record), theme.WARNING),
            Picture(height, partial(_draw_matrix, rules, record.matrix)),
            Text(
                "For the troops that it fits. The first row with needs wins, and all changes to the die add up."
            ),
        ]

    def _doubts(self, row: Row) -> str:
        """What is allowed, but would leave the row unused."""
        known = self.known
        if not getattr(known.rules, MATRIX_SWITCHES.get(row.matrix, ""), True):
            return "These rules have that matrix turned off."
        if lacking := [quoted(word) for word in asked_for([row]) if word not in known.in_use]:
            return f"Nothing is {listed(lacking)} yet. An army can give its units any trait."
        return ""

    def lay_out(self, fields: RecordFields, beside: Card) -> None:
        form, name = fields.form, fields["matrix"]
        has_needs = any(column in fields.values for column in _COLUMNS)

        def give(needs: bool, name: MatrixName = name) -> None:
            cells = dict.fromkeys(_COLUMNS) | dict.fromkeys(shown_columns(name) * needs, _USUAL_NEED)
            fields.set(matrix=name, by=0 if needs else 1, **cells)

        def move_to(new: MatrixName) -> None:
            if has_needs and columns_of(new) != columns_of(name):
                give(True, new)
            else:
                fields.set(matrix=new)

        form.choice("Matrix", HEADINGS, name, move_to)
        fields.add("firer", _firer(name))
        fields.add("target")
        form.choice("It gives", _GIVES, has_needs, lambda needs: None if needs == has_needs else give(needs))
        for column in columns_of(name) * has_needs:
            fields.add(column, "" if column in SUPPORTS else f"Need, {column}", _blank(column))
        if fields["by"] or not has_needs:
            fields.add("by")


def _firer(name: MatrixName) -> str:
    return "Spotter" if name == "spot" else "Firer"


def _blank(column: str) -> str:
    return "As at short range" if column == "melee" else "As printed"


def _printed(rules: Ruleset, name: MatrixName) -> Mapping[str, Mapping[str, int]]:
    """The needs that a row changes, by their line of the matrix."""
    if name == "hit" and rules.to_hit == "flat":
        return {"": dict.fromkeys(shown_columns(name), rules.flat_need)}
    return matrix(rules, name)


def _draw_matrix(rules: Ruleset, name: MatrixName, canvas: Canvas, rect: pygame.Rect) -> None:
    """Each printed cell, and what the first of the ruleset's rows makes of it."""
    columns, width, line = shown_columns(name), canvas.px(76), canvas.px(_LINE)
    xs = {column: rect.right - width * (len(columns) - place - 0.5) for place, column in enumerate(columns)}
    y = rect.top + line // 2
    canvas.text(HEADINGS[name], (rect.left, y), 13, bold=True, anchor="midleft")
    for column, x in xs.items():
        canvas.text(column.capitalize(), (x, y), 12, theme.DIM, anchor="center")
    for row, cells in _printed(rules, name).items():
        y += line
        canvas.text(
            row_title(name, row) if row else "Every shot", (rect.left, y), 13, theme.DIM, anchor="midleft"
        )
        for column, printed in cells.items():
            need = under_rows(rules, Need(printed, name), row if row == "melee" else column, (0,)).value
            words = need_cell(printed) + f" → {need_cell(need)}" * (need != printed)
            canvas.text(
                words, (xs[column], y), 13, theme.DIM if need == printed else theme.GOLD, anchor="center"
            )
