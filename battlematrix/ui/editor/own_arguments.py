"""The ready-made arguments that a scenario gives to one side, such as an off-table battery."""

from functools import partial

from battlematrix.content.argument_rules import OwnArgument
from battlematrix.content.editable_plan import Address, Plan, changed, free_key, value_at
from battlematrix.content.plan_checks import cause_of
from battlematrix.content.ruleset_writer import as_written
from battlematrix.content.word_parsing import keyword
from battlematrix.errors import BadFile
from battlematrix.interaction.panels import Button
from battlematrix.ui.dialogs.common import pick_from
from battlematrix.ui.editor.editor_state import EditorState
from battlematrix.ui.record_forms.argument_dialog import NEW_ARGUMENT, ArgumentDialog
from battlematrix.ui.record_forms.record_dialog import Record

_NOTE = "Only this side can make them, and only so many times: an off-table battery, or an air strike."


def list_own_arguments(state: EditorState) -> None:
    keys = list(value_at(state.plan, _address(state), None) or {})
    names = [each.name for each in state.shown_side.ready_made.values()]
    if not keys:
        edit_own_argument(state, None)
        return
    options = [(name, partial(edit_own_argument, state, key)) for key, name in zip(keys, names, strict=True)]
    removals = [(name, partial(_remove, state, key)) for key, name in zip(keys, names, strict=True)]
    buttons = [
        Button("Add one", partial(edit_own_argument, state, None), "A"),
        Button("Remove one", partial(pick_from, state.app, "Remove which?", removals), "X"),
    ]
    pick_from(state.app, f"{state.shown_side.name}: its own arguments", options, buttons, _NOTE)


def edit_own_argument(state: EditorState, key: str | None) -> None:
    """With no key, a new one."""
    address = _address(state)
    others = value_at(state.plan, address, None) or {}

    def key_for(values: Plan) -> str:
        return key or free_key(values["name"], [*others, *state.scenario.rules.ready_made])

    def plan_with(values: Plan) -> Plan:
        return changed(state.plan, address, others | {key_for(values): values})

    def read(values: Plan) -> OwnArgument:
        try:
            scenario, faults = state.document.check(plan_with(values))
        except BadFile as error:
            raise ValueError(cause_of(error.problems[0])) from None
        for fault in faults:
            if fault.address[:4] == (*address, key_for(values)):
                raise ValueError(cause_of(fault.problem))
        return scenario.sides[state.side].ready_made[keyword(key_for(values))]

    values = as_written(state.shown_side.ready_made[keyword(key)]) if key else NEW_ARGUMENT
    record = Record("argument", OwnArgument, values, read, lambda values: state.change(plan_with(values)))
    ArgumentDialog(state.app, state.preview.known, record).open()


def _remove(state: EditorState, key: str) -> None:
    others = changed(value_at(state.plan, _address(state)), (key,), None)
    state.set(_address(state), others or None)


def _address(state: EditorState) -> Address:
    return ("sides", state.side, "ready_made")
