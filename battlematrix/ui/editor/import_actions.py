"""Bringing maps, spreadsheets and army files into the editor, and saving a side as an army file."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from battlematrix.content.bundled_files import DEFAULT_RULES
from battlematrix.content.editable_plan import Plan, changed, for_another_folder, read_plan
from battlematrix.content.picture_encoding import as_jpeg
from battlematrix.content.reader.file_lookup import ARMY
from battlematrix.content.ruleset_writer import presets
from battlematrix.content.word_parsing import parse_name
from battlematrix.content.yaml_writer import save_yaml
from battlematrix.disk.atomic_write import write_whole
from battlematrix.disk.file_names import file_name_for, unused_path
from battlematrix.drawing import theme
from battlematrix.errors import BadFile
from battlematrix.importers.file_kinds import ARMY_ENDINGS, MAP_ENDINGS, is_spreadsheet, title_of
from battlematrix.interaction.panels import Button, Command, Row
from battlematrix.ui.base_screens import Dialog
from battlematrix.ui.dialogs.common import pick_from
from battlematrix.ui.dialogs.file_browser import FileBrowser
from battlematrix.ui.editor import army_edits
from battlematrix.ui.editor.document import UNNAMED
from battlematrix.ui.editor.editor_state import EditorState
from battlematrix.ui.settings import armies_folder, scenarios_folder
from battlematrix.ui.user_files.army_list import all_armies
from battlematrix.ui.widgets.panel_layout import Card, Item, Text, paragraph
from battlematrix.ui.widgets.text_box import TextBox

if TYPE_CHECKING:
    from battlematrix.importers.map_common import Tabletop


def map_button(state: EditorState) -> Button:
    title = "Import a picture, a Universal VTT map or an OpenStreetMap export"
    browser = FileBrowser(state.app, title, partial(_import_map, state), MAP_ENDINGS)
    return Button("Import a map or a photograph", browser.open, "I")


def army_sources(state: EditorState) -> list[Button]:
    """The buttons that load a side's troops from a file."""
    title = "Import an army from a spreadsheet"
    browser = FileBrowser(state.app, title, partial(import_army_into, state), ARMY_ENDINGS)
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
        had_troops = bool(state.shown_side.units)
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
    imported = scenario_of(tabletop, title, picture.name if tabletop.picture else None)
    imported = for_another_folder(imported, folder, document.folder)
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


def load_army_into(state: EditorState) -> None:
    app, side = state.app, state.shown_side
    browser = FileBrowser(app, "Load an army", partial(use_army, state), (".yaml", ".yml"))
    options = [(str(each), partial(use_army, state, each.path)) for each in all_armies()]
    note = "It takes the place of these troops." * bool(side.units)
    pick_from(app, f"An army for {side.name}", options, [Button("From a file", browser.open, "F")], note)


def use_army(state: EditorState, path: Path) -> None:
    """Replaces the troops of the side that is showing with an army file's."""
    try:
        army, _ = read_plan(path, ARMY)
    except BadFile as error:
        state.refusal = str(error.problems[0])
        return
    plan = army_edits.with_army(army_edits.with_ids(state.plan, state.scenario), state.side, army)
    if "name" in army and _takes_the_name(state, str(army["name"])):
        plan = changed(plan, ("sides", state.side, "name"), army["name"])
    state.put_pen_down()
    state.pick(None)
    state.change(plan)


def _takes_the_name(state: EditorState, name: str) -> bool:
    """Whether the side takes the army's name. A typed name stays; one that came with the last army goes."""
    sides = state.scenario.sides
    taken = {word.casefold() for side in sides for word in (side.id, side.name)}
    if name.casefold() in taken:
        return False
    return "name" not in state.plan["sides"][state.side] or any(
        each.army and each.army.name == sides[state.side].name for each in all_armies()
    )


def save_army_from(state: EditorState, saved: Command = tuple) -> None:
    """Asks for a name, and asks again before replacing another army."""
    app, below, trouble, replacing = state.app, state.app.dialog, "", ""
    box = TextBox(state.shown_side.name, most=60)
    box.replaces, box.leaves = True, ("Enter", "Esc", "Ctrl+R")
    box.start()

    def save(overwrite: bool = False) -> None:
        nonlocal trouble, replacing
        try:
            name = parse_name(box.text)
            path = armies_folder() / file_name_for(name, "army")
            save_yaml(army_to_keep(state, name, path), path, overwrite)
        except FileExistsError:
            trouble, replacing = f"You already have an army called {box.text}.", box.text
        except ValueError:
            trouble = "It needs a name."
        except OSError as error:
            trouble = f"It cannot be saved: {error.strerror or error}."
        else:
            state.notice, state.refusal = f"Saved as {path}", ""
            app.lay_over(below)
            saved()
            return
        box.start()

    def card() -> Card:
        buttons = [
            Button("Save", save, "Enter", primary=True),
            Button("Cancel", partial(app.lay_over, below), "Esc"),
        ]
        if replacing and replacing == box.text:
            buttons.insert(1, Button("Replace it", partial(save, True), "Ctrl+R"))
        items: list[Item] = [paragraph("Give it a name. It will be offered for any battle.")]
        return Card("Save this army", [*items, box.item("Name"), Text(trouble, theme.WARNING), Row(buttons)])

    app.lay_over(Dialog(card, 520, over=below))


def army_to_keep(state: EditorState, name: str, path: Path) -> Plan:
    """The side as an army file. It includes the rules if the default rules lack its troops or weapons."""
    army, usual = army_edits.army_of(state.plan, state.side, name), presets()[DEFAULT_RULES]
    units = state.shown_side.units
    if any(unit.type not in usual.troops or unit.weapon not in usual.weapons for unit in units):
        army["rules"] = state.plan["rules"]
    return for_another_folder(army, state.document.folder, path.parent)
