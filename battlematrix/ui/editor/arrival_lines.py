"""The lines that say when and where a unit or a dummy arrives."""

from battlematrix.content.editable_outlines import Shape
from battlematrix.content.scenario import UnitEntry
from battlematrix.ui.editor import army_edits
from battlematrix.ui.editor.editor_state import EditorState, Pen
from battlematrix.ui.editor.selectable_items import Selectable
from battlematrix.ui.record_forms.record_fields import RecordFields

_WHERE = {None: "In its own zone", "at": "At a place", "area": "In an area"}


def first_round(state: EditorState) -> int:
    """For a new arrival."""
    return min(2, state.scenario.rounds)


def hold_back(state: EditorState, unit: Selectable, later: bool) -> None:
    """Makes a unit arrive later, at the place that it had if any, or else start with the rest."""
    entry: UnitEntry = unit.within(state.scenario)
    if later and not entry.arrives:
        plan = army_edits.without_posts(state.plan, state.scenario, unit.side or 0, entry.name)
        arrives = {"round": first_round(state)} | ({"at": list(entry.at)} if entry.at else {})
        state.change(army_edits.updated(plan, unit.address, at=None, arrives=arrives))
    elif not later:
        state.set((*unit.address, "arrives"), None)
    state.put_pen_down()


def add_arrival_lines(state: EditorState, fields: RecordFields) -> None:
    """`fields` are those of an `Arrival`."""

    def put_area(shape: Shape) -> None:
        fields.set(at=None, area=shape.with_points(map(state.on_table, shape.points)).listed)

    def choose(where: str | None) -> None:
        if where == "area":
            state.draw_area("Where it may arrive", put_area)
        elif where:
            pen = Pen("Where it arrives", "spot", lambda spot: fields.set(at=spot.listed[0], area=None))
            state.take_pen(pen, state.picked)
        else:
            fields.set(at=None, area=None)

    fields.add("round")
    fields.add("chance", "On a roll")
    fields.form.choice("Where", _WHERE, next((key for key in _WHERE if key in fields.values), None), choose)
