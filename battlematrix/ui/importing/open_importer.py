"""Opening the import dialog for a file, and saving the result in the player's folders."""

from collections.abc import Callable
from pathlib import Path

from battlematrix.content.yaml_writer import save_yaml
from battlematrix.disk.file_names import unused_path
from battlematrix.errors import BadFile
from battlematrix.importers import armies, maps
from battlematrix.importers.file_kinds import is_spreadsheet, title_of
from battlematrix.importers.map_common import Tabletop
from battlematrix.ui.app import App
from battlematrix.ui.dialogs.common import ask, inform
from battlematrix.ui.importing.army_dialog import ArmyDialog
from battlematrix.ui.importing.map_dialog import MapDialog
from battlematrix.ui.settings import armies_folder, scenarios_folder

_REFUSED = "This file cannot be imported"


def import_file(app: App, path: Path) -> None:
    """Imports a map or an army that was opened from the start screen."""

    def kept(army: Path) -> None:
        app.go_home()
        advice = "Any side can take it, in the editor or a quick battle."
        inform(app, "It is among your armies", advice, str(army))

    def edit(tabletop: Tabletop) -> None:
        out = unused_path(scenarios_folder(), title_of(path), companion=maps.picture_beside)
        maps.save_map(tabletop, title_of(path), out)
        app.dismiss()
        app.navigator.edit_scenario(out)

    if is_spreadsheet(path):
        import_army(app, path, kept)
    else:
        import_map(app, path, edit)


def import_map(app: App, path: Path, done: Callable[[Tabletop], object]) -> None:
    try:
        MapDialog(app, maps.open_map(path), title_of(path), done).open()
    except BadFile as error:
        inform(app, _REFUSED, str(error))


def import_army(app: App, path: Path, done: Callable[[Path], object]) -> None:
    """`done` gets the army, once it is among the player's own. Any dialog that is open is come back to."""
    below = app.dialog

    def keep(result: armies.ImportedArmy, where: armies.Where) -> None:
        army = armies.army_of(result, path, where)
        out = unused_path(armies_folder(), army["name"], "army")
        save_yaml(army, out)
        app.lay_over(below)
        done(out)

    try:
        ArmyDialog(app, path, keep).open()
    except BadFile as error:
        ask(app, _REFUSED, str(error))
