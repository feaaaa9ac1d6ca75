"""Opening the editor on a new scenario, a file, a draft or an army."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from battlematrix.content.bundled_files import DEFAULT_RULES
from battlematrix.content.editable_plan import Plan, read_plan
from battlematrix.content.loading import load_army
from battlematrix.content.reader.file_lookup import ARMY
from battlematrix.content.yaml_writer import save_yaml
from battlematrix.errors import BadFile
from battlematrix.interaction.panels import Button, Command
from battlematrix.ui.app import App
from battlematrix.ui.dialogs.common import ask, name_encodings, pick_from, report_bad_file
from battlematrix.ui.editor import army_edits, saving
from battlematrix.ui.editor.army_form import ArmyForm
from battlematrix.ui.editor.document import UNNAMED, ScenarioDocument, stamp_of
from battlematrix.ui.editor.editor_state import EditorState
from battlematrix.ui.editor.import_actions import save_army_from
from battlematrix.ui.editor.screen import CANNOT_EDIT, Editor, edit_scenario
from battlematrix.ui.user_files.editor_drafts import EditorDraft, drafts

_BLANK: Plan = {
    "format": 1,
    "name": UNNAMED,
    "rules": DEFAULT_RULES,
    "table": {"width": 72, "depth": 48},
    "sides": [{"id": "red"}, {"id": "blue"}],
}


def new_battle(app: App, plan: Plan = _BLANK) -> None:
    """Opens the editor on a plan that has no file yet."""
    app.show(Editor(app, ScenarioDocument(plan)))


def go_on_editing(app: App, unsaved: list[EditorDraft]) -> None:
    if len(unsaved) == 1:
        _recover(app, unsaved[0])
        return
    options = [
        (f"{draft.name} · {draft.when.day} {draft.when:%b, %H:%M}", partial(_recover, app, draft))
        for draft in unsaved
    ]
    pick_from(app, "Go on with which?", options)


def edit_again(app: App, path: Path) -> None:
    """Opens the editor on a file, first offering any changes to it that were never saved."""
    as_saved = partial(edit_scenario, app, path)
    if draft := next((each for each in drafts() if each.path == path.absolute()), None):
        buttons = (
            Button("Go on with them", partial(_recover, app, draft), "Enter", primary=True),
            Button("Open it as it was saved", as_saved, "O"),
        )
        ask(app, "Go on editing?", f"{draft.name} has changes that are not saved.", *buttons)
    else:
        as_saved()


def add_troops(app: App, path: Path) -> None:
    edit_again(app, path)
    if isinstance(app.screen, Editor):
        app.screen.ask_for_troops()


def _recover(app: App, draft: EditorDraft) -> None:
    try:
        app.show(Editor(app, ScenarioDocument.recover(draft)))
    except BadFile as error:

        def discard() -> None:
            with suppress(OSError):
                draft.file.unlink()
            app.go_home()

        why = draft.trouble or f"{error.problems[0].message} Put that right and try again."
        words = f"{why} The changes are kept in {draft.file}."
        ask(app, "These changes cannot be opened", words, Button("Discard them", discard, "Del"))


def edit_army(app: App, path: Path | None, done: Command) -> None:
    """Opens the army form alone, on a side of a hidden scenario. With no file, it makes a new army."""
    try:
        name = load_army(path).name if path else "New army"
        army: Plan = read_plan(path, ARMY)[0] if path else {}
        troops: Plan = {key: army[key] for key in ("base", "units") if key in army}
        sides = [{"id": "red", "name": name, **troops}, {"id": "blue"}]
        plan: Plan = {**_BLANK, "name": name, "rules": army.get("rules", DEFAULT_RULES), "sides": sides}
        state = EditorState(app, ScenarioDocument(plan, path.parent if path else None))
    except BadFile as error:
        report_bad_file(app, error, CANNOT_EDIT)
        return
    stamp = stamp_of(path)

    def leave() -> None:
        state.document.drop_draft()
        app.dismiss()
        done()

    def write(file: Path, heading: str) -> None:
        side = state.plan["sides"][0]
        kept = army_edits.updated(army, (), base=side.get("base"), units=side.get("units"))
        try:
            save_yaml(kept, file, overwrite=True, comment=heading)
        except OSError as error:
            state.refusal = f"It cannot be saved: {error.strerror or error}."
        else:
            leave()

    def save() -> None:
        if path:
            saving.save_over(app, path, stamp, write)
        else:
            save_army_from(state, leave)

    form = ArmyForm(state, partial(saving.before_leaving, state, leave, save), save)
    if path:
        name_encodings(app, path, form.open)
    else:
        form.open()
