"""Maps and spreadsheets brought into the battle that is being edited. The importers load only when wanted."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from battlematrix.content.editable_plan import changed, for_another_folder
from battlematrix.content.table_picture import as_jpeg
from battlematrix.disk.atomic_write import write_whole
from battlematrix.disk.file_names import unused_path
from battlematrix.importers.files import ARMY_ENDINGS, MAP_ENDINGS, is_spreadsheet, title_of
from battlematrix.interaction.panels import Button
from battlematrix.ui.dialogs.file_browser import FileBrowser
from battlematrix.ui.editor.army_files import load_army_into, use_army
from battlematrix.ui.editor.document import UNNAMED
from battlematrix.ui.editor.editor_state import EditorState
from battlematrix.ui.settings import scenarios_folder

if TYPE_CHECKING:
    from battlematrix.importers.tabletops import Tabletop


def map_button(state: EditorState) -> Button:
    title = "Import a picture, a Universal VTT map or an OpenStreetMap export"
    return Button(
        "Import a map or a photograph",
        lambda: FileBrowser(state.app, title, partial(_import_map, state), MAP_ENDINGS).open(),
        "I",
    )


def army_sources(state: EditorState) -> list[Button]:
    """The buttons that load a side's troops from a file."""
    browser = FileBrowser(
        state.app, "Import an army from a spreadsheet", partial(import_army_into, state), ARMY_ENDINGS
    )
    return [
        Button("Load an army", partial(load_army_into, state), "O"),
        Button("Import a spreadsheet", browser.open, "I"),
    ]


def take_dropped(state: EditorState, path: Path) -> None:
    if is_spreadsheet(path):
        state.turn_to("Armies")
        import_army_into(state, path)
    else:
        _import_map(state, path)


def import_army_into(state: EditorState, path: Path) -> None:
    def use(army: Path) -> None:
        had_troops = bool(state.scenario.sides[state.side].units)
        use_army(state, army)
        state.notice = (
            "It is among your armies too." + " Undo brings back this side's old troops." * had_troops
        )

    state.app.navigator.import_army(path, use)


def _import_map(state: EditorState, path: Path) -> None:
    state.app.navigator.import_map(path, partial(_lay, state, title_of(path)))


def _lay(state: EditorState, title: str, tabletop: "Tabletop") -> None:
    """Puts an imported map on the table as one undo step. A map with no terrain goes under what has been drawn."""
    from battlematrix.importers.maps import picture_beside, scenario_of

    document = state.document
    folder = document.path.parent if document.path else scenarios_folder()
    picture = picture_beside(unused_path(folder, title, companion=picture_beside))
    if tabletop.picture:
        write_whole(picture, as_jpeg(tabletop.picture))
    imported = for_another_folder(
        scenario_of(tabletop, title, picture.name if tabletop.picture else None), folder, document.folder
    )
    plan = changed(state.plan, ("name",), title) if state.scenario.name == UNNAMED else state.plan
    for key, value in imported["table"].items():
        # Terrain that stays keeps its credit.
        if key != "credit" or tabletop.terrain:
            plan = changed(plan, ("table", key), value)
    replaced = bool(tabletop.terrain and state.scenario.terrain)
    plan = changed(plan, ("terrain",), tabletop.terrain) if tabletop.terrain else plan
    state.app.dismiss()
    state.turn_to("Terrain")
    if state.change(plan):
        if replaced:
            state.notice = "The map has taken the place of the old terrain. Undo brings that back."
        elif not tabletop.terrain:
            state.notice = "A picture hides nobody: draw round its woods, walls and houses."
